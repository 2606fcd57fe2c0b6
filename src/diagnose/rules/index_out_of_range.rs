//! An index is outside its table, and the run stops there or goes wrong because of it.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::trace::observed::Observed;
use crate::diagnose::evidence::trace::recording::{TraceEvent, cell_label};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::diagnose::verdict::Verdict;
use crate::syntax::instrument::{Action, Overrun};

#[derive(Debug, thiserror::Error)]
#[error("Line {line} uses `{cell}`, but {}.", match .length {
    0 => format!("the table `{table}` is empty"),
    _ => format!("the indices of `{table}` go from 0 to {}", length - 1),
})]
pub struct IndexOutOfRange {
    line: usize,
    cell: String,
    table: String,
    length: i64,
}

impl Rule for IndexOutOfRange {
    const ID: &str = "index-out-of-range";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);
    const VERDICTS: &[Verdict] = &[Verdict::Wrong, Verdict::Crashed];
    const TOPIC: Option<Topic> = Some(Topic::Index);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let recording = evidence.trace.runs.first()?.recording;
        let on_overrun = evidence.trace.overrun?;
        let spoils = |&(index, event): &(usize, &TraceEvent)| match on_overrun {
            Overrun::Unchecked => true,
            // Right code looks past the end too, but then puts a number in the place of `undefined`.
            Overrun::Undefined => {
                let mut later = recording.events[index..].iter();
                let used = later.find(|it| it.is_write() || it.site.action == Action::Return);
                event.is_read() && used.is_some_and(|it| it.value.is_nan())
            }
            Overrun::Wraps | Overrun::Stops => false,
        };
        let finished = recording.events.iter().enumerate().filter(|(_, it)| overrun(it).is_some());
        // Memory can run out in the middle of a write that is only making a list longer.
        let has_crashed =
            recording.attempt.answer.is_none() && !recording.attempt.has_reached_a_limit();
        let fatal = recording.unfinished.iter().filter(|_| has_crashed);
        let mut events = finished.filter(spoils).map(|(_, event)| event).chain(fatal);
        let (event, (depth, length)) = events.find_map(|event| Some((event, overrun(event)?)))?;
        let (keys, line) = (event.key_values(), event.site.line);

        let [table, cell] =
            [depth, depth + 1].map(|end| cell_label(&event.site.name, &keys[..end]));
        let facts = Self { line, cell, table, length };
        Some(Diagnostic::at(line, Certainty::Symptom, facts).seen_in(recording, evidence))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def predictTheWinner(nums):
    n = len(nums)
    dp = [[0] * n for _ in nums]
    for i in range(n - 1, -1, -1):
        dp[i][i] = nums[i]
        for j in range(i, n):
            dp[i][j] = max(nums[i] - dp[i + 1][j], nums[j] - dp[i][j - 1])  # <-
    return dp[0][n - 1] >= 0",
        says: "Line 7 uses `dp[3]`, but the indices of `dp` go from 0 to 2.",
        near_miss: &[["range(i, n)", "range(i + 1, n)"], ["dp[0][n - 1] >= 0", "dp[0][-1] // 0"]],
        ..Example::PYTHON
    };
}

/// Which key is out of range, and the length of its table.
fn overrun(event: &TraceEvent) -> Option<(usize, i64)> {
    event.keys.iter().enumerate().find_map(|(depth, key)| {
        let (Observed::Number(index), length) = (&key.value, key.within?.length?) else {
            return None;
        };
        (!(0..length).contains(index)).then_some((depth, length))
    })
}
