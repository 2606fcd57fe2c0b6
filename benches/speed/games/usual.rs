//! The method of a typical accepted solution to each game, in the judge's types.

mod v;

use std::cmp::{Ordering, Reverse};

pub use v::v;

/// Stone Game: the margin, by the one-row table.
pub fn i(piles: &[i32]) -> i32 {
    let mut dp = piles.to_vec();
    for length in 2..=piles.len() {
        let rights = &piles[length - 1..];
        let (lefts, dp) = (&piles[..rights.len()], &mut dp[..rights.len() + 1]);
        for i in 0..rights.len() {
            dp[i] = (lefts[i] - dp[i + 1]).max(rights[i] - dp[i]);
        }
    }
    dp[0]
}

/// Stone Game II: the cubic table, with every M up to `largest_m(i)` at pile `i`.
pub fn ii(piles: &[i32], largest_m: impl Fn(usize) -> usize) -> i32 {
    let n = piles.len();
    let mut dp = vec![0; (n + 1) * (n + 1)];
    let mut suffix = 0;
    for i in (0..n).rev() {
        suffix += piles[i];
        for m in 1..=largest_m(i) {
            let replies = (1..2 * m + 1).map(|x| dp[(i + x) * (n + 1) + m.max(x)]);
            let least = if i + 2 * m >= n { 0 } else { replies.fold(i32::MAX, i32::min) };
            dp[i * (n + 1) + m] = suffix - least;
        }
    }
    dp[1]
}

/// Stone Game IV: each pile tries the squares until one wins.
pub fn iv(n: usize) -> bool {
    let mut wins = vec![false; n + 1];
    for pile in 1..=n {
        let mut squares = (1..).map(|root| root * root).take_while(|&square| square <= pile);
        wins[pile] = squares.any(|square| !wins[pile - square]);
    }
    wins[n]
}

/// Stone Game VI: a comparison sort of the stones by a + b.
pub fn vi(alice: &[i32], bob: &[i32]) -> Ordering {
    let mut stones: Vec<(i32, i32)> = alice.iter().copied().zip(bob.iter().copied()).collect();
    stones.sort_unstable_by_key(|&(a, b)| Reverse(a + b));
    let rounds = stones.chunks(2).map(|round| round[0].0 - round.get(1).map_or(0, |stone| stone.1));
    rounds.sum::<i32>().cmp(&0)
}

/// Stone Game VII: the margin, by the one-row table, beside a row of the intervals' sums.
pub fn vii(stones: &[i32]) -> i32 {
    let (mut sums, mut dp) = (stones.to_vec(), vec![0; stones.len()]);
    for length in 2..=stones.len() {
        let rights = &stones[length - 1..];
        let (sums, dp) = (&mut sums[..rights.len() + 1], &mut dp[..rights.len() + 1]);
        for i in 0..rights.len() {
            dp[i] = (sums[i + 1] - dp[i + 1]).max(sums[i] - dp[i]);
            sums[i] += rights[i];
        }
    }
    dp[0]
}
