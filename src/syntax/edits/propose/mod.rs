//! The edits that are worth trying, the most natural first.

mod operators;
mod proposer;
mod rebuilt;
mod statements;
mod values;

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use proposer::{Likeness, Proposer};
pub use rebuilt::{speedups, wider_tables};

use super::edit::{Change, Edit};
use super::symbols::Symbols;
use crate::syntax::source::Source;
use crate::syntax::tree::Node;

/// The code that all the edits together may add, which Java's limit on a method's size allows.
const MOST_BYTES: usize = 70_000;
/// Each edit in a statement nests the next, and parsers limit that.
const MOST_IN_A_HOST: usize = 150;
/// A bug may be repeated at this many like places.
const MOST_ALIKE: usize = 6;

/// The edits within the spans that are `used`. `entry` is the function that gives the answer.
pub fn small_edits(source: &Source, used: &[Range<usize>], entry: Option<Node>) -> Vec<Edit> {
    let Some(symbols) = Symbols::new(source) else { return Vec::new() };
    let mut proposer = Proposer { symbols, found: Vec::new() };
    for node in source.nodes_in(used) {
        // A compiler may need to know the value of what is outside a function.
        let is_global = node.function().parent().is_none();
        if !(is_global && proposer.symbols.spelling.is_typed) {
            proposer.operators(node);
            proposer.values(node, entry);
            proposer.statements(node);
        }
    }
    let mut edits = repeated(&proposer.found);
    edits.extend(proposer.found.into_iter().map(|(edit, _)| edit));
    edits.sort_by_key(|edit| (edit.rarity, edit.changes[0].splice.span.start));
    affordable(edits)
}

/// Like edits made together: all of them, and every two.
fn repeated(found: &[(Edit, Likeness)]) -> Vec<Edit> {
    let mut groups: BTreeMap<&Likeness, Vec<&Edit>> = BTreeMap::new();
    for (edit, likeness) in found {
        groups.entry(likeness).or_default().push(edit);
    }
    let mut edits = Vec::new();
    for group in groups.values().filter(|group| (2..=MOST_ALIKE).contains(&group.len())) {
        edits.extend(joined(group, 1));
        for (place, first) in group.iter().enumerate().filter(|_| group.len() > 2) {
            edits
                .extend(group[place + 1..].iter().filter_map(|second| joined(&[first, second], 2)));
        }
    }
    edits
}

fn joined(edits: &[&Edit], rarer_by: u8) -> Option<Edit> {
    let mut changes: Vec<Change> = edits.iter().flat_map(|edit| edit.changes.clone()).collect();
    changes.sort_by_key(|change| change.splice.span.start);
    let are_apart =
        changes.windows(2).all(|two| two[0].splice.span.end <= two[1].splice.span.start);
    let rarity = edits.iter().map(|edit| edit.rarity).max()? + rarer_by;
    are_apart.then(|| Edit { kind: edits[0].kind, rarity, changes })
}

/// The edits that fit in one text, each of them once.
fn affordable(mut edits: Vec<Edit>) -> Vec<Edit> {
    let (mut seen, mut bytes) = (HashSet::new(), 0);
    let mut crowds: BTreeMap<usize, usize> = BTreeMap::new();
    edits.retain(|edit| {
        let splices =
            edit.changes.iter().map(|it| (it.splice.span.clone(), it.splice.text.clone()));
        let mut hosts: Vec<_> = edit.changes.iter().flat_map(|it| &it.host).collect();
        hosts.dedup();
        let has_room = hosts.iter().all(|it| crowds.get(&it.span.start) < Some(&MOST_IN_A_HOST));
        if !has_room || !seen.insert(splices.collect::<Vec<_>>()) {
            return false;
        }
        for host in hosts {
            *crowds.entry(host.span.start).or_default() += 1;
            bytes += host.span.len();
        }
        bytes <= MOST_BYTES
    });
    edits
}
