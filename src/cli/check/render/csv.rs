//! A gradebook, with a row for every file.

use anyhow::Result;

use super::{names, printable};
use crate::cli::check::submission::{Checked, FileResult};
use crate::diagnose::verdict::Verdict;
use crate::diagnose::view::ReportView;

const HEADER: [&str; 11] = [
    "file", "game", "language", "verdict", "mistakes", "line", "input", "note", "expected", "got",
    "advice",
];

/// A record's row, after the header if it `is_first`.
pub fn row(record: &FileResult, is_first: bool) -> Result<String> {
    let cells: [String; 11] = match record {
        Ok(checked @ Checked { view, .. }) => [
            view.file.clone(),
            view.game.into(),
            view.language.into(),
            view.verdict.name().into(),
            names(view).join(" "),
            view.findings.first().map(|place| place.line.to_string()).unwrap_or_default(),
            view.case.as_ref().map(|case| case.input.text.clone()).unwrap_or_default(),
            note(checked),
            view.case.as_ref().and_then(|case| case.expected.clone()).unwrap_or_default(),
            view.case.as_ref().and_then(|case| case.got.clone()).unwrap_or_default(),
            advice(view),
        ],
        Err(unchecked) => {
            let game = unchecked.game.map_or("", |game| game.info.slug);
            let language = unchecked.language.map_or("", |language| language.name);
            [&*unchecked.file, game, language, "", "", "", "", &unchecked.reason, "", "", ""]
                .map(String::from)
        }
    };
    let mut writer = csv::WriterBuilder::new();
    // Quoted, a cell stays whole where the spreadsheet parts cells at semicolons.
    let mut writer = writer.quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    writer.write_record(cells.map(|cell| as_text(&cell)))?;
    let header = if is_first { HEADER.join(",") + "\n" } else { String::new() };
    Ok(header + &String::from_utf8(writer.into_inner()?)?)
}

fn note(Checked { view, solution, .. }: &Checked) -> String {
    if view.is_not_started {
        return "This solution is not started.".into();
    }
    let is_plain =
        matches!(view.verdict, Verdict::Passed | Verdict::Wrong) && view.after.is_empty();
    let said = [
        solution.as_ref().map(|solution| format!("{solution}.")),
        (!is_plain).then(|| {
            if view.after.is_empty() { view.headline.clone() } else { "Leftover state.".into() }
        }),
        view.message.first().map(|line| format!("{}.", line.trim_end_matches('.'))),
        view.findings
            .first()
            .map(|place| place.finding.clone())
            .or(view.observations.first().cloned()),
    ];
    let sentences =
        said.into_iter().flatten().chain(view.patterns.clone()).chain(view.notes.clone());
    sentences.collect::<Vec<_>>().join(" ")
}

/// What to tell the student: how to fix the mistake, or else the idea that the second hint gives.
fn advice(view: &ReportView) -> String {
    let named = view.mistakes.first().filter(|_| !view.is_not_started).and_then(|it| it.advice);
    named.or(view.hints.get(1).map(|it| &*it.text)).unwrap_or_default().replace("\n\n", " ")
}

/// A spreadsheet runs a cell that starts as a formula does, unless an apostrophe comes first. A
/// negative answer is only a number.
fn as_text(cell: &str) -> String {
    let cell = printable(cell);
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula && cell.parse::<i64>().is_err() { format!("'{cell}") } else { cell }
}
