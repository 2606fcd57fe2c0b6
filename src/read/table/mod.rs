//! Reads the chosen columns of a CSV, TSV or Markdown table: each as a row, or each of its lists.

mod cells;
pub mod header;
mod watch;

use std::io::{BufRead, BufReader, Read};

use crate::model::memory;
use crate::read::Result;
use crate::read::bytes::decode;
use crate::read::fault::{self, Fault, Place, Problem, quoted};
use crate::read::number::{looks_numeric, parse_cell, parse_list};
use crate::read::text::{LONGEST_TOKEN, is_comment};
use crate::read::{Layout, Options, RowStart, Sink};
use cells::Cell;
pub use cells::{DELIMITERS, is_rule, split};
use header::Table;
use watch::Watch;

impl Table {
    /// Whether a record holds data, rather than being blank, a border or a comment.
    fn has_data(&self, record: &Record, cells: &[Cell<'_>]) -> Result<bool> {
        let first = &cells[0];
        let width = cells.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1);
        let has_number = |&(index, _): &(usize, String)| {
            cells.get(index).is_some_and(|cell| looks_numeric(&cell.text))
        };
        // "#1" may begin a record, so a comment must also lack the form of one.
        if width == 0
            || is_rule(&record.text)
            || !first.quoted
                && is_comment(&first.text)
                && !(cells.len() == self.width && self.chosen.iter().all(has_number))
        {
            return Ok(false);
        }
        if width > self.width {
            let extra = &cells[width - 1];
            let cause = format!(
                "{} is past the last of the table's {} columns",
                quoted(&extra.text),
                self.width
            );
            let help = format!("put quotes around any cell that holds a {:?}", self.delimiter);
            return Err(Fault::new(record.place(extra.offset), cause, help).into());
        }
        Ok(true)
    }

    /// Adds a record's numbers to `columns`.
    fn take_numbers(
        &self,
        record: &Record,
        cells: &[Cell<'_>],
        columns: &mut [Vec<i64>],
        watch: &mut Watch,
    ) -> Result<()> {
        for (&(index, _), column) in self.chosen.iter().zip(&mut *columns) {
            let cell = record.filled(cells, index)?;
            let value = parse_cell(&cell.text, self.delimiter != ',' && !cell.quoted)
                .map_err(|problem| problem.at(record.place(cell.offset), &cell.text))?;
            memory::push(column, value)?;
        }
        Ok(watch.record(record, cells, self.chosen[0].0, columns)?)
    }

    /// Gives the sink a row for each of a record's lists.
    fn take_lists(&self, record: &Record, cells: &[Cell<'_>], sink: &mut dyn Sink) -> Result<()> {
        for (index, name) in &self.chosen {
            let row = record.filled(cells, *index).and_then(|cell| {
                let place = record.place(cell.offset);
                let values =
                    parse_list(&cell.text).map_err(|(problem, part)| problem.at(place, part));
                Ok((place, values?))
            });
            match row {
                Ok((place, values)) => {
                    sink.feed(values[..].into())?;
                    sink.end_row(&RowStart { place, name: name.clone() })?;
                }
                Err(fault) => sink.reject_row(fault)?,
            }
        }
        Ok(())
    }
}

/// One line of a table, or more where a quoted cell holds line breaks.
#[derive(Default)]
struct Record {
    text: String,
    line: u64,
}

impl Record {
    /// One of its `cells`, which must not be empty.
    fn filled<'c, 't>(&self, cells: &'c [Cell<'t>], index: usize) -> Result<&'c Cell<'t>, Fault> {
        cells.get(index).filter(|cell| !cell.text.is_empty()).ok_or_else(|| {
            let offset = cells.get(index).map_or(self.text.len(), |cell| cell.offset);
            Problem::EmptyCell.at(self.place(offset), &self.text)
        })
    }

    fn place(&self, offset: usize) -> Place {
        let before = &self.text[..offset];
        let column = before.chars().rev().take_while(|&letter| letter != '\n').count() + 1;
        Place { line: self.line + before.matches('\n').count() as u64, column: column as u64 }
    }
}

/// Reads a table that starts after `lines_before` lines.
pub fn read(
    bytes: impl Read,
    lines_before: u64,
    table: &Table,
    options: &Options,
    sink: &mut dyn Sink,
) -> Result<()> {
    const BATCH: usize = 4096;
    let mut lines = Lines {
        bytes: BufReader::with_capacity(1 << 16, bytes),
        line: Vec::new(),
        read: 0,
        after_carriage_return: false,
    };
    let (mut record, mut number) = (Record::default(), lines_before);
    let mut columns = vec![Vec::new(); table.chosen.len()];
    let mut watch = Watch::default();
    let (mut awaits_header, mut has_numbers) = (table.has_header, false);

    while let Some(line) = lines.next()? {
        number += 1;
        if record.text.is_empty() {
            record.line = number;
        }
        record.text.push_str(&decode(line));
        if record.text.len() > LONGEST_TOKEN {
            return Err(Problem::TooLong.at(record.place(0), &record.text).into());
        }
        let cells: Vec<_> = cells::split(&record.text, table.delimiter).collect();
        if cells.last().is_some_and(|cell| cell.unclosed) {
            record.text.push('\n');
            continue;
        }
        if !std::mem::take(&mut awaits_header) && table.has_data(&record, &cells)? {
            has_numbers = true;
            if table.holds_lists {
                table.take_lists(&record, &cells, sink)?;
            } else {
                table.take_numbers(&record, &cells, &mut columns, &mut watch)?;
            }
        }
        record.text.clear();
        // The first column streams. Any other must wait for its turn as a row.
        if columns[0].len() == BATCH {
            sink.feed(columns[0][..].into())?;
            sink.progress(lines.read)?;
            columns[0].clear();
        }
    }
    if let Some(cell) = cells::split(&record.text, table.delimiter).find(|cell| cell.unclosed) {
        return Err(Problem::UnclosedQuote.at(record.place(cell.offset), &cell.text).into());
    }
    if !has_numbers {
        return Err(fault::no_numbers().into());
    }
    watch.finish(options.layout == Some(Layout::One))?.map_or(Ok(()), |note| sink.note(note))?;
    for (column, (_, name)) in columns.iter().zip(&table.chosen).filter(|_| !table.holds_lists) {
        sink.feed(column[..].into())?;
        sink.end_row(&RowStart {
            place: Place { line: lines_before + 1, column: 1 },
            name: name.clone(),
        })?;
    }
    Ok(())
}

/// Lines that end in LF, CRLF or CR. One that is too long is cut off soon after the limit.
struct Lines<R> {
    bytes: R,
    line: Vec<u8>,
    read: u64,
    after_carriage_return: bool,
}

impl<R: BufRead> Lines<R> {
    fn next(&mut self) -> Result<Option<&[u8]>> {
        self.line.clear();
        while self.line.len() <= LONGEST_TOKEN {
            let available = self.bytes.fill_buf()?;
            if available.is_empty() {
                return Ok((!self.line.is_empty()).then_some(&self.line));
            }
            let start = usize::from(self.after_carriage_return && available[0] == b'\n');
            let end = memchr::memchr2(b'\n', b'\r', &available[start..]).map(|len| start + len);
            self.line.extend_from_slice(&available[start..end.unwrap_or(available.len())]);
            self.after_carriage_return = end.is_some_and(|end| available[end] == b'\r');
            let used = end.map_or(available.len(), |end| end + 1);
            self.bytes.consume(used);
            self.read += used as u64;
            if end.is_some() {
                break;
            }
        }
        Ok(Some(&self.line))
    }
}
