//! A copy of a solution that counts its calls and the turns of its loops.

use std::time::Duration;

use super::{Cost, Sample};
use crate::diagnose::runner::{Question, Response, Rewrite, Runner};
use crate::diagnose::trial::Trial;
use crate::model::input::Input;
use crate::syntax::Source;
use crate::syntax::edits::{RunTally, Switched, switch_for};

/// The count ends a run long before this, unless its work is in a library, where nothing is counted.
const PATIENCE: Duration = Duration::from_secs(20);
/// More than any table takes to be filled in advance.
const MOST_FIXED_STEPS: u64 = 1 << 27;

pub struct StepCounter {
    copy: Box<dyn Runner>,
    /// The steps on a tiny input, such as those that clear a table of fixed size.
    fixed: u64,
    /// For how long the copy has computed or slept.
    pub spent: Duration,
}

/// Lends the copy that counts its steps, which all right code needs. None if the language has none.
pub fn with_counting_copy<T>(source: &Source, take: impl FnOnce(Rewrite) -> T) -> Option<T> {
    let Switched { text, prelude, .. } = Switched::new(source, &[])?;
    Some(take(Rewrite { text: &text, prelude: Some(prelude) }))
}

impl StepCounter {
    /// None if the language has no such copy.
    pub fn new(trial: &Trial, source: &Source) -> Option<Self> {
        let copy = with_counting_copy(source, |copy| trial.rewritten(copy))?.ok()?;
        Some(Self { copy, fixed: 0, spent: Duration::ZERO })
    }

    /// Learns the steps that every input takes. None if the copy does not work.
    pub fn calibrated(mut self, trial: &Trial) -> Option<Self> {
        let tiny =
            super::Series::all(trial.task, None)[0].input(trial.task, trial.task.size_near(3));
        let sample = self.count(trial, &tiny, MOST_FIXED_STEPS).filter(|it| !it.is_cut_off())?;
        let Cost::Steps(fixed) = sample.cost else { return None };
        Some(Self { fixed, ..self })
    }

    /// Stops the copy after at least `most` steps. None if it goes wrong in any other way.
    pub fn count(&mut self, trial: &Trial, input: &Input, most: u64) -> Option<Sample> {
        self.count_within(trial, input, most, PATIENCE.min(trial.time_limit.max(PATIENCE / 4)))
    }

    pub fn count_within(
        &mut self,
        trial: &Trial,
        input: &Input,
        most: u64,
        time: Duration,
    ) -> Option<Sample> {
        let most = (self.fixed + most).next_power_of_two();
        let mut own = Trial::new(trial.task, &mut *self.copy, time);
        let before = own.spent();
        let attempts =
            own.ask_switched(&[Question { input, switch: switch_for(&[], most, false) }], time);
        self.spent += own.spent() - before;
        let mut attempt = attempts.ok()?.remove(0);
        match attempt.response {
            Response::Answered { tally: RunTally { steps, .. }, .. }
                if attempt.is_right() && steps > 0 =>
            {
                return Some(Sample { attempt, cost: Cost::Steps(steps) });
            }
            // It may have left a memo half written, or overrun a table.
            _ => self.copy.restart(),
        }
        (attempt.response == Response::OutOfSteps).then(|| {
            attempt.response = Response::OutOfTime(time);
            Sample { attempt, cost: Cost::Steps(most) }
        })
    }
}
