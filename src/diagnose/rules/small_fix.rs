//! One small change makes the failure go away. The message says where, and not what.

use std::fmt;

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::mutants::Mutant;
use crate::diagnose::evidence::trace::observed::listed;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::verdict::Verdict;
use crate::game::QUIETLY;
use crate::game::mistakes::MistakeKind;
use crate::model::words::counted;
use crate::syntax::edits::EditKind;

pub struct SmallFix {
    mutant: Mutant,
    next_fault: Option<(u64, Verdict)>,
}

impl fmt::Display for SmallFix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = match self.mutant.lines.split_last() {
            Some((last, rest @ [_, ..])) => format!("each of lines {} and {last}", listed(rest)),
            _ => format!("line {}", listed(&self.mutant.lines)),
        };
        let subject = match self.mutant.kind {
            EditKind::Comparison => ", to a comparison,",
            EditKind::Offset => ", to an index or a bound,",
            EditKind::ZeroStart | EditKind::BaseCase => ", to a starting value,",
            EditKind::Direction => ", to a loop,",
            EditKind::Answer => ", to what is returned,",
            EditKind::Table => ", to how a table is made,",
            EditKind::Memo => ", to what is remembered or copied,",
            EditKind::Recurrence | EditKind::Operator | EditKind::Value | EditKind::Removal => "",
        };
        write!(f, "One small change on {lines}{subject} makes ")?;
        let Some((tests, verdict)) = self.next_fault else {
            return f.write_str("every test pass.");
        };
        let second = match verdict {
            Verdict::Slow => "It is then too slow, which is a second fault.",
            _ => "A second fault then shows, on long rows or large values.",
        };
        write!(f, "the first {} pass. {second}", counted(tests, "test"))
    }
}

impl Rule for SmallFix {
    const ID: &str = "small-fix";
    const NEEDS: Option<Experiment> = Some(Experiment::Mutation);
    const VERDICTS: &[Verdict] = &[Verdict::Wrong, Verdict::Crashed, Verdict::Slow];
    const PROOF: Option<&str> = Some("The change that fixes it undoes this mistake.");

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let fix = evidence.mutants.fix.as_ref()?;
        let facts = Self { mutant: fix.mutant.clone(), next_fault: fix.next_fault };
        let found = Diagnostic::at(*fix.mutant.lines.first()?, Certainty::Fix, facts);
        Some(found.proving(undone_by(fix.mutant.kind, evidence)))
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
        says: "One small change on line 8, to a comparison, makes every test pass.",
        proves: Some(MistakeKind::Tie),
        near_miss: &[["max(nums[i] - dp[i + 1][j], nums[j] - dp[i][j - 1])", "nums[i] % 3 - 1"]],
        ..Example::PYTHON
    };
}

/// The mistake that a fix of this kind undoes.
fn undone_by(kind: EditKind, evidence: &Evidence) -> Option<MistakeKind> {
    let is_tie =
        |input| evidence.task.game.solve(input, QUIETLY).is_ok_and(|it| it.margin == Some(0));
    let wrong = evidence.answers.attempts.iter().filter(|attempt| !attempt.is_right());
    let mut wrong = wrong.chain(evidence.judgement.attempt()).map(|attempt| &attempt.input);
    Some(match kind {
        EditKind::Comparison if wrong.all(is_tie) => MistakeKind::Tie,
        EditKind::Recurrence => MistakeKind::Recurrence,
        EditKind::ZeroStart => MistakeKind::ZeroStart,
        EditKind::BaseCase => MistakeKind::BaseCase,
        EditKind::Direction => MistakeKind::LoopOrder,
        _ => return None,
    })
}
