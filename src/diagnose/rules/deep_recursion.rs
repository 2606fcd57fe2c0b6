//! A recursion that is right on short inputs runs out of stack on a long one.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::diagnose::verdict::Verdict;
use crate::lang::Language;
use crate::model::words::grouped;

#[derive(Debug, thiserror::Error)]
#[error(
    "Your code passed the short tests, but at n = {size} its recursion goes too deep. A loop that \
     fills a table has no such limit."
)]
pub struct DeepRecursion {
    size: String,
}

const LONG: u64 = 500;

/// The size of the input, if it is long and the stack ran out on it.
pub fn size_that_is_too_deep(evidence: &Evidence) -> Option<u64> {
    let is_deep = Language::any_says(|it| it.deep_recursion, evidence.judgement.message());
    Some(evidence.judgement.attempt()?.input.size()).filter(|&size| is_deep && size >= LONG)
}

impl Rule for DeepRecursion {
    const ID: &str = "deep-recursion";
    const NEEDS: Option<Experiment> = None;
    const VERDICTS: &[Verdict] = &[Verdict::Crashed];
    const TOPIC: Option<Topic> = Some(Topic::Depth);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let size = grouped(size_that_is_too_deep(evidence)?);
        Some(Diagnostic::at(None, Certainty::Guess, Self { size }))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
import sys
def winnerSquareGame(n):
    sys.setrecursionlimit(2000)
    @cache
    def wins(n):
        for k in range(1, isqrt(n) + 1):
            if not wins(n - k * k):
                return True
        return False
    return wins(n)",
        says: "Your code passed the short tests, but at n = [..] its recursion goes too deep. [..]",
        near_miss: &[["n - k * k", "n"]],
        ..Example::PYTHON
    };
}
