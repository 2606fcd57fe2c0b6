//! In a game where the players share the stones, its answer is more than all of them together.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::cases::rows;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::trial::{Attempt, is_modest};

#[derive(Debug, thiserror::Error)]
#[error(
    "Your answer, {answer}, is more than the total of all the stones, which is {total}. Check \
     whether a stone is counted more than once."
)]
pub struct MoreThanAll {
    answer: i128,
    total: i128,
}

impl Rule for MoreThanAll {
    const ID: &str = "more-than-all";
    const NEEDS: Option<Experiment> = None;

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let shown = evidence.judgement.attempt().filter(|it| is_modest(&it.input))?;
        let is_shared = |attempt: &Attempt| {
            let scores = evidence.task.ending(&attempt.input).and_then(|it| it.scores);
            scores.is_some_and(|[first, second]| first + second == attempt.input.total())
        };
        let (answer, total) = (shown.answer.as_ref()?.parse().ok()?, shown.input.total());
        // A far larger number is more likely to be an infinity.
        let is_too_much = (total + 1..10 * total).contains(&answer)
            && rows(&shown.input).flatten().all(|&value| value >= 0)
            && evidence.answers.attempts.iter().chain([shown]).all(is_shared);
        (is_too_much && evidence.repair.is_none() && evidence.judgement.after().is_empty())
            .then(|| Diagnostic::at(None, Certainty::Guess, Self { answer, total }))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def stoneGameII(piles):
    return sum(sum(piles[: i + 1]) for i in range(len(piles)))",
        says: "Your answer, [..], is more than the total of all the stones, which is [..]",
        near_miss: &[["sum(sum(", "max(sum("]],
        ..Example::PYTHON
    };
}
