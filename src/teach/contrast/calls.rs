//! The calls that a recursion with no memo makes, beside the cells that a table fills.

use super::{Columns, Exhibit};
use crate::Error;
use crate::game::lesson::Grid;
use crate::model::input::Input;
use crate::model::words::{counted, grouped};
use crate::teach::explanation::Explanation;
use crate::teach::recursion::{Calls, calls, distinct_cells, first_repeat};

const SIZES: [u64; 6] = [3, 5, 10, 20, 30, 50];

/// Returns whether any call is repeated.
pub fn exhibit(explanation: &Explanation, exhibits: &mut Vec<Exhibit>) -> Result<bool, Error> {
    let grid = &explanation.lesson.grid;
    let Some((root, calls, cells)) = work(grid) else { return Ok(false) };
    let repeats = calls.0 > cells;
    exhibits.push(Exhibit::Calls);
    exhibits.push(Exhibit::prose(if repeats {
        let first = first_repeat(grid, root).map(|cell| &grid.cells[cell]);
        let parting = first.map_or_else(String::new, |cell| {
            format!(
                " The first repeated call is for {}. A table would reuse the stored value.",
                cell.name
            )
        });
        let cells = counted(cells, "different cell");
        format!(
            "The answer is correct, but the recursion makes {calls} calls to compute \
             {cells}.{parting}"
        )
    } else {
        "This input hides the mistake: no cell is computed twice.".into()
    }));

    let mut rows = Vec::new();
    for size in SIZES.into_iter().filter(|&size| size <= explanation.game.info.lesson_limit) {
        let lesson =
            explanation.game.lesson(&resized(&explanation.input, size), explanation.formulation)?;
        let figures = work(&lesson.grid);
        rows.extend(
            figures.map(|(_, calls, cells)| vec![grouped(size), calls.to_string(), grouped(cells)]),
        );
    }
    exhibits.push(Exhibit::prose("As n grows:"));
    exhibits.push(Exhibit::Columns(Columns::new(
        &["n", "Calls with no memo", "Cells of a table"],
        rows,
    )));
    Ok(repeats)
}

/// The root, the calls that it takes, and how many different cells they are for.
fn work(grid: &Grid) -> Option<(usize, Calls, u64)> {
    let root = grid.root()?;
    Some((root, calls(grid)[root], distinct_cells(grid, root)))
}

/// The input cut short or repeated to reach a size.
fn resized(input: &Input, size: u64) -> Input {
    let row = |row: &[i64]| row.iter().copied().cycle().take(size as usize).collect();
    match input {
        Input::Row(values) => Input::Row(row(values)),
        Input::Pair(first, second) => Input::Pair(row(first), row(second)),
        Input::Number(_) => Input::Number(size as i64),
    }
}
