//! It stops on an error that no input causes, such as a name that is not defined.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::diagnose::message::{Message, is_of_the_language};
use crate::diagnose::runner::Response;
use crate::diagnose::verdict::Verdict;

#[derive(Debug, thiserror::Error)]
#[error("Your code stops here with an error that is not about the algorithm: {error}.")]
pub struct LanguageError {
    error: String,
}

impl Rule for LanguageError {
    const ID: &str = "language-error";
    const NEEDS: Option<Experiment> = None;
    const VERDICTS: &[Verdict] = &[Verdict::Crashed, Verdict::Wrong];
    const TOPIC: Option<Topic> = Some(Topic::Language);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        // The smallest inputs may never reach the line.
        let attempts = evidence.judgement.attempt().into_iter().chain(&evidence.answers.attempts);
        attempts.enumerate().find_map(|(place, attempt)| {
            let Response::Crashed(said) = &attempt.response else { return None };
            let line =
                Message::new(said, evidence.source).line().filter(|_| is_of_the_language(said))?;
            let found =
                Diagnostic::at(line, Certainty::Cause, Self { error: said.lines().next()?.into() });
            Some(if place == 0 { found } else { found.on(&attempt.input) })
        })
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def predictTheWinner(nums):
    return num[1] > 0  # <-",
        says: "Your code stops here with an error that is not about the algorithm: \
            NameError: name 'num' is not defined[..]",
        near_miss: &[["num[1]", "nums[1]"]],
        ..Example::PYTHON
    };
}
