//! Stone Game IX from the counts of the three remainders alone.

use crate::model::ending::win_value;
use crate::model::integer::total;
use crate::model::stream::{Piece, Stream};
use crate::{Error, Integer, Score};

/// Whether Alice wins, in linear time and no memory.
pub fn alice_wins<T: Integer>(stones: &[T]) -> bool {
    Tally::of(stones).mover_wins()
}

/// A stone's remainder modulo 3, which is never negative.
#[inline]
pub fn remainder(stone: impl Integer) -> usize {
    // 2⁶⁴ leaves 1, so a negative stone's bits leave 1 more than it does.
    let stone = stone.score();
    ((stone as u64).wrapping_sub(u64::from(stone < 0)) % 3) as usize
}

/// All that the result depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    /// The stones that remain, by remainder.
    counts: [u64; 3],
    /// The remainder of the sum taken, once a stone has been.
    sum: Option<usize>,
    bob_to_move: bool,
}

impl Tally {
    /// The position before any stone is taken.
    pub fn of<T: Integer>(stones: &[T]) -> Self {
        let mut tally = Self::default();
        tally.add(stones);
        tally
    }

    fn add<T: Integer>(&mut self, stones: &[T]) {
        // Counts in registers do not wait for each other's stores, as counts in an array do.
        let (mut ones, mut twos) = (0, 0);
        for &stone in stones {
            let remainder = remainder(stone) as u64;
            (ones, twos) = (ones + remainder % 2, twos + remainder / 2);
        }
        self.counts[0] += stones.len() as u64 - ones - twos;
        self.counts[1] += ones;
        self.counts[2] += twos;
    }

    /// The stones that remain, by remainder.
    pub fn counts(self) -> [u64; 3] {
        self.counts
    }

    /// The position once a stone with this remainder is taken.
    pub fn after(mut self, remainder: usize) -> Self {
        self.counts[remainder] -= 1;
        self.sum = Some((self.sum.unwrap_or(0) + remainder) % 3);
        self.bob_to_move = !self.bob_to_move;
        self
    }

    /// Whether the sum taken is a multiple of 3.
    pub fn last_move_lost(self) -> bool {
        self.sum == Some(0)
    }

    /// How many more 1s and 2s can be taken safely. They must alternate, starting with the
    /// remainder of the sum.
    pub fn chain(self) -> u64 {
        let Some(sum @ 1..) = self.sum else { return 0 };
        (2 * self.counts[sum]).min(2 * self.counts[3 - sum] + 1)
    }

    /// Whether the player to move wins.
    pub fn mover_wins(self) -> bool {
        let [zeros, ones, twos] = self.counts;
        match self.sum {
            None => self.on_offer().any(|opening| !self.after(opening).mover_wins()),
            Some(0) => true,
            // The stones run out before anyone is forced to lose.
            Some(_) if self.chain() == ones + twos => self.bob_to_move,
            Some(_) => (self.chain() + zeros) % 2 == 1,
        }
    }

    /// The remainder of a best stone to take, or none if the game is over. A lost player takes one
    /// that does not lose at once, if there is one.
    pub fn best_remainder(self) -> Option<usize> {
        let merit = |&remainder: &usize| {
            let next = self.after(remainder);
            (!next.mover_wins(), !next.last_move_lost())
        };
        self.on_offer().filter(|_| !self.last_move_lost()).max_by_key(merit)
    }

    fn on_offer(self) -> impl Iterator<Item = usize> {
        (0..3).filter(move |&remainder| self.counts[remainder] > 0)
    }
}

/// Counts a row as it goes by.
#[derive(Default)]
pub struct Counter {
    tally: Tally,
    total: Score,
}

impl Stream for Counter {
    fn feed(&mut self, piece: Piece<'_>) -> Result<(), Error> {
        self.tally.add(piece.values);
        self.total += total(piece.values);
        Ok(())
    }

    fn prepend(&mut self, value: i64) -> Result<(), Error> {
        self.feed([value][..].into())
    }

    fn finish(&mut self) -> (Score, Score) {
        let Self { tally, total } = std::mem::take(self);
        (win_value(tally.mover_wins()), total)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::solvers::ends::tests::seeded;

    fn assert_counts_are_plain<T: Integer>(stones: &[T]) {
        let leaving = |left| stones.iter().filter(|it| it.score().rem_euclid(3) == left).count();
        assert_eq!(Tally::of(stones).counts(), [0, 1, 2].map(|left| leaving(left) as u64));
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn every_stone_is_counted_under_its_remainder(
            stones in prop::collection::vec(
                prop_oneof![any::<i64>(), -3..3_i64, Just(i64::MIN), Just(i64::MAX)],
                0..40,
            ),
        ) {
            assert_counts_are_plain(&stones);
            assert_counts_are_plain(&stones.iter().map(|&stone| stone as u64).collect::<Vec<_>>());
            assert_counts_are_plain(&stones.iter().map(|&stone| stone as i8).collect::<Vec<_>>());
        }
    }
}
