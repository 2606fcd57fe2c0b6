//! Alice's margin in Stone Game VI: the sum of `a + b` over ranks 0, 2, 4, …, less all Bob's values.

use crate::model::cpu;
use crate::model::integer::total;
use crate::model::memory;
use crate::model::words::counted;
use crate::{Error, Integer, Score};

/// Alice's margin: in linear time on small values, and otherwise by sorting.
pub fn margin<T: Integer>(alice: &[T], bob: &[T]) -> Result<Score, Error> {
    check_lengths(alice, bob)?;
    match cpu::vectorised(
        #[inline(always)]
        || margin_by_counting(alice, bob),
    ) {
        Some(margin) => Ok(margin),
        None => margin_by_sorting(alice, bob),
    }
}

/// The margin from a histogram of `a + b`, or none if a value is outside `0..SMALL`.
#[inline(always)]
fn margin_by_counting<T: Integer>(alice: &[T], bob: &[T]) -> Option<Score> {
    const SMALL: usize = 1 << 10;
    const BLOCK: usize = 128;
    let narrowed = |value: &T| u32::try_from(value.saturated()).unwrap_or(u32::MAX);
    let (mut stones_worth, mut bob_total) = ([0_u64; 2 * SMALL], 0);
    for (alice, bob) in alice.chunks(BLOCK).zip(bob.chunks(BLOCK)) {
        alice.first_chunk::<BLOCK>().into_iter().chain(bob.first_chunk()).for_each(cpu::prefetch);
        // This loop has no branch and no scattered write, so it runs on vectors.
        let (mut worths, mut bits, mut bob_part) = ([0; BLOCK], 0, 0);
        for ((worth, a), b) in worths.iter_mut().zip(alice).zip(bob) {
            let (a, b) = (narrowed(a), narrowed(b));
            bits |= a | b;
            bob_part = b.wrapping_add(bob_part);
            *worth = a.wrapping_add(b);
        }
        if bits >= SMALL as u32 {
            return None;
        }
        bob_total += u64::from(bob_part);
        for &worth in &worths[..alice.len()] {
            stones_worth[worth as usize % (2 * SMALL)] += 1;
        }
    }
    let (mut taken, mut margin) = (0_u64, -Score::from(bob_total));
    for (worth, &stones) in stones_worth.iter().enumerate().rev() {
        let for_alice = (taken + stones).div_ceil(2) - taken.div_ceil(2);
        margin += worth as Score * Score::from(for_alice);
        taken += stones;
    }
    Some(margin)
}

fn margin_by_sorting<T: Integer>(alice: &[T], bob: &[T]) -> Result<Score, Error> {
    let mut worths = Vec::new();
    memory::reserve(&mut worths, alice.len())?;
    worths.extend(alice.iter().zip(bob).map(|(a, b)| a.score() + b.score()));
    worths.sort_unstable();
    Ok(worths.iter().rev().step_by(2).sum::<Score>() - total(bob))
}

pub fn check_lengths<T>(alice: &[T], bob: &[T]) -> Result<(), Error> {
    if alice.len() == bob.len() {
        return Ok(());
    }
    Err(Error::Unplayable(format!(
        "Alice's row has {} and Bob's has {}; Stone Game VI needs both values of every stone",
        counted(alice.len() as u64, "value"),
        counted(bob.len() as u64, "value"),
    )))
}
