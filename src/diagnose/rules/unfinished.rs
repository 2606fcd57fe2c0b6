//! The code stops as a starter does, or as an empty body does.

#[cfg(test)]
use super::example::Example;
use super::rule::{Diagnostic, Rule};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::verdict::Verdict;
use crate::game::mistakes::MistakeKind;

#[derive(Debug, thiserror::Error)]
#[error("Your code gave no answer. It stopped in the way that unfinished code stops.")]
pub struct Unfinished;

impl Rule for Unfinished {
    const ID: &str = "unfinished";
    const NEEDS: Option<Experiment> = None;
    const VERDICTS: &[Verdict] = &[Verdict::Crashed];

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        evidence.answers.is_stub.then(|| Diagnostic::naming(MistakeKind::Constant, Self))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def predictTheWinner(nums):
    raise NotImplementedError",
        says: "Your code gave no answer. It stopped in the way that unfinished code stops.",
        proves: Some(MistakeKind::Constant),
        near_miss: &[["NotImplementedError", "ValueError"]],
        ..Example::PYTHON
    };
}
