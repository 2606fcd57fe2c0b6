//! Gives chunks of bytes to the parser as text, and offers it the work of the vector scanner.

use super::lexer::Lexer;
use super::parser::Parser;
use crate::Score;
use crate::model::stream::Piece;
use crate::read::fault::{Place, Result};
use crate::read::fault_kind::LONGEST_TOKEN;
use crate::read::scan::{Scan, Scanner, Stretch};
use crate::read::source::decode;

/// On a shorter line the vector scanner does not repay its start.
const SHORTEST_SCANNED_LINE: usize = 2048;
/// So much of an unfinished line waits for the next chunk: a token, and enough to look past it.
const HELD_BACK: usize = LONGEST_TOKEN + 1024;

/// A stretch of text, and the work that has been done on it.
pub struct Scanned<'a> {
    pub stretch: &'a Stretch,
    pub scan: &'a Scan,
    /// What its numbers were shortened to, if it is within a row.
    pub shortened: Option<Piece<'a>>,
    /// How its rows end, if it has whole ones and they were solved.
    pub solved: &'a [(Score, Score)],
}

pub struct Reader<'a> {
    pub parser: Parser<'a>,
    scanner: Option<Scanner>,
    /// The bytes that have not been parsed yet, and where they start.
    pending: Vec<u8>,
    place: Place,
    bytes_read: u64,
}

impl<'a> Reader<'a> {
    /// A reader for the text after `lines` whole lines.
    pub fn new(parser: Parser<'a>, scanner: Option<Scanner>, lines: u64) -> Self {
        let place = Place::of_line(lines + 1);
        Self { parser, scanner, pending: Vec::new(), place, bytes_read: 0 }
    }

    /// Reads the next chunk, with the help of whatever was `scanned` in it.
    pub fn read(&mut self, chunk: &[u8], scanned: Option<Scanned<'_>>) -> Result<()> {
        let rest = scanned.map_or(Ok(chunk), |scanned| self.read_through(chunk, scanned))?;
        self.read_plainly(rest)?;
        self.bytes_read += chunk.len() as u64;
        self.parser.rows.progress(self.bytes_read)
    }

    /// The text has ended.
    pub fn finish(&mut self) -> Result<()> {
        self.parse(b"\n", 0)?;
        self.parser.finish()
    }

    /// Parses every whole line so far, and all but the last `held_back` bytes of an unfinished one.
    fn parse(&mut self, bytes: &[u8], held_back: usize) -> Result<()> {
        self.pending.extend_from_slice(bytes);
        // The chunk may end in the middle of a UTF-8 character, whose first byte is 0xc0 or more.
        let mut last = self.pending.iter().rev().take(3).take_while(|byte| !byte.is_ascii());
        let tail_len = last.position(|&byte| byte >= 0xc0).map_or(0, |at| at + 1);
        let (whole, tail) = self.pending.split_at(self.pending.len() - tail_len);
        let text = decode(whole);
        // A line feed may still follow a last carriage return.
        let lines = text.strip_suffix('\r').unwrap_or(&text).as_bytes();
        let lines_end = memchr::memrchr2(b'\n', b'\r', lines).map_or(0, |at| at + 1);
        let end = lines_end.max(text.len().saturating_sub(held_back));

        let mut lexer = Lexer::new(&text, end, self.place);
        self.parser.read(&mut lexer)?;
        self.place = lexer.place;
        let rest = [lexer.rest().as_bytes(), tail].concat();
        self.pending.clone_from(&rest);
        Ok(())
    }

    /// Reads up to a scanned stretch, and through it if it is acceptable. Returns what is left.
    fn read_through<'t>(&mut self, text: &'t [u8], scanned: Scanned<'_>) -> Result<&'t [u8]> {
        let (Stretch::Within { bytes, .. } | Stretch::Lines { bytes, .. }) = scanned.stretch;
        let newlines = match *scanned.stretch {
            Stretch::Within { count, spacing, .. } => {
                // A separator comes next, so only an open quote can be left pending.
                self.parse(&text[..bytes.start], 0)?;
                let values = scanned.scan.within(count);
                let piece = scanned.shortened.unwrap_or(values.into());
                let is_taken =
                    self.pending.is_empty() && self.parser.take_scanned(piece, values, spacing)?;
                is_taken.then_some(spacing.newlines)
            }
            Stretch::Lines { are_arrays, lone_commas, .. } => {
                self.read_plainly(&text[..bytes.start])?;
                let batch = scanned.scan.lines();
                let is_taken = self.parser.awaits_lines(lone_commas);
                if is_taken {
                    self.parser.rows.add_lines(
                        self.place.line,
                        batch,
                        scanned.solved,
                        are_arrays,
                    )?;
                }
                is_taken.then_some(batch.rows().len() as u64)
            }
        };
        let Some(newlines) = newlines else { return Ok(&text[bytes.start..]) };
        let taken = &text[bytes.clone()];
        self.place.line += newlines;
        self.place.column = match (newlines > 0).then(|| memchr::memrchr(b'\n', taken)).flatten() {
            Some(at) => (taken.len() - at) as u64,
            None => self.place.column + taken.len() as u64,
        };
        Ok(&text[bytes.end..])
    }

    /// Reads text that was not scanned as a whole. Any long row in it may still be.
    fn read_plainly(&mut self, text: &[u8]) -> Result<()> {
        let (mut scan, mut start, mut unread) = (Scan::default(), 0, text);
        for end in memchr::memchr2_iter(b'\n', b']', text).chain([text.len()]) {
            let row = &text[start..end];
            if row.len() >= SHORTEST_SCANNED_LINE
                && let Some(scanner) = self.scanner
                && let Some(stretch) = &scanner.scan_within(row, &mut scan)
            {
                self.pending.extend(&unread[..unread.len() - (text.len() - start)]);
                let scanned = Scanned { stretch, scan: &scan, shortened: None, solved: &[] };
                unread = self.read_through(&text[start..], scanned)?;
            }
            start = end;
        }
        self.parse(unread, HELD_BACK)
    }
}
