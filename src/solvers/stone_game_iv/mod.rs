//! Stone Game IV, by a sieve of the losing piles.

mod sieve;

pub use sieve::Sieve;

use crate::model::progress::Progress;
use crate::model::words::{grouped, signed};
use crate::{Error, Score};

/// The largest pile. Its sieve takes 125 MB, and time grows as n√n.
const LARGEST_PILE: usize = 1_000_000_000;

/// Whether Alice wins. The largest square goes first, so a win seldom needs the whole sieve.
pub fn alice_wins(pile: Score, progress: Progress<'_>) -> Result<bool, Error> {
    let pile = checked(pile)?;
    let mut sieve = Sieve::new(pile)?;
    Ok(squares(pile).rev().any(|square| {
        sieve.reach(pile - square, progress);
        sieve.loses(pile - square)
    }))
}

/// The squares that fit in a pile.
pub fn squares(pile: usize) -> impl DoubleEndedIterator<Item = usize> {
    (1..=pile.isqrt()).map(|root| root * root)
}

pub fn checked(pile: Score) -> Result<usize, Error> {
    if pile < 0 {
        return Err(Error::Unplayable(format!("a pile cannot hold {} stones", signed(pile))));
    }
    usize::try_from(pile).ok().filter(|&pile| pile <= LARGEST_PILE).ok_or_else(|| {
        Error::OverLimit(format!(
            "a pile of {pile} is over Stone Game IV's limit of {} stones; no formula is known, \
             and the time grows as n√n",
            grouped(LARGEST_PILE as u64)
        ))
    })
}
