//! A solution's own table or calls, beside the right values.

use clap::builder::styling::Style;

use super::printable;
use crate::cli::explain::sheet::{PLAIN, Row, Sheet, WIDTH};
use crate::cli::output::{BAD, STRONG};
use crate::diagnose::evidence::trace::{TraceStep, TraceView};
use crate::lang::Language;
use crate::model::words::{counted, excerpt};

/// A report has room for so many rows of a grid, or so many steps.
const MOST_IN_BRIEF: usize = 6;
const INDENT: usize = 2;
const BETWEEN: &str = "    ";
const LONGEST_TEXT: usize = 40;

/// What is said in the place of a trace.
pub fn none() -> String {
    format!(
        "There is no trace, because we could not follow any table or recursion. Traces work for \
         {}, on short inputs.",
        Language::titles("and", |language| language.grammar.instrument.is_some())
    )
}

/// What fits in a report: the grid if it is small, or else the steps that matter most.
pub fn brief(sheet: &mut Sheet, trace: &TraceView) {
    sheet.say(STRONG, &printable(&trace.title));
    if trace.rows.len() <= MOST_IN_BRIEF && draw_grids(sheet, trace) {
        return;
    }
    let focus = trace.first_wrong.unwrap_or(trace.steps.len() - 1);
    let mut shown: Vec<usize> = (0..trace.steps.len()).collect();
    if shown.len() > MOST_IN_BRIEF {
        shown = trace.steps[focus].reads.iter().copied().take(MOST_IN_BRIEF - 1).collect();
        shown.push(focus);
        shown.sort_unstable();
    }
    list(sheet, trace, &shown);
    if shown.len() < trace.steps.len() {
        let all = counted((trace.steps.len() + trace.left_out) as u64, "step");
        sheet.hanging(
            INDENT,
            0,
            PLAIN,
            &format!("Your code took {all}. Use --trace to see the others."),
        );
    }
}

/// The grid, and every step in the order in which it was finished.
pub fn whole(sheet: &mut Sheet, trace: &TraceView) {
    sheet.say(STRONG, &printable(&trace.title));
    draw_grids(sheet, trace);
    sheet.gap();
    list(sheet, trace, &Vec::from_iter(0..trace.steps.len()));
    if trace.left_out > 0 {
        let more = counted(trace.left_out as u64, "more step");
        sheet.hanging(
            INDENT,
            0,
            PLAIN,
            &format!("… and {more}. Use --input to give a shorter input."),
        );
    }
}

fn list(sheet: &mut Sheet, trace: &TraceView, shown: &[usize]) {
    let has_right = shown.iter().any(|&index| trace.steps[index].right.is_some());
    let short = |text: &str| excerpt(text, LONGEST_TEXT);
    let row = |&index: &usize| {
        let step = &trace.steps[index];
        let reads: Vec<_> = step.reads.iter().map(|&it| short(&trace.steps[it].label)).collect();
        let mut remarks = Vec::new();
        if step.is_wrong {
            remarks.push(if trace.first_wrong == Some(index) {
                "first wrong value"
            } else {
                "wrong"
            });
        }
        let from = format!("from {}", excerpt(&reads.join(", "), 2 * LONGEST_TEXT));
        remarks.extend((!reads.is_empty()).then_some(&*from));
        remarks.extend(step.is_unwritten.then_some("starting value"));
        let right = step.right.clone().unwrap_or_default();
        let cells = [short(&step.label), short(&step.value), right, step.line.to_string()];
        let style = if trace.first_wrong == Some(index) { BAD } else { PLAIN };
        Row::new(cells.into_iter().chain([remarks.join("; ")]), style)
    };
    let headings = Row::new(["", "Yours", if has_right { "Correct" } else { "" }, "Line"], PLAIN);
    let rows: Vec<Row> = [headings].into_iter().chain(shown.iter().map(row)).collect();
    sheet.columns(INDENT, &rows);
}

/// Draws the solution's grid and the right one, if the steps make a grid that fits the page.
fn draw_grids(sheet: &mut Sheet, trace: &TraceView) -> bool {
    let first_wrong = trace.first_wrong.map(|index| &trace.steps[index]);
    let marked = |step: &TraceStep, text: &str| match first_wrong {
        Some(first) if std::ptr::eq(first, step) => (format!("[{text}]"), BAD),
        _ if step.is_wrong => (format!("{text}*"), PLAIN),
        _ => (format!("{text} "), PLAIN),
    };
    let yours = Panel::new(trace, "Yours", |step| Some(marked(step, &printable(&step.value))));
    if trace.columns.is_empty() || INDENT + yours.width > WIDTH {
        return false;
    }
    let right =
        Panel::new(trace, "Correct", |step| Some((format!("{} ", step.right.as_ref()?), PLAIN)));
    let has_right = first_wrong.is_some();
    let lines: Vec<String> = match has_right {
        false => yours.lines,
        true if INDENT + yours.width + BETWEEN.len() + right.width <= WIDTH => {
            yours.lines.iter().zip(&right.lines).map(|(a, b)| format!("{a}{BETWEEN}{b}")).collect()
        }
        true => [yours.lines, right.lines].concat(),
    };
    lines.iter().for_each(|line| sheet.verbatim(INDENT, PLAIN, line));
    let key = match trace.steps.iter().filter(|step| step.is_wrong).count() {
        0 if trace.steps.iter().all(|step| step.right.is_some()) => "All these values are correct.",
        0 => return true,
        1 => "The cell in brackets is wrong.",
        _ => "The cell in brackets is the first wrong cell. A * marks the other wrong cells.",
    };
    sheet.hanging(INDENT, 0, PLAIN, key);
    true
}

/// Lines of one width, which styles do not add to.
struct Panel {
    lines: Vec<String>,
    width: usize,
}

impl Panel {
    fn new(
        trace: &TraceView,
        corner: &str,
        cell: impl Fn(&TraceStep) -> Option<(String, Style)>,
    ) -> Self {
        let mut cells = vec![vec![(String::new(), PLAIN); trace.columns.len()]; trace.rows.len()];
        for step in &trace.steps {
            // A cell that was written again keeps showing what was wrong with it.
            let is_marked = |text: &str| text.ends_with([']', '*']);
            if let Some(([row, column], text)) = step.place.zip(cell(step))
                && !is_marked(&cells[row][column].0)
            {
                cells[row][column] = text;
            }
        }
        cells.insert(0, trace.columns.iter().map(|it| (format!("{it} "), PLAIN)).collect());
        let widest = cells.iter().flatten().map(|(text, _)| text.chars().count()).max();
        let (each, margin) = (widest.unwrap_or(0) + 1, corner.len());
        let headings = [corner].into_iter().chain(trace.rows.iter().map(String::as_str));
        let line = |(heading, row): (&str, &Vec<(String, Style)>)| {
            let texts = row.iter().map(|(text, style)| format!("{style}{text:>each$}{style:#}"));
            format!("{heading:>margin$} │{}", texts.collect::<String>())
        };
        let lines = headings.zip(&cells).map(line).collect();
        Self { lines, width: margin + 2 + each * trace.columns.len() }
    }
}
