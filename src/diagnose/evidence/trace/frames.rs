//! The calls of a run, as a tree.

use std::collections::{BTreeMap, BTreeSet};

use super::observed::{Observed, listed};
use super::recording::{Recording, TraceEvent};
use crate::syntax::instrument::{Action, Site, SitePart};

/// One call that came back.
pub struct Frame<'a> {
    pub entry: &'a TraceEvent<'a>,
    pub result: Option<&'a TraceEvent<'a>>,
    /// The calls that it made, as indices. One that a cache answered is the earlier call.
    pub children: Vec<usize>,
    /// Its own reads and writes, each with how many calls it had made by then.
    pub accesses: Vec<(&'a TraceEvent<'a>, usize)>,
    /// Its own reads, sums, comparisons and calls.
    pub seen: Vec<&'a TraceEvent<'a>>,
    /// Each of its `children` whose call was instrumented, with the place of that call.
    pub asks: Vec<(usize, &'a Site)>,
    pub depth: usize,
    /// How many calls deep it went.
    pub height: usize,
    /// The index of its last event.
    pub end: usize,
}

impl<'a> Frame<'a> {
    fn new(entry: &'a TraceEvent<'a>, depth: usize) -> Self {
        let (children, accesses, seen, asks) = Default::default();
        Self { entry, result: None, children, accesses, seen, asks, depth, height: 0, end: 0 }
    }

    pub fn name(&self) -> &'a str {
        &self.entry.site.name
    }

    pub fn value(&self) -> Option<&'a Observed> {
        self.result.map(|result| &result.value)
    }

    /// Each parameter's name and value, and whether the function uses it.
    pub fn parameters(&self) -> impl Iterator<Item = (&'a str, &'a Observed, bool)> + use<'a> {
        self.entry.site.parts.iter().zip(&self.entry.keys).filter_map(|(part, key)| match part {
            SitePart::Parameter { name, is_used } => Some((&**name, &key.value, *is_used)),
            _ => None,
        })
    }

    /// The call, as in `f(1, 2)`, without the `row` itself or anything else that is not a position.
    pub fn label(&self, row: &[i64]) -> String {
        let says_something = |value: &&Observed| match value {
            Observed::List(items) => {
                let is_only_argument = self.parameters().all(|(_, it, _)| it.number().is_none());
                is_only_argument || items.len() < row.len()
            }
            _ => !value.is_opaque(),
        };
        let arguments = self.parameters().map(|(_, value, _)| value).filter(says_something);
        format!("{}({})", self.name(), listed(arguments))
    }

    /// The read that ended a call which made no other.
    pub fn last_read(&self) -> Option<&'a TraceEvent<'a>> {
        let (last, _) = self.accesses.last()?;
        (self.children.is_empty() && last.is_read()).then_some(last)
    }
}

/// The calls, in the order in which they came back.
pub fn frames<'a>(recording: &'a Recording<'a>) -> Vec<Frame<'a>> {
    let (mut done, mut open): (Vec<Frame>, Vec<Frame>) = (Vec::new(), Vec::new());
    let mut latest: BTreeMap<(&str, Vec<Observed>), usize> = BTreeMap::new();
    for (index, event) in recording.events.iter().enumerate() {
        let (name, depth) = (&*event.site.name, open.len());
        match (event.site.action, open.last_mut()) {
            (Action::Enter, _) => open.push(Frame::new(event, depth)),
            (Action::Return, Some(frame)) => frame.result = Some(event),
            (Action::Read | Action::Write { .. }, Some(frame)) => {
                frame.accesses.push((event, frame.children.len()));
                frame.seen.push(event);
            }
            (Action::Term | Action::Compare, Some(frame)) => frame.seen.push(event),
            (Action::Leave, Some(frame)) if frame.name() == name => {
                frame.end = index;
                frame.height =
                    frame.children.iter().map(|&it| done[it].height + 1).max().unwrap_or(0);
                latest.insert((name, frame.entry.key_values()), done.len());
                done.extend(open.pop());
                open.last_mut().into_iter().for_each(|caller| caller.children.push(done.len() - 1));
            }
            // An exception has taken the calls out of order.
            (Action::Leave, _) => break,
            (Action::Call, Some(frame)) => {
                let just_ended = done.last().filter(|last| last.end + 1 == index);
                let cached = || latest.get(&(name, event.key_values())).copied();
                let child = just_ended.map(|_| done.len() - 1).or_else(cached);
                frame.children.extend(child.filter(|_| just_ended.is_none()));
                frame.asks.extend(child.map(|child| (child, event.site)));
                frame.seen.push(event);
            }
            _ => {}
        }
    }
    done
}

/// The calls that are under way when there are first `depth` of them, the outermost first.
pub fn open_calls<'a>(recording: &'a Recording<'a>, depth: usize) -> Option<Vec<Frame<'a>>> {
    let mut open = Vec::new();
    for event in &recording.events {
        match event.site.action {
            _ if open.len() == depth => return Some(open),
            Action::Enter => open.push(Frame::new(event, open.len())),
            Action::Leave => drop(open.pop()),
            _ => {}
        }
    }
    None
}

/// The functions that called themselves, directly or not.
pub fn recursive<'a>(frames: &[Frame<'a>]) -> BTreeSet<&'a str> {
    let callees = |frame: &Frame<'a>| -> Vec<_> {
        frame.children.iter().map(|&child| (frame.name(), frames[child].name())).collect()
    };
    let mut reaches: BTreeSet<(&str, &str)> = frames.iter().flat_map(callees).collect();
    let names: BTreeSet<&str> = frames.iter().map(Frame::name).collect();
    for &middle in &names {
        for (&from, &to) in names.iter().flat_map(|from| names.iter().map(move |to| (from, to))) {
            if reaches.contains(&(from, middle)) && reaches.contains(&(middle, to)) {
                reaches.insert((from, to));
            }
        }
    }
    names.into_iter().filter(|&name| reaches.contains(&(name, name))).collect()
}

/// The functions that gave two results for the same arguments, and so depend on something more.
pub fn unsteady<'a>(frames: &[Frame<'a>]) -> BTreeSet<&'a str> {
    let mut results = BTreeMap::new();
    let differs = |it: &&Frame<'a>| {
        *results.entry((it.name(), it.entry.key_values())).or_insert(it.value()) != it.value()
    };
    frames.iter().filter(differs).map(Frame::name).collect()
}
