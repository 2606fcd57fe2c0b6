//! Takes one file or command from its source to a record for each solution in it.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use regex_lite::{Captures, Regex};

use super::against::Variation;
use super::args::CheckArgs;
use super::files::Found;
use crate::cases::Task;
use crate::diagnose::runner::Obstacle;
use crate::diagnose::view::ReportView;
use crate::diagnose::{CheckOptions, Event, Submission, check, rejected, unified_diff};
use crate::game::judge::Judge;
use crate::game::{AnyGame, QUIETLY};
use crate::games::CATALOGUE;
use crate::lang::Language;
use crate::model::input::Input;
use crate::run::{
    Allowance, Budget, BuildInputs, Builder, FileKind, NoFencedCode, Solution, SourceFile, Workshop,
};
use crate::syntax::{
    EntryPoint, NoEntry, Source, entry_points, has_entry_point, reads_input, variation_entry_points,
};

/// A command may well be a Python program.
const SECONDS_FOR_A_COMMAND: u64 = 60;
const CHANGED_SINCE: &str = "The file was saved again while it was being checked. This report and \
    its change are about the older text, so check the file again.";

pub type FileResult = Result<Checked, Unchecked>;

/// What comes of checking a file, as it comes.
pub enum News<'a> {
    Event(Event<'a>, Option<&'a str>),
    Done(Box<FileResult>),
}

/// A solution with its verdict.
pub struct Checked {
    pub view: ReportView,
    /// A variation has none.
    pub game: Option<&'static AnyGame>,
    /// Which solution this is, where the file holds several.
    pub solution: Option<String>,
    /// What to call each of the view's places: a line, and in a notebook its cell.
    pub labels: Vec<String>,
    pub patch: Option<String>,
}

/// A file that has no verdict.
pub struct Unchecked {
    pub file: String,
    pub game: Option<&'static AnyGame>,
    pub language: Option<&'static Language>,
    pub reason: String,
    /// Whether it was meant as a solution, as far as can be told.
    pub is_submission: bool,
}

impl Unchecked {
    pub fn skipped(path: &Path, reason: &str) -> Self {
        let language =
            if let FileKind::Code(language) = FileKind::of(path) { Some(language) } else { None };
        let file = path.to_string_lossy().into_owned();
        Self { file, game: None, language, reason: reason.to_owned(), is_submission: false }
    }
}

pub struct Checker<'a> {
    pub args: &'a CheckArgs,
    pub variation: Option<Variation>,
    pub workshop: &'a Arc<Workshop>,
    /// Whether the files that are checked at once leave one.
    pub has_a_free_core: bool,
    /// Set once the files have changed, and the results are of no use.
    pub is_stale: &'a Arc<AtomicBool>,
}

impl Checker<'_> {
    pub fn file(&self, Found { path, is_named, .. }: &Found, listener: &mut dyn FnMut(News)) {
        let unchecked = |game, error: anyhow::Error| Unchecked {
            game,
            is_submission: *is_named || !error.is::<NoFencedCode>(),
            ..Unchecked::skipped(path, &format!("{error:#}"))
        };
        let solutions = match self.solutions_in(path) {
            Ok(solutions) => solutions,
            Err(error) => return listener(News::Done(Err(unchecked(None, error)).into())),
        };
        for (file, entry) in &solutions {
            let task = entry.as_ref().map_or_else(|| self.task_of_a_program(), EntryPoint::task);
            let which = (solutions.len() > 1).then(|| match entry {
                Some(entry) => format!(
                    "{} at {}",
                    entry.path().join("."),
                    label(file, entry.line).to_lowercase()
                ),
                None => {
                    format!("the program at line {}", file.source.root().line())
                }
            });
            let checked = self.solution(path, file, entry.as_ref(), &task, which, listener);
            listener(News::Done(checked.map_err(|error| unchecked(task.game, error)).into()));
        }
    }

    pub fn command(&self, listener: &mut dyn FnMut(News)) {
        let words: Vec<_> = self.args.command.iter().map(|word| word.to_string_lossy()).collect();
        let (file, task) = (words.join(" "), self.task_of_a_program());
        let mut run = || {
            let (options, budget) = self.terms(&task, SECONDS_FOR_A_COMMAND)?;
            let mut program = Solution::of_command(&self.args.command, &task, budget)?;
            let submission = Submission { file: &file, task: &task, source: None, entry: None };
            let report = check(submission, &mut program, &options, &mut |event| {
                listener(News::Event(event, None))
            });
            let view = report.map_err(|reason| anyhow!(reason))?.view();
            Ok(Checked { view, game: task.game, solution: None, labels: Vec::new(), patch: None })
        };
        let record = run().map_err(|error: anyhow::Error| {
            let (game, reason) = (task.game, format!("{error:#}"));
            Unchecked { file: file.clone(), game, language: None, reason, is_submission: true }
        });
        listener(News::Done(record.into()));
    }

    /// The solutions in a file. A note's blocks that hold none are skipped, if another has one.
    fn solutions_in(&self, path: &Path) -> Result<Vec<(SourceFile, Option<EntryPoint>)>> {
        if let (true, Err(error)) = (path.is_dir(), path.read_dir()) {
            bail!("cannot be read: {error}");
        }
        let (mut solutions, mut first_error) = (Vec::new(), None);
        for file in SourceFile::read(path)? {
            match self.entries(&file.source) {
                Ok(entries) => {
                    solutions.extend(entries.into_iter().map(|entry| (file.clone(), entry)))
                }
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        first_error.filter(|_| solutions.is_empty()).map_or(Ok(solutions), Err)
    }

    fn entries(&self, source: &Source) -> Result<Vec<Option<EntryPoint>>> {
        if let Some(variation) = &self.variation {
            let entries = variation_entry_points(source, variation.task())?;
            return Ok(entries.into_iter().map(Some).collect());
        }
        let CheckArgs { game, judge, .. } = *self.args;
        if let Some(judge) = judge.filter(|judge| !judge.calls_a_function()) {
            if has_entry_point(source) && !reads_input(source) {
                bail!(
                    "is a function and reads no input, but {} runs a whole program; leave out --judge",
                    judge.name()
                );
            }
            return Ok(vec![None]);
        }
        match entry_points(source, game, judge) {
            Ok(entries) => Ok(entries.into_iter().map(Some).collect()),
            Err(missing) => bail!("{missing}{}", self.advice(&missing, source)),
        }
    }

    /// The flags that could help, of those that were not given.
    fn advice(&self, missing: &NoEntry, source: &Source) -> String {
        let CheckArgs { game, judge, .. } = *self.args;
        let is_set_elsewhere =
            judge.is_none() && game.is_none_or(|game| Judge::Cses.sets(&game.info));
        let advice = match missing {
            NoEntry::NoSolution { .. } => {
                let could_be_named = |game| {
                    !matches!(
                        entry_points(source, Some(game), judge),
                        Err(NoEntry::NoSolution { .. })
                    )
                };
                let by_game = game.is_none()
                    && judge != Some(Judge::Gfg)
                    && CATALOGUE.iter().any(could_be_named);
                vec![
                    by_game.then_some(". If your function has another name, give --game"),
                    (is_set_elsewhere && reads_input(source))
                        .then_some(". If the program reads standard input, give --judge cses, atcoder or usaco"),
                ]
            }
            NoEntry::SharedName { .. } => vec![
                is_set_elsewhere.then_some(". If it returns Player 1's score, give --judge gfg"),
            ],
            NoEntry::OtherJudge { .. } => vec![Some("; leave out --judge")],
            _ => Vec::new(),
        };
        advice.into_iter().flatten().collect()
    }

    fn solution(
        &self,
        path: &Path,
        file: &SourceFile,
        entry: Option<&EntryPoint>,
        task: &Task,
        solution: Option<String>,
        listener: &mut dyn FnMut(News),
    ) -> Result<Checked> {
        let (name, source) = (path.to_string_lossy(), &file.source);
        let (options, budget) = self.terms(task, Language::of(source).costs.seconds)?;
        let submission = Submission { file: &name, task, source: Some(source), entry };
        let builder = Builder::new(BuildInputs {
            file: file.clone(),
            entry: entry.cloned(),
            task: task.clone(),
            budget,
            workshop: self.workshop.clone(),
            has_a_free_core: self.has_a_free_core,
        });
        submission.foresee(&options, |copy| builder.begin(copy));
        let report = match Solution::build(builder) {
            Ok(mut built) => check(submission, &mut built, &options, &mut |event| {
                listener(News::Event(event, solution.as_deref()))
            }),
            Err(Obstacle::Rejected(message)) => Ok(rejected(submission, message)),
            Err(Obstacle::CannotRun(reason)) => Err(reason),
        };
        let mut view = report.map_err(|reason| anyhow!(reason))?.view();
        view.findings.iter_mut().for_each(|place| place.finding = by_cell(file, &place.finding));
        view.observations.iter_mut().for_each(|seen| *seen = by_cell(file, seen));
        view.hints.iter_mut().for_each(|hint| hint.text = by_cell(file, &hint.text));
        let labels = view.findings.iter().map(|place| label(file, place.line)).collect();
        let saved = file.saved.as_deref();
        let patch = (view.fixed.as_ref())
            .map(|fixed| unified_diff(&name, saved.unwrap_or(source.text()), source.text(), fixed));
        if patch.is_some()
            && saved.is_some_and(|it| fs::read(path).is_ok_and(|now| now != it.as_bytes()))
        {
            view.notes.push(CHANGED_SINCE.into());
        }
        Ok(Checked { view, game: task.game, solution, labels, patch })
    }

    fn task_of_a_program(&self) -> Task {
        Task::new(&CATALOGUE[0], self.args.judge.unwrap_or(Judge::Cses))
    }

    /// What a solution is asked for, and what it may use.
    fn terms(&self, task: &Task, seconds: u64) -> Result<(CheckOptions, Arc<Budget>)> {
        let CheckArgs { trace, form, fix, time_limit, memory_limit, .. } = *self.args;
        let time_limit = time_limit.unwrap_or(Duration::from_secs(seconds));
        let read = |text| chosen(text, task.game, self.args.game.is_some() || task.game.is_none());
        let input = self.args.input.as_deref().map(read).transpose()?;
        let limits = Allowance { time: time_limit, memory: memory_limit << 20 };
        Ok((
            CheckOptions { time_limit, input, trace, form, fix },
            Budget::new(limits, self.is_stale.clone()),
        ))
    }
}

fn chosen(text: &str, game: Option<&'static AnyGame>, is_game_chosen: bool) -> Result<Input> {
    let title = game.map_or("your variation", |game| game.info.title);
    let refused = |why: String| anyhow!("--input is not a valid input for {title}: {why}");
    // A variation takes one row, as the first game does.
    let game = game.unwrap_or(&CATALOGUE[0]);
    let options =
        crate::read::ReadOptions { is_game_chosen, ..crate::read::ReadOptions::of(&game.info, 1) };
    let reading = crate::read::one_with(text, game, &options).map_err(|fault| {
        let help = crate::cli::source::game_flags(&fault).unwrap_or(fault.help);
        refused(format!("{}: {}; {help}", fault.place, fault.cause))
    })?;
    game.solve(&reading.input, QUIETLY).map_err(|error| refused(error.to_string()))?;
    reading.notes.iter().for_each(crate::cli::output::note);
    Ok(reading.input)
}

fn label(file: &SourceFile, line: usize) -> String {
    match file.cell_of(line) {
        Some((cell, within)) => format!("Cell {cell}, line {within}"),
        None => format!("Line {line}"),
    }
}

/// A finding with each line numbered as a notebook shows it, within its cell.
fn by_cell(file: &SourceFile, finding: &str) -> String {
    let renumber = |found: &Captures| match found[2].parse().ok().and_then(|it| file.cell_of(it)) {
        Some((cell, within)) => format!("{} {within} of cell {cell}", &found[1]),
        None => found[0].to_owned(),
    };
    let lines = Regex::new(r"\b([Ll]ine) (\d+)").expect("the pattern is valid");
    lines.replace_all(finding, renumber).into_owned()
}
