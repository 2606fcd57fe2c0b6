//! On an input where it is wrong, a recursion makes one move from each position, and tries no other.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::trace::frames::{Frame, recursive};
use crate::diagnose::evidence::trace::observed::Observed;
use crate::diagnose::evidence::trace::work::Run;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::model::input::Input;

#[derive(Debug, thiserror::Error)]
#[error(
    "Each call of `{name}` tries only one move: {}. So your code never compares two ways to \
     continue this game. A move that looks best now may not be the best in the end.",
    .calls.join(", then ")
)]
pub struct OneLineOfPlay {
    name: String,
    calls: Vec<String>,
}

const CALLS_SHOWN: usize = 3;

impl Rule for OneLineOfPlay {
    const ID: &str = "one-line-of-play";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);
    const TOPIC: Option<Topic> = Some(Topic::Method);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let table = evidence.task.table().filter(|_| evidence.repair.is_none())?;
        let must_branch =
            |input: &Input| input.size() >= 4 && table.on(input).is_some_and(|it| it.branches());
        let mut long =
            evidence.trace.wrong_runs().filter(|run| must_branch(&run.recording.attempt.input));
        let run = long.find(|run| chain(run).len() > 1)?;
        let (calls, row) = (chain(run), run.recording.attempt.input.row());
        let labels = calls.iter().take(CALLS_SHOWN).map(|it| format!("`{}`", it.label(row)));
        let facts = Self { name: calls[0].name().into(), calls: labels.collect() };
        Some(Diagnostic::at(None, Certainty::Guess, facts).seen_in(run.recording, evidence))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def stoneGameV(stones):
    if len(stones) == 1:
        return 0
    half = len(stones) // 2
    kept = min(stones[:half], stones[half:], key=sum)
    return sum(kept) + stoneGameV(kept)",
        says: "[..]ach call of `stoneGameV` tries only one move: `stoneGameV(([..]))`, then [..]",
        near_miss: &[[
            "sum(kept) + stoneGameV(kept)",
            "stoneGameV(stones[:half]) + stoneGameV(stones[half:])",
        ]],
        ..Example::PYTHON
    };
}

/// The recursive calls, the outermost first, if none makes two and nothing is kept in a table.
fn chain<'a>(run: &'a Run<'a>) -> Vec<&'a Frame<'a>> {
    let names = recursive(&run.frames);
    let calls: Vec<&Frame> =
        run.frames.iter().rev().filter(|it| names.contains(it.name())).collect();
    let is_single = |frame: &Frame| {
        frame.children.iter().filter(|&&it| names.contains(run.frames[it].name())).count() < 2
    };
    let is_a_chain =
        run.frames.iter().all(is_single) && calls.array_windows().all(|[a, b]| a.depth < b.depth);
    // A search for a win may stop at the first that it finds.
    let may_stop_early = calls.iter().any(|it| {
        matches!(it.value(), Some(Observed::Bool(_) | Observed::Number(0 | 1)))
            && !it.children.is_empty()
    });
    let has_a_table = run.recording.events.iter().any(|it| it.is_write());
    if is_a_chain && !has_a_table && !may_stop_early { calls } else { Vec::new() }
}
