//! Without one statement the answers are right but slow, as when a faulty memo is switched off.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::syntax::edits::EditKind;

#[derive(Debug, thiserror::Error)]
#[error(
    "Without the statement on line {line}, every short test passes, though slowly. So it saves work \
     at the cost of a right answer."
)]
pub struct HarmfulSaving {
    line: usize,
}

impl Rule for HarmfulSaving {
    const ID: &str = "harmful-saving";
    const NEEDS: Option<Experiment> = Some(Experiment::Mutation);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let mut removals =
            evidence.mutants.right_but_slow.iter().filter(|it| it.kind == EditKind::Removal);
        let line = removals.find(|it| it.lines.len() == 1)?.lines[0];
        Some(Diagnostic::at(line, Certainty::Symptom, Self { line }))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def predictTheWinner(nums):
    memo = {}
    def margin(rest):
        if len(rest) in memo:  # <-
            return memo[len(rest)]
        if not rest:
            return 0
        best = max(rest[0] - margin(rest[1:]), rest[-1] - margin(rest[:-1]))
        memo[len(rest)] = best
        return best
    return margin(tuple(nums)) >= 0",
        says: "Without the statement on line 4, every short test passes, though slowly. So it \
               saves work at the cost of a right answer.",
        near_miss: &[["len(rest)", "rest"], [">= 0", "> 0"]],
        ..Example::PYTHON
    };
}
