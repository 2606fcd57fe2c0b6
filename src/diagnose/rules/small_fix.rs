//! Up to three small changes make the failure go away. The message says where, and not what.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::mutants::{NeededChange, Outcome, Repair};
use crate::diagnose::evidence::trace::work::StepKind;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::examples::in_words;
use crate::diagnose::verdict::Verdict;
use crate::game::mistakes::MistakeKind;
use crate::syntax::edits::EditKind;
use std::fmt;

pub struct SmallFix {
    change: NeededChange,
    /// Its place among the changes, from 1, and their number.
    rank: [usize; 2],
    outcome: Outcome,
}

impl SmallFix {
    /// What was done to the code, to start a sentence.
    fn deed(&self) -> String {
        let NeededChange { kind, places, switches_off, .. } = &self.change;
        let each = |words: fn(usize, &str) -> String| {
            places.iter().map(|(line, code)| words(*line, code)).collect::<Vec<_>>().join(" and ")
        };
        let lines = each(|line, _| format!("line {line}"));
        match (kind, switches_off.flatten()) {
            (_, Some(truth)) => format!("Making the condition on {lines} always {truth}"),
            (EditKind::Removal, _) => format!("Removing the statement on {lines}"),
            (EditKind::Print, _) => format!("Removing the print on {lines}"),
            (EditKind::Insertion, _) => format!("Adding one statement before {lines}"),
            (EditKind::Direction, _) => format!("A change to the loop on {lines}"),
            (EditKind::Table, _) => format!("A change to how the table is made, on {lines},"),
            (EditKind::Memo, _) => {
                format!("One shared memo for the function on {lines}")
            }
            (EditKind::Width, _) => format!("A change to the types on {lines}"),
            _ => format!(
                "A small change {}",
                each(|line, code| format!("to `{code}` on line {line}"))
            ),
        }
    }
}

impl fmt::Display for SmallFix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([place, count], deed) = (self.rank, self.deed());
        let result = match self.outcome {
            Outcome::Passes => "every test pass",
            Outcome::Slow => "the answers correct. But your code is then still too slow",
            Outcome::FailsLater => {
                "the short tests pass. But your code then fails on long inputs or large values"
            }
        };
        match count {
            1 => write!(f, "{deed} makes {result}.")?,
            _ => write!(
                f,
                "Bug {place} of {count}. {deed} is one of {count} changes that your code needs."
            )?,
        }
        if let Some(input) = &self.change.witness {
            write!(f, " Without this change, your code still fails on {}.", in_words(input))?;
        }
        if self.change.switches_off.is_some() {
            f.write_str(
                " This change only turns some code off, but it shows that this code causes wrong \
                 answers.",
            )?;
        }
        if let [first, rest @ ..] = &self.change.other_lines[..] {
            let rest: String = rest.iter().map(|line| format!(" or line {line}")).collect();
            write!(f, " You could change line {first}{rest} instead.")?;
        }
        if count > 1 && place == count {
            write!(f, " Together, the changes make {result}.")?;
        }
        Ok(())
    }
}

impl Rule for SmallFix {
    const ID: &str = "small-fix";
    const NEEDS: Option<Experiment> = Some(Experiment::Mutation);
    const VERDICTS: &[Verdict] = &[Verdict::Wrong, Verdict::Crashed, Verdict::Slow];
    const PROOF: Option<&str> = Some("A change that your code needs removes this mistake.");

    fn check(evidence: &Evidence) -> Vec<Diagnostic> {
        let Some(Repair { changes, outcome, .. }) = evidence.repair else { return Vec::new() };
        let diagnostic = |(change, place): (&NeededChange, usize)| {
            let facts =
                Self { change: change.clone(), rank: [place, changes.len()], outcome: *outcome };
            let found = Diagnostic::at(change.places.first()?.0, Certainty::Fix, facts);
            Some(found.proving(
                undone_by(change.kind, evidence).filter(|_| change.other_lines.is_empty()),
            ))
        };
        changes.iter().zip(1..).filter_map(diagnostic).collect()
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def predictTheWinner(nums):
    n = len(nums)
    dp = [[0] * n for _ in nums]
    for i in range(n - 1, -1, -1):
        dp[i][i] = nums[i]
        for j in range(i + 1, n):
            dp[i][j] = max(nums[i] - dp[i + 1][j], nums[j] - dp[i][j - 1])
    return dp[0][n - 1] > 0  # <-",
        says: "A small change to `dp[0][n - 1] > 0` on line 8 makes every test pass.",
        proves: Some(MistakeKind::Tie),
        near_miss: &[["max(nums[i] - dp[i + 1][j], nums[j] - dp[i][j - 1])", "nums[i] % 3 - 1"]],
        ..Example::PYTHON
    };
}

/// The mistake that a fix of this kind undoes, where the code or the runs bear that out.
fn undone_by(kind: EditKind, evidence: &Evidence) -> Option<MistakeKind> {
    let wrong = evidence.answers.attempts.iter().filter(|attempt| !attempt.is_right());
    let mut wrong = wrong.chain(evidence.judgement.attempt()).map(|attempt| &attempt.input);
    let runs = evidence.trace.analysis.iter().flat_map(|it| &it.graded);
    let mut steps = runs.flat_map(|run| &run.work.steps);
    Some(match kind {
        EditKind::Comparison if wrong.all(|input| evidence.task.is_tie(input)) => MistakeKind::Tie,
        EditKind::Recurrence => MistakeKind::Recurrence,
        EditKind::ZeroStart => MistakeKind::ZeroStart,
        EditKind::BaseCase => MistakeKind::BaseCase,
        EditKind::Width => MistakeKind::Overflow,
        EditKind::Direction
            if steps.any(|it| it.kind == StepKind::Unwritten && it.successor.is_some()) =>
        {
            MistakeKind::LoopOrder
        }
        _ => return None,
    })
}
