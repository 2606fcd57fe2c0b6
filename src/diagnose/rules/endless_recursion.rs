//! On a short input, a function calls itself far deeper than the game has moves.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::trace::frames::{Frame, open_calls};
use crate::diagnose::evidence::trace::observed::listed;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::diagnose::verdict::Verdict;
use crate::lang::users_line;
use crate::syntax::tree::Function;
use crate::syntax::{Node, Tag};

#[derive(Debug, thiserror::Error)]
#[error(
    "The calls of `{name}` go more than {depth} levels deep. This game has far fewer moves. The \
     calls are {}, and so on. Either a call makes no progress, or no base case stops the \
     recursion.",
    listed(.calls)
)]
pub struct EndlessRecursion {
    name: String,
    depth: usize,
    calls: Vec<String>,
}

const CALLS_SHOWN: usize = 4;

impl Rule for EndlessRecursion {
    const ID: &str = "endless-recursion";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);
    const VERDICTS: &[Verdict] = &[Verdict::Crashed, Verdict::Slow];
    const TOPIC: Option<Topic> = Some(Topic::EndlessRecursion);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let recording = evidence.trace.runs.first()?.recording;
        let (input, said) = (&recording.attempt.input, evidence.judgement.message());
        let depth = 100 * (1 + input.size() as usize / 10);
        let stack = open_calls(recording, depth + 1).filter(|_| input.size() < 50)?;
        let name = stack.last()?.name();
        let own = stack.iter().filter(|it| it.name() == name).take(CALLS_SHOWN);
        let calls = own.map(|it: &Frame| format!("`{}`", it.label(input.row()))).collect();

        let recurs = |it: &Node| {
            it.head() == name && Function::of(it.function()).is_some_and(|it| it.name == name)
        };
        let mut lines: Vec<usize> =
            evidence.source?.root().all(Tag::Call).filter(recurs).map(Node::line).collect();
        lines.dedup();
        let only = lines.first().copied().filter(|_| lines.len() == 1);
        let line =
            only.or_else(|| said.lines().filter_map(users_line).find(|it| lines.contains(it)));
        let facts = Self { name: name.into(), depth, calls };
        Some(Diagnostic::at(line, Certainty::Symptom, facts).showing(recording))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def predictTheWinner(nums):
    def margin(i, j):
        if i == j + 9:
            return 0
        return nums[0] - margin(i, j + 1)  # <-
    return margin(0, 0) >= 0",
        says: "The calls of `margin` go more than 100 levels deep. This game has far fewer moves. \
            The calls are `margin(0, 0)`, `margin(0, 1)`, `margin(0, 2)`, `margin(0, 3)`, and so \
            on. Either a call makes no progress, or no base case stops the recursion.",
        near_miss: &[["nums[0]", "nums[j]"]],
        ..Example::PYTHON
    };
}
