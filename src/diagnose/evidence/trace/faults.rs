//! The steps that are wrong, and what may have made them so.

use std::fmt;
use std::ops::Range;

use super::analysis::{Analysis, GradedRun};
use super::recording::TraceEvent;
use super::view::right_text;
use super::work::StepKind;
use crate::syntax::instrument::Site;

/// A step, beside what it should be.
#[derive(Debug)]
pub struct Mismatch {
    pub label: String,
    pub value: String,
    pub right: String,
    /// What the steps were taken to hold.
    pub meaning: String,
}

impl Mismatch {
    pub fn should_be(&self) -> String {
        format!("If this value means {}, it should be {}.", self.meaning, self.right)
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` becomes {}. {}", self.label, self.value, self.should_be())
    }
}

impl<'a> Analysis<'a> {
    /// The runs with a wrong answer, but for those that drew it from right values.
    pub fn suspect_runs(&self) -> impl Iterator<Item = &GradedRun<'a>> {
        self.graded.iter().filter(|run| run.recording().is_wrong() && !run.ends_on_right_values())
    }

    /// The first wrong step on the first input that fails through one.
    pub fn first_fault(&self) -> Option<(&GradedRun<'a>, usize)> {
        let mut failed = self.graded.iter().filter(|run| run.recording().is_wrong());
        failed.find_map(|run| Some((run, self.first_wrong(run)?)))
    }

    /// Every step, on any input, that is wrong in itself and not through what it read.
    pub fn faults(&self) -> impl Iterator<Item = (&GradedRun<'a>, usize)> {
        self.graded.iter().flat_map(|run| {
            let wrong = self.wrong(run);
            let is_own =
                move |&step: &usize| wrong[step] && run.grades[step].is_some_and(|it| !it.follows);
            (0..run.grades.len()).filter(is_own).map(move |step| (run, step))
        })
    }

    pub fn mismatch(&self, run: &GradedRun, index: usize) -> Option<Mismatch> {
        let step = &run.work.steps[index];
        Some(Mismatch {
            label: step.label.clone(),
            value: step.value.to_string(),
            right: right_text(step, run.grades[index]?.right),
            meaning: self.words()?,
        })
    }

    /// Whether a line uses anything that was worked out elsewhere, and is not known to be right.
    pub fn has_doubts(&self, site: &Site) -> bool {
        let is_in_doubt = |(name, set_on): &(String, Option<usize>)| {
            let mut events = self.graded.iter().flat_map(|run| &run.recording().events);
            let is_worked_out =
                set_on.is_some() || events.any(|it| it.is_write() && it.site.name == *name);
            is_worked_out && !self.subject.names().contains(&&**name) && !holds_sums(self, name)
        };
        site.origins.ingredients.iter().any(is_in_doubt)
    }
}

impl GradedRun<'_> {
    /// Whether every step that the answer was drawn from is right.
    pub fn ends_on_right_values(&self) -> bool {
        self.work.answers.iter().all(|&step| self.grades[step].is_some_and(|it| it.is_right))
    }
}

/// Whether the table of this name gives the stones, or their sums from one end, wherever a step
/// reads it.
fn holds_sums(analysis: &Analysis, name: &str) -> bool {
    let spans: [fn(usize, usize) -> Range<usize>; 5] =
        [|at, _| at..at + 1, |at, _| 0..at, |at, _| 0..at + 1, |at, n| at..n, |at, n| at + 1..n];
    let mut reads = Vec::new();
    for run in &analysis.graded {
        let row = run.recording().attempt.input.row();
        let is_it = |event: &&&TraceEvent| event.is_read() && event.site.name == name;
        // The table may have been filled on the way to the first step.
        for step in run.work.steps.iter().filter(|step| step.kind != StepKind::Unwritten) {
            let filled = step.seen.iter().rposition(|it| it.is_write() && it.site.name == name);
            reads.extend(step.seen[filled.unwrap_or(0)..].iter().filter(is_it).map(|it| (row, it)));
        }
    }
    let fits = |span: &fn(usize, usize) -> Range<usize>| {
        reads.iter().all(|(row, read)| {
            let [key] = &read.keys[..] else { return false };
            let at = key.value.number().and_then(|at| usize::try_from(at).ok());
            let stones = at.and_then(|at| row.get(span(at, row.len())));
            stones.is_some_and(|stones| read.value.number() == Some(stones.iter().sum()))
        })
    };
    !reads.is_empty() && spans.iter().any(fits)
}
