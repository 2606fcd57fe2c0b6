//! A rule chooses each move, and nothing compares how the game would go on after two of them.
//!
//! The text and the runs must both rule a search out. Without runs, any recursion may be a search.

use std::collections::BTreeSet;

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::trace::frames::{Frame, recursive};
use crate::diagnose::evidence::trace::work::Run;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::examples::MODEST;
use crate::game::mistakes::MistakeKind;
use crate::syntax::instrument::{Action, ChoicePoint, MethodFacts};

#[derive(Debug, thiserror::Error)]
#[error(
    "Line {line} chooses a move only from the values that it sees now. Your code does not compare \
     how the game would end after each move."
)]
pub struct NoSearch {
    line: usize,
}

/// A function that looks at no more stones than this picks one move, and plays no game out.
const LOOK_AHEAD: usize = 4;

impl Rule for NoSearch {
    const ID: &str = "no-search";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);
    const PROOF: Option<&str> = Some(
        "Your code gave a wrong answer. It has no table of best results, and no recursion that \
         tries more than one move.",
    );

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let (method, runs) = (evidence.trace.method?, evidence.trace.runs);
        let table = evidence.task.table().filter(|_| evidence.answers.variation.is_none())?;
        let has_run_enough = runs.iter().any(|run| run.recording.attempt.input.size() >= 5);
        // A few numbers can stand in for a table of one row, but not for a table of intervals.
        let has_no_room = method.keeps_only_numbers && table.power >= 2.0;
        if method.may_search && !has_no_room
            || runs.first()?.recording.attempt.input.size() > MODEST
            || method.recurses && !has_run_enough
            || runs.iter().any(|run| tries_two_lines(method, run))
            || evidence.answers.attempts.iter().any(|attempt| attempt.got() == Some("null"))
        {
            return None;
        }
        let count = |choice: &ChoicePoint, runs: &[Run]| {
            let events = runs.iter().flat_map(|run| &run.recording.events);
            events
                .filter(|it| it.site.line == choice.line && it.site.action == Action::Compare)
                .count()
        };
        // A test that runs seldom is for the last few stones, where a rule may well be right.
        let choices = method.choices.iter().filter(|it| it.is_a_test || it.picks_a_cell);
        let usual = choices.rev().max_by_key(|it| (count(it, runs), it.is_a_test));
        let line = usual.filter(|it| count(it, &runs[..1]) > 0).map(|it| it.line);
        // Stone Game I can be settled without play, so only playing it by a rule is a fault.
        // Code that makes no choice and always gives one answer follows no rule at all.
        let is_constant = evidence.answers.comparison.as_ref().is_some_and(|it| it.is_constant);
        if line.is_none() && (evidence.task.limits.even_length_odd_total || is_constant) {
            return None;
        }
        let found =
            Diagnostic::at(line, Certainty::Symptom, Self { line: line.unwrap_or_default() });
        Some(found.proving(MistakeKind::NoSearch))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def predictTheWinner(nums):
    margin, sign = 0, 1
    while nums:
        margin += sign * nums.pop(0 if 2 * nums[0] >= nums[-1] else -1)  # <-
        sign = -sign
    return margin >= 0",
        says: "Line 4 chooses a move only from the values that it sees now. Your code does not \
            compare how the game would end after each move.",
        proves: Some(MistakeKind::NoSearch),
        near_miss: &[[
            "def predictTheWinner(nums):\n",
            "def predictTheWinner(nums):\n    def margin(i, j):\n        if i == j:\n            return nums[i]\n        return max(nums[i] - margin(i + 1, j), nums[j] - margin(i, j - 1))\n    return margin(0, len(nums) - 1) > 0\n\ndef unused(nums):\n",
        ]],
        ..Example::PYTHON
    };
}

/// Whether a call starts two recursions, or plays two games out.
fn tries_two_lines(method: &MethodFacts, run: &Run) -> bool {
    let names = recursive(&run.frames);
    let plays = |frame: &Frame| {
        let cells: BTreeSet<_> = frame.accesses.iter().map(|(event, _)| event.cell()).collect();
        let chooses = method.choices.iter().any(|it| it.function == frame.name());
        names.contains(frame.name()) || chooses && !(1..=LOOK_AHEAD).contains(&cells.len())
    };
    let lines = |frame: &Frame| frame.children.iter().filter(|&&it| plays(&run.frames[it])).count();
    run.recording.is_cut && method.recurses || run.frames.iter().any(|frame| lines(frame) > 1)
}
