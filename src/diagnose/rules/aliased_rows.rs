//! Two rows of a table are one list, so a read gets what was written to the other row.

use std::collections::BTreeMap;

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::trace::observed::Observed;
use crate::diagnose::evidence::trace::recording::{Recording, TraceEvent};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;

#[derive(Debug, thiserror::Error)]
#[error(
    "Line {made_on} makes rows of `{table}` that are the same object. Line {written_on} writes \
     {value} to `{written}`, and then line {read_on} finds that value in `{read}`."
)]
pub struct AliasedRows {
    table: String,
    made_on: usize,
    value: Observed,
    written: String,
    written_on: usize,
    read: String,
    read_on: usize,
}

impl Rule for AliasedRows {
    const ID: &str = "aliased-rows";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);
    const TOPIC: Option<Topic> = Some(Topic::Rows);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        evidence.trace.wrong_runs().find_map(|run| {
            let (write, read) = crossed(run.recording)?;
            let made_on = read.site.origins.name.unwrap_or(write.site.line);
            let facts = Self {
                table: read.site.name.clone(),
                made_on,
                value: write.value.clone(),
                written: write.label(),
                written_on: write.site.line,
                read: read.label(),
                read_on: read.site.line,
            };
            Some(Diagnostic::at(made_on, Certainty::Cause, facts).seen_in(run.recording, evidence))
        })
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def stoneGameVII(stones):
    n = len(stones)
    dp = [[0] * n] * n  # <-
    for gap in range(1, n):
        for j in range(gap, n):
            i = j - gap
            left = sum(stones[i + 1 : j + 1]) - dp[i + 1][j]
            right = sum(stones[i:j]) - dp[i][j - 1]
            dp[i][j] = max(left, right)
    return dp[0][n - 1]",
        says: "Line 3 makes rows of `dp` that are the same object. Line 9 writes 3 to `dp[0][1]`, \
            and then line 8 finds that value in `dp[1][1]`.",
        near_miss: &[["[[0] * n] * n", "[[1] * n for _ in stones]"]],
        ..Example::PYTHON
    };
}

/// A write, and a read of another cell that gets its value.
fn crossed<'a>(recording: &'a Recording) -> Option<(&'a TraceEvent<'a>, &'a TraceEvent<'a>)> {
    let (mut by_place, mut by_name) = (BTreeMap::new(), BTreeMap::new());
    for event in recording.events.iter().filter(|it| it.keys.len() > 1) {
        let Some((last, row)) = event.keys.last().and_then(|it| Some((it, it.within?))) else {
            continue;
        };
        let place = (event.table(), row.identity, &last.value);
        if event.is_write() {
            by_place.insert(place, event);
            by_name.insert(event.cell(), &event.value);
        } else if let Some(&write) = by_place.get(&place).filter(|_| event.is_read())
            && write.cell() != event.cell()
            && write.value == event.value
            && by_name
                .get(&event.cell())
                .map_or(!event.value.is_blank(), |&own| *own != event.value)
        {
            return Some((write, event));
        }
    }
    None
}
