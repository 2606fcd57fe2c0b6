//! What there is to see of a wrong method.

use crate::game::lesson::{Cell, Grid, Passage};
use crate::game::mistakes::Flaw;
use crate::model::ending::Answer;
use crate::model::input::Input;

/// What a mistake does to one input.
#[derive(Clone, Debug)]
pub struct Contrast {
    /// The mistake.
    pub flaw: Flaw,
    /// What there is to see, in order.
    pub exhibits: Vec<Exhibit>,
    /// What the wrong method answers, unless it is only slow.
    pub got: Option<Answer>,
    /// Whether this input gives the mistake away.
    pub shows: bool,
}

/// A block of a [`Contrast`].
#[derive(Clone, Debug)]
pub enum Exhibit {
    /// Prose or a formula.
    Text(Passage),
    /// Another input, which shows the same flaw.
    Example(Input),
    /// Things side by side.
    Columns(Columns),
    /// The wrong table beside the right one.
    Tables(TablePair),
    /// The tree of calls under the lesson's root.
    Calls,
}

/// Text in columns.
#[derive(Clone, Debug)]
pub struct Columns {
    /// The heading of each column.
    pub headings: Vec<String>,
    /// The lines under them.
    pub rows: Vec<Vec<String>>,
    /// The line at which two methods first differ.
    pub marked: Option<usize>,
}

impl Columns {
    /// Columns with no line marked.
    pub fn new(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Self {
        let headings = headings.iter().map(|&heading| heading.into()).collect();
        Self { headings, rows: rows.into_iter().collect(), marked: None }
    }
}

impl Exhibit {
    /// A paragraph.
    pub fn prose(text: impl Into<String>) -> Self {
        Self::Text(Passage::Prose(text.into()))
    }

    pub(super) fn formula(text: impl Into<String>) -> Self {
        Self::Text(Passage::Formula(text.into()))
    }
}

/// The same cells, as two methods fill them.
#[derive(Clone, Debug)]
pub struct TablePair {
    /// The right table.
    pub right: Grid,
    /// The wrong method's version of each of its cells, unless it never fills that one.
    pub wrong: Vec<Option<WrongCell>>,
    /// The cell at which they first differ, or else the one for the whole game.
    pub focus: usize,
    /// The turn at which the wrong method reads a cell too early, if that is its first fault.
    pub too_early: Option<usize>,
}

/// A cell as the wrong method fills it.
#[derive(Clone, Debug)]
pub struct WrongCell {
    /// The cell.
    pub cell: Cell,
    /// Its place in the order of filling.
    pub turn: usize,
    /// The cells that it reads while they still hold the table's first 0.
    pub unfilled: Vec<usize>,
}
