//! A method is defined or called without `self`. Python's own errors for that do not mention it.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::diagnose::message::Message;
use crate::diagnose::verdict::Verdict;
use crate::lang::{Language, regex};
use crate::syntax::{Node, Tag};

#[derive(Debug, thiserror::Error)]
pub enum MissingSelf {
    #[error("`{0}` is a method, so Python finds it only as `self.{0}`.")]
    InTheCall(String),
    #[error(
        "`{0}` is a method, so Python passes `self` as its first argument. But the method has no \
         parameter for `self`."
    )]
    InTheParameters(String),
}

fn is_a_method(node: Node) -> bool {
    let holder = node.ancestors().find(|it| it.is_any(&[Tag::Class, Tag::Function]));
    node.is(Tag::Function) && holder.is_some_and(|it| it.is(Tag::Class))
}

impl Rule for MissingSelf {
    const ID: &str = "missing-self";
    const NEEDS: Option<Experiment> = None;
    const VERDICTS: &[Verdict] = &[Verdict::Crashed];
    const TOPIC: Option<Topic> = Some(Topic::Language);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let (source, said) = (evidence.source?, evidence.judgement.message());
        let errors = Language::of(source).errors.missing_self?;
        // The name that an error captures, and the method that has it.
        let method_in = |pattern: &str| {
            let name = regex(pattern).captures(said)?.get(1)?.as_str();
            let mut defined = source.root().uses_of(name).filter_map(Node::parent);
            Some((name, defined.find(|&it| is_a_method(it) && it.name() == Some(name))?))
        };
        if let Some((name, _)) = method_in(errors.unknown_name) {
            let line = Message::new(said, Some(source)).line()?;
            return Some(Diagnostic::at(line, Certainty::Cause, Self::InTheCall(name.into())));
        }
        let (name, method) = method_in(errors.too_many_arguments)?;
        let is_static = method.parent().is_some_and(|it| it.text().starts_with("@staticmethod"));
        let has_self = method.parameters().first().is_some_and(|it| it.text().starts_with("self"));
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
        says: "`first` is a method, so Python passes `self` as its first argument. But the method \
            has no parameter for `self`.",
        near_miss: &[["first(nums):", "first(self):"]],
        ..Example::PYTHON
    };
}
