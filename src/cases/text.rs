//! Inputs as each judge writes them.

use std::io::{self, Write};

use super::rows::rows;
use crate::game::judge::Judge;
use crate::model::input::Input;

const CHUNK: usize = 1 << 16;

/// Writes one row of `length` values, as they come: a JSON array, or a count and then the row.
pub fn write_row(
    out: &mut impl Write,
    judge: Judge,
    length: u64,
    values: impl Iterator<Item = i64>,
) -> io::Result<()> {
    let (start, separator, end) = match judge {
        Judge::Leetcode => ("[".to_owned(), b',', "]\n"),
        _ => (format!("{length}\n"), b' ', "\n"),
    };
    let (mut chunk, mut digits) = (start.into_bytes(), itoa::Buffer::new());
    for (index, value) in values.enumerate() {
        if index > 0 {
            chunk.push(separator);
        }
        chunk.extend_from_slice(digits.format(value).as_bytes());
        if chunk.len() >= CHUNK {
            out.write_all(&chunk)?;
            chunk.clear();
        }
    }
    chunk.extend_from_slice(end.as_bytes());
    out.write_all(&chunk)
}

/// Writes what comes before `count` inputs, for a judge that has many in one text.
pub fn write_count(out: &mut impl Write, judge: Judge, count: u64) -> io::Result<()> {
    if judge == Judge::Gfg { writeln!(out, "{count}") } else { Ok(()) }
}

/// Writes one input, with its last newline.
pub fn write_input(out: &mut impl Write, judge: Judge, input: &Input) -> io::Result<()> {
    if let Input::Number(number) = input {
        return writeln!(out, "{number}");
    }
    rows(input).try_for_each(|row| write_row(out, judge, row.len() as u64, row.iter().copied()))
}

/// A whole text that holds one input.
pub fn input_text(judge: Judge, input: &Input) -> String {
    let mut text = Vec::new();
    write_count(&mut text, judge, 1)
        .and_then(|()| write_input(&mut text, judge, input))
        .expect("a vector takes every write");
    String::from_utf8_lossy(&text).into_owned()
}

/// The numbers of a row, with `separator` between them.
pub fn joined(row: &[i64], separator: &str) -> String {
    row.iter().map(i64::to_string).collect::<Vec<_>>().join(separator)
}
