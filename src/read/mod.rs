//! Bytes to a game's input, in every form that people save or paste. `docs/input.md` lists them.
//!
//! ```text
//! bytes → preamble ┬→ table ┬→ rows → inputs → listener
//!                  └→ text ─┘
//!                      └ scan
//! ```
//!
//! [`one`] reads a string. [`Inputs`] reads any amount, from anywhere, as it comes.

mod bytes;
mod fault;
mod inputs;
mod names;
mod number;
mod preamble;
mod scan;
mod table;
mod text;
mod total;
mod transcript;
mod whole;

#[cfg(test)]
mod tests;

pub use bytes::Source;
pub use fault::{Error, Fault, Hint, Note, Place, Setting};
pub use inputs::{Case, Found, Inputs, Keep};
pub use scan::Scanner;
pub use text::Layout;
pub use transcript::assert_paths_agree;
#[cfg(feature = "cli")]
pub use whole::one_with;
pub use whole::{Reading, one, second_game};

use crate::Score;
use crate::game::info::{Info, Takes};
use crate::model::stream::{Batch, Piece, Stream};
use preamble::{Body, lookalikes};

type Result<T, E = Error> = std::result::Result<T, E>;

/// How to read.
#[derive(Clone, Debug)]
pub struct Options {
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

impl Default for Options {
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

impl Options {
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
    fn settled_layout(&self) -> Option<Layout> {
        let needs_lines = self.rows_per_game > 1 || self.number_member.is_some();
        self.layout.or(needs_lines.then_some(Layout::Lines))
    }
}

/// Where a row begins, and what the input calls it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct RowStart {
    /// Its first number, or its opening bracket.
    pub place: Place,
    /// Its label, key or heading. It may be empty.
    pub name: String,
}

/// Receives the rows in order. An error from any method ends the reading.
trait Sink: Send {
    /// A solver that any thread may use, to shorten pieces and to solve whole rows.
    fn helper(&self) -> Option<fn() -> Box<dyn Stream>> {
        None
    }
    /// Adds numbers to the right end of the current row.
    fn feed(&mut self, piece: Piece<'_>) -> Result<()>;
    /// Adds a number to its left end.
    fn prepend(&mut self, value: i64) -> Result<()>;
    /// The current row is complete, and not empty.
    fn end_row(&mut self, start: &RowStart) -> Result<()>;
    /// Takes the row on each line from `first` on. A [helper](Self::helper) may have solved them.
    fn take_lines(
        &mut self,
        first: u64,
        batch: Batch<'_>,
        _solved: &[(Score, Score)],
    ) -> Result<()> {
        feed_lines(self, first, batch)
    }
    /// The current row is bad and must be forgotten. More rows may follow.
    fn reject_row(&mut self, fault: Fault) -> Result<()>;
    /// Something was passed over or chosen, and the user should know.
    fn note(&mut self, note: Note) -> Result<()>;
    /// This many bytes have been read.
    fn progress(&mut self, _bytes: u64) -> Result<()> {
        Ok(())
    }
}

/// Feeds a sink the row on each line from `first` on.
fn feed_lines(sink: &mut (impl Sink + ?Sized), first: u64, batch: Batch<'_>) -> Result<()> {
    for (row, line) in batch.rows().zip(first..).filter(|(row, _)| !row.is_empty()) {
        sink.feed(row.into())?;
        sink.end_row(&RowStart { place: Place { line, column: 1 }, name: String::new() })?;
    }
    Ok(())
}

/// Reads every row of `source` into `sink`, `chunk_len` bytes at a time.
fn read_rows(
    source: Source<'_>,
    options: &Options,
    chunk_len: usize,
    sink: &mut dyn Sink,
) -> Result<()> {
    let mut text = source.open(&|head| preamble::is_settled(head, options))?;
    match options.game.and_then(|game| names::other_game(text.head(), game)) {
        Some(Fault { place, cause, .. }) if options.is_game_chosen => {
            sink.note(format!("{place}: {cause}; kept the game that you chose").into())?;
        }
        Some(fault) => return Err(fault.into()),
        None => {}
    }
    let preamble = preamble::study(text.head(), text.is_all_in_head(), options)?;
    lookalikes::refuse_counts_and_indices(text.head(), text.is_all_in_head(), &preamble, options)?;
    preamble.notes.into_iter().try_for_each(|note| sink.note(note))?;
    text.skip(preamble.bytes);
    match preamble.body {
        Body::Table(table) => {
            table::read(text.into_reader(), preamble.lines, &table, options, sink)
        }
        Body::Rows(opening) => text::read(text, preamble.lines, opening, options, chunk_len, sink),
    }
}
