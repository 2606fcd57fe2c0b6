//! A sum that stands for a move comes to a value that no move is worth.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::trace::analysis::{Analysis, GradedRun};
use crate::diagnose::evidence::trace::faults::Mismatch;
use crate::diagnose::evidence::trace::faulty_step::FaultyStep;
use crate::diagnose::evidence::trace::observed::{Observed, listed};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::trial::may_overflow;
use crate::game::mistakes::MistakeKind;
use crate::game::positions::Transition;

#[derive(Debug, thiserror::Error)]
#[error("Line {line} gives the value {value} to a move from `{}`. {}. {step}", .step.label, match &.worths[..] {
    [only] => format!("The correct value of the only move is {only}"),
    [few @ .., last] if few.len() < MOST_LISTED => format!("The correct values of the moves are {} and {last}", listed(few)),
    _ => "No move from there really has that value".into(),
})]
pub struct WrongMoveValue {
    line: usize,
    value: Observed,
    worths: Vec<i64>,
    step: Mismatch,
}

const MOST_LISTED: usize = 4;

impl Rule for WrongMoveValue {
    const ID: &str = "wrong-move-value";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        FaultyStep::all(evidence.trace.analysis?).find_map(|faulty| {
            let (worths, other_sides) = (faulty.worths(), faulty.other_sides());
            let is_sound = |value: i64| worths.contains(&value) || other_sides.contains(&value);
            let term =
                faulty.terms().find(|it| it.value.number().is_some_and(|it| !is_sound(it)))?;
            // A sum may stand for one reply to a move, if it looks two moves on or there are more sums than moves.
            if !faulty.looks_one_move_on
                || faulty.terms().count() > worths.len() + other_sides.len()
            {
                return None;
            }
            let (has_doubts, recording) =
                (faulty.analysis.has_doubts(term.site), faulty.run.recording());
            let certainty = if has_doubts { Certainty::Guess } else { Certainty::Symptom };
            let is_formula = (!has_doubts || is_only_a_sign(faulty.analysis))
                && !may_overflow(&recording.attempt.input);
            let (line, value) = (term.site.line, term.value.clone());
            let facts = Self { line, value, worths, step: faulty.mismatch()? };
            let found = Diagnostic::at(line, certainty, facts).seen_in(recording, evidence);
            Some(found.proving(is_formula.then_some(MistakeKind::Recurrence)))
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
            right = sum(stones[i : j + 1]) - dp[i][j - 1]  # <-
            dp[i][j] = max(left, right)
    return dp[0][n - 1]",
        says: "Line 7 gives the value 3 to a move from `dp[1][2]`. The correct values of the \
            moves are 2 and 1. `dp[1][2]` becomes 3. If this value means the margin of the player \
            to move, it should be 2.",
        proves: Some(MistakeKind::Recurrence),
        near_miss: &[["stones[i : j + 1]", "stones[i:j]"], ["max(left", "min(left"]],
        ..Example::PYTHON
    };
}

/// Whether every fault is a move's true gain, plus or minus the step that it leads to.
fn is_only_a_sign(analysis: &Analysis) -> bool {
    let is_explained = |(run, index): (&GradedRun, usize)| {
        let (Some(positions), Some(grade)) = (&run.positions, run.grades[index]) else {
            return false;
        };
        let step = &run.work.steps[index];
        let gives = |one: &Transition| {
            let mut reads = step
                .reads
                .iter()
                .filter(|&&it| run.grades[it].is_some_and(|it| it.position.is_like(one.next)));
            let later = reads.find_map(|&it| run.work.steps[it].value.number()).unwrap_or(0);
            [1, -1].map(|sign| Some(one.gain + sign * later)).contains(&step.value.number())
        };
        positions.moves(grade.position).iter().any(gives)
    };
    analysis.faults().all(is_explained)
}
