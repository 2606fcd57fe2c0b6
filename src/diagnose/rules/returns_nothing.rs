//! On the failing input the function gives back no value at all.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;

#[derive(Debug, thiserror::Error)]
#[error("On this input, `{function}` returns nothing.")]
pub struct ReturnsNothing {
    function: String,
}

impl Rule for ReturnsNothing {
    const ID: &str = "returns-nothing";
    const NEEDS: Option<Experiment> = None;
    const TOPIC: Option<Topic> = Some(Topic::Return);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let entry = evidence.entry.filter(|_| !evidence.answers.is_stub)?;
        let line = evidence.anatomy?.last_return.unwrap_or(entry.line);
        // A `return` only hands on what it is given.
        let certainty = if line == entry.line { Certainty::Symptom } else { Certainty::Guess };
        let is_nothing = evidence.judgement.attempt()?.got() == Some("null");
        let facts = Self { function: entry.function.name.clone() };
        (is_nothing && evidence.judgement.after().is_empty())
            .then(|| Diagnostic::at(line, certainty, facts))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def stoneGameVII(stones):  # <-
    n = len(stones)
    dp = [[0] * n for _ in stones]
    for i in range(n - 1, -1, -1):
        for j in range(i + 1, n):
            left = sum(stones[i + 1 : j + 1]) - dp[i + 1][j]
            right = sum(stones[i:j]) - dp[i][j - 1]
            dp[i][j] = max(left, right)
    dp[0][n - 1]",
        says: "On this input, `stoneGameVII` returns nothing.",
        near_miss: &[["    dp[0][n - 1]", "    return dp[0][0]"]],
        ..Example::PYTHON
    };
}
