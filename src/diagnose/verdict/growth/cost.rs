//! What inputs cost, and how that grows.

use std::time::Duration;

use super::Series;
use crate::cases::Task;
use crate::diagnose::runner::{Obstacle, Response};
use crate::diagnose::trial::{Attempt, Trial};
use crate::model::words::grouped;

/// A judge whose inputs are no larger lets exponential code through.
const WITHIN_REACH: u64 = 25;
/// A step is taken to last this long, so that one rule serves both kinds of cost.
const SECONDS_A_STEP: f64 = 2e-7;

/// What one input cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cost {
    /// Calls and turns of a loop.
    Steps(u64),
    Time(Duration),
}

impl Cost {
    pub(super) fn seconds(self) -> f64 {
        match self {
            Self::Steps(steps) => steps as f64 * SECONDS_A_STEP,
            Self::Time(time) => time.as_secs_f64(),
        }
    }
}

/// An input that was answered rightly or cut off, with its cost.
#[derive(Clone)]
pub struct Sample {
    pub attempt: Attempt,
    pub cost: Cost,
}

impl Sample {
    pub(super) fn timed(attempt: Attempt) -> Option<Self> {
        let is_usable = attempt.is_right() || matches!(attempt.response, Response::OutOfTime(_));
        is_usable.then(|| Self { cost: Cost::Time(attempt.time()), attempt })
    }

    /// Runs it again and keeps the shorter time, since a pause for garbage can slow any one run.
    pub(super) fn time_again(&mut self, trial: &mut Trial, most: Duration) -> Result<(), Obstacle> {
        if let Cost::Time(time) = &mut self.cost {
            *time = trial.ask_within(&self.attempt.input, most)?.time().min(*time);
        }
        Ok(())
    }

    pub fn size(&self) -> u64 {
        self.attempt.input.size()
    }

    /// Whether its true cost is higher.
    pub fn is_cut_off(&self) -> bool {
        !self.attempt.is_right()
    }
}

/// How the cost grows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// By a factor for each 1 added to n.
    Exponential,
    /// As this power of n.
    Power(f64),
}

/// Growth that is too fast.
pub struct Growth {
    pub pace: Pace,
    pub series: Series,
    /// The three that show it, the smallest first.
    pub samples: [Sample; 3],
}

impl Growth {
    /// How fast the cost grows, and why that matters.
    pub fn evidence(&self, task: &Task) -> String {
        let cost = if self.is_counted() { "number of steps" } else { "time" };
        let rate = match self.pace {
            Pace::Exponential => {
                format!("Adding 1 to n multiplies the {cost} by about {:.2}.", self.net_factor())
            }
            Pace::Power(power) => {
                format!("Doubling n multiplies the {cost} by about {:.0}.", power.exp2())
            }
        };
        match *task.limits.size.end() {
            limit if task.game.is_none() => format!("{rate} The limit is n = {}.", grouped(limit)),
            limit @ ..=WITHIN_REACH => {
                format!(
                    "{rate} LeetCode tests only up to n = {limit}, so it may accept your code. An \
                     interviewer will not."
                )
            }
            limit => format!("{rate} The judge tests up to n = {}.", grouped(limit)),
        }
    }

    pub fn is_counted(&self) -> bool {
        matches!(self.samples[0].cost, Cost::Steps(_))
    }

    /// What each 1 added to n multiplies the cost by at the end, less any fixed cost that dwarfs it.
    fn net_factor(&self) -> f64 {
        let [first, middle, last] = self.samples.each_ref().map(|it| it.cost.seconds());
        let fixed = if (1.0001 * first..2.0 * first).contains(&middle) { first } else { 0.0 };
        let steps = self.samples[2].size() - self.samples[1].size();
        ((last - fixed) / (middle - fixed)).powf(1.0 / steps as f64)
    }

    /// What each 1 added to n multiplies the cost by, from the first sample to the last.
    pub(super) fn factor(&self) -> f64 {
        let (first, last) = (&self.samples[0], &self.samples[2]);
        (last.cost.seconds() / first.cost.seconds()).powf(1.0 / (last.size() - first.size()) as f64)
    }
}
