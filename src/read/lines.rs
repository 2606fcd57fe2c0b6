//! Cuts bytes into whole lines, for the parts of the reader that look at one line at a time.

use std::borrow::Cow;

use super::fault::Place;
use super::fields::{self, DELIMITERS};
use super::page::is_comment;
use super::source::decode;

/// How much comes before a point in the text.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Offset {
    pub lines: u64,
    pub bytes: usize,
}

/// One line, or more where a quoted field holds line breaks.
pub struct InputLine<'a> {
    pub text: Cow<'a, str>,
    pub start: Offset,
    /// After its line ending. If it has none, this is past the end of the text.
    pub end: Offset,
}

impl InputLine<'_> {
    pub fn place(&self) -> Place {
        Place::of_line(self.start.lines + 1)
    }

    pub fn place_of(&self, offset: usize) -> Place {
        let place = place_after(&self.text[..offset]);
        Place { line: self.start.lines + place.line, ..place }
    }

    /// Whether no blank line or comment is between this and the `next`.
    pub fn is_next_to(&self, next: &Self) -> bool {
        self.end == next.start
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        words(&self.text)
    }
}

/// The lines of `text` from `start` on. Given the text at a line and the length to its first
/// break, `full_len` says how long it is.
pub fn split(
    text: &[u8],
    mut start: Offset,
    full_len: impl Fn(&[u8], usize) -> usize,
) -> impl Iterator<Item = InputLine<'_>> {
    std::iter::from_fn(move || {
        let rest = text.get(start.bytes..).filter(|rest| !rest.is_empty())?;
        let first = ends(rest).next()?;
        let len = full_len(rest, first);
        let text = decode(&rest[..len]);
        let lines = if len == first { 1 } else { place_after(&text).line };
        let ending = 1 + usize::from(rest[len..].starts_with(b"\r\n"));
        let end = Offset { lines: start.lines + lines, bytes: start.bytes + len + ending };
        Some(InputLine { text, start: std::mem::replace(&mut start, end), end })
    })
}

/// The lines of the input's head that are not blank, a comment or a table's border.
pub fn of_head(head: &[u8]) -> impl Iterator<Item = InputLine<'_>> {
    // The delimiter is not known yet, and a quote in a title need never close.
    const MOST_BREAKS: usize = 20;
    let full_len = |text: &[u8], first| {
        let is_odd = |end: usize| memchr::memchr_iter(b'"', &text[..end]).count() % 2 == 1;
        let is_open = |&delimiter: &char| fields::ends_in_quote(&decode(&text[..first]), delimiter);
        if !is_odd(first) || !DELIMITERS.iter().any(is_open) {
            return first;
        }
        ends(text).take(MOST_BREAKS).find(|&end| !is_odd(end)).unwrap_or(first)
    };
    split(head, Offset::default(), full_len).filter(|line| {
        // A header's first field is often "#", so that alone makes no comment.
        let is_header = line.text.strip_prefix('#').is_some_and(|it| it.starts_with(DELIMITERS));
        !fields::is_border(&line.text)
            && line.words().next().is_some_and(|word| !is_comment(word) || is_header)
    })
}

/// The offset of each line break, and then of the end.
pub fn ends(text: &[u8]) -> impl Iterator<Item = usize> {
    memchr::memchr2_iter(b'\n', b'\r', text).chain([text.len()])
}

/// The place of whatever follows this text.
pub fn place_after(text: &str) -> Place {
    let breaks = text.matches(['\n', '\r']).count() - text.matches("\r\n").count();
    let column = text.chars().rev().take_while(|letter| !"\r\n".contains(*letter)).count();
    Place { line: 1 + breaks as u64, column: 1 + column as u64 }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |letter: char| {
        letter.is_whitespace() || DELIMITERS.contains(&letter) || "，、；".contains(letter)
    };
    text.split(is_separator)
        .map(|word| word.trim_matches(['"', '\'', '“', '”']))
        .filter(|word| !word.is_empty())
}
