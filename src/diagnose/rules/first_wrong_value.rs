//! The first value that is wrong, where no other rule can say more about why.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::trace::analysis::GradedRun;
use crate::diagnose::evidence::trace::faults::Mismatch;
use crate::diagnose::evidence::trace::work::StepKind;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::game::mistakes::MistakeKind;

#[derive(Debug, thiserror::Error)]
#[error("Line {line} {}. {} This is the first wrong value.", self.deed(), .step.should_be())]
pub struct FirstWrongValue {
    line: usize,
    how: How,
    step: Mismatch,
}

/// How the step came by its value.
#[derive(Debug)]
enum How {
    WorkedOut,
    NeverWritten,
    FoundIn(String),
}

impl FirstWrongValue {
    fn deed(&self) -> String {
        let Mismatch { label, value, .. } = &self.step;
        match &self.how {
            How::WorkedOut => format!("gives `{label}` the value {value}"),
            How::NeverWritten => {
                format!("reads `{label}`, which still holds its initial value, {value}")
            }
            How::FoundIn(cell) => {
                format!("finds {value} in `{cell}` and uses it as the result of `{label}`")
            }
        }
    }
}

impl Rule for FirstWrongValue {
    const ID: &str = "first-wrong-value";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let analysis = evidence.trace.analysis?;
        let (run, index) = analysis.first_fault()?;
        let step = &run.work.steps[index];
        let is_base = !analysis.has_doubts(step.site)
            && is_base_case(run, index)
            && analysis.faults().all(|(run, step)| is_base_case(run, step));
        let (line, how) = match step.kind {
            StepKind::Unwritten => (step.site.line, How::NeverWritten),
            StepKind::Recalled(read) => (read.site.line, How::FoundIn(read.label())),
            StepKind::Call | StepKind::Written { .. } => (step.site.line, How::WorkedOut),
        };
        // A repair says more about where the fault is, and the table shows this value.
        if evidence.repair.is_some_and(|repair| !repair.changes_line(line)) {
            return None;
        }
        let facts = Self { line, how, step: analysis.mismatch(run, index)? };
        // A base case that uses nothing else has only its own line to blame.
        let is_its_own = is_base && matches!(facts.how, How::WorkedOut);
        let certainty = if is_its_own { Certainty::Symptom } else { Certainty::Guess };
        let found = Diagnostic::at(line, certainty, facts).seen_in(run.recording(), evidence);
        Some(found.proving(is_base.then_some(MistakeKind::BaseCase)))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def predictTheWinner(nums):
    n = len(nums)
    dp = [[0] * n for _ in nums]
    for i in range(n - 1, -1, -1):
        dp[i][i] = 0  # <-
        for j in range(i + 1, n):
            dp[i][j] = max(nums[i] - dp[i + 1][j], nums[j] - dp[i][j - 1])
    return dp[0][n - 1] >= 0",
        says: "Line 5 gives `dp[2][2]` the value 0. If this value means the margin of the player \
            to move, it should be 3. This is the first wrong value.",
        proves: Some(MistakeKind::BaseCase),
        near_miss: &[["= 0  #", "= nums[i]  #"], [">= 0", "> 0"]],
        ..Example::PYTHON
    };
}

fn is_base_case(run: &GradedRun, step: usize) -> bool {
    let graded = run.positions.as_ref().zip(run.grades[step]);
    run.work.steps[step].reads.is_empty()
        && graded.is_some_and(|(positions, grade)| positions.is_base_case(grade.position))
}
