//! The edits that are worth trying, the most natural first.

mod omissions;
mod operators;
mod proposer;
mod rebuilt;
mod statements;
mod turns;
mod values;

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use proposer::{Likeness, Proposer};
pub use rebuilt::{speedups, wider_tables, wider_types};

use super::edit::{Edit, EditHost, EditKind};
use super::symbols::Symbols;
use crate::syntax::source::Source;
use crate::syntax::tree::Node;

/// The code that all the edits together may add, which Java's limit on a method's size allows.
const MOST_BYTES: usize = 70_000;
/// Each edit in a statement nests the next, and parsers limit that.
const MOST_IN_A_HOST: usize = 150;
/// A bug may be repeated at this many like places.
const MOST_ALIKE: usize = 6;

/// The edits within the spans that are `used`. `entry` is the function that gives the answer,
/// which a whole program does not have.
pub fn small_edits(source: &Source, used: &[Range<usize>], entry: Option<Node>) -> Vec<Edit> {
    let Some(symbols) = Symbols::new(source, used) else { return Vec::new() };
    let mut proposer = Proposer { symbols, found: Vec::new() };
    for node in source.nodes_in(used) {
        // A compiler may need to know the value of what is outside a function.
        let is_global = node.function().parent().is_none();
        if !(is_global && proposer.symbols.spelling.is_typed) {
            proposer.operators(node);
            proposer.values(node, entry);
            proposer.statements(node, entry.is_none());
            proposer.omissions(node);
            proposer.turns(node);
        }
    }
    let mut edits = repeated(&proposer.found);
    edits.extend(all_prints_but_one(&proposer.found));
    edits.extend(proposer.found.into_iter().map(|(edit, _)| edit));
    edits.sort_by_key(|edit| (edit.rarity, edit.changes[0].splice.span.start));
    affordable(edits)
}

/// Like edits made together: all of them, and every two.
fn repeated(found: &[(Edit, Likeness)]) -> Vec<Edit> {
    let mut groups: BTreeMap<&Likeness, Vec<&Edit>> = BTreeMap::new();
    for (edit, likeness) in found.iter().filter(|(edit, _)| edit.settles.is_none()) {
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

/// A program may have many debug prints, and one print of its answer.
fn all_prints_but_one(found: &[(Edit, Likeness)]) -> Vec<Edit> {
    let prints = found.iter().map(|(edit, _)| edit).filter(|edit| edit.kind == EditKind::Print);
    let prints: Vec<&Edit> = prints.collect();
    let kept = (0..prints.len()).rev().take(MOST_ALIKE).filter(|_| prints.len() > 2);
    kept.filter_map(|kept| joined(&[&prints[..kept], &prints[kept + 1..]].concat(), 1)).collect()
}

fn joined(edits: &[&Edit], rarer_by: u8) -> Option<Edit> {
    let all = edits[1..].iter().try_fold(edits[0].clone(), |all, edit| all.with(edit))?;
    Some(Edit { rarity: all.rarity + rarer_by, ..all })
}

/// The edits that fit in one text, each of them once.
fn affordable(mut edits: Vec<Edit>) -> Vec<Edit> {
    let (mut seen, mut bytes) = (HashSet::new(), 0);
    let mut crowds: BTreeMap<usize, usize> = BTreeMap::new();
    edits.retain(|edit| {
        let splices =
            edit.changes.iter().map(|it| (it.splice.span.clone(), it.splice.text.clone()));
        let mut hosts: Vec<_> = edit.hosts().collect();
        hosts.dedup();
        let has_room = |host: &&EditHost| {
            let crowd = crowds.get(&host.span.start).copied().unwrap_or(0);
            crowd < MOST_IN_A_HOST && crowd * host.span.len() < MOST_BYTES / 4
        };
        if bytes > MOST_BYTES
            || !hosts.iter().all(has_room)
            || !seen.insert(splices.collect::<Vec<_>>())
        {
            return false;
        }
        hosts.iter().for_each(|host| *crowds.entry(host.span.start).or_default() += 1);
        bytes += edit.weight();
        true
    });
    edits
}
