//! Every answer is the same.
//!
//! A table that is filled wrongly can do that too, so code that works something out is left alone.

#[cfg(test)]
use super::example::Example;
use super::rule::{Diagnostic, Rule};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::game::mistakes::MistakeKind;
use crate::model::words::{counted, grouped};

#[derive(Debug, thiserror::Error)]
#[error(
    "Your code gave {} on all {}, and was wrong on {} of them.",
    if *.is_nothing { "no answer" } else { "the same answer" },
    counted(*.tests, "test"),
    grouped(*.wrong)
)]
pub struct ConstantAnswer {
    is_nothing: bool,
    tests: u64,
    wrong: u64,
}

impl Rule for ConstantAnswer {
    const ID: &str = "constant-answer";
    const NEEDS: Option<Experiment> = None;

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let comparison = evidence.answers.comparison.as_ref().filter(|it| it.is_constant)?;
        let is_nothing = matches!(evidence.judgement.attempt()?.got(), Some("null" | ""));
        let facts = Self { is_nothing, tests: comparison.tests, wrong: comparison.wrong };
        (evidence.is_bare() || is_nothing).then(|| Diagnostic::naming(MistakeKind::Constant, facts))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def predictTheWinner(nums):
    return True",
        says: "Your code gave the same answer on all [..] tests, and was wrong on [..] of them.",
        proves: Some(MistakeKind::Constant),
        near_miss: &[[
            "return True",
            "for x in nums:\n        best = abs(x)\n    return best >= 0",
        ]],
        ..Example::PYTHON
    };
}
