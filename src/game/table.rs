//! A game as a table with a cell for each position. Its lesson and its wrong solvers both fill it.

use std::ops::Range;

use super::board::Show;
use super::interval::Interval;
use super::lesson::{Cell, Value};
use super::solve::Solve;
use crate::Score;
use crate::model::rules::Contest;

/// A cell's two indices in the array that a program would keep. A cell reads only cells with a
/// higher first index, or with the same and a lower second one.
pub type Key = (usize, usize);

/// The largest input that wrong solvers of quadratic or worse cost take on.
pub const LARGEST: u64 = 2_000;

/// A game that is solved by a table.
pub trait Tabled: Solve + Show {
    /// The largest input that its wrong solvers take on.
    const LARGEST: u64 = LARGEST;

    /// The size of the array.
    fn extent(&self) -> Key;

    /// A position's cell. A finished game need not have one.
    fn key(&self, at: &Self::State) -> Option<Key>;

    /// The position of a cell within the [`extent`](Self::extent), if that cell is used.
    fn position(&self, key: Key) -> Option<Self::State>;

    /// The same, even if no game reaches that position.
    fn any_position(&self, key: Key) -> Option<Self::State> {
        self.position(key)
    }

    /// The name of a cell, and its place on the lesson's grid.
    fn label(&self, key: Key) -> Label;

    /// What the lesson's recurrence credits a move with, before it reads the next cell.
    fn credit(&self, _at: &Self::State, gain: Score) -> Score {
        gain
    }

    /// Lists what a position's cell is the best of: by the rules, a term for each move.
    fn terms(&self, at: &Self::State, terms: &mut Vec<Term>) {
        terms.extend(self.moves(at).map(|chosen| {
            let mut next = at.clone();
            let gain = self.play(&mut next, chosen);
            Term { gain, reads: self.key(&next), subtracts: Self::CONTEST != Contest::Solo }
        }));
    }
}

/// One alternative in a recurrence: a gain, plus or minus another cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    /// What it scores at once.
    pub gain: Score,
    /// The cell that holds the rest of the game, if any is left.
    pub reads: Option<Key>,
    /// Whether that cell is the opponent's.
    pub subtracts: bool,
}

impl Term {
    /// A term that reads no cell.
    pub fn constant(gain: Score) -> Self {
        Self { gain, reads: None, subtracts: false }
    }
}

/// The fields of a [`Cell`] that say which cell it is.
pub struct Label {
    /// See [`Cell::name`].
    pub name: String,
    /// See [`Cell::keys`].
    pub keys: Vec<(&'static str, usize)>,
    /// See [`Cell::place`].
    pub place: (usize, usize),
    /// See [`Cell::stones`].
    pub stones: Range<usize>,
}

impl Label {
    /// The cell `dp[i][j]` of an interval table.
    pub fn interval((i, j): Key) -> Self {
        let (name, keys) = (format!("dp[{i}][{j}]"), vec![("i", i), ("j", j)]);
        Self { name, keys, place: (i, j), stones: i..j + 1 }
    }

    /// This cell, with no choices to weigh.
    pub fn holding(self, working: String, value: Value) -> Cell {
        let Self { name, keys, place, stones } = self;
        Cell { name, keys, place, stones, stage: None, working, value, choices: Vec::new() }
    }
}

impl Interval {
    /// Its cell `dp[i][j]`, unless it is empty.
    pub fn key(self) -> Option<Key> {
        (self.start < self.end).then(|| (self.start, self.end - 1))
    }

    /// The stones of the cell `dp[i][j]`, unless that is below the diagonal.
    pub fn of((i, j): Key) -> Option<Self> {
        (i <= j).then_some(Self { start: i, end: j + 1 })
    }
}
