//! From a built solution to its report.

use std::cell::RefCell;
use std::time::Duration;

use super::examine::examine;
use super::message::{self, Message};
use super::report::{Coverage, Diagnosis, Failure, Finding, Origin, Report};
use super::runner::{Obstacle, Runner};
use super::search::search;
use super::trial::{Attempt, Trial};
use crate::cases::Task;
use crate::game::Progress;
use crate::model::input::Input;
use crate::model::words::{excerpt, grouped, signed};
use crate::syntax::{EntryPoint, Source};

/// What is being checked.
#[derive(Clone, Copy)]
pub struct Submission<'a> {
    /// What the user calls it: a path, or a command.
    pub file: &'a str,
    /// The game, as the judge sets it.
    pub task: &'a Task,
    /// A command has none, and so gets no lines.
    pub source: Option<&'a Source>,
    /// A program that reads standard input has none.
    pub entry: Option<&'a EntryPoint>,
}

/// What the user asked for.
#[derive(Clone, Debug)]
pub struct Options {
    /// CPU time for one test.
    pub time_limit: Duration,
    /// One input to run in place of the tests.
    pub input: Option<Input>,
    /// Whether to watch even a right solution run.
    pub trace: bool,
    /// Whether the report may give a fix away.
    pub fix: bool,
}

/// What a check says while it runs.
pub enum Event<'a> {
    /// How far one part of the work has come.
    Progress {
        /// The part, as in "testing".
        doing: &'static str,
        /// The steps taken.
        done: u64,
        /// The steps in all.
        total: u64,
    },
    /// The verdict and the input, which stand whatever is found later.
    Verdict(&'a Report),
}

/// Hears how far a named part of the work has come.
pub(super) type Doing<'a> = &'a dyn Fn(&'static str, u64, u64);

/// What the tests found, and the notes that came up on the way.
type Tested = (Finding, Coverage, Vec<String>);

/// Tests a solution, and looks for the cause of any fault. An error says why there is no verdict.
pub fn check(
    submission: Submission,
    runner: &mut dyn Runner,
    options: &Options,
    listener: &mut dyn FnMut(Event),
) -> Result<Report, String> {
    let listener = RefCell::new(listener);
    let doing = |doing, done, total| listener.borrow_mut()(Event::Progress { doing, done, total });
    let tested = test(submission, runner, options, &|done, total| doing("testing", done, total));
    let mut report = match tested {
        Ok(tested) => report(submission, tested),
        Err(Obstacle::Rejected(message)) => return Ok(rejected(submission, message)),
        Err(Obstacle::CannotRun(reason)) => return Err(reason),
    };
    report.has_cpu_clock = runner.has_cpu_clock();
    listener.borrow_mut()(Event::Verdict(&report));
    examine(&mut report, submission, runner, options, &doing);
    Ok(report)
}

/// The report on a solution that the compiler refused, with this message.
pub fn rejected(submission: Submission, message: String) -> Report {
    let clues = submission.source.and_then(|source| message::refusal(&message, source));
    let mut report =
        report(submission, (Finding::Unbuilt(message), Coverage::default(), Vec::new()));
    report.diagnosis.clues.extend(clues);
    report
}

fn report(submission: Submission, (finding, coverage, notes): Tested) -> Report {
    let Submission { file, task, source, entry } = submission;
    Report {
        file: file.to_owned(),
        source: source.cloned(),
        task: task.clone(),
        coverage,
        has_cpu_clock: true,
        message: Message::new(finding.message(), source).shown(file),
        finding,
        diagnosis: Diagnosis::default(),
        notes: entry.iter().flat_map(|entry| entry.notes.clone()).chain(notes).collect(),
    }
}

fn test(
    Submission { task, source, entry, .. }: Submission,
    runner: &mut dyn Runner,
    options: &Options,
    progress: Progress,
) -> Result<Tested, Obstacle> {
    let mut trial = Trial::new(task, runner, options.time_limit);
    let (finding, coverage) = match &options.input {
        Some(input) => (try_one(&mut trial, input)?, Coverage { tests: 1, ..Coverage::default() }),
        None => {
            let own = source.map(|it| entry.map_or_else(|| it.clone(), |entry| entry.isolated(it)));
            search(&mut trial, own.as_ref(), progress)?
        }
    };
    Ok((finding, coverage, trial.into_notes()))
}

fn try_one(trial: &mut Trial, input: &Input) -> Result<Finding, Obstacle> {
    let attempt = trial.ask(input)?;
    if attempt.is_right() {
        Ok(Finding::RightOn(attempt))
    } else if let Some(shortcoming) = attempt.shortcoming() {
        Err(Obstacle::CannotRun(format!(
            "cannot be run here on inputs this large. {}",
            shortcoming.trim_end_matches('.')
        )))
    } else if trial.task.limits.allow(input) {
        Ok(Finding::Failed(Box::new(Failure { attempt, origin: Origin::Chosen })))
    } else {
        Err(Obstacle::CannotRun(beyond_the_limits(trial.task, &attempt)))
    }
}

/// A solution may rely on what the judge promises.
fn beyond_the_limits(task: &Task, attempt: &Attempt) -> String {
    let (size, values) = (&task.limits.size, &task.limits.values);
    let mut promise = format!("n from {} to {}", size.start(), grouped(*size.end()));
    if !matches!(attempt.input, Input::Number(_)) {
        promise +=
            &format!(", values from {} to {}", signed(*values.start()), signed(*values.end()));
    }
    if task.limits.even_length_odd_total {
        promise += ", an even length and an odd total";
    }
    format!(
        "gave {} where {} is right, but that is no fault: the input is outside the judge's limits ({promise})",
        attempt.got().map_or("no answer".into(), |got| excerpt(got, 60)),
        attempt.expected
    )
}
