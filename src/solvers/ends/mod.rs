//! The game of taking from either end, which Predict the Winner and Stone Games I and VII all are.
//!
//! [`Table`] is the definition. Everything else is linear: `records` shortens a chunk of the row,
//! `fusion` reduces what is left, and `line` recovers the moves. `docs/fusion.md` has the proofs.
//! Only on many short rows is the table faster, and `lanes` fills it for several at once.

mod fusion;
mod lanes;
mod line;
mod records;
mod solver;
mod spans;
mod table;
#[cfg(test)]
pub mod tests;

pub use line::{Line, Turn, line, perfect_ends};
pub use solver::{EndsStream, Outcome, Solver, negated_margin, try_solve};
pub use table::Table;

use crate::model::memory::or_panic;
use crate::{End, Integer, Score};

/// Whether Player 1 scores at least as much as Player 2. This is LeetCode's `predictTheWinner`.
///
/// It has the same time, memory and panics as [`solve`].
///
/// ```
/// use predict_the_winner::first_player_wins;
///
/// assert!(!first_player_wins(&[1, 5, 2]));
/// assert!(first_player_wins(&[4_u8, 4])); // A tie is a win.
/// ```
pub fn first_player_wins<T: Integer>(row: &[T]) -> bool {
    solve(row).first_player_wins()
}

/// How the game on `row` ends under perfect play. An empty row is a tie at 0.
///
/// It takes linear time. It needs almost no memory on most rows, and a copy of the row at worst.
///
/// # Panics
///
/// If the system refuses that memory. [`Solver`] returns an error instead.
///
/// ```
/// let outcome = predict_the_winner::solve(&[i64::MAX, 0, i64::MAX, i64::MAX]);
/// assert_eq!(outcome.margin(), i128::from(i64::MAX));
/// assert_eq!(outcome.scores()[0], 2 * i128::from(i64::MAX));
/// ```
pub fn solve<T: Integer>(row: &[T]) -> Outcome {
    or_panic(try_solve(row))
}

/// The margin of the player to move, for each of the two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveValues {
    /// The margin after taking the left end, with perfect play from there.
    pub left: Score,
    /// The same for the right end.
    pub right: Score,
}

impl MoveValues {
    /// The better end, or the left if they are equal.
    pub fn best(&self) -> End {
        if self.left >= self.right { End::Left } else { End::Right }
    }
}

/// The margin that each move on `row` gives. It is `None` if `row` is empty.
///
/// It has the same time, memory and panics as [`solve`].
///
/// ```
/// use predict_the_winner::{End, move_values};
///
/// let values = move_values(&[1, 5, 233, 7]).unwrap();
/// assert_eq!((values.left, values.right), (222, -222));
/// assert_eq!(values.best(), End::Left);
/// ```
pub fn move_values<T: Integer>(row: &[T]) -> Option<MoveValues> {
    let after = |(taken, rest): (&T, &[T])| taken.score() - solve(rest).margin();
    Some(MoveValues { left: after(row.split_first()?), right: after(row.split_last()?) })
}
