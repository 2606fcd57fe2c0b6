//! What the reader reports: faults and notes, and the options that they suggest.

use std::{fmt, io};

use super::options::Layout;
use crate::model::words::excerpt;

pub type Result<T, E = ReadError> = std::result::Result<T, E>;

/// A place in the text. Both numbers count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line.
    pub line: u64,
    /// The column.
    pub column: u64,
}

impl Place {
    pub(super) fn of_line(line: u64) -> Self {
        Self { line, column: 1 }
    }
}

impl Default for Place {
    fn default() -> Self {
        Self { line: 1, column: 1 }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// Why the reading ended early.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// Nothing can be read after this fault.
    #[error(transparent)]
    Fault(Box<Fault>),
    /// The bytes themselves could not be had.
    #[error("cannot read it: {0}")]
    Io(#[from] io::Error),
    /// A solver or the system refused the row.
    #[error(transparent)]
    Refused(Box<crate::Error>),
    /// A row is longer than the caller asked for.
    #[error("the row is too long")]
    TooLong,
    /// The listener knows why: it asked to stop, or it has been told of a fault.
    #[error("the rest of the input was not read")]
    Stopped,
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self::Fault(Box::new(fault))
    }
}

impl From<crate::Error> for ReadError {
    fn from(error: crate::Error) -> Self {
        Self::Refused(Box::new(error))
    }
}

/// Bad input: where it is, what it says, and what to do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}\n  help: {help}")]
pub struct Fault {
    /// Where it is.
    pub place: Place,
    /// What is wrong there.
    pub cause: String,
    /// How to correct the text.
    pub help: String,
    /// Other ways to read the text as it is.
    pub hints: Vec<OptionHint>,
}

impl Fault {
    pub(super) fn new(place: Place, cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self { place, cause: cause.into(), help: help.into(), hints: Vec::new() }
    }

    pub(super) fn hint(mut self, hint: OptionHint) -> Self {
        self.hints.push(hint);
        self
    }
}

/// Something was skipped or chosen, and the user should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// What was done.
    pub text: String,
    /// Other ways to read the text.
    pub hints: Vec<OptionHint>,
}

impl Note {
    pub(super) fn hint(mut self, hint: OptionHint) -> Self {
        self.hints.push(hint);
        self
    }
}

impl From<String> for Note {
    fn from(text: String) -> Self {
        Self { text, hints: Vec::new() }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// An option that would read the text another way. A front end that offers it gives it a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionHint {
    /// The option.
    pub setting: Setting,
    /// The words that follow its name, as in "to read each line as a row".
    pub effect: String,
}

/// One of the [`ReadOptions`](super::options::ReadOptions).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// This layout.
    Layout(Layout),
    /// A column of the user's choice.
    Column,
    /// The game with this slug.
    Game(&'static str),
}

impl OptionHint {
    pub(super) fn layout(layout: Layout) -> Self {
        let effect = match layout {
            Layout::One => "to read everything as one row",
            Layout::Lines => "to read each line as a row",
            Layout::Counted => "if the first number is a count",
            Layout::Cases => "if the first number is the number of cases",
        };
        Self { setting: Setting::Layout(layout), effect: effect.into() }
    }

    pub(super) fn column(effect: &str) -> Self {
        Self { setting: Setting::Column, effect: effect.into() }
    }
}

/// The user's text as a message shows it.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text, 40))
}

/// Several lines, from `place` on, each begin with `what`.
pub fn leading_number(place: Place, what: &str) -> Fault {
    Fault::new(
        place,
        format!("each line begins with {what}, which may not be part of the row"),
        "remove the first number of each line; if it is part of the row, put each row in brackets",
    )
    .hint(OptionHint { effect: "to keep it".into(), ..OptionHint::layout(Layout::Lines) })
}

/// The same for lines that begin with their counts.
pub fn leading_count(place: Place) -> Fault {
    leading_number(place, "the count of the numbers after it")
}

/// There was nothing at all to read.
pub fn no_numbers() -> Fault {
    Fault::new(Place::default(), "no numbers were found", "give a row such as 1 5 2 or [1,5,2]")
}
