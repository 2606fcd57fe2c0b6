//! The right answers to a variation, whose rules only the user knows.

use std::time::Duration;

use crate::game::info::Returns;
use crate::model::input::Input;

/// Something that knows the right answers, but only on short inputs.
pub trait Oracle: std::fmt::Debug + Send + Sync {
    /// What the user calls it.
    fn name(&self) -> &str;

    /// Which kind of value it gives.
    fn returns(&self) -> Returns;

    /// The largest size that it answers.
    fn reach(&self) -> u64;

    /// None beyond its reach or the limits, and once it has a [fault](Self::fault).
    fn answer(&self, input: &Input) -> Option<String>;

    /// The time that it took when it first answered this input.
    fn cost(&self, input: &Input) -> Duration;

    /// Asks it again from a clean start. Another answer is a fault.
    fn confirm(&self, input: &Input);

    /// Why it cannot be trusted, to follow its name.
    fn fault(&self) -> Option<String>;
}
