//! The vector scanner: reads plain integers 64 bytes at a time, and declines anything else.
//!
//! It accepts digits with an optional minus sign and no leading zeros, between gaps of one style:
//! spaces and newlines, or one delimiter straight after each number and then any of those. The text
//! is either part of one row, or lines that are a row each. The scanner never reports an error.
//! Text that it declines goes to the plain reader, which does.
//!
//! Each stripe of text takes two passes. The first finds where numbers end, with a bit mask for
//! each kind of byte. The second gathers the bytes before each end, and converts them to a value.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod digits;
mod masks;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
#[cfg(target_arch = "x86_64")]
mod sse2;
mod steps;

use std::ops::Range;

use crate::model::stream::Batch;
use digits::Words;
use masks::{Findings, Framing, Masks};
use steps::{Portable, Steps, Stripe, batch};

const BLOCK: usize = 64;
/// The text of one stripe and its [`Words`] fit in the first-level cache.
const STRIPE: usize = 64 * BLOCK;
/// Numbers are converted this many at a time.
const GROUP: usize = 8;
/// Text that ends a row, such as `]}`, is usually within this many bytes of the end.
const MARGIN: usize = 8;

type Block = [u8; BLOCK];
/// A block, after the one before it, where its first number may begin.
type Window = [Block; 2];

/// One implementation of the scanner. Only those that this processor can run are ever made.
#[derive(Clone, Copy, Debug)]
pub struct Scanner(Kind);

#[derive(Clone, Copy, Debug)]
enum Kind {
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_arch = "x86_64")]
    Sse2,
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    Neon,
    Portable,
}

/// Text that has been scanned. Its buffers are used again and again.
#[derive(Default)]
pub struct Scan {
    /// Its length only ever grows, so that it is zeroed once.
    values: Vec<i64>,
    /// How many of the values come before each line feed, where lines are rows.
    line_ends: Vec<u32>,
    words: Option<Box<Words>>,
}

/// The text that a scan stands for.
#[derive(Clone, Debug)]
pub enum Stretch {
    /// From just after one number of a row to just after a later one.
    Within { bytes: Range<usize>, count: usize, shape: Shape },
    /// Whole lines, each of which is a row or is empty.
    Lines { bytes: Range<usize>, are_arrays: bool, lone_commas: bool },
}

/// What the plain reader must know about a stretch in order to skip it.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub newlines: u64,
    /// Every number is followed at once by the end of its line.
    pub one_a_line: bool,
    /// Every gap is one comma. Otherwise none is, not even the gap after the stretch.
    pub lone_commas: bool,
}

impl Scan {
    /// The `count` numbers of a stretch [within](Stretch::Within) a row.
    pub fn within(&self, count: usize) -> &[i64] {
        &self.values[1..=count]
    }

    /// The rows of a stretch of [lines](Stretch::Lines).
    pub fn lines(&self) -> Batch<'_> {
        Batch::new(&self.values, &self.line_ends)
    }
}

impl Scanner {
    /// This architecture's scanners by name, the fastest first, each if this processor can run it.
    pub fn all() -> impl Iterator<Item = (&'static str, Option<Self>)> {
        let kinds = [
            #[cfg(target_arch = "x86_64")]
            ("avx512", avx512::Avx512::detect().map(Kind::Avx512)),
            #[cfg(target_arch = "x86_64")]
            ("avx2", avx2::Avx2::detect().map(Kind::Avx2)),
            #[cfg(target_arch = "x86_64")]
            ("sse2", Some(Kind::Sse2)),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            ("neon", Some(Kind::Neon)),
            ("portable", Some(Kind::Portable)),
        ];
        kinds.into_iter().map(|(name, kind)| (name, kind.map(Self)))
    }

    /// The scanners that this processor can run, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::all().filter_map(|(_, scanner)| scanner)
    }

    /// The width of its vectors.
    pub fn bits(self) -> u32 {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512(_) => 512,
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(_) => 256,
            _ => 128,
        }
    }

    /// Scans all but the edges of `text` as part of one row, unless anything there is unusual.
    pub fn scan_within(self, text: &[u8], scan: &mut Scan) -> Option<Stretch> {
        let is_numeric = |at: usize| matches!(text[at], b'0'..=b'9' | b'-');
        let start = (BLOCK..text.len()).find(|&at| is_numeric(at) && !is_numeric(at - 1))?;
        let end = start + (text.len() - start).checked_sub(MARGIN)? / BLOCK * BLOCK;
        let first_end = (start..end).find(|&at| !is_numeric(at))?;
        let (count, mut shape) = self.run(text, start..end, Framing::None, scan)?;

        // The first and last numbers go to the plain reader, so the gaps around them are known too.
        let count = count.checked_sub(2).filter(|&count| count > 0)?;
        let last_end =
            (first_end..end).rev().filter(|&at| !is_numeric(at) && is_numeric(at - 1)).nth(1)?;
        shape.newlines -= memchr::memchr_iter(b'\n', &text[last_end..end]).count() as u64;
        Some(Stretch::Within { bytes: first_end..last_end, count, shape })
    }

    /// The same for text in which each line is a row.
    pub fn scan_lines(self, text: &[u8], scan: &mut Scan) -> Option<Stretch> {
        let start = BLOCK + memchr::memchr(b'\n', text.get(BLOCK..)?)? + 1;
        let lines = &text[start..];
        let len = memchr::memrchr(b'\n', &lines[..lines.len() / BLOCK * BLOCK])? + 1;
        let are_arrays = lines.trim_ascii_start().starts_with(b"[");
        let framing = if are_arrays { Framing::Array } else { Framing::Bare };
        let (_, shape) =
            self.run(text, start..start + len.next_multiple_of(BLOCK), framing, scan)?;
        let lone_commas = shape.lone_commas;
        Some(Stretch::Lines { bytes: start..start + len, are_arrays, lone_commas })
    }

    /// Scans these whole `blocks` of `text`, and returns how many numbers end in them.
    fn run(
        self,
        text: &[u8],
        blocks: Range<usize>,
        framing: Framing,
        scan: &mut Scan,
    ) -> Option<(usize, Shape)> {
        scan.line_ends.clear();
        let masks = Masks::new(&text[blocks.clone()], framing);
        let mut pass =
            Pass { text, rest: blocks, masks, found: Findings::default(), scan, count: 0 };
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512(features) => features.run(&mut pass),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(features) => features.run(&mut pass),
            #[cfg(target_arch = "x86_64")]
            Kind::Sse2 => pass.run(sse2::Sse2),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Kind::Neon => pass.run(neon::Neon),
            Kind::Portable => pass.run(Portable),
        }?;
        Some((pass.count, pass.masks.shape(&pass.found)?))
    }
}

/// A scan in progress.
struct Pass<'a> {
    text: &'a [u8],
    /// The whole blocks that are still to be scanned.
    rest: Range<usize>,
    masks: Masks,
    found: Findings,
    scan: &'a mut Scan,
    count: usize,
}

impl Pass<'_> {
    /// Scans at the narrowest width that holds the numbers.
    #[inline(always)]
    fn run(&mut self, steps: impl Steps) -> Option<()> {
        self.run_at::<1>(steps)?;
        self.run_at::<2>(steps)?;
        self.run_at::<3>(steps)?;
        self.rest.is_empty().then_some(())
    }

    /// Scans until the end, or until a stripe has a number too long for `WIDTH` words.
    #[inline(always)]
    fn run_at<const WIDTH: usize>(&mut self, steps: impl Steps) -> Option<()> {
        let words = &mut **self.scan.words.get_or_insert_with(|| Box::new(Words::new()));
        let mut numbers = 0;
        while !self.rest.is_empty() {
            let end = self.rest.end.min(self.rest.start + STRIPE);
            let stripe = &self.text[self.rest.start - BLOCK..end];
            let blocks = stripe[BLOCK..].as_chunks().0;
            let found = self.masks.classify(steps, blocks, self.found);
            self.masks.shape(&found)?;

            // Every second byte may end a number. The block before the stripe makes room for junk.
            let room = self.count + stripe.len() / 2;
            if self.scan.values.len() < room {
                self.scan.values.resize(room, 0);
            }
            let values = &mut self.scan.values[self.count..room];
            let stripe = Stripe { text: stripe, ends: &self.masks.ends };
            let usual = (numbers * BLOCK + STRIPE / 2) / STRIPE;
            let is_crowded = (batch(WIDTH, false)..batch(WIDTH, true)).contains(&usual);
            let read = match (found.has_minus(), is_crowded) {
                (false, false) => steps.read::<WIDTH, false, false>(stripe, words, values),
                (false, true) => steps.read::<WIDTH, false, true>(stripe, words, values),
                (true, false) => steps.read::<WIDTH, true, false>(stripe, words, values),
                (true, true) => steps.read::<WIDTH, true, true>(stripe, words, values),
            };
            let Some(read) = read else { break };
            numbers = read;
            let before = u32::try_from(self.count).ok()?;
            self.masks.list_lines(blocks.len(), before, &found, &mut self.scan.line_ends);
            self.masks.advance(blocks.len());
            (self.found, self.count, self.rest.start) = (found, self.count + numbers, end);
        }
        Some(())
    }
}
