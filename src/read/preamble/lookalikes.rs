//! Lines that would pass for rows, though the first number of each means something else.

use super::{Body, Line, Preamble, starts_with_row, words};
use crate::read::fault::{self, Fault, Hint, Note, quoted};
use crate::read::text::{Heading, Opening, is_comment};
use crate::read::{Layout, Options};

/// What the lines are.
pub enum Shape {
    Rows,
    /// Each begins with its index.
    Numbered,
    /// Each is one whole number, written like `5,00`.
    DecimalCommas,
}

/// Studies the first `lines` of numbers, and the `heading` straight above them.
pub fn shape(
    heading: Option<&Line<'_>>,
    lines: &[Line<'_>],
    options: &Options,
    notes: &mut Vec<Note>,
) -> Result<Shape, Fault> {
    let Some(first) = lines.first() else { return Ok(Shape::Rows) };
    let mut note = |text: &str| notes.push(format!("line {}: {text}", first.place().line).into());
    if is_numbered_list(lines)? || is_printed_frame(heading, lines)? {
        note("passed over the index that begins each line");
        return Ok(Shape::Numbered);
    }
    if lines.len() < 2 || options.settled_layout().is_some() {
        return Ok(Shape::Rows);
    }

    let decimals: Option<Vec<_>> = lines.iter().map(|line| decimals(&line.text)).collect();
    if let Some(decimals) = decimals.filter(|all| all.iter().any(|some| !some.is_empty())) {
        let is_padded = |digits: &&str| digits.len() == 2 && digits.starts_with('0');
        if heading.is_some() || decimals.iter().any(is_padded) {
            let is_fraction = |digits: &&str| digits.bytes().any(|digit| digit != b'0');
            let Some(at) = decimals.iter().position(is_fraction) else {
                note("took each comma as a decimal point");
                return Ok(Shape::DecimalCommas);
            };
            let text = quoted(lines[at].text.trim());
            let cause = format!("{text} could be one number with a decimal comma, or two");
            let help = "give whole numbers, or put a space after each comma";
            return Err(
                Fault::new(lines[at].place(), cause, help).hint(Hint::layout(Layout::Lines))
            );
        }
        if decimals.iter().all(|digits| digits.len() == 2) {
            note("read each line as two numbers, and not as one with a decimal comma");
        }
    }
    Ok(Shape::Rows)
}

/// Refuses several lines that all begin with their own count, or all with their index.
///
/// It looks at the whole head, as the first lines of a sorted list may all fit by chance.
pub fn refuse_counts_and_indices(
    head: &[u8],
    is_whole: bool,
    preamble: &Preamble,
    options: &Options,
) -> Result<(), Fault> {
    let is_bare = matches!(preamble.body, Body::Rows(Opening { is_numbered: false, .. }));
    // Without headings the lines are two arguments, and no one types a count into those.
    if options.layout.is_some() || !options.headings || !is_bare {
        return Ok(());
    }
    let lines = super::lines(head)
        .skip_while(|line| line.before.1 < preamble.bytes || Heading::of_line(&line.text).is_some())
        .take_while(|line| is_whole || line.after.1 <= head.len())
        .take_while(|line| {
            starts_with_row(&line.text) && !line.text.contains(['[', '{', '(', '|'])
        });
    let (mut first, mut rows, mut longest, mut are_counts) = (None, 0, 0, true);
    let mut are_indices_from = [true; 2];
    for line in lines {
        let Some(number) = index(&line) else { return Ok(()) };
        let rest = words(&line.text).take_while(|word| !is_comment(word)).skip(1).count();
        are_counts &= number == rest;
        for (start, fits) in are_indices_from.iter_mut().enumerate() {
            *fits &= number == start + rows && rest > 0;
        }
        if !are_counts && !are_indices_from.contains(&true) {
            return Ok(());
        }
        first.get_or_insert(line.place());
        // A lone 0 is no row. It ends the input of some contests.
        (rows, longest) = (rows + usize::from(rest > 0), longest.max(rest));
    }
    match first {
        Some(place) if are_counts && rows >= 2 && longest >= 2 => Err(fault::leading_count(place)),
        Some(place) if are_indices_from.contains(&true) && rows >= 3 => {
            Err(fault::leading_number(place, "its index"))
        }
        _ => Ok(()),
    }
}

/// Whether the lines begin as `1.`, `1)` or `1:` do. NumPy prints every number with a point.
fn is_numbered_list(lines: &[Line<'_>]) -> Result<bool, Fault> {
    let is_mark = |word: &str| {
        word.strip_suffix(['.', ')', ':']).is_some_and(|digits| digits.parse::<u32>().is_ok())
    };
    let is_item = |line: &Line<'_>| {
        let mut words = line.text.split_whitespace();
        words.next().is_some_and(is_mark) && words.next().is_some_and(|word| !is_mark(word))
    };
    if !is_item(&lines[0]) {
        return Ok(false);
    }
    let is_odd = |line: &&Line<'_>| {
        starts_with_row(&line.text) && !is_item(line)
            || line.text.split_whitespace().skip(1).any(is_mark)
    };
    lines.iter().find(is_odd).map_or(Ok(true), |odd| {
        let cause = format!("{} is not one item of a numbered list", quoted(odd.text.trim()));
        Err(Fault::new(
            odd.place(),
            cause,
            "give each item a line and a number, or remove the numbering",
        ))
    })
}

/// Whether the lines are one column as pandas or R prints it, after an index that has no heading.
fn is_printed_frame(heading: Option<&Line<'_>>, lines: &[Line<'_>]) -> Result<bool, Fault> {
    let len = |line: &Line<'_>| line.text.split_whitespace().count();
    let width = |line: &Line<'_>| line.text.trim_end().chars().count();
    if index(&lines[0]).is_none() || len(&lines[0]) < 2 {
        return Ok(false);
    }
    let Some(heading) = heading else {
        return Ok(lines.last().is_some_and(|footer| footer.text.contains("dtype: ")));
    };
    let is_aligned = heading.text.starts_with("  ")
        && lines
            .iter()
            .take(2)
            .all(|line| width(line) == width(heading) && len(line) > len(heading));
    let has_lost_indent = lines.len() > 1
        && counts_from(0, lines)
        && lines.iter().all(|line| len(line) == len(heading) + 1 && !line.text.contains(','));
    if (is_aligned || has_lost_indent) && len(heading) > 1 {
        let cause =
            format!("{} heads a printed table of several columns", quoted(heading.text.trim()));
        return Err(Fault::new(
            heading.place(),
            cause,
            "print one column, or save the table as CSV",
        ));
    }
    Ok(is_aligned || has_lost_indent)
}

fn index(line: &Line<'_>) -> Option<usize> {
    words(&line.text).next()?.parse().ok()
}

fn counts_from(start: usize, lines: &[Line<'_>]) -> bool {
    lines.iter().zip(start..).all(|(line, expected)| index(line) == Some(expected))
}

/// The digits after the comma, if the line could be one number with a decimal comma, or none.
fn decimals(line: &str) -> Option<&str> {
    let (whole, decimals) = line.trim().split_once(',').unwrap_or((line.trim(), ""));
    let is_short = decimals.len() <= 2 && decimals.bytes().all(|digit| digit.is_ascii_digit());
    (is_short && whole.parse::<i64>().is_ok()).then_some(decimals)
}
