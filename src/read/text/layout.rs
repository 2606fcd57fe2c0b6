//! Groups to rows: whether each line is a row, all of them are one, or the first is a count.

use super::cases::{Cases, Role};
use crate::Score;
use crate::model::stream::{Batch, Piece};
use crate::read::Result;
use crate::read::fault::{self, Error, Fault, Hint, Note, Place, Problem};
use crate::read::total::Column;
use crate::read::{Options, RowStart, Sink};

/// Numbers that arrive one at a time go to the sink in batches of this many.
const BATCH: usize = 4096;
/// Lines this long may not fit in the head, and do not begin with their counts by chance.
const LONG_LINE: u64 = 1000;

/// How lines make rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// All the numbers are one row.
    One,
    /// Each line, or each array, is a row.
    Lines,
    /// The first number is the count of the rest, which are one row.
    Counted,
    /// The first number is the count of the rows, each of which begins with its own count.
    Cases,
}

/// How a group was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Line,
    /// Bare numbers after a label, as in `n = 3`.
    LabelledLine,
    Array,
}

/// The kinds of note that are given only once.
#[derive(Clone, Copy)]
pub enum Remark {
    Text,
    Members,
    Commentary,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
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
    sink: &'a mut dyn Sink,
    state: State,
    first_state: State,
    remarks_made: [bool; 3],
    heading: Option<String>,
    /// Whether a heading or a second lone number came before any wider line.
    began_as_column: bool,
    /// The numbers under a heading, and the line of the last, if they may end in a total.
    column: Option<(Column, u64)>,
    /// The first line and its length, while it may be one of several that begin with their counts.
    counted_line: Option<(Place, u64)>,
    /// Whether the user left the layout to be worked out.
    is_guessed: bool,
    /// The first number of the current group.
    first_value: i64,
    /// Whether a row has ended, good or bad.
    has_row: bool,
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
    form: Form,
    batch: Vec<i64>,
    group_len: u64,
    row_len: u64,
}

impl<'a> Rows<'a> {
    pub fn new(options: &Options, heading: Option<String>, sink: &'a mut dyn Sink) -> Self {
        let state = match options.settled_layout() {
            None => State::Undecided,
            Some(Layout::One) => State::One,
            Some(Layout::Lines) => State::Lines,
            Some(Layout::Counted) => State::Counted(None),
            Some(Layout::Cases) => State::Cases(Cases::default()),
        };
        let (start, batch) = Default::default();
        Self {
            sink,
            state,
            first_state: state,
            remarks_made: [false; _],
            began_as_column: heading.is_some(),
            heading,
            column: None,
            counted_line: None,
            is_guessed: options.layout.is_none(),
            first_value: 0,
            has_row: false,
            takes_numbers: options.number_member.is_some(),
            has_begun: false,
            had_begun: false,
            late_label: None,
            start,
            group_start: Place::default(),
            form: Form::Line,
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
        self.has_begun && self.form == Form::Line
    }

    /// Whether the current group is like `n = 3` so far.
    pub fn is_labelled_number(&self) -> bool {
        self.form == Form::LabelledLine && self.group_len <= 1
    }

    /// Whether the latest group has this many numbers.
    pub fn is_last_length(&self, length: i64) -> bool {
        u64::try_from(length) == Ok(self.group_len)
    }

    /// Ends one example of a page. The next has a layout of its own.
    pub fn start_again(&mut self) -> Result<()> {
        if self.state != State::One {
            self.finish()?;
            self.had_begun |= std::mem::take(&mut self.has_begun);
            (self.state, self.began_as_column, self.column) = (self.first_state, false, None);
        }
        Ok(())
    }

    /// Begins a group, and takes its name.
    pub fn begin(&mut self, place: Place, name: &mut String, form: Form) {
        let is_late = self.has_begun
            && form == Form::LabelledLine
            && !self.takes_numbers
            && !matches!(self.state, State::Cases(_));
        self.late_label = is_late.then(|| RowStart { place, name: name.clone() });
        if !self.has_begun || self.groups_are_rows() {
            self.start.place = place;
            std::mem::swap(&mut self.start.name, name);
        }
        name.clear();
        self.group_start = place;
        (self.has_begun, self.form, self.group_len) = (true, form, 0);
    }

    #[inline]
    pub fn add(&mut self, value: i64) -> Result<()> {
        let role = match &mut self.state {
            State::Counted(count @ None) => {
                *count = Some(value);
                return Ok(());
            }
            State::Cases(cases) => cases.take(value, self.group_start)?,
            _ => Role::Value,
        };
        if role == Role::Count {
            self.start.place = self.group_start;
            return Ok(());
        }
        if self.group_len == 0 {
            self.first_value = value;
        }
        self.group_len += 1;
        self.row_len += 1;
        self.batch.push(value);
        if role == Role::LastValue {
            self.end_row()
        } else if self.batch.len() == BATCH {
            self.flush()
        } else {
            Ok(())
        }
    }

    /// Whether `count` more numbers would all be in the middle of the current row.
    pub fn has_room_for(&self, count: u64) -> bool {
        !matches!(self.state, State::Cases(cases) if cases.awaited() <= count)
    }

    /// Whether the lines that follow only lengthen the row, and teach nothing about the layout.
    pub fn joins_lines(&self, one_a_line: bool) -> bool {
        match self.state {
            _ if self.form != Form::Line => false,
            // The next count needs to know its line.
            State::Cases(_) => false,
            State::AfterLoneNumber { wide_line: None, .. } => one_a_line && self.group_len == 1,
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
        if let State::Cases(cases) = &mut self.state {
            cases.pass(count);
        }
        if !over_lines {
            self.group_len += count;
        }
        self.sink.feed(piece)
    }

    /// Whether it is settled that each group is a row, and there has been one.
    pub fn is_by_lines(&self) -> bool {
        self.state == State::Lines && self.has_begun && self.counted_line.is_none()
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
            self.form = if are_arrays { Form::Array } else { Form::Line };
            self.group_len = last.len() as u64;
        }
        self.sink.take_lines(first, batch, solved)
    }

    /// Ends a group, on this line.
    pub fn end(&mut self, line: u64) -> Result<()> {
        let is_lone = self.group_len == 1 && self.form != Form::Array;
        if let Some(label) = self.late_label.take().filter(|_| is_lone) {
            return self.reject(Problem::LabelledNumber.at(label.place, &label.name));
        }
        let wide_line = (!is_lone || self.form != Form::Line).then_some(line);
        if let Some((_, last_line)) = &mut self.column {
            *last_line = line;
        }
        match &mut self.state {
            State::Undecided if is_lone => {
                if self.heading.as_ref().is_some_and(|heading| !heading.is_empty()) {
                    self.column.insert((Column::default(), line)).0.add(&self.batch, None);
                }
                self.state = State::AfterLoneNumber { first: self.batch[0], wide_line };
                self.batch.clear();
                self.row_len = 0;
            }
            State::AfterBadStart if is_lone => {
                let note = Note::from(format!("stopped at line {line}"));
                self.sink.note(note.hint(Hint::layout(Layout::Lines)))?;
                return Err(Error::Stopped);
            }
            State::Undecided | State::AfterBadStart | State::Lines => {
                self.state = State::Lines;
                self.refuse_long_counted_lines()?;
                self.end_row()?;
            }
            State::AfterLoneNumber { wide_line: earliest @ None, .. } => {
                self.began_as_column |= self.row_len > self.group_len;
                *earliest = wide_line;
            }
            State::AfterLoneNumber { .. } | State::One | State::Counted(_) | State::Cases(_) => {}
        }
        Ok(())
    }

    /// Reports a bad group. That is the end, unless groups are rows of their own.
    pub fn reject(&mut self, fault: Fault) -> Result<()> {
        if !self.groups_are_rows() {
            return Err(fault.into());
        }
        if self.state == State::Undecided {
            self.state = State::AfterBadStart;
        }
        self.batch.clear();
        (self.has_begun, self.has_row, self.row_len, self.counted_line) = (true, true, 0, None);
        self.sink.reject_row(fault)
    }

    /// The text has ended.
    pub fn finish(&mut self) -> Result<()> {
        let (place, found) = (self.start.place, self.row_len);
        let is_count = |first: i64| u64::try_from(first) == Ok(found);
        match self.state {
            _ if !self.has_begun => Ok(()),
            State::Undecided | State::AfterBadStart | State::Lines | State::Counted(None) => Ok(()),
            State::Cases(cases) => Ok(cases.finish(place, found)?),
            State::Counted(Some(0)) if found == 0 => Err(fault::no_numbers().into()),
            State::Counted(Some(first)) if !is_count(first) => {
                Err(fault::wrong_count(place, first, found, None).into())
            }
            State::AfterLoneNumber { first, wide_line } if wide_line.is_none() || found == 0 => {
                if found > 0 && is_count(first) && self.heading.is_none() {
                    return Err(fault::count_or_number(place, first).into());
                }
                if let Some(heading) = self.heading.take() {
                    self.start.name = heading;
                }
                self.flush()?;
                if let Some((column, line)) = self.column.take()
                    && column.ends_in_total()
                {
                    return Err(column.fault(Place { line, column: 1 }).into());
                }
                self.sink.prepend(first)?;
                self.end_row()
            }
            State::AfterLoneNumber { first, wide_line } if !is_count(first) => {
                Err(match wide_line.filter(|&line| line > place.line) {
                    Some(line) if self.began_as_column => fault::broken_column(line, first, found),
                    wide_line => fault::wrong_count(place, first, found, wide_line),
                }
                .into())
            }
            State::One | State::Counted(_) | State::AfterLoneNumber { .. } => self.end_row(),
        }
    }

    pub fn note_once(&mut self, kind: Remark, words: impl FnOnce() -> String) -> Result<()> {
        let is_made = std::mem::replace(&mut self.remarks_made[kind as usize], true);
        if is_made { Ok(()) } else { self.sink.note(words().into()) }
    }

    pub fn progress(&mut self, bytes: u64) -> Result<()> {
        self.sink.progress(bytes)
    }

    fn groups_are_rows(&self) -> bool {
        matches!(self.state, State::Undecided | State::AfterBadStart | State::Lines)
    }

    /// Ends a row of its own. The first result is not shown until a second row is found, so the
    /// second is not too late to refuse both.
    fn refuse_long_counted_lines(&mut self) -> Result<()> {
        let fits =
            self.form == Form::Line && self.first_value.cast_unsigned() == self.group_len - 1;
        let is_first = !std::mem::replace(&mut self.has_row, true);
        match self.counted_line.take() {
            Some((place, len)) if fits && len.max(self.group_len) > LONG_LINE => {
                return Err(fault::leading_count(place).into());
            }
            None if fits && is_first && self.is_guessed => {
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
        let fed = self.sink.feed(self.batch[..].into());
        self.batch.clear();
        fed
    }

    fn end_row(&mut self) -> Result<()> {
        self.flush()?;
        self.row_len = 0;
        self.sink.end_row(&self.start)
    }
}
