//! A run whose values are all right, so that the fault lies in what is made of them.

use super::analysis::{Analysis, GradedRun};
use super::recording::TraceEvent;
use super::work::Step;
use crate::syntax::instrument::Action;

pub struct LastStep<'a> {
    pub run: &'a GradedRun<'a>,
    pub meaning: String,
    /// What happened once the table or the recursion was done with.
    pub after: &'a [TraceEvent<'a>],
}

impl<'a> LastStep<'a> {
    /// None if any step is wrong, on any input.
    pub fn of(analysis: &'a Analysis<'a>) -> Option<Self> {
        let run = analysis.graded.first().filter(|it| it.positions.is_some())?;
        let is_flawless = analysis.graded.iter().all(|run| analysis.first_wrong(run).is_none());
        let (meaning, after) = (analysis.words()?, &run.recording().events[run.work.end..]);
        (is_flawless && run.recording().is_wrong() && run.ends_on_right_values()).then_some(Self {
            run,
            meaning,
            after,
        })
    }

    /// The step that the answer was last drawn from.
    pub fn answer(&self) -> Option<&'a Step<'a>> {
        Some(&self.run.work.steps[*self.run.work.answers.last()?])
    }

    /// Where that step was asked for.
    pub fn request(&self) -> Option<&'a TraceEvent<'a>> {
        self.after.iter().take(2).find(|it| matches!(it.site.action, Action::Read | Action::Call))
    }

    /// The comparisons and returns that made the answer.
    pub fn decisions(&self) -> impl DoubleEndedIterator<Item = &'a TraceEvent<'a>> {
        self.after.iter().filter(|event| match event.site.action {
            Action::Return => event.site.name != "main",
            action => action == Action::Compare,
        })
    }
}
