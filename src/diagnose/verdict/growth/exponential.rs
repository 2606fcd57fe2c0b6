//! Tells an exponential solution from a polynomial one. The size climbs until the cost has twice
//! grown fivefold, each time faster than any polynomial method's would.

use std::time::Duration;

use super::counter::StepCounter;
use super::curve::{Curve, costs};
use super::{Cost, Growth, Pace, Sample, Series};
use crate::diagnose::runner::Obstacle;
use crate::diagnose::trial::Trial;
use crate::model::input::Input;

/// Sizes go at least this far, beyond the judge's limit if need be, and no further than the second.
const CEILING: (u64, u64) = (75, 400);
/// A right method can take n⁵ steps, as in Stone Game II with one argument too many in its key, and
/// then grows a little faster than that at first.
const EXPONENTIAL_POWER: f64 = 5.75;
const POLYNOMIAL_POWER: f64 = 3.4;
/// With two moves to try, no memo at all only doubles the cost for each number. A leap of more than
/// this, beyond the judge's limit, is a memo that was sized for the judge and has stopped working.
const LEAP: f64 = 2.5;
/// Seconds that are enough to judge by, and seconds that will do if there are no more.
const ENOUGH: f64 = 0.1;
const MEASURABLE: f64 = 0.001;
/// A smaller count can leap by the luck of a search that stops at its first win.
const FEWEST_STEPS: Cost = Cost::Steps(100_000);
const MOST_STEPS: u64 = 1 << 22;
const LONGEST_RUN: Duration = Duration::from_secs(4);
/// Sizes stop climbing after this much time in all, which only a solution that sleeps reaches.
const BUDGET: Duration = Duration::from_secs(30);

/// Inputs within the limits that are not answered rightly are added to `suspects`.
pub fn measure(
    trial: &mut Trial,
    counter: Option<&mut StepCounter>,
    all: &[Series],
    suspects: &mut Vec<Input>,
) -> Result<Option<Growth>, Obstacle> {
    let mut climb =
        Climb { trial, counter, suspects, deadline: Duration::ZERO, has_overrun: false };
    climb.deadline = climb.spent() + BUDGET;
    let growth = all.iter().find_map(|&series| climb.on(series).transpose()).transpose()?;
    if climb.has_overrun {
        climb.trial.restart();
    }
    Ok(growth)
}

struct Climb<'a, 'b> {
    trial: &'a mut Trial<'b>,
    counter: Option<&'a mut StepCounter>,
    suspects: &'a mut Vec<Input>,
    deadline: Duration,
    /// Whether a table of fixed size may have been overrun.
    has_overrun: bool,
}

impl Climb<'_, '_> {
    fn spent(&self) -> Duration {
        self.trial.spent() + self.counter.as_ref().map_or(Duration::ZERO, |it| it.spent)
    }

    fn on(&mut self, series: Series) -> Result<Option<Growth>, Obstacle> {
        let task = self.trial.task;
        let ceiling = (*task.limits.size.end()).clamp(CEILING.0, CEILING.1);
        let mut samples: Vec<Sample> = Vec::new();
        // Odd, where allowed, because many solutions answer an even length at once.
        let mut size = task.size_near(3);
        while size <= ceiling && self.spent() < self.deadline {
            let was_counting = self.counter.is_some();
            let Some(sample) = self.sample(series.input(task, size))? else { break };
            if was_counting && self.counter.is_none() {
                return self.on(series);
            }
            let (is_cut_off, cost) = (sample.is_cut_off(), sample.cost);
            samples.push(sample);
            let curve = Curve::of(&samples);
            if curve.top() >= ENOUGH
                && let Some(growth) = self.confirm(series, &samples)?
            {
                return Ok(Some(growth));
            }
            if is_cut_off || has_shown_enough(&curve, size, cost) {
                return Ok(None);
            }
            size += (if size < 48 { 2 } else { size / 16 * 2 }) * stride(&curve, size, cost);
        }
        self.confirm(series, &samples)
    }

    /// None if the solution goes wrong. The counter is given up if only the copy does.
    fn sample(&mut self, input: Input) -> Result<Option<Sample>, Obstacle> {
        let limit = *self.trial.task.limits.size.end();
        let is_beyond = input.size() > limit;
        let counted = self.counter.as_mut().and_then(|it| it.count(self.trial, &input, MOST_STEPS));
        // The copy has no sanitizer, so only the solution itself shows that it overruns a table.
        if counted.is_some() && !is_beyond {
            return Ok(counted);
        }
        self.has_overrun |= input.size() >= limit;
        let Some(timed) = Sample::timed(self.trial.ask_within(&input, LONGEST_RUN)?) else {
            if is_beyond {
                self.trial.note(&format!(
                    "Your code fails above the limit of n = {limit}, perhaps because a table has \
                     a fixed size. This does not count as a bug."
                ));
                self.trial.restart();
            } else {
                self.suspects.push(input);
            }
            return Ok(None);
        };
        // Beyond the limit, the copy too may go wrong for a table of fixed size.
        if counted.is_none() && self.counter.is_some() && is_beyond && !timed.is_cut_off() {
            return Ok(None);
        }
        self.counter.take_if(|_| counted.is_none());
        Ok(counted.or(Some(timed)))
    }

    /// The growth, if it is still steep once the times have been taken again.
    fn confirm(&mut self, series: Series, samples: &[Sample]) -> Result<Option<Growth>, Obstacle> {
        let curve = Curve::of(samples);
        let is_counted = self.counter.is_some();
        let least = if is_counted { FEWEST_STEPS.seconds() } else { MEASURABLE };
        let Some(three) = curve.last_three().filter(|_| curve.top() >= least) else {
            return Ok(None);
        };
        let mut samples = three.map(|index| samples[index].clone());
        let is_steep = |samples: &_| curve.lower_power(costs(samples)) >= EXPONENTIAL_POWER;
        if !is_steep(&samples) {
            return Ok(None);
        }
        for sample in &mut samples {
            let is_brief = sample.cost.seconds() < ENOUGH;
            for _ in 0..if is_brief { 2 } else { u8::from(!sample.is_cut_off()) } {
                sample.time_again(self.trial, LONGEST_RUN)?;
            }
        }
        let task = self.trial.task;
        let growth = Growth { pace: Pace::Exponential, series, samples };
        let has_leapt =
            growth.samples[2].size() > *task.limits.size.end() && growth.factor() > LEAP;
        Ok((is_steep(&growth.samples) && !has_leapt).then_some(growth))
    }
}

/// Whether the growth is plainly gentle, or the cost so high that steep growth would have shown.
fn has_shown_enough(curve: &Curve, size: u64, last: Cost) -> bool {
    let is_gentle = size > 40 && (0.1..POLYNOMIAL_POWER).contains(&curve.last_power());
    let noise = if let Cost::Time(_) = last { 40.0 * curve.least } else { 0.0 };
    is_gentle && curve.top() > ENOUGH / 5.0 || curve.top() > 8.0 * ENOUGH + noise
}

/// Sizes are skipped while a count grows gently, or while every call takes the same long time.
fn stride(curve: &Curve, size: u64, last: Cost) -> u64 {
    let can_skip = match last {
        Cost::Steps(_) => size > 14 && curve.last_power() < POLYNOMIAL_POWER,
        Cost::Time(_) => size > 4 && curve.least > MEASURABLE / 2.0 && curve.top() < curve.least,
    };
    if can_skip { 3 } else { 1 }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ever_looks_exponential(nanoseconds: impl Fn(f64) -> f64) -> bool {
        let time = |size: u64| Duration::from_secs_f64(nanoseconds(size as f64) / 1e9);
        let sizes = (3..=75).step_by(2).take_while(|&size| time(size).as_secs() < 9);
        let all: Vec<_> = sizes.map(|size| (size, Cost::Time(time(size)))).collect();
        (1..=all.len()).map(|count| Curve::new(all[..count].to_vec())).any(|curve| {
            let three = curve.last_three().filter(|_| curve.top() >= MEASURABLE);
            three.is_some_and(|it| curve.lower_power(it.map(|at| all[at])) >= EXPONENTIAL_POWER)
        })
    }

    #[test]
    fn exponential_curves_are_steep() {
        assert!(ever_looks_exponential(|n| 500.0 + n.exp2()));
        assert!(ever_looks_exponential(|n| 500.0 + (n / 2.0).exp2()));
        assert!(ever_looks_exponential(|n| 5e7 + 100.0 * n.exp2()));
    }

    #[test]
    fn polynomial_curves_are_not_whatever_their_constant() {
        for constant in [1.0, 1e2, 1e4, 1e6] {
            for degree in 0..=5 {
                assert!(!ever_looks_exponential(|n| constant * n.powi(degree)));
            }
        }
    }

    #[test]
    fn one_leap_or_a_lucky_input_is_not_growth() {
        assert!(!ever_looks_exponential(|n| n * n * if n < 30.0 { 1.0 } else { 1e5 }));
        assert!(!ever_looks_exponential(|n| 1e3
            * n.powi(3)
            * [1.0, 1e-3, 3e-2][n as usize / 2 % 3]));
    }
}
