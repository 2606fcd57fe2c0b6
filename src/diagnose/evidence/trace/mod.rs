//! Watches a solution fill its table or make its calls.
//!
//! An [instrumented](crate::syntax::instrument) copy is asked a few short inputs. All the rest is a
//! pure function of what it printed:
//!
//! | Step | Gives |
//! |---|---|
//! | [`recording`] | The reads, writes, calls and returns of one run, in order |
//! | [`frames`] | Its calls, as a tree |
//! | [`work`] | Its cells or calls as steps, each with the steps that it read |
//! | [`meaning`], [`fit`] | What the steps clearly stand for, if anything |
//! | [`analysis`] | Each step beside its right value |

pub mod analysis;
pub mod faults;
pub mod faulty_step;
mod filling;
mod fit;
pub mod frames;
mod indexing;
pub mod last_step;
mod meaning;
pub mod observed;
mod record;
pub mod recording;
mod samples;
mod subject;
#[cfg(all(test, feature = "cli", unix))]
mod tests;
mod view;
pub mod work;

pub use self::view::{TraceStep, TraceView};

use self::analysis::{Analysis, GradedRun};
use self::recording::Recording;
use self::work::Run;
use super::Setup;
use crate::diagnose::verdict::Verdict;
use crate::game::lesson::Formulation;
use crate::model::input::Input;
use crate::syntax::Source;
use crate::syntax::instrument::{MethodFacts, Overrun, instrument, method};

/// All that was seen. A copy that cannot be built, or that answers otherwise, has no runs.
#[derive(Clone, Copy, Default)]
pub struct Trace<'a> {
    /// What the text alone says about how it chooses a move.
    pub method: Option<&'a MethodFacts>,
    pub overrun: Option<Overrun>,
    /// The first is on the input that the report shows.
    pub runs: &'a [Run<'a>],
    pub analysis: Option<&'a Analysis<'a>>,
    /// For leftover state, in place of the runs: one input alone, and then after other tests.
    pub alone_and_after: &'a [Recording<'a>],
}

/// The part of a trace that a report shows.
#[derive(Default)]
pub struct ShownTrace {
    /// The form of the lesson's table that the solution uses.
    pub formulation: Option<Formulation>,
    pub view: Option<TraceView>,
    /// The input of that view.
    input: Option<Input>,
}

/// Lends the trace to `read`, since its parts borrow from each other.
pub fn watch<T>(setup: &Setup, read: impl FnOnce(Trace) -> T) -> T {
    let used = setup.submission.used(setup.source);
    let copy = instrument(setup.source, &used);
    let recordings = copy.as_ref().and_then(|it| record::record(setup, it)).unwrap_or_default();
    if !setup.after.is_empty() {
        return read(Trace { alone_and_after: &recordings, ..Trace::default() });
    }
    let runs: Vec<Run> = recordings.iter().map(Run::new).collect();
    let mut analysis = Analysis::of(setup.task.game, &runs);
    // Distinct values teach more than zeros and ones, where they are not many more.
    let easier = setup.easier.filter(|it| it.size() <= setup.input.size() + 1);
    if let Some(analysis) = &mut analysis {
        analysis.graded.sort_by_key(|run| Some(run.input()) != easier);
    }
    read(Trace {
        method: Some(&method(setup.source, &used)),
        overrun: copy.as_ref().map(|it| it.overrun),
        runs: &runs,
        analysis: analysis.as_ref(),
        alone_and_after: &[],
    })
}

impl<'a> Trace<'a> {
    pub fn wrong_runs(&self) -> impl Iterator<Item = &'a Run<'a>> {
        self.runs.iter().filter(|run| run.recording.is_wrong())
    }

    /// Whether a recording is of the input that the report shows.
    pub fn is_first(&self, recording: &Recording) -> bool {
        self.runs.first().is_some_and(|it| it.recording.attempt.input == recording.attempt.input)
    }

    /// The steps on the `wanted` input if it has any, and otherwise on the first that has.
    pub fn shown(&self, verdict: Verdict, wanted: Option<&Input>) -> ShownTrace {
        let Some(analysis) = self.analysis else { return ShownTrace::default() };
        let is_whole = |run: &&GradedRun| !run.work.steps.is_empty() && !run.recording().is_cut;
        // What a wrong solution does on an input that it gets right would only mislead.
        let is_apt = |run: &&GradedRun| verdict != Verdict::Wrong || run.recording().is_wrong();
        let runs = analysis.graded.iter().filter(is_whole).filter(is_apt);
        let run = runs.min_by_key(|run| Some(run.input()) != wanted);
        ShownTrace {
            formulation: analysis.formulation(),
            view: run.map(|run| TraceView::new(analysis, run, verdict != Verdict::Wrong)),
            input: run.map(|run| run.input().clone()),
        }
    }
}

impl ShownTrace {
    /// Where the steps have no clear meaning, the `fixed` code shows what they should have been.
    pub fn set_beside(&mut self, setup: &Setup, fixed: &str) {
        let (Some(view), Some(input)) = (&mut self.view, &self.input) else { return };
        if setup.verdict != Verdict::Wrong || view.has_right_values() {
            return;
        }
        let (source, verdict) = (&Source::new(setup.source.grammar(), fixed), Verdict::Passed);
        let setup =
            Setup { source, verdict, input: input.clone(), easier: None, answered: &[], ..*setup };
        let right = watch(&setup, |trace| trace.shown(verdict, None));
        if let Some(fixed) = right.view.filter(|_| right.input.as_ref() == Some(input)) {
            view.set_beside(&fixed);
        }
        self.formulation = self.formulation.or(right.formulation);
    }
}
