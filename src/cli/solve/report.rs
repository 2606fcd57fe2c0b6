//! Solves each case as it is found, and prints its result or its error.

use std::fmt::Display;
use std::io::Write;

use crate::Error;
use crate::game::AnyGame;
use crate::game::position::Position;
use crate::model::ending::Ending;
use crate::model::input::Input;
use crate::read::{self, Case, Place, ReadEvent};
use anyhow::Result;

use super::pen::TextBuffer;
use super::wording::{ResultFormat, Wording};
use crate::cli::progress::Bar;
use crate::cli::source::{Opened, describe_error, describe_fault, describe_note};
use crate::cli::{Status, json, output, system};

/// Results are labelled only if there are several, so the first waits for a second or for the end.
enum Count {
    None,
    One { origin: String, place: Place, case: Case },
    Several,
}

pub struct ResultPrinter<W> {
    out: W,
    game: &'static AnyGame,
    wording: Wording,
    with_line: bool,
    count: Count,
    sheet: TextBuffer,
    status: Status,
    reading: Option<Bar>,
}

impl<W: Write> ResultPrinter<W> {
    pub fn new(out: W, game: &'static AnyGame, wording: Wording, with_line: bool) -> Self {
        let (count, sheet, reading) =
            (Count::None, TextBuffer::default(), Some(Bar::of_bytes("Reading")));
        Self { out, game, wording, with_line, count, sheet, status: Status::Done, reading }
    }

    pub fn take(
        &mut self,
        opened: &Opened,
        found: Result<ReadEvent<'_>, read::ReadError>,
    ) -> Result<()> {
        let origin = &opened.name;
        match found {
            Ok(ReadEvent::Progress(done)) => {
                self.reading.iter().for_each(|bar| bar.set(done, opened.about.len));
                // The pipe's writer may be waiting for the answers so far.
                if let Some(pipe) = &opened.about.pipe {
                    if matches!(self.count, Count::One { .. }) && system::stays_silent(pipe) {
                        self.release_first()?;
                    }
                    self.out.flush()?;
                }
            }
            Ok(ReadEvent::Note(note)) => {
                self.aside(|| output::note(describe_note(origin, &note)))?
            }
            Ok(ReadEvent::Case(place, case)) => self.take_case(origin, place, case)?,
            Ok(ReadEvent::Lines(lines)) => {
                let mut rows = lines.rows();
                while !matches!(self.count, Count::Several)
                    && let Some((place, value, total)) = rows.next()
                {
                    self.take_case(origin, place, Case::Solved(self.game.conclude(value, total)))?;
                }
                self.sheet.clear();
                for (place, value, total) in rows {
                    if self.sheet.text().len() >= output::BUFFER {
                        self.out.write_all(self.sheet.text())?;
                        self.sheet.clear();
                    }
                    let ending = self.game.conclude(value, total);
                    self.wording.begin(&mut self.sheet, Some((origin, place)), &ending)?;
                    self.wording.end(&mut self.sheet)?;
                }
                self.out.write_all(self.sheet.text())?;
            }
            Err(error) => {
                // A row is in doubt if a bracket around it is never closed.
                match (&self.count, &error) {
                    (
                        Count::One { place, case: Case::Whole(_) | Case::Solved(_), .. },
                        read::ReadError::Fault(fault),
                    ) if !self.wording.names_origins && fault.place.line <= place.line => {
                        self.count = Count::None;
                    }
                    _ => self.release_first()?,
                }
                self.fail(describe_error(origin, &error))?;
            }
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Status> {
        self.reading = None;
        if let Count::One { origin, place, case } = std::mem::replace(&mut self.count, Count::None)
        {
            self.print(&origin, place, case)?;
        }
        self.out.flush()?;
        Ok(self.status)
    }

    fn take_case(&mut self, origin: &str, place: Place, case: Case) -> Result<()> {
        if matches!(self.count, Count::None) {
            self.count = Count::One { origin: origin.into(), place, case };
            return Ok(());
        }
        self.release_first()?;
        self.print(origin, place, case)
    }

    fn release_first(&mut self) -> Result<()> {
        if let Count::One { origin, place, case } =
            std::mem::replace(&mut self.count, Count::Several)
        {
            // Results that scroll past are progress enough, and a bar would be drawn among them.
            if output::is_terminal() {
                self.reading = None;
            }
            self.print(&origin, place, case)?;
        }
        Ok(())
    }

    fn print(&mut self, origin: &str, place: Place, case: Case) -> Result<()> {
        let solved = match case {
            Case::Bad(fault) => return self.fail(describe_fault(origin, &fault)),
            Case::Solved(solution) => Ok((solution, None)),
            Case::Whole(input) => self.solve(input),
        };
        let printed = solved.map_err(Into::into).and_then(|(solution, start)| {
            self.print_solution(origin, place, &solution, start.as_deref())
        });
        match printed.map_err(anyhow::Error::downcast::<Error>) {
            Ok(()) => Ok(()),
            Err(Ok(refusal)) => self.fail(format_args!("{origin}: {place}: {refusal}")),
            Err(Err(failed_write)) => Err(failed_write),
        }
    }

    /// The solution, and the first position if a line is wanted.
    fn solve(&self, input: Input) -> Result<(Ending, Option<Box<dyn Position>>), Error> {
        let bar = std::cell::LazyCell::new(|| Bar::new("Solving"));
        let progress = |done, total| bar.set(done, total);
        if !self.with_line {
            return Ok((self.game.solve(&input, &progress)?, None));
        }
        let total = input.total();
        let start = self.game.open(input, &progress)?;
        Ok((self.game.conclude(start.value()?, total), Some(start)))
    }

    fn print_solution(
        &mut self,
        origin: &str,
        place: Place,
        solution: &Ending,
        start: Option<&dyn Position>,
    ) -> Result<()> {
        // Finding the line can fail, and then nothing of this result must have been printed.
        let line =
            start.map(|start| start.line().map(|moves| (start.fork(), moves))).transpose()?;
        let label = matches!(self.count, Count::Several).then_some((origin, place));
        let out = &mut self.out;
        self.sheet.clear();
        self.wording.begin(&mut self.sheet, label, solution)?;
        out.write_all(self.sheet.text())?;
        match (line, self.wording.format) {
            (None, _) => self.wording.end(out)?,
            (Some((mut position, moves)), ResultFormat::Json) => {
                out.write_all(br#","line":"#)?;
                json::line(out, moves.map(|chosen| position.play(chosen)))?;
                self.wording.end(out)?;
            }
            (Some((position, moves)), _) => {
                self.wording.end(out)?;
                super::line::print(out, self.game, position, moves)?;
            }
        }
        Ok(())
    }

    fn fail(&mut self, message: impl Display) -> Result<()> {
        self.status = Status::NotDone;
        self.aside(|| output::error(message))
    }

    /// Prints to standard error, after the results so far and clear of the progress bar.
    fn aside(&mut self, print: impl FnOnce()) -> Result<()> {
        self.out.flush()?;
        match &self.reading {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
        Ok(())
    }
}
