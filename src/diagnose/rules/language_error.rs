//! It stops on an error that no input causes, such as a name that is not defined.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::message::{Message, is_of_the_language};
use crate::diagnose::verdict::Verdict;

#[derive(Debug, thiserror::Error)]
#[error("It stops here, on an error of the language and not of the method.")]
pub struct LanguageError;

impl Rule for LanguageError {
    const ID: &str = "language-error";
    const NEEDS: Option<Experiment> = None;
    const VERDICTS: &[Verdict] = &[Verdict::Crashed];

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let said = Some(evidence.judgement.message()).filter(|said| is_of_the_language(said))?;
        let line = Message::new(said, evidence.source).line()?;
        Some(Diagnostic::at(line, Certainty::Cause, Self))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def predictTheWinner(nums):
    return num[1] > 0  # <-",
        says: "It stops here, on an error of the language and not of the method.",
        near_miss: &[["num[1]", "nums[1]"]],
        ..Example::PYTHON
    };
}
