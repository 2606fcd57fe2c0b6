//! Writes short pieces and numbers into room that is already there. On a million results, growing a
//! vector piece by piece, or a copy of varying length for each number, takes longer than solving them.

use std::io::{self, Write};

use crate::Score;

const EIGHT_DIGITS: u64 = 100_000_000;
const SIXTEEN_DIGITS: u64 = EIGHT_DIGITS * EIGHT_DIGITS;
const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);
/// The room that any number needs.
pub const NUMBER_LEN: usize = <Score as itoa::Integer>::MAX_STR_LEN;

/// The room that is left. Its methods are inlined, so that it stays in registers.
pub struct Pen<'a>(&'a mut [u8]);

/// Text on its way out. It keeps its room when it is cleared, so that none is zeroed twice.
#[derive(Default)]
pub struct TextBuffer {
    bytes: Vec<u8>,
    used: usize,
}

impl TextBuffer {
    pub fn text(&self) -> &[u8] {
        &self.bytes[..self.used]
    }

    pub fn clear(&mut self) {
        self.used = 0;
    }

    /// Appends what is written to a pen with this much `room`.
    #[inline(always)]
    pub fn append(&mut self, room: usize, write: impl FnOnce(&mut Pen<'_>)) {
        if self.bytes.len() < self.used + room {
            self.bytes.resize(self.used + room, 0);
        }
        let mut pen = Pen(&mut self.bytes[self.used..][..room]);
        write(&mut pen);
        self.used += room - pen.0.len();
    }
}

impl Write for TextBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline(always)]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.append(bytes.len(), |pen| pen.first(bytes, bytes.len()));
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Pen<'_> {
    #[inline(always)]
    pub fn text(&mut self, text: &str) {
        self.first(text.as_bytes(), text.len());
    }

    /// Copies all of the bytes, and keeps the first `count`.
    #[inline(always)]
    pub fn first(&mut self, bytes: &[u8], count: usize) {
        self.0[..bytes.len()].copy_from_slice(bytes);
        self.0 = &mut std::mem::take(&mut self.0)[count..];
    }

    #[inline(always)]
    pub fn number(&mut self, number: Score) {
        let Ok(magnitude @ ..SIXTEEN_DIGITS) = i64::try_from(number).map(i64::unsigned_abs) else {
            return self.text(itoa::Buffer::new().format(number));
        };
        // A branch on the sign would be mispredicted half of the time.
        self.first(b"-", usize::from(number < 0));
        if magnitude < EIGHT_DIGITS {
            return self.without_leading_zeros(digits(magnitude));
        }
        self.without_leading_zeros(digits(magnitude / EIGHT_DIGITS));
        self.first(&(digits(magnitude % EIGHT_DIGITS) | ZEROS).to_le_bytes(), 8);
    }

    #[inline(always)]
    fn without_leading_zeros(&mut self, digits: u64) {
        let skipped = (digits | 1 << 56).trailing_zeros() / 8;
        self.first(&((digits | ZEROS) >> (8 * skipped)).to_le_bytes(), 8 - skipped as usize);
    }
}

/// A byte for each of eight digits, the first lowest.
#[inline(always)]
fn digits(number: u64) -> u64 {
    static FOURS: [u32; 10_000] = {
        let (mut fours, mut four) = ([0; _], 1);
        while four < fours.len() {
            fours[four] = fours[four / 10] >> 8 | (four as u32 % 10) << 24;
            four += 1;
        }
        fours
    };
    let (high, low) = (FOURS[(number / 10_000) as usize], FOURS[(number % 10_000) as usize]);
    u64::from(high) | u64::from(low) << 32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_standard_library() {
        let edges = (0..=38).flat_map(|power| [-1, 0, 1].map(|step| 10_i128.pow(power) + step));
        let every_lane = (0..10_000).flat_map(|four| [four, four * 1_0001_0001_0001]);
        let numbers = edges.chain(every_lane).flat_map(|number| [number, -number]);
        let mut sheet = TextBuffer::default();
        for number in numbers.chain([Score::MIN, Score::MAX]) {
            sheet.clear();
            write!(sheet, "[").unwrap();
            sheet.append(NUMBER_LEN, |pen| pen.number(number));
            assert_eq!(sheet.text(), format!("[{number}").as_bytes());
        }
    }
}
