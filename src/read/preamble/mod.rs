//! Studies the head of the input: which lines are titles, and whether a table follows them.

pub mod lookalikes;

use super::fault::{Fault, Hint, Note, Place, Problem, quoted};
use super::number::{begins_like_number, looks_numeric};
use super::table::header::{self, Table};
use super::table::{self, DELIMITERS};
use super::text::{Heading, Opening, is_comment, is_tab, makes_list};
use super::{Options, bytes, names};
use lookalikes::Shape;

/// What comes before the numbers.
pub struct Preamble {
    pub bytes: usize,
    pub lines: u64,
    pub body: Body,
    pub notes: Vec<Note>,
}

pub enum Body {
    Table(Table),
    Rows(Opening),
}

/// A line of the head that is neither blank nor a comment.
pub struct Line<'a> {
    pub text: std::borrow::Cow<'a, str>,
    /// How many lines, and how many bytes, come before it.
    before: (u64, usize),
    /// The same, with this line and its ending.
    after: (u64, usize),
}

impl Line<'_> {
    pub fn place(&self) -> Place {
        Place { line: self.before.0 + 1, column: 1 }
    }

    /// Whether no blank line or comment parts this from the `next`.
    pub fn is_next_to(&self, next: &Self) -> bool {
        self.after == next.before
    }
}

/// Whether no later line could change what [`study`] finds, because the first holds a list.
pub fn is_settled(head: &[u8], options: &Options) -> bool {
    let has_list = |Line { text, .. }| {
        text.contains(']') && !is_title(&text) && !text.trim_start().starts_with(char::is_numeric)
    };
    head.ends_with(b"\n") && options.columns.is_empty() && lines(head).next().is_some_and(has_list)
}

pub fn study(head: &[u8], is_whole: bool, options: &Options) -> Result<Preamble, Fault> {
    let is_asked_for_table = !options.columns.is_empty();
    let first = lines(head).next().filter(|_| options.headings);
    let is_data = |line: &Line<'_>| {
        starts_with_row(&line.text) && (line.text.contains(['[', '{']) || !has_letter(&line.text))
    };
    if !is_asked_for_table && first.as_ref().is_none_or(is_data) {
        return rows(&[], if first.is_some() { head } else { &[] }, is_whole, options);
    }

    let lines: Vec<_> = lines(head).collect();
    let title_count = lines.iter().take_while(|line| is_title(&line.text)).count();
    if let Some(at) = start_of_example(&lines, title_count).filter(|_| !is_asked_for_table) {
        let (notes, (lines, bytes)) = (Vec::from_iter(passed_over(&lines[..at])), lines[at].before);
        return Ok(Preamble { bytes, lines, body: Body::Rows(Opening::default()), notes });
    }
    // The head may end in the middle of a line.
    let whole_lines = &lines[..lines.len().saturating_sub(usize::from(!is_whole))];
    if !is_asked_for_table && first.is_some_and(|line| starts_with_row(&line.text)) {
        return rows(&[], head, is_whole, options);
    }
    if let Some((at, delimiter, has_header)) =
        header::find(whole_lines, title_count, &options.columns)
    {
        let (table, choice) = Table::choose(&whole_lines[at..], delimiter, has_header, options)?;
        let notes = passed_over(&lines[..at]).into_iter().chain(choice).collect();
        let (lines, bytes) = lines[at].before;
        return Ok(Preamble { bytes, lines, body: Body::Table(table), notes });
    }
    if is_asked_for_table {
        let cause = format!("no header names a column {}", quoted(&options.columns.join(",")));
        let help = "name a heading of a CSV or TSV file, or a position from 1";
        return Err(Fault::new(Place::default(), cause, help));
    }

    if header::is_missing(whole_lines) {
        let cause = format!("{} starts a table with no header of words", quoted(&lines[0].text));
        let help = "give one column of numbers";
        let hint = Hint::column("with a heading, or a position from 1");
        return Err(Fault::new(lines[0].place(), cause, help).hint(hint));
    }

    // A title that the head cuts short is left for the lexer to refuse.
    let Some(body) = lines.get(title_count).or(lines.last().filter(|_| !is_whole)) else {
        let mixed = lines.iter().find(|line| words(&line.text).any(looks_numeric));
        let (problem, line) =
            mixed.map_or((Problem::NoNumbers, &lines[0]), |line| (Problem::NotANumber, line));
        return Err(problem.at(line.place(), line.text.trim()));
    };
    let titles = &lines[..title_count.min(lines.len() - 1)];
    if let Some(slip) = slip_in(titles, body) {
        return Err(Problem::NotANumber.at(slip.place(), slip.text.trim()));
    }
    rows(titles, head, is_whole, options)
}

/// The preamble of lines that are to be read as rows, unless they only look like them.
fn rows(
    titles: &[Line<'_>],
    head: &[u8],
    is_whole: bool,
    options: &Options,
) -> Result<Preamble, Fault> {
    /// The lines that are enough to show a shape.
    const SAMPLE: usize = 100;
    let mut sample: Vec<_> = lines(head).skip(titles.len()).take(SAMPLE + 1).collect();
    if !is_whole || sample.len() > SAMPLE {
        sample.pop();
    }
    let title = titles.last();
    let adjacent =
        title.filter(|title| sample.first().is_some_and(|first| title.is_next_to(first)));
    let heading = title.map(|title| title.text.trim().to_owned());
    let mut notes = Vec::from_iter(passed_over(titles));
    let body = match lookalikes::shape(adjacent, &sample, options, &mut notes)? {
        Shape::Rows => Body::Rows(Opening { heading, is_numbered: false }),
        Shape::Numbered => {
            Body::Rows(Opening { heading: heading.or(Some(String::new())), is_numbered: true })
        }
        Shape::DecimalCommas => Body::Table(Table::column(heading.unwrap_or_default())),
    };
    // What lies between the titles and the body is left for the lexer, as it may be an empty cell.
    let (lines, bytes) = title.map_or((0, 0), |title| title.after);
    Ok(Preamble { bytes, lines, body, notes })
}

/// The line of a judge's page that begins its first input. A column may have that heading too.
fn start_of_example(lines: &[Line<'_>], title_count: usize) -> Option<usize> {
    let heading = |line: &Line<'_>| Heading::of_line(&line.text);
    let at = lines.iter().position(|line| heading(line) == Some(Heading::Input))?;
    let has_answer = lines[at..].iter().any(|line| heading(line) == Some(Heading::Commentary));
    let has_row_above = at > 0 && !is_title(&lines[0].text) && lines[0].text.contains(['[', '{']);
    (!has_row_above && (has_answer || at >= title_count)).then_some(at)
}

fn lines(head: &[u8]) -> impl Iterator<Item = Line<'_>> {
    let mut before = (0, 0);
    let all = std::iter::from_fn(move || {
        let rest = head.get(before.1..).filter(|rest| !rest.is_empty())?;
        let len = record_len(rest);
        let ending = 1 + usize::from(rest[len..].starts_with(b"\r\n"));
        let after = (before.0 + count_lines(&rest[..len]), before.1 + len + ending);
        let line = Line { text: bytes::decode(&rest[..len]), before, after };
        before = after;
        Some(line)
    });
    // A header's first cell is often "#", so that alone makes no comment.
    let is_header =
        |text: &str| text.strip_prefix('#').is_some_and(|rest| rest.starts_with(DELIMITERS));
    all.filter(move |line| {
        !table::is_rule(&line.text)
            && words(&line.text)
                .next()
                .is_some_and(|word| !is_comment(word) || is_header(&line.text))
    })
}

/// The length of the first line, which a quoted cell may carry over a few line breaks.
fn record_len(text: &[u8]) -> usize {
    const MOST_BREAKS: usize = 20;
    let mut ends =
        memchr::memchr2_iter(b'\n', b'\r', text).chain([text.len()]).take(MOST_BREAKS).peekable();
    let first = ends.peek().copied().unwrap_or(text.len());
    let is_open = |end: usize| {
        let record = bytes::decode(&text[..end]);
        DELIMITERS
            .iter()
            .any(|&delimiter| table::split(&record, delimiter).any(|cell| cell.unclosed))
    };
    let has_odd_quotes = |end: usize| memchr::memchr_iter(b'"', &text[..end]).count() % 2 == 1;
    if has_odd_quotes(first) && is_open(first) {
        ends.find(|&end| !has_odd_quotes(end)).unwrap_or(first)
    } else {
        first
    }
}

pub fn count_lines(text: &[u8]) -> u64 {
    let breaks =
        memchr::memchr2_iter(b'\n', b'\r', text).filter(|&at| !text[at..].starts_with(b"\r\n"));
    1 + breaks.count() as u64
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_separator = |letter: char| {
        letter.is_whitespace() || DELIMITERS.contains(&letter) || "，、；".contains(letter)
    };
    line.split(is_separator)
        .map(|word| word.trim_matches(['"', '\'', '“', '”']))
        .filter(|word| !word.is_empty())
}

/// Whether a line begins as numbers or an array do, even faulty ones.
fn starts_with_row(line: &str) -> bool {
    words(line).next().is_some_and(|word| {
        begins_like_number(word) && !(word.contains('.') && names::is_numbered_title(line))
            || word.starts_with(['[', '{', '(', '【', '［'])
    })
}

/// Whether a line is prose, rather than a row with a label or a slip in it.
fn is_title(line: &str) -> bool {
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

fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// The last title, if it is more likely the first line of numbers with a slip in it: "about 12"
/// under a column's heading, or "l 5" above a row of the same length.
fn slip_in<'t, 'a>(titles: &'t [Line<'a>], body: &Line<'_>) -> Option<&'t Line<'a>> {
    let (last, above) = titles.split_last()?;
    let len = |line: &Line<'_>| words(&line.text).count();
    let is_under_heading =
        above.last().is_some_and(|heading| len(heading) == 1 && heading.is_next_to(last));
    let is_named = is_tab(&last.text) || names::is_in(&last.text);
    let is_like_data = words(&last.text).any(looks_numeric) && last.is_next_to(body) && !is_named;
    (is_like_data && (is_under_heading || len(last) == len(body))).then_some(last)
}

fn passed_over(titles: &[Line<'_>]) -> Option<Note> {
    let (first, last) = (titles.first()?, titles.last()?);
    let text = quoted(first.text.trim());
    Some(Note::from(match (first.place().line, last.place().line) {
        (only, last) if only == last => format!("line {only}: took {text} as a title"),
        (first, last) => {
            format!("lines {first} to {last}: took {text} and what follows as a title")
        }
    }))
}
