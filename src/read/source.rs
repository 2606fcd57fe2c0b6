//! Where bytes come from, and how they become text.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::fault::{Fault, Place, Result};

/// How much of the input is studied to learn its form.
const HEAD: usize = 1 << 16;

pub type Bytes<'a> = Box<dyn Read + Send + 'a>;
type ReadAt<'a> = dyn Fn(&mut [u8], u64) -> io::Result<usize> + Send + Sync + 'a;

/// Where bytes come from.
pub enum ByteSource<'a> {
    /// Bytes that can be read at any offset, as a file's can, so that threads read side by side.
    Placed(Box<ReadAt<'a>>),
    /// Anything else.
    Stream(Bytes<'a>),
}

/// A position in [placed](ByteSource::Placed) bytes, from which they are read in order.
#[derive(Clone, Copy)]
pub struct FileCursor<'a> {
    read_at: &'a ReadAt<'a>,
    pub offset: u64,
}

impl FileCursor<'_> {
    pub fn advanced(self, len: u64) -> Self {
        Self { offset: self.offset + len, ..self }
    }
}

impl Read for FileCursor<'_> {
    fn read(&mut self, space: &mut [u8]) -> io::Result<usize> {
        (self.read_at)(space, self.offset).inspect(|&len| self.offset += len as u64)
    }
}

/// UTF-8 or Windows-1252 text, whose head has been read.
pub struct Text<'a> {
    pub head: Vec<u8>,
    pub is_all_in_head: bool,
    /// The start of the head in a large file, if threads can read that file without the decoder.
    pub file: Option<FileCursor<'a>>,
    rest: Bytes<'a>,
}

impl<'a> Text<'a> {
    /// Reads the head, and refuses binary files.
    ///
    /// A stream's writer may be waiting for an answer, so its head ends as soon as it `is_enough`.
    pub fn open(source: &'a mut ByteSource<'_>, is_enough: impl Fn(&[u8]) -> bool) -> Result<Self> {
        let (bytes, file): (Bytes<'a>, _) = match source {
            ByteSource::Placed(read_at) => {
                let file = FileCursor { read_at: &**read_at, offset: 0 };
                (Box::new(file), Some(file))
            }
            // A chain never reads past the end again, where a terminal would wait for more.
            ByteSource::Stream(bytes) => (Box::new(bytes.chain(io::empty())), None),
        };
        let mut rest =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);

        let (mut head, mut len, mut is_all_in_head) = (vec![0; HEAD], 0, false);
        while len < HEAD && !is_all_in_head && !(file.is_none() && is_enough(&head[..len])) {
            let more = read_some(&mut rest, &mut head[len..])?;
            (len, is_all_in_head) = (len + more, more == 0);
        }
        head.truncate(len);
        refuse_binary(&head)?;
        let file = file.filter(|_| !is_all_in_head).and_then(|file| find_head(file, &head));
        Ok(Self { head, is_all_in_head, file, rest: Box::new(rest) })
    }

    /// The text from byte `start` of the head.
    pub fn into_reader(self, start: usize) -> Bytes<'a> {
        let mut head = Cursor::new(self.head);
        head.set_position(start as u64);
        Box::new(head.chain(self.rest))
    }
}

/// Where the head is in the file. It is not there if the decoder had to convert it.
fn find_head<'a>(mut file: FileCursor<'a>, head: &[u8]) -> Option<FileCursor<'a>> {
    let mut raw = vec![0; HEAD + char::MAX_LEN_UTF8];
    let (start, len) = (file, fill(&mut file, &mut raw).ok()?);
    let offset = raw[..len].windows(head.len()).position(|window| window == head)?;
    Some(start.advanced(offset as u64))
}

/// Reads until the buffer is full or the bytes end.
pub fn fill(bytes: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    let mut filled = 0;
    while filled < buffer.len()
        && let more @ 1.. = read_some(bytes, &mut buffer[filled..])?
    {
        filled += more;
    }
    Ok(filled)
}

/// Reads once, and again if a signal interrupts it.
pub fn read_some(bytes: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match bytes.read(buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

/// Takes bytes as UTF-8, and any that are not as Windows-1252, which has no mark to detect.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let legacy = |bytes| encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0;
    let mixed = || bytes.utf8_chunks().flat_map(|run| [run.valid().into(), legacy(run.invalid())]);
    str::from_utf8(bytes).map_or_else(|_| mixed().collect::<String>().into(), Cow::from)
}

fn refuse_binary(head: &[u8]) -> Result<(), Fault> {
    let (what, help) = match head {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            ("a workbook or an archive", "save the sheet as CSV, and give that file")
        }
        [0x1f, 0x8b, ..] | [0x28, 0xb5, 0x2f, 0xfd, ..] | [0xfd, b'7', b'z', b'X', ..] => {
            ("compressed", "decompress it first, for example with zcat")
        }
        [b'%', b'P', b'D', b'F', ..] => ("a PDF", "copy the numbers into a plain text file"),
        [1..=0x7f, 0, 1..=0x7f, 0, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => {
            ("binary, or UTF-16 without a byte order mark", "save it as UTF-8 text")
        }
        _ if memchr::memchr(0, &head[..head.len().min(512)]).is_some() => {
            ("binary", "give a plain text or CSV file")
        }
        _ => return Ok(()),
    };
    let start = head[..head.len().min(4)].escape_ascii();
    Err(Fault::new(
        Place::default(),
        format!("this input begins with \"{start}\" and is {what}, not text"),
        help,
    ))
}
