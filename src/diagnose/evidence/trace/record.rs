//! Runs an instrumented copy, and keeps the runs in which it behaved as the solution does.

use std::time::Duration;

use super::recording::{BUDGET, Recording};
use super::samples;
use crate::diagnose::evidence::Setup;
use crate::diagnose::runner::{Question, Rewrite};
use crate::diagnose::trial::Trial;
use crate::diagnose::verdict::Verdict;
use crate::model::input::Input;
use crate::syntax::instrument::{Instrumented, Overrun};

/// The budget of marks ends a run long before this, unless it loops where nothing is reported.
const TIME: Duration = Duration::from_secs(2);
/// Leftover state is watched if it shows after no more tests than this.
const MOST_BEFORE: usize = 8;

pub fn rewrite(instrumented: &Instrumented) -> Rewrite<'_> {
    Rewrite { text: &instrumented.text, prelude: Some(instrumented.runtime) }
}

/// The setup's own input comes first. For leftover state, the only other is that input after the earlier ones.
pub fn record<'a>(setup: &Setup, instrumented: &'a Instrumented) -> Option<Vec<Recording<'a>>> {
    let mut copy = setup.runner.rewritten(rewrite(instrumented)).ok()?;
    let mut trial = Trial::new(setup.task, &mut *copy, setup.time_limit);
    let run = |trial: &mut Trial, input: &Input| {
        let (attempt, printed) =
            trial.capture_switched(Question { input, switch: BUDGET }, TIME).ok()?;
        Some(Recording::new(instrumented, attempt, &printed))
    };
    let first = run(&mut trial, &setup.input)?;
    if !setup.after.is_empty() {
        trial.restart();
        for input in Some(setup.after).filter(|it| it.len() <= MOST_BEFORE)? {
            run(&mut trial, input)?;
        }
        let again = run(&mut trial, &setup.input).filter(|it| !it.attempt.is_right())?;
        return first.attempt.is_right().then_some(vec![first, again]);
    }
    let answers_alike = |recording: &Recording| {
        let plain = setup.answered.iter().find(|it| it.input == recording.attempt.input);
        !recording.is_finished() || plain.is_none_or(|it| it.answer == recording.attempt.answer)
    };
    let fails_alike = match setup.verdict {
        // An index out of range in C++ need not end the same way twice.
        _ if first.is_cut
            || instrumented.overrun == Overrun::Unchecked && first.attempt.answer.is_none() =>
        {
            true
        }
        Verdict::Wrong => first.is_wrong() && answers_alike(&first),
        Verdict::Crashed => {
            first.attempt.answer.is_none() || instrumented.overrun == Overrun::Unchecked
        }
        _ => !first.is_wrong(),
    };
    let is_stuck = first.attempt.has_reached_a_limit();
    let mut recordings = fails_alike.then_some(vec![first])?;
    for input in samples::samples(setup).iter().filter(|_| !is_stuck) {
        let recording = run(&mut trial, input)?;
        if recording.attempt.has_reached_a_limit() {
            break;
        }
        recordings.extend(answers_alike(&recording).then_some(recording));
    }
    Some(recordings)
}
