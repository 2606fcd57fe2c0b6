//! A method is defined or called without `self`. Python's own errors for that do not mention it.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::message::{Message, regex};
use crate::diagnose::verdict::Verdict;
use crate::syntax::{Language, Walk};

#[derive(Debug, thiserror::Error)]
pub enum MissingSelf {
    #[error("`{0}` is a method, so Python finds it only as `self.{0}`.")]
    InTheCall(String),
    #[error("`{0}` is a method, so it is handed `self` first, but has no parameter for it.")]
    InTheParameters(String),
}

impl Rule for MissingSelf {
    const ID: &str = "missing-self";
    const NEEDS: Option<Experiment> = None;
    const VERDICTS: &[Verdict] = &[Verdict::Crashed];

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let source = evidence.source.filter(|it| it.language() == Language::Python)?;
        let said = evidence.judgement.message();
        let pattern = r"^TypeError: (?:\S+\.)?(\w+)\(\) takes .* given|^NameError: name '(\w+)' is not defined";
        let found = regex(pattern).captures(said)?;
        let name = found.get(1).or(found.get(2))?.as_str();
        let method = source.nodes().find(|node| {
            let holder = node.ancestors().find(|up| {
                up.kind().ends_with("_definition") && up.kind() != "decorated_definition"
            });
            node.kind() == "function_definition"
                && source.field_text(*node, "name") == Some(name)
                && holder.is_some_and(|holder| holder.kind() == "class_definition")
        })?;
        if found.get(2).is_some() {
            let line = Message::new(said, Some(source)).line()?;
            return Some(Diagnostic::at(line, Certainty::Cause, Self::InTheCall(name.into())));
        }
        let first = method.field("parameters")?.parts().next();
        let is_static =
            method.parent().is_some_and(|up| source.text_of(up).starts_with("@staticmethod"));
        let has_self = first.is_some_and(|first| source.text_of(first).starts_with("self"));
        let facts = Self::InTheParameters(name.into());
        (!is_static && !has_self).then(|| Diagnostic::at(method.line(), Certainty::Cause, facts))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
class Solution:
    def first(nums):  # <-
        return nums[0]

    def predictTheWinner(self, nums):
        return self.first(nums) > 0",
        says: "`first` is a method, so it is handed `self` first, but has no parameter for it.",
        near_miss: &[["first(nums):", "first(self):"]],
        ..Example::PYTHON
    };
}
