//! What each token means where no group is open.
//!
//! One rule reads code, pages and prose: a bracket that begins with a number is a list, unless it
//! indexes or calls a word. Bare numbers are a group at the start of a line, or after a label.
//! All else is [text](super::prose).

use super::brackets::{Bracket, Holds};
use super::layout::{Form, Remark};
use super::lexer::Token;
use super::page::{self, Heading};
use super::prose::{Last, is_operator};
use super::syntax::{Mode, Syntax};
use crate::read::Result;
use crate::read::fault::{Fault, Place, Problem};
use crate::read::number::{self, Numeral, begins_like_number};

impl Syntax<'_> {
    pub(super) fn between(&mut self, token: Token<'_>, place: Place) -> Result<()> {
        match token {
            Token::Newline | Token::Separator(_) | Token::Word("**", _) => return Ok(()),
            Token::Number(numeral) => return self.number(numeral, place),
            Token::Word(word, problem) => self.word(word, Err(problem), place)?,
            Token::Quoted(text)
                if text.starts_with('[') && self.brackets.holds() != Some(Holds::Members) =>
            {
                self.quoted_list(text, place)?
            }
            Token::Quoted(text) => self.word(text, number::parse_quoted(text), place)?,
            Token::Open(opener) => self.open(opener, place)?,
            Token::Close(closer) => self.close(closer, place)?,
            Token::Assign(sign) => match self.brackets.holds() {
                Some(Holds::Members) => {}
                Some(Holds::NothingYet) => {
                    self.reject(Problem::NotANumber.at(place, &sign.to_string()))?
                }
                _ => self.prose.assign(sign, place),
            },
        }
        if !matches!(self.mode, Mode::KeyOrValue { .. }) {
            self.gap = Default::default();
        }
        Ok(())
    }

    fn number(&mut self, numeral: Numeral, place: Place) -> Result<()> {
        let refuse = |problem: Problem, text: &str| Err(problem.at(place, text));
        let line = &mut self.prose.line;
        let value = match (self.brackets.innermost(), line.last) {
            (Some(Bracket { holds: Holds::Members, .. }), _) => {
                return self.member(Ok(numeral), place);
            }
            (Some(Bracket { holds: Holds::NothingYet, .. }), _) => Ok(numeral),
            (Some(Bracket { holds: Holds::Arrays, opener: '[', .. }), _) | (None, Last::List) => {
                refuse(Problem::OutsideBrackets, &numeral.value.to_string())
            }
            (None, Last::Nothing) if self.is_numbered && self.line_is_blank => {
                self.mode = Mode::AfterIndex;
                return Ok(());
            }
            (None, Last::Nothing) => Ok(numeral),
            (None, Last::Label) if !line.has_list => Ok(numeral),
            // A second argument may be the row's length. Any other means another problem.
            (None, Last::Label)
                if self.prose.name != "n" || !self.rows.is_last_length(numeral.value) =>
            {
                refuse(Problem::LabelledNumber, &self.prose.name)
            }
            (open, _) => {
                let arguments = open.is_some_and(|open| open.opener == '(');
                line.needs_list |= open.is_some() && !arguments && self.gap.has_delimiter();
                self.prose.number(numeral.value, place, arguments);
                self.gap = Default::default();
                return Ok(());
            }
        };
        self.first_value(value, place)
    }

    /// Meets a word, or what stood between quotes.
    fn word(&mut self, text: &str, reading: Result<i64, Problem>, place: Place) -> Result<()> {
        match self.brackets.innermost() {
            Some(Bracket { holds: Holds::Members, .. }) if !self.prose.name.is_empty() => {
                let value = reading.map(Numeral::quoted).map_err(|bad| bad.at(place, text));
                self.member(value, place)
            }
            Some(Bracket { opener: '{', holds: Holds::NothingYet | Holds::Members, .. }) => {
                self.mode = Mode::KeyOrValue { text: text.into(), place, reading };
                self.gap = Default::default();
                Ok(())
            }
            _ => self.value(text, reading, place),
        }
    }

    /// Meets such a word that is not a key.
    pub(super) fn value(
        &mut self,
        text: &str,
        reading: Result<i64, Problem>,
        place: Place,
    ) -> Result<()> {
        let holds = self.brackets.holds();
        let reading = match holds {
            Some(Holds::NothingYet) => {
                reading.or_else(|bad| number::parse_literal(text).ok_or(bad))
            }
            _ => reading,
        };
        let problem = match reading {
            Ok(value) => return self.number(Numeral::quoted(value), place),
            Err(problem) => problem,
        };
        // Go writes `[...]int` for a type.
        let is_type = text == "..." && holds == Some(Holds::NothingYet);
        let is_slip = text.is_empty() || begins_like_number(text) && !is_type;
        match holds {
            _ if self.held_row.is_some()
                && self.prose.line.last == Last::List
                && is_operator(text) =>
            {
                return self.spoil(Problem::Arithmetic.at(place, text));
            }
            Some(Holds::Members) => return self.member(Err(problem.at(place, text)), place),
            Some(Holds::Arrays | Holds::NothingYet) if is_slip => {
                return self.reject(problem.at(place, text));
            }
            Some(Holds::NothingYet) if self.brackets.is_among_arrays() => {
                return self.reject(problem.at(place, text));
            }
            Some(Holds::NothingYet) => {
                self.brackets.set_holds(Holds::Text);
                self.prose.line.needs_list |= self.prose.line.last == Last::Nothing;
            }
            None if self.heading(text, place)? => return Ok(()),
            _ => {}
        }
        self.prose.line.needs_list |= text.is_empty();
        self.prose.word(text, problem, place);
        Ok(())
    }

    /// Takes the word as a heading of a judge's page, if it is one.
    fn heading(&mut self, word: &str, place: Place) -> Result<bool> {
        let is_in_place = !self.prose.line.is_past_headings;
        // A program's variable may have such a name too, but no capital.
        let is_title = !word.trim_start_matches(['*', '_']).starts_with(char::is_lowercase);
        match Heading::of_word(word) {
            Some(Heading::Input) if is_in_place => {
                self.is_page |= is_title || self.prose.line.last == Last::Nothing;
                self.prose.word(word, Problem::NotANumber, place);
                self.prose.line.passed = None;
            }
            Some(Heading::Commentary)
                if (is_in_place || is_title) && (self.is_page || self.rows.has_begun()) =>
            {
                self.release()?;
                self.prose = Default::default();
                self.mode = if is_title || self.is_page { Mode::Commentary } else { Mode::Answer };
                self.prose.line.is_past_headings = true;
                let word = word.trim_matches(['*', '_']);
                self.rows.note_once(Remark::Commentary, || {
                    format!("line {}: passed over each {word} and what follows it", place.line)
                })?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Passes over a token of commentary, unless it begins the next example.
    pub(super) fn in_commentary(&mut self, token: Token<'_>, place: Place) -> Result<()> {
        let Token::Word(word, _) = token else { return Ok(()) };
        // On a page, an explanation may have cases of its own.
        let begins_example =
            Heading::of_word(word) == Some(Heading::Input) || !self.is_page && page::is_tab(word);
        if begins_example && !self.prose.line.is_past_headings {
            self.mode = Mode::Between;
            self.rows.start_again()?;
            return self.between(token, place);
        }
        self.prose.line.is_past_headings |= !page::may_lead(word);
        Ok(())
    }

    /// Meets a member of an object that is not an array.
    fn member(&mut self, value: Result<Numeral, Fault>, place: Place) -> Result<()> {
        self.release()?;
        if self.number_member != Some(&self.prose.name) {
            self.prose.name.clear();
            return self.rows.note_once(Remark::Members, || {
                format!("{place}: passed over the members that are not arrays")
            });
        }
        self.rows.begin(place, &mut self.prose.name, Form::Array);
        match value {
            Ok(numeral) => self.rows.add(numeral.value).and_then(|()| self.rows.end(place.line)),
            Err(fault) => self.rows.reject(fault),
        }
    }

    fn quoted_list(&mut self, text: &str, place: Place) -> Result<()> {
        self.release()?;
        match number::parse_list(text) {
            Ok(values) => {
                self.rows.begin(place, &mut self.prose.name, Form::Array);
                values.into_iter().try_for_each(|value| self.rows.add(value))?;
                self.held_row = Some(place.line);
            }
            Err((problem, part)) => self.rows.reject(problem.at(place, part))?,
        }
        if self.brackets.holds() == Some(Holds::NothingYet) {
            self.brackets.set_holds(Holds::Arrays);
        }
        self.prose.end_list();
        Ok(())
    }

    fn open(&mut self, opener: char, place: Place) -> Result<()> {
        let (last, holds) = (self.prose.line.last, self.brackets.holds());
        let is_member = holds == Some(Holds::Members);
        let follows_word = !is_member
            && holds != Some(Holds::NothingYet)
            && !matches!(last, Last::Nothing | Last::Label | Last::Call | Last::List);
        let is_argument = self.brackets.innermost().is_some_and(|open| open.opener == '(');
        let is_text = match opener {
            // As in `array([1, 5], shape=(2,))`.
            '(' if is_argument && last == Last::Label && self.prose.line.has_list => true,
            _ if !follows_word || last == Last::ListMaker => false,
            '[' => last == Last::Name && self.gap.is_empty(),
            '(' => last != Last::Other || self.prose.name.ends_with('!'),
            _ => false,
        };
        if !is_text && last == Last::Operator {
            let operator = self.prose.name.rsplit(' ').next().unwrap_or_default();
            return self.spoil(Problem::Arithmetic.at(place, operator));
        }
        // What touches a list may yet turn out to slice it.
        if !is_text && (last != Last::List || !self.gap.is_empty()) {
            self.release()?;
        }
        // The key of an inner object does not name the arrays in it.
        if opener == '{' && is_member {
            self.prose.name.clear();
        }
        if is_text {
            self.prose.line.last = Last::Call;
        }
        let holds = if is_text { Holds::Text } else { Holds::NothingYet };
        Ok(self.brackets.open(Bracket { opener, place, holds, follows_word })?)
    }

    pub(super) fn close(&mut self, closer: char, place: Place) -> Result<()> {
        let stray = || Problem::StrayClose.at(place, &closer.to_string());
        let line = &self.prose.line;
        match self.brackets.close() {
            None if closer == ']' && line.last == Last::Number => return self.reject(stray()),
            // Brackets of text are forgotten at the end of their line.
            None if self.first_text.is_some() || line.passed.is_some() => {}
            None if closer == '}' && self.rows.has_title() => {}
            None => return self.reject(stray()),
            Some(Bracket { holds: Holds::Text, .. }) if self.prose.line.last == Last::List => {}
            Some(Bracket { holds: Holds::Text, .. }) => self.prose.line.last = Last::Name,
            Some(open) if !open.is_closed_by(closer) => {
                self.release()?;
                self.prose.end_list();
                return self.rows.reject(stray());
            }
            Some(open @ Bracket { holds: Holds::NothingYet, .. }) => {
                self.mode = Mode::AfterShort { open, only: None }
            }
            Some(_) => self.prose.end_list(),
        }
        Ok(())
    }

    /// Meets the token after `[]` or `[3]`, which shows whether that was a list or part of a type.
    pub(super) fn after_short(
        &mut self,
        open: Bracket,
        only: Option<i64>,
        token: Token<'_>,
    ) -> Result<()> {
        let is_empty_code = only.is_none()
            && (open.follows_word && open.opener != '{'
                || open.opener == '(' && self.brackets.holds() == Some(Holds::Text));
        let is_type = match token {
            _ if is_empty_code => true,
            Token::Word(word, _) if open.opener == '[' || only.is_none() => {
                self.gap.is_empty()
                    && word.starts_with(|first: char| {
                        first.is_ascii_alphabetic() || first == '.' && only.is_none()
                    })
            }
            // A browser's console prints `(2) [1, 5]`.
            Token::Open('[') if open.opener == '(' && only.is_some() => true,
            Token::Open(_) => self.gap.is_empty() && only.is_none(),
            Token::Assign(_) => open.follows_word && open.opener != '(',
            _ => false,
        };
        if is_type {
            self.prose.line.last = Last::Other;
            return Ok(());
        }
        self.release()?;
        match only {
            Some(value) => {
                self.rows.begin(open.place, &mut self.prose.name, Form::Array);
                self.rows.add(value)?;
                self.held_row = Some(open.place.line);
            }
            None => self.rows.reject(open.empty())?,
        }
        self.prose.end_list();
        Ok(())
    }

    /// Ends a line that leaves no list open.
    pub(super) fn end_line(&mut self) -> Result<()> {
        let line = self.prose.end_line();
        self.brackets.forget_text();
        self.gap = Default::default();
        let has_only_text = line.passed.is_some() && !line.has_list && !line.hides_numbers;
        if has_only_text && !line.follows_number && page::is_tab(&self.prose.name) {
            self.rows.start_again()?;
        } else if let Some(fault) = line.passed {
            let is_among_numbers = self.rows.is_amid_bare_lines() && !self.is_numbered;
            if line.hides_numbers
                || !line.has_list && (line.needs_list || line.follows_number || is_among_numbers)
            {
                self.held_row = None;
                self.prose.name.clear();
                self.prose.is_label = false;
                self.rows.reject(fault)?;
            } else {
                self.first_text.get_or_insert(fault);
            }
        }
        if let Some(Fault { place, .. }) =
            self.first_text.as_ref().filter(|_| self.rows.has_begun())
        {
            self.rows.note_once(Remark::Text, || {
                format!(
                    "line {}: took the lists of numbers, and passed over the other text",
                    place.line
                )
            })?;
        }
        self.release()
    }
}
