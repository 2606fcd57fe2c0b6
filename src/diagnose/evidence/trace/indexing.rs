//! The ways in which indices and arguments may name a position.

use std::collections::BTreeMap;

use super::observed::Observed;
use super::subject::Subject;
use super::work::{Step, Work};
use crate::game::positions::{Extent, IndexScheme, Positions, Subgame, UsualTable};

/// How coordinates name a position.
#[derive(Clone, Copy)]
pub struct Indexing {
    pub first: usize,
    pub second: Option<usize>,
    scheme: IndexScheme,
    /// Whether the coordinates are those of the stones that a step read.
    pub by_span: bool,
}

/// The steps of one run, with the game that they are about.
pub struct IndexedRun<'a> {
    pub work: &'a Work<'a>,
    pub positions: Positions,
    pub coordinates: Vec<Vec<Option<i64>>>,
}

impl<'a> IndexedRun<'a> {
    pub fn new(table: UsualTable, subject: &Subject, work: &'a Work<'a>) -> Option<Self> {
        let input = &work.run.recording.attempt.input;
        let positions = table.on(input).filter(|_| work.run.recording.is_finished())?;
        let coordinates =
            work.steps.iter().map(|it| coordinates(subject, it, input.row())).collect();
        Some(Self { work, positions, coordinates })
    }

    pub fn coordinate(&self, step: usize, column: usize) -> Option<i64> {
        *self.coordinates[step].get(column)?
    }
}

/// A step's keys as numbers. A slice of the row gives its two ends, and text a number of its own.
fn coordinates(subject: &Subject, step: &Step, row: &[i64]) -> Vec<Option<i64>> {
    let which = subject.names().iter().position(|&name| name == step.site.name);
    let mut numbers = vec![which.map(|index| index as i64)];
    for key in &step.keys {
        match key {
            Observed::List(items) if matches!(subject, Subject::Calls(_)) => {
                let slice: Option<Vec<i64>> = items.iter().map(Observed::number).collect();
                let holds_it =
                    |&from: &usize| slice.as_ref().is_some_and(|it| row[from..].starts_with(it));
                let from = (0..=row.len()).find(holds_it);
                numbers.extend([from, from.map(|it| it + items.len())].map(|it| Some(it? as i64)));
            }
            Observed::List(items) => numbers.extend(items.iter().map(Observed::number)),
            Observed::Text(text) => numbers.push(Some(text.bytes().map(i64::from).sum())),
            _ if key.is_opaque() && matches!(subject, Subject::Calls(_)) => {
                numbers.extend([None; 2])
            }
            _ => numbers.push(key.number()),
        }
    }
    numbers
}

impl Indexing {
    pub fn all(extent: Extent, runs: &[IndexedRun]) -> Vec<Self> {
        let columns = || 1..width(runs);
        let is_one_row = width(runs) == 2 && extent == Extent::Interval;
        let pairs: Vec<(usize, Option<usize>)> = match extent.has_two_indices() {
            _ if is_one_row => vec![(1, None)],
            true => columns()
                .flat_map(|a| columns().filter(move |&b| a != b).map(move |b| (a, Some(b))))
                .collect(),
            false => columns().map(|a| (a, None)).collect(),
        };
        let indexing = |&scheme| {
            pairs.iter().map(move |&(first, second)| Self {
                first,
                second,
                scheme,
                by_span: is_one_row,
            })
        };
        extent.schemes().iter().flat_map(indexing).collect()
    }

    pub fn position(&self, run: &IndexedRun, step: usize) -> Option<Subgame> {
        let is_index = |number: &i64| number.unsigned_abs() < 1 << 20;
        let first = run.coordinate(step, self.first).filter(is_index)?;
        let second = self.second.map_or(Some(1), |it| run.coordinate(step, it)).filter(is_index)?;
        let position = match run.work.steps[step].span.filter(|(a, b)| is_index(a) && is_index(b)) {
            _ if !self.by_span => (self.scheme)(first, second, run.positions.size),
            Some((low, high)) => (self.scheme)(low, high, run.positions.size),
            None => Subgame { from: first, to: first + 1, m: 1 },
        };
        run.positions.holds(position).then_some(position)
    }

    /// Whether steps nearly always read positions that lie a move or two further on.
    pub fn suits(&self, runs: &[IndexedRun]) -> bool {
        let (mut near, mut far) = (0, 0);
        for run in runs.iter().rev().take(3) {
            for (index, step) in run.work.steps.iter().enumerate() {
                let reads: Vec<Subgame> =
                    step.reads.iter().filter_map(|&it| self.position(run, it)).collect();
                let is_near =
                    |position| reads.iter().any(|&read| run.positions.is_near(position, read));
                match self.position(run, index) {
                    Some(position) if is_near(position) => near += 1,
                    Some(position) => {
                        far += usize::from(reads.iter().any(|&read| read != position))
                    }
                    None => far += usize::from(!step.reads.is_empty()),
                }
            }
        }
        near > 2 * far
    }

    /// Whether the coordinates that are not part of the position, or the `flag`, add nothing to it.
    /// Running scores do, and so do the bounds of a pruned search.
    pub fn says_all(&self, runs: &[IndexedRun], flag: Option<usize>) -> bool {
        runs.iter().all(|run| {
            let mut seen = BTreeMap::new();
            (0..run.work.steps.len()).all(|step| {
                let turn = flag.map(|column| run.coordinate(step, column));
                let all = &run.coordinates[step][1..];
                let Some(position) = self.position(run, step).filter(|it| it.from < it.to) else {
                    return true;
                };
                self.by_span || *seen.entry((position, turn)).or_insert(all) == all
            })
        })
    }
}

pub fn width(runs: &[IndexedRun]) -> usize {
    runs.iter().flat_map(|run| &run.coordinates).map(Vec::len).max().unwrap_or(0)
}
