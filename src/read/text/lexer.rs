//! Bytes to tokens. It can be stopped and resumed at any byte.

use super::syntax::Syntax;
use crate::read::Result;
use crate::read::fault::{Place, Problem};
use crate::read::number::{self, NO_BREAK_SPACES, NUMPY_INTEGER, Numeral};

/// The most bytes in a word, a quoted string or a line of a table.
pub const LONGEST_TOKEN: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Number(Numeral),
    /// Anything else between separators, and why it is not a number.
    Word(&'a str, Problem),
    /// What stood between quotes.
    Quoted(&'a str),
    Open(char),
    Close(char),
    /// `=` or `:`.
    Assign(char),
    /// A space, tab, comma or semicolon of any kind.
    Separator(char),
    Newline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Plain,
    Quote { closer: char, escaped: bool },
    Comment,
}

pub struct Lexer {
    /// Where the next character is.
    place: Place,
    mode: Mode,
    word: String,
    word_start: Place,
    /// The bytes of a character that is not complete yet.
    undecoded: Vec<u8>,
    after_carriage_return: bool,
}

impl Lexer {
    /// A lexer for the text after `lines` whole lines.
    pub fn new(lines: u64) -> Self {
        let place = Place { line: lines + 1, column: 1 };
        let (word, undecoded) = Default::default();
        Self {
            place,
            mode: Mode::Plain,
            word,
            word_start: place,
            undecoded,
            after_carriage_return: false,
        }
    }

    pub fn feed(&mut self, mut bytes: &[u8], syntax: &mut Syntax<'_>) -> Result<()> {
        while let Some((&byte, rest)) = bytes.split_first() {
            if self.is_between_tokens()
                && let Some((numeral, len)) = plain_number(bytes)
            {
                syntax.take(Token::Number(numeral), self.place)?;
                self.place.column += len as u64;
                self.after_carriage_return = false;
                bytes = &bytes[len..];
                continue;
            }
            if byte.is_ascii() && self.undecoded.is_empty() {
                self.character(byte.into(), syntax)?;
            } else {
                self.decode(byte, syntax)?;
            }
            bytes = rest;
        }
        Ok(())
    }

    /// The text has ended.
    pub fn finish(&mut self, syntax: &mut Syntax<'_>) -> Result<()> {
        self.feed(b"\n", syntax)
    }

    /// Ends the current word, because a separator comes next. Tells whether tokens would follow,
    /// rather than more of a comment or a quote.
    pub fn pause(&mut self, syntax: &mut Syntax<'_>) -> Result<bool> {
        if self.mode == Mode::Plain {
            self.end_word(syntax)?;
        }
        Ok(self.is_between_tokens())
    }

    /// The line that the next character is on.
    pub fn line(&self) -> u64 {
        self.place.line
    }

    /// Moves past ASCII text that holds `newlines` line feeds, and ends in one or in a digit.
    pub fn pass(&mut self, text: &[u8], newlines: u64) {
        let last_newline = if newlines == 0 { None } else { memchr::memrchr(b'\n', text) };
        self.place.line += newlines;
        self.place.column = match last_newline {
            Some(at) => (text.len() - at) as u64,
            None => self.place.column + text.len() as u64,
        };
    }

    fn is_between_tokens(&self) -> bool {
        self.mode == Mode::Plain && self.word.is_empty() && self.undecoded.is_empty()
    }

    /// Takes bytes as UTF-8, and any that are not as Windows-1252.
    #[cold]
    fn decode(&mut self, byte: u8, syntax: &mut Syntax<'_>) -> Result<()> {
        self.undecoded.push(byte);
        while !self.undecoded.is_empty() {
            let (letter, len) = match std::str::from_utf8(&self.undecoded) {
                Err(error) if error.error_len().is_none() => return Ok(()),
                Ok(text) => (text.chars().next(), text.len()),
                Err(_) => (crate::read::bytes::decode(&self.undecoded[..1]).chars().next(), 1),
            };
            self.undecoded.drain(..len);
            self.character(letter.unwrap_or(char::REPLACEMENT_CHARACTER), syntax)?;
        }
        Ok(())
    }

    #[inline]
    fn character(&mut self, letter: char, syntax: &mut Syntax<'_>) -> Result<()> {
        let completes_crlf = letter == '\n' && self.after_carriage_return;
        self.after_carriage_return = letter == '\r';
        if completes_crlf {
            return Ok(());
        }
        if matches!(letter, '\n' | '\r') {
            return self.end_line(syntax);
        }
        match self.mode {
            Mode::Plain => self.plain(letter, syntax)?,
            Mode::Quote { closer, escaped: false } if letter == closer => {
                self.mode = Mode::Plain;
                syntax.take(Token::Quoted(&self.word), self.word_start)?;
                self.word.clear();
            }
            Mode::Quote { closer, escaped } => {
                self.mode = Mode::Quote { closer, escaped: !escaped && letter == '\\' };
                self.extend_word(letter)?;
            }
            Mode::Comment => {}
        }
        self.place.column += 1;
        Ok(())
    }

    #[inline]
    fn plain(&mut self, letter: char, syntax: &mut Syntax<'_>) -> Result<()> {
        let token = match letter {
            ' ' | '\t' | ',' | ';' => Token::Separator(letter),
            // NumPy prints each number of a list as `np.int64(5)`.
            '(' | ')'
                if self.word.starts_with(NUMPY_INTEGER)
                    && !self.word.ends_with(')')
                    && self.word.contains('(') == (letter == ')') =>
            {
                return self.extend_word(letter);
            }
            '[' | '{' | '(' => Token::Open(letter),
            ']' | '}' | ')' => Token::Close(letter),
            '=' | ':' => Token::Assign(letter),
            _ => match self.unusual(letter)? {
                Some(token) => token,
                None => return Ok(()),
            },
        };
        self.end_word(syntax)?;
        if self.mode == Mode::Plain { syntax.take(token, self.place) } else { Ok(()) }
    }

    /// The token that a rarer character stands for, unless it belongs to a word or a quote.
    fn unusual(&mut self, letter: char) -> Result<Option<Token<'static>>> {
        Ok(Some(match letter {
            '，' | '、' | '；' => Token::Separator(';'),
            '【' | '［' => Token::Open('['),
            '】' | '］' => Token::Close(']'),
            '：' => Token::Assign(':'),
            _ if NO_BREAK_SPACES.contains(&letter) => Token::Separator(letter),
            // The last is the end-of-file mark of DOS.
            _ if letter.is_whitespace() || letter == '\u{1a}' => Token::Separator(' '),
            // Marks of no width, which come along with text copied from a page.
            '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' if self.word.is_empty() => {
                return Ok(None);
            }
            _ if letter.is_ascii_control() && !self.word.starts_with('#') => {
                return Err(Problem::Binary.at(self.place, &letter.to_string()).into());
            }
            _ => {
                if self.word.is_empty() {
                    self.word_start = self.place;
                    if let Some(closer) = closing_quote(letter) {
                        self.mode = Mode::Quote { closer, escaped: false };
                        return Ok(None);
                    }
                }
                self.extend_word(letter)?;
                return Ok(None);
            }
        }))
    }

    fn extend_word(&mut self, letter: char) -> Result<()> {
        if self.word.len() >= LONGEST_TOKEN {
            return Err(Problem::TooLong.at(self.word_start, &self.word).into());
        }
        self.word.push(letter);
        Ok(())
    }

    #[inline]
    fn end_word(&mut self, syntax: &mut Syntax<'_>) -> Result<()> {
        if self.word.is_empty() {
            return Ok(());
        }
        let word = self.word.trim_end_matches(['\u{feff}', '\u{200b}', '\u{200e}', '\u{200f}']);
        if is_comment(word) {
            self.mode = Mode::Comment;
        } else if let word = word.trim_matches('`')
            && !word.is_empty()
        {
            let token = number::parse(word)
                .map_or_else(|problem| Token::Word(word, problem), Token::Number);
            syntax.take(token, self.word_start)?;
        }
        self.word.clear();
        Ok(())
    }

    fn end_line(&mut self, syntax: &mut Syntax<'_>) -> Result<()> {
        if matches!(self.mode, Mode::Quote { .. }) {
            syntax.take(Token::Word(&self.word, Problem::UnclosedQuote), self.word_start)?;
            self.word.clear();
        }
        self.end_word(syntax)?;
        self.mode = Mode::Plain;
        syntax.take(Token::Newline, self.place)?;
        self.place = Place { line: self.place.line + 1, column: 1 };
        Ok(())
    }
}

/// Whether text that begins with this word is a comment or a code fence. A spreadsheet's `#N/A` is not.
pub fn is_comment(word: &str) -> bool {
    word.starts_with("//")
        || word.starts_with("```")
        || word.starts_with('#') && !number::marks_missing_value(word)
}

fn closing_quote(opener: char) -> Option<char> {
    match opener {
        '"' | '\'' => Some(opener),
        '“' => Some('”'),
        '‘' => Some('’'),
        _ => None,
    }
}

/// The usual kind of number and its length, if `bytes` begins with one and shows where it ends.
#[inline]
fn plain_number(bytes: &[u8]) -> Option<(Numeral, usize)> {
    const SAFE_DIGITS: usize = 18;
    let signed = bytes[0] == b'-';
    let unsigned = &bytes[usize::from(signed)..];
    let mut magnitude = 0_i64;
    for (digits, &byte) in unsigned.iter().enumerate() {
        match byte {
            b'0'..=b'9' if digits < SAFE_DIGITS => {
                magnitude = magnitude * 10 + i64::from(byte - b'0')
            }
            b' ' | b'\t' | b',' | b';' | b'\n' | b'\r' | b']' if digits > 0 => {
                let value = if signed { -magnitude } else { magnitude };
                let numeral = Numeral { value, digits, signed, leading_zero: unsigned[0] == b'0' };
                return Some((numeral, digits + usize::from(signed)));
            }
            _ => break,
        }
    }
    None
}
