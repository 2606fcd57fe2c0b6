//! Text that is not a table: `pipeline` → `reader` → `lexer` → `parser` → `layout`.
//!
//! The last three are the plain reader, and the only judge of what is an error. The vector scanner
//! runs ahead of them on any thread, and the plain reader takes its work only where it would have
//! done the same. So no result or error depends on the number of threads.

mod brackets;
mod chunks;
mod counts;
mod layout;
mod lexer;
mod parser;
mod pipeline;
mod prose;
mod reader;
mod thousands;
mod threads;

use crate::read::collector::Collector;
use crate::read::fault::Result;
use crate::read::lines::Offset;
use crate::read::options::ReadOptions;
use crate::read::source::Text;
use chunks::Chunks;
use layout::Rows;
use parser::Parser;
use reader::Reader;

/// What the lines at the top showed.
#[derive(Default)]
pub struct TextFormat {
    /// The last title, if there is one.
    pub heading: Option<String>,
    /// Whether each line begins with a number that only counts it.
    pub is_numbered: bool,
}

/// Reads the text from `start` on, `chunk_len` bytes at a time.
pub fn read(
    text: Text<'_>,
    start: Offset,
    format: TextFormat,
    options: &ReadOptions,
    chunk_len: usize,
    collector: Collector<'_>,
) -> Result<()> {
    let helper = collector.helper();
    let parser =
        Parser::new(options, format.is_numbered, Rows::new(options, format.heading, collector));
    let mut reader = Reader::new(parser, options.scanner, start.lines);
    pipeline::run(Chunks::new(text, start.bytes), options, chunk_len, helper, &mut reader)?;
    reader.finish()
}
