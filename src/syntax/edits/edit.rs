//! A change to a solution.

use std::ops::Range;

use crate::syntax::source::Source;
use crate::syntax::splice::{Splice, covers};
use crate::syntax::tree::{Node, Tag};

/// One change, or the same change at a few like places.
#[derive(Clone, Debug)]
pub struct Edit {
    /// What it changes.
    pub kind: EditKind,
    /// The lower, the likelier that a person made the mistake that it undoes.
    pub rarity: u8,
    pub(super) changes: Vec<Change>,
    /// The way that it makes a test go every time, if that is all that it does.
    pub settles: Option<Branch>,
    /// Where its function is.
    pub(super) function: Range<usize>,
}

/// One of the two ways that a test can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Branch {
    /// The offset of the test.
    pub place: usize,
    /// Which way.
    pub is_true: bool,
}

/// What an [`Edit`] changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EditKind {
    /// `<` for `<=`, and the like.
    Comparison,
    /// The sign with which the result of a later position counts.
    Recurrence,
    /// Any other operator, or `max` for `min`.
    Operator,
    /// An index, a bound or an argument, by 1.
    Offset,
    /// A best value that starts at 0 starts at an infinity.
    ZeroStart,
    /// The value of the simplest position.
    BaseCase,
    /// Any other number, or one variable for another.
    Value,
    /// A value or a choice comes to depend on whose turn it is.
    Turn,
    /// A name that is not defined becomes one that is.
    Name,
    /// A loop runs the other way.
    Direction,
    /// A statement goes.
    Removal,
    /// A test always goes one way.
    Bypass,
    /// A print goes.
    Print,
    /// A statement is added.
    Insertion,
    /// A type has more bits.
    Width,
    /// A margin becomes a total, or a total a margin.
    Answer,
    /// A table's size, or how its rows are made.
    Table,
    /// Results are kept, or a memo is no longer copied.
    Memo,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Change {
    pub splice: Splice,
    /// What is written once for each edit within it. A change with none is always on.
    pub host: Option<EditHost>,
}

/// A whole statement, the empty place before one, or an expression where no statement can stand.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct EditHost {
    pub span: Range<usize>,
    pub is_statement: bool,
}

impl EditHost {
    /// What is put before a statement is not within it.
    fn holds(&self, other: &Self) -> bool {
        let is_before = other.span.is_empty() && other.span.start == self.span.start;
        self == other || covers(&self.span, &other.span) && !is_before
    }
}

impl Edit {
    /// The lines that it changes, in order.
    pub fn lines(&self, source: &Source) -> Vec<usize> {
        let starts = self.changes.iter().map(|change| change.splice.span.start);
        let mut lines: Vec<usize> = starts.map(|start| source.line_of(start)).collect();
        lines.sort_unstable();
        lines.dedup();
        lines
    }

    /// Each line that it changes, and the code there that it is in. That points to the fault, and leaves the fix to find.
    pub fn places<'t>(&self, source: &'t Source) -> Vec<(usize, Node<'t>)> {
        let line = |change: &Change| source.line_of(change.splice.span.start);
        let around = |changes: &[Change]| {
            let node = source
                .node_at(changes[0].splice.span.start..changes[changes.len() - 1].splice.span.end);
            let says_more = |it: &Node| {
                !it.is_leaf()
                    && !it.is_any(&[Tag::Keys, Tag::Arguments, Tag::Member, Tag::Unary, Tag::Group])
            };
            (
                line(&changes[0]),
                std::iter::once(node).chain(node.ancestors()).find(says_more).unwrap_or(node),
            )
        };
        let mut changes = self.changes.clone();
        changes.sort_by_key(|change| change.splice.span.start);
        changes.chunk_by(|a, b| line(a) == line(b)).map(around).collect()
    }

    /// Whether a switch cannot have both on, since they rewrite the same code.
    pub fn clashes_with(&self, other: &Self) -> bool {
        self.hosts().any(|own| other.hosts().any(|it| own.holds(it) || it.holds(own)))
    }

    /// Both as one edit, unless they change the same words.
    pub fn with(&self, other: &Self) -> Option<Self> {
        let mut changes = [&self.changes[..], &other.changes].concat();
        changes.sort_by_key(|change| change.splice.span.start);
        for host in changes.iter_mut().flat_map(|change| &mut change.host) {
            let outer = self.hosts().chain(other.hosts()).filter(|it| it.holds(host));
            *host = outer.max_by_key(|it| it.span.len())?.clone();
        }
        let is_apart = |[a, b]: &[Change; 2]| {
            a.splice.span.end <= b.splice.span.start && a.splice.span.start < b.splice.span.start
        };
        let (rarity, is_sound) =
            (self.rarity.max(other.rarity), changes.array_windows().all(is_apart));
        is_sound.then(|| Self { changes, rarity, settles: None, ..self.clone() })
    }

    /// About how many bytes it adds to a switched text.
    pub fn weight(&self) -> usize {
        let mut hosts: Vec<_> = self.hosts().collect();
        hosts.dedup();
        hosts.iter().map(|host| host.span.len().max(20)).sum()
    }

    pub(super) fn hosts(&self) -> impl Iterator<Item = &EditHost> {
        self.changes.iter().flat_map(|change| &change.host)
    }

    /// The lines that it writes, with a blank for each part that is new.
    pub fn blanked(&self, source: &Source) -> Option<String> {
        // Too much of a choice by turn is new for the rest to be a guide.
        let changed = (self.kind != EditKind::Turn).then(|| Self::applied([self], source))?;
        super::blank::blanked(source.text(), &changed)
    }

    /// The whole text as a person would have made these edits. Unlike a splice, this may move lines.
    pub fn applied<'a>(edits: impl IntoIterator<Item = &'a Self>, source: &Source) -> String {
        let changes = edits.into_iter().flat_map(|edit| &edit.changes);
        let mut splices: Vec<&Splice> = changes.map(|it| &it.splice).collect();
        splices.sort_by_key(|splice| std::cmp::Reverse((splice.span.start, splice.span.end)));
        let mut text = source.text().to_owned();
        for Splice { span, text: new } in splices {
            let start = text[..span.start].rfind('\n').map_or(0, |newline| newline + 1);
            let end = text[span.end..].find('\n').map_or(text.len(), |at| span.end + at + 1);
            let line = [&text[start..span.start], new, &text[span.end..end]];
            let is_left_blank = line.iter().all(|part| part.trim().is_empty());
            text.replace_range(if is_left_blank { start..end } else { span.clone() }, new);
        }
        text
    }
}
