//! A string to tokens.

use crate::read::fault::{Fault, Place};
use crate::read::fault_kind::{FaultKind, LONGEST_TOKEN};
use crate::read::number::{self, NO_BREAK_SPACES, NUMPY_INTEGER, Numeral};
use crate::read::page::is_comment;

/// Marks of no width, which come along with text copied from a page.
const INVISIBLE: [char; 4] = ['\u{feff}', '\u{200b}', '\u{200e}', '\u{200f}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A number, with or without quotes.
    Number(Numeral),
    /// Any other word or quoted string, and why it is not a number.
    Word(FaultKind),
    /// A quoted string that begins with `[`.
    QuotedList,
    Open(char),
    Close(char),
    /// `=` or `:`.
    Assign,
    /// A space, tab, comma or semicolon of any kind.
    Separator(char),
    /// Backticks or invisible marks, which mean nothing.
    Markup,
    /// The first word of a comment.
    Comment,
    Newline,
    /// Something that ends the reading.
    Invalid(FaultKind),
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    /// Without its quotes.
    pub text: &'a str,
    pub place: Place,
    offset: usize,
}

impl Token<'_> {
    pub fn fault(&self, kind: FaultKind) -> Fault {
        kind.at(self.place, self.text)
    }

    /// Its value, or why it has none. In a list, a number may be written as in code.
    pub fn number(&self, in_list: bool) -> Result<Numeral, Fault> {
        match self.kind {
            TokenKind::Number(numeral) => Ok(numeral),
            TokenKind::Word(_) if in_list && let Some(value) = number::parse_literal(self.text) => {
                Ok(Numeral::quoted(value))
            }
            _ => Err(self.fault(self.fault_kind())),
        }
    }

    /// What is wrong with it, where a row is expected and it is not part of one.
    pub fn fault_kind(&self) -> FaultKind {
        match self.kind {
            TokenKind::Number(_) => FaultKind::AmongWords,
            TokenKind::Word(kind) => kind,
            TokenKind::QuotedList => FaultKind::QuotedRow,
            TokenKind::Open(_) => FaultKind::NestedInRow,
            TokenKind::Close(_) => FaultKind::StrayClose,
            _ => FaultKind::NotANumber,
        }
    }
}

pub struct Lexer<'a> {
    text: &'a str,
    offset: usize,
    /// No token starts at or after this offset. The text beyond it is only for looking ahead.
    end: usize,
    pub place: Place,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, end: usize, place: Place) -> Self {
        Self { text, offset: 0, end, place }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// The next token and its place, if it is the usual kind of number.
    #[inline(always)]
    pub fn next_number(&mut self) -> Option<(Numeral, Place)> {
        let rest = (self.offset < self.end).then(|| &self.text.as_bytes()[self.offset..])?;
        let (numeral, len) = number::parse_plain(rest)?;
        Some((numeral, self.skip_ascii(len)))
    }

    /// The same for a space, a tab or a comma.
    #[inline(always)]
    pub fn next_separator(&mut self) -> Option<(char, Place)> {
        let &byte = self.text.as_bytes().get(self.offset).filter(|_| self.offset < self.end)?;
        matches!(byte, b' ' | b'\t' | b',').then(|| (byte.into(), self.skip_ascii(1)))
    }

    /// The next token, unless more text is needed to read it.
    #[inline]
    pub fn next(&mut self) -> Option<Token<'a>> {
        let (rest, offset, place) = (self.rest(), self.offset, self.place);
        let first = rest.chars().next().filter(|_| offset < self.end)?;
        if matches!(first, '\n' | '\r') {
            self.offset += 1 + usize::from(rest.starts_with("\r\n"));
            self.place = Place::of_line(place.line + 1);
            return Some(Token { kind: TokenKind::Newline, text: "", place, offset });
        }
        if let Some((numeral, _)) = self.next_number() {
            let text = &rest[..self.offset - offset];
            return Some(Token { kind: TokenKind::Number(numeral), text, place, offset });
        }
        let (kind, text, len) = match punctuation(first) {
            Some(kind) => (kind, &rest[..first.len_utf8()], first.len_utf8()),
            None if matches!(first, '"' | '\'' | '“' | '‘') => quoted(rest, first)?,
            None if INVISIBLE.contains(&first) => (TokenKind::Markup, "", first.len_utf8()),
            None => word(rest),
        };
        self.skip(len);
        let is_too_long = text.len() > LONGEST_TOKEN && kind != TokenKind::Comment;
        let kind = if is_too_long { TokenKind::Invalid(FaultKind::TooLong) } else { kind };
        Some(Token { kind, text, place, offset })
    }

    /// Goes back, so that this token is the next.
    pub fn put_back(&mut self, token: Token<'_>) {
        (self.offset, self.place) = (token.offset, token.place);
    }

    pub fn skip(&mut self, len: usize) {
        self.place.column += self.rest()[..len].chars().count() as u64;
        self.offset += len;
    }

    /// Moves to the line break, or as far towards it as the text goes.
    pub fn skip_line(&mut self) {
        let rest = self.rest();
        self.skip(memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len()));
    }

    /// Moves on by `len` ASCII characters, and returns the place of the first.
    #[inline(always)]
    fn skip_ascii(&mut self, len: usize) -> Place {
        let place = self.place;
        self.offset += len;
        self.place.column += len as u64;
        place
    }
}

/// The kind of token that this character is by itself, if any.
#[inline]
fn punctuation(letter: char) -> Option<TokenKind> {
    Some(match letter {
        '\n' | '\r' => TokenKind::Newline,
        ' ' | '\t' | ',' | ';' => TokenKind::Separator(letter),
        '[' | '{' | '(' => TokenKind::Open(letter),
        ']' | '}' | ')' => TokenKind::Close(letter),
        '=' | ':' | '：' => TokenKind::Assign,
        '!'..='~' => return None,
        '，' | '、' | '；' => TokenKind::Separator(';'),
        '【' | '［' => TokenKind::Open('['),
        '】' | '］' => TokenKind::Close(']'),
        _ if NO_BREAK_SPACES.contains(&letter) => TokenKind::Separator(letter),
        // U+001A is the end-of-file mark of DOS.
        _ if letter.is_whitespace() || letter == '\u{1a}' => TokenKind::Separator(' '),
        _ if letter.is_ascii_control() => TokenKind::Invalid(FaultKind::Binary),
        _ => return None,
    })
}

/// The kind, text and length of the word that `rest` begins with.
fn word(rest: &str) -> (TokenKind, &str, usize) {
    let word_len = |text: &str| text.find(|it| punctuation(it).is_some()).unwrap_or(text.len());
    let mut len = word_len(rest);
    // NumPy prints each number of a list as `np.int64(5)`.
    if rest.starts_with(NUMPY_INTEGER) && rest[len..].starts_with('(') {
        let end = len + 1 + word_len(&rest[len + 1..]);
        len = if rest[end..].starts_with(')') { end + 1 } else { len };
    }
    let visible = rest[..len].trim_end_matches(INVISIBLE);
    let text = visible.trim_matches('`');
    let kind = match text {
        _ if is_comment(visible) => TokenKind::Comment,
        "" => TokenKind::Markup,
        _ => number::parse(text).map_or_else(TokenKind::Word, TokenKind::Number),
    };
    (kind, text, len)
}

/// The same for a quoted string, unless more text could still close it.
fn quoted(rest: &str, opener: char) -> Option<(TokenKind, &str, usize)> {
    let closer = match opener {
        '“' => '”',
        '‘' => '’',
        _ => opener,
    };
    let (inside, mut is_escaped) = (&rest[opener.len_utf8()..], false);
    let end = inside.find(|letter| {
        let is_end = matches!(letter, '\n' | '\r') || letter == closer && !is_escaped;
        is_escaped = !is_escaped && letter == '\\';
        is_end
    });
    let text = &inside[..end.or((inside.len() > LONGEST_TOKEN).then_some(inside.len()))?];
    let len = opener.len_utf8() + text.len();
    if !rest[len..].starts_with(closer) {
        return Some((TokenKind::Word(FaultKind::UnclosedQuote), text, len));
    }
    let kind = if text.starts_with('[') {
        TokenKind::QuotedList
    } else {
        let numeral = number::parse_quoted(text).map(Numeral::quoted);
        numeral.map_or_else(TokenKind::Word, TokenKind::Number)
    };
    Some((kind, text, len + closer.len_utf8()))
}
