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
pub mod carried;
pub mod faults;
pub mod faulty_step;
mod filling;
mod fit;
pub mod frames;
mod indexing;
pub mod last_step;
pub mod meaning;
pub mod observed;
mod record;
pub mod recording;
mod samples;
pub mod subject;
#[cfg(all(test, feature = "cli", unix))]
mod tests;
mod view;
pub mod work;

pub use self::meaning::forms_of;
pub use self::view::{TraceStep, TraceView, right_text};

use self::analysis::{Analysis, GradedRun, Reading};
use self::last_step::LastStep;
use self::recording::Recording;
use self::work::Run;
use super::Setup;
use super::mutants::Repair;
use crate::diagnose::runner::Runner;
use crate::diagnose::submission::Submission;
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
    /// For leftover state, one input alone, and then after other tests.
    pub alone_and_after: &'a [Recording<'a>],
}

/// The part of a trace that a report shows.
#[derive(Default)]
pub struct ShownTrace {
    /// The form of the lesson's table that the solution uses.
    pub formulation: Option<Formulation>,
    pub view: Option<TraceView>,
}

/// Lets the copy for [`watch`] be built while other experiments run.
pub fn prepare(submission: Submission, runner: &dyn Runner) {
    let Some(source) = submission.source else { return };
    let used = submission.used(source);
    if let Some(copy) = source.is_tractable(&used).then(|| instrument(source, &used)).flatten() {
        runner.expect_rewrite(record::rewrite(&copy));
    }
}

/// Lends the trace to `read`, since its parts borrow from each other. If its values do not show
/// what they mean, those of the repaired text may.
pub fn watch<T>(setup: &Setup, repair: Option<&Repair>, read: impl FnOnce(Trace) -> T) -> T {
    if !setup.source.is_tractable(&setup.used) {
        return read(Trace::default());
    }
    let copy = instrument(setup.source, &setup.used);
    let recordings = copy.as_ref().and_then(|it| record::record(setup, it)).unwrap_or_default();
    let trace = Trace { method: Some(&method(setup.source, &setup.used)), ..Trace::default() };
    let runs: Vec<Run> = recordings.iter().map(Run::new).collect();
    if !setup.after.is_empty() {
        return read(Trace {
            alone_and_after: &recordings,
            runs: &runs[..runs.len().min(1)],
            ..trace
        });
    }
    let analyse = |reading| Analysis::of(setup.task.game, &runs, &reading);
    let mut analysis = analyse(setup.form.map_or(Reading::Clearest, Reading::Told));
    if let Some(repair) = repair.filter(|_| setup.verdict == Verdict::Wrong)
        && analysis.as_ref().is_some_and(|it| is_in_doubt(it, repair))
    {
        analysis = analyse(reading_of(setup, &repair.text).unwrap_or(Reading::Unclear));
    }
    let overrun = copy.as_ref().map(|it| it.overrun);
    read(Trace { overrun, runs: &runs, analysis: analysis.as_ref(), ..trace })
}

/// Whether it has no meaning, or one that finds fault with a line which the repair leaves alone.
fn is_in_doubt(analysis: &Analysis, repair: &Repair) -> bool {
    let first_wrong = |run: &GradedRun| Some(run.work.steps[analysis.first_wrong(run)?].site.line);
    let mut lines = analysis.graded.iter().filter_map(first_wrong);
    let blames_the_last_step = LastStep::of(analysis)
        .is_some_and(|last| !last.after.iter().any(|it| repair.changes_line(it.site.line)));
    analysis.meaning.is_none()
        || !analysis.is_told && (blames_the_last_step || lines.any(|it| !repair.changes_line(it)))
}

/// What the steps of a right text stand for, if every one of them is right when read so.
fn reading_of(setup: &Setup, text: &str) -> Option<Reading> {
    let source = Source::new(setup.source.grammar(), text);
    watch(&setup.of_right_code(&source), None, |trace| {
        let analysis = trace
            .analysis
            .filter(|it| it.graded.iter().all(|run| it.first_wrong(run).is_none()))?;
        Some(Reading::Known(analysis.subject.title(), analysis.meaning?))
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
        }
    }
}
