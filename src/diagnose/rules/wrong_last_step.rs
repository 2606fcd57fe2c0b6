//! Every value is right, and the answer that is made from them is wrong.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::answers::Misprint;
use crate::diagnose::evidence::trace::last_step::LastStep;
use crate::diagnose::evidence::trace::observed::Observed;
use crate::diagnose::evidence::trace::work::Step;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::syntax::instrument::Action;

#[derive(Debug, thiserror::Error)]
#[error(
    "`{label}` is {value}. That is correct if it means {meaning}, and so are the values that it \
     depends on. But {} the wrong answer from it.",
    if .first < .last { format!("lines {first} to {last} compute") } else { format!("line {first} computes") }
)]
pub struct WrongLastStep {
    first: usize,
    last: usize,
    label: String,
    value: Observed,
    meaning: String,
}

impl Rule for WrongLastStep {
    const ID: &str = "wrong-last-step";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);
    const TOPIC: Option<Topic> = Some(Topic::Answer);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        // The extra output may come from any line.
        let misprint = evidence.answers.comparison.as_ref().and_then(|it| it.misprint);
        let analysis =
            evidence.trace.analysis.filter(|_| !matches!(misprint, Some(Misprint::Extra)))?;
        let end = LastStep::of(analysis)?;
        let Step { label, value, .. } = end.answer()?;
        // The last comparison has chosen the way to the return.
        let compared = end.decisions().rfind(|it| it.site.action == Action::Compare);
        let line = compared.or(end.decisions().next()).or(end.request())?.site.line;
        let lines = || end.decisions().map(|it| it.site.line);
        let (first, last) = (lines().min().unwrap_or(line), lines().max().unwrap_or(line));
        let facts = Self {
            first,
            last,
            label: label.clone(),
            value: value.clone(),
            meaning: end.meaning.clone(),
        };
        Some(Diagnostic::at(line, Certainty::Symptom, facts).seen_in(end.run.recording(), evidence))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def predictTheWinner(nums):
    n = len(nums)
    dp = [[0] * n for _ in nums]
    for i in range(n - 1, -1, -1):
        dp[i][i] = nums[i]
        for j in range(i + 1, n):
            dp[i][j] = max(nums[i] - dp[i + 1][j], nums[j] - dp[i][j - 1])
    return dp[0][n - 1] > 0  # <-",
        says: "`dp[0][2]` is 0. That is correct if it means the margin of the player to move, and \
            so are the values that it depends on. But line 8 computes the wrong answer from it.",
        near_miss: &[["= nums[i]\n", "= 0\n"]],
        ..Example::PYTHON
    };
}
