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

impl<'a> InputLine<'a> {
    /// The line of `text` from `start` to the break at byte `end`.
    pub fn new(text: &'a [u8], start: Offset, end: usize) -> Self {
        let line = &text[start.bytes..end];
        let ending = 1 + usize::from(text[end..].starts_with(b"\r\n"));
        let end = Offset { lines: start.lines + count(line), bytes: end + ending };
        Self { text: decode(line), start, end }
    }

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

/// The lines of the input's head that are not blank, a comment or a table's border.
pub fn of_head(head: &[u8]) -> impl Iterator<Item = InputLine<'_>> {
    let line_at = |start: Offset| {
        let rest = head.get(start.bytes..).filter(|rest| !rest.is_empty())?;
        Some(InputLine::new(head, start, start.bytes + line_len(rest)))
    };
    std::iter::successors(line_at(Offset::default()), move |line| line_at(line.end)).filter(
        |line| {
            // A header's first field is often "#", so that alone makes no comment.
            let is_header =
                line.text.strip_prefix('#').is_some_and(|it| it.starts_with(DELIMITERS));
            !fields::is_border(&line.text)
                && line.words().next().is_some_and(|word| !is_comment(word) || is_header)
        },
    )
}

/// The length of the first line. A quoted field may go on over a few breaks, but no further,
/// because a quote in a title need never close.
fn line_len(text: &[u8]) -> usize {
    const MOST_BREAKS: usize = 20;
    let first = ends(text).next().unwrap_or(text.len());
    let is_odd = |end: usize| memchr::memchr_iter(b'"', &text[..end]).count() % 2 == 1;
    let is_open =
        |&delimiter: &char| fields::split(&decode(&text[..first]), delimiter).any(|it| it.unclosed);
    if !is_odd(first) || !DELIMITERS.iter().any(is_open) {
        return first;
    }
    ends(text).take(MOST_BREAKS).find(|&end| !is_odd(end)).unwrap_or(first)
}

/// The offset of each line break, and then of the end.
pub fn ends(text: &[u8]) -> impl Iterator<Item = usize> {
    memchr::memchr2_iter(b'\n', b'\r', text).chain([text.len()])
}

/// The place of whatever follows this text.
pub fn place_after(text: &str) -> Place {
    let column = text.chars().rev().take_while(|letter| !"\r\n".contains(*letter)).count();
    Place { line: count(text.as_bytes()), column: 1 + column as u64 }
}

fn count(text: &[u8]) -> u64 {
    let breaks = memchr::memchr2_iter(b'\n', b'\r', text);
    1 + breaks.filter(|&at| !text[at..].starts_with(b"\r\n")).count() as u64
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |letter: char| {
        letter.is_whitespace() || DELIMITERS.contains(&letter) || "，、；".contains(letter)
    };
    text.split(is_separator)
        .map(|word| word.trim_matches(['"', '\'', '“', '”']))
        .filter(|word| !word.is_empty())
}
