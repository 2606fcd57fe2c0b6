//! A variable outlives its test and is changed by it, and the function never sets it afresh.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::diagnose::verdict::Verdict;
use crate::syntax::lasting_variables;

#[derive(Debug, thiserror::Error)]
#[error(
    "Line {made_on} creates `{name}` only once, so all the tests share it. Line {changed_on} \
     changes it, and `{entry}` never resets it."
)]
pub struct KeptVariable {
    name: String,
    made_on: usize,
    changed_on: usize,
    entry: String,
}

impl Rule for KeptVariable {
    const ID: &str = "kept-variable";
    const NEEDS: Option<Experiment> = Some(Experiment::Replay);
    const VERDICTS: &[Verdict] = &[Verdict::Wrong, Verdict::Crashed];
    const TOPIC: Option<Topic> = Some(Topic::Leftover);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let (source, entry) = (evidence.source?, evidence.entry?);
        evidence.judgement.after().first().filter(|_| evidence.answers.variation.is_none())?;
        let kept = lasting_variables(source, &entry.used(source), &entry.function.span);
        // The tests have shown that something is kept. With several suspects, they do not show which.
        let (made, changed) =
            *kept.first().filter(|_| kept.iter().all(|it| it.0.line() == kept[0].0.line()))?;
        let (name, entry) = (made.text().into(), entry.function.name.clone());
        let facts = Self { name, made_on: made.line(), changed_on: changed.line(), entry };
        Some(Diagnostic::at(made.line(), Certainty::Cause, facts).of_variable(made.text()))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
seen = []  # <-
def stoneGame(piles):
    seen.append(piles)
    return len(seen) == 1",
        says: "Line 1 creates `seen` only once, so all the tests share it. Line 3 changes it, and \
            `stoneGame` never resets it.",
        near_miss: &[["    seen.append", "    seen.clear()\n    seen.append"], ["== 1", "== 2"]],
        ..Example::PYTHON
    };
}
