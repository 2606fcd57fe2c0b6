//! The run ends up doing the same few things for ever.

use std::collections::BTreeSet;

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::diagnose::verdict::Verdict;
use crate::syntax::instrument::Action;
use crate::syntax::{Node, Tag};

#[derive(Debug, thiserror::Error)]
#[error("The loop on line {line} was still running after thousands of iterations.")]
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
    const TOPIC: Option<Topic> = Some(Topic::EndlessLoop);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let recording =
            evidence.trace.runs.first().map(|run| run.recording).filter(|it| it.is_cut)?;
        let tail = &recording.events[recording.events.len().checked_sub(TAIL)?..];
        let different = tail.iter().map(|it| (it.site.line, it.key_values(), &it.value));
        let has_calls = tail.iter().any(|event| event.site.action == Action::Enter);
        if has_calls || different.collect::<BTreeSet<_>>().len() > FEW {
            return None;
        }
        let (first, last) =
            (tail.iter().map(|it| it.site.line).min()?, tail.iter().map(|it| it.site.line).max()?);
        let source = evidence.source?;
        let holds_them =
            |it: &Node| it.line() <= first && last <= source.line_of(it.span().end - 1);
        let line = source.root().all(Tag::Loop).filter(holds_them).last()?.line();
        Some(Diagnostic::at(line, Certainty::Symptom, Self { line }).seen_in(recording, evidence))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def predictTheWinner(nums):
    i = 0
    while i < len(nums):  # <-
        pass",
        says: "The loop on line 3 was still running after thousands of iterations.",
        near_miss: &[["i < len(nums)", "True"], ["pass", "i += 1; nums[0] = i"]],
        ..Example::PYTHON
    };
}
