//! What can be learnt by running a solution again, or a changed copy of it. It is plain data: only
//! the [rules](super::rules) draw conclusions.

pub mod answers;
pub mod mutants;
mod setup;
pub mod trace;
pub mod unset;

pub use setup::Setup;

use super::anatomy::Anatomy;
use super::submission::Submission;
use super::verdict::{Judgement, Verdict};
use crate::cases::Task;
use crate::syntax::{EntryPoint, Source};
use answers::Answers;
use mutants::Repair;
use trace::Trace;
use trace::carried::CarriedScores;
use unset::Declaration;

/// A kind of evidence that takes a changed copy of the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Experiment {
    /// One variable at a time starts at 0. See [`unset`].
    Zeroing,
    /// The copy reports its calls and its cells. See [`trace`].
    Tracing,
    /// The same, on one input alone and then after other tests.
    Replay,
    /// Each copy has a few small changes. See [`mutants`].
    Mutation,
}

impl Experiment {
    /// Whether it takes the copy that reports what it does.
    pub fn is_watched(&self) -> bool {
        matches!(self, Self::Tracing | Self::Replay)
    }
}

/// All that a rule may look at. An experiment that was not run has left its part empty.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub task: &'a Task,
    /// A command has none.
    pub source: Option<&'a Source>,
    /// A program that reads standard input has none.
    pub entry: Option<&'a EntryPoint>,
    pub anatomy: Option<&'a Anatomy>,
    pub judgement: &'a Judgement,
    pub answers: &'a Answers,
    pub unset: &'a [Declaration],
    pub trace: Trace<'a>,
    pub repair: Option<&'a Repair>,
}

impl<'a> Evidence<'a> {
    /// Before any experiment.
    pub fn new(submission: Submission<'a>, judgement: &'a Judgement, answers: &'a Answers) -> Self {
        let Submission { task, source, entry, .. } = submission;
        let trace = Trace::default();
        Self {
            task,
            source,
            entry,
            anatomy: None,
            judgement,
            answers,
            unset: &[],
            trace,
            repair: None,
        }
    }

    /// Where its recursion keeps the points scored so far, if it does.
    pub fn carried_scores(&self) -> Option<CarriedScores<'a>> {
        CarriedScores::of(self.trace.runs, self.source?)
    }

    /// Whether nothing has been written yet. An answer that is written in is a start.
    pub fn is_not_started(&self) -> bool {
        self.anatomy.is_some_and(|it| it.is_a_starter)
            && self.judgement.verdict() != Verdict::Passed
    }

    /// Whether the code has no loop, no recursion and no helper, as far as can be seen.
    pub fn is_bare(&self) -> bool {
        self.anatomy.is_none_or(Anatomy::is_bare)
    }
}
