//! The table or the recursion is right, and a wrong answer is given without using it.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::trace::last_step::LastStep;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;

#[derive(Debug, thiserror::Error)]
#[error(
    "Line {line} gives the wrong answer without using {subject}. When your code does use \
     {subject}, the values there are correct."
)]
pub struct WrongShortcut {
    line: usize,
    subject: String,
}

impl Rule for WrongShortcut {
    const ID: &str = "wrong-shortcut";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);
    const TOPIC: Option<Topic> = Some(Topic::Shortcut);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let analysis = evidence.trace.analysis?;
        let last = LastStep::of(analysis).filter(|it| it.run.work.steps.is_empty())?;
        let line = last.decisions().next_back()?.site.line;
        let found = Diagnostic::at(
            line,
            Certainty::Symptom,
            Self { line, subject: analysis.subject.title() },
        );
        Some(found.seen_in(last.run.recording(), evidence))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def predictTheWinner(nums):
    n = len(nums)
    if n == 1:
        return False  # <-
    dp = [[0] * n for _ in nums]
    for i in range(n - 1, -1, -1):
        dp[i][i] = nums[i]
        for j in range(i + 1, n):
            dp[i][j] = max(nums[i] - dp[i + 1][j], nums[j] - dp[i][j - 1])
    return dp[0][n - 1] >= 0",
        says: "Line 4 gives the wrong answer without using `dp`. When your code does use `dp`, \
            the values there are correct.",
        near_miss: &[["return False", "return True"], [">= 0", "> 0"]],
        ..Example::PYTHON
    };
}
