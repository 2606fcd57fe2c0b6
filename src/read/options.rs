//! The choices that a caller makes about reading.

use super::scan::Scanner;
use crate::game::info::{Info, Takes};

/// How lines make rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// All the numbers are one row.
    One,
    /// Each line, or each array, is a row.
    Lines,
    /// The first number is the count of the rest, which are one row.
    Counted,
    /// The first number is the count of the rows, each of which begins with its own count.
    Cases,
}

/// How to read.
#[derive(Clone, Debug)]
pub struct ReadOptions {
    /// The game that the input is for. Text that names another is refused.
    pub game: Option<&'static Info>,
    /// Whether the user has insisted on that game, so that such text gets only a note.
    pub is_game_chosen: bool,
    /// How lines make rows, if it is not to be worked out.
    pub layout: Option<Layout>,
    /// The columns of a table to read, by heading or by position from 1.
    pub columns: Vec<String>,
    /// How many rows one game takes, and so how many numeric columns a table should have.
    pub rows_per_game: usize,
    /// The member of a JSON object that is a row even though it is one number.
    pub number_member: Option<&'static str>,
    /// Whether headings may come before the numbers.
    pub headings: bool,
    /// Whether the format itself says that `1,500` is two numbers.
    pub commas_separate: bool,
    /// The most threads to use.
    pub threads: usize,
    /// The vector scanner to use, if any. It changes the speed of reading and nothing else.
    pub scanner: Option<Scanner>,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self {
            game: None,
            is_game_chosen: false,
            layout: None,
            columns: Vec::new(),
            rows_per_game: 1,
            number_member: None,
            headings: true,
            commas_separate: false,
            threads: 1,
            scanner: Scanner::available().next(),
        }
    }
}

impl ReadOptions {
    /// How to read this game's input, when it comes in this many `sources`.
    pub fn of(game: &'static Info, sources: usize) -> Self {
        let (takes, arguments) = (game.signature.takes, game.signature.arguments);
        // Alice's and Bob's rows may come one to a file, in any form.
        let is_one_row_a_source = takes == Takes::Row || takes == Takes::Pair && sources == 2;
        Self {
            game: Some(game),
            rows_per_game: if is_one_row_a_source { 1 } else { arguments.len() },
            number_member: arguments.first().copied().filter(|_| takes == Takes::Number),
            ..Self::default()
        }
    }

    /// The user's layout, or else the one that the game needs.
    pub(super) fn settled_layout(&self) -> Option<Layout> {
        let needs_lines = self.rows_per_game > 1 || self.number_member.is_some();
        self.layout.or(needs_lines.then_some(Layout::Lines))
    }
}
