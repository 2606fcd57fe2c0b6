//! A perfect game in words. Of a long one only the opening and the ending are shown.

use std::collections::VecDeque;
use std::io::{self, Write};

use crate::game::position::Position;
use crate::game::{AnyGame, Moves};
use crate::model::rules::{Contest, Move};
use crate::model::words::counted;

const OPENING: usize = 30;
const ENDING: usize = 10;

/// Plays `moves` from `position`, and prints them.
pub fn print(
    out: &mut impl Write,
    game: &AnyGame,
    mut position: Box<dyn Position>,
    mut moves: Moves<'_>,
) -> io::Result<()> {
    let position = &mut *position;
    let opening: Vec<_> =
        moves.by_ref().take(OPENING).map(|chosen| narrate(game, position, chosen)).collect();

    // A move is played once enough later ones have come to show that it is not in the ending.
    let (mut latest, mut hidden) = (VecDeque::with_capacity(ENDING + 1), 0);
    for chosen in moves {
        latest.push_back(chosen);
        if let Some(earliest) = (latest.len() > ENDING).then(|| latest.pop_front()).flatten() {
            position.play(earliest);
            hidden += 1;
        }
    }
    let ending: Vec<_> = latest.into_iter().map(|chosen| narrate(game, position, chosen)).collect();

    let number_width = (opening.len() + hidden + ending.len()).to_string().len() + 2;
    let words_width =
        opening.iter().chain(&ending).map(|(words, _)| words.chars().count()).max().unwrap_or(0);
    let numbered = opening.iter().zip(1..).chain(ending.iter().zip(opening.len() + hidden + 1..));
    for (index, ((words, scores), number)) in numbered.enumerate() {
        if index == OPENING && hidden > 0 {
            writeln!(
                out,
                "{:>number_width$}  {} not shown; --json lists them all",
                "…",
                counted(hidden as u64, "move")
            )?;
        }
        let text = format!("{number:>number_width$}. {words:words_width$}   {scores}");
        writeln!(out, "{}", text.trim_end())?;
    }
    Ok(())
}

/// Plays a move, and returns it in words with the scores after it.
fn narrate(game: &AnyGame, position: &mut dyn Position, chosen: Move) -> (String, String) {
    let words = format!(
        "{} {}",
        game.info.players[position.mover().index()],
        position.describe(chosen).replace('−', "-")
    );
    position.play(chosen);
    let [first, second] = position.scores();
    let scores = match game.contest {
        Contest::Points => format!("{first} to {second}"),
        Contest::Solo => format!("{first} so far"),
        Contest::WinOrLose => String::new(),
    };
    (words, scores)
}
