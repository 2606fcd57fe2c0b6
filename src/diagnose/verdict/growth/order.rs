//! Tells a solution that is a whole order too slow for the judge, as n² is at n = 10⁵, from one
//! that is only slow by a constant.

use std::time::Duration;

use super::counter::StepCounter;
use super::curve::{Curve, costs};
use super::{Cost, Growth, Pace, Sample, Series};
use crate::cases::{Shape, Task};
use crate::diagnose::examples::shortened;
use crate::diagnose::runner::Obstacle;
use crate::diagnose::trial::Trial;
use crate::model::input::Input;

/// No judge has time for a power of n that comes to this at its largest n.
const TOO_MANY: f64 = 1e9;
/// A count of steps has a constant factor too, such as the 1/6 of three loops over an interval.
const TOO_MANY_STEPS: f64 = 1e8;
/// Terms of lower order keep a measured power a little under the true one.
const NEARLY: f64 = 0.89;
/// Each size costs this much more than the last, at the power that is too high.
const FACTOR: f64 = 8.0;
/// A count and a time that are enough to judge by.
const ENOUGH_STEPS: u64 = 1 << 20;
const ENOUGH_TIME: Duration = Duration::from_millis(200);
/// Time that outgrows the steps by this power of n is spent in a library, and is no noise.
const UNCOUNTED: f64 = 0.7;

/// A largest input that is answered this soon is in time, whatever its library calls cost. That
/// spares a solution whose only quadratic step is a fast copy, such as taking from the front of a list.
pub fn patience(time_limit: Duration) -> Duration {
    (time_limit / 25).max(ENOUGH_TIME).min(time_limit)
}

fn power_that_is_too_high(task: &Task) -> f64 {
    (TOO_MANY.log10() / (*task.limits.size.end() as f64).log10() - 1e-9).ceil()
}

/// This many sizes up to `largest`, each a [`FACTOR`] dearer than the one before.
fn sizes(task: &Task, largest: u64, count: i32) -> Vec<u64> {
    let ratio = FACTOR.powf(1.0 / power_that_is_too_high(task));
    let size = |below| task.size_near((largest as f64 / ratio.powi(below)) as u64 | 1).min(largest);
    let mut sizes: Vec<u64> = (0..count).rev().map(size).collect();
    sizes.dedup();
    sizes
}

/// Counts the steps on inputs of rising size, until it is clear what the largest would take.
pub fn count(trial: &Trial, counter: &mut StepCounter, series: Series) -> Option<Growth> {
    let task = trial.task;
    let (largest, too_high) = (*task.limits.size.end(), power_that_is_too_high(task));
    let mut samples = Vec::new();
    for size in sizes(task, largest, 10) {
        samples.push(counter.count(trial, &series.input(task, size), 32 * ENOUGH_STEPS)?);
        let curve = Curve::of(&samples);
        let steps = curve.top() / Cost::Steps(1).seconds();
        let at_largest = |power| steps * (largest as f64 / size as f64).powf(power);
        let Some(three) = samples.last_chunk::<3>() else { continue };
        let power = curve.lower_power(costs(three));
        if steps < ENOUGH_STEPS as f64 && at_largest(power.max(too_high)) >= TOO_MANY_STEPS {
            continue;
        }
        let is_slow = power >= NEARLY * too_high && at_largest(power) >= TOO_MANY_STEPS;
        let growth = Growth { pace: Pace::Power(power), series, samples: three.clone() };
        return is_slow.then_some(growth);
    }
    None
}

/// Times leading parts of `slow`, an input that took longer than the [`patience`] for it. This sees
/// the work that is done in a library, as by the `sum` of a slice, where no step is counted.
pub fn time(
    trial: &mut Trial,
    counter: Option<&mut StepCounter>,
    slow: &Input,
) -> Result<Option<Growth>, Obstacle> {
    let mut all: Vec<Sample> = Vec::new();
    for size in sizes(trial.task, slow.size(), 6) {
        let Some(sample) = Sample::timed(trial.ask(&shortened(slow, size))?) else { break };
        let is_enough =
            |first: &Sample| sample.attempt.time() > ENOUGH_TIME + 10 * first.attempt.time();
        let is_last = sample.is_cut_off() || all.len() > 2 && is_enough(&all[0]);
        all.push(sample);
        if is_last {
            break;
        }
    }
    let curve = Curve::of(&all);
    let long_enough =
        all.last_chunk::<3>().filter(|_| curve.top() > ENOUGH_TIME.as_secs_f64() / 2.0);
    let Some(mut samples) = long_enough.cloned() else { return Ok(None) };
    let too_high = NEARLY * power_that_is_too_high(trial.task);
    for round in 0..2 {
        if round > 0 && curve.lower_power(costs(&samples)) < too_high - 0.3 {
            return Ok(None);
        }
        for sample in samples.iter_mut().filter(|it| !it.is_cut_off()) {
            if round == 0 || sample.cost.seconds() < 5.0 * ENOUGH_TIME.as_secs_f64() {
                sample.time_again(trial, trial.time_limit)?;
            }
        }
    }
    let power = curve.lower_power(costs(&samples));
    let counted = || counted_power(trial, counter?, &samples);
    // Where the steps grow almost as fast as the time, it is they that decide.
    let is_slow = power >= too_high
        && counted().is_none_or(|counted| counted >= too_high || power >= counted + UNCOUNTED);
    let series = Series::Shaped(Shape::Random);
    Ok(is_slow.then_some(Growth { pace: Pace::Power(power), series, samples }))
}

fn counted_power(trial: &Trial, counter: &mut StepCounter, timed: &[Sample; 3]) -> Option<f64> {
    let count = |it: &Sample| counter.count(trial, &it.attempt.input, 32 * ENOUGH_STEPS);
    let counted: Vec<Sample> = timed.iter().map(count).collect::<Option<_>>()?;
    let three = counted.last_chunk::<3>().filter(|[.., last]| !last.is_cut_off())?;
    Some(Curve::default().lower_power(costs(three)))
}
