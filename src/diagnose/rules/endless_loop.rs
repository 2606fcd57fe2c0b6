//! The run ends up doing the same few things for ever.

use std::collections::BTreeSet;

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::verdict::Verdict;
use crate::syntax::instrument::Action;

#[derive(Debug, thiserror::Error)]
#[error("Line {line} was still going round after thousands of turns.")]
pub struct EndlessLoop {
    line: usize,
}

/// A loop is stuck if this many events at the end of a run are all among a few.
const TAIL: usize = 3_000;
const FEW: usize = 30;

impl Rule for EndlessLoop {
    const ID: &str = "endless-loop";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);
    const VERDICTS: &[Verdict] = &[Verdict::Slow];

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let recording =
            evidence.trace.runs.first().map(|run| run.recording).filter(|it| it.is_cut)?;
        let tail = &recording.events[recording.events.len().checked_sub(TAIL)?..];
        let different = tail.iter().map(|it| (it.site.line, it.key_values(), &it.value));
        let has_calls = tail.iter().any(|event| event.site.action == Action::Enter);
        if has_calls || different.collect::<BTreeSet<_>>().len() > FEW {
            return None;
        }
        let line = tail.iter().map(|event| event.site.line).min()?;

        Some(Diagnostic::at(line, Certainty::Symptom, Self { line }).seen_in(recording, evidence))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def predictTheWinner(nums):
    i = 0
    while i < len(nums):  # <-
        pass",
        says: "Line 3 was still going round after thousands of turns.",
        near_miss: &[["i < len(nums)", "True"], ["pass", "i += 1; nums[0] = i"]],
        ..Example::PYTHON
    };
}
