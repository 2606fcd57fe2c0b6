//! The ways to fill a game's table, right and wrong.

use crate::Score;
use crate::game::table::{Key, Term};

/// Changes the terms of a cell, given the input's row.
pub type TermEdit = fn(&[i64], Key, &mut Vec<Term>);

/// A way to fill a table that starts as all zeros. It differs from [`RIGHT`](Self::RIGHT) in the
/// bug that it stands for.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    /// See [`Form::name`](super::Form::name).
    pub name: &'static str,
    /// See [`Form::does`](super::Form::does).
    pub does: &'static str,
    /// Why its first wrong cell is wrong, where the two equations do not say it all.
    pub why: &'static str,
    /// The lines of code that it differs in, each beside the right one.
    pub code: &'static [[&'static str; 2]],
    /// What a cell holds.
    pub holds: Holds,
    /// What it does to each cell's terms.
    pub edit: TermEdit,
    /// Which term the mover takes.
    pub mover: Pick,
    /// Which cell the opponent leaves, where a term covers two moves.
    pub reply: Pick,
    /// The order of the work.
    pub order: Order,
    /// Where each cell is kept, if some share a place.
    pub slot: Option<fn(Key) -> usize>,
    /// Whether sums are kept in 32 bits.
    pub narrow: bool,
    /// The cell that it answers from, given the right one.
    pub answers_from: fn(Key) -> Option<Key>,
}

impl Recipe {
    /// The table of margins, with nothing wrong.
    pub const RIGHT: Self = Self {
        name: "",
        does: "",
        why: "",
        code: &[],
        holds: Holds::Margin,
        edit: |_, _, _| {},
        mover: Pick::Max,
        reply: Pick::Min,
        order: Order::Sound,
        slot: None,
        narrow: false,
        answers_from: Some,
    };

    /// The same bug, under another name.
    pub const fn called(self, name: &'static str, does: &'static str) -> Self {
        Self { name, does, code: &[], ..self }
    }

    /// The same bug, in another kind of table.
    pub const fn holding(self, holds: Holds) -> Self {
        Self { holds, ..self }
    }

    /// A bug in the terms of the cells.
    pub const fn editing(name: &'static str, does: &'static str, edit: TermEdit) -> Self {
        Self { name, does, edit, ..Self::RIGHT }
    }
}

/// What a cell holds. All but the first need a game in which every point goes to someone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    /// The position's value to the mover.
    Margin,
    /// The mover's score, as all that is left less the opponent's.
    Total,
    /// The mover's score, over a move and the reply to it.
    TwoMoves,
}

/// The larger or the smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// The larger.
    Max,
    /// The smaller.
    Min,
}

impl Pick {
    /// The better of the best so far, if any, and another.
    pub fn of(self, best: Option<Score>, other: Score) -> Option<Score> {
        Some(best.map_or(
            other,
            |best| if self == Self::Max { best.max(other) } else { best.min(other) },
        ))
    }
}

/// The order in which cells are worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Each after those that it reads.
    Sound,
    /// The same, but only the cells that the answer depends on.
    Needed,
    /// The same, but the loops end before the cell for the whole game.
    OneShort,
    /// By two loops.
    Loops(Loops),
    /// By a recursion with a memo. Its base cases are never remembered.
    Recursion,
}

/// Two nested loops over the indices of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loops {
    /// Whether the first index rises.
    pub first_rises: bool,
    /// Whether the second index rises.
    pub second_rises: bool,
    /// Whether the second index is the outer one.
    pub swapped: bool,
    /// Whether the base cases are set before the loops, and not as the loops reach them.
    pub base_first: bool,
}

impl Loops {
    /// Loops that suit every table.
    pub const SOUND: Self =
        Self { first_rises: false, second_rises: true, swapped: false, base_first: true };

    /// Every key within an extent, in this order.
    pub fn keys(self, (rows, columns): Key) -> impl DoubleEndedIterator<Item = Key> {
        let (outer, inner) = if self.swapped { (columns, rows) } else { (rows, columns) };
        let nth = |step, rises, len: usize| if rises { step } else { len - 1 - step };
        (0..outer).flat_map(move |x| (0..inner).map(move |y| (x, y))).map(move |(x, y)| {
            let (a, b) = if self.swapped { (y, x) } else { (x, y) };
            (nth(a, self.first_rises, rows), nth(b, self.second_rises, columns))
        })
    }
}

/// The value that a sum has after it is stored in an `int`.
pub fn in_32_bits(value: Score) -> Score {
    (value as i32).into()
}
