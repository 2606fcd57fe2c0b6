//! Finds where a table begins among the first lines, its delimiter, and whether it has a header.

use crate::read::fields::{self, DELIMITERS, Field};
use crate::read::lines::InputLine;
use crate::read::number::looks_numeric;

/// A table's first number is among this many lines at the top, not counting blanks and comments.
const MOST_TITLES: usize = 50;

/// The line that a table starts on, its delimiter, and whether that line is a header.
///
/// A header is among the first `title_count` lines, unless it has a `wanted` heading.
pub fn find(
    lines: &[InputLine<'_>],
    title_count: usize,
    wanted: &[String],
) -> Option<(usize, char, bool)> {
    let lines = &lines[..lines.len().min(MOST_TITLES)];
    let split =
        |at: usize, delimiter| fields::split(&lines[at].text, delimiter).collect::<Vec<_>>();
    let best_split = |at: usize| {
        let splits =
            DELIMITERS.into_iter().rev().map(|delimiter| (delimiter, split(at, delimiter)));
        splits.max_by_key(|(_, fields)| fields.len()).unwrap_or_default()
    };
    for at in 0..lines.len() {
        let (delimiter, fields) = best_split(at);
        let is_position =
            |name: &str| name.parse().is_ok_and(|position: usize| position <= fields.len());
        if wanted
            .iter()
            .any(|name| !is_position(name) && fields.iter().any(|field| field.text == **name))
        {
            return Some((at, delimiter, true));
        }
    }

    let has_number = |fields: &[Field<'_>]| fields.iter().any(|field| looks_numeric(&field.text));
    let header_above = |first_record: usize, delimiter: char| {
        let record = split(first_record, delimiter);
        let is_spaced = |at: usize| lines[at].text.contains(", ");
        let could_head = |&at: &usize| {
            let fields = split(at, delimiter);
            let is_wide_enough =
                record.iter().skip(fields.len()).all(|field| field.text.is_empty());
            let is_nearest = at + 1 == first_record;
            let is_prose = is_spaced(at) && !is_spaced(first_record) && !is_nearest;
            let is_attached = is_nearest || lines[at].is_next_to(&lines[at + 1]);
            at < title_count && is_wide_enough && is_attached && !is_prose && !has_number(&fields)
        };
        let is_padded_title = |at: usize| {
            !lines[at].text.trim_start().starts_with('|')
                && split(at, delimiter).iter().skip(1).all(|field| field.text.is_empty())
        };
        // The topmost candidate is the header, so that a record with a bad field never is.
        let header = (0..first_record)
            .rev()
            .take_while(could_head)
            .filter(|&at| !is_padded_title(at))
            .last();
        let has_list = record.iter().any(|field| field.is_list(delimiter));
        header.filter(|_| record.len() > 1 && (has_number(&record) || has_list))
    };
    let mut candidates =
        (0..lines.len()).flat_map(|at| DELIMITERS.map(|delimiter| (at, delimiter)));
    if let Some(found) =
        candidates.find_map(|(at, delimiter)| Some((header_above(at, delimiter)?, delimiter, true)))
    {
        return Some(found);
    }

    // Without a header, only positions can name columns.
    let at = (0..lines.len()).find(|&at| has_number(&best_split(at).1))?;
    let are_positions =
        !wanted.is_empty() && wanted.iter().all(|name| name.parse::<usize>().is_ok());
    let (delimiter, fields) = best_split(at);
    let has_heading = fields.len() == 1 && at > 0;
    (are_positions || has_heading && !wanted.is_empty()).then_some((
        at - usize::from(has_heading),
        delimiter,
        has_heading,
    ))
}

/// Whether the lines are records of one width, each with a word first and a number later.
pub fn is_missing(lines: &[InputLine<'_>]) -> bool {
    let width = |line: &InputLine<'_>, delimiter| {
        let fields: Vec<_> = fields::split(&line.text, delimiter).collect();
        let is_record = fields[0].text.starts_with(char::is_alphabetic)
            && !line.text.contains(['=', ':', '[', '{', '('])
            && fields.iter().any(|field| looks_numeric(&field.text));
        is_record.then_some(fields.len())
    };
    lines.len() > 1
        && DELIMITERS.into_iter().any(|delimiter| {
            let first = width(&lines[0], delimiter);
            first.is_some() && lines.iter().all(|line| width(line, delimiter) == first)
        })
}
