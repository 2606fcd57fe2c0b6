//! The text around rows: a label, a line of code or a sentence.
//!
//! One rule finds the rows. A bracket that begins with a number is a list, unless it indexes or
//! calls a word. Bare numbers are a row at the start of a line, or after a label. Other text is
//! skipped, unless it changes a list or may be a row with a mistake in it.

use super::brackets::{self, BLANKS, Bracket, Contents};
use super::lexer::{Token, TokenKind};
use super::thousands::Gap;
use crate::read::fault::{Fault, Place};
use crate::read::fault_kind::FaultKind;
use crate::read::names::makes_list;
use crate::read::number::{begins_like_number, parse_literal};
use crate::read::page::{self, Heading};

const DEEPEST: usize = 32;
/// A name is forgotten past this many bytes, so that a long line cannot fill memory.
const LONGEST_NAME: usize = 200;

/// The latest token on a line. A bracket that may begin a list does not count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Last {
    #[default]
    Nothing,
    /// A word that could be indexed or called.
    Name,
    /// One whose arguments are a list, as in `List.of(1, 5, 2)`.
    ListMaker,
    /// `+` or `*`, which would change a list beside it.
    Operator(char),
    Number,
    /// The `=` or `:` after a name.
    Label,
    /// Any other `=` or `:`.
    Comparison,
    /// The bracket that opens a call or an index.
    Call,
    /// The end of a list.
    List,
    Other,
}

/// What a token in the text turns out to be.
pub enum TokenRole {
    Text,
    /// The first item in this bracket, which is a list.
    List(Bracket),
    /// The first of some bare numbers.
    Numbers,
    /// A whole row: a list in quotes, or the member of an object that the game takes.
    Row,
    /// A heading such as `Output`, if an input came before it.
    Commentary,
    Bad(Fault),
}

/// What is known of a line. An outer list or an object is one line, however it is wrapped.
#[derive(Default)]
pub struct LineSummary {
    /// Its first text that is more than a label, as the fault that it may turn out to be.
    pub text: Option<(FaultKind, Place, String)>,
    /// Whether it has a list, good or bad.
    pub has_list: bool,
    /// Whether it resembles a row, and so is wrong unless it has one.
    pub needs_list: bool,
    /// Whether it began as `n = 3,` does, and so is wrong if only text follows.
    pub follows_number: bool,
    /// Whether its text has numbers side by side, which is always wrong.
    pub hides_numbers: bool,
    /// In Rust's `[7; 3]`, a semicolon repeats a number.
    pub is_rust: bool,
}

#[derive(Default)]
pub struct Prose {
    pub last: Last,
    pub line: LineSummary,
    pub brackets: Vec<Bracket>,
    /// The latest words or key, until a row takes them as its name.
    pub name: String,
    /// Whether `=` or `:` has followed the name.
    pub is_label: bool,
    /// Whether the name is from an earlier line, so that the next word replaces it.
    pub is_name_old: bool,
    /// Whether there has been an `Input` heading.
    pub is_page: bool,
    /// The first text that was skipped, which is the fault if there turns out to be no row.
    pub first_text: Option<Fault>,
    pub has_title: bool,
    /// The key whose one number is a row.
    pub number_member: Option<&'static str>,
}

impl Prose {
    /// Takes a token that is between a `gap` and the `rest` of the text. An error ends the reading.
    #[inline]
    pub fn take(&mut self, token: Token<'_>, gap: &Gap, rest: &str) -> Result<TokenRole, Fault> {
        let is_key = (self.is_in(Contents::Unknown, '{') || self.is_in(Contents::Data, '{'))
            && matches!(token.kind, TokenKind::Word(_) | TokenKind::Number(_))
            && rest.trim_start_matches(BLANKS).starts_with([':', '=', '：']);
        if let Some(list) = self.settle_bracket(token, is_key) {
            return Ok(TokenRole::List(list));
        }
        let in_object = self.is_in(Contents::Data, '{');
        let is_member = in_object && self.last == Last::Label;
        Ok(match token.kind {
            TokenKind::Open(_) if self.brackets.len() == DEEPEST => {
                return Err(token.fault(FaultKind::TooDeep));
            }
            TokenKind::Open(opener) => self.open(opener, token.place, gap, rest),
            TokenKind::Close(closer) => self.close(closer, token),
            TokenKind::Assign if in_object => TokenRole::Text,
            TokenKind::Assign => self.assign(token, rest),
            _ if is_key => {
                self.name.replace_range(.., token.text);
                self.last = Last::Label;
                TokenRole::Text
            }
            _ if is_member && self.number_member == Some(&self.name) => TokenRole::Row,
            TokenKind::QuotedList if !is_member => TokenRole::Row,
            TokenKind::Number(_) => self.number(token, gap),
            _ => self.word(token),
        })
    }

    /// The innermost bracket that may hold data. Only such a bracket stays open past its line.
    pub fn data_bracket(&self) -> Option<&Bracket> {
        self.brackets.iter().rfind(|open| open.contents != Contents::Text)
    }

    pub fn has_text(&self) -> bool {
        self.first_text.is_some() || self.line.text.is_some()
    }

    /// Whether the line only names a case, as `Case 2` does.
    pub fn is_tab(&self) -> bool {
        let LineSummary { text, has_list, follows_number, hides_numbers, .. } = &self.line;
        text.is_some()
            && !(*has_list || *follows_number || *hides_numbers)
            && page::is_tab(&self.name)
    }

    /// Ends a line that leaves no data open, and refuses its text if a row was expected instead.
    #[inline]
    pub fn end_line(&mut self, expects_row: bool) -> Result<(), Fault> {
        // The name is kept for the next line. But under `Input:`, a number may be a count.
        self.is_label = self.is_label && Heading::of_line(&self.name).is_none();
        (self.last, self.is_name_old) = (Last::Nothing, true);
        self.brackets.clear();
        let line = std::mem::take(&mut self.line);
        let needs_list = line.needs_list || line.follows_number || expects_row;
        let Some((kind, place, text)) = line.text else { return Ok(()) };
        if line.hides_numbers || needs_list && !line.has_list {
            return Err(kind.at(place, &text));
        }
        self.first_text.get_or_insert_with(|| kind.at(place, &text));
        Ok(())
    }

    pub fn forget_line(&mut self) {
        (self.last, self.line, self.name, self.is_label) = Default::default();
    }

    pub fn skip(&mut self, token: Token<'_>, last: Last) {
        self.last = last;
        self.line.text.get_or_insert_with(|| (token.fault_kind(), token.place, token.text.into()));
    }

    /// A list has ended, good or bad.
    pub fn end_list(&mut self) {
        self.name.clear();
        (self.last, self.line.has_list, self.is_label) = (Last::List, true, false);
    }

    fn is_in(&self, contents: Contents, opener: char) -> bool {
        self.brackets.last().is_some_and(|open| (open.contents, open.opener) == (contents, opener))
    }

    /// Learns what a new bracket holds from its first token, and returns it if it is a list.
    fn settle_bracket(&mut self, first: Token<'_>, is_key: bool) -> Option<Bracket> {
        let open = self.brackets.pop_if(|open| open.contents == Contents::Unknown)?;
        let is_row = self.is_in(Contents::Data, '[') || is_meant_as_number(first.text);
        let contents = match first.kind {
            _ if is_key => Contents::Data,
            TokenKind::Open(_) | TokenKind::QuotedList => Contents::Data,
            TokenKind::Word(_) if !is_row => Contents::Text,
            _ => return Some(open),
        };
        self.line.needs_list |= contents == Contents::Text && self.last == Last::Nothing;
        self.brackets.push(Bracket { contents, ..open });
        None
    }

    fn open(&mut self, opener: char, place: Place, gap: &Gap, rest: &str) -> TokenRole {
        let last = self.last;
        let in_call = self.brackets.last().is_some_and(|open| open.opener == '(');
        // The last case is `test(() => {`.
        let follows_word = !matches!(last, Last::Nothing | Last::Label | Last::Call | Last::List)
            || (last, opener) == (Last::Call, '(');
        let is_code = match (opener, last) {
            ('[', Last::Name) if gap.is_empty() => true,
            ('(', Last::Name | Last::Number | Last::Operator(_)) => true,
            ('(', Last::Other) if self.name.ends_with('!') => true,
            // As in `array([1, 5], shape=(2,))`.
            ('(', Last::Label) if in_call && self.line.has_list => true,
            _ => brackets::is_type(opener, rest, follows_word),
        };
        let fault = match last {
            Last::Operator(sign) if !is_code => {
                Some(FaultKind::Arithmetic.at(place, &sign.to_string()))
            }
            Last::List if opener == '[' && gap.is_empty() => brackets::slice(place, rest),
            _ => None,
        };
        let mut contents = Contents::Unknown;
        if is_code || fault.is_some() {
            (self.last, contents) = (Last::Call, Contents::Text);
        }
        self.brackets.push(Bracket { opener, place, contents });
        fault.map_or(TokenRole::Text, TokenRole::Bad)
    }

    fn close(&mut self, closer: char, token: Token<'_>) -> TokenRole {
        let is_stray = match self.brackets.pop() {
            Some(open) if open.contents == Contents::Data => {
                self.end_list();
                !open.is_closed_by(closer)
            }
            Some(_) => {
                self.last = if self.last == Last::List { Last::List } else { Last::Name };
                false
            }
            None if closer == ']' && self.last == Last::Number => true,
            // Its opener may have been in a title, or forgotten with an earlier line.
            None => !(self.has_text() || self.has_title && closer == '}'),
        };
        if is_stray { TokenRole::Bad(token.fault(FaultKind::StrayClose)) } else { TokenRole::Text }
    }

    /// `=` or `:` makes a label of the words before it, unless it is part of `==`.
    fn assign(&mut self, token: Token<'_>, rest: &str) -> TokenRole {
        let line = &mut self.line;
        line.needs_list |= self.last == Last::Nothing && self.name.is_empty();
        let compares = token.text == "=" && rest.starts_with('=') || self.last == Last::Comparison;
        self.is_label = !self.name.is_empty() && !line.needs_list && !compares;
        if self.is_label {
            (self.last, line.text, line.hides_numbers) = (Last::Label, None, false);
        } else {
            self.skip(token, Last::Comparison);
        }
        TokenRole::Text
    }

    fn number(&mut self, token: Token<'_>, gap: &Gap) -> TokenRole {
        match (self.brackets.last().map(|open| (open.opener, open.contents)), self.last) {
            (None, Last::Nothing | Last::Label) => return TokenRole::Numbers,
            (None, Last::List) | (Some(('[', Contents::Data)), _) => {
                return TokenRole::Bad(token.fault(FaultKind::OutsideBrackets));
            }
            // A call's arguments, or the answer beside a list in a tuple.
            (Some(('(', _)), _) => {}
            (inside, last) => {
                self.line.hides_numbers |= last == Last::Number;
                // As in `[x, 1]`.
                self.line.needs_list |= inside.is_some() && gap.has_delimiter();
            }
        }
        self.skip(token, Last::Number);
        TokenRole::Text
    }

    fn word(&mut self, token: Token<'_>) -> TokenRole {
        let (word, last) = (token.text, self.last);
        let is_name = word.ends_with(|it: char| it.is_ascii_alphanumeric() || "_>".contains(it));
        let kind = match word.chars().next() {
            // At the start of a line these are bullets, and two stars are Markdown.
            Some(sign @ ('+' | '*' | '×')) if last != Last::Nothing && !word.starts_with("**") => {
                Last::Operator(sign)
            }
            _ if makes_list(word) => Last::ListMaker,
            _ if is_name => Last::Name,
            _ => Last::Other,
        };
        self.skip(token, kind);
        if matches!((last, kind), (Last::List, Last::Operator(_))) {
            return TokenRole::Bad(token.fault(FaultKind::Arithmetic));
        }
        if self.is_in(Contents::Data, '[') && is_meant_as_number(word) {
            return TokenRole::Bad(token.fault(token.fault_kind()));
        }
        self.line.needs_list |=
            matches!(last, Last::Nothing | Last::Label) && is_meant_as_number(word);
        self.line.is_rust |= word == "let" || word.ends_with("vec!");

        if std::mem::take(&mut self.is_name_old) || self.name.len() > LONGEST_NAME {
            self.name.clear();
        }
        let heading = Heading::of_word(word).filter(|_| self.brackets.is_empty());
        let is_first = heading.is_some() && self.name.split(' ').all(page::may_lead);
        self.name.extend([if self.name.is_empty() { "" } else { " " }, word]);
        self.is_label = false;
        match heading {
            Some(Heading::Input) if is_first => {
                self.is_page |= page::is_capitalised(word) || last == Last::Nothing;
                self.line.text = None;
            }
            Some(Heading::Commentary) if is_first || page::is_capitalised(word) => {
                return TokenRole::Commentary;
            }
            _ => {}
        }
        TokenRole::Text
    }
}

/// Whether a word stands for a number, even a bad or a missing one.
fn is_meant_as_number(word: &str) -> bool {
    word.is_empty() || begins_like_number(word) || parse_literal(word).is_some()
}
