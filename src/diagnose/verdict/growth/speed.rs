//! The questions about speed that the tests of one solution raise.

use super::counter::StepCounter;
use super::{Growth, Series, exponential, order};
use crate::cases::{Shape, Task};
use crate::diagnose::runner::{Obstacle, Response};
use crate::diagnose::trial::{Attempt, Trial};
use crate::lang::Language;
use crate::model::input::Input;
use crate::syntax::Source;

/// A copy that is asked after a time-out gets this many times as long. A browser's own
/// allowance for a slow language is part of that.
const GRACE: u32 = 4;

pub struct Speed<'a> {
    source: Option<&'a Source>,
    series: Vec<Series>,
    /// It is built when it is first needed.
    counter: Option<Option<StepCounter>>,
    has_climbed: bool,
}

impl<'a> Speed<'a> {
    pub fn new(task: &Task, source: Option<&'a Source>) -> Self {
        Self { source, series: Series::all(task, source), counter: None, has_climbed: false }
    }

    fn counter(&mut self, trial: &Trial) -> Option<&mut StepCounter> {
        let build = || StepCounter::new(trial, self.source?)?.calibrated(trial);
        self.counter.get_or_insert_with(build).as_mut()
    }

    /// This is measured once. Inputs within the limits that go wrong are added to `suspects`.
    pub fn exponential(
        &mut self,
        trial: &mut Trial,
        suspects: &mut Vec<Input>,
    ) -> Result<Option<Growth>, Obstacle> {
        if std::mem::replace(&mut self.has_climbed, true) {
            return Ok(None);
        }
        let series = self.series.clone();
        exponential::measure(trial, self.counter(trial), &series, suspects)
    }

    /// Whether its steps grow as too high a power of n.
    pub fn counted_order(&mut self, trial: &Trial) -> Option<Growth> {
        let mut all = self.series.clone();
        all.retain(|it| matches!(it, Series::Shaped(Shape::Random) | Series::Worth(..)));
        let counter = self.counter(trial)?;
        all.into_iter().find_map(|series| order::count(trial, counter, series))
    }

    /// Whether its time does, on leading parts of a `slow` input.
    pub fn timed_order(
        &mut self,
        trial: &mut Trial,
        slow: &Input,
    ) -> Result<Option<Growth>, Obstacle> {
        order::time(trial, self.counter(trial), slow)
    }

    /// Where the clock runs during a wait for the processor, a time-out proves nothing. It is
    /// excused if the copy gives the right answer in as many steps as the time stands for.
    pub fn was_only_kept_waiting(&self, trial: &Trial, late: &Attempt) -> bool {
        let Response::OutOfTime(time) = late.response else { return false };
        let Some(source) = self.source else { return false };
        let Language { costs, browser, .. } = Language::of(source);
        let most = (time.as_secs_f64() * costs.steps_a_second) as u64;
        let time = time * GRACE / browser.as_ref().map_or(1, |it| it.slowdown);
        let counter = StepCounter::new(trial, source);
        let counted = counter.and_then(|mut it| it.count_within(trial, &late.input, most, time));
        counted.is_some_and(|sample| !sample.is_cut_off())
    }
}
