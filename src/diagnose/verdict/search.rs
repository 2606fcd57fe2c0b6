//! Looks for an input that a solution fails on, and makes it as simple as it can.

use std::mem::discriminant;
use std::time::Duration;

use crate::cases::{Effort, Stage, shrink};
use crate::game::Progress;
use crate::model::input::Input;
use crate::model::words::{counted, grouped};
use crate::syntax::Source;

use super::growth::{Growth, Speed, order};
use super::judgement::{Coverage, Failure, Judgement, Provenance};
use crate::diagnose::examples::shortened;
use crate::diagnose::runner::{Obstacle, Response};
use crate::diagnose::trial::{Attempt, Trial, is_short};

/// CPU time after which a stage ends early. Most solutions never reach it.
const STAGE_BUDGET: Duration = Duration::from_secs(3);
const SHRINK_BUDGET: Duration = Duration::from_secs(10);
/// No growth explains running out of time at this size.
const TINY: u64 = 5;
const WORTH_A_NOTE: Duration = Duration::from_secs(1);
/// An input that is too deep to run is cut to this share of its size, until it runs.
const SHARE: u64 = 3;
const MOST_HALVINGS: usize = 12;
const REPEATS: usize = 5;
/// Enough that no one step recurses far past what is cached.
const STEPS_UP: i64 = 50;

/// An error says why there is no verdict. With the `source`, growth is judged by counted steps.
pub fn search(
    trial: &mut Trial,
    source: Option<&Source>,
    progress: Progress,
) -> Result<(Judgement, Coverage), Obstacle> {
    let mut search = FailureSearch {
        effort: Effort::of(trial.task.judge),
        speed: Speed::new(trial.task, source),
        trial,
        coverage: Coverage::default(),
        slowest: Duration::ZERO,
        skipped: None,
    };
    let judgement = search.run(progress)?;
    Ok((judgement, search.coverage))
}

struct FailureSearch<'a, 'b> {
    trial: &'a mut Trial<'b>,
    effort: Effort,
    speed: Speed<'a>,
    coverage: Coverage,
    slowest: Duration,
    /// The smallest test that could not be run here, and why.
    skipped: Option<(Input, String)>,
}

/// A failure, and how it behaved when tried again.
type Confirmed = (Attempt, Option<Provenance>);

impl FailureSearch<'_, '_> {
    fn run(&mut self, progress: Progress) -> Result<Judgement, Obstacle> {
        let task = self.trial.task;
        let steps = Stage::ALL.len() as u64 + 2;
        progress(1, steps);
        let listing = self.effort.listing(task);
        let mut budget = self.budget();
        for size in listing.sizes.clone() {
            let inputs = listing.of_size(size);
            let before = self.coverage.tests;
            if let Some(failure) = self.first_failure(&inputs, &mut budget)? {
                return self.conclude(failure, true);
            }
            if self.coverage.tests - before < inputs.len() as u64 {
                break;
            }
            self.coverage.listed = Some((*listing.sizes.start()..=size, listing.values()));
        }
        for (stage, step) in Stage::ALL.into_iter().zip(2..) {
            progress(step, steps);
            let mut inputs = Vec::new();
            // An exponential solution would only run out of time from here on.
            if (stage == Stage::Longer || budget.is_zero())
                && let Some(growth) = self.speed.exponential(self.trial, &mut inputs)?
            {
                return Ok(Judgement::Slow(Box::new(growth)));
            }
            inputs.splice(0..0, stage.inputs(task));
            let before = self.coverage.tests;
            budget = if stage == Stage::Largest { STAGE_BUDGET } else { self.budget() };
            if stage == Stage::Largest
                && let Some(growth) = self.outgrows_the_limit(&mut inputs, &mut budget)?
            {
                return Ok(Judgement::Slow(Box::new(growth)));
            }
            if let Some(failure) = self.first_failure(&inputs, &mut budget)? {
                return self.conclude(failure, false);
            }
            self.coverage.stages.push((stage, self.coverage.tests - before));
        }
        if let Some((input, reason)) = self.skipped.take() {
            return self.without_the_largest(&input, &reason);
        }
        if self.slowest > WORTH_A_NOTE && self.trial.has_cpu_clock() {
            let seconds = self.slowest.as_secs_f64();
            self.trial.note(&format!(
                "The slowest test took {seconds:.1} s of CPU time. The judge may allow less."
            ));
        }
        Ok(Judgement::Passed)
    }

    /// Starting a process for each test costs time that says nothing about the solution.
    fn budget(&self) -> Duration {
        STAGE_BUDGET * self.effort.pick(1, 2)
    }

    /// The longest part of the `skipped` input that runs here may still show a fault. If it shows
    /// none, there is no verdict: a pass would claim what the largest tests did not show.
    fn without_the_largest(
        &mut self,
        skipped: &Input,
        reason: &str,
    ) -> Result<Judgement, Obstacle> {
        let task = self.trial.task;
        let mut size = skipped.size() / SHARE;
        while size > self.coverage.largest {
            let input = shortened(skipped, task.size_near(size));
            if let Some(failure) = self.first_failure(&[input], &mut { STAGE_BUDGET })? {
                return self.conclude(failure, false);
            }
            size /= SHARE;
        }
        let longest = shortened(skipped, self.coverage.largest.min(skipped.size()));
        if let Some(growth) = self.speed.timed_order(self.trial, &longest)? {
            return Ok(Judgement::Slow(Box::new(growth)));
        }
        Err(Obstacle::CannotRun(format!(
            "was correct on {}, up to n = {}, but the largest tests could not be run here. {}",
            counted(self.coverage.tests, "test"),
            grouped(longest.size()),
            reason.trim_end_matches('.'),
        )))
    }

    /// Takes from the largest `inputs` those that are answered rightly and soon. If one is not
    /// answered soon, the time may be of too high an order, which a longer wait would not show.
    fn outgrows_the_limit(
        &mut self,
        inputs: &mut Vec<Input>,
        budget: &mut Duration,
    ) -> Result<Option<Growth>, Obstacle> {
        if let Some(growth) = self.speed.counted_order(self.trial) {
            return Ok(Some(growth));
        }
        while let Some(input) = inputs.first().filter(|_| !budget.is_zero()) {
            let before = self.trial.spent();
            let attempt = self.trial.ask_within(input, order::patience(self.trial.time_limit))?;
            if let Response::OutOfTime(_) = attempt.response {
                return self.speed.timed_order(self.trial, input);
            } else if !attempt.is_right() {
                break;
            }
            *budget = budget.saturating_sub(self.trial.spent() - before);
            self.measure(&attempt);
            self.coverage.tests += 1;
            inputs.remove(0);
        }
        Ok(None)
    }

    fn measure(&mut self, attempt: &Attempt) {
        self.slowest = self.slowest.max(attempt.time());
        if attempt.is_right() {
            self.coverage.largest = self.coverage.largest.max(attempt.input.size());
        }
    }

    fn first_failure(
        &mut self,
        mut inputs: &[Input],
        budget: &mut Duration,
    ) -> Result<Option<Confirmed>, Obstacle> {
        loop {
            let mut attempts = self.trial.ask_until(inputs, budget, |one| !one.is_right())?;
            inputs = &inputs[attempts.len()..];
            self.coverage.tests += attempts.len() as u64;
            attempts.iter().for_each(|attempt| self.measure(attempt));
            let Some(failed) = attempts.pop().filter(|last| !last.is_right()) else {
                return Ok(None);
            };
            if let Some(shortcoming) = failed.shortcoming() {
                self.coverage.tests -= 1;
                self.skipped.get_or_insert_with(|| (failed.input.clone(), shortcoming.to_owned()));
            } else if let Some(confirmed) = self.confirm(failed)? {
                return Ok(Some(confirmed));
            }
        }
    }

    /// Tries a failure alone. Running out of something only after many other tests is our doing, and no fault.
    fn confirm(&mut self, failed: Attempt) -> Result<Option<Confirmed>, Obstacle> {
        let earlier = self.trial.asked_before(&failed.input);
        if failed.is_out_of_time() && self.passes_by_steps(&failed.input)? {
            self.trial.note(
                "Your code is fast enough on a large n only after smaller tests have filled its \
                 cache. A loop from small n to large n would not depend on the order of the \
                 tests.",
            );
            return Ok(None);
        }
        if !self.trial.has_cpu_clock() && self.speed.was_only_kept_waiting(self.trial, &failed) {
            return Ok(None);
        }
        if earlier.is_empty() {
            return Ok(Some((failed, None)));
        }
        self.trial.restart();
        let alone = self.trial.ask(&failed.input)?;
        if !alone.is_right() {
            return Ok(Some((alone, None)));
        }
        if failed.has_reached_a_limit() {
            if self.trial.has_cpu_clock() {
                self.trial.note(
                    "Your code keeps memory from one test to the next, so we had to restart it. \
                     Either some memory is never freed, or a cache is kept after its test ends.",
                );
            }
            return Ok(None);
        }
        let provenance = self.needed_before(earlier, &failed.input)?;
        Ok(Some((failed, Some(provenance))))
    }

    /// Whether a cache that outlives the call brings a number within reach, as it may on the judge.
    fn passes_by_steps(&mut self, input: &Input) -> Result<bool, Obstacle> {
        let (&Input::Number(top), false) = (input, is_short(input)) else { return Ok(false) };
        let steps: Vec<Input> =
            (1..=STEPS_UP).map(|step| Input::Number((top * step / STEPS_UP).max(1))).collect();
        let mut budget = (self.trial.time_limit / 2).max(STAGE_BUDGET);
        self.trial.restart();
        let attempts = self.trial.ask_until(&steps, &mut budget, |one| !one.is_right())?;
        Ok(attempts.len() == steps.len() && attempts.iter().all(Attempt::is_right))
    }

    /// Few of the `earlier` inputs that are enough to make `input` fail.
    fn needed_before(
        &mut self,
        mut earlier: Vec<Input>,
        input: &Input,
    ) -> Result<Provenance, Obstacle> {
        if !self.fails_after(&earlier, input)? {
            return Ok(Provenance::Unrepeatable);
        }
        for _ in 0..MOST_HALVINGS {
            let (first, second) = earlier.split_at(earlier.len() / 2);
            if !first.is_empty() && self.fails_after(second, input)? {
                earlier = second.to_vec();
            } else if !first.is_empty() && self.fails_after(first, input)? {
                earlier = first.to_vec();
            } else {
                break;
            }
        }
        // Chance would not keep to this for long.
        for _ in 0..REPEATS {
            if self.fails_after(&[], input)? || !self.fails_after(&earlier, input)? {
                return Ok(Provenance::Unrepeatable);
            }
        }
        Ok(Provenance::After(earlier))
    }

    fn fails_after(&mut self, earlier: &[Input], input: &Input) -> Result<bool, Obstacle> {
        self.trial.restart();
        let mut unlimited = Duration::MAX;
        self.trial.ask_until(earlier, &mut unlimited, Attempt::is_out_of_time)?;
        Ok(!self.trial.ask(input)?.is_right())
    }

    fn conclude(&mut self, confirmed: Confirmed, is_listed: bool) -> Result<Judgement, Obstacle> {
        let size = confirmed.0.input.size();
        if confirmed.0.has_reached_a_limit()
            && size > TINY
            && let Some(growth) = self.speed.exponential(self.trial, &mut Vec::new())?
        {
            return Ok(Judgement::Slow(Box::new(growth)));
        }
        let (attempt, provenance) = match confirmed {
            (attempt, Some(provenance)) => (attempt, provenance),
            (attempt, None) if is_listed => (attempt, Provenance::Listed),
            (attempt, None) if attempt.has_reached_a_limit() => (attempt, Provenance::AsFound),
            (attempt, None) => (self.shrunk(attempt)?, Provenance::Shrunk(size)),
        };
        Ok(Judgement::Failed(Box::new(Failure { attempt, provenance, original: None })))
    }

    fn shrunk(&mut self, failed: Attempt) -> Result<Attempt, Obstacle> {
        let fails_alike = |attempt: &Attempt| {
            !attempt.is_right() && discriminant(&attempt.response) == discriminant(&failed.response)
        };
        // A crash may cost a process each time.
        let tries = if failed.answer.is_some() { self.effort.pick(3_000, 120) } else { 120 };
        let (task, mut budget) = (self.trial.task, SHRINK_BUDGET);
        let simplest = shrink(&task.limits, failed.input.clone(), tries, |input| {
            let before = self.trial.spent();
            let asked = (!budget.is_zero()).then(|| self.trial.ask_within(input, budget));
            budget = budget.saturating_sub(self.trial.spent() - before);
            asked.and_then(Result::ok).is_some_and(|attempt| fails_alike(&attempt))
        });
        self.trial.restart();
        let alone = self.trial.ask(&simplest)?;
        Ok(if fails_alike(&alone) { alone } else { failed })
    }
}
