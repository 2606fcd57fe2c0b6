//! A wrong method beside the right one, in the terminal.

use crate::game::lesson::{Grid, shown};
use crate::teach::contrast::{Columns, Contrast, Exhibit, TablePair, WrongCell};
use crate::teach::explanation::Explanation;
use crate::teach::recursion::{self, Call};
use textwrap::core::display_width;

use super::grid::Drawing;
use super::sheet::{PLAIN, Row, Sheet, WIDTH, ends_of};
use crate::cli::command_line::command_line;
use crate::cli::output::{BAD, STRONG};

const MOST_ROWS: usize = 20;
const UNFILLED: char = '·';
const MOST_CALLS: usize = 31;

pub fn contrast(sheet: &mut Sheet, explanation: &Explanation, contrast: &Contrast) {
    sheet.heading(&format!("The mistake: {}", contrast.flaw));
    all(sheet, explanation, contrast);
}

/// The same with no heading.
pub fn all(sheet: &mut Sheet, explanation: &Explanation, contrast: &Contrast) {
    let grid = &explanation.lesson.grid;
    for exhibit in &contrast.exhibits {
        match (exhibit, grid.root()) {
            (Exhibit::Text(passage), _) => sheet.passages(std::slice::from_ref(passage)),
            (Exhibit::Example(input), _) => {
                let name = format!("explain --mistake {}", contrast.flaw);
                sheet.verbatim(4, STRONG, &command_line(&name, explanation.game, input));
            }
            (Exhibit::Columns(table), _) => columns(sheet, table),
            (Exhibit::Tables(pair), _) => tables(sheet, pair),
            (Exhibit::Calls, Some(root)) => {
                call(sheet, grid, &recursion::tree(grid, root, MOST_CALLS), ["", ""]);
            }
            (Exhibit::Calls, None) => {}
        }
    }
}

/// Of many rows, it shows the first, the last and those around the marked one.
pub fn columns(sheet: &mut Sheet, Columns { headings, rows, marked }: &Columns) {
    let ends = ends_of(rows.len(), MOST_ROWS);
    let wanted = |index: usize| {
        ends.contains(&Some(index)) || marked.is_some_and(|marked| marked.abs_diff(index) < 2)
    };
    let mut lines = vec![Row::new(headings, STRONG)];
    for (index, row) in rows.iter().enumerate() {
        if wanted(index) {
            lines.push(Row::new(row, if Some(index) == *marked { BAD } else { PLAIN }));
        } else if wanted(index - 1) {
            lines.push(Row::new(["…"], PLAIN));
        }
    }
    sheet.gap();
    sheet.columns(2, &lines);
}

fn tables(sheet: &mut Sheet, TablePair { right: grid, wrong, focus, too_early }: &TablePair) {
    // A table that is read too early is shown as it stands at that moment.
    let is_filled = |own: &&WrongCell| too_early.is_none_or(|turn| own.turn <= turn);
    let value = |index: usize| wrong[index].as_ref().filter(is_filled).map(|own| own.cell.value);
    let differs = |index: usize| value(index).is_some_and(|own| own != grid.cells[index].value);
    let own = |index: usize| value(index).map_or_else(|| UNFILLED.into(), shown);
    let sides = [
        ("Wrong table", Drawing::new(grid, |index| (own(index), differs(index)))),
        (
            "Correct table",
            Drawing::new(grid, |index| (shown(grid.cells[index].value), differs(index))),
        ),
    ];
    let [left, right] = sides.each_ref().map(|(_, drawing)| drawing.whole());
    let half = WIDTH / 2 - 2;
    sheet.gap();
    if left.iter().chain(&right).all(|line| display_width(line) < half) {
        sheet.verbatim(2, STRONG, &format!("{:half$}{}", sides[0].0, sides[1].0));
        for (left, right) in left.iter().zip(right) {
            sheet.verbatim(2, PLAIN, &format!("{left:half$}{right}"));
        }
    } else {
        for (title, drawing) in sides {
            sheet.gap();
            sheet.say(STRONG, title);
            drawing.draw(sheet, *focus);
        }
    }
    let any = (0..wrong.len()).any(differs);
    let key = if any { "Cells that differ are in [brackets]." } else { "No cell differs." };
    let blanks = match too_early {
        _ if (0..wrong.len()).all(|index| value(index).is_some()) => String::new(),
        Some(_) => format!(
            " The wrong table is shown just after it fills {}. A {UNFILLED} is a cell that is not \
             filled yet.",
            grid.cells[*focus].name
        ),
        None => format!(" A {UNFILLED} is a cell that the wrong method never fills."),
    };
    sheet.paragraph(&format!("{key}{blanks}"));
}

/// `lead` starts this call's line, and `rail` the lines of the calls under it.
fn call(sheet: &mut Sheet, grid: &Grid, node: &Call, [lead, rail]: [&str; 2]) {
    let cell = &grid.cells[node.cell];
    let cut = if node.children.is_empty() && cell.reads().next().is_some() { " …" } else { "" };
    let (mark, style) = if node.repeated { ("  ← again", BAD) } else { ("", PLAIN) };
    sheet.verbatim(2, style, &format!("{lead}{}{cut}{mark}", cell.name));
    let shown = node.children.len().min(MOST_CALLS);
    for (index, child) in node.children[..shown].iter().enumerate() {
        let last = index + 1 == node.children.len();
        let below =
            if last { ["└─ ", "   "] } else { ["├─ ", "│  "] }.map(|s| format!("{rail}{s}"));
        call(sheet, grid, child, [&below[0], &below[1]]);
    }
    if shown < node.children.len() {
        sheet.verbatim(2, PLAIN, &format!("{rail}└─ …"));
    }
}
