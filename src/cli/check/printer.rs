//! Prints each result as soon as it is known, and keeps the exit status.

use std::io::{self, Write};

use anyhow::Result;

use super::args::CheckArgs;
use super::files::Found;
use super::render::{Roll, csv, json, printable, text};
use super::reports::Reports;
use super::submission::{Checked, FileResult};
use crate::cli::explain::sheet::Sheet;
use crate::cli::{Status, output};
use crate::diagnose::report::Report;
use crate::diagnose::verdict::Verdict;

enum Format {
    Json,
    Csv,
    /// A line for each file, and then a summary.
    Roll(Roll),
    Full,
}

pub struct Printer<'a> {
    pub status: Status,
    args: &'a CheckArgs,
    format: Format,
    reports: Option<Reports<'a>>,
    records: usize,
    submissions: usize,
    /// Whether the opening of the next full report is out already.
    has_opened: bool,
    is_pipe_closed: bool,
}

impl<'a> Printer<'a> {
    pub fn new(args: &'a CheckArgs, found: &[Found]) -> Result<Self> {
        let is_many = found.len() > 1 || found.iter().any(|one| !one.is_named);
        let wants_detail = args.trace || args.fix || args.input.is_some() || args.hint.is_some();
        let format = match (args.json, args.csv) {
            (true, _) => Format::Json,
            (_, true) => Format::Csv,
            _ if is_many && !wants_detail => Format::Roll(Roll::new(found)),
            _ => Format::Full,
        };
        let reports = args.reports.as_ref().map(|folder| Reports::new(folder, found));
        Ok(Self {
            status: Status::Done,
            args,
            format,
            reports: reports.transpose()?,
            records: 0,
            submissions: 0,
            has_opened: false,
            is_pipe_closed: false,
        })
    }

    /// Once the reader has gone, checking goes on only to learn whether the status is 0.
    pub fn has_nobody_to_tell(&self) -> bool {
        self.is_pipe_closed && self.status != Status::Done && self.reports.is_none()
    }

    /// Shows the verdict and the input, while their cause is still being looked for.
    pub fn verdict(&mut self, report: &Report, solution: Option<&str>) -> Result<()> {
        let mut sheet = Sheet::default();
        if let Format::Full = self.format {
            self.write(if self.records > 0 { "\n" } else { "" })?;
            text::opening(&mut sheet, &report.view(), solution);
            self.has_opened = true;
        }
        self.print(sheet)
    }

    pub fn record(&mut self, record: &FileResult) -> Result<()> {
        let status = match record {
            Ok(checked) if checked.view.verdict == Verdict::Passed => Status::Done,
            Ok(_) => Status::FaultFound,
            Err(unchecked) if unchecked.is_submission => Status::NotDone,
            Err(_) => Status::Done,
        };
        self.status = self.status.max(status);
        if let Some(reports) = &mut self.reports {
            reports.add(record, self.args)?;
        }
        self.submissions += usize::from(record.as_ref().err().is_none_or(|it| it.is_submission));
        let mut sheet = Sheet::default();
        match (&mut self.format, record) {
            (Format::Roll(roll), _) => roll.add(&mut sheet, record),
            (Format::Csv, _) => self.write(&csv::row(record, self.records == 0)?)?,
            (Format::Json, Ok(checked)) => {
                self.write(&format!("{}\n", json::object(checked, self.args)))?
            }
            (Format::Full, Ok(checked)) => return self.in_full(checked),
            (Format::Json | Format::Full, Err(_)) => {}
        }
        self.records += usize::from(record.is_ok() || !matches!(self.format, Format::Full));
        self.print(sheet)?;
        if let Err(unchecked) = record {
            let (file, reason) = (printable(&unchecked.file), printable(&unchecked.reason));
            match self.format {
                // Its line has just said so, on the same screen.
                Format::Roll(_) if output::is_terminal() => {}
                _ if unchecked.is_submission => output::error(format_args!("{file}: {reason}")),
                Format::Json | Format::Full => {
                    output::note(format_args!("skipped {file}: {reason}"))
                }
                Format::Roll(_) | Format::Csv => {}
            }
        }
        Ok(())
    }

    fn in_full(&mut self, checked: &Checked) -> Result<()> {
        let mut sheet = Sheet::default();
        if !std::mem::take(&mut self.has_opened) {
            self.write(if self.records > 0 { "\n" } else { "" })?;
            text::opening(&mut sheet, &checked.view, checked.solution.as_deref());
        }
        text::findings(&mut sheet, checked, self.args);
        self.records += 1;
        self.print(sheet)?;
        self.write(&checked.patch.as_deref().map(text::patch).unwrap_or_default())
    }

    pub fn conclude(mut self) -> Result<Status> {
        if let Format::Roll(roll) = &self.format {
            let mut sheet = Sheet::default();
            roll.conclude(&mut sheet);
            self.write("\n")?;
            self.print(sheet)?;
        }
        anyhow::ensure!(self.submissions > 0, "none of these files is a solution");
        if let Some(folder) = &self.args.reports {
            let folder = printable(&folder.to_string_lossy());
            output::note(format_args!("wrote the full reports to {folder}"));
        }
        Ok(self.status)
    }

    fn write(&mut self, text: &str) -> Result<()> {
        let mut out = output::plain();
        self.unless_closed(out.write_all(text.as_bytes()).and_then(|()| out.flush()))
    }

    fn print(&mut self, mut sheet: Sheet) -> Result<()> {
        self.unless_closed(sheet.print(&mut output::styled()))
    }

    /// A reader that has gone must not turn a fault into a success.
    fn unless_closed(&mut self, written: io::Result<()>) -> Result<()> {
        match written {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe && !self.args.watch => {
                self.is_pipe_closed = true;
                Ok(())
            }
            other => Ok(other?),
        }
    }
}
