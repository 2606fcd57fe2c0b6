//! The line on which it stops with an error. The cause may be elsewhere.

use super::deep_recursion::size_that_is_too_deep;
#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::diagnose::message::{Message, is_of_the_language};
use crate::diagnose::verdict::Verdict;

#[derive(Debug, thiserror::Error)]
#[error("Your code crashes here.")]
pub struct Crash;

impl Rule for Crash {
    const ID: &str = "crash";
    const NEEDS: Option<Experiment> = None;
    const VERDICTS: &[Verdict] = &[Verdict::Crashed];
    const TOPIC: Option<Topic> = Some(Topic::Crash);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let said = evidence.judgement.message();
        let line = Message::new(said, evidence.source).line()?;
        let is_explained = evidence.answers.is_stub
            || is_of_the_language(said)
            || size_that_is_too_deep(evidence).is_some();
        (!is_explained).then(|| Diagnostic::at(line, Certainty::Symptom, Self))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def predictTheWinner(nums):
    return nums[1] > 0  # <-",
        says: "Your code crashes here.",
        near_miss: &[["nums[1] > 0", "nums[0] > limit"]],
        ..Example::PYTHON
    };
}
