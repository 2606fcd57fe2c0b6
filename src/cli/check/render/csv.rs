//! A gradebook, with a row for every file.

use anyhow::Result;

use super::{names, printable};
use crate::cli::check::submission::{Checked, FileResult};
use crate::diagnose::verdict::Verdict;

const HEADER: [&str; 8] =
    ["file", "game", "language", "verdict", "mistakes", "line", "input", "note"];

/// A record's row, after the header if it `is_first`.
pub fn row(record: &FileResult, is_first: bool) -> Result<String> {
    let cells: [String; 8] = match record {
        Ok(checked @ Checked { view, .. }) => [
            view.file.clone(),
            view.game.into(),
            view.language.into(),
            view.verdict.name().into(),
            names(view).join(" "),
            view.findings.first().map(|place| place.line.to_string()).unwrap_or_default(),
            view.case.as_ref().map(|case| case.input.text.clone()).unwrap_or_default(),
            note(checked),
        ],
        Err(unchecked) => {
            let game = unchecked.game.map_or("", |game| game.info.slug);
            let language = unchecked.language.map_or("", |language| language.name);
            [&*unchecked.file, game, language, "", "", "", "", &unchecked.reason].map(String::from)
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
    let is_plain =
        matches!(view.verdict, Verdict::Passed | Verdict::Wrong) && view.after.is_empty();
    let said = [
        solution.as_ref().map(|solution| format!("{solution}.")),
        (!is_plain).then(|| {
            if view.after.is_empty() { view.headline.clone() } else { "Leftover state.".into() }
        }),
        view.message.first().cloned(),
        view.findings
            .first()
            .map(|place| place.finding.clone())
            .or(view.observations.first().cloned()),
    ];
    let sentences =
        said.into_iter().flatten().chain(view.patterns.clone()).chain(view.notes.clone());
    sentences.collect::<Vec<_>>().join(" ")
}

/// A spreadsheet runs a cell that starts as a formula does, unless an apostrophe comes first.
fn as_text(cell: &str) -> String {
    let cell = printable(cell);
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{cell}") } else { cell }
}
