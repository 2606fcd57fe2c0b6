//! What can be wrong with input, and what to do about each thing.

use std::{fmt, io};

use super::Layout;
use crate::model::words::{counted, excerpt, grouped};

/// A place in the text. Both numbers count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line.
    pub line: u64,
    /// The column.
    pub column: u64,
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
pub enum Error {
    /// Nothing can be read after this fault.
    #[error(transparent)]
    Fault(Box<Fault>),
    /// The bytes themselves could not be had.
    #[error("cannot read it: {0}")]
    Io(io::Error),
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

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Fault(Box::new(fault))
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<crate::Error> for Error {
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
    pub hints: Vec<Hint>,
}

impl Fault {
    pub(super) fn new(place: Place, cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self { place, cause: cause.into(), help: help.into(), hints: Vec::new() }
    }

    pub(super) fn hint(mut self, hint: Hint) -> Self {
        self.hints.push(hint);
        self
    }
}

/// Something was passed over or chosen, and the user should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// What was done.
    pub text: String,
    /// Other ways to read the text.
    pub hints: Vec<Hint>,
}

impl Note {
    pub(super) fn hint(mut self, hint: Hint) -> Self {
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
pub struct Hint {
    /// The option.
    pub setting: Setting,
    /// The words that follow its name, as in "to read each line as a row".
    pub effect: String,
}

/// One of the [`Options`](super::Options).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// This layout.
    Layout(Layout),
    /// A column of the user's choice.
    Column,
    /// The game with this slug.
    Game(&'static str),
}

impl Hint {
    pub(super) fn layout(layout: Layout) -> Self {
        let effect = match layout {
            Layout::One => "to read everything as one row",
            Layout::Lines => "to read each line as a row",
            Layout::Counted => "if the first number is a count",
            Layout::Cases => "if the first number is a count of cases",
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

/// The faults that one piece of text can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    NotANumber,
    Fraction,
    OutOfRange,
    Rounded,
    ThousandsComma,
    ThousandsSpace,
    ThousandsOrDecimal,
    QuotedRow,
    EmptyCell,
    EmptyRow,
    NoNumbers,
    Unclosed,
    UnclosedQuote,
    StrayClose,
    NestedInRow,
    OutsideBrackets,
    TooDeep,
    TooLong,
    Binary,
    TotalRow,
    LabelledNumber,
    Repetition,
    Arithmetic,
    AmongWords,
}

impl Problem {
    /// This problem with `text`, found at `place`.
    #[cold]
    pub fn at(self, place: Place, text: &str) -> Fault {
        let (cause, help) = match self {
            Self::NotANumber => {
                ("is not a number", "write a whole number, remove it, or put # before a comment")
            }
            Self::Fraction => (
                "is not a whole number",
                "multiply the whole row by 10 or 100; the best moves stay the same",
            ),
            Self::OutOfRange => (
                "does not fit in 64 bits",
                "keep each number from -9223372036854775808 to 9223372036854775807",
            ),
            Self::Rounded => (
                "may have been rounded, as a spreadsheet does with long numbers",
                "format the cells as numbers and save them again; if it is exact, write all its digits",
            ),
            Self::ThousandsComma => (
                "could be one number with thousands marks, or several",
                "for one number remove the commas; for several put a space after each comma",
            ),
            Self::ThousandsSpace => (
                "could be part of one number with spaces as thousands marks",
                "for one number remove the spaces; for several use a comma and a space, and no leading zeros",
            ),
            Self::ThousandsOrDecimal => (
                "could have a thousands mark or a decimal point",
                "write it without the mark, as in 1000 or 1",
            ),
            Self::QuotedRow => ("is several numbers in one pair of quotes", "remove the quotes"),
            Self::EmptyCell => (
                "leaves an empty cell among the numbers",
                "write the missing number, or remove the cell",
            ),
            Self::EmptyRow => {
                ("is a row with no numbers", "give it at least one number, as in [1,5,2]")
            }
            Self::NoNumbers => {
                ("is all there is: no numbers were found", "give a row such as 1 5 2 or [1,5,2]")
            }
            Self::Unclosed => (
                "is never closed",
                "add the closing bracket, or see whether the input was cut short",
            ),
            Self::UnclosedQuote => ("opens a quote that is never closed", "add the closing quote"),
            Self::StrayClose => {
                ("closes no bracket of its kind", "remove it, or add the opening bracket")
            }
            Self::NestedInRow => (
                "opens a bracket in the middle of a row",
                "write one row as [1,5,2], or several as [[1,5],[2]]",
            ),
            Self::OutsideBrackets => {
                ("stands beside a row in brackets", "move it inside the brackets, or remove it")
            }
            Self::TooDeep => (
                "is nested more than 32 brackets deep",
                "write one row as [1,5,2], or several as [[1,5],[2]]",
            ),
            Self::TooLong => (
                "runs on for more than 65,536 bytes",
                "separate the numbers with spaces, commas or new lines",
            ),
            Self::Binary => ("is not text", "give a plain text or CSV file"),
            Self::LabelledNumber => (
                "labels one number, which does not look like part of a row",
                "remove the number, or remove its label if it belongs",
            ),
            Self::Repetition => {
                ("repeats a number in Rust", "write the numbers out, as in [7, 7, 7]")
            }
            Self::Arithmetic => {
                ("does arithmetic on a list", "write the numbers out, as in [1,5,1,5]")
            }
            Self::AmongWords => ("stands among words", "put the row in brackets, as in [1,5,2]"),
            Self::TotalRow => (
                "looks like a total, not one of the numbers",
                "remove that line, or rename it if it belongs in the row",
            ),
        };
        Fault::new(place, format!("{} {cause}", quoted(text)), help)
    }
}

/// Several lines, from `place` on, each begin with `what`.
pub fn leading_number(place: Place, what: &str) -> Fault {
    Fault::new(
        place,
        format!("each line begins with {what}, which may not be part of the row"),
        "remove the first number of each line; if it belongs, put each row in brackets",
    )
    .hint(Hint { effect: "to keep it".into(), ..Hint::layout(Layout::Lines) })
}

/// The same for lines that begin with their counts.
pub fn leading_count(place: Place) -> Fault {
    leading_number(place, "the count of the numbers after it")
}

/// There was nothing at all to read.
pub fn no_numbers() -> Fault {
    Fault::new(Place::default(), "no numbers were found", "give a row such as 1 5 2 or [1,5,2]")
}

/// A column begins with the count of the numbers below it.
pub fn count_or_number(place: Place, first: i64) -> Fault {
    let rest = first.unsigned_abs();
    let row_of = |layout, len| Hint {
        effect: format!("for a row of {}", grouped(len)),
        ..Hint::layout(layout)
    };
    Fault::new(
        place,
        format!(
            "\"{first}\" could be the count of the {} below it, or the first number of the row",
            counted(rest, "number")
        ),
        "put the row on one line, without any count",
    )
    .hint(row_of(Layout::Counted, rest))
    .hint(row_of(Layout::One, rest + 1))
}

/// A column of one number a line has something else on this line.
pub fn broken_column(line: u64, first: i64, found: u64) -> Fault {
    Fault::new(
        Place { line, column: 1 },
        format!(
            "this line is not one bare number like those above it, and the first, \"{first}\", is not the count of the {} after it",
            counted(found, "number")
        ),
        "correct this line",
    )
    .hint(Hint::layout(Layout::Cases))
    .hint(Hint::layout(Layout::One))
    .hint(Hint::layout(Layout::Lines))
}

/// A first number is not the count of what follows. It may be no count at all, if it was taken for
/// one only because of the several numbers on `wide_line`.
pub fn wrong_count(place: Place, first: i64, found: u64, wide_line: Option<u64>) -> Fault {
    let follow = if found == 1 { "follows" } else { "follow" };
    let found = counted(found, "number");
    let Some(wide_line) = wide_line else {
        let help = "correct the count, or see whether the input was cut short";
        return Fault::new(place, format!("the count is \"{first}\", but {found} {follow}"), help);
    };
    Fault::new(
        place,
        format!(
            "\"{first}\" stands alone like a count, but {found} {follow}; it is not a column either, as line {wide_line} holds more than one number"
        ),
        "correct it if it is a count, or put each row in brackets",
    )
    .hint(Hint::layout(Layout::Cases))
    .hint(Hint::layout(Layout::One))
    .hint(Hint::layout(Layout::Lines))
}
