//! From a built solution to its report.

use std::cell::RefCell;

use super::diagnosis::{Diagnosis, diagnose};
use super::evidence::trace::forms_of;
use super::examples;
use super::message::Message;
use super::report::Report;
use super::rules::{AnyRule, RULES};
use super::runner::{Obstacle, Response, Runner};
use super::submission::{CheckOptions, Submission};
use super::trial::{Attempt, Trial, ensure_answers_are_sound};
use super::verdict::{Coverage, Failure, Judgement, Provenance, search};
use crate::cases::{Oracle, Task};
use crate::game::Progress;
use crate::game::info::Takes;
use crate::model::input::Input;
use crate::model::words::{excerpt, grouped, signed};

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

/// Tests a solution, and looks for the cause of any fault. An error says why there is no verdict.
pub fn check(
    submission: Submission,
    runner: &mut dyn Runner,
    options: &CheckOptions,
    listener: &mut dyn FnMut(Event),
) -> Result<Report, String> {
    check_by(RULES, submission, runner, options, listener)
}

pub(super) fn check_by(
    rules: &[AnyRule],
    submission: Submission,
    runner: &mut dyn Runner,
    options: &CheckOptions,
    listener: &mut dyn FnMut(Event),
) -> Result<Report, String> {
    if let Some((game, form)) = submission.task.game.zip(options.form)
        && !forms_of(game).contains(&form)
    {
        let why = if game.table.is_some() {
            "only the form `margin` fits that game's table"
        } else {
            "that game has no table"
        };
        return Err(format!(
            "cannot be checked with --as {form}. It solves {}, and {why}",
            game.info.title
        ));
    }
    let listener = RefCell::new(listener);
    let doing = |doing, done, total| listener.borrow_mut()(Event::Progress { doing, done, total });
    let testing = |done, total| doing("testing", done, total);
    let mut report = match tested(submission, runner, options, &testing) {
        Ok(report) => report,
        Err(Obstacle::Rejected(message)) => return Ok(rejected_by(rules, submission, message)),
        Err(Obstacle::CannotRun(reason)) => return Err(reason),
    };
    // A brute force may yet show a fault of its own, which takes the verdict back.
    if submission.task.oracle.is_none() {
        listener.borrow_mut()(Event::Verdict(&report));
    }
    report.diagnosis = diagnose(submission, &report.judgement, runner, options, rules, &doing);
    ensure_answers_are_sound(submission.task)?;
    Ok(report)
}

/// The report on a solution that the compiler refused, with this message.
pub fn rejected(submission: Submission, message: String) -> Report {
    rejected_by(RULES, submission, message)
}

pub(super) fn rejected_by(rules: &[AnyRule], submission: Submission, message: String) -> Report {
    let judgement = Judgement::Unbuilt(message);
    let diagnosis = Diagnosis::without_running(submission, &judgement, rules);
    Report { diagnosis, ..report(submission, judgement) }
}

fn report(submission: Submission, judgement: Judgement) -> Report {
    let Submission { file, task, source, entry } = submission;
    Report {
        file: file.to_owned(),
        source: source.cloned(),
        task: task.clone(),
        coverage: Coverage::default(),
        has_cpu_clock: true,
        message: Message::new(judgement.message(), source).shown(file),
        judgement,
        diagnosis: Diagnosis::default(),
        notes: entry.iter().flat_map(|entry| entry.notes.clone()).collect(),
    }
}

/// The report as far as the verdict.
fn tested(
    submission: Submission,
    runner: &mut dyn Runner,
    options: &CheckOptions,
    progress: Progress,
) -> Result<Report, Obstacle> {
    let mut trial = Trial::new(submission.task, runner, options.time_limit);
    let (mut judgement, coverage) = match &options.input {
        Some(input) => (try_one(&mut trial, input)?, Coverage { tests: 1, ..Coverage::default() }),
        None => {
            let own = submission.source.map(|source| submission.isolated(source));
            search(&mut trial, own.as_ref(), progress)?
        }
    };
    if let Judgement::Failed(failure) = &mut judgement
        && let Provenance::Listed | Provenance::Shrunk(_) = failure.provenance
        && let Response::Answered { .. } | Response::Crashed(_) = failure.attempt.response
        && let Ok(Some(easier)) = examples::easier(&mut trial, &failure.attempt)
    {
        failure.original = Some(std::mem::replace(&mut failure.attempt, easier).input);
    }
    let mut report =
        Report { coverage, has_cpu_clock: trial.has_cpu_clock(), ..report(submission, judgement) };
    report.notes.extend(trial.into_notes());
    if let Some(oracle) = &submission.task.oracle {
        report.judgement.attempt().iter().for_each(|attempt| oracle.confirm(&attempt.input));
        report.notes.extend(options.input.is_none().then(|| how_far(&**oracle, submission.task)));
    }
    Ok(report)
}

fn how_far(oracle: &dyn Oracle, task: &Task) -> String {
    let (name, reach) = (oracle.name(), grouped(oracle.reach()));
    if oracle.reach() < *task.limits.size.end() {
        format!(
            "The correct answers come from {name}, which is fast enough only up to n = {reach}. \
             Longer inputs can show a crash or slow code, but their answers are not compared."
        )
    } else {
        format!(
            "The correct answers come from {name}, which is fast enough up to the limit, n = \
             {reach}."
        )
    }
}

fn try_one(trial: &mut Trial, input: &Input) -> Result<Judgement, Obstacle> {
    let attempt = trial.ask(input)?;
    if let Some(oracle) = trial.task.oracle.as_ref().filter(|it| it.answer(input).is_none()) {
        let why = match trial.task.limits.allow(input) {
            true => format!("{} is fast enough only up to n = {}", oracle.name(), oracle.reach()),
            false => format!("the input is outside the limits ({})", promise(trial.task)),
        };
        Err(Obstacle::CannotRun(format!("cannot be compared on this input: {why}")))
    } else if attempt.is_right() {
        Ok(Judgement::RightOn(attempt))
    } else if let Some(shortcoming) = attempt.shortcoming() {
        Err(Obstacle::CannotRun(format!(
            "cannot be run here on inputs this large. {}",
            shortcoming.trim_end_matches('.')
        )))
    } else if trial.task.limits.allow(input) {
        Ok(Judgement::Failed(Box::new(Failure {
            attempt,
            provenance: Provenance::Chosen,
            original: None,
        })))
    } else {
        Err(Obstacle::CannotRun(beyond_the_limits(trial.task, &attempt)))
    }
}

fn promise(task: &Task) -> String {
    let (size, values) = (&task.limits.size, &task.limits.values);
    let mut promise = format!("n from {} to {}", size.start(), grouped(*size.end()));
    if task.takes() != Takes::Number {
        promise +=
            &format!(", values from {} to {}", signed(*values.start()), signed(*values.end()));
    }
    if task.limits.even_length_odd_total {
        promise += ", an even length and an odd total";
    }
    promise
}

/// A solution may rely on what the judge promises.
fn beyond_the_limits(task: &Task, attempt: &Attempt) -> String {
    format!(
        "gave {}, and the correct answer is {}. This does not count as a bug, because the input \
         is outside the judge's limits ({})",
        attempt.got().map_or("no answer".into(), |got| excerpt(got, 60)),
        attempt.expected,
        promise(task)
    )
}
