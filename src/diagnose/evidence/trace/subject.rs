//! Which of a solution's tables or functions its answer may come from.

use std::collections::BTreeSet;

use super::filling::TableFill;
use super::frames::{Frame, recursive};
use super::work::{Run, Work};

/// What a solution works its answer out in: a function or a table, or two that use each other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject<'a> {
    Calls(Vec<&'a str>),
    Tables(Vec<&'a str>),
}

impl<'a> Subject<'a> {
    /// The recursion, if there is one, and then each table that is filled from itself.
    pub fn all(runs: &'a [Run<'a>]) -> Vec<Self> {
        let mut functions = BTreeSet::new();
        let mut feeds = BTreeSet::new();
        for run in runs {
            let names = recursive(&run.frames);
            let has_position =
                |frame: &&Frame| !frame.entry.keys.is_empty() && frame.result.is_some();
            let named = run.frames.iter().filter(has_position).map(Frame::name);
            functions.extend(named.filter(|name| names.contains(name)));
            let (mut read, mut before) = (BTreeSet::new(), BTreeSet::new());
            for event in &run.recording.events {
                if event.is_read() {
                    read.insert(&*event.site.name);
                } else if event.is_write() {
                    // One set of reads may feed the two halves of a pair.
                    before = if read.is_empty() { before } else { std::mem::take(&mut read) };
                    feeds.extend(before.iter().map(|&from| (from, &*event.site.name)));
                }
            }
        }
        let mutual = feeds.iter().filter(|&&(from, to)| from <= to && feeds.contains(&(to, from)));
        let tables = mutual.map(|&(from, to)| if from == to { vec![to] } else { vec![from, to] });
        let calls = (!functions.is_empty()).then(|| Self::Calls(functions.into_iter().collect()));
        calls.into_iter().chain(tables.map(Self::Tables)).collect()
    }

    pub fn names(&self) -> &[&'a str] {
        let (Self::Calls(names) | Self::Tables(names)) = self;
        names
    }

    /// As in "`dp`", or "`first` and `second`".
    pub fn title(&self) -> String {
        format!("`{}`", self.names().join("` and `"))
    }

    /// The steps of a run. There are none if a cell changed in a way that the trace did not see.
    pub fn work(&self, run: &'a Run<'a>) -> Option<Work<'a>> {
        let work = Work { run, steps: Vec::new(), answers: Vec::new(), end: 0 };
        match self {
            Self::Calls(names) => Some(work.with_calls(names)),
            Self::Tables(names) => TableFill::of(work, names),
        }
    }
}
