//! A best value starts at 0, and every move is worth less than that.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::trace::analysis::GradedRun;
use crate::diagnose::evidence::trace::faults::Mismatch;
use crate::diagnose::evidence::trace::observed::Observed;
use crate::diagnose::evidence::trace::work::StepKind;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::game::mistakes::MistakeKind;

#[derive(Debug, thiserror::Error)]
#[error("Line {line} starts a best value at 0, and `{}` stays at 0. {}", .step.label, .step.should_be())]
pub struct StartsAtZero {
    line: usize,
    step: Mismatch,
}

impl Rule for StartsAtZero {
    const ID: &str = "starts-at-zero";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let analysis = evidence.trace.analysis?;
        let (run, index) = analysis.first_fault()?;
        let (step, grade) = (&run.work.steps[index], run.grades[index]?);
        let is_zero =
            |run: &GradedRun, step: usize| run.work.steps[step].value == Observed::Number(0);
        let is_beyond = grade.right * grade.sign < 0 && !analysis.meaning?.is_outcome();
        if !is_zero(run, index)
            || !is_beyond
            || !analysis.faults().all(|(run, it)| is_zero(run, it))
        {
            return None;
        }
        let origins = &step.site.origins;
        let is_the_tables_zero = step.kind == StepKind::Written { from_zero: true };
        let line = origins.zero.or(origins.name.filter(|_| is_the_tables_zero))?;
        let facts = Self { line, step: analysis.mismatch(run, index)? };
        let found = Diagnostic::at(line, Certainty::Cause, facts);
        Some(found.seen_in(run.recording(), evidence).proving(MistakeKind::ZeroStart))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def stoneGameIII(stones):
    n = len(stones)
    dp = [0] * (n + 1)
    for i in range(n - 1, -1, -1):
        best = 0  # <-
        for end in range(i + 1, min(i + 3, n) + 1):
            best = max(best, sum(stones[i:end]) - dp[end])
        dp[i] = best
    return 'Alice' if dp[0] > 0 else 'Bob' if dp[0] < 0 else 'Tie'",
        says: "Line 5 starts a best value at 0, and `dp[1]` stays at 0. If this value means the \
            margin of the player to move, it should be -2.",
        proves: Some(MistakeKind::ZeroStart),
        near_miss: &[["best = 0", "best = -10**9"], ["i + 3", "i + 2"]],
        ..Example::PYTHON
    };
}
