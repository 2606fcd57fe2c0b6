//! An open bracket, and what it has turned out to hold.

use crate::read::fault::{Fault, Place};
use crate::read::fault_kind::FaultKind;

pub const BLANKS: [char; 2] = [' ', '\t'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    /// Nothing has followed the bracket yet.
    Unknown,
    /// Lists, or the keys and values of an object.
    Data,
    /// An index, a type, a call's arguments or a remark.
    Text,
}

#[derive(Clone, Copy, Debug)]
pub struct Bracket {
    pub opener: char,
    pub place: Place,
    pub contents: Contents,
}

impl Bracket {
    pub fn is_closed_by(&self, closer: char) -> bool {
        pair(self.opener).ends_with(closer)
    }

    pub fn empty(&self) -> Fault {
        FaultKind::EmptyRow.at(self.place, pair(self.opener))
    }

    pub fn unclosed(&self) -> Fault {
        FaultKind::Unclosed.at(self.place, &pair(self.opener)[..1])
    }
}

/// Whether the bracket before `rest` is empty or holds a size, as part of a type or a call.
pub fn is_type(opener: char, rest: &str, follows_word: bool) -> bool {
    let rest = rest.trim_start_matches(BLANKS);
    let sized = rest.strip_prefix("...").unwrap_or(rest.trim_start_matches(char::is_numeric));
    let Some(after) = sized.trim_start_matches(BLANKS).strip_prefix(&pair(opener)[1..]) else {
        return false;
    };
    let touches_word = after.starts_with(|first: char| first.is_ascii_alphabetic());
    let next = after.trim_start_matches(BLANKS);
    match (opener, sized.len() < rest.len()) {
        // `int[] a`, `[]int`, `[][]int` and `main()`.
        (_, false) => {
            follows_word && opener != '{' || touches_word || after.starts_with(['[', '{', '(', '.'])
        }
        // `[3]int` and `int a [3] =`.
        ('[', true) => touches_word || follows_word && next.starts_with(['=', ':']),
        // A browser's console prints `(2) [1, 5]`.
        ('(', true) => next.starts_with('['),
        _ => false,
    }
}

/// The fault of the bracket at `place`, if the `rest` of the text shows that it slices a list.
pub fn slice(place: Place, rest: &str) -> Option<Fault> {
    let end = rest.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || "-_".contains(it));
    let end = end.trim_start_matches(BLANKS).strip_prefix(':')?;
    let column = place.column + (rest.len() - end.len()) as u64;
    Some(FaultKind::NotANumber.at(Place { column, ..place }, ":"))
}

fn pair(opener: char) -> &'static str {
    match opener {
        '[' => "[]",
        '{' => "{}",
        _ => "()",
    }
}
