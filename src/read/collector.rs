//! Rows to inputs: one row, two rows or one number, as the game takes.

use std::ops::ControlFlow;

use super::fault::{Fault, Note, Place, ReadError, Result};
use crate::Score;
use crate::game::AnyGame;
use crate::game::info::Takes;
use crate::model::ending::Ending;
use crate::model::input::Input;
use crate::model::memory;
use crate::model::stream::{Batch, Piece, Stream};
use crate::model::words::counted;

/// What to keep of each row.
#[derive(Clone, Copy)]
pub enum Keep {
    /// Only its solution, if the game can be solved as it is read.
    Ending,
    /// All of it.
    Row {
        /// The most numbers that it may have.
        longest: u64,
    },
}

/// The input of one game.
pub enum Case {
    Whole(Input),
    Solved(Ending),
    Bad(Fault),
}

/// What the reader tells its listener.
pub enum ReadEvent<'a> {
    Case(Place, Case),
    /// Many cases at once. Only [`Keep::Ending`] gives these.
    Lines(SolvedLines<'a>),
    Note(Note),
    /// This many bytes have been read.
    Progress(u64),
}

/// Consecutive lines, each of which is empty or is a row that has been solved.
pub struct SolvedLines<'a> {
    first: u64,
    batch: Batch<'a>,
    solved: &'a [(Score, Score)],
}

impl SolvedLines<'_> {
    /// Where each row is, with the value and the total that [conclude](AnyGame::conclude) it.
    pub fn rows(&self) -> impl Iterator<Item = (Place, Score, Score)> {
        let lines = self.batch.rows().zip(self.solved).zip(self.first..);
        lines
            .filter(|((row, _), _)| !row.is_empty())
            .map(|((_, &(value, total)), line)| (Place::of_line(line), value, total))
    }
}

pub type OnEvent<'a> = dyn FnMut(ReadEvent<'_>) -> ControlFlow<()> + Send + 'a;

/// Where a row begins, and what the input calls it.
#[derive(Clone, Default)]
pub struct RowStart {
    /// Its first number, or its opening bracket.
    pub place: Place,
    /// Its label, key or heading. It may be empty.
    pub name: String,
}

/// How much has been read of a pair of rows.
#[derive(Default)]
pub enum Pairing {
    #[default]
    Empty,
    First(RowStart, Vec<i64>),
    BadFirst,
}

/// Receives the rows of one source in order. An error from any method ends the reading.
pub struct Collector<'a> {
    game: &'static AnyGame,
    listener: &'a mut OnEvent<'a>,
    pairing: &'a mut Pairing,
    stream: Option<Box<dyn Stream>>,
    row: Vec<i64>,
    /// It goes on counting when the row passes the game's limit and is no longer kept.
    row_len: u64,
    longest: u64,
}

impl<'a> Collector<'a> {
    pub fn new(
        game: &'static AnyGame,
        keep: Keep,
        pairing: &'a mut Pairing,
        listener: &'a mut OnEvent<'a>,
    ) -> Self {
        let (stream, longest) = match keep {
            Keep::Ending => (game.stream.map(|new| new()), u64::MAX),
            Keep::Row { longest } => (None, longest),
        };
        Self { game, listener, pairing, stream, row: Vec::new(), row_len: 0, longest }
    }

    /// A solver that any thread may use, to shorten pieces and to solve whole rows.
    pub fn helper(&self) -> Option<fn() -> Box<dyn Stream>> {
        self.stream.as_ref().and(self.game.stream)
    }

    /// Adds numbers to the right end of the current row.
    pub fn feed(&mut self, piece: Piece<'_>) -> Result<()> {
        self.row_len += piece.values.len() as u64;
        match &mut self.stream {
            Some(stream) => stream.feed(piece)?,
            None if self.row_len > self.longest => return Err(ReadError::TooLong),
            None if self.row_len >= self.game.row_limit => {}
            None => memory::extend(&mut self.row, piece.values)?,
        }
        Ok(())
    }

    /// Adds a number to its left end.
    pub fn prepend(&mut self, value: i64) -> Result<()> {
        if let Some(stream) = &mut self.stream {
            return Ok(stream.prepend(value)?);
        }
        self.feed([value][..].into())?;
        if self.row_len < self.game.row_limit {
            self.row.rotate_right(1);
        }
        Ok(())
    }

    /// The current row is complete, and not empty.
    pub fn end_row(&mut self, start: &RowStart) -> Result<()> {
        let (row, len) = (std::mem::take(&mut self.row), std::mem::take(&mut self.row_len));
        let (title, limit) = (self.game.info.title, self.game.row_limit);
        let too_long = |takes: &str, help: &str| {
            let cause =
                format!("{title} takes {takes}, but this row has {}", counted(len, "number"));
            Case::Bad(Fault::new(start.place, cause, help))
        };
        let case = match (&mut self.stream, self.game.info.signature.takes) {
            (Some(stream), _) => {
                let (value, total) = stream.finish();
                Case::Solved(self.game.conclude(value, total))
            }
            (None, Takes::Number) if len == 1 => Case::Whole(Input::Number(row[0])),
            (None, Takes::Number) => too_long(
                "one number",
                "give one number, as in n = 7; for several games, give one per line",
            ),
            (None, _) if len >= limit => too_long(
                &format!("fewer than {}", counted(limit, "number")),
                "give a shorter row; the table for this row would need too much memory",
            ),
            (None, Takes::Row) => Case::Whole(Input::Row(row)),
            (None, Takes::Pair) => return self.end_pair(start, row),
        };
        self.send(ReadEvent::Case(start.place, case))
    }

    /// Takes the row on each line from `first` on. A [helper](Self::helper) may have solved them.
    pub fn take_lines(
        &mut self,
        first: u64,
        batch: Batch<'_>,
        solved: &[(Score, Score)],
    ) -> Result<()> {
        if !solved.is_empty() {
            return self.send(ReadEvent::Lines(SolvedLines { first, batch, solved }));
        }
        for (row, line) in batch.rows().zip(first..).filter(|(row, _)| !row.is_empty()) {
            self.feed(row.into())?;
            self.end_row(&RowStart { place: Place::of_line(line), name: String::new() })?;
        }
        Ok(())
    }

    /// The current row is bad and must be forgotten. More rows may follow.
    pub fn reject_row(&mut self, fault: Fault) -> Result<()> {
        (self.row, self.row_len) = (Vec::new(), 0);
        if let Some(stream) = &mut self.stream {
            stream.finish();
        }
        // A bad row still fills its place in a pair, so that later rows keep their partners.
        if self.game.info.signature.takes == Takes::Pair
            && matches!(std::mem::take(self.pairing), Pairing::Empty)
        {
            *self.pairing = Pairing::BadFirst;
        }
        self.send(ReadEvent::Case(fault.place, Case::Bad(fault)))
    }

    pub fn note(&mut self, note: Note) -> Result<()> {
        self.send(ReadEvent::Note(note))
    }

    pub fn progress(&mut self, done: u64) -> Result<()> {
        self.send(ReadEvent::Progress(done))
    }

    fn send(&mut self, found: ReadEvent<'_>) -> Result<()> {
        (self.listener)(found).continue_value().ok_or(ReadError::Stopped)
    }

    /// The one player that a label names, as `bobValues` and `Bob's stones` do.
    fn owner(&self, label: &str) -> Option<usize> {
        let label = (!label.is_empty()).then(|| label.to_lowercase())?;
        let [first, second] =
            self.game.info.players.map(|name| label.contains(&name.to_lowercase()));
        (first != second).then_some(usize::from(second))
    }

    fn end_pair(&mut self, start: &RowStart, row: Vec<i64>) -> Result<()> {
        let (first_start, first) = match std::mem::take(self.pairing) {
            Pairing::First(first_start, first) => (first_start, first),
            Pairing::BadFirst => return Ok(()),
            Pairing::Empty => {
                *self.pairing = Pairing::First(start.clone(), row);
                return Ok(());
            }
        };
        let [owner, first_owner] = [start, &first_start].map(|start| self.owner(&start.name));
        let is_swapped = owner != first_owner && (first_owner == Some(1) || owner == Some(0));
        if is_swapped {
            let player = self.game.info.players[0];
            let place = start.place;
            self.note(
                format!("{place}: read this second row as {player}'s, because of the labels")
                    .into(),
            )?;
        }
        let input = if is_swapped { Input::Pair(row, first) } else { Input::Pair(first, row) };
        self.send(ReadEvent::Case(first_start.place, Case::Whole(input)))
    }
}
