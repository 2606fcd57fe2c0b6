//! What the experiments on a changed copy start from.

use std::ops::Range;
use std::time::Duration;

use super::answers::Answers;
use crate::cases::Task;
use crate::diagnose::examples;
use crate::diagnose::runner::Runner;
use crate::diagnose::submission::{CheckOptions, Submission};
use crate::diagnose::trial::{Attempt, is_modest, is_short};
use crate::diagnose::verdict::growth::Series;
use crate::diagnose::verdict::{Judgement, Verdict};
use crate::game::Progress;
use crate::game::lesson::Formulation;
use crate::model::input::Input;
use crate::syntax::Source;

/// A solution that has had its verdict.
pub struct Setup<'a> {
    pub submission: Submission<'a>,
    pub task: &'a Task,
    pub source: &'a Source,
    pub runner: &'a dyn Runner,
    pub time_limit: Duration,
    pub verdict: Verdict,
    /// The parts of the source that belong to this solution.
    pub used: Vec<Range<usize>>,
    /// The failing input. For a slow or a right solution, a short one.
    pub input: Input,
    /// Whether it is right, and quick enough on short inputs.
    pub is_slow_only: bool,
    pub form: Option<Formulation>,
    /// What must be asked first, where the fault is leftover state.
    pub after: &'a [Input],
    /// Attempts at short inputs, right and wrong.
    pub answered: &'a [Attempt],
    pub progress: Progress<'a>,
}

impl<'a> Setup<'a> {
    /// None for a command, which has no code to change.
    pub fn new(
        submission: Submission<'a>,
        judgement: &'a Judgement,
        answers: &'a Answers,
        runner: &'a dyn Runner,
        options: &CheckOptions,
        progress: Progress<'a>,
    ) -> Option<Self> {
        Some(Self {
            submission,
            task: submission.task,
            source: submission.source?,
            runner,
            time_limit: options.time_limit,
            verdict: judgement.verdict(),
            input: input_to_watch(submission.task, judgement),
            used: submission.used(submission.source?),
            is_slow_only: judgement.verdict() == Verdict::Slow
                && !matches!(judgement, Judgement::Failed(it) if is_short(&it.attempt.input)),
            form: options.form,
            after: judgement.after(),
            answered: &answers.attempts,
            progress,
        })
    }

    /// The same for a changed text that is right.
    pub fn of_right_code(&self, source: &'a Source) -> Self {
        let (used, input) = (self.submission.used(source), self.input.clone());
        Self { source, used, input, verdict: Verdict::Passed, answered: &[], ..*self }
    }

    /// Whether its method fails, and not just its speed, its room or its 32 bits.
    pub fn fails_on_a_short_input(&self) -> bool {
        !self.is_slow_only && is_modest(&self.input)
    }
}

/// The input of the verdict, unless there is none or it would take too long.
fn input_to_watch(task: &Task, judgement: &Judgement) -> Input {
    let modest = task.size_near(examples::MODEST);
    match (judgement, judgement.attempt()) {
        (Judgement::Slow(growth), _) if matches!(growth.series, Series::Worth(..)) => {
            growth.series.input(task, modest)
        }
        (_, None) => examples::plain(task),
        (_, Some(attempt)) if judgement.verdict() == Verdict::Slow && !is_short(&attempt.input) => {
            examples::shortened(&attempt.input, modest)
        }
        (_, Some(attempt)) => attempt.input.clone(),
    }
}
