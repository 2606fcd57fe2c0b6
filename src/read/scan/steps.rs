//! The steps of a scan that differ between processors, with versions that run on any.

use super::block::{BLOCK, ByteBlock, GROUP, Window};
use super::digits::{DigitWords, ONES};

/// A stripe whose syntax has been checked.
#[derive(Clone, Copy)]
pub struct Stripe<'a> {
    /// It begins with the block before the stripe.
    pub text: &'a [u8],
    pub ends: &'a [u64],
}

impl<'a> Stripe<'a> {
    /// Each block's window, and the mask of its bytes that come just after a number.
    #[inline(always)]
    pub fn windows(self) -> impl Iterator<Item = (&'a Window, u64)> {
        self.text.as_chunks().0.array_windows().zip(self.ends.iter().copied())
    }
}

/// How many numbers to gather between branches. A batch just over a block's usual count wastes
/// little, and its branch can be guessed.
pub const fn batch(width: usize, is_crowded: bool) -> usize {
    [9, 7, 4][width - 1] + if is_crowded { 2 } else { 0 }
}

/// A method is compiled for its caller's features only if it is `#[inline(always)]`.
pub trait ScanSteps: Copy {
    /// The mask of a block's digits.
    fn digits(self, block: &ByteBlock) -> u64;

    /// The mask of a block's bytes that are the `wanted` one, once the `ignored` bits are set.
    fn find(self, block: &ByteBlock, wanted: u8, ignored: u8) -> u64;

    /// Writes `WIDTH` words for each number that `ends` in the block, from `index` on. It may write
    /// junk beyond them.
    #[inline(always)]
    fn gather<const WIDTH: usize>(
        self,
        window: &Window,
        mut ends: u64,
        words: &mut DigitWords,
        mut index: usize,
        batch: usize,
    ) {
        while ends != 0 {
            let mut planes = words.planes.each_mut().map(|plane| &mut plane[index..index + batch]);
            for slot in 0..batch {
                let end = BLOCK + ends.trailing_zeros() as usize;
                for (back, plane) in planes[..WIDTH].iter_mut().enumerate() {
                    let bytes =
                        window.as_flattened()[..end - 8 * back].last_chunk().unwrap_or(&[0; 8]);
                    plane[slot] = u64::from_be_bytes(*bytes);
                }
                ends &= ends.wrapping_sub(1);
            }
            index += batch;
        }
    }

    /// Writes the values of a stripe's numbers, and counts them, unless one is too long for `WIDTH`
    /// words. It may write a group of junk beyond them.
    #[inline(always)]
    fn read<const WIDTH: usize, const SIGNED: bool, const CROWDED: bool>(
        self,
        stripe: Stripe<'_>,
        words: &mut DigitWords,
        values: &mut [i64],
    ) -> Option<usize> {
        let mut numbers = 0;
        for (window, ends) in stripe.windows() {
            self.gather::<WIDTH>(window, ends, words, numbers, batch(WIDTH, CROWDED));
            numbers += ends.count_ones() as usize;
        }
        // Blank words fill up the last group.
        self.gather::<WIDTH>(&[[b' '; BLOCK]; 2], 1, words, numbers, GROUP);
        let values = &mut values[..numbers.next_multiple_of(GROUP)];
        words.convert::<WIDTH, SIGNED>(values).then_some(numbers)
    }
}

/// The steps with no vectors but 64-bit words.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl ScanSteps for Portable {
    #[inline(always)]
    fn digits(self, block: &ByteBlock) -> u64 {
        near(block, 0, b'0', 10)
    }

    #[inline(always)]
    fn find(self, block: &ByteBlock, wanted: u8, ignored: u8) -> u64 {
        near(block, ignored, wanted, 1)
    }
}

/// The bytes that differ from `first` by less than `count`, in their low bits, once the
/// `ignored` bits are set.
#[inline(always)]
fn near(block: &ByteBlock, ignored: u8, first: u8, count: u64) -> u64 {
    /// Multiplying by this gathers the top bit of each byte into the top byte.
    const GATHER: u64 = 0x0002_0408_1020_4081;
    block.as_chunks().0.iter().rev().fold(0, |mask, &word| {
        let apart =
            (u64::from_le_bytes(word) | (ONES * u64::from(ignored))) ^ (ONES * u64::from(first));
        let far = ((apart & (ONES * 0x7f)) + ONES * (0x80 - count)) | apart;
        mask << 8 | (!far & (ONES * 0x80)).wrapping_mul(GATHER) >> 56
    })
}
