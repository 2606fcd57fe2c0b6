//! A solution's own table or calls, ready to be shown or stepped through.

use std::collections::BTreeSet;

use serde::Serialize;

use super::analysis::{Analysis, GradedRun};
use super::observed::Observed;
use super::subject::Subject;
use super::work::{Step, StepKind};
use crate::diagnose::examples::as_typed;

const MOST_STEPS: usize = 400;

/// What a solution worked out on one input.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TraceView {
    /// The input, as it can be typed.
    pub input: String,
    /// A sentence that says what is shown, and what it was taken to mean.
    pub title: String,
    /// The headings of a grid's rows. There are none if the steps are no grid.
    pub rows: Vec<String>,
    /// The headings of its columns.
    pub columns: Vec<String>,
    /// The cells or calls, in the order in which the solution finished them.
    pub steps: Vec<TraceStep>,
    /// The index of the first step that is wrong.
    pub first_wrong: Option<usize>,
    /// How many later steps there were.
    pub left_out: usize,
}

/// A cell or a call.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TraceStep {
    /// As in `dp[1][2]` or `f(1, 2)`.
    pub label: String,
    /// The line that wrote or returned it, or else first read it.
    pub line: usize,
    /// What the solution got.
    pub value: String,
    /// What it should be, where that is clear.
    pub right: Option<String>,
    /// Whether the two differ, in a step that the answer may rest on.
    pub is_wrong: bool,
    /// Whether it is a cell that was read while it held its starting value.
    pub is_unwritten: bool,
    /// The indices of the steps that it was worked out from.
    pub reads: Vec<usize>,
    /// How many calls it was within.
    pub depth: usize,
    /// Its row and column in the grid.
    pub place: Option<[usize; 2]>,
}

/// A right value, spelled as the step spells its own.
pub fn right_text(step: &Step, right: i64) -> String {
    match step.value {
        Observed::Bool(_) if matches!(right, 0 | 1) => (right == 1).to_string(),
        _ => right.to_string(),
    }
}

impl TraceView {
    /// A solution that passed gets no step called wrong: the meaning would be the likelier error,
    /// unless the user gave it.
    pub(super) fn new(analysis: &Analysis, run: &GradedRun, has_passed: bool) -> Self {
        let (steps, wrong) = (&run.work.steps, analysis.wrong(run));
        let is_misread = has_passed
            && !analysis.is_told
            && analysis.graded.iter().any(|it| analysis.first_wrong(it).is_some());
        let meaning = analysis.words().filter(|_| run.positions.is_some() && !is_misread);
        let shown = &steps[..steps.len().min(MOST_STEPS)];
        let (rows, columns) = headings(analysis, run, shown).unwrap_or_default();
        let top = steps.iter().map(|step| step.depth).min().unwrap_or(0);
        let step = |(index, step): (usize, &Step)| {
            // Cells that nothing uses may hold anything.
            let grade =
                run.grades[index].filter(|it| meaning.is_some() && (it.is_right || wrong[index]));
            let place = place(step).and_then(|(row, column)| {
                Some([rows.binary_search(&row).ok()?, columns.binary_search(&column).ok()?])
            });
            TraceStep {
                label: step.label.clone(),
                line: step.site.line,
                value: step.value.to_string(),
                right: grade.map(|grade| right_text(step, grade.right)),
                is_wrong: grade.is_some_and(|grade| !grade.is_right),
                is_unwritten: step.kind == StepKind::Unwritten,
                reads: step.reads.iter().copied().filter(|&read| read < shown.len()).collect(),
                depth: step.depth - top,
                place,
            }
        };
        let views: Vec<TraceStep> = shown.iter().enumerate().map(step).collect();
        let input = run.recording().input_text();
        let (what, each) = match analysis.subject {
            Subject::Calls(_) => ("calls of", "call returns"),
            Subject::Tables(_) if analysis.subject.names().len() > 1 => ("tables", "cell holds"),
            Subject::Tables(_) => ("table", "cell holds"),
        };
        let read_as =
            meaning.map_or(String::new(), |it| format!(" We assume that each {each} {it}."));
        Self {
            title: format!("Your {what} {} on {input}.{read_as}", analysis.subject.title()),
            input: as_typed(run.input()),
            rows: rows.iter().map(|row| row.map_or(String::new(), |row| row.to_string())).collect(),
            columns: columns.iter().map(i64::to_string).collect(),
            first_wrong: views.iter().position(|step| step.is_wrong),
            left_out: steps.len() - views.len(),
            steps: views,
        }
    }
}

/// A cell's row, unless its table has only one, and its column.
fn place(step: &Step) -> Option<(Option<i64>, i64)> {
    match &step.keys[..] {
        [Observed::Number(column)] => Some((None, *column)),
        [Observed::List(pair)] if pair.len() == 2 => {
            Some((Some(pair[0].number()?), pair[1].number()?))
        }
        [Observed::Number(row), Observed::Number(column)] => Some((Some(*row), *column)),
        _ => None,
    }
}

/// The rows and columns that are used, if the steps fill one table of one or two dimensions.
fn headings(
    analysis: &Analysis,
    run: &GradedRun,
    steps: &[Step],
) -> Option<(Vec<Option<i64>>, Vec<i64>)> {
    let is_grid = matches!(&analysis.subject, Subject::Tables(names) if names.len() == 1);
    let places: Vec<_> = steps.iter().map(place).collect::<Option<_>>()?;
    let (rows, columns): (BTreeSet<_>, BTreeSet<_>) = places.into_iter().unzip();
    (is_grid && !run.work.reuses_cells()).then(|| (Vec::from_iter(rows), Vec::from_iter(columns)))
}
