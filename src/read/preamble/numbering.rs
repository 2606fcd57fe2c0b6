//! Lines that would pass for rows, though the first number of each means something else.

use super::titles::starts_with_row;
use crate::read::fault::{self, Fault, quoted};
use crate::read::lines::{self, InputLine, Offset};
use crate::read::options::ReadOptions;
use crate::read::page::{Heading, is_comment};

/// Whether the first `lines` of numbers, with a `heading` straight above, plainly have an index.
pub fn is_numbered(
    heading: Option<&InputLine<'_>>,
    lines: &[InputLine<'_>],
) -> Result<bool, Fault> {
    Ok(!lines.is_empty() && (is_numbered_list(lines)? || is_printed_frame(heading, lines)?))
}

/// Refuses several lines that all begin with their own count, or all with their index.
///
/// It looks at the whole head, as the first lines of a sorted list may all fit by chance.
pub fn refuse_counts_and_indices(
    head: &[u8],
    is_whole: bool,
    start: Offset,
    options: &ReadOptions,
) -> Result<(), Fault> {
    // Without headings the lines are command-line arguments, where no one types a count.
    if options.layout.is_some() || !options.headings {
        return Ok(());
    }
    let lines = lines::of_head(head)
        .skip_while(|line| line.start.bytes < start.bytes || Heading::of_line(&line.text).is_some())
        .take_while(|line| is_whole || line.end.bytes <= head.len())
        .take_while(|line| {
            starts_with_row(&line.text) && !line.text.contains(['[', '{', '(', '|'])
        });
    let (mut first, mut rows, mut longest, mut are_counts) = (None, 0, 0, true);
    let mut are_indices_from = [true; 2];
    for line in lines {
        let Some(number) = index(&line) else { return Ok(()) };
        let rest = line.words().take_while(|word| !is_comment(word)).skip(1).count();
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
fn is_numbered_list(lines: &[InputLine<'_>]) -> Result<bool, Fault> {
    let is_mark = |word: &str| {
        word.strip_suffix(['.', ')', ':']).is_some_and(|digits| digits.parse::<u32>().is_ok())
    };
    let is_item = |line: &InputLine<'_>| {
        let mut words = line.text.split_whitespace();
        words.next().is_some_and(is_mark) && words.next().is_some_and(|word| !is_mark(word))
    };
    if !is_item(&lines[0]) {
        return Ok(false);
    }
    let is_odd = |line: &&InputLine<'_>| {
        starts_with_row(&line.text) && !is_item(line)
            || line.text.split_whitespace().skip(1).any(is_mark)
    };
    lines.iter().find(is_odd).map_or(Ok(true), |odd| {
        let cause = format!("{} is not one item of a numbered list", quoted(odd.text.trim()));
        let help = "put each numbered item on its own line, or remove the numbering";
        Err(Fault::new(odd.place(), cause, help))
    })
}

/// Whether the lines are one column as pandas or R prints it, after an index that has no heading.
fn is_printed_frame(
    heading: Option<&InputLine<'_>>,
    lines: &[InputLine<'_>],
) -> Result<bool, Fault> {
    let len = |line: &InputLine<'_>| line.text.split_whitespace().count();
    let width = |line: &InputLine<'_>| line.text.trim_end().chars().count();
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
        && lines.iter().enumerate().all(|(at, line)| index(line) == Some(at))
        && lines.iter().all(|line| len(line) == len(heading) + 1 && !line.text.contains(','));
    if (is_aligned || has_lost_indent) && len(heading) > 1 {
        let cause = format!(
            "{} is the header of a table with several columns",
            quoted(heading.text.trim())
        );
        let help = "print one column, or save the table as CSV";
        return Err(Fault::new(heading.place(), cause, help));
    }
    Ok(is_aligned || has_lost_indent)
}

fn index(line: &InputLine<'_>) -> Option<usize> {
    line.words().next()?.parse().ok()
}
