//! A table or a cache outlives its test, and a later test reads what an earlier one left there.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::diagnose::verdict::Verdict;
use crate::syntax::instrument::Action;

#[derive(Debug, thiserror::Error)]
#[error(
    "Line {made_on} creates `{name}` only once, so all the tests share it. Line {read_on} {seen}. \
     An earlier test left that value there."
)]
pub struct LeftoverState {
    name: String,
    made_on: usize,
    read_on: usize,
    seen: String,
}

impl Rule for LeftoverState {
    const ID: &str = "leftover-state";
    const NEEDS: Option<Experiment> = Some(Experiment::Replay);
    const VERDICTS: &[Verdict] = &[Verdict::Wrong, Verdict::Crashed];
    const TOPIC: Option<Topic> = Some(Topic::Leftover);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let [alone, after_others] = evidence.trace.alone_and_after else { return None };
        // What the file's top level does comes first in a fresh process.
        let first = after_others.events.first()?;
        let start = alone
            .events
            .iter()
            .rposition(|event| event.is_like(first) && event.site.action == Action::Enter)?;
        let mut pairs = alone.events[start..].iter().zip(&after_others.events);
        let (_, stale) = pairs.find(|(fresh, stale)| !fresh.is_like(stale))?;

        let seen = match stale.site.action {
            Action::Read => format!("finds {} in `{}`", stale.value, stale.label()),
            Action::Call => format!("gets {} from its cache", stale.value),
            _ => return None,
        };
        let made_on = stale.site.origins.name?;
        let facts = Self { name: stale.site.name.clone(), made_on, read_on: stale.site.line, seen };
        Some(Diagnostic::at(made_on, Certainty::Cause, facts).of_variable(&stale.site.name))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
memo = {}  # <-
def predictTheWinner(nums):
    def margin(i, j):
        if i == j:
            return nums[i]
        if memo.get((i, j)) is None:
            memo[i, j] = max(nums[i] - margin(i + 1, j), nums[j] - margin(i, j - 1))
        return memo[i, j]
    return margin(0, len(nums) - 1) >= 0",
        says: "Line 1 creates `memo` only once, so all the tests share it. Line 6 finds 1 in \
            `memo[0, 2]`. An earlier test left that value there.",
        near_miss: &[["    def margin", "    memo.clear()\n    def margin"], [">= 0", "> 0"]],
        ..Example::PYTHON
    };
}
