//! What can be wrong with one piece of text, and what to do about each thing.

use super::fault::{Fault, Place, quoted};

/// The most bytes in a word, a quoted string or a record of a table.
pub const LONGEST_TOKEN: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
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

impl FaultKind {
    /// This fault with `text`, found at `place`.
    #[cold]
    pub fn at(self, place: Place, text: &str) -> Fault {
        let (cause, help) = match self {
            Self::NotANumber => ("is not a number", "replace it with a whole number, or remove it"),
            Self::Fraction => (
                "is not a whole number",
                "multiply the whole row by 10 or 100; the best moves stay the same",
            ),
            Self::OutOfRange => (
                "does not fit in 64 bits",
                "keep each number from -9223372036854775808 to 9223372036854775807",
            ),
            Self::Rounded => (
                "may have been rounded; spreadsheets often round long numbers",
                "format the cells as numbers and save again; if the number is exact, write all its \
                 digits",
            ),
            Self::ThousandsComma => (
                "could be one number with thousands separators, or several numbers",
                "for one number, remove the commas; for several numbers, put a space after each \
                 comma",
            ),
            Self::ThousandsSpace => (
                "could be part of one number with spaces as thousands separators",
                "for one number, remove the spaces; for several numbers, use a comma and a space, \
                 and no leading zeros",
            ),
            Self::ThousandsOrDecimal => (
                "could have a thousands separator or a decimal point",
                "write only the digits of a whole number, as in 1000 or 1",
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
                ("is only text; no numbers were found", "give a row such as 1 5 2 or [1,5,2]")
            }
            Self::Unclosed => {
                ("is never closed", "add the closing bracket, or check that the input is complete")
            }
            Self::UnclosedQuote => ("opens a quote that is never closed", "add the closing quote"),
            Self::StrayClose => {
                ("has no matching opening bracket", "remove it, or add the opening bracket")
            }
            Self::NestedInRow => (
                "opens a bracket in the middle of a row",
                "write one row as [1,5,2], or several as [[1,5],[2]]",
            ),
            Self::OutsideBrackets => {
                ("is outside the brackets of a row", "move it inside the brackets, or remove it")
            }
            Self::TooDeep => (
                "is nested more than 32 brackets deep",
                "write one row as [1,5,2], or several as [[1,5],[2]]",
            ),
            Self::TooLong => (
                "is longer than 65,536 bytes",
                "separate the numbers with spaces, commas or new lines",
            ),
            Self::Binary => ("is not text", "give a plain text or CSV file"),
            Self::LabelledNumber => (
                "is the label of a single number, which does not look like part of a row",
                "remove the number; if it is part of the row, remove only its label",
            ),
            Self::Repetition => {
                ("is Rust syntax for repeating a number", "write every number, as in [7, 7, 7]")
            }
            Self::Arithmetic => {
                ("does arithmetic on a list", "write every number, as in [1,5,1,5]")
            }
            Self::AmongWords => ("is mixed with words", "put the row in brackets, as in [1,5,2]"),
            Self::TotalRow => (
                "looks like a total, not one of the numbers",
                "remove that line, or rename it if its number is part of the row",
            ),
        };
        Fault::new(place, format!("{} {cause}", quoted(text)), help)
    }
}
