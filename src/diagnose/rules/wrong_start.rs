//! Every value is right, and the answer is taken from a position other than the whole game.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::trace::last_step::LastStep;
use crate::diagnose::evidence::trace::observed::Observed;
use crate::diagnose::evidence::trace::work::Step;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;

#[derive(Debug, thiserror::Error)]
#[error(
    "Line {line} takes the answer from `{label}`, which is not the starting position of the game. \
     Its value, {value}, is correct if it means {meaning}."
)]
pub struct WrongStart {
    line: usize,
    label: String,
    value: Observed,
    meaning: String,
}

impl Rule for WrongStart {
    const ID: &str = "wrong-start";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);
    const TOPIC: Option<Topic> = Some(Topic::Answer);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let last = LastStep::of(evidence.trace.analysis?)?;
        let [only] = last.run.work.answers[..] else { return None };
        if last.run.grades[only]?.position.is_like(last.run.positions.as_ref()?.start) {
            return None;
        }
        let (line, Step { label, value, .. }) = (last.request()?.site.line, last.answer()?);
        let facts = Self {
            line,
            label: label.clone(),
            value: value.clone(),
            meaning: last.meaning.clone(),
        };
        Some(
            Diagnostic::at(line, Certainty::Symptom, facts).seen_in(last.run.recording(), evidence),
        )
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
    return dp[0][1]  # <-",
        says: "Line 9 takes the answer from `dp[0][1]`, which is not the starting position of the \
            game. Its value, 3, is correct if it means the margin of the player to move.",
        near_miss: &[["return dp[0][1]", "return -dp[0][n - 1]"]],
        ..Example::PYTHON
    };
}
