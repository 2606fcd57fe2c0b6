//! The facts about a game that do not depend on its input.

use std::ops::RangeInclusive;

use crate::model::input::Input;

/// A game's names, signature and limits.
#[derive(Debug)]
pub struct Info {
    /// LeetCode's problem number.
    pub number: u16,
    /// LeetCode's slug.
    pub slug: &'static str,
    /// The name in prose.
    pub title: &'static str,
    /// The rules in a sentence.
    pub rule: &'static str,
    /// The usual technique, in a few words.
    pub technique: &'static str,
    /// The time that the usual technique takes, then the time that ours does.
    pub cost: [&'static str; 2],
    /// What the players are called.
    pub players: [&'static str; 2],
    /// How to type a move, as in "l or r".
    pub how_to_move: &'static str,
    /// An input that makes a good first lesson, as one types it.
    pub example: &'static str,
    /// The function that LeetCode asks for.
    pub signature: Signature,
    /// What LeetCode promises about its tests.
    pub limits: Limits,
    /// Whether judges other than LeetCode set it too.
    pub is_on_other_judges: bool,
    /// The largest [`Input::size`] that has a lesson.
    pub lesson_limit: u64,
}

/// The function that LeetCode asks for.
#[derive(Debug)]
pub struct Signature {
    /// Its name in most languages, then any that it had before.
    pub names: &'static [&'static str],
    /// Its name in Rust.
    pub rust_name: &'static str,
    /// What it takes.
    pub takes: Takes,
    /// The names of its arguments.
    pub arguments: &'static [&'static str],
    /// What it returns.
    pub returns: Returns,
}

/// Which kind of [`Input`] a game takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    /// One row.
    Row,
    /// Two rows of equal length.
    Pair,
    /// One number.
    Number,
}

/// Which kind of [`Answer`](crate::model::ending::Answer) a game gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Returns {
    /// `true` or `false`.
    Bool,
    /// An integer.
    Number,
    /// A word.
    Word,
}

/// What a judge promises about its tests. These bind `check` and `generate`, and never `solve`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The range of [`Input::size`].
    pub size: RangeInclusive<u64>,
    /// The range of each number.
    pub values: RangeInclusive<i64>,
    /// Whether the length is always even and the total always odd.
    pub even_length_odd_total: bool,
    /// Whether the length is always even, whatever the total.
    pub even_length: bool,
}

impl Limits {
    /// Limits on the size and the values alone.
    pub const fn new(size: RangeInclusive<u64>, values: RangeInclusive<i64>) -> Self {
        Self { size, values, even_length_odd_total: false, even_length: false }
    }

    /// Whether the judge never uses an odd length.
    pub fn has_only_even_lengths(&self) -> bool {
        self.even_length || self.even_length_odd_total
    }

    /// Whether the judge could use this input.
    pub fn allow(&self, input: &Input) -> bool {
        let rows_match = !matches!(input, Input::Pair(a, b) if a.len() != b.len());
        self.size.contains(&input.size())
            && rows_match
            && input.row().iter().chain(input.second_row()).all(|value| self.values.contains(value))
            && (!self.has_only_even_lengths() || input.size().is_multiple_of(2))
            && (!self.even_length_odd_total || input.total() % 2 != 0)
    }
}
