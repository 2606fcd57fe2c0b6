//! The loops that fill the table skip a cell that the answer needs.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::trace::analysis::{Analysis, GradedRun};
use crate::diagnose::evidence::trace::observed::Observed;
use crate::diagnose::evidence::trace::work::{Step, StepKind};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::game::mistakes::MistakeKind;

#[derive(Debug, thiserror::Error)]
#[error(
    "The loop on line {line} skips `{cell}`, so line {written_on} never writes it. Line {read_on} \
     needs that cell, and gets its initial value, {value}."
)]
pub struct CellNeverReached {
    line: usize,
    written_on: usize,
    cell: String,
    read_on: usize,
    value: Observed,
}

impl Rule for CellNeverReached {
    const ID: &str = "cell-never-reached";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);
    const TOPIC: Option<Topic> = Some(Topic::Unfilled);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let analysis =
            evidence.trace.analysis.filter(|it| it.meaning.is_some_and(|it| !it.is_outcome()))?;
        let run = analysis.suspect_runs().find(|run| analysis.first_wrong(run).is_some())?;
        let first = analysis.first_wrong(run).filter(|it| skipped(analysis, run).contains(it))?;
        let (step, (line, written_on)) = (&run.work.steps[first], loop_at_fault(analysis)?);
        let (cell, read_on, value) = (step.label.clone(), step.site.line, step.value.clone());
        let facts = Self { line, written_on, cell, read_on, value };
        let found = Diagnostic::at(line, Certainty::Guess, facts).proving(MistakeKind::LoopOrder);
        Some(found.seen_in(run.recording(), evidence))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def stoneGameVII(stones):
    n = len(stones)
    dp = [[0] * n for _ in stones]
    for i in range(n - 1, 0, -1):
        for j in range(i + 1, n):
            left = sum(stones[i + 1 : j + 1]) - dp[i + 1][j]
            right = sum(stones[i:j]) - dp[i][j - 1]
            dp[i][j] = max(left, right)
    return dp[0][n - 1]",
        says: "The loop on line 4 skips `dp[0][2]`, so line 8 never writes it. Line 9 needs that \
            cell, and gets its initial value, 0.",
        proves: Some(MistakeKind::LoopOrder),
        near_miss: &[["n - 1, 0, -1", "n - 1, -1, -1"], ["max(left", "min(left"]],
        ..Example::PYTHON
    };
}

/// The cells that are wrong because nothing wrote them, and that the answer needs.
fn skipped(analysis: &Analysis, run: &GradedRun) -> Vec<usize> {
    let is_needed = |&index: &usize| {
        let Some((positions, grade)) = run.positions.as_ref().zip(run.grades[index]) else {
            return false;
        };
        let mut readers =
            (0..run.grades.len()).filter(|&it| run.work.steps[it].reads.contains(&index));
        grade.position == positions.start
            || readers.any(|it| {
                run.grades[it].is_some_and(|it| positions.is_near(it.position, grade.position))
            })
    };
    let is_missed = |&index: &usize| {
        // The last stone is a base case, which no loop need reach.
        let is_last = run.grades[index].is_some_and(|it| it.position.size() <= 1);
        run.work.steps[index].kind == StepKind::Unwritten && !is_last
    };
    let wrong = analysis.wrong(run);
    (0..wrong.len()).filter(|&it| wrong[it]).filter(is_missed).filter(is_needed).collect()
}

/// The line of the loop that skips them, and the line that writes the other cells.
fn loop_at_fault(analysis: &Analysis) -> Option<(usize, usize)> {
    let largest = analysis.graded.iter().max_by_key(|run| run.work.steps.len())?;
    let written: Vec<&Step> = largest.work.steps.iter().filter(|it| !it.reads.is_empty()).collect();
    let writer = written.last()?.site;
    // The outer loop holds one of these still: the row, the column or the diagonal.
    let lines: [fn(i64, i64) -> i64; 3] =
        [|row, _| row, |_, column| column, |row, column| column - row];
    let along = |line: fn(i64, i64) -> i64, step: &Step| {
        Some(line(step.keys.first()?.number()?, step.keys.get(1)?.number()?))
    };
    let changes = |&line: &_| {
        written.windows(2).filter(|it| along(line, it[0]) != along(line, it[1])).count()
    };
    let outer = lines.into_iter().min_by_key(changes)?;
    let is_begun = |&index: &usize| {
        let line = along(outer, &largest.work.steps[index]);
        line.is_some() && written.iter().any(|step| along(outer, step) == line)
    };
    let depth = usize::from(skipped(analysis, largest).iter().any(is_begun));
    Some((*writer.origins.loops.iter().rev().nth(depth)?, writer.line))
}
