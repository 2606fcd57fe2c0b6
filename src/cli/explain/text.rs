//! A lesson in the terminal.

use crate::game::lesson::{Cell, Choice, Formulation, Grid, shown, worked};
use crate::game::verdict::verdict;
use crate::games::CATALOGUE;
use crate::model::input::Input;
use crate::model::words::counted;
use crate::teach::explanation::Explanation;
use crate::teach::narration::{arguments, row};

use super::grid::Drawing;
use super::sheet::{PLAIN, Row, Sheet, WIDTH, fits};
use crate::cli::output::STRONG;

/// Up to this many steps are all shown. It is the table of a row of 7.
const MOST_STEPS: usize = 28;
const MOST_CHOICES: usize = 6;
const MOST_STONES: usize = 30;
const MOST_STONES_OF_A_STEP: usize = 7;

pub fn title(sheet: &mut Sheet, explanation: &Explanation) {
    let info = &explanation.game.info;
    let input = arguments(info, &explanation.input, MOST_STONES);
    sheet.hanging(0, 4, STRONG, &format!("{}: {input}", info.title));
    sheet.say(PLAIN, info.rule);
}

pub fn lesson(sheet: &mut Sheet, explanation: &Explanation, all_follow_ups: bool) {
    let lesson = &explanation.lesson;
    title(sheet, explanation);
    sheet.heading("The idea");
    sheet.passages(&lesson.method);
    if let Some(root) = lesson.grid.root() {
        sheet.heading("Step by step");
        steps(sheet, &lesson.grid, &explanation.input);
        sheet.heading("The table");
        table(sheet, &lesson.grid, root);
    }
    if !explanation.line.is_empty() {
        sheet.heading("The perfect game");
        super::exhibits::columns(sheet, &explanation.perfect_game());
    }
    if !lesson.kinship.is_empty() {
        sheet.heading(&format!("Compared with {}", CATALOGUE[0].info.title));
        sheet.passages(&lesson.kinship);
    }
    sheet.heading("The answer");
    sheet.passages(&lesson.reading);
    sheet.gap();
    sheet.say(STRONG, &verdict(&explanation.game.info, &explanation.ending));
    for follow_up in lesson.follow_ups.iter().filter(|asked| asked.is_raised || all_follow_ups) {
        sheet.heading(follow_up.question);
        sheet.passages(&follow_up.answer);
    }
    more(sheet, explanation, all_follow_ups);
}

/// The flags that give more than a lesson does.
fn more(
    sheet: &mut Sheet,
    Explanation { game, lesson, formulation, .. }: &Explanation,
    has_follow_ups: bool,
) {
    let own = formulation.unwrap_or(Formulation::Margin);
    let as_own = game.exercise.code_in(own).map_or(String::new(), |_| format!(" --as {own}"));
    let mut offers = vec![(format!("--code python{as_own}"), "This solution as code".to_owned())];
    if !game.exercise.stages.is_empty() {
        offers.push(("--stages".into(), "The code in stages, starting from recursion".into()));
    }
    let others = game.formulations.iter().filter(|&&other| other != own);
    if let [first, rest @ ..] = &others.map(|other| other.name()).collect::<Vec<_>>()[..] {
        offers.push((format!("--as {first}"), format!("Another form; also {}", rest.join(", "))));
    }
    if !has_follow_ups && !lesson.follow_ups.is_empty() {
        offers.push(("--follow-ups".into(), "What an interviewer may ask next".into()));
    }
    let row = |(index, (flags, what)): (usize, (String, String))| {
        Row::new([if index == 0 { "More:" } else { "" }, &flags, &what], PLAIN)
    };
    sheet.gap();
    sheet.columns(0, &offers.into_iter().enumerate().map(row).collect::<Vec<_>>());
}

fn steps(sheet: &mut Sheet, grid: &Grid, input: &Input) {
    let chosen = digest(&grid.cells);
    if chosen.len() < grid.cells.len() {
        let count = counted(grid.cells.len() as u64, "step");
        sheet.paragraph(&format!(
            "There are {count}. Only some from the start and the end are shown. --json lists them \
             all. If there are not too many, --html FILE shows them on a web page."
        ));
    }
    let mut next = 0;
    for index in chosen {
        if index > next {
            sheet.say(PLAIN, &format!("  … {} …", counted((index - next) as u64, "more step")));
        }
        next = index + 1;
        if let Some(stage) = &grid.cells[index].stage {
            sheet.gap();
            sheet.say(PLAIN, stage);
        }
        step(sheet, grid, &grid.cells[index], input);
    }
}

/// The cells worth showing: how the work begins, how its first stages begin, and how it ends.
fn digest(cells: &[Cell]) -> Vec<usize> {
    if cells.len() <= MOST_STEPS {
        return (0..cells.len()).collect();
    }
    let openings = (0..cells.len()).filter(|&index| cells[index].stage.is_some()).take(3);
    let mut chosen: Vec<_> = openings.flat_map(|index| [index, index + 1]).collect();
    chosen.extend(0..if chosen.len() < 6 { 6 } else { 3 });
    chosen.extend(cells.len() - 3..cells.len());
    chosen.retain(|&index| index < cells.len());
    chosen.sort_unstable();
    chosen.dedup();
    chosen
}

fn step(sheet: &mut Sheet, grid: &Grid, cell: &Cell, input: &Input) {
    let mut equation = cell.equation();
    if let Input::Row(values) = input
        && cell.reads().next().is_some()
        && (2..=MOST_STONES_OF_A_STEP).contains(&cell.stones.len())
    {
        let with_stones =
            format!("{equation}   on {}", row(&values[cell.stones.clone()], MOST_STONES));
        if with_stones.chars().count() + 2 <= WIDTH {
            equation = with_stones;
        }
    }
    sheet.hanging(2, 6, STRONG, &equation);
    if cell.working.is_empty() && cell.reads().next().is_none() {
        return;
    }
    let first_best = cell.choices.iter().position(|choice| choice.best);
    let kept = cell.choices.iter().enumerate().filter(|&(index, _)| {
        cell.choices.len() <= MOST_CHOICES || index < MOST_CHOICES / 2 || Some(index) == first_best
    });
    let rows: Vec<_> = kept.map(|(_, choice)| choice_row(grid, choice)).collect();
    if fits(6, &rows) {
        sheet.columns(6, &rows);
    } else {
        // Columns that wrap would break a sum in two, so each working gets a line of its own.
        for Row { cells, .. } in &rows {
            sheet.hanging(6, 2, PLAIN, &cells[..2].join("  "));
            sheet.hanging(10, 2, PLAIN, &cells[2..].join("  "));
        }
    }
    if rows.len() < cell.choices.len() {
        let others = counted((cell.choices.len() - rows.len()) as u64, "other choice");
        sheet.verbatim(6, PLAIN, &format!("and {others}, none better"));
    }
}

fn choice_row(grid: &Grid, choice: &Choice) -> Row {
    let read: Vec<_> = choice.cells_read().map(|index| &grid.cells[index]).collect();
    let cells = [
        choice.words.clone(),
        match read[..] {
            [] => String::new(),
            [cell] => format!("reads {} = {}", cell.name, shown(cell.value)),
            [one, .., other] => format!("reads {}, {}", one.name, other.name),
        },
        worked(&choice.working, choice.value),
        if choice.stands_out() { "← best" } else { "" }.into(),
    ];
    Row::new(cells, PLAIN)
}

fn table(sheet: &mut Sheet, grid: &Grid, root: usize) {
    let mut traced = vec![false; grid.cells.len()];
    grid.trace.iter().for_each(|&index| traced[index] = true);
    Drawing::new(grid, |index| (shown(grid.cells[index].value), traced[index])).draw(sheet, root);
    if !grid.trace.is_empty() {
        sheet.paragraph("The perfect game passes through the cells in [brackets].");
    }
}
