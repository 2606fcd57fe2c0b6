//! A step takes the best of the moves that its loop tries, and a better move is not among them.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::trace::faults::Mismatch;
use crate::diagnose::evidence::trace::faulty_step::FaultyStep;
use crate::diagnose::evidence::trace::work::Step;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::game::positions::Transition;

#[derive(Debug, thiserror::Error)]
#[error(
    "Your code tries only {tried} of the {moves} moves from `{}`, and it misses the best move. \
     {step}",
    .step.label
)]
pub struct MissedMove {
    tried: usize,
    moves: usize,
    step: Mismatch,
}

impl Rule for MissedMove {
    const ID: &str = "missed-move";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        FaultyStep::all(evidence.trace.analysis?).find_map(|faulty| {
            let moves = faulty.moves();
            let tried: Vec<&Transition> =
                moves.iter().filter(|it| faulty.has_weighed(it)).collect();
            let best = tried.iter().map(|it| faulty.positions.worth(it)).max()?;
            let (_, _, site) =
                faulty.reads().find(|&(_, read, _)| read != faulty.grade.position)?;
            if faulty.step.value.number() != Some(faulty.written(best)) || !faulty.looks_one_move_on
            {
                return None;
            }
            // A loop that only goes from cell to cell tries no moves.
            let is_repeated = |step: &Step| {
                let mut asked = step.asks.iter().filter(|(_, it)| std::ptr::eq(*it, site));
                asked.next().is_some_and(|(first, _)| asked.any(|(other, _)| other != first))
            };
            let mut steps = faulty.analysis.graded.iter().flat_map(|it| &it.work.steps);
            let line = *site.origins.loops.first().filter(|_| steps.any(is_repeated))?;
            let facts = Self { tried: tried.len(), moves: moves.len(), step: faulty.mismatch()? };
            let found = Diagnostic::at(line, Certainty::Guess, facts);
            Some(found.seen_in(faulty.run.recording(), evidence))
        })
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def stoneGameIII(stones):
    n = len(stones)
    dp = [0] * (n + 1)
    for i in range(n - 1, -1, -1):
        best = -10**9
        for end in range(i + 1, min(i + 2, n) + 1):
            best = max(best, sum(stones[i:end]) - dp[end])
        dp[i] = best
    return 'Alice' if dp[0] > 0 else 'Bob' if dp[0] < 0 else 'Tie'",
        says: "Your code tries only 2 of the 3 moves from `dp[0]`, and it misses the best move. \
            `dp[0]` becomes 0. If this value means the margin of the player to move, it should be \
            8.",
        near_miss: &[["i + 2", "i + 3"], ["- dp[end]", "+ dp[end]"]],
        ..Example::PYTHON
    };
}
