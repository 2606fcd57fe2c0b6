//! Turns the bytes before each number's end into its value, in loops that become vector code.
//!
//! A word is eight bytes of text, the last in its lowest byte, so a number's digits are the low
//! bytes up to the first that is not a digit:
//!
//! ```text
//! text   "7 -1234"      word 0   .. '7' ' ' '-' '1' '2' '3' '4'
//!                       digits   00  00  00  00  01  02  03  04
//! ```

use super::block::{BLOCK, STRIPE};

/// Every second byte of a stripe may end a number, and gathering may write a block's worth of junk.
const CAPACITY: usize = STRIPE / 2 + BLOCK;
pub const ONES: u64 = 0x0101_0101_0101_0101;

/// `planes[w][k]` is the word that ends `8·w` bytes before the end of the stripe's number k. Steps
/// that both gather and convert in their own way may use the room differently.
#[repr(align(64))]
pub struct DigitWords {
    pub planes: [[u64; CAPACITY]; 3],
}

impl DigitWords {
    #[inline(always)]
    pub fn new() -> Self {
        Self { planes: [[0; CAPACITY]; 3] }
    }

    /// Fills `values`, and tells whether every number was within `WIDTH` words and 64 bits.
    #[inline(always)]
    pub fn convert<const WIDTH: usize, const SIGNED: bool>(&self, values: &mut [i64]) -> bool {
        let planes: [&[u64]; WIDTH] =
            std::array::from_fn(|plane| &self.planes[plane][..values.len()]);
        let mut too_long = 0;
        for (index, value) in values.iter_mut().enumerate() {
            // `open` is all ones until a byte that is not a digit has been met.
            let (mut magnitude, mut open, mut negative) = (0_u64, u64::MAX, false);
            for (plane, scale) in planes.iter().zip([1, 100_000_000, 10_000_000_000_000_000_u64]) {
                let (text, others) = digit_values(plane[index]);
                let digit_bytes = others.wrapping_sub(1) & !others;
                let part = eight_digits(text & digit_bytes & open);
                if scale > 100_000_000 {
                    too_long |= u64::from(part >= 1000);
                }
                magnitude = magnitude.wrapping_add(part.wrapping_mul(scale));
                if SIGNED {
                    let boundary = (digit_bytes << 8 | 0xff) & !digit_bytes & open;
                    negative |= (boundary != 0)
                        & ((text ^ (ONES * u64::from(b'-' ^ b'0'))) & boundary == 0);
                }
                open &= if others == 0 { u64::MAX } else { 0 };
            }
            too_long |= open | if WIDTH > 2 { magnitude >> 63 } else { 0 };
            *value = if negative { magnitude.wrapping_neg() } else { magnitude }.cast_signed();
        }
        too_long == 0
    }
}

/// The word with each digit as its value, and a 1 in its lowest byte that is not a digit. Higher
/// bytes of that may hold 1 too.
#[inline(always)]
fn digit_values(word: u64) -> (u64, u64) {
    let values = word ^ (ONES * u64::from(b'0'));
    (values, (values.wrapping_add(ONES * (0x80 - 10)) | values) >> 7 & ONES)
}

/// The value of eight digits, one to a byte, with the units in the lowest.
#[inline(always)]
fn eight_digits(digits: u64) -> u64 {
    // In each step the high half of every field counts for less: 10 and not 256, then 100, then 10⁴.
    let pairs = digits - (digits >> 8 & 0x00ff_00ff_00ff_00ff) * (0x100 - 10);
    let fours = pairs - (pairs >> 16 & 0x0000_ffff_0000_ffff) * (0x1_0000 - 100);
    (fours & 0xffff_ffff) + (fours >> 32) * 10_000
}
