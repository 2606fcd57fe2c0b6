//! A step uses a position that no move leads to, in place of one that it needs.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::trace::faults::Mismatch;
use crate::diagnose::evidence::trace::faulty_step::FaultyStep;
use crate::diagnose::evidence::{Evidence, Experiment};

#[derive(Debug, thiserror::Error)]
#[error(
    "Line {line} uses `{read}` to compute `{}`, but no move connects these two positions. {step}",
    .step.label
)]
pub struct StrayRead {
    line: usize,
    read: String,
    step: Mismatch,
}

impl Rule for StrayRead {
    const ID: &str = "stray-read";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        FaultyStep::all(evidence.trace.analysis?).find_map(|faulty| {
            // An extra read does no harm, as long as every move is weighed too.
            let mut reads = faulty.reads().filter(|_| !faulty.has_weighed_all());
            let (read, _, site) = reads.find(|&(_, position, _)| faulty.is_stray(position))?;
            let facts =
                Self { line: site.line, read: read.label.clone(), step: faulty.mismatch()? };
            let found = Diagnostic::at(site.line, Certainty::Symptom, facts);
            Some(found.seen_in(faulty.run.recording(), evidence))
        })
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
            right = sum(stones[i:j]) - dp[i + 1][j - 1]  # <-
            dp[i][j] = max(left, right)
    return dp[0][n - 1]",
        says: "Line 7 uses `dp[1][1]` to compute `dp[0][2]`, but no move connects these two \
            positions. `dp[0][2]` becomes 4. If this value means the margin of the player to \
            move, it should be 2.",
        near_miss: &[["- dp[i + 1][j - 1]", "+ dp[i][j - 1]"]],
        ..Example::PYTHON
    };
}
