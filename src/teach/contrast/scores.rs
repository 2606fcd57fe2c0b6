//! Why no memo can save a recursion that carries the scores.

use super::{Columns, Exhibit};
use crate::Error;
use crate::game::QUIETLY;
use crate::game::position::Position;
use crate::model::rules::Contest;
use crate::model::words::{counted, signed};
use crate::teach::explanation::Explanation;
use crate::teach::histories::{Histories, History};
use crate::teach::narration::{answer, retell};

const MOST_STONES: usize = 12;

/// Returns whether the input has two games that meet.
pub fn exhibit(explanation: &Explanation, exhibits: &mut Vec<Exhibit>) -> Result<bool, Error> {
    let Explanation { game, input, .. } = explanation;
    let Histories { meeting, counts } = Histories::of(game, input)?;
    let cost = counts.map_or(String::new(), |[positions, keys]| {
        format!(
            " On this input, that memo needs {} for {}.",
            counted(keys, "key"),
            counted(positions, "position")
        )
    });
    let Some((at, histories)) = meeting else {
        let why = match counts {
            Some(_) => "This input hides part of the mistake",
            None => "This input has too many games to try them all",
        };
        exhibits.push(Exhibit::prose(format!(
            "{why}. The search found no two games that reach the same position and end with \
             different answers. To be correct on every input, a memo must have the scores in its \
             key.{cost}"
        )));
        return Ok(false);
    };
    let (start, mover) =
        (game.open(input.clone(), QUIETLY)?, game.info.players[at.mover().index()]);
    exhibits.push(Exhibit::prose(format!(
        "Here are two ways to begin a game on {}. Both leave {}, with {mover} to move.",
        stones(&*start),
        stones(&*at)
    )));
    let row = |History { moves, scores, answer: result }: &History| {
        let moves = retell(&*start, moves.iter().copied());
        let moves: Vec<_> = moves.iter().map(|it| it.sentence(&game.info)).collect();
        let scorers = if game.contest == Contest::Solo { 1 } else { 2 };
        let scores: Vec<_> = scores[..scorers].iter().copied().map(signed).collect();
        vec![moves.join(". ") + ".", scores.join(" to "), answer(*result)]
    };
    let headings = ["Moves", "Score so far", "Final answer"];
    exhibits.push(Exhibit::Columns(Columns::new(&headings, histories.iter().map(row))));
    exhibits.push(Exhibit::prose(format!(
        "If the key of the memo is only the position, the second game gets the result of the \
         first. That result is wrong. A memo with the scores in its key is correct. But it \
         computes the same position again for each new set of scores.{cost} On a long input \
         with many different values, that memo helps very little."
    )));
    let worth = if game.contest == Contest::Solo { "score" } else { "margin" };
    exhibits.push(Exhibit::prose(format!(
        "The rest of the game is the same in both cases. In that part, the best {worth} that \
         {mover} can get is {}.",
        signed(at.value()?)
    )));
    Ok(true)
}

fn stones(at: &dyn Position) -> String {
    let board = at.board(MOST_STONES);
    let strip = &board.strips[0];
    let mut values: Vec<String> = strip.first.iter().map(|&(_, value)| signed(value)).collect();
    values.extend((strip.hidden > 0).then(|| "…".into()));
    values.extend(strip.last.iter().map(|&(_, value)| signed(value)));
    format!("[{}]{}", values.join(", "), board.note.map_or(String::new(), |it| format!(" ({it})")))
}
