//! A wrong method beside the right one.

use serde::Serialize;

use super::game::typed;
use super::lesson::{ColumnsView, PassageView};
use crate::game::lesson::{Cell, Grid, shown};
use crate::teach::contrast::{Exhibit, TablePair, WrongCell};
use crate::teach::explanation::Explanation;
use crate::teach::recursion::{self, Call};

const MOST_CALLS: usize = 31;

/// What a mistake does to one input.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MistakeView {
    title: String,
    exhibits: Vec<ExhibitView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
enum ExhibitView {
    Text {
        passage: PassageView,
    },
    Columns(ColumnsView),
    Tables(TablesView),
    Calls(CallView),
    /// An input that shows the mistake, where this one hides it.
    Example {
        row: String,
    },
}

/// The same cells, as the wrong method and the right one fill them.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TablesView {
    rows: Vec<String>,
    columns: Vec<String>,
    wrong: Vec<WorkedCell>,
    right: Vec<WorkedCell>,
    /// The cell at which they first differ, or else the one for the whole game.
    focus: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct WorkedCell {
    name: String,
    place: (usize, usize),
    equation: String,
    /// Nothing, if the method never fills it.
    value: Option<String>,
    reads: Vec<usize>,
    /// Those that it reads before they are filled.
    unfilled: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CallView {
    name: String,
    /// Whether an earlier call did the same work.
    repeated: bool,
    /// Whether it makes calls that are not shown.
    cut: bool,
    calls: Vec<CallView>,
}

impl MistakeView {
    /// The explanation's mistake, if it has one.
    pub fn of(explanation: &Explanation) -> Option<Self> {
        let (contrast, grid) = (explanation.contrast.as_ref()?, &explanation.lesson.grid);
        let exhibits = contrast.exhibits.iter().filter_map(|each| ExhibitView::of(each, grid));
        Some(Self { title: contrast.flaw.mistake.kind.title(), exhibits: exhibits.collect() })
    }
}

impl ExhibitView {
    /// Nothing, for a drawing of a grid with no cells.
    fn of(exhibit: &Exhibit, grid: &Grid) -> Option<Self> {
        Some(match exhibit {
            Exhibit::Text(passage) => Self::Text { passage: passage.into() },
            Exhibit::Example(input) => Self::Example { row: typed(input) },
            Exhibit::Columns(columns) => Self::Columns(columns.clone().into()),
            Exhibit::Calls => {
                Self::Calls(CallView::of(grid, &recursion::tree(grid, grid.root()?, MOST_CALLS)))
            }
            Exhibit::Tables(TablePair { right, wrong, focus, .. }) => Self::Tables(TablesView {
                rows: right.rows.clone(),
                columns: right.columns.clone(),
                wrong: wrong.iter().zip(&right.cells).map(WorkedCell::wrong).collect(),
                right: right.cells.iter().map(WorkedCell::of).collect(),
                focus: *focus,
            }),
        })
    }
}

impl WorkedCell {
    fn of(cell: &Cell) -> Self {
        Self {
            name: cell.name.clone(),
            place: cell.place,
            equation: cell.equation(),
            value: Some(shown(cell.value)),
            reads: cell.reads().collect(),
            unfilled: Vec::new(),
        }
    }

    fn wrong((own, right): (&Option<WrongCell>, &Cell)) -> Self {
        match own {
            Some(own) => Self { unfilled: own.unfilled.clone(), ..Self::of(&own.cell) },
            None => Self {
                equation: format!("{} is never filled", right.name),
                value: None,
                reads: Vec::new(),
                ..Self::of(right)
            },
        }
    }
}

impl CallView {
    fn of(grid: &Grid, call: &Call) -> Self {
        let cell = &grid.cells[call.cell];
        Self {
            name: cell.name.clone(),
            repeated: call.repeated,
            cut: call.children.is_empty() && cell.reads().next().is_some(),
            calls: call.children.iter().map(|child| Self::of(grid, child)).collect(),
        }
    }
}
