//! It asks for random numbers, and gives one input two answers.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::examples::in_words;
use crate::diagnose::hints::Topic;

#[derive(Debug, thiserror::Error)]
#[error(
    "Line {line} calls `{name}`, whose result is random. We ran your code on {input} several \
     times, and it gave both {} and {}. The result of perfect play is never random.",
    .answers[0], .answers[1]
)]
pub struct RandomMoves {
    line: usize,
    name: String,
    input: String,
    answers: [String; 2],
}

impl Rule for RandomMoves {
    const ID: &str = "random-moves";
    const NEEDS: Option<Experiment> = None;
    const TOPIC: Option<Topic> = Some(Topic::Method);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let (line, name) = evidence.anatomy?.random_call.clone()?;
        let attempts = evidence.answers.variation.clone()?;
        let input = in_words(&attempts[0].input);
        let mut answers = attempts.map(|it| it.answer.unwrap_or_default());
        answers.sort();
        Some(Diagnostic::at(line, Certainty::Cause, Self { line, name, input, answers }))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def predictTheWinner(nums):
    margin, sign = 0, 1
    while nums:
        margin += sign * nums.pop(random.choice([0, -1]))  # <-
        sign = -sign
    return margin >= 0",
        says: "Line 4 calls `choice`, whose result is random. We ran your code on [..] several \
            times, and it gave both false and true. The result of perfect play is never random.",
        near_miss: &[["[0, -1]", "[0, 0]"]],
        ..Example::PYTHON
    };
}
