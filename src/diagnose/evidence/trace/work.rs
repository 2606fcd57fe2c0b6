//! A solution's table or recursion on one input, as a list of steps. Cells and calls are alike
//! here: each has coordinates and a value, and was worked out from earlier ones.

use std::collections::{BTreeMap, BTreeSet};

use super::frames::{Frame, frames};
use super::observed::Observed;
use super::recording::{Recording, TraceEvent};
use crate::syntax::instrument::{Action, Site};

/// A run with its calls.
pub struct Run<'a> {
    pub recording: &'a Recording<'a>,
    pub frames: Vec<Frame<'a>>,
}

impl<'a> Run<'a> {
    pub fn new(recording: &'a Recording<'a>) -> Self {
        Self { recording, frames: frames(recording) }
    }
}

pub struct Work<'a> {
    pub run: &'a Run<'a>,
    /// In the order in which they were finished.
    pub steps: Vec<Step<'a>>,
    /// The steps that were used afterwards, for the answer.
    pub answers: Vec<usize>,
    /// The index of the last event that concerns the subject.
    pub end: usize,
}

pub struct Step<'a> {
    /// Where it was written or returned, or else first read.
    pub site: &'a Site,
    pub label: String,
    /// The indices or arguments.
    pub keys: Vec<Observed>,
    /// The lowest and highest index that it read elsewhere. A table kept in one row needs these
    /// to say which stones a cell is about.
    pub span: Option<(i64, i64)>,
    pub value: Observed,
    pub reads: Vec<usize>,
    /// Where it asked for each of those, as far as that was seen.
    pub asks: Vec<(usize, &'a Site)>,
    /// The reads, sums, comparisons and calls that led up to it.
    pub seen: Vec<&'a TraceEvent<'a>>,
    pub kind: StepKind<'a>,
    pub depth: usize,
    /// The step that later took this one's cell.
    pub successor: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum StepKind<'a> {
    /// A cell that was read while it held what the table started with.
    Unwritten,
    /// A cell that was written, perhaps after a look at the 0 that it started with.
    Written { from_zero: bool },
    /// A call that was worked out.
    Call,
    /// A call that returned what this read found in a table.
    Recalled(&'a TraceEvent<'a>),
}

/// The halves of a pair are cells of their own, with one more coordinate.
pub fn halves(value: &Observed) -> Vec<(Option<Observed>, &Observed)> {
    match value {
        Observed::List(pair) if pair.len() == 2 && pair.iter().all(Observed::is_single) => {
            (0..).map(|half| Some(Observed::Number(half))).zip(pair).collect()
        }
        _ if value.is_single() => vec![(None, value)],
        _ => Vec::new(),
    }
}

impl<'a> Work<'a> {
    pub fn with_calls(mut self, names: &[&str]) -> Self {
        let run = self.run;
        let row = run.recording.attempt.input.row();
        let written = run.recording.events.iter().filter(|event| event.is_write());
        let memos: BTreeSet<&str> = written.map(|event| &*event.site.name).collect();
        // For each call, the steps that it stands for: its own, or else those of its children.
        let mut results: Vec<Vec<usize>> = Vec::new();
        let mut known = BTreeMap::new();
        for frame in &run.frames {
            let reads = distinct(frame.children.iter().flat_map(|&child| results[child].clone()));
            let Some(result) = frame.result.filter(|_| names.contains(&frame.name())) else {
                self.answers.clone_from(&reads);
                results.push(reads);
                continue;
            };
            let is_memo =
                |read: &&TraceEvent| memos.contains(&*read.site.name) && read.value == result.value;
            let kind = frame.last_read().filter(is_memo).map_or(StepKind::Call, StepKind::Recalled);
            let asks = frame
                .asks
                .iter()
                .flat_map(|&(child, site)| results[child].iter().map(move |&step| (step, site)));
            let (asks, mut own): (Vec<_>, _) = (asks.collect(), Vec::new());
            // A narrower type may have changed the number on its way out.
            let received =
                run.recording.events.get(frame.end + 1).filter(|it| it.site.action == Action::Call);
            let received = received.map(|it| &it.value).filter(|it| {
                matches!((it, &result.value), (Observed::Number(_), Observed::Number(_)))
            });
            for (half, value) in halves(received.unwrap_or(&result.value)) {
                let suffix = half.as_ref().map_or(String::new(), |half| format!("[{half}]"));
                let keys = [frame.entry.key_values(), half.into_iter().collect()].concat();
                own.push(*known.entry((frame.name(), keys.clone(), value)).or_insert_with(|| {
                    self.steps.push(Step {
                        site: result.site,
                        label: frame.label(row) + &suffix,
                        keys,
                        span: None,
                        value: value.clone(),
                        reads: reads.clone(),
                        asks: asks.clone(),
                        seen: frame.seen.clone(),
                        kind,
                        depth: frame.depth,
                        successor: None,
                    });
                    self.steps.len() - 1
                }));
            }
            (self.answers, self.end) = (own.clone(), frame.end);
            results.push(own);
        }
        self
    }

    /// For each step, whether the answer was worked out from it, directly or not.
    pub fn bearing(&self) -> Vec<bool> {
        let mut bears = vec![false; self.steps.len()];
        let mut waiting = self.answers.clone();
        while let Some(index) = waiting.pop() {
            if !std::mem::replace(&mut bears[index], true) {
                waiting.extend(&self.steps[index].reads);
            }
        }
        bears
    }

    /// Whether some step weighs two others.
    pub fn branches(&self) -> bool {
        self.steps.iter().any(|step| step.reads.len().max(step.asks.len()) > 1)
    }

    /// Whether cells are worked out more than once, as in a table kept in one row.
    pub fn reuses_cells(&self) -> bool {
        self.steps.iter().any(|step| !step.reads.is_empty() && step.successor.is_some())
    }
}

pub fn distinct(indices: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut seen = BTreeSet::new();
    indices.into_iter().filter(|&index| seen.insert(index)).collect()
}
