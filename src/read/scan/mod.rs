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
mod block;
mod digits;
mod masks;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod pass;
#[cfg(target_arch = "x86_64")]
mod sse2;
mod steps;

use std::ops::Range;

use block::BLOCK;
use masks::Framing;
pub use masks::Spacing;
use pass::Pass;
pub use pass::Scan;
use steps::Portable;

/// Text that ends a row, such as `]}`, is usually within this many bytes of the end.
const MARGIN: usize = 8;

/// One implementation of the scanner. Only those that this processor can run are ever made.
#[derive(Clone, Copy, Debug)]
pub struct Scanner(Backend);

#[derive(Clone, Copy, Debug)]
enum Backend {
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

/// The text that a scan stands for.
#[derive(Clone, Debug)]
pub enum Stretch {
    /// From just after one number of a row to just after a later one.
    Within { bytes: Range<usize>, count: usize, spacing: Spacing },
    /// Whole lines, each of which is a row or is empty.
    Lines { bytes: Range<usize>, are_arrays: bool, lone_commas: bool },
}

impl Scanner {
    /// This architecture's scanners by name, the fastest first, each if this processor can run it.
    pub fn all() -> impl Iterator<Item = (&'static str, Option<Self>)> {
        let kinds = [
            #[cfg(target_arch = "x86_64")]
            ("avx512", avx512::Avx512::detect().map(Backend::Avx512)),
            #[cfg(target_arch = "x86_64")]
            ("avx2", avx2::Avx2::detect().map(Backend::Avx2)),
            #[cfg(target_arch = "x86_64")]
            ("sse2", Some(Backend::Sse2)),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            ("neon", Some(Backend::Neon)),
            ("portable", Some(Backend::Portable)),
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
            Backend::Avx512(_) => 512,
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2(_) => 256,
            _ => 128,
        }
    }

    /// Scans all but the edges of `text` as part of one row, unless anything there is unusual.
    pub fn scan_within(self, text: &[u8], scan: &mut Scan) -> Option<Stretch> {
        let is_numeric = |at: usize| matches!(text[at], b'0'..=b'9' | b'-');
        let start = (BLOCK..text.len()).find(|&at| is_numeric(at) && !is_numeric(at - 1))?;
        let end = start + (text.len() - start).checked_sub(MARGIN)? / BLOCK * BLOCK;
        let first_end = (start..end).find(|&at| !is_numeric(at))?;
        let (count, mut spacing) = self.run(text, start..end, Framing::None, scan)?;

        // The first and last numbers go to the plain reader, so the gaps around them are known too.
        let count = count.checked_sub(2).filter(|&count| count > 0)?;
        let last_end =
            (first_end..end).rev().filter(|&at| !is_numeric(at) && is_numeric(at - 1)).nth(1)?;
        spacing.newlines -= memchr::memchr_iter(b'\n', &text[last_end..end]).count() as u64;
        Some(Stretch::Within { bytes: first_end..last_end, count, spacing })
    }

    /// The same for text in which each line is a row.
    pub fn scan_lines(self, text: &[u8], scan: &mut Scan) -> Option<Stretch> {
        let start = BLOCK + memchr::memchr(b'\n', text.get(BLOCK..)?)? + 1;
        let lines = &text[start..];
        let len = memchr::memrchr(b'\n', &lines[..lines.len() / BLOCK * BLOCK])? + 1;
        let are_arrays = lines.trim_ascii_start().starts_with(b"[");
        let framing = if are_arrays { Framing::Array } else { Framing::Bare };
        let (_, spacing) =
            self.run(text, start..start + len.next_multiple_of(BLOCK), framing, scan)?;
        let lone_commas = spacing.lone_commas;
        Some(Stretch::Lines { bytes: start..start + len, are_arrays, lone_commas })
    }

    /// Scans these whole `blocks` of `text`, and returns how many numbers end in them.
    fn run(
        self,
        text: &[u8],
        blocks: Range<usize>,
        framing: Framing,
        scan: &mut Scan,
    ) -> Option<(usize, Spacing)> {
        let mut pass = Pass::new(text, blocks, framing, scan);
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Backend::Avx512(features) => features.run(&mut pass),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2(features) => features.run(&mut pass),
            #[cfg(target_arch = "x86_64")]
            Backend::Sse2 => pass.run(sse2::Sse2),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Backend::Neon => pass.run(neon::Neon),
            Backend::Portable => pass.run(Portable),
        }?;
        pass.finish()
    }
}
