//! Follows the reads and writes of a table, and makes steps of them.

use std::collections::BTreeMap;
use std::mem::take;

use super::observed::Observed;
use super::recording::{CellId, TraceEvent, cell_label};
use super::work::{Step, StepKind, Work, distinct, halves};
use crate::syntax::instrument::Site;

/// Tables, as they are filled.
pub struct TableFill<'a> {
    work: Work<'a>,
    /// How many keys a cell has.
    rank: usize,
    latest: BTreeMap<CellId<'a>, usize>,
    /// The reads of these tables since the last write to them.
    pending: Vec<(CellId<'a>, &'a TraceEvent<'a>, &'a Observed)>,
    /// All that happened since then.
    seen: Vec<&'a TraceEvent<'a>>,
    last_written: Option<usize>,
}

impl<'a> TableFill<'a> {
    pub fn of(work: Work<'a>, names: &[&str]) -> Option<Work<'a>> {
        let events = &work.run.recording.events;
        let is_ours = |event: &TraceEvent| event.is_access() && names.contains(&&*event.site.name);
        let writes = events.iter().filter(|event| event.is_write() && is_ours(event));
        let rank = writes.flat_map(cells).map(|((_, keys), _)| keys.len()).max();
        let rank = rank.or_else(|| Some(events.iter().find(|it| is_ours(it))?.keys.len()));
        let (latest, pending, seen, last_written) = Default::default();
        let mut filling =
            Self { work, rank: rank.unwrap_or(0), latest, pending, seen, last_written };
        for (index, event) in events.iter().enumerate() {
            filling.seen.push(event);
            if is_ours(event) {
                filling.work.end = index;
                filling.add(event)?;
            }
        }
        let answers = filling.take_reads(None)?;
        filling.work.answers = distinct(answers.into_iter().map(|(step, _)| step));
        for step in &mut filling.work.steps {
            step.reads = distinct(step.asks.iter().map(|&(read, _)| read));
            let elsewhere = step.seen.iter().filter(|it| it.is_read() && !is_ours(it));
            let indices = elsewhere.filter_map(|it| it.keys.first()?.value.number());
            step.span = indices.clone().min().zip(indices.max());
        }
        Some(filling.work)
    }

    fn add(&mut self, event: &'a TraceEvent<'a>) -> Option<()> {
        let mut cells = cells(event);
        cells.retain(|((_, keys), _)| keys.len() == self.rank);
        if event.is_read() {
            self.pending.extend(cells.into_iter().map(|(cell, value)| (cell, event, value)));
            return Some(());
        }
        let Some((first, _)) = cells.first() else { return Some(()) };
        let is_zero =
            |(cell, _, value): &(CellId, _, &Observed)| cell == first && value.number() == Some(0);
        let from_zero = !self.latest.contains_key(first) && self.pending.iter().any(is_zero);
        let (asks, seen) = (self.take_reads(Some(first))?, take(&mut self.seen));
        for (cell, value) in cells {
            let before = self.latest.get(&cell).copied();
            // A best value so far is written again and again, and is one step.
            let index = before.filter(|_| before == self.last_written).unwrap_or_else(|| {
                let index = self.push(cell, event, value, StepKind::Written { from_zero });
                before.into_iter().for_each(|it| self.work.steps[it].successor = Some(index));
                index
            });
            let step = &mut self.work.steps[index];
            if step.value != *value {
                (step.site, step.value) = (event.site, value.clone());
            }
            step.asks.extend(asks.iter().filter(|&&(read, _)| read != index));
            step.seen.extend(&seen);
            self.last_written = Some(index);
        }
        Some(())
    }

    /// The steps behind the pending reads. A first look at the cell being written is no step.
    fn take_reads(&mut self, writing: Option<&CellId<'a>>) -> Option<Vec<(usize, &'a Site)>> {
        let mut reads = Vec::new();
        for (cell, event, value) in take(&mut self.pending) {
            let step = match self.latest.get(&cell) {
                Some(&index) if self.work.steps[index].value == *value => index,
                Some(_) => return None,
                None if writing == Some(&cell) => continue,
                None => self.push(cell, event, value, StepKind::Unwritten),
            };
            reads.push((step, event.site));
        }
        Some(reads)
    }

    fn push(
        &mut self,
        cell: CellId<'a>,
        event: &'a TraceEvent<'a>,
        value: &Observed,
        kind: StepKind<'a>,
    ) -> usize {
        let (site, keys) = (event.site, cell.1.clone());
        let (label, value) = (cell_label(&site.name, &keys), value.clone());
        let (span, reads, asks, seen, depth, successor) = Default::default();
        let step =
            Step { site, label, keys, span, value, reads, asks, seen, kind, depth, successor };
        self.work.steps.push(step);
        self.latest.insert(cell, self.work.steps.len() - 1);
        self.work.steps.len() - 1
    }
}

fn cells<'a>(event: &'a TraceEvent<'a>) -> Vec<(CellId<'a>, &'a Observed)> {
    let cell = |half: Option<Observed>| {
        (event.table(), event.key_values().into_iter().chain(half).collect())
    };
    halves(&event.value).into_iter().map(|(half, value)| (cell(half), value)).collect()
}
