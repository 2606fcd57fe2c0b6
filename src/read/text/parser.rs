//! Tokens to groups of numbers. A group is a list in brackets, or the bare numbers on one line.

use std::mem::{replace, take};

use super::brackets::Bracket;
use super::layout::{Notation, Rows};
use super::lexer::{Lexer, Token, TokenKind};
use super::prose::{Last, Prose, TokenRole};
use super::thousands::{Gap, Thousands};
use crate::model::stream::Piece;
use crate::read::fault::{self, Fault, Place, Result};
use crate::read::fault_kind::FaultKind;
use crate::read::number::{self, Numeral};
use crate::read::options::ReadOptions;
use crate::read::page;
use crate::read::scan::Spacing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    /// Outside any group.
    Text,
    /// In a group, after at least one number.
    Group,
    /// Skipping the rest of a bad list, this many brackets further in.
    BadList(usize),
    /// Skipping a page's answer and explanation, until its next `Input`.
    Commentary,
    /// Skipping the value of a variable such as `expected`, on this line or the next.
    Answer,
}

/// How much of its line has been read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LinePosition {
    Start,
    /// Only the number that begins each line of a numbered list.
    AfterIndex,
    Later,
}

pub struct Parser<'a> {
    pub rows: Rows<'a>,
    mode: Mode,
    position: LinePosition,
    is_skipping_line: bool,
    prose: Prose,
    /// The bracket of the current group, if it is a list.
    list: Option<Bracket>,
    gap: Gap,
    thousands: Thousands,
    /// The line on which the last group ended, while what follows may still make it wrong.
    held_group: Option<u64>,
    has_noted_text: bool,
    has_noted_commentary: bool,
    is_numbered: bool,
}

impl<'a> Parser<'a> {
    pub fn new(options: &ReadOptions, is_numbered: bool, rows: Rows<'a>) -> Self {
        let (has_title, number_member) = (rows.has_title(), options.number_member);
        Self {
            rows,
            mode: Mode::Text,
            position: LinePosition::Start,
            is_skipping_line: false,
            prose: Prose { has_title, number_member, ..Prose::default() },
            list: None,
            gap: Gap::default(),
            thousands: Thousands::new(options.commas_separate),
            held_group: None,
            has_noted_text: false,
            has_noted_commentary: false,
            is_numbered,
        }
    }

    /// Reads as far as the lexer can go.
    pub fn read(&mut self, lexer: &mut Lexer<'_>) -> Result<()> {
        loop {
            if self.is_skipping_line {
                lexer.skip_line();
            }
            // Nearly all input is separators and numbers, and making a `Token` would slow them.
            while let Some((separator, place)) = lexer.next_separator() {
                self.gap.add(separator, place);
            }
            if self.mode == Mode::Group
                && let Some((numeral, place)) = lexer.next_number()
            {
                self.add(numeral, place)?;
                continue;
            }
            let Some(token) = lexer.next() else { return Ok(()) };
            self.take(token, lexer)?;
        }
    }

    /// Takes a `piece` for these scanned `values`, if reading them one by one would do the same.
    pub fn take_scanned(
        &mut self,
        piece: Piece<'_>,
        values: &[i64],
        spacing: Spacing,
    ) -> Result<bool> {
        let ends_groups = spacing.newlines > 0 && self.list.is_none();
        let is_plain = !self.is_numbered && !self.prose.has_text();
        let accepted = self.mode == Mode::Group
            && !self.is_skipping_line
            && !self.is_rust_array()
            && self.rows.has_room_for(values.len() as u64)
            && self.thousands.can_skip(spacing.lone_commas)
            && (!ends_groups || is_plain && self.rows.joins_lines(spacing.one_a_line));
        if accepted {
            self.rows.add_many(piece, values, ends_groups)?;
        }
        Ok(accepted)
    }

    /// Whether plain lines, from this line's start on, are simply a row each.
    pub fn awaits_lines(&self, lone_commas: bool) -> bool {
        self.mode == Mode::Text
            && self.prose.brackets.is_empty()
            && self.prose.name.is_empty()
            && !self.is_numbered
            && self.rows.is_by_lines()
            && (!lone_commas || self.thousands.knows_commas_separate())
    }

    /// The text has ended, after a newline.
    pub fn finish(&mut self) -> Result<()> {
        match (self.mode, self.list, self.prose.data_bracket()) {
            (Mode::Group, Some(list), _) => self.rows.reject(list.unclosed())?,
            (_, None, Some(open)) => return Err(open.unclosed().into()),
            _ => {}
        }
        if self.rows.is_empty() {
            return Err(self.prose.first_text.take().unwrap_or_else(fault::no_numbers).into());
        }
        self.rows.finish()
    }

    fn is_rust_array(&self) -> bool {
        self.prose.line.is_rust && self.list.is_some()
    }

    fn take(&mut self, token: Token<'_>, lexer: &mut Lexer<'_>) -> Result<()> {
        match (token.kind, self.mode) {
            (TokenKind::Invalid(kind), _) => return Err(token.fault(kind).into()),
            (TokenKind::Separator(';'), Mode::Group) if self.is_rust_array() => {
                self.reject(token.fault(FaultKind::Repetition))?
            }
            (TokenKind::Separator(separator), _) => self.gap.add(separator, token.place),
            (TokenKind::Newline, _) => self.end_line(token.place)?,
            (TokenKind::Comment, _) => self.is_skipping_line = true,
            (TokenKind::Markup, _) | (TokenKind::Assign, Mode::Answer) => {}
            // Two stars make Markdown bold.
            (_, Mode::Text) if token.text == "**" => {}
            (_, Mode::Text) => self.in_text(token, lexer)?,
            (_, Mode::Group) => self.in_group(token, lexer)?,
            (_, Mode::BadList(depth)) => self.in_bad_list(token, depth, lexer),
            (_, Mode::Answer) => (self.mode, self.is_skipping_line) = (Mode::Text, true),
            (_, Mode::Commentary) if page::begins_example(token.text, self.prose.is_page) => {
                self.mode = Mode::Text;
                self.rows.start_again()?;
                lexer.put_back(token);
            }
            (_, Mode::Commentary) => self.is_skipping_line = !page::may_lead(token.text),
        }
        Ok(())
    }

    fn in_text(&mut self, token: Token<'_>, lexer: &mut Lexer<'_>) -> Result<()> {
        let position = replace(&mut self.position, LinePosition::Later);
        let gap = take(&mut self.gap);
        match self.prose.take(token, &gap, lexer.rest())? {
            TokenRole::Commentary if self.prose.is_page || self.rows.has_begun() => {
                self.begin_commentary(token)?
            }
            TokenRole::Text | TokenRole::Commentary => {}
            TokenRole::Numbers if self.is_numbered && position == LinePosition::Start => {
                lexer.skip(usize::from(lexer.rest().starts_with([')', ':'])));
                self.position = LinePosition::AfterIndex;
            }
            // A second argument may be the row's length. Any other belongs to another problem.
            TokenRole::Numbers if self.prose.line.has_list => {
                if self.prose.name != "n" || token.text.parse() != Ok(self.rows.group_len()) {
                    return self
                        .reject(FaultKind::LabelledNumber.at(token.place, &self.prose.name));
                }
                self.prose.skip(token, Last::Number);
            }
            TokenRole::Numbers => self.begin_group(None, token, gap, lexer)?,
            TokenRole::List(list) => self.begin_group(Some(list), token, gap, lexer)?,
            TokenRole::Row => self.take_row(token)?,
            TokenRole::Bad(fault) => {
                // Each item of an outer list is good or bad by itself.
                if gap.has_delimiter() && self.prose.data_bracket().is_some() {
                    self.release()?;
                }
                self.reject(fault)?;
            }
        }
        Ok(())
    }

    fn begin_commentary(&mut self, heading: Token<'_>) -> Result<()> {
        self.release()?;
        let is_section = self.prose.is_page || page::is_capitalised(heading.text);
        self.mode = if is_section { Mode::Commentary } else { Mode::Answer };
        self.is_skipping_line = is_section;
        self.prose.forget_line();
        if replace(&mut self.has_noted_commentary, true) {
            return Ok(());
        }
        let (line, word) = (heading.place.line, heading.text.trim_matches(['*', '_']));
        self.rows.note(format!("line {line}: skipped each {word} and what follows it"))
    }

    /// Takes a token that is a whole row.
    fn take_row(&mut self, token: Token<'_>) -> Result<()> {
        self.release()?;
        let values = match token.kind {
            TokenKind::QuotedList => number::parse_list(token.text, token.place),
            _ => token.number(false).map(|numeral| vec![numeral.value]),
        };
        match values {
            Ok(values) => {
                self.rows.begin(token.place, &mut self.prose.name, Notation::List);
                values.into_iter().try_for_each(|value| self.rows.add(value))?;
                self.held_group = Some(token.place.line);
            }
            Err(fault) => self.rows.reject(fault)?,
        }
        self.prose.end_list();
        Ok(())
    }

    fn begin_group(
        &mut self,
        list: Option<Bracket>,
        first: Token<'_>,
        gap: Gap,
        lexer: &mut Lexer<'_>,
    ) -> Result<()> {
        self.release()?;
        self.list = list;
        let numeral = match (first.kind, list) {
            (TokenKind::Close(closer), Some(list)) if list.is_closed_by(closer) => {
                Err(list.empty())
            }
            _ => gap.check(true, list.is_some()).and_then(|()| first.number(list.is_some())),
        };
        let numeral = match numeral {
            Ok(numeral) => numeral,
            Err(fault) => {
                lexer.put_back(first);
                return self.reject(fault);
            }
        };
        let (start, notation) = match (list, take(&mut self.prose.is_label)) {
            (Some(list), _) => (list.place, Notation::List),
            (None, true) => (first.place, Notation::Labelled),
            (None, false) => (first.place, Notation::Bare),
        };
        self.rows.begin(start, &mut self.prose.name, notation);
        self.mode = Mode::Group;
        self.thousands.start(numeral, first.place);
        self.rows.add(numeral.value)
    }

    #[inline(always)]
    fn add(&mut self, numeral: Numeral, place: Place) -> Result<()> {
        let (gap, in_list) = (take(&mut self.gap), self.list.is_some());
        self.position = LinePosition::Later;
        match (gap.check(false, in_list))
            .and_then(|()| self.thousands.next(&gap, numeral, place, in_list))
        {
            Ok(()) => self.rows.add(numeral.value),
            Err(fault) => self.reject(fault),
        }
    }

    fn in_group(&mut self, token: Token<'_>, lexer: &mut Lexer<'_>) -> Result<()> {
        let fault = match (token.kind, self.list) {
            (TokenKind::Close(closer), Some(list)) if list.is_closed_by(closer) => {
                return self.end_group(token.place.line).map(|()| self.end_list());
            }
            // As in `n = 3, nums = [1,5,2]`.
            (TokenKind::Word(_), None)
                if self.rows.is_labelled_number() && self.gap.has_delimiter() =>
            {
                lexer.put_back(token);
                (self.prose.last, self.prose.line.follows_number) = (Last::Other, true);
                return self.end_group(token.place.line);
            }
            (TokenKind::Open(_), Some(list)) if self.position == LinePosition::Start => {
                list.unclosed()
            }
            _ => match token.number(self.list.is_some()) {
                Ok(numeral) => return self.add(numeral, token.place),
                Err(fault) => fault,
            },
        };
        // The same token may open or close a bracket of what is to be skipped.
        lexer.put_back(token);
        self.reject(fault)
    }

    fn end_group(&mut self, line: u64) -> Result<()> {
        self.mode = Mode::Text;
        match self.thousands.end(self.list.is_some()) {
            Ok(()) => self.held_group = Some(line),
            Err(fault) => self.rows.reject(fault)?,
        }
        Ok(())
    }

    fn end_list(&mut self) {
        (self.mode, self.list, self.gap) = (Mode::Text, None, Gap::default());
        self.position = LinePosition::Later;
        self.prose.end_list();
    }

    fn in_bad_list(&mut self, token: Token<'_>, depth: usize, lexer: &mut Lexer<'_>) {
        match (token.kind, self.list, replace(&mut self.position, LinePosition::Later)) {
            // A bracket that starts a line starts a row, so the bad row's line was cut short.
            (TokenKind::Open(_), Some(list), LinePosition::Start) => {
                self.prose.brackets.retain(|open| open.place.line < list.place.line);
                self.prose.forget_line();
                (self.mode, self.list) = (Mode::Text, None);
                lexer.put_back(token);
            }
            (TokenKind::Open(_), ..) => self.mode = Mode::BadList(depth + 1),
            // This row has had its one error, so any closer will do.
            (TokenKind::Close(_), ..) if depth == 0 => self.end_list(),
            (TokenKind::Close(_), ..) => self.mode = Mode::BadList(depth - 1),
            _ => {}
        }
    }

    fn end_line(&mut self, place: Place) -> Result<()> {
        match (self.mode, self.list, self.position) {
            (_, Some(_), _) => self.gap.add('\n', place),
            (Mode::Group, ..) => self.end_group(place.line)?,
            (.., LinePosition::AfterIndex) => self.reject(FaultKind::EmptyCell.at(place, ""))?,
            _ => {}
        }
        if self.list.is_none() && self.prose.data_bracket().is_none() {
            self.end_text()?;
        }
        (self.position, self.is_skipping_line) = (LinePosition::Start, false);
        self.release()
    }

    /// Ends a line that leaves no list or object open.
    fn end_text(&mut self) -> Result<()> {
        self.gap = Gap::default();
        if self.prose.is_tab() {
            self.prose.line.text = None;
            self.rows.start_again()?;
        }
        if let Err(fault) = self.prose.end_line(self.rows.is_amid_bare_lines() && !self.is_numbered)
        {
            self.reject(fault)?;
        }
        if let Some(Fault { place: Place { line, .. }, .. }) = self.prose.first_text
            && self.rows.has_begun()
            && !replace(&mut self.has_noted_text, true)
        {
            self.rows.note(format!(
                "line {line}: read the lists of numbers, and skipped the other text"
            ))?;
        }
        Ok(())
    }

    /// Accepts the group that ended last, if that is still to be done.
    fn release(&mut self) -> Result<()> {
        self.held_group.take().map_or(Ok(()), |line| self.rows.end(line))
    }

    /// Reports a fault, drops any held group, and skips the rest of the list or the line.
    #[cold]
    fn reject(&mut self, fault: Fault) -> Result<()> {
        (self.held_group, self.prose.line.text, self.prose.is_label) = (None, None, false);
        self.prose.name.clear();
        self.mode = if self.list.is_some() { Mode::BadList(0) } else { Mode::Text };
        self.is_skipping_line = self.list.is_none() && self.prose.data_bracket().is_none();
        self.rows.reject(fault)
    }
}
