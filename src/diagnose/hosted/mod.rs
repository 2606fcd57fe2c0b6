//! A check for a host that runs the code itself, as a browser does.
//!
//! Everything crosses as JSON. The host sends a [`CheckRequest`], carries out each [`HostOrder`] that
//! the check gives it, and gets a [`CheckResult`].

mod guest;
mod orders;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod typescript;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::check::{Event, check};
use super::submission::{CheckOptions, Submission};
use crate::game::{AnyGame, QUIETLY};
use crate::games::CATALOGUE;
use crate::lang::Language;
use crate::model::input::Input;
use crate::read;
use crate::syntax::{EntryPoint, Source, decode, entry_points, reads_input};
use guest::Guest;
use orders::{CheckedSolution, Host, HostNews, HostOrder};

/// As in the command.
const LONGEST_SOURCE: usize = 1 << 20;

/// Some code to check.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CheckRequest {
    /// LeetCode's number. A function that is named for another game is checked as that one.
    game: u16,
    #[cfg_attr(test, ts(type = r#""python" | "javascript" | "cpp""#))]
    language: String,
    code: String,
    /// One input to run in place of the tests, as the reader takes it.
    row: Option<String>,
    /// For one test, in place of the language's limit.
    seconds: Option<f64>,
    /// What the cells or calls are meant to hold.
    #[cfg_attr(test, ts(as = "Option<crate::game::lesson::Formulation>"))]
    form: Option<String>,
}

/// A report for each solution in the code, or why there is none.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum CheckResult {
    Solutions(Vec<CheckedSolution>),
    Refusal(String),
}

/// Answers one JSON request to check some code, which `host` runs.
pub fn check_hosted(request: &str, host: Host) -> String {
    let request = serde_json::from_str(request).map_err(|error| error.to_string());
    let reports = request.and_then(|request| reports_on(&request, host));
    let result = reports.map_or_else(CheckResult::Refusal, CheckResult::Solutions);
    serde_json::to_string(&result).expect("a view has only text for keys")
}

fn reports_on(request: &CheckRequest, host: Host) -> Result<Vec<CheckedSolution>, String> {
    let game = CATALOGUE.iter().find(|game| game.info.number == request.game);
    let game = game.ok_or_else(|| format!("There is no game {}.", request.game))?;
    let language = (Language::named(&request.language))
        .filter(|language| language.browser.is_some())
        .ok_or("Only Python, C++ and JavaScript can be checked here.")?;
    if request.code.len() > LONGEST_SOURCE {
        return Err("Your code is too large to check. The limit is 1 MB.".into());
    }
    let source = language.parse(decode(request.code.as_bytes()));
    let file = format!("solution.{}", language.extension());
    let seconds = request.seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let time_limit = seconds
        .filter(|time| !time.is_zero())
        .unwrap_or(Duration::from_secs(language.costs.seconds));

    let form = request.form.as_deref().and_then(|name| name.parse().ok());

    let mut finished = Vec::new();
    for entry in solutions_in(&source, game)? {
        let task = entry.task();
        let input = request
            .row
            .as_deref()
            .map(|row| read_row(row, task.game.unwrap_or(game)))
            .transpose()?;
        let options = CheckOptions { time_limit, input, trace: true, form, fix: true };
        let submission =
            Submission { file: &file, task: &task, source: Some(&source), entry: Some(&entry) };
        let mut guest = Guest::new(host, &source, &entry, time_limit);
        let report = check(submission, &mut guest, &options, &mut |event| {
            tell(host, &finished, &entry, event);
        });
        let report = report.map_err(|reason| format!("No verdict: your code {reason}."))?;
        finished.push(CheckedSolution::of(&entry, &report));
    }
    Ok(finished)
}

/// Those for `game` if there are any, else those named for other games, else one by another name.
fn solutions_in(source: &Source, game: &'static AnyGame) -> Result<Vec<EntryPoint>, String> {
    let is_for_game =
        |entry: &EntryPoint| entry.task().game.is_some_and(|it| std::ptr::eq(it, game));
    match entry_points(source, None, None) {
        Ok(named) if named.iter().any(is_for_game) => {
            Ok(named.into_iter().filter(is_for_game).collect())
        }
        Ok(named) => Ok(named),
        Err(_) => entry_points(source, Some(game), None).map_err(|why| {
            let program =
                " To check a program that reads standard input, run `ptw check` in a terminal.";
            format!("Your code {why}.{}", if reads_input(source) { program } else { "" })
        }),
    }
}

fn read_row(row: &str, game: &'static AnyGame) -> Result<Input, String> {
    let fault = |cause: &dyn std::fmt::Display| format!("Your input cannot be used: {cause}.");
    let input = (read::one(row, game))
        .map_err(|read::Fault { cause, help, .. }| fault(&format_args!("{cause}; {help}")))?
        .input;
    game.solve(&input, QUIETLY).map_err(|error| fault(&error))?;
    Ok(input)
}

fn tell(host: Host, finished: &[CheckedSolution], entry: &EntryPoint, event: Event) {
    let latest;
    let news = match event {
        Event::Progress { doing, done, total } => HostNews::Progress { doing, done, total },
        Event::Verdict(report) => {
            latest = CheckedSolution::of(entry, report);
            HostNews::Verdict { solutions: finished.iter().chain([&latest]).collect() }
        }
    };
    HostOrder::Tell { news }.give(host);
}
