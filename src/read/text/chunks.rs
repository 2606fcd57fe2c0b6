//! Text that threads take a numbered chunk at a time.

use std::io;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::read::source::{Bytes, FileCursor, Text, fill, read_some};

/// Where chunks come from, and the number of the next.
pub enum Chunks<'a> {
    Placed(FileCursor<'a>, AtomicU64),
    InOrder(Mutex<(Bytes<'a>, u64)>),
}

/// A chunk of text. Its buffer is used again and again.
#[derive(Default)]
pub struct Chunk {
    buffer: Vec<u8>,
    filled: Range<usize>,
    pub is_last: bool,
}

impl Chunk {
    pub fn text(&self) -> &[u8] {
        &self.buffer[self.filled.clone()]
    }

    /// Empties it, and returns room for `len` bytes that come from this `offset` of a file.
    fn room(&mut self, len: usize, offset: u64) -> &mut [u8] {
        // Some processors copy at a third of their speed if the two sides are a few bytes out of
        // step within their pages.
        const PAGE: usize = 4096;
        self.buffer.resize(len + PAGE, 0);
        let start = (offset as usize).wrapping_sub(self.buffer.as_ptr().addr()) % PAGE;
        self.filled = start..start;
        &mut self.buffer[start..][..len]
    }
}

impl<'a> Chunks<'a> {
    /// The text from byte `start` of its head.
    pub fn new(text: Text<'a>, start: usize) -> Self {
        match text.file {
            Some(file) => Self::Placed(file.advanced(start as u64), 0.into()),
            None => Self::InOrder(Mutex::new((text.into_reader(start), 0))),
        }
    }

    /// Reads the next chunk, of up to `len` bytes, and returns its number.
    pub fn next(&self, chunk: &mut Chunk, len: usize) -> (u64, io::Result<()>) {
        let (number, read) = match self {
            Self::Placed(start, next) => {
                let number = next.fetch_add(1, Ordering::Relaxed);
                let mut file = start.advanced(number * len as u64);
                let room = chunk.room(len, file.offset);
                let read = fill(&mut file, room);
                chunk.is_last = !read.as_ref().is_ok_and(|&read| read == len);
                (number, read)
            }
            // A stream gives what it has, as its writer may be waiting for the answer to that.
            Self::InOrder(shared) => {
                let (bytes, next) =
                    &mut *shared.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
                let read = read_some(bytes, chunk.room(len, 0));
                chunk.is_last = !read.as_ref().is_ok_and(|&read| read > 0);
                (std::mem::replace(next, *next + 1), read)
            }
        };
        (number, read.map(|read| chunk.filled.end += read))
    }
}
