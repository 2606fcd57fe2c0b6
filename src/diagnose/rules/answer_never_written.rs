//! On every input, the answer is drawn from a cell that nothing wrote.

use std::collections::BTreeSet;

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::trace::analysis::GradedRun;
use crate::diagnose::evidence::trace::observed::Observed;
use crate::diagnose::evidence::trace::work::StepKind;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;

#[derive(Debug, thiserror::Error)]
#[error(
    "Line {line} takes the answer from `{cell}`. That cell was never written, so it still holds \
     {value}."
)]
pub struct AnswerNeverWritten {
    line: usize,
    cell: String,
    value: Observed,
}

impl Rule for AnswerNeverWritten {
    const ID: &str = "answer-never-written";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);
    const TOPIC: Option<Topic> = Some(Topic::Unfilled);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let analysis = evidence.trace.analysis?;
        let graded = &analysis.graded;
        let unwritten = |run: &GradedRun| match run.work.answers[..] {
            [only] => {
                run.work.steps[only].kind == StepKind::Unwritten
                    && run.work.steps[only].value.is_blank()
            }
            _ => false,
        };
        let is_worked = |run: &&GradedRun| run.work.branches() && run.recording().is_finished();
        // A table of wins is often written only where the answer is yes.
        let values = graded.iter().flat_map(|run| &run.work.steps).map(|step| &step.value);
        if values.collect::<BTreeSet<_>>().len() <= 3
            || !graded.iter().filter(is_worked).all(unwritten)
        {
            return None;
        }
        graded.iter().find(is_worked)?;
        let run = analysis.suspect_runs().find(|run| unwritten(run))?;
        let step = &run.work.steps[run.work.answers[0]];

        let facts =
            Self { line: step.site.line, cell: step.label.clone(), value: step.value.clone() };
        Some(Diagnostic::at(facts.line, Certainty::Guess, facts).seen_in(run.recording(), evidence))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def stoneGameVII(stones):
    n = len(stones)
    dp = [[0] * n for _ in stones]
    for i in range(n - 1, -1, -1):
        for j in range(i + 1, n):
            left = sum(stones[i + 1 : j + 1]) - dp[i + 1][j]
            right = sum(stones[i:j]) - dp[i][j - 1]
            dp[i][j] = max(left, right)
    return dp[n - 1][0]",
        says: "Line 9 takes the answer from `dp[2][0]`. That cell was never written, so it still \
            holds 0.",
        near_miss: &[["return dp[n - 1][0]", "return dp[0][1]"]],
        ..Example::PYTHON
    };
}
