//! The whole number that a word means, exactly, with no floating point.

use super::fault::{Fault, Place};
use super::fault_kind::FaultKind;

/// A whole number, and enough of its spelling to tell a thousands group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numeral {
    pub value: i64,
    /// How many digits come before any point or exponent.
    pub digits: usize,
    pub signed: bool,
    /// Whether the first of those digits is 0.
    pub leading_zero: bool,
}

impl Numeral {
    /// A number in quotes, which no neighbour can be a thousands group of.
    pub fn quoted(value: i64) -> Self {
        Self { value, digits: usize::MAX, signed: true, leading_zero: false }
    }
}

const MINUS_SIGNS: [char; 4] = ['-', '−', '–', '－'];
/// Spaces that are used both between numbers and within them.
pub const NO_BREAK_SPACES: [char; 4] = ['\u{a0}', '\u{2007}', '\u{2009}', '\u{202f}'];
pub const NUMPY_INTEGER: &str = "np.int";

/// Reads `5`, `+5`, `−5`, `5.0` or `1e3`.
pub fn parse(word: &str) -> Result<Numeral, FaultKind> {
    if !word.is_ascii() && word.contains(|letter| narrow(letter) != letter) {
        return parse(&word.chars().map(narrow).collect::<String>());
    }
    let (negative, unsigned) = split_sign(word);
    let (mantissa, exponent) = match unsigned.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (mantissa, Some(parse_exponent(exponent)?)),
        None => (unsigned, None),
    };
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = || whole.bytes().chain(decimals.bytes());
    if digits().next().is_none() || !digits().all(|digit| digit.is_ascii_digit()) {
        return Err(FaultKind::NotANumber);
    }
    if exponent.is_none() && is_grouped(mantissa, '.') {
        return Err(FaultKind::ThousandsOrDecimal);
    }

    let before_point = usize::try_from(whole.len() as i64 + exponent.unwrap_or(0)).unwrap_or(0);
    if digits().skip(before_point).any(|digit| digit != b'0') {
        return Err(FaultKind::Fraction);
    }
    let sign = if negative { -1 } else { 1 };
    let value = (digits().chain(std::iter::repeat(b'0')).take(before_point))
        .try_fold(0_i64, |value, digit| {
            value.checked_mul(10)?.checked_add(sign * i64::from(digit - b'0'))
        })
        .ok_or(FaultKind::OutOfRange)?;
    if exponent.is_some_and(|power| may_be_rounded(unsigned, decimals.len(), power)) {
        return Err(FaultKind::Rounded);
    }
    let signed = unsigned.len() < word.len();
    Ok(Numeral { value, digits: whole.len(), signed, leading_zero: whole.starts_with('0') })
}

/// The usual kind of number and its length, if `bytes` begins with one and shows where it ends.
#[inline(always)]
pub fn parse_plain(bytes: &[u8]) -> Option<(Numeral, usize)> {
    const SAFE_DIGITS: usize = 18;
    let signed = bytes[0] == b'-';
    let unsigned = &bytes[usize::from(signed)..];
    let mut magnitude = 0_i64;
    for (digits, &byte) in unsigned.iter().enumerate() {
        match byte {
            b'0'..=b'9' if digits < SAFE_DIGITS => {
                magnitude = magnitude * 10 + i64::from(byte - b'0')
            }
            b' ' | b'\t' | b',' | b';' | b'\n' | b'\r' | b']' if digits > 0 => {
                let value = if signed { -magnitude } else { magnitude };
                let numeral = Numeral { value, digits, signed, leading_zero: unsigned[0] == b'0' };
                return Some((numeral, digits + usize::from(signed)));
            }
            _ => break,
        }
    }
    None
}

/// Reads a cell, which holds one number whatever marks are in it.
///
/// Where `decimal_commas` are likely, as between semicolons, `1,000` could be 1 and is refused.
pub fn parse_cell(cell: &str, decimal_commas: bool) -> Result<i64, FaultKind> {
    let cell = cell.trim();
    match parse(cell) {
        Err(FaultKind::NotANumber) if !cell.is_empty() => {}
        Err(FaultKind::NotANumber) => return Err(FaultKind::EmptyCell),
        read => return read.map(|numeral| numeral.value),
    }
    let whole = split_sign(cell).1.split('.').next().unwrap_or_default();
    let mut marks = [',', ' ', '\'', '’'].into_iter().chain(NO_BREAK_SPACES);
    let plain = match marks.find(|&mark| is_grouped(whole, mark)) {
        Some(',') if decimal_commas && whole.matches(',').count() == 1 && !cell.contains('.') => {
            return Err(FaultKind::ThousandsOrDecimal);
        }
        Some(mark) => cell.replace(mark, ""),
        None if decimal_commas => cell.replacen(',', ".", 1),
        None => return Err(FaultKind::NotANumber),
    };
    parse(&plain).map(|numeral| numeral.value)
}

/// Reads what stood between quotes, outside a table.
pub fn parse_quoted(text: &str) -> Result<i64, FaultKind> {
    parse_cell(text, false).map_err(|kind| {
        let numbers = text.split([',', ' ', ';', '[', ']']).filter(|part| parse(part).is_ok());
        if numbers.count() > 1 { FaultKind::QuotedRow } else { kind }
    })
}

/// Reads a number as programs write it: `5L`, `5i64`, `1_000` or `np.int64(5)`.
/// Markdown may escape the bracket after it.
pub fn parse_literal(word: &str) -> Option<i64> {
    const SUFFIXES: [&str; 13] =
        ["", "l", "ll", "u", "ul", "ull", "n", "i32", "i64", "i128", "u32", "u64", "usize"];
    let wrapped = || word.strip_prefix(NUMPY_INTEGER)?.strip_suffix(')')?.split_once('(');
    let word = wrapped().map_or(word, |(_, inside)| inside).trim_end_matches('\\');
    let (digits, suffix) = word.split_at(word.find(char::is_alphabetic).unwrap_or(word.len()));
    let is_literal = SUFFIXES.iter().any(|known| known.eq_ignore_ascii_case(suffix))
        && split_sign(digits).1.starts_with(|first: char| first.is_ascii_digit());
    digits.replace('_', "").parse().ok().filter(|_| is_literal)
}

/// Reads a cell or a string that holds a whole row, such as `[1, 5, 2]`.
pub fn parse_list(cell: &str, place: Place) -> Result<Vec<i64>, Fault> {
    let inside = cell.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let value = |part| match parse(part) {
        Ok(Numeral { digits: 3, leading_zero: true, .. }) => {
            Err(FaultKind::ThousandsComma.at(place, cell))
        }
        Ok(numeral) => Ok(numeral.value),
        Err(_) if part.is_empty() => Err(FaultKind::EmptyCell.at(place, cell)),
        Err(kind) => Err(kind.at(place, part)),
    };
    match inside.map(|inside| inside.trim().trim_end_matches(',')) {
        None => Err(FaultKind::Unclosed.at(place, cell)),
        Some("") => Err(FaultKind::EmptyRow.at(place, cell)),
        Some(inside) => match inside.chars().find(|letter| ",;".contains(*letter)) {
            Some(delimiter) => inside.split(delimiter).map(str::trim).map(value).collect(),
            None => inside.split_whitespace().map(value).collect(),
        },
    }
}

/// Whether a word begins as a number does, or stands for some that are missing.
pub fn begins_like_number(word: &str) -> bool {
    split_sign(word).1.trim_start_matches(['.', '$', '€', '£']).starts_with(char::is_numeric)
        || marks_missing_value(word)
        || word.starts_with("..")
        || word.starts_with('…')
}

/// Whether a word is meant as a number, even one that cannot be used.
pub fn looks_numeric(word: &str) -> bool {
    parse_cell(word, true)
        .map_or_else(|kind| !matches!(kind, FaultKind::NotANumber | FaultKind::EmptyCell), |_| true)
}

/// Whether a word is what programs and spreadsheets write in place of a number.
pub fn marks_missing_value(word: &str) -> bool {
    const MARKS: [&str; 17] = [
        "-", "?", "na", "n/a", "nan", "null", "nil", "none", "inf", "infinity", "#n/a", "#div/0!",
        "#name?", "#null!", "#num!", "#ref!", "#value!",
    ];
    MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(word))
}

/// Whether the word is negative, and the word without its sign.
pub fn split_sign(word: &str) -> (bool, &str) {
    match word.strip_prefix(MINUS_SIGNS) {
        Some(unsigned) => (true, unsigned),
        None => (false, word.strip_prefix('+').unwrap_or(word)),
    }
}

/// Whether the exponent adds zeros in place of digits that a program may have dropped.
///
/// People write `1e3` or `2.5e6`. Programs write a sign and two digits, as in `1.23457E+11`, and a
/// spreadsheet does so by itself from 10¹¹ on.
fn may_be_rounded(unsigned: &str, decimals: usize, power: i64) -> bool {
    let is_printed = unsigned.split_once('+').is_some_and(|(_, digits)| digits.len() >= 2);
    power > decimals as i64 && (decimals >= 5 || is_printed && (decimals > 0 || power >= 11))
}

/// The ASCII digit for a full-width one, or else the same character.
fn narrow(letter: char) -> char {
    ('０'..='９')
        .zip('0'..='9')
        .find(|(wide, _)| *wide == letter)
        .map_or(letter, |(_, digit)| digit)
}

fn parse_exponent(text: &str) -> Result<i64, FaultKind> {
    // Past this, more than the longest word has digits, a larger exponent changes nothing.
    const LARGEST: i64 = 100_000;
    let (negative, digits) = split_sign(text);
    if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return Err(FaultKind::NotANumber);
    }
    let size = digits.parse().map_or(LARGEST, |size: i64| size.min(LARGEST));
    Ok(if negative { -size } else { size })
}

/// Whether this is one to three digits and then groups of three, as in `12,345`.
fn is_grouped(text: &str, mark: char) -> bool {
    let digits = |group: &str| group.bytes().all(|digit| digit.is_ascii_digit());
    text.split_once(mark).is_some_and(|(first, rest)| {
        (1..=3).contains(&first.len())
            && digits(first)
            && !first.starts_with('0')
            && rest.split(mark).all(|group| group.len() == 3 && digits(group))
    })
}
