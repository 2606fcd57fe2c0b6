//! How many tests a solution gets.

use super::{Listing, Task};
use crate::game::judge::Judge;

/// How many tests a solution can be given in a few seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Tens of thousands, when one process answers them all.
    Thorough,
    /// A couple of hundred, when each needs its own.
    Light,
}

impl Effort {
    /// The effort for the kind of solution that a judge takes.
    pub fn of(judge: Judge) -> Self {
        if judge.calls_a_function() { Self::Thorough } else { Self::Light }
    }

    /// One of two amounts.
    pub fn pick<T>(self, thorough: T, light: T) -> T {
        if self == Self::Thorough { thorough } else { light }
    }

    /// The inputs that come first. A thorough listing reaches length 7, where `parity` first shows.
    pub fn listing(self, task: &Task) -> Listing<'_> {
        Listing::new(task, self.pick(22_000, 90))
    }
}
