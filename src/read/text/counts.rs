//! Counts in contest input: of cases, and of the numbers in a row.

use crate::model::words::{counted, grouped};
use crate::read::fault::{Fault, OptionHint, Place};
use crate::read::options::Layout;

/// What a number turns out to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CaseItem {
    Count,
    Value,
    LastValue,
}

/// How far a count of cases, and then n and n numbers for each, has been read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cases {
    /// The count of cases and its place, once it has been read.
    promised: Option<(u64, Place)>,
    begun: u64,
    awaited: u64,
}

impl Cases {
    /// Takes the next number, from the line or array that starts at `place`.
    #[inline]
    pub fn take(&mut self, value: i64, place: Place) -> Result<CaseItem, Fault> {
        if self.awaited == 0 {
            return self.take_count(value, place).map(|()| CaseItem::Count);
        }
        self.awaited -= 1;
        Ok(if self.awaited == 0 { CaseItem::LastValue } else { CaseItem::Value })
    }

    /// How many numbers the current row still needs.
    pub fn awaited(self) -> u64 {
        self.awaited
    }

    /// Takes fewer numbers than are [awaited](Self::awaited).
    pub fn pass(&mut self, count: u64) {
        self.awaited -= count;
    }

    /// The text has ended, `found` numbers into a row that starts at `place`.
    pub fn finish(self, place: Place, found: u64) -> Result<(), Fault> {
        match self.promised {
            _ if self.awaited > 0 => {
                Err(wrong_count(place, (found + self.awaited).cast_signed(), found, None))
            }
            Some((promised, place)) if promised > self.begun => Err(Fault::new(
                place,
                format!("the number of cases is \"{promised}\", but the input has {}", self.begun),
                "correct the count, or check that the input is complete",
            )),
            _ => Ok(()),
        }
    }

    fn take_count(&mut self, value: i64, place: Place) -> Result<(), Fault> {
        let refuse = |cause: String| {
            let help = "give the number of cases, then n and n numbers for each case";
            Err(Fault::new(place, format!("\"{value}\" {cause}"), help))
        };
        match self.promised {
            Some((promised, _)) if promised == self.begun => {
                return refuse(format!("comes after the last of {}", counted(promised, "case")));
            }
            _ if value < 1 => return refuse("should be a count, but it is less than 1".into()),
            None => self.promised = Some((value.cast_unsigned(), place)),
            Some(_) => (self.begun, self.awaited) = (self.begun + 1, value.cast_unsigned()),
        }
        Ok(())
    }
}

/// A column begins with the count of the numbers below it.
pub fn count_or_number(place: Place, first: i64) -> Fault {
    let rest = first.unsigned_abs();
    let row_of = |layout, len| OptionHint {
        effect: format!("for a row of {}", grouped(len)),
        ..OptionHint::layout(layout)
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
        Place::of_line(line),
        format!(
            "this line is not a single plain number like the lines above it; also, the first \
             number, \"{first}\", is not the count of the {} after it",
            counted(found, "number")
        ),
        "correct this line",
    )
    .hint(OptionHint::layout(Layout::Cases))
    .hint(OptionHint::layout(Layout::One))
    .hint(OptionHint::layout(Layout::Lines))
}

/// A first number is not the count of what follows. It may be no count at all, if it was taken for
/// one only because of the several numbers on `wide_line`.
pub fn wrong_count(place: Place, first: i64, found: u64, wide_line: Option<u64>) -> Fault {
    let follow = if found == 1 { "follows" } else { "follow" };
    let found = counted(found, "number");
    let Some(wide_line) = wide_line else {
        let help = "correct the count, or check that the input is complete";
        return Fault::new(place, format!("the count is \"{first}\", but {found} {follow}"), help);
    };
    Fault::new(
        place,
        format!(
            "\"{first}\" looks like a count, but {found} {follow}, and line {wide_line} has \
                 more than one number"
        ),
        "correct the count if it is one, or put each row in brackets",
    )
    .hint(OptionHint::layout(Layout::Cases))
    .hint(OptionHint::layout(Layout::One))
    .hint(OptionHint::layout(Layout::Lines))
}
