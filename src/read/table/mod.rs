//! Reads the chosen columns of a CSV, TSV or Markdown table: each as a row, or each of its lists.

pub mod columns;
pub mod header;
mod totals;

use std::io::Read;

use crate::model::memory;
use crate::read::collector::{Collector, RowStart};
use crate::read::fault::{self, Fault, Place, Result, quoted};
use crate::read::fault_kind::{FaultKind, LONGEST_TOKEN};
use crate::read::fields::{self, Field};
use crate::read::lines::{self, InputLine, Offset};
use crate::read::number::{looks_numeric, parse_cell, parse_list};
use crate::read::options::{Layout, ReadOptions};
use crate::read::page::is_comment;
use crate::read::source::Text;
use columns::TableFormat;
use totals::TotalCheck;

/// Reads the table that begins at `start`.
pub fn read(
    text: Text<'_>,
    start: Offset,
    format: &TableFormat,
    options: &ReadOptions,
    mut collector: Collector<'_>,
) -> Result<()> {
    let (mut bytes, mut buffer) = (text.into_reader(start.bytes), Vec::new());
    let (mut lines_read, mut bytes_read) = (start.lines, 0);
    let mut columns = vec![Vec::new(); format.chosen.len()];
    let mut totals = TotalCheck::default();
    let (mut awaits_header, mut has_data, mut is_last) = (format.has_header, false, false);

    while !is_last {
        is_last = (&mut bytes).take(LONGEST_TOKEN as u64).read_to_end(&mut buffer)? == 0;
        let mut done = Offset { lines: lines_read, bytes: 0 };
        for end in lines::ends(&buffer) {
            // This is the second half of a CRLF.
            if end < done.bytes {
                continue;
            }
            let record = InputLine::new(&buffer, done, end);
            if record.text.len() > LONGEST_TOKEN {
                return Err(FaultKind::TooLong.at(record.place(), &record.text).into());
            }
            if !is_last && record.end.bytes >= buffer.len() {
                break;
            }
            let fields: Vec<_> = fields::split(&record.text, format.delimiter).collect();
            match fields.last().filter(|field| field.unclosed) {
                Some(_) if end < buffer.len() => continue,
                Some(Field { offset, text, .. }) => {
                    return Err(FaultKind::UnclosedQuote.at(record.place_of(*offset), text).into());
                }
                None => done = record.end,
            }
            if std::mem::take(&mut awaits_header) || !is_data(&record, &fields, format)? {
                continue;
            }
            has_data = true;
            if format.holds_lists {
                take_lists(&record, &fields, format, &mut collector)?;
            } else {
                take_numbers(&record, &fields, format, &mut columns)?;
                totals.add(&record, &fields, format.chosen[0].0, &columns)?;
            }
        }
        buffer.drain(..done.bytes.min(buffer.len()));
        (lines_read, bytes_read) = (done.lines, bytes_read + done.bytes as u64);
        // The first column streams. Any other must wait for its turn as a row.
        collector.feed(columns[0][..].into())?;
        columns[0].clear();
        collector.progress(bytes_read)?;
    }
    if !has_data {
        return Err(fault::no_numbers().into());
    }
    if let Some(note) = totals.finish(options.layout == Some(Layout::One))? {
        collector.note(note)?;
    }
    for (column, (_, name)) in columns.iter().zip(&format.chosen).filter(|_| !format.holds_lists) {
        collector.feed(column[..].into())?;
        collector
            .end_row(&RowStart { place: Place::of_line(start.lines + 1), name: name.clone() })?;
    }
    Ok(())
}

/// Whether a record holds data, rather than being blank, a border or a comment.
fn is_data(record: &InputLine<'_>, fields: &[Field<'_>], format: &TableFormat) -> Result<bool> {
    let Some(last) = fields.iter().rposition(|it| !it.text.is_empty()) else { return Ok(false) };
    // "#1" may begin a record, so a comment must also lack the form of one.
    let is_record = || {
        fields.len() == format.width
            && format.chosen.iter().all(|(index, _)| looks_numeric(&fields[*index].text))
    };
    if fields::is_border(&record.text)
        || !fields[0].quoted && is_comment(&fields[0].text) && !is_record()
    {
        return Ok(false);
    }
    if last >= format.width {
        let (text, width) = (quoted(&fields[last].text), format.width);
        let cause = format!("{text} is outside the table, which has {width} columns");
        let help = format!("put quotes around any cell that contains a {:?}", format.delimiter);
        return Err(Fault::new(record.place_of(fields[last].offset), cause, help).into());
    }
    Ok(true)
}

/// Adds a record's numbers to `columns`.
fn take_numbers(
    record: &InputLine<'_>,
    fields: &[Field<'_>],
    format: &TableFormat,
    columns: &mut [Vec<i64>],
) -> Result<()> {
    for (&(index, _), column) in format.chosen.iter().zip(columns) {
        let field = filled(record, fields.get(index))?;
        let value = parse_cell(&field.text, format.delimiter != ',' && !field.quoted)
            .map_err(|kind| kind.at(record.place_of(field.offset), &field.text))?;
        memory::push(column, value)?;
    }
    Ok(())
}

/// Makes a row of each of a record's lists.
fn take_lists(
    record: &InputLine<'_>,
    fields: &[Field<'_>],
    format: &TableFormat,
    collector: &mut Collector<'_>,
) -> Result<()> {
    for (index, name) in &format.chosen {
        let row = filled(record, fields.get(*index)).and_then(|field| {
            let place = record.place_of(field.offset);
            Ok((place, parse_list(&field.text, place)?))
        });
        match row {
            Ok((place, values)) => {
                collector.feed(values[..].into())?;
                collector.end_row(&RowStart { place, name: name.clone() })?;
            }
            Err(fault) => collector.reject_row(fault)?,
        }
    }
    Ok(())
}

/// A field of the record, which must be there and not be empty.
fn filled<'f, 't>(
    record: &InputLine<'_>,
    field: Option<&'f Field<'t>>,
) -> Result<&'f Field<'t>, Fault> {
    field.filter(|field| !field.text.is_empty()).ok_or_else(|| {
        let offset = field.map_or(record.text.len(), |field| field.offset);
        FaultKind::EmptyCell.at(record.place_of(offset), &record.text)
    })
}
