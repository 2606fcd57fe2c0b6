//! Groups to rows: whether each line is a row, all of them are one, or the first is a count.

use super::counts::{self, CaseItem, Cases};
use crate::Score;
use crate::model::stream::{Batch, Piece};
use crate::read::collector::{Collector, RowStart};
use crate::read::fault::{self, Fault, Note, OptionHint, Place, ReadError, Result};
use crate::read::fault_kind::FaultKind;
use crate::read::options::{Layout, ReadOptions};
use crate::read::total::Column;

/// Numbers that arrive one at a time go to the collector in batches of this many.
const BATCH: usize = 4096;
/// Lines this long may not fit in the head, and do not begin with their counts by chance.
const LONG_LINE: u64 = 1000;

/// How a group was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Bare,
    /// Bare numbers after a label, as in `n = 3`.
    Labelled,
    List,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// No group has ended, and the user named no layout.
    Undecided,
    /// The first group was bad before it showed whether it is a row or the top of a column.
    AfterBadStart,
    Lines,
    One,
    /// The count, once it has been read.
    Counted(Option<i64>),
    Cases(Cases),
    /// The first line was this one number. Only the end will tell whether it is a count.
    AfterLoneNumber {
        first: i64,
        /// The first line that shows it not to be the top of a column.
        wide_line: Option<u64>,
    },
}

pub struct Rows<'a> {
    collector: Collector<'a>,
    phase: Phase,
    first_phase: Phase,
    heading: Option<String>,
    /// Whether a heading or a second lone number came before any wider line.
    began_as_column: bool,
    /// The numbers under a heading, and the line of the last, if they may end in a total.
    column: Option<(Column, u64)>,
    /// The first line and its length, while it may be one of several that begin with their counts.
    counted_line: Option<(Place, u64)>,
    /// Whether the next row is the first, and the user has not said that its count is part of it.
    may_be_counted: bool,
    /// The first number of the current group.
    first_value: i64,
    /// Whether `n = 7` is a row wherever it stands.
    takes_numbers: bool,
    /// Whether this example has had a group, and whether an earlier one has.
    has_begun: bool,
    had_begun: bool,
    /// The current group, if it has a label and is not the first.
    late_label: Option<RowStart>,
    start: RowStart,
    /// Where the current group begins.
    group_start: Place,
    notation: Notation,
    batch: Vec<i64>,
    group_len: u64,
    row_len: u64,
}

impl<'a> Rows<'a> {
    pub fn new(options: &ReadOptions, heading: Option<String>, collector: Collector<'a>) -> Self {
        let phase = match options.settled_layout() {
            None => Phase::Undecided,
            Some(Layout::One) => Phase::One,
            Some(Layout::Lines) => Phase::Lines,
            Some(Layout::Counted) => Phase::Counted(None),
            Some(Layout::Cases) => Phase::Cases(Cases::default()),
        };
        let (start, batch) = Default::default();
        Self {
            collector,
            phase,
            first_phase: phase,
            began_as_column: heading.is_some(),
            heading,
            column: None,
            counted_line: None,
            may_be_counted: options.layout.is_none(),
            first_value: 0,
            takes_numbers: options.number_member.is_some(),
            has_begun: false,
            had_begun: false,
            late_label: None,
            start,
            group_start: Place::default(),
            notation: Notation::Bare,
            batch,
            group_len: 0,
            row_len: 0,
        }
    }

    /// Whether there has been any group, good or bad.
    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    /// Whether text came before the first group.
    pub fn has_title(&self) -> bool {
        self.heading.is_some()
    }

    /// Whether no example has had any.
    pub fn is_empty(&self) -> bool {
        !self.has_begun && !self.had_begun
    }

    /// Whether the latest group was bare numbers with no label, so that more are to be expected.
    pub fn is_amid_bare_lines(&self) -> bool {
        self.has_begun && self.notation == Notation::Bare
    }

    /// Whether the current group is like `n = 3` so far.
    pub fn is_labelled_number(&self) -> bool {
        self.notation == Notation::Labelled && self.group_len <= 1
    }

    /// How many numbers the latest group has.
    pub fn group_len(&self) -> u64 {
        self.group_len
    }

    /// Ends one example of a page. The next has a layout of its own.
    pub fn start_again(&mut self) -> Result<()> {
        if self.phase != Phase::One {
            self.finish()?;
            self.had_begun |= std::mem::take(&mut self.has_begun);
            (self.phase, self.began_as_column, self.column) = (self.first_phase, false, None);
        }
        Ok(())
    }

    /// Begins a group, and takes its name.
    pub fn begin(&mut self, place: Place, name: &mut String, notation: Notation) {
        let is_late = self.has_begun
            && notation == Notation::Labelled
            && !self.takes_numbers
            && !matches!(self.phase, Phase::Cases(_));
        self.late_label = is_late.then(|| RowStart { place, name: name.clone() });
        if !self.has_begun || self.groups_are_rows() {
            self.start.place = place;
            std::mem::swap(&mut self.start.name, name);
        }
        name.clear();
        self.group_start = place;
        (self.has_begun, self.notation, self.group_len) = (true, notation, 0);
    }

    #[inline]
    pub fn add(&mut self, value: i64) -> Result<()> {
        let item = match &mut self.phase {
            Phase::Counted(count @ None) => {
                *count = Some(value);
                return Ok(());
            }
            Phase::Cases(cases) => cases.take(value, self.group_start)?,
            _ => CaseItem::Value,
        };
        if item == CaseItem::Count {
            self.start.place = self.group_start;
            return Ok(());
        }
        if self.group_len == 0 {
            self.first_value = value;
        }
        self.group_len += 1;
        self.row_len += 1;
        self.batch.push(value);
        if item == CaseItem::LastValue {
            self.end_row()
        } else if self.batch.len() == BATCH {
            self.flush()
        } else {
            Ok(())
        }
    }

    /// Whether `count` more numbers would all be in the middle of the current row.
    pub fn has_room_for(&self, count: u64) -> bool {
        !matches!(self.phase, Phase::Cases(cases) if cases.awaited() <= count)
    }

    /// Whether the lines that follow only lengthen the row, and teach nothing about the layout.
    pub fn joins_lines(&self, one_a_line: bool) -> bool {
        match self.phase {
            _ if self.notation != Notation::Bare => false,
            // The next count needs to know its line.
            Phase::Cases(_) => false,
            Phase::AfterLoneNumber { wide_line: None, .. } => one_a_line && self.group_len == 1,
            _ => !self.groups_are_rows(),
        }
    }

    /// Adds a `piece` for these `values`. They lie `over_lines` only where
    /// [`joins_lines`](Self::joins_lines).
    pub fn add_many(&mut self, piece: Piece<'_>, values: &[i64], over_lines: bool) -> Result<()> {
        self.flush()?;
        if let Some((column, _)) = &mut self.column {
            column.add(values, piece.original_total);
        }
        let count = values.len() as u64;
        self.row_len += count;
        if let Phase::Cases(cases) = &mut self.phase {
            cases.pass(count);
        }
        if !over_lines {
            self.group_len += count;
        }
        self.collector.feed(piece)
    }

    /// Whether it is settled that each group is a row, and there has been one.
    pub fn is_by_lines(&self) -> bool {
        self.phase == Phase::Lines && self.has_begun && self.counted_line.is_none()
    }

    /// Adds the row on each line from `first` on, where the layout [is by lines](Self::is_by_lines).
    pub fn add_lines(
        &mut self,
        first: u64,
        batch: Batch<'_>,
        solved: &[(Score, Score)],
        are_arrays: bool,
    ) -> Result<()> {
        if let Some(last) = batch.last_row() {
            self.notation = if are_arrays { Notation::List } else { Notation::Bare };
            self.group_len = last.len() as u64;
        }
        self.collector.take_lines(first, batch, solved)
    }

    /// Ends a group, on this line.
    pub fn end(&mut self, line: u64) -> Result<()> {
        let is_lone = self.group_len == 1 && self.notation != Notation::List;
        if let Some(label) = self.late_label.take().filter(|_| is_lone) {
            return self.reject(FaultKind::LabelledNumber.at(label.place, &label.name));
        }
        let wide_line = (!is_lone || self.notation != Notation::Bare).then_some(line);
        if let Some((_, last_line)) = &mut self.column {
            *last_line = line;
        }
        match &mut self.phase {
            Phase::Undecided if is_lone => {
                if self.heading.as_ref().is_some_and(|heading| !heading.is_empty()) {
                    self.column.insert((Column::default(), line)).0.add(&self.batch, None);
                }
                self.phase = Phase::AfterLoneNumber { first: self.batch[0], wide_line };
                self.batch.clear();
                self.row_len = 0;
            }
            Phase::AfterBadStart if is_lone => {
                let note = Note::from(format!("stopped at line {line}"));
                self.collector.note(note.hint(OptionHint::layout(Layout::Lines)))?;
                return Err(ReadError::Stopped);
            }
            Phase::Undecided | Phase::AfterBadStart | Phase::Lines => {
                self.phase = Phase::Lines;
                self.refuse_long_counted_lines()?;
                self.end_row()?;
            }
            Phase::AfterLoneNumber { wide_line: earliest @ None, .. } => {
                self.began_as_column |= self.row_len > self.group_len;
                *earliest = wide_line;
            }
            Phase::AfterLoneNumber { .. } | Phase::One | Phase::Counted(_) | Phase::Cases(_) => {}
        }
        Ok(())
    }

    /// Reports a bad group. That is the end, unless groups are rows of their own.
    pub fn reject(&mut self, fault: Fault) -> Result<()> {
        if !self.groups_are_rows() {
            return Err(fault.into());
        }
        if self.phase == Phase::Undecided {
            self.phase = Phase::AfterBadStart;
        }
        self.batch.clear();
        (self.has_begun, self.row_len) = (true, 0);
        (self.may_be_counted, self.counted_line) = (false, None);
        self.collector.reject_row(fault)
    }

    /// The text has ended.
    pub fn finish(&mut self) -> Result<()> {
        let (place, found) = (self.start.place, self.row_len);
        let is_count = |first: i64| u64::try_from(first) == Ok(found);
        match self.phase {
            _ if !self.has_begun => Ok(()),
            Phase::Undecided | Phase::AfterBadStart | Phase::Lines | Phase::Counted(None) => Ok(()),
            Phase::Cases(cases) => Ok(cases.finish(place, found)?),
            Phase::Counted(Some(0)) if found == 0 => Err(fault::no_numbers().into()),
            Phase::Counted(Some(first)) if !is_count(first) => {
                Err(counts::wrong_count(place, first, found, None).into())
            }
            Phase::AfterLoneNumber { first, wide_line } if wide_line.is_none() || found == 0 => {
                if found > 0 && is_count(first) && self.heading.is_none() {
                    return Err(counts::count_or_number(place, first).into());
                }
                if let Some(heading) = self.heading.take() {
                    self.start.name = heading;
                }
                self.flush()?;
                if let Some((column, line)) = self.column.take()
                    && column.ends_in_total()
                {
                    return Err(column.fault(Place::of_line(line)).into());
                }
                self.collector.prepend(first)?;
                self.end_row()
            }
            Phase::AfterLoneNumber { first, wide_line } if !is_count(first) => {
                Err(match wide_line.filter(|&line| line > place.line) {
                    Some(line) if self.began_as_column => counts::broken_column(line, first, found),
                    wide_line => counts::wrong_count(place, first, found, wide_line),
                }
                .into())
            }
            Phase::One | Phase::Counted(_) | Phase::AfterLoneNumber { .. } => self.end_row(),
        }
    }

    pub fn note(&mut self, text: String) -> Result<()> {
        self.collector.note(text.into())
    }

    pub fn progress(&mut self, bytes: u64) -> Result<()> {
        self.collector.progress(bytes)
    }

    fn groups_are_rows(&self) -> bool {
        matches!(self.phase, Phase::Undecided | Phase::AfterBadStart | Phase::Lines)
    }

    /// Ends a row of its own. The first result is not shown until a second row is found, so the
    /// second is not too late to refuse both.
    fn refuse_long_counted_lines(&mut self) -> Result<()> {
        let fits = self.notation == Notation::Bare
            && self.first_value.cast_unsigned() == self.group_len - 1;
        let may_be_counted = std::mem::take(&mut self.may_be_counted);
        match self.counted_line.take() {
            Some((place, len)) if fits && len.max(self.group_len) > LONG_LINE => {
                return Err(fault::leading_count(place).into());
            }
            None if fits && may_be_counted => {
                self.counted_line = Some((self.start.place, self.group_len));
            }
            _ => {}
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        if let Some((column, _)) = &mut self.column {
            column.add(&self.batch, None);
        }
        let fed = self.collector.feed(self.batch[..].into());
        self.batch.clear();
        fed
    }

    fn end_row(&mut self) -> Result<()> {
        self.flush()?;
        self.row_len = 0;
        self.collector.end_row(&self.start)
    }
}
