//! A change to a solution.

use std::ops::Range;

use crate::syntax::source::Source;
use crate::syntax::splice::Splice;

/// One change, or the same change at a few like places.
#[derive(Clone, Debug)]
pub struct Edit {
    /// What it changes.
    pub kind: EditKind,
    /// The lower, the likelier that a person made the mistake that it undoes.
    pub(super) rarity: u8,
    pub(super) changes: Vec<Change>,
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
    /// A loop runs the other way.
    Direction,
    /// A statement goes.
    Removal,
    /// A margin becomes a total, or a total a margin.
    Answer,
    /// A table's size, or how its rows are made.
    Table,
    /// Results are kept.
    Memo,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Change {
    pub splice: Splice,
    /// What is written once for each edit within it. A change with none is always on.
    pub host: Option<EditHost>,
}

/// A whole statement, or an expression where no statement can stand.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct EditHost {
    pub span: Range<usize>,
    pub is_statement: bool,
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

    /// The whole text as a person would have edited it. Unlike a splice, this may move lines.
    pub fn applied(&self, source: &Source) -> String {
        let mut splices: Vec<&Splice> = self.changes.iter().map(|it| &it.splice).collect();
        splices.sort_by_key(|splice| std::cmp::Reverse(splice.span.start));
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
