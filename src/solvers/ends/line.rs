//! A perfect game in linear time.
//!
//! Each fused value remembers how many stones it covers. Taking it from one end of the residue
//! stands for that many moves in a row at that end.

use std::iter::FusedIterator;

use super::fusion::{self, Fusible};
use crate::model::memory;
use crate::{End, Error, Integer, Player, Score};

/// A value of the residue and the number of stones that were fused into it.
#[derive(Clone, Copy, Debug)]
// Without padding a sorted row, which is all residue, takes a quarter less memory.
#[repr(Rust, packed(8))]
struct Group {
    value: Score,
    stones: usize,
}

impl Fusible for Group {
    fn value(self) -> Score {
        self.value
    }

    fn fused(left: Self, top: Self, right: Self) -> Option<Self> {
        Some(Self {
            value: left.value - top.value + right.value,
            stones: left.stones + top.stones + right.stones,
        })
    }
}

/// The ends that perfect players take, move by move.
#[derive(Clone, Debug)]
pub struct PerfectEnds {
    residue: Vec<Group>,
    untaken: std::ops::Range<usize>,
    /// The end of the group being taken, and how many of its stones remain.
    run: (End, usize),
}

/// The ends that perfect players take on a row of these values.
pub fn perfect_ends(values: impl Iterator<Item = Score>) -> Result<PerfectEnds, Error> {
    let mut residue = Vec::new();
    for value in values {
        memory::reserve(&mut residue, 1)?;
        fusion::push(&mut residue, Group { value, stones: 1 });
    }
    Ok(PerfectEnds { untaken: 0..residue.len(), residue, run: (End::Left, 0) })
}

impl Iterator for PerfectEnds {
    type Item = End;

    fn next(&mut self) -> Option<End> {
        if self.run.1 == 0 {
            let (end, group) = fusion::take_larger_end(&mut &self.residue[self.untaken.clone()])?;
            match end {
                End::Left => self.untaken.start += 1,
                End::Right => self.untaken.end -= 1,
            }
            self.run = (end, group.stones);
        }
        self.run.1 -= 1;
        Some(self.run.0)
    }
}

/// One move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Who moves.
    pub player: Player,
    /// The end taken.
    pub end: End,
    /// The number taken.
    pub gain: Score,
}

/// The moves of a perfect game. See [`line()`].
#[derive(Clone, Debug)]
pub struct Line<'a, T> {
    ends: PerfectEnds,
    remaining: &'a [T],
    mover: Player,
}

/// The moves of a perfect game on `row`. Both players always make a best move.
///
/// The whole game takes linear time, and at worst 24 bytes a number.
///
/// # Panics
///
/// If the system refuses that memory.
///
/// ```
/// use predict_the_winner::{End, Player, line};
///
/// let game: Vec<_> = line(&[1, 5, 233, 7]).collect();
/// assert_eq!((game[0].player, game[0].end, game[0].gain), (Player::First, End::Left, 1));
/// assert_eq!(game[0].gain + game[2].gain, 234);
/// ```
pub fn line<T: Integer>(row: &[T]) -> Line<'_, T> {
    let ends = crate::model::memory::or_panic(perfect_ends(row.iter().map(|value| value.score())));
    Line { ends, remaining: row, mover: Player::First }
}

impl<T: Integer> Iterator for Line<'_, T> {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        let end = self.ends.next()?;
        let taken = match end {
            End::Left => self.remaining.split_off_first()?,
            End::Right => self.remaining.split_off_last()?,
        };
        let player = self.mover;
        self.mover = player.other();
        Some(Turn { player, end, gain: taken.score() })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining.len(), Some(self.remaining.len()))
    }
}

impl<T: Integer> ExactSizeIterator for Line<'_, T> {}

impl<T: Integer> FusedIterator for Line<'_, T> {}
