//! Tokens to groups of numbers. A group is a list in brackets, or the bare numbers on one line.

use super::brackets::{Bracket, Brackets, Holds};
use super::layout::{Form, Rows};
use super::lexer::Token;
use super::prose::{Last, Line, Prose};
use super::thousands::{Gap, Thousands};
use crate::model::stream::Piece;
use crate::read::fault::{self, Fault, Place, Problem};
use crate::read::number::{self, Numeral};
use crate::read::scan::Shape;
use crate::read::{Options, Result};

#[derive(Debug)]
pub enum Mode {
    /// Outside any group.
    Between,
    /// In a group, after at least one number.
    Group,
    /// After `[3` or `(3`, which may be the size of an array.
    First(Numeral, Place),
    /// After `[]` or `[3]`.
    AfterShort { open: Bracket, only: Option<i64> },
    /// After the number that begins each line of a numbered list.
    AfterIndex,
    /// After a word or string in braces, which is a key if `:` follows.
    KeyOrValue { text: String, place: Place, reading: Result<i64, Problem> },
    /// Passing over the rest of a line.
    BadLine,
    /// Passing over the rest of a bad array, which is the last of `depth` open brackets.
    BadArray { depth: usize },
    /// Passing over a page's commentary, until its next `Input`.
    Commentary,
    /// Passing over the value of a label such as `expected`, on this line or the next.
    Answer,
}

pub struct Syntax<'a> {
    pub rows: Rows<'a>,
    pub(super) mode: Mode,
    pub(super) brackets: Brackets,
    pub(super) gap: Gap,
    thousands: Thousands,
    pub(super) prose: Prose,
    /// The line on which a list ended. It is no row until what follows shows it to be the whole.
    pub(super) held_row: Option<u64>,
    /// The first text that was passed over, which is the fault if there turns out to be no row.
    pub(super) first_text: Option<Fault>,
    /// Whether this line has had nothing but separators.
    pub(super) line_is_blank: bool,
    /// Whether there has been an `Input` heading.
    pub(super) is_page: bool,
    pub(super) is_numbered: bool,
    pub(super) number_member: Option<&'static str>,
}

impl<'a> Syntax<'a> {
    pub fn new(options: &Options, is_numbered: bool, rows: Rows<'a>) -> Self {
        Self {
            rows,
            mode: Mode::Between,
            brackets: Brackets::default(),
            gap: Gap::default(),
            thousands: Thousands::new(options.commas_separate),
            prose: Prose::default(),
            held_row: None,
            first_text: None,
            line_is_blank: true,
            is_page: false,
            is_numbered,
            number_member: options.number_member,
        }
    }

    /// Takes the next token. Nearly all are a number or a separator in the middle of a group.
    #[inline(always)]
    pub fn take(&mut self, token: Token<'_>, place: Place) -> Result<()> {
        match (&self.mode, token) {
            (Mode::Group | Mode::First(..), Token::Separator(';')) if self.is_rust_array() => {
                self.reject(Problem::Repetition.at(place, ";"))?
            }
            (_, Token::Separator(separator)) => self.gap.add(separator, place),
            (Mode::Group, Token::Number(numeral)) => self.next_number(numeral, place)?,
            _ => self.take_other(token, place)?,
        }
        Ok(())
    }

    /// Takes a `piece` for all these `values`, if taking them one by one could have held no surprise.
    pub fn take_scanned(&mut self, piece: Piece<'_>, values: &[i64], shape: Shape) -> Result<bool> {
        let ends_groups = shape.newlines > 0 && self.brackets.depth() == 0;
        let accepted = matches!(self.mode, Mode::Group)
            && !self.is_rust_array()
            && self.rows.has_room_for(values.len() as u64)
            && self.thousands.can_skip(shape.lone_commas)
            && (!ends_groups || self.is_plain_line() && self.rows.joins_lines(shape.one_a_line));
        if accepted {
            self.rows.add_many(piece, values, ends_groups)?;
        }
        Ok(accepted)
    }

    /// Whether plain lines, from this line's start on, are simply a row each.
    pub fn awaits_lines(&self, lone_commas: bool) -> bool {
        matches!(self.mode, Mode::Between)
            && self.brackets.depth() == 0
            && self.prose.name.is_empty()
            && !self.is_numbered
            && self.rows.is_by_lines()
            && (!lone_commas || self.thousands.knows_commas_separate())
    }

    /// The text has ended, after a newline.
    pub fn finish(&mut self) -> Result<()> {
        self.release()?;
        self.brackets.forget_text();
        match self.brackets.innermost() {
            Some(open) if matches!(self.mode, Mode::Group) => self.rows.reject(open.unclosed())?,
            Some(open) if !matches!(self.mode, Mode::BadArray { .. }) => {
                return Err(open.unclosed().into());
            }
            _ => {}
        }
        if self.rows.is_empty() {
            return Err(self.first_text.take().unwrap_or_else(fault::no_numbers).into());
        }
        self.rows.finish()
    }

    /// Makes a row of the list that ended last, if that is still to be done.
    pub fn release(&mut self) -> Result<()> {
        self.held_row.take().map_or(Ok(()), |line| self.rows.end(line))
    }

    fn is_rust_array(&self) -> bool {
        self.prose.line.is_rust && self.brackets.depth() > 0
    }

    /// Whether the end of this line, and the start of the next, will mean nothing more.
    fn is_plain_line(&self) -> bool {
        !self.is_numbered
            && self.prose.line.passed.is_none()
            && self.first_text.is_none()
            && self.prose.line.last == Last::Nothing
    }

    fn take_other(&mut self, token: Token<'_>, place: Place) -> Result<()> {
        self.dispatch(token, place)?;
        self.line_is_blank = token == Token::Newline;
        if token != Token::Newline {
            return Ok(());
        }
        if !self.brackets.are_all_text() {
            return self.release();
        }
        if matches!(self.mode, Mode::BadLine) {
            self.mode = Mode::Between;
        }
        self.end_line()
    }

    fn dispatch(&mut self, token: Token<'_>, place: Place) -> Result<()> {
        match self.mode {
            Mode::Between => self.between(token, place),
            Mode::Group => self.in_group(token, place),
            Mode::BadArray { depth } => self.in_bad_array(token, place, depth),
            Mode::Commentary => self.in_commentary(token, place),
            Mode::Answer if !matches!(token, Token::Assign(_) | Token::Newline) => {
                self.mode = Mode::BadLine;
                Ok(())
            }
            Mode::KeyOrValue { .. } if token == Token::Newline => Ok(()),
            Mode::BadLine | Mode::Answer => Ok(()),
            _ => self.settle(token, place),
        }
    }

    /// Meets the token that shows what the one before it was.
    fn settle(&mut self, token: Token<'_>, place: Place) -> Result<()> {
        let gap = self.gap;
        match (std::mem::replace(&mut self.mode, Mode::Between), token) {
            (Mode::First(numeral, _), Token::Close(closer))
                if self.brackets.innermost().is_some_and(|open| open.is_closed_by(closer)) =>
            {
                if let Some(open) = self.brackets.close() {
                    self.mode = Mode::AfterShort { open, only: Some(numeral.value) };
                }
                self.gap = Gap::default();
                return Ok(());
            }
            (Mode::First(..), Token::Assign(sign)) => {
                return self.reject(Problem::NotANumber.at(place, &sign.to_string()));
            }
            (Mode::First(numeral, start), _) => self.begin_group(numeral, start)?,
            (Mode::AfterShort { open, only }, _) => self.after_short(open, only, token)?,
            (Mode::AfterIndex, Token::Close(')') | Token::Assign(':')) if gap.is_empty() => {
                self.mode = Mode::AfterIndex;
                return Ok(());
            }
            (Mode::AfterIndex, Token::Newline) => {
                return self.reject(Problem::EmptyCell.at(place, ""));
            }
            (Mode::KeyOrValue { text, .. }, Token::Assign(_)) => {
                self.prose.name = text;
                self.brackets.set_holds(Holds::Members);
            }
            (Mode::KeyOrValue { text, place: start, reading }, _) => {
                self.gap = Gap::default();
                self.value(&text, reading, start)?;
            }
            _ => {}
        }
        self.gap = gap;
        self.dispatch(token, place)
    }

    /// Meets a value that begins a group, or should have.
    pub(super) fn first_value(
        &mut self,
        value: Result<Numeral, Fault>,
        place: Place,
    ) -> Result<()> {
        let enclosing = self.brackets.innermost();
        match value.and_then(|numeral| self.gap.check(true, enclosing.is_some()).map(|()| numeral))
        {
            Err(fault) => self.reject(fault),
            Ok(numeral) => {
                self.gap = Gap::default();
                self.brackets.set_holds(Holds::Numbers);
                if enclosing.is_some_and(|open| open.opener != '{') {
                    self.mode = Mode::First(numeral, place);
                    return Ok(());
                }
                self.begin_group(numeral, place)
            }
        }
    }

    fn begin_group(&mut self, numeral: Numeral, place: Place) -> Result<()> {
        self.release()?;
        let (start, form) = match self.brackets.innermost() {
            Some(open) => (open.place, Form::Array),
            None if std::mem::take(&mut self.prose.is_label) => (place, Form::LabelledLine),
            None => (place, Form::Line),
        };
        self.rows.begin(start, &mut self.prose.name, form);
        self.mode = Mode::Group;
        self.thousands.start(numeral, place);
        self.rows.add(numeral.value)
    }

    #[inline]
    fn next_number(&mut self, numeral: Numeral, place: Place) -> Result<()> {
        let in_array = self.brackets.depth() > 0;
        let gap = std::mem::take(&mut self.gap);
        self.line_is_blank = false;
        match gap
            .check(false, in_array)
            .and_then(|()| self.thousands.next(&gap, numeral, place, in_array))
        {
            Ok(()) => self.rows.add(numeral.value),
            Err(fault) => self.reject(fault),
        }
    }

    fn in_group(&mut self, token: Token<'_>, place: Place) -> Result<()> {
        let array = self.brackets.innermost();
        let fault = match (token, array) {
            (Token::Separator(_), _) | (Token::Newline, Some(_)) => {
                self.gap.add('\n', place);
                return Ok(());
            }
            (Token::Newline, None) => return self.end_group(place).and_then(|()| self.release()),
            (Token::Close(closer), Some(open)) if open.is_closed_by(closer) => {
                self.end_group(place)?;
                return self.between(token, place);
            }
            (Token::Number(numeral), _) => return self.next_number(numeral, place),
            (Token::Quoted(text), _) => match number::parse_quoted(text) {
                Ok(value) => return self.next_number(Numeral::quoted(value), place),
                Err(problem) => problem.at(place, text),
            },
            (Token::Word(word, problem), Some(_)) => match number::parse_literal(word) {
                Some(value) => return self.next_number(Numeral::quoted(value), place),
                None => problem.at(place, word),
            },
            // As in `n = 3, nums = [1,5,2]`.
            (Token::Word(..), None)
                if self.rows.is_labelled_number() && self.gap.has_delimiter() =>
            {
                self.end_group(place)?;
                self.prose.line =
                    Line { last: Last::Other, follows_number: true, ..Line::default() };
                return self.between(token, place);
            }
            (Token::Word(word, problem), None) => problem.at(place, word),
            (Token::Assign(sign), _) => Problem::NotANumber.at(place, &sign.to_string()),
            (Token::Close(closer), _) => Problem::StrayClose.at(place, &closer.to_string()),
            (Token::Open(_), Some(open)) if self.line_is_blank => open.unclosed(),
            (Token::Open(opener), _) => Problem::NestedInRow.at(place, &opener.to_string()),
        };
        self.reject(fault)?;
        // The same token may open or close a bracket of what is being passed over.
        self.dispatch(token, place)
    }

    fn end_group(&mut self, place: Place) -> Result<()> {
        self.mode = Mode::Between;
        match self.thousands.end(self.brackets.depth() > 0) {
            Ok(()) => self.held_row = Some(place.line),
            Err(fault) => self.rows.reject(fault)?,
        }
        Ok(())
    }

    fn in_bad_array(&mut self, token: Token<'_>, place: Place, depth: usize) -> Result<()> {
        match token {
            // A bracket that starts a line starts a row, so the bad row's line was cut short.
            Token::Open(_) if self.line_is_blank => {
                self.brackets.abandon_line_of(depth);
                (self.mode, self.prose) = (Mode::Between, Prose::default());
                self.between(token, place)?;
            }
            Token::Open(opener) => {
                let holds = Holds::Numbers;
                self.brackets.open(Bracket { opener, place, holds, follows_word: false })?;
            }
            // This row has had its one error, so any closer will do.
            Token::Close(_) => {
                self.brackets.close();
                if self.brackets.depth() < depth {
                    (self.mode, self.gap) = (Mode::Between, Gap::default());
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Reports the current group, and passes over the rest of it. The rows of an outer array stand
    /// alone, but elsewhere the fault spoils a list that came just before it.
    #[cold]
    pub(super) fn reject(&mut self, fault: Fault) -> Result<()> {
        if matches!(self.brackets.holds(), Some(Holds::Arrays | Holds::Members)) {
            self.release()?;
        }
        self.spoil(fault)
    }

    /// The same, for a fault that spoils such a list anywhere.
    pub(super) fn spoil(&mut self, fault: Fault) -> Result<()> {
        self.held_row = None;
        self.prose.end_list();
        self.prose.line.passed = None;
        self.mode = match self.brackets.holds() {
            _ if self.brackets.are_all_text() => Mode::BadLine,
            Some(Holds::NothingYet | Holds::Numbers) => {
                Mode::BadArray { depth: self.brackets.depth() }
            }
            _ => Mode::Between,
        };
        self.rows.reject(fault)
    }
}
