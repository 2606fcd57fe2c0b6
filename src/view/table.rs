//! The game that the app is playing.

use std::cell::RefCell;

use super::problem::Problem;
use crate::game::position::Position;
use crate::game::{AnyGame, QUIETLY};
use crate::read;

/// A game that has been set up, and the last position that was asked of it.
struct OpenGame {
    game: u16,
    row: String,
    start: Box<dyn Position>,
    moves: Vec<usize>,
    at: Box<dyn Position>,
}

thread_local! {
    /// Setting up a long game can take seconds, so each move builds on the request before it.
    static LAST_TABLE: RefCell<Option<OpenGame>> = const { RefCell::new(None) };
}

/// The position after these moves, each given as its place among the legal ones.
pub fn position(
    game: &'static AnyGame,
    row: String,
    moves: Vec<usize>,
) -> Result<Box<dyn Position>, Problem> {
    let same = |table: &OpenGame| table.game == game.info.number && table.row == row;
    let (start, mut at, made) = match LAST_TABLE.take().filter(same) {
        Some(last) if moves.starts_with(&last.moves) => (last.start, last.at, last.moves.len()),
        Some(last) => (last.start.fork(), last.start, 0),
        None => {
            let start = game.open(read::one(&row, game)?.input, QUIETLY)?;
            (start.fork(), start, 0)
        }
    };
    for &number in &moves[made..] {
        let chosen = at.moves().nth(number);
        at.play(chosen.ok_or_else(|| Problem::new("that is not a move here"))?);
    }
    LAST_TABLE.set(Some(OpenGame { game: game.info.number, row, start, moves, at: at.fork() }));
    Ok(at)
}
