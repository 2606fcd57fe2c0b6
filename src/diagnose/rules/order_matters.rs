//! In a game where any stone may be taken, the answer depends on the order of the stones.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::examples::as_typed;
use crate::diagnose::hints::Topic;

#[derive(Debug, thiserror::Error)]
#[error(
    "Your code gives {} for {}, and {} for {}. Those are the same stones in another order. In \
     this game the order of the stones cannot change who wins, since a player may take any of \
     them.",
    .answers[0], .inputs[0], .answers[1], .inputs[1]
)]
pub struct OrderMatters {
    inputs: [String; 2],
    answers: [String; 2],
}

impl Rule for OrderMatters {
    const ID: &str = "order-matters";
    const NEEDS: Option<Experiment> = None;
    const TOPIC: Option<Topic> = Some(Topic::Method);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let attempts =
            evidence.answers.reordering.as_ref().filter(|_| evidence.repair.is_none())?;
        let inputs = attempts.each_ref().map(|it| as_typed(&it.input));
        let answers = attempts.clone().map(|it| it.answer.unwrap_or_default());
        Some(Diagnostic::at(None, Certainty::Guess, Self { inputs, answers }))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def stoneGameIX(stones):
    for count, total in enumerate(accumulate(stones)):
        if total % 3 == 0:
            return count % 2 == 1
    return False",
        says: "Your code gives [..] for [..], and [..] for [..]. Those are the same stones in \
            another order. [..]",
        near_miss: &[["accumulate(stones)", "accumulate(sorted(stones))"]],
        ..Example::PYTHON
    };
}
