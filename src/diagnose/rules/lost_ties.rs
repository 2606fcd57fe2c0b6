//! On top of the mistake of a known wrong solver, it gets a level game wrong.

#[cfg(test)]
use super::example::Example;
use super::rule::{Diagnostic, Rule};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::game::mistakes::MistakeKind;

#[derive(Debug, thiserror::Error)]
#[error("When the scores are equal in that method, your code counts the game as a loss.")]
pub struct LostTies;

impl Rule for LostTies {
    const ID: &str = "lost-ties";
    const NEEDS: Option<Experiment> = None;

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let solver = evidence.answers.comparison.as_ref()?.solver?;
        solver.loses_ties.then(|| Diagnostic::matching(MistakeKind::Tie, Self))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def predictTheWinner(nums):
    margin, sign = 0, 1
    while nums:
        margin += sign * nums.pop(0 if nums[0] >= nums[-1] else -1)
        sign = -sign
    return margin > 0",
        says: "When the scores are equal in that method, your code counts the game as a loss.",
        proves: Some(MistakeKind::Tie),
        near_miss: &[["margin > 0", "margin >= 0"]],
        ..Example::PYTHON
    };
}
