//! Studies the head of the input: which lines are titles, and whether a table follows them.

mod decimals;
mod numbering;
mod titles;

use super::fault::{Fault, Note, OptionHint, Place, quoted};
use super::fault_kind::FaultKind;
use super::lines::{self, InputLine, Offset};
use super::number::looks_numeric;
use super::options::ReadOptions;
use super::table::columns::TableFormat;
use super::table::header;
use super::text::TextFormat;
use titles::{has_letter, is_title, starts_with_row};

/// What comes before the numbers.
pub struct Preamble {
    pub end: Offset,
    pub body: Body,
    pub notes: Vec<Note>,
}

pub enum Body {
    Table(TableFormat),
    Text(TextFormat),
}

/// Whether no later line could change what [`study`] finds, because the first holds a list.
pub fn is_settled(head: &[u8], options: &ReadOptions) -> bool {
    let has_list = |InputLine { text, .. }| {
        text.contains(']') && !is_title(&text) && !text.trim_start().starts_with(char::is_numeric)
    };
    head.ends_with(b"\n")
        && options.columns.is_empty()
        && lines::of_head(head).next().is_some_and(has_list)
}

pub fn study(head: &[u8], is_whole: bool, options: &ReadOptions) -> Result<Preamble, Fault> {
    let wants_table = !options.columns.is_empty();
    let first = lines::of_head(head).next().filter(|_| options.headings);
    let is_data = |line: &InputLine<'_>| {
        starts_with_row(&line.text) && (line.text.contains(['[', '{']) || !has_letter(&line.text))
    };
    if !wants_table && first.as_ref().is_none_or(is_data) {
        return rows(&[], if first.is_some() { head } else { &[] }, is_whole, options);
    }

    let lines: Vec<_> = lines::of_head(head).collect();
    let title_count = lines.iter().take_while(|line| is_title(&line.text)).count();
    if !wants_table && let Some(at) = titles::start_of_example(&lines, title_count) {
        let (end, notes) = (lines[at].start, Vec::from_iter(titles::note(&lines[..at])));
        numbering::refuse_counts_and_indices(head, is_whole, end, options)?;
        return Ok(Preamble { end, body: Body::Text(TextFormat::default()), notes });
    }
    if !wants_table && first.is_some_and(|line| starts_with_row(&line.text)) {
        return rows(&[], head, is_whole, options);
    }
    // The head may end in the middle of a line.
    let whole_lines = &lines[..lines.len().saturating_sub(usize::from(!is_whole))];
    if let Some((at, delimiter, has_header)) =
        header::find(whole_lines, title_count, &options.columns)
    {
        let (format, choice) =
            TableFormat::choose(&whole_lines[at..], delimiter, has_header, options)?;
        let notes = titles::note(&lines[..at]).into_iter().chain(choice).collect();
        return Ok(Preamble { end: lines[at].start, body: Body::Table(format), notes });
    }
    if wants_table {
        let cause = format!("no column has the heading {}", quoted(&options.columns.join(",")));
        let help = "give a heading of a CSV or TSV file, or a column number (the first is 1)";
        return Err(Fault::new(Place::default(), cause, help));
    }
    if header::is_missing(whole_lines) {
        let cause = format!("{} starts a table that has no column names", quoted(&lines[0].text));
        let hint = OptionHint::column("with a heading or a column number (the first is 1)");
        return Err(Fault::new(lines[0].place(), cause, "give one column of numbers").hint(hint));
    }

    let refuse =
        |kind: FaultKind, line: &InputLine<'_>| Err(kind.at(line.place(), line.text.trim()));
    // A title that the head cuts short is left for the lexer to refuse.
    let Some(body) = lines.get(title_count).or(lines.last().filter(|_| !is_whole)) else {
        return match lines.iter().find(|line| line.words().any(looks_numeric)) {
            Some(line) => refuse(FaultKind::NotANumber, line),
            None => refuse(FaultKind::NoNumbers, &lines[0]),
        };
    };
    let titles = &lines[..title_count.min(lines.len() - 1)];
    match titles::bad_first_row(titles, body) {
        Some(line) => refuse(FaultKind::NotANumber, line),
        None => rows(titles, head, is_whole, options),
    }
}

/// The preamble of lines that are to be read as rows, unless they only look like them.
fn rows(
    titles: &[InputLine<'_>],
    head: &[u8],
    is_whole: bool,
    options: &ReadOptions,
) -> Result<Preamble, Fault> {
    /// Enough lines to show an index or decimal commas.
    const SAMPLE: usize = 100;
    let mut sample: Vec<_> = lines::of_head(head).skip(titles.len()).take(SAMPLE + 1).collect();
    if !is_whole || sample.len() > SAMPLE {
        sample.pop();
    }
    let title = titles.last();
    let adjacent =
        title.filter(|title| sample.first().is_some_and(|first| title.is_next_to(first)));
    let heading = title.map(|title| title.text.trim().to_owned());
    let mut notes = Vec::from_iter(titles::note(titles));
    let mut note =
        |text: &str| notes.push(format!("line {}: {text}", sample[0].place().line).into());
    // What lies between the titles and the body is left for the lexer, as it may be an empty cell.
    let end = title.map(|title| title.end).unwrap_or_default();

    let body = if numbering::is_numbered(adjacent, &sample)? {
        note("skipped the index that begins each line");
        Body::Text(TextFormat { heading: Some(heading.unwrap_or_default()), is_numbered: true })
    } else if options.settled_layout().is_none()
        && decimals::are_used(&sample, adjacent.is_some(), note)?
    {
        Body::Table(TableFormat::column(heading.unwrap_or_default()))
    } else {
        numbering::refuse_counts_and_indices(head, is_whole, end, options)?;
        Body::Text(TextFormat { heading, is_numbered: false })
    };
    Ok(Preamble { end, body, notes })
}
