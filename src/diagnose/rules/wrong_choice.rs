//! A step values every move rightly, and then keeps one that is not the best.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::trace::faults::Mismatch;
use crate::diagnose::evidence::trace::faulty_step::FaultyStep;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::game::mistakes::MistakeKind;
use crate::syntax::instrument::Action;

#[derive(Debug, thiserror::Error)]
#[error("Every move from `{}` gets the correct value, but your code does not keep the best one. \
     {step}", .step.label)]
pub struct WrongChoice {
    step: Mismatch,
}

impl Rule for WrongChoice {
    const ID: &str = "wrong-choice";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        FaultyStep::all(evidence.trace.analysis?).find_map(|faulty| {
            let (step, worths) = (faulty.step, faulty.worths());
            let is_worked_out =
                |&worth: &i64| faulty.terms().any(|it| it.value.number() == Some(worth));
            let is_a_move = worths.contains(&step.value.number()?);
            if !faulty.has_weighed_all() || !worths.iter().all(is_worked_out) || !is_a_move {
                return None;
            }
            let last = step.seen.iter().rposition(|event| faulty.is_a_move(event))?;
            let choice = step.seen[last..].iter().find(|it| it.site.action == Action::Compare);
            let line = choice.map_or(step.site.line, |it| it.site.line);
            let found = Diagnostic::at(line, Certainty::Guess, Self { step: faulty.mismatch()? });
            Some(found.seen_in(faulty.run.recording(), evidence).proving(MistakeKind::Recurrence))
        })
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def stoneGameVII(stones):
    n = len(stones)
    dp = [[0] * n for _ in stones]
    for i in range(n - 1, -1, -1):
        for j in range(i + 1, n):
            left = sum(stones[i + 1 : j + 1]) - dp[i + 1][j]
            right = sum(stones[i:j]) - dp[i][j - 1]
            dp[i][j] = min(left, right)
    return dp[0][n - 1]",
        says: "Every move from `dp[1][2]` gets the correct value, but your code does not keep the \
            best one. `dp[1][2]` becomes 2. If this value means the margin of the player to move, \
            it should be 3.",
        proves: Some(MistakeKind::Recurrence),
        near_miss: &[["min(left, right)", "max(left, right) + 1"]],
        ..Example::PYTHON
    };
}
