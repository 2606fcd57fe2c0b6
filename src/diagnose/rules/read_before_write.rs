//! The answer rests on a cell that was read before it was worked out.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::trace::observed::Observed;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::game::mistakes::MistakeKind;

#[derive(Debug, thiserror::Error)]
#[error(
    "Line {line} reads `{cell}` too early. `{reader}` uses that cell while it holds {held}. \
     Line {written_on} sets the cell to {becomes} only later."
)]
pub struct ReadBeforeWrite {
    line: usize,
    cell: String,
    held: Observed,
    reader: String,
    written_on: usize,
    becomes: Observed,
}

impl Rule for ReadBeforeWrite {
    const ID: &str = "read-before-write";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);
    const TOPIC: Option<Topic> = Some(Topic::Order);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let analysis = evidence.trace.analysis?;
        if analysis.graded.iter().any(|run| run.work.reuses_cells()) {
            return None;
        }
        analysis.suspect_runs().find_map(|run| {
            let (steps, bears) = (&run.work.steps, run.work.bearing());
            let readers = (0..steps.len()).filter(|&reader| bears[reader]);
            let mut reads =
                readers.flat_map(|reader| steps[reader].reads.iter().map(move |&it| (reader, it)));
            let (reader, early, later) = reads.find_map(|(reader, read)| {
                let later = steps[read].successor.filter(|&later| later > reader)?;
                let grades = run.positions.as_ref().zip(run.grades[reader]).zip(run.grades[read]);
                // Where no move leads to the cell, the index is at fault and not the order.
                let is_excused = grades.is_some_and(|((positions, reader), read)| {
                    reader.is_right || !positions.is_near(reader.position, read.position)
                });
                (steps[later].value != steps[read].value && !is_excused)
                    .then_some((reader, read, later))
            })?;
            let is_needed = run.grades[reader].and(run.grades[early]).is_some();
            let (_, asked) = steps[reader].asks.iter().find(|&&(read, _)| read == early)?;
            let [reader, early, later] = [reader, early, later].map(|step| &steps[step]);

            let facts = Self {
                line: asked.line,
                cell: early.label.clone(),
                held: early.value.clone(),
                reader: reader.label.clone(),
                written_on: later.site.line,
                becomes: later.value.clone(),
            };
            let found = Diagnostic::at(asked.line, Certainty::Symptom, facts);
            Some(
                found
                    .seen_in(run.recording(), evidence)
                    .proving(is_needed.then_some(MistakeKind::LoopOrder)),
            )
        })
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def stoneGameVII(stones):
    n = len(stones)
    dp = [[0] * n for _ in stones]
    for i in range(n):
        for j in range(i + 1, n):
            left = sum(stones[i + 1 : j + 1]) - dp[i + 1][j]  # <-
            right = sum(stones[i:j]) - dp[i][j - 1]
            dp[i][j] = max(left, right)
    return dp[0][n - 1]",
        says: "Line 6 reads `dp[1][2]` too early. `dp[0][2]` uses that cell while it holds 0. \
            Line 8 sets the cell to 3 only later.",
        proves: Some(MistakeKind::LoopOrder),
        near_miss: &[["range(n)", "range(n - 1, -1, -1)"], ["dp[i + 1][j]", "dp[i][n - 1]"]],
        ..Example::PYTHON
    };
}
