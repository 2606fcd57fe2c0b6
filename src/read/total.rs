//! Watches a column for a last number that is the total of the others.

use super::fault::{Fault, OptionHint, Place};
use super::options::Layout;
use crate::Score;
use crate::model::integer::total;

/// A shorter column, such as 1, 2, 3, too often ends in its sum by chance.
const SHORTEST: u64 = 4;

#[derive(Clone, Default)]
pub struct Column {
    len: u64,
    sum: Score,
    last: i64,
    has_nonzero: bool,
}

impl Column {
    /// Adds numbers, whose `sum` another thread may have found.
    pub fn add(&mut self, values: &[i64], sum: Option<Score>) {
        self.len += values.len() as u64;
        self.sum += sum.unwrap_or_else(|| total(values));
        self.last = values.last().copied().unwrap_or(self.last);
        self.has_nonzero = self.has_nonzero || values.iter().any(|&value| value != 0);
    }

    /// Whether a next number with this value would be the sum of several.
    pub fn adds_up_to(&self, value: i64) -> bool {
        self.len >= 2 && self.sum == value.into()
    }

    pub fn ends_in_total(&self) -> bool {
        self.len >= SHORTEST && self.has_nonzero && self.sum == 2 * Score::from(self.last)
    }

    /// The fault of a column that [ends in its total](Self::ends_in_total), at `place`.
    pub fn fault(&self, place: Place) -> Fault {
        let cause =
            format!("\"{}\" is the sum of the numbers above it, so it may be a total", self.last);
        let help =
            "remove that line; if it is not a total, give the numbers in brackets, as in [1,5,2,8]";
        Fault::new(place, cause, help).hint(OptionHint::layout(Layout::One))
    }
}
