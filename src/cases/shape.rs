//! Seeded rows of a given shape. A shape, length and seed give the same row in every release.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

use crate::game::info::Limits;

/// Random numbers that depend on nothing but the seed.
#[derive(Clone, Debug)]
pub struct Random(Pcg64Mcg);

impl Random {
    /// The numbers of this seed.
    pub fn new(seed: u64) -> Self {
        // An odd multiplier spreads near seeds apart. The generator ignores the lowest bit.
        const SPREAD: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
        Self(Pcg64Mcg::new((u128::from(seed) * 2 + 1).wrapping_mul(SPREAD)))
    }

    /// A number in `0..bound`.
    pub fn below(&mut self, bound: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u64
    }

    /// A number in `low..=high`.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        low + self.below(high.abs_diff(low) + 1) as i64
    }
}

/// What a row looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Any values within the limits.
    Random,
    /// Values near 0, so that ties are common.
    Small,
    /// One value throughout.
    Equal,
    /// The value nearest to 0 throughout.
    Zeros,
    /// The lowest value throughout.
    Min,
    /// The highest value throughout.
    Max,
    /// Only the lowest and the highest value.
    Extremes,
    /// Rising.
    Sorted,
    /// Falling.
    Reversed,
    /// Falling, then rising.
    Valley,
    /// Rising, then falling.
    Peak,
    /// Low and high by turns.
    Zigzag,
    /// Small values, with a few much larger.
    Spikes,
    /// Rising by doubling, up to the highest value.
    Steep,
}

impl Shape {
    /// Every shape.
    pub const ALL: [Self; 14] = [
        Self::Random,
        Self::Small,
        Self::Equal,
        Self::Zeros,
        Self::Min,
        Self::Max,
        Self::Extremes,
        Self::Sorted,
        Self::Reversed,
        Self::Valley,
        Self::Peak,
        Self::Zigzag,
        Self::Spikes,
        Self::Steep,
    ];

    /// The values of a row, made as they are asked for.
    pub fn values<'a>(
        self,
        limits: &'a Limits,
        length: u64,
        random: &'a mut Random,
    ) -> impl Iterator<Item = i64> + 'a {
        let (low, high) = limits.values.clone().into_inner();
        let zero = super::rows::simplest(limits);
        let near = move |random: &mut Random, reach: i64| {
            random.between(low.max(zero - reach), high.min(zero + reach))
        };
        // A value from the `step`th of `steps` equal bands.
        let band = move |random: &mut Random, step: u64, steps: u64| {
            let span = high.abs_diff(low) + 1;
            let scaled = u128::from(step) * u128::from(span) + u128::from(random.below(span));
            low + (scaled / u128::from(steps)) as i64
        };
        let level = random.between(low, high);
        let spike = 8 << random.below(u64::from(high.max(1).ilog2()).max(1)).min(24);
        let bits = u128::from(high.max(1).ilog2() + 1);
        let mut parity = 0;
        (0..length).map(move |place| {
            let (from_end, half) = (length - 1 - place, length.div_ceil(2));
            let value = match self {
                Self::Random => random.between(low, high),
                Self::Small => near(random, 5),
                Self::Equal => level,
                Self::Zeros => zero,
                Self::Min => low,
                Self::Max => high,
                Self::Extremes => [low, high][random.below(2) as usize],
                Self::Sorted => band(random, place, length),
                Self::Reversed => band(random, from_end, length),
                Self::Valley => band(random, half - 1 - place.min(from_end), half),
                Self::Peak => band(random, place.min(from_end), half),
                Self::Zigzag => band(random, place % 2 * 2, 3),
                Self::Spikes if random.below(3) == 0 => near(random, spike),
                Self::Spikes => near(random, 1),
                Self::Steep => zero.max(high >> (u128::from(from_end) * bits / u128::from(length))),
            };
            parity ^= value & 1;
            match from_end == 0 && limits.even_length_odd_total && parity == 0 {
                true if value == high => value - 1,
                true => value + 1,
                false => value,
            }
        })
    }
}
