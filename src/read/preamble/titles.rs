//! Tells the titles above the numbers from the first lines of numbers.

use crate::read::fault::{Note, quoted};
use crate::read::lines::{InputLine, words};
use crate::read::names::{self, makes_list};
use crate::read::number::{begins_like_number, looks_numeric};
use crate::read::page::{Heading, is_tab};

/// Whether a line begins as numbers or an array do, even faulty ones.
pub fn starts_with_row(line: &str) -> bool {
    words(line).next().is_some_and(|word| {
        begins_like_number(word) && !(word.contains('.') && names::is_numbered_title(line))
            || word.starts_with(['[', '{', '(', '【', '［'])
    })
}

/// Whether a line is prose, rather than a row with a label or a mistake in it.
pub fn is_title(line: &str) -> bool {
    let after = |marks: &'static [char]| {
        line.match_indices(marks).map(|(at, mark)| line[at + mark.len()..].trim())
    };
    let has_label = after(&['=']).any(|value| value.is_empty() || starts_with_row(value))
        && has_letter(line)
        || after(&[':', '：']).any(|value| value.starts_with(['[', '{']))
        || Heading::of_line(line) == Some(Heading::Input)
            && after(&[':', '：']).any(starts_with_row);
    let has_array = after(&['[', '{', '【', '［'])
        .any(|inside| words(inside).next().is_some_and(starts_with_row))
        || line.contains("((")
        || line
            .rsplit('(')
            .skip(1)
            .any(|before| before.rsplit([' ', '=']).next().is_some_and(makes_list));
    let numbers = words(line).filter(|word| looks_numeric(word)).count();
    !starts_with_row(line)
        && !has_label
        && !has_array
        && 2 * numbers <= words(line).count()
        && !line.contains('\0')
}

pub fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// The line of a judge's page that begins its first input. A column may have that heading too.
pub fn start_of_example(lines: &[InputLine<'_>], title_count: usize) -> Option<usize> {
    let heading = |line: &InputLine<'_>| Heading::of_line(&line.text);
    let at = lines.iter().position(|line| heading(line) == Some(Heading::Input))?;
    let has_answer = lines[at..].iter().any(|line| heading(line) == Some(Heading::Commentary));
    let has_row_above = at > 0 && !is_title(&lines[0].text) && lines[0].text.contains(['[', '{']);
    (!has_row_above && (has_answer || at >= title_count)).then_some(at)
}

/// The last title, if it is more likely the first line of numbers with a mistake in it: "about 12"
/// under a column's heading, or "l 5" above a row of the same length.
pub fn bad_first_row<'t, 'a>(
    titles: &'t [InputLine<'a>],
    body: &InputLine<'_>,
) -> Option<&'t InputLine<'a>> {
    let (last, above) = titles.split_last()?;
    let len = |line: &InputLine<'_>| line.words().count();
    let is_under_heading =
        above.last().is_some_and(|heading| len(heading) == 1 && heading.is_next_to(last));
    let is_named = is_tab(&last.text) || names::is_in(&last.text);
    let is_like_data = words(&last.text).any(looks_numeric) && last.is_next_to(body) && !is_named;
    (is_like_data && (is_under_heading || len(last) == len(body))).then_some(last)
}

pub fn note(titles: &[InputLine<'_>]) -> Option<Note> {
    let (first, last) = (titles.first()?, titles.last()?);
    let text = quoted(first.text.trim());
    Some(Note::from(match (first.place().line, last.place().line) {
        (only, last) if only == last => {
            format!("line {only}: skipped {text}, which looks like a title")
        }
        (first, last) => {
            format!(
                "lines {first} to {last}: skipped these lines, which look like a title ({text})"
            )
        }
    }))
}
