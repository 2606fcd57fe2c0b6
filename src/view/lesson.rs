//! A method and its working.

use serde::Serialize;

use super::game::{RowView, stone_taken};
use crate::Error;
use crate::game::lesson::{Cell, Grid, Passage, shown};
use crate::game::verdict::verdict;
use crate::model::words::grouped;
use crate::teach::contrast::Columns;
use crate::teach::explanation::Explanation;
use crate::teach::recursion::{self, Calls};

/// The table of a row of 100.
const MOST_CELLS: usize = 5_050;
/// For the games whose tables are small.
const MOST_STONES: usize = 1_000;

/// A method, worked in the user's numbers.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LessonView {
    row: RowView,
    method: Vec<PassageView>,
    grid: GridView,
    verdict: String,
    /// How the answer is read from the finished working.
    reading: Vec<PassageView>,
    /// The perfect game.
    line: ColumnsView,
    kinship: Vec<PassageView>,
    follow_ups: Vec<FollowUpView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "text", rename_all = "lowercase")]
pub enum PassageView {
    Prose(String),
    Formula(String),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ColumnsView {
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
    /// The row at which two methods part.
    marked: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FollowUpView {
    question: &'static str,
    answer: Vec<PassageView>,
    /// Whether this very input raises it.
    raised: bool,
}

/// Cells in the order that they are filled. Every index is into `cells`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GridView {
    rows: Vec<String>,
    columns: Vec<String>,
    cells: Vec<CellView>,
    /// The cells that the perfect game passes through.
    trace: Vec<usize>,
    /// The cell that stands for the whole game.
    root: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CellView {
    name: String,
    place: (usize, usize),
    /// The first stone that it is about, and one past the last.
    stones: (usize, usize),
    stage: Option<String>,
    working: String,
    value: String,
    /// The calls that a recursion with no memo makes to find it.
    calls: String,
    choices: Vec<ChoiceView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ChoiceView {
    words: String,
    /// The stone that it takes, if it takes just one.
    stone: Option<usize>,
    reads: Vec<usize>,
    working: String,
    value: String,
    best: bool,
}

/// Refuses a lesson that is too large to draw.
pub fn ensure_drawable(explanation: &Explanation) -> Result<(), Error> {
    let sizes = [
        (explanation.input.row().len(), MOST_STONES, "numbers"),
        (explanation.lesson.grid.cells.len(), MOST_CELLS, "cells (the table for 100 numbers)"),
    ];
    sizes.into_iter().find(|(size, most, _)| size > most).map_or(Ok(()), |(size, most, what)| {
        let (most, size) = (grouped(most as u64), grouped(size as u64));
        Err(Error::OverLimit(format!(
            "a page holds up to {most} {what}, and this input has {size}"
        )))
    })
}

impl LessonView {
    pub fn of(explanation: &Explanation) -> Self {
        let lesson = &explanation.lesson;
        let passages = |passages: &[Passage]| passages.iter().map(PassageView::from).collect();
        let follow_ups = lesson.follow_ups.iter();
        Self {
            row: RowView::of(&explanation.start.board(MOST_STONES).strips),
            method: passages(&lesson.method),
            grid: GridView::of(&lesson.grid),
            verdict: verdict(&explanation.game.info, &explanation.ending),
            reading: passages(&lesson.reading),
            line: explanation.perfect_game().into(),
            kinship: passages(&lesson.kinship),
            follow_ups: follow_ups
                .map(|it| FollowUpView {
                    question: it.question,
                    answer: passages(&it.answer),
                    raised: it.is_raised,
                })
                .collect(),
        }
    }
}

impl GridView {
    fn of(grid: &Grid) -> Self {
        Self {
            rows: grid.rows.clone(),
            columns: grid.columns.clone(),
            cells: grid.cells.iter().zip(recursion::calls(grid)).map(CellView::of).collect(),
            trace: grid.trace.clone(),
            root: grid.root().unwrap_or(0),
        }
    }
}

impl CellView {
    fn of((cell, calls): (&Cell, Calls)) -> Self {
        let choices = cell.choices.iter().map(|choice| ChoiceView {
            words: choice.words.clone(),
            stone: choice.chosen.and_then(|chosen| stone_taken(chosen, &cell.stones)),
            reads: choice.reads.into_iter().chain(choice.also_reads).collect(),
            working: choice.working.clone(),
            value: shown(choice.value),
            best: choice.stands_out(),
        });
        Self {
            name: cell.name.clone(),
            place: cell.place,
            stones: (cell.stones.start, cell.stones.end),
            stage: cell.stage.clone(),
            working: cell.working.clone(),
            value: shown(cell.value),
            calls: calls.to_string(),
            choices: choices.collect(),
        }
    }
}

impl From<&Passage> for PassageView {
    fn from(passage: &Passage) -> Self {
        match passage {
            Passage::Prose(text) => Self::Prose(text.clone()),
            Passage::Formula(text) => Self::Formula(text.clone()),
        }
    }
}

impl From<Columns> for ColumnsView {
    fn from(Columns { headings, rows, marked }: Columns) -> Self {
        Self { headings, rows, marked }
    }
}
