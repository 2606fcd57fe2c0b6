//! Turns the marks that a run printed into events.

use std::collections::BTreeMap;

use super::observed::{Observed, listed};
use crate::diagnose::examples::in_words;
use crate::diagnose::trial::Attempt;
use crate::syntax::instrument::{
    Action, Instrumented, MARKER, MOST_PARTS, Overrun, Site, SitePart,
};

/// The marks that one input may print. A table for a dozen stones takes a few thousand.
pub const BUDGET: u64 = 60_000;

/// What happened on one input.
pub struct Recording<'a> {
    pub attempt: Attempt,
    pub events: Vec<TraceEvent<'a>>,
    /// The reads and writes that were begun when it stopped.
    pub unfinished: Vec<TraceEvent<'a>>,
    /// Whether it was stopped for printing too much.
    pub is_cut: bool,
}

/// One pass through a site.
#[derive(Clone, Debug, PartialEq)]
pub struct TraceEvent<'a> {
    pub site: &'a Site,
    /// A cell's indices, or a call's arguments.
    pub keys: Vec<Subscript>,
    pub value: Observed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Subscript {
    pub value: Observed,
    /// The table or row that it is an index of, where the runtime could tell.
    pub within: Option<TableRef>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TableRef {
    pub identity: u64,
    pub length: Option<i64>,
}

/// Tells tables apart: by identity where that is known, and otherwise by name.
pub type TableId<'a> = Result<u64, &'a str>;
pub type CellId<'a> = (TableId<'a>, Vec<Observed>);

impl<'a> TraceEvent<'a> {
    pub fn is_read(&self) -> bool {
        self.site.action == Action::Read
    }

    pub fn is_write(&self) -> bool {
        matches!(self.site.action, Action::Write { .. })
    }

    pub fn is_access(&self) -> bool {
        self.is_read() || self.is_write()
    }

    pub fn table(&self) -> TableId<'a> {
        let table = self.keys.first().and_then(|key| key.within);
        table.map(|table| table.identity).ok_or(&self.site.name)
    }

    pub fn key_values(&self) -> Vec<Observed> {
        self.keys.iter().map(|key| key.value.clone()).collect()
    }

    pub fn cell(&self) -> CellId<'a> {
        (self.table(), self.key_values())
    }

    /// The cell, as in `dp[1][2]`.
    pub fn label(&self) -> String {
        cell_label(&self.site.name, &self.key_values())
    }

    /// Whether the same was seen at the same place, in whichever table.
    pub fn is_like(&self, other: &Self) -> bool {
        std::ptr::eq(self.site, other.site)
            && self.value == other.value
            && self.key_values() == other.key_values()
    }
}

pub fn cell_label(name: &str, keys: &[Observed]) -> String {
    let index = |key: &Observed| match key {
        Observed::List(items) => format!("[{}]", listed(items)),
        _ => format!("[{key}]"),
    };
    name.to_owned() + &keys.iter().map(index).collect::<String>()
}

impl<'a> Recording<'a> {
    pub fn new(instrumented: &'a Instrumented, attempt: Attempt, printed: &str) -> Self {
        // A recursion can come back to a site before the last part of it is printed, so the parts
        // wait on stacks.
        let mut waiting: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
        let (mut events, mut count) = (Vec::new(), 0);
        for (mark, text) in printed.split(MARKER).skip(1).filter_map(mark_in) {
            let Some(site) = instrumented.sites.get(mark / MOST_PARTS) else { continue };
            count += 1;
            waiting.entry(mark).or_default().push(text);
            if mark % MOST_PARTS + 1 == site.parts.len() {
                let (event, is_whole) = assemble(instrumented, mark / MOST_PARTS, &mut waiting);
                events.extend(is_whole.then_some(event));
            }
        }
        let begun =
            waiting.iter().filter(|(mark, texts)| *mark % MOST_PARTS == 0 && !texts.is_empty());
        let begun: Vec<usize> = begun.map(|(mark, _)| mark / MOST_PARTS).collect();
        let unfinished =
            begun.iter().map(|&site| assemble(instrumented, site, &mut waiting).0).collect();
        Self { attempt, events, unfinished, is_cut: count >= BUDGET }
    }

    pub fn is_wrong(&self) -> bool {
        self.is_finished() && !self.attempt.is_right()
    }

    pub fn is_finished(&self) -> bool {
        self.attempt.answer.is_some() && !self.is_cut
    }

    pub fn input_text(&self) -> String {
        in_words(&self.attempt.input)
    }
}

fn mark_in(text: &str) -> Option<(usize, &str)> {
    let (mark, seen) = text.lines().next()?.split_once(' ')?;
    Some((mark.parse().ok()?, seen))
}

/// The newest event at a site, as far as its parts have been printed, and whether they all have.
fn assemble<'a>(
    instrumented: &'a Instrumented,
    index: usize,
    waiting: &mut BTreeMap<usize, Vec<&str>>,
) -> (TraceEvent<'a>, bool) {
    let site = &instrumented.sites[index];
    let depth = waiting.get(&(index * MOST_PARTS)).map_or(0, Vec::len);
    let (mut keys, mut values, mut within) = (Vec::new(), Vec::new(), None);
    for (mark, part) in (index * MOST_PARTS..).zip(&site.parts) {
        if let SitePart::Field(name) = part {
            let half = ["first", "second"].iter().position(|half| half == name);
            let value =
                half.map_or(Observed::Text(name.clone()), |half| Observed::Number(half as i64));
            keys.push(Subscript { value, within: None });
            continue;
        }
        let is_due = |texts: &&mut Vec<&str>| *part == SitePart::Value || texts.len() >= depth;
        let Some(text) = waiting.get_mut(&mark).filter(is_due).and_then(Vec::pop) else {
            return (TraceEvent { site, keys, value: Observed::Nothing }, false);
        };
        match part {
            SitePart::Table => within = table_in(text),
            SitePart::Value => values.push(Observed::parse(text)),
            _ => keys.push(key_in(text, within.take(), instrumented.overrun)),
        }
    }
    let value = match (&values[..], site.action) {
        ([Observed::Number(old)], Action::Write { more }) => {
            Observed::Number(old.wrapping_add(more.into()))
        }
        ([value], _) => value.clone(),
        _ => Observed::List(values),
    };
    (TraceEvent { site, keys, value }, true)
}

fn table_in(text: &str) -> Option<TableRef> {
    let mut words = text.strip_prefix('#')?.split(' ');
    let identity = words.next()?.parse().ok()?;
    Some(TableRef { identity, length: words.next().and_then(|length| length.parse().ok()) })
}

fn key_in(text: &str, within: Option<TableRef>, overrun: Overrun) -> Subscript {
    let value = match (Observed::parse(text), within.and_then(|table| table.length)) {
        (Observed::Number(index), Some(length))
            if overrun == Overrun::Wraps && (-length..0).contains(&index) =>
        {
            Observed::Number(index + length)
        }
        (value, _) => value,
    };
    Subscript { value, within }
}
