//! A lesson's table, drawn in the terminal.

use std::collections::HashMap;
use std::ops::Range;

use crate::game::lesson::Grid;
use textwrap::core::display_width;

use super::sheet::{PLAIN, Sheet, WIDTH};

/// A table that would take more lines than this is shown in part.
const MOST_LINES: usize = 32;
const ROWS_OF_A_PART: usize = 10;
const INDENT: usize = 2;

/// A table's text, ready to be drawn.
pub struct Drawing<'a> {
    grid: &'a Grid,
    texts: HashMap<(usize, usize), String>,
    heading_width: usize,
    cell_width: usize,
}

impl<'a> Drawing<'a> {
    /// `cell` gives the text of the cell at an index, and whether it goes in brackets.
    pub fn new(grid: &'a Grid, cell: impl Fn(usize) -> (String, bool)) -> Self {
        let text = |index| match cell(index) {
            (text, true) => format!("[{text}]"),
            (text, false) => format!(" {text} "),
        };
        let places = grid.cells.iter().map(|cell| cell.place);
        let texts: HashMap<_, _> = places.zip((0..).map(text)).collect();
        let heading_width = widest(&grid.rows);
        let cell_width = widest(texts.values()).max(widest(&grid.columns) + 1) + 1;
        Self { grid, texts, heading_width, cell_width }
    }

    /// The whole table, however wide.
    pub fn whole(&self) -> Vec<String> {
        self.lines(0..self.grid.rows.len(), 0..self.grid.columns.len())
    }

    /// Draws the table in bands of columns, or else the part of it around the cell at `focus`.
    pub fn draw(&self, sheet: &mut Sheet, focus: usize) {
        let (rows, columns) = (self.grid.rows.len(), self.grid.columns.len());
        let across = (WIDTH.saturating_sub(INDENT + self.heading_width) / self.cell_width).max(1);
        let bands = (0..columns).step_by(across);
        let parts = if bands.len() * (rows + 2) <= MOST_LINES {
            bands.map(|first| (0..rows, first..columns.min(first + across))).collect()
        } else {
            let cell = &self.grid.cells[focus];
            sheet.paragraph(&format!(
                "The table is too large to print. This part contains {}:",
                cell.name
            ));
            let (row, column) = cell.place;
            vec![(around(row, ROWS_OF_A_PART, rows), around(column, across, columns))]
        };
        for (rows, columns) in parts {
            sheet.gap();
            self.lines(rows, columns).iter().for_each(|line| sheet.verbatim(INDENT, PLAIN, line));
        }
    }

    fn lines(&self, rows: Range<usize>, columns: Range<usize>) -> Vec<String> {
        let line = |heading: &str, text: &dyn Fn(usize) -> String| {
            let cells =
                columns.clone().map(|column| format!("{:>1$}", text(column), self.cell_width));
            format!("{heading:0$}{1}", self.heading_width, cells.collect::<String>())
        };
        let filled = |&row: &usize| columns.clone().any(|c| self.texts.contains_key(&(row, c)));
        let body = rows.filter(filled).map(|row| {
            let text = |column| self.texts.get(&(row, column)).cloned().unwrap_or_default();
            line(&self.grid.rows[row], &text)
        });
        let headings = line("", &|column| format!("{} ", self.grid.columns[column]));
        std::iter::once(headings).chain(body).collect()
    }
}

fn widest<'a>(texts: impl IntoIterator<Item = &'a String>) -> usize {
    texts.into_iter().map(|text| display_width(text)).max().unwrap_or(0)
}

/// At most `most` of `0..len`, centred on `middle` as far as the edges allow.
fn around(middle: usize, most: usize, len: usize) -> Range<usize> {
    let start = middle.saturating_sub(most / 2).min(len.saturating_sub(most));
    start..len.min(start + most)
}
