//! The last, highest and lowest [point](super::records) of each block.
//!
//! Each point depends on the one before, so a vector cannot hurry along one block. Instead each of
//! its lanes walks a block of its own.

use std::ops::Range;

use crate::model::cpu::prefetch;
use crate::{Integer, Score};

/// The most values in a chunk.
pub const CHUNK: usize = 1 << 16;
/// Points within ±2⁵¹ of their block's start keep a chunk's differences within 64 bits.
pub const MAGNITUDE_BITS: u32 = 51;
/// The values in a block.
pub const BLOCK: usize = 128;
const LANES: usize = 4;
/// Where a walk's points may lie. As the bits of doubles these are normal numbers, and in the same
/// order. That matters as AVX2 has a minimum and a maximum for doubles, but not for `i64`.
const RANGE: Range<i64> = 2 << MAGNITUDE_BITS..4 << MAGNITUDE_BITS;
const START: i64 = RANGE.start.midpoint(RANGE.end);

/// The points of a run of whole pairs, measured from the chunk's first point.
#[derive(Clone, Copy)]
pub struct Span {
    /// Its last point.
    pub end: i64,
    /// Its highest even point.
    pub high: i64,
    /// Its lowest odd point.
    pub low: i64,
}

/// Each block's span, with its values multiplied by `SIGN`, and the total of the values. There is
/// none if the values are too large.
pub fn survey<T: Integer, const SIGN: i64>(blocks: &[[T; BLOCK]]) -> Option<(Vec<Span>, Score)> {
    let mut spans = Vec::with_capacity(blocks.len());
    let (mut total, mut point) = (0, 0);
    let mut join = |walked: Walked| {
        walked.is_sound().then(|| {
            let [end, high, low] = [walked.end, walked.high, walked.low].map(|it| it - START);
            spans.push(Span { end: point + end, high: point + high, low: point + low });
            total += Score::from(SIGN * (2 * walked.rises - end));
            point += end;
        })
    };
    let (groups, rest) = blocks.as_chunks();
    groups
        .iter()
        .try_for_each(|group| walk_all::<T, SIGN>(group).into_iter().try_for_each(&mut join))?;
    rest.iter().map(walk::<T, SIGN>).try_for_each(join)?;
    Some((spans, total))
}

/// What a walk along a block found. Its sums may have wrapped, and then `bits` shows it.
#[derive(Debug, PartialEq)]
struct Walked {
    end: i64,
    high: i64,
    low: i64,
    /// The total of the values that lead to odd points.
    rises: i64,
    /// Every bit that is set in some point.
    bits: i64,
}

impl Walked {
    /// Whether no sum wrapped, and the extremes are exact. Other points may be between zero and the
    /// range, where they change neither, even if the processor takes such doubles for zero.
    fn is_sound(&self) -> bool {
        (0..RANGE.end).contains(&self.bits) && self.high.min(self.low) >= RANGE.start
    }
}

fn walk<T: Integer, const SIGN: i64>(block: &[T; BLOCK]) -> Walked {
    let mut walked = Walked { end: START, high: 0, low: RANGE.end, rises: 0, bits: 0 };
    for pair in block.as_chunks().0 {
        let [rise, fall] = pair.map(|value| value.saturated().wrapping_mul(SIGN));
        let odd = walked.end.wrapping_add(rise);
        walked.end = odd.wrapping_sub(fall);
        walked.high = walked.high.max(walked.end);
        walked.low = walked.low.min(odd);
        walked.rises = walked.rises.wrapping_add(rise);
        walked.bits |= odd | walked.end;
    }
    walked
}

#[allow(unsafe_code)]
fn walk_all<T: Integer, const SIGN: i64>(blocks: &[[T; BLOCK]; LANES]) -> [Walked; LANES] {
    #[cfg(target_arch = "x86_64")]
    if crate::model::cpu::has_avx2() {
        // SAFETY: the processor has this feature.
        return unsafe { walk_with_avx2::<T, SIGN>(blocks) };
    }
    blocks.each_ref().map(|block| {
        prefetch(block);
        walk::<T, SIGN>(block)
    })
}

/// [`walk`] in each lane. The compiler does not make this from plain loops.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn walk_with_avx2<T: Integer, const SIGN: i64>(blocks: &[[T; BLOCK]; LANES]) -> [Walked; LANES] {
    use std::arch::x86_64::*;

    // Values are widened sooner in their own order than in the order of the walk.
    if size_of::<T>() < size_of::<i64>() {
        #[repr(align(32))]
        struct Aligned([[i64; BLOCK]; LANES]);
        let mut wide = Aligned([[0; BLOCK]; LANES]);
        for (copy, block) in wide.0.iter_mut().zip(blocks) {
            prefetch(block);
            copy.iter_mut().zip(block).for_each(|(to, value)| *to = value.saturated());
        }
        return walk_with_avx2::<i64, SIGN>(&wide.0);
    }
    let [mut end, mut high, mut low, mut rises, mut bits] =
        [START, 0, RANGE.end, 0, 0].map(|start| _mm256_set1_epi64x(start));
    // Each step reads two values for each lane, so it fetches as many.
    for (pair, part) in blocks.as_flattened().as_chunks::<{ 2 * LANES }>().0.iter().enumerate() {
        prefetch(part);
        let pair_of = |lane: usize| {
            let [rise, fall] = blocks[lane].as_chunks().0[pair].map(T::saturated);
            _mm_set_epi64x(fall.wrapping_mul(SIGN), rise.wrapping_mul(SIGN))
        };
        let a = _mm256_setr_m128i(pair_of(0), pair_of(2));
        let b = _mm256_setr_m128i(pair_of(1), pair_of(3));
        let (rise, fall) = (_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b));
        let odd = _mm256_add_epi64(end, rise);
        end = _mm256_sub_epi64(odd, fall);
        let doubles = |integers| _mm256_castsi256_pd(integers);
        high = _mm256_castpd_si256(_mm256_max_pd(doubles(high), doubles(end)));
        low = _mm256_castpd_si256(_mm256_min_pd(doubles(low), doubles(odd)));
        rises = _mm256_add_epi64(rises, rise);
        bits = _mm256_or_si256(bits, _mm256_or_si256(odd, end));
    }
    macro_rules! lanes {
        ($($lane:literal)*) => {[$(Walked {
            end: _mm256_extract_epi64(end, $lane),
            high: _mm256_extract_epi64(high, $lane),
            low: _mm256_extract_epi64(low, $lane),
            rises: _mm256_extract_epi64(rises, $lane),
            bits: _mm256_extract_epi64(bits, $lane),
        }),*]};
    }
    lanes!(0 1 2 3)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::solvers::ends::tests::seeded;

    fn assert_walks_agree<T: Integer, const SIGN: i64>(values: &[T]) {
        let blocks = values.as_chunks().0.first_chunk().unwrap();
        let if_sound = |walked: Walked| Some(walked).filter(Walked::is_sound);
        let alone = blocks.each_ref().map(walk::<T, SIGN>);
        assert_eq!(walk_all::<T, SIGN>(blocks).map(if_sound), alone.map(if_sound));
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn blocks_side_by_side_end_as_each_does_alone(
            values in prop::collection::vec(any::<i64>(), LANES * BLOCK),
            shift in prop_oneof![0..64, 12..18],
        ) {
            let signed: Vec<_> = values.iter().map(|&value| value >> shift).collect();
            let unsigned: Vec<_> = values.iter().map(|&value| value as u64 >> shift).collect();
            let narrow: Vec<_> = signed.iter().map(|&value| value as i32).collect();
            assert_walks_agree::<_, 1>(&signed);
            assert_walks_agree::<_, -1>(&signed);
            assert_walks_agree::<_, 1>(&unsigned);
            assert_walks_agree::<_, -1>(&unsigned);
            assert_walks_agree::<_, 1>(&narrow);
            assert_walks_agree::<_, -1>(&narrow);
        }
    }
}
