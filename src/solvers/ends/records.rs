//! Records: shortens a chunk as fusion would, without fusion's unpredictable branches.
//!
//! Draw the alternating prefix sums P₀ = 0, P₁ = a₁, P₂ = a₁ − a₂, … as points. Each value is an
//! odd point minus the even point next to it, and a fusion deletes two neighbouring points. What
//! survives are the records seen from each end: even points that are new highs, and odd points that
//! are new lows. Of several new highs in a row only the last survives, and so for lows.
//!
//! ```text
//!   even           2       4            From the left: 0 1 2 3 4.
//!   even   0      / \     / \     6     From the right: 7 6 5 4.
//!           \    /   \   /   \   / \
//!   odd      1 -'     \ /     \ /   7   Any other points lie between
//!   odd                3       5        these, and are deleted.
//! ```
//!
//! So a block of points needs only its highest even and lowest odd point, which vectors can find.
//! It is read again only when it holds both a new high and a new low, and that is rare.

use super::spans::{BLOCK, CHUNK, Span, survey};
use crate::{Integer, Score};

/// A chunk shorter than this is quicker to fuse directly.
const SHORTEST: usize = 2 * BLOCK;

/// Writes a row that plays the same as `chunk` to `short`, and returns the chunk's total.
///
/// With `SIGN` −1 the rows play the same once both are negated. It declines a chunk that is too
/// short to gain, longer than [`CHUNK`], or holds values large enough to overflow.
pub fn shorten<T: Integer, const SIGN: i64>(chunk: &[T], short: &mut Vec<i64>) -> Option<Score> {
    if !(SHORTEST..=CHUNK).contains(&chunk.len()) {
        return None;
    }
    let (blocks, tail) = chunk.as_chunks::<BLOCK>();
    let (spans, total) = survey::<T, SIGN>(blocks)?;

    let start = short.len();
    Points::<T, SIGN> { blocks, spans: &spans }.write_records(short);
    short[start..].iter_mut().for_each(|value| *value *= SIGN);
    for value in tail {
        short.push(i64::try_from(value.score()).ok()?);
    }
    Some(total + crate::model::integer::total(tail))
}

/// The records met so far, walking from one end. They alternate between highs and lows.
struct Records {
    points: Vec<i64>,
    last_is_high: bool,
    high: i64,
    low: i64,
}

impl Records {
    /// Starts from the even point at one end. Its neighbour is then the first low.
    fn new(end: i64) -> Self {
        Self { points: vec![end], last_is_high: true, high: end, low: i64::MAX }
    }

    #[inline]
    fn meet_even(&mut self, point: i64) {
        if point > self.high {
            self.high = point;
            self.keep(point, true);
        }
    }

    #[inline]
    fn meet_odd(&mut self, point: i64) {
        if point < self.low {
            self.low = point;
            self.keep(point, false);
        }
    }

    #[inline]
    fn keep(&mut self, point: i64, is_high: bool) {
        match self.points.last_mut() {
            Some(last) if self.last_is_high == is_high => *last = point,
            _ => self.points.push(point),
        }
        self.last_is_high = is_high;
    }
}

/// The points of a chunk's whole blocks. Block b holds points `b·BLOCK + 1 ..= (b + 1)·BLOCK`.
struct Points<'a, T, const SIGN: i64> {
    blocks: &'a [[T; BLOCK]],
    spans: &'a [Span],
}

impl<T: Integer, const SIGN: i64> Points<'_, T, SIGN> {
    /// Appends the differences of the records: the shortened row.
    fn write_records(&self, short: &mut Vec<i64>) {
        let (left, turning_block) = self.records_from_left();
        let right = self.records_from_right(&left, turning_block);
        // The walks end on the same point.
        let points: Vec<_> = left.points.iter().chain(right.points.iter().rev().skip(1)).collect();
        short.extend(points.windows(2).enumerate().map(|(index, pair)| {
            if index % 2 == 0 { pair[1] - pair[0] } else { pair[0] - pair[1] }
        }));
    }

    /// The records from the left, and the block that holds the last of them.
    fn records_from_left(&self) -> (Records, usize) {
        let mut records = Records::new(0);
        let mut turning_block = 0;
        for (index, span) in self.spans.iter().enumerate() {
            let (new_high, new_low) = (span.high > records.high, span.low < records.low);
            if new_high && new_low {
                for [odd, even] in self.of_block(index) {
                    records.meet_odd(odd);
                    records.meet_even(even);
                }
            } else {
                records.meet_even(span.high);
                records.meet_odd(span.low);
            }
            if new_high || new_low {
                turning_block = index;
            }
        }
        (records, turning_block)
    }

    /// The records from the right, as far as the last one from the left.
    fn records_from_right(&self, left: &Records, turning_block: usize) -> Records {
        let last_block = self.spans.len() - 1;
        let mut records = Records::new(self.spans[last_block].end);
        for (index, span) in self.spans.iter().enumerate().skip(turning_block + 1).rev() {
            if span.high > records.high && span.low < records.low {
                for [odd, even] in self.of_block(index).into_iter().rev() {
                    records.meet_even(even);
                    records.meet_odd(odd);
                }
            } else {
                records.meet_even(span.high);
                records.meet_odd(span.low);
            }
        }

        let block = self.of_block(turning_block);
        let points = block.as_flattened();
        let turning_point = if left.last_is_high { left.high } else { left.low };
        let is_even = |offset: usize| offset % 2 == 1;
        let turn =
            (0..BLOCK).find(|&at| is_even(at) == left.last_is_high && points[at] == turning_point);
        for at in (turn.map_or(0, |turn| turn + 1)..BLOCK).rev() {
            if is_even(at) {
                records.meet_even(points[at]);
            } else {
                records.meet_odd(points[at]);
            }
        }
        records.keep(turning_point, left.last_is_high);
        records
    }

    /// A block's points, as an odd one and an even one for each pair of values.
    fn of_block(&self, index: usize) -> [[i64; 2]; BLOCK / 2] {
        let mut even = index.checked_sub(1).map_or(0, |before| self.spans[before].end);
        let pairs = self.blocks[index].as_chunks().0;
        std::array::from_fn(|k| {
            let [up, down] = pairs[k];
            let odd = even + SIGN * up.saturated();
            even = odd - SIGN * down.saturated();
            [odd, even]
        })
    }
}
