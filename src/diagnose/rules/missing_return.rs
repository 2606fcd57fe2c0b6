//! A function that gives a value elsewhere runs off its end, and the nothing that it gives does harm.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::trace::frames::Frame;
use crate::diagnose::evidence::trace::observed::Observed;
use crate::diagnose::evidence::trace::work::Run;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::diagnose::runner::Response;
use crate::diagnose::verdict::Verdict;
use crate::game::info::Returns;
use crate::syntax::tree::Function;
use crate::syntax::{Node, Tag};

#[derive(Debug, thiserror::Error)]
#[error(
    "The call `{call}` reaches the end of its function without a `return`. So the call returns \
     nothing, but line {used_on} needs a value."
)]
pub struct MissingReturn {
    call: String,
    used_on: usize,
}

impl Rule for MissingReturn {
    const ID: &str = "missing-return";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);
    const VERDICTS: &[Verdict] = &[Verdict::Wrong, Verdict::Crashed];
    const TOPIC: Option<Topic> = Some(Topic::Return);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        evidence.trace.runs.iter().find_map(|run| {
            let (frame, used_on) = harmful_call(run, evidence.task.returns() == Returns::Bool)?;
            let is_it =
                |it: &Function| it.name == frame.name() && it.node.line() == frame.entry.site.line;
            let function = evidence.source?.nodes().filter_map(Function::of).find(is_it)?;
            let is_bare = |it: Node| it.children().next().is_none();
            let last = function
                .body
                .children()
                .last()
                .filter(|_| !function.body.all(Tag::Return).any(is_bare))?;
            let facts = Self { call: frame.label(run.recording.attempt.input.row()), used_on };
            Some(
                Diagnostic::at(last.line(), Certainty::Cause, facts)
                    .seen_in(run.recording, evidence),
            )
        })
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def predictTheWinner(nums):
    def margin(i, j):
        if i == j:
            return nums[i]
        best = max(nums[i] - margin(i + 1, j), nums[j] - margin(i, j - 1))
        if best > 0:  # <-
            return best
    return margin(0, len(nums) - 1) >= 0",
        says: "The call `margin(0, 2)` reaches the end of its function without a `return`. So the \
            call returns nothing, but line 8 needs a value.",
        near_miss: &[["if best > 0", "if best > -10**18"], [">= 0", "> 0"]],
        ..Example::PYTHON
    };
}

/// The first call that gave nothing, and the line that made it, if the run came to grief through
/// that. Where only its truth matters, nothing is a fair way to say false.
fn harmful_call<'a>(run: &'a Run<'a>, wants_a_truth: bool) -> Option<(&'a Frame<'a>, usize)> {
    let (events, attempt) = (&run.recording.events, &run.recording.attempt);
    let is_empty = |frame: &&Frame| {
        let call = events.get(frame.end + 1).filter(|it| it.site.name == frame.name());
        frame.result.is_none() && call.is_some_and(|it| it.value == Observed::Nothing)
    };
    let frame = run.frames.iter().find(is_empty)?;
    let is_spoilt = match &attempt.response {
        Response::Crashed(said) => said.contains("NoneType"),
        _ => {
            attempt.got() == Some("null") && !wants_a_truth
                || events[frame.end..].iter().any(|it| it.value.is_nan())
        }
    };
    (is_spoilt && !attempt.is_right()).then(|| (frame, events[frame.end + 1].site.line))
}
