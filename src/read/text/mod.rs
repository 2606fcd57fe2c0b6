//! Text that is not a table: `pipeline` → `lexer` → `syntax` → `layout`.
//!
//! The last three are the plain reader, and the only judge of what is an error. The vector scanner
//! runs ahead of them on any thread, and the plain reader takes its work only where it would have
//! done the same. So no result or error depends on the number of threads.

mod between;
mod brackets;
mod cases;
mod layout;
mod lexer;
mod page;
mod pipeline;
mod prose;
mod syntax;
mod thousands;
mod threads;

pub use layout::Layout;
pub use lexer::{LONGEST_TOKEN, is_comment};
pub use page::{Heading, is_tab};
pub use prose::makes_list;

use crate::Score;
use crate::model::stream::Piece;
use crate::read::bytes::Text;
use crate::read::scan::{Scan, Scanner, Stretch};
use crate::read::{Options, Result, Sink};
use lexer::Lexer;
use syntax::Syntax;

/// On a shorter line the vector scanner does not repay its start.
const SHORTEST_SCANNED_LINE: usize = 2048;

/// What the lines at the top showed.
#[derive(Default)]
pub struct Opening {
    /// The last title, if there is one.
    pub heading: Option<String>,
    /// Whether each line begins with a number that only counts it.
    pub is_numbered: bool,
}

/// Reads the text that is left after `lines` whole lines.
pub fn read(
    text: Text<'_>,
    lines: u64,
    opening: Opening,
    options: &Options,
    chunk_len: usize,
    sink: &mut dyn Sink,
) -> Result<()> {
    let helper = sink.helper();
    let rows = layout::Rows::new(options, opening.heading, sink);
    let mut reader = Reader {
        lexer: Lexer::new(lines),
        syntax: Syntax::new(options, opening.is_numbered, rows),
        scanner: options.scanner,
        bytes_read: 0,
    };
    pipeline::run(text, options, chunk_len, helper, &mut reader)?;
    reader.finish()
}

/// A stretch of text, and the work that has been done on it.
struct Scanned<'a> {
    stretch: &'a Stretch,
    scan: &'a Scan,
    /// What its numbers were shortened to, if it is within a row.
    shortened: Option<Piece<'a>>,
    /// How its rows end, if it has whole ones and they were solved.
    solved: &'a [(Score, Score)],
}

struct Reader<'a> {
    lexer: Lexer,
    syntax: Syntax<'a>,
    scanner: Option<Scanner>,
    bytes_read: u64,
}

impl Reader<'_> {
    /// Reads the next chunk, with the help of whatever was `scanned` in it.
    fn read(&mut self, chunk: &[u8], scanned: Option<Scanned<'_>>) -> Result<()> {
        let rest = scanned.map_or(Ok(chunk), |scanned| self.read_through(chunk, scanned))?;
        self.read_plainly(rest)?;
        self.bytes_read += chunk.len() as u64;
        self.syntax.rows.progress(self.bytes_read)
    }

    /// The text has ended.
    fn finish(&mut self) -> Result<()> {
        self.lexer.finish(&mut self.syntax)?;
        self.syntax.finish()
    }

    /// Reads up to a scanned stretch, and through it if it is acceptable. Returns what is left.
    fn read_through<'t>(&mut self, text: &'t [u8], scanned: Scanned<'_>) -> Result<&'t [u8]> {
        let (Stretch::Within { bytes, .. } | Stretch::Lines { bytes, .. }) = scanned.stretch;
        let newlines = match *scanned.stretch {
            Stretch::Within { count, shape, .. } => {
                self.lexer.feed(&text[..bytes.start], &mut self.syntax)?;
                let piece = scanned.shortened.unwrap_or(scanned.scan.within(count).into());
                let is_taken = self.lexer.pause(&mut self.syntax)?
                    && self.syntax.take_scanned(piece, scanned.scan.within(count), shape)?;
                is_taken.then_some(shape.newlines)
            }
            Stretch::Lines { are_arrays, lone_commas, .. } => {
                self.read_plainly(&text[..bytes.start])?;
                let batch = scanned.scan.lines();
                let is_taken = self.syntax.awaits_lines(lone_commas);
                if is_taken {
                    let first = self.lexer.line();
                    self.syntax.rows.add_lines(first, batch, scanned.solved, are_arrays)?;
                }
                is_taken.then_some(batch.rows().len() as u64)
            }
        };
        let Some(newlines) = newlines else { return Ok(&text[bytes.start..]) };
        self.lexer.pass(&text[bytes.clone()], newlines);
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
                self.lexer
                    .feed(&unread[..unread.len() - (text.len() - start)], &mut self.syntax)?;
                let scanned = Scanned { stretch, scan: &scan, shortened: None, solved: &[] };
                unread = self.read_through(&text[start..], scanned)?;
            }
            start = end;
        }
        self.lexer.feed(unread, &mut self.syntax)
    }
}
