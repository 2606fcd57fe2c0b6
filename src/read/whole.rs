//! Reads a string in one call.

use std::ops::ControlFlow;

use super::collector::{Case, Keep, ReadEvent};
use super::fault::{self, Fault, Note, Place, ReadError};
use super::inputs::Inputs;
use super::options::ReadOptions;
use super::source::ByteSource;
use crate::game::AnyGame;
use crate::model::input::Input;

/// One game's input, and what was skipped or chosen to get it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parsed {
    /// The input. Whether the game can be played on it is for the game to say.
    pub input: Input,
    /// What the user should be told.
    pub notes: Vec<Note>,
}

/// Reads the input of exactly one game, in any form.
///
/// # Errors
///
/// The first thing that is wrong with the text, or the start of a second game.
pub fn one(text: &str, game: &'static AnyGame) -> Result<Parsed, Fault> {
    one_with(text, game, &ReadOptions::of(&game.info, 1))
}

/// The same as [`one`], with these options.
pub fn one_with(
    text: &str,
    game: &'static AnyGame,
    options: &ReadOptions,
) -> Result<Parsed, Fault> {
    let (mut input, mut notes, mut first_fault) = (None, Vec::new(), None);
    let mut inputs = Inputs::new(game, Keep::Row { longest: u64::MAX });
    let source = ByteSource::Stream(Box::new(text.as_bytes()));
    let result = inputs.read(source, options, &mut |event| {
        match event {
            ReadEvent::Case(_, Case::Bad(fault)) => first_fault = Some(fault),
            ReadEvent::Case(_, Case::Whole(whole)) if input.is_none() => input = Some(whole),
            ReadEvent::Case(place, _) => first_fault = Some(second_game(place)),
            ReadEvent::Note(note) => notes.push(note),
            ReadEvent::Progress(_) | ReadEvent::Lines(_) => {}
        }
        if first_fault.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    match result {
        Ok(()) => inputs.finish(),
        Err(ReadError::Fault(fault)) => Err(*fault),
        Err(other) => Err(first_fault.unwrap_or_else(|| {
            Fault::new(Place::default(), other.to_string(), "give a smaller input")
        })),
    }?;
    Ok(Parsed { input: input.ok_or_else(fault::no_numbers)?, notes })
}

/// Another game starts here, where only one is wanted.
pub fn second_game(place: Place) -> Fault {
    Fault::new(place, "a second input starts here, but only one is allowed", "give just one input")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::find;

    #[test]
    fn a_string_gives_each_kind_of_input_or_its_first_fault() {
        let read = |text, game| one(text, find(game).unwrap());
        assert_eq!(read("nums = [1,5,2]", "486").unwrap().input, Input::Row(vec![1, 5, 2]));
        assert_eq!(read("1 3\n2 1", "vi").unwrap().input, Input::Pair(vec![1, 3], vec![2, 1]));
        assert_eq!(read("n = 7", "iv").unwrap().input, Input::Number(7));
        assert_eq!(read("score\n1\n5", "486").unwrap().notes.len(), 1);
        for (text, game, line, column) in
            [("1 5\n2 x", "486", 2, 3), ("[1] [2]", "486", 1, 5), ("\n[1,3]", "vi", 2, 1)]
        {
            assert_eq!(read(text, game).unwrap_err().place, Place { line, column }, "{text}");
        }
    }

    /// The app shows the cause and the help, and has no flags.
    #[test]
    fn another_games_text_is_refused_in_words_that_name_no_flag() {
        let text = "Stone Game V\nnums = [6,2,3]";
        let fault = one(text, find("iii").unwrap()).unwrap_err();
        assert_eq!(fault.cause, "\"Stone Game V\" is from Stone Game V, not Stone Game III");
        assert_eq!(fault.help, "change the game, or give only the numbers");
        assert_eq!(one(text, find("v").unwrap()).unwrap().input, Input::Row(vec![6, 2, 3]));
        let chinese = "Alice 和 Bob 继续他们的石子游戏。\n输入：stoneValue = [1,2]";
        assert_eq!(one(chinese, find("iii").unwrap()).unwrap().input, Input::Row(vec![1, 2]));
    }
}
