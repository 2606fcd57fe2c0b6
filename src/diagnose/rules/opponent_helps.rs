//! A search for a win takes any one winning move as enough, on the turns of both players.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::trace::frames::{Frame, recursive};
use crate::diagnose::evidence::trace::observed::Observed;
use crate::diagnose::evidence::trace::work::Run;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::game::mistakes::MistakeKind;

#[derive(Debug, thiserror::Error)]
#[error(
    "`{call}` is true because one move from it, to `{next}`, gives true. Your code accepts one \
     true move on both players' turns, as if the opponent helped. On the opponent's turn, the \
     first player wins only if every move gives true."
)]
pub struct OpponentHelps {
    call: String,
    next: String,
}

/// So many calls, on each player's turns, must show that one move is enough.
const FEWEST_CHOICES: usize = 3;
/// With this many moves still to come, a player has more than one to choose from.
const MOVES_TO_COME: usize = 4;

impl Rule for OpponentHelps {
    const ID: &str = "opponent-helps";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);
    const TOPIC: Option<Topic> = Some(Topic::Opponent);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        evidence.task.game?;
        let runs = evidence.trace.runs.iter().filter(|run| run.recording.is_finished());
        let calls: Vec<_> = runs.flat_map(branching_calls).collect();
        let truth = |it: &Frame| {
            if let Some(&Observed::Bool(truth)) = it.value() { Some(truth) } else { None }
        };
        let is_any = |(call, moves): &(&Frame, Vec<&Frame>)| {
            moves.iter().all(|it| truth(it).is_some())
                && truth(call) == Some(moves.iter().any(|it| truth(it) == Some(true)))
        };
        // A win that rests on every move would have no false move, and would not stop at the first.
        let is_a_choice = |(call, moves): &&(&Frame, Vec<&Frame>)| {
            let stops_early = moves.len() == 1 && call.height >= MOVES_TO_COME;
            truth(call) == Some(true)
                && (stops_early || moves.iter().any(|it| truth(it) == Some(false)))
        };
        let choices = |parity| {
            calls.iter().filter(is_a_choice).filter(|(call, _)| call.depth % 2 == parity).count()
        };
        if !calls.iter().all(is_any) || choices(0).min(choices(1)) < FEWEST_CHOICES {
            return None;
        }
        let run =
            evidence.trace.wrong_runs().find(|run| run.recording.attempt.got() == Some("true"))?;
        let calls = branching_calls(run);
        let top = calls.iter().map(|(call, _)| call.depth).min()?;
        let (call, moves) =
            calls.iter().find(|(call, _)| call.depth == top + 1 && truth(call) == Some(true))?;
        let row = run.recording.attempt.input.row();
        let facts = Self {
            call: call.label(row),
            next: moves.iter().find(|it| truth(it) == Some(true))?.label(row),
        };
        let found = Diagnostic::at(call.result?.site.line, Certainty::Guess, facts);
        Some(found.seen_in(run.recording, evidence).proving(MistakeKind::WeakOpponent))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def predictTheWinner(nums):
    def wins(i, j, sign, margin):
        if i > j:
            return margin >= 0
        return wins(i + 1, j, -sign, margin + sign * nums[i]) or wins(i, j - 1, -sign, margin + sign * nums[j])
    return wins(0, len(nums) - 1, 1, 0)",
        says: "`wins([..])` is true because one move from it, to `wins([..])`, gives true. Your \
            code accepts one true move [..]",
        proves: Some(MistakeKind::WeakOpponent),
        near_miss: &[[" or ", " and "]],
        ..Example::PYTHON
    };
}

/// Each recursive call that made others, with those.
fn branching_calls<'a>(run: &'a Run<'a>) -> Vec<(&'a Frame<'a>, Vec<&'a Frame<'a>>)> {
    let names = recursive(&run.frames);
    let recurs = |it: &&Frame| names.contains(it.name());
    let moves = |call: &'a Frame<'a>| {
        (call, Vec::from_iter(call.children.iter().map(|&it| &run.frames[it]).filter(recurs)))
    };
    run.frames.iter().filter(recurs).map(moves).filter(|(_, moves)| !moves.is_empty()).collect()
}
