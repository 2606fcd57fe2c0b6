//! A recursion plays every game out, but no call tells its caller how its game ended.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::trace::frames::{Frame, recursive};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::syntax::Tag;
use crate::syntax::tree::Function;

#[derive(Debug, thiserror::Error)]
#[error(
    "`{name}` tries the moves, but it returns no value. So a call cannot choose the move that is \
     best for its own player. The answer then mixes well-played games with badly played games. \
     Make each call return the value of its position."
)]
pub struct NoChoice {
    name: String,
}

impl Rule for NoChoice {
    const ID: &str = "no-choice";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);
    const TOPIC: Option<Topic> = Some(Topic::Method);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        evidence.task.game?;
        let (source, runs) =
            (evidence.source.filter(|_| evidence.repair.is_none())?, evidence.trace.runs);
        let frames = || runs.iter().flat_map(|run| run.frames.iter().map(move |it| (run, it)));
        let names: Vec<&str> = runs.iter().flat_map(|run| recursive(&run.frames)).collect();
        let name = *names.first().filter(|&first| names.iter().all(|it| it == first))?;
        let calls = || frames().filter(|(_, frame)| frame.name() == name);
        let branches = calls().any(|(run, frame)| {
            frame.children.iter().filter(|&&it| run.frames[it].name() == name).count() > 1
        });
        // A table, a reference or a variable outside could carry a result back as well.
        let fills_a_table = |frame: &Frame| {
            !frame.children.is_empty() && frame.accesses.iter().any(|(it, _)| it.is_write())
        };
        let function = source.nodes().filter_map(Function::of).find(|it| it.name == name)?;
        let carries_back = function.body.all(Tag::Return).any(|it| it.children().next().is_some())
            || !function.body.is(Tag::Block)
            || function.node.is(Tag::ImplicitReturn)
            || function.body.all(Tag::Pause).next().is_some()
            || calls().any(|(_, frame)| fills_a_table(frame))
            || reads_a_result(&function);
        (branches && !carries_back)
            .then(|| Diagnostic::at(None, Certainty::Guess, Self { name: name.into() }))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def predictTheWinner(nums):
    ends = []
    def play(i, j, sign, margin):
        if i > j:
            ends.append(margin)
            return
        play(i + 1, j, -sign, margin + sign * nums[i])
        play(i, j - 1, -sign, margin + sign * nums[j])
    play(0, len(nums) - 1, 1, 0)
    return sum(ends) >= 0",
        says: "`play` tries the moves, but it returns no value. [..]",
        near_miss: &[[
            "sign * nums[j])\n",
            "sign * nums[j])\n        ends.append(max(ends.pop(), ends.pop()))\n",
        ]],
        ..Example::PYTHON
    };
}

/// Whether a `max`, a `min` or a test that assigns comes after a function's first call of itself.
fn reads_a_result(function: &Function) -> bool {
    let first = function.body.all(Tag::Call).find(|it| it.head() == function.name);
    let start = first.map_or(0, |it| it.span().end);
    let mut later = function.body.descendants().filter(|it| it.span().start >= start);
    later.any(|it| {
        let name = it.head().to_lowercase();
        it.is(Tag::Call) && (name.contains("max") || name.contains("min"))
            || it.is(Tag::Conditional) && !it.ancestors().any(|it| it.is(Tag::Arguments))
            || it.is(Tag::If) && it.all(Tag::Call).all(|it| it.head() != function.name)
    })
}
