//! It gives the same answer as one of the game's known wrong solvers, on every test.

use std::fmt;

#[cfg(test)]
use super::example::Example;
use super::rule::{Diagnostic, Rule};
use crate::diagnose::evidence::answers::SolverMatch;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::model::words::{counted, grouped};

pub struct KnownWrongSolver {
    solver: SolverMatch,
    tests: u64,
    wrong: u64,
}

impl fmt::Display for KnownWrongSolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let SolverMatch { form, loses_ties, shortcut, needed_negatives, .. } = self.solver;
        let (tests, wrong) = (counted(self.tests, "test"), grouped(self.wrong));
        let ties = if loses_ties { ". It also counts equal scores as a loss" } else { "" };
        write!(
            f,
            "On all {tests}, your code gave the same answers as a known wrong solution. That \
             solution {}{ties}.",
            form.does
        )?;
        write!(f, " Your code was wrong on {wrong} of the tests.")?;
        if let Some(rows) = shortcut {
            write!(
                f,
                " But on {rows} it is always correct, as if it had a special case for them."
            )?;
        }
        if needed_negatives {
            f.write_str(" These tests included negative values.")?;
        }
        Ok(())
    }
}

impl Rule for KnownWrongSolver {
    const ID: &str = "known-wrong-solver";
    const NEEDS: Option<Experiment> = None;

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let comparison = evidence.answers.comparison.as_ref()?;
        let solver = comparison.solver?;
        let facts = Self { solver, tests: comparison.tests, wrong: comparison.wrong };
        Some(Diagnostic::matching(solver.mistake, facts).in_form(solver.form))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def predictTheWinner(nums):
    margin, sign = 0, 1
    while nums:
        margin += sign * nums.pop(0 if nums[0] >= nums[-1] else -1)
        sign = -sign
    return margin >= 0",
        says: "On all [..] tests, your code gave the same answers as a known wrong solution. That \
            solution always takes the larger end. Your code was wrong on [..] of the tests.",
        proves: Some(crate::game::mistakes::MistakeKind::Greedy),
        near_miss: &[["nums[0] >= nums[-1]", "2 * nums[0] >= nums[-1]"]],
        ..Example::PYTHON
    };
}
