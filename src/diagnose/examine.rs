//! Puts a solution that has had its verdict before each instrument, and gathers what they find.
//!
//! Nothing here changes the verdict. An instrument that cannot run finds nothing.

use std::time::Duration;

use super::anatomy::Anatomy;
use super::check::{Doing, Options, Submission};
use super::edits::{self, Mends};
use super::growth::Series;
use super::message;
use super::naming::{self, Inquiry};
use super::report::{Diagnosis, Failure, Finding, Named, Origin, Report, Verdict};
use super::runner::{Response, Runner};
use super::scene::{Clue, Scene, Trouble, Weight};
use super::trace::{self, Watched};
use super::trial::{Attempt, Trial, is_short};
use super::{clues, examples, patterns};
use crate::cases::Task;
use crate::game::mistakes::MistakeKind;
use crate::model::input::Input;
use crate::syntax::Source;

/// A solution that never ends has printed what it will by then.
const TIME_TO_PRINT: Duration = Duration::from_millis(300);

pub fn examine(
    report: &mut Report,
    submission: Submission,
    runner: &mut dyn Runner,
    options: &Options,
    doing: Doing,
) {
    let anatomy = submission.source.map(|source| Anatomy::of(source, submission.entry));
    let mut examination = Examination {
        submission,
        options,
        doing,
        anatomy,
        found: Diagnosis::default(),
        answered: Vec::new(),
    };
    doing("looking for the cause", 0, 1);
    examination.question(report, runner);
    examination.look_inside(&report.finding, runner);
    report.diagnosis = examination.found;
    report.diagnosis.clues = clues::rank(std::mem::take(&mut report.diagnosis.clues));
}

struct Examination<'a> {
    submission: Submission<'a>,
    options: &'a Options,
    doing: Doing<'a>,
    anatomy: Option<Anatomy>,
    found: Diagnosis,
    /// Attempts at short inputs within the limits.
    answered: Vec<Attempt>,
}

impl Examination<'_> {
    /// All that can be learnt from the solution as it is, in any language.
    fn question(&mut self, report: &Report, runner: &mut dyn Runner) {
        let task = self.submission.task;
        match &report.finding {
            finding if finding.is_unfinished() => self.read_crash(finding.message()),
            Finding::Failed(failure) => {
                let mut trial = Trial::new(task, runner, self.options.time_limit);
                self.compare_answers(&mut trial, failure);
                self.found.output = self.prints(&mut trial, &report.finding);
                self.read_crash(report.finding.message());
            }
            Finding::RightOn(_) => {
                let mut trial = Trial::new(task, runner, self.options.time_limit);
                self.found.output = self.prints(&mut trial, &report.finding);
            }
            Finding::Slow(growth) => {
                let named =
                    |mistake| Named { flaw: From::from(mistake), evidence: growth.evidence(task) };
                self.found.mistakes.extend(growth.mistake.map(named));
            }
            Finding::Passed => {
                self.found.keeps_a_table =
                    self.anatomy.as_ref().is_some_and(Anatomy::keeps_a_table);
            }
            Finding::Unbuilt(_) => {}
        }
    }

    fn compare_answers(&mut self, trial: &mut Trial, Failure { attempt, origin }: &Failure) {
        if matches!(origin, Origin::After(_) | Origin::Unrepeatable) {
            return self.found.patterns.push("It answers one input in two ways.".into());
        }
        if !matches!(attempt.response, Response::Answered { .. } | Response::Crashed(_)) {
            return;
        }
        let mut inquiry = Inquiry::new(trial, attempt, self.is_bare());
        match inquiry.conclude() {
            Ok(Some(Ok(mistakes))) => self.found.mistakes = mistakes,
            Ok(Some(Err(unnamed))) => self.found.unnamed = Some(unnamed),
            Ok(None) | Err(_) => {}
        }
        self.answered = inquiry.into_attempts();
        if self.is_unfinished() {
            return;
        }
        self.found.patterns = patterns::of(trial.task, &self.answered);
        let last_return = self.anatomy.as_ref().and_then(|anatomy| anatomy.last_return);
        if let (Some(line), Some(what)) =
            (last_return, patterns::other_quantity(trial.task, &self.answered))
        {
            let finding = format!("On every test, what this line returns is {what}.");
            self.found.clues.push(Clue { line, finding, weight: Weight::Symptom });
        }
        if let (Some(entry), Some("null")) = (self.submission.entry, attempt.got()) {
            let finding = format!("On this input, `{}` returns nothing.", entry.function.name);
            let line = last_return.unwrap_or(entry.line);
            self.found.clues.push(Clue { line, finding, weight: Weight::Hint });
        }
        if *origin != Origin::Chosen {
            self.found.telling = examples::telling(trial, attempt).ok().flatten();
        }
    }

    fn prints(&self, trial: &mut Trial, finding: &Finding) -> String {
        let Some(attempt) = finding.attempt() else { return String::new() };
        // The message of a program that crashed is its standard error already.
        if self.submission.entry.is_none() && !finding.message().is_empty() {
            return String::new();
        }
        if attempt.is_out_of_time() || attempt.response == Response::OutOfMemory {
            trial.time_limit = TIME_TO_PRINT;
        }
        trial.restart();
        let asked = finding.after().iter().chain([&attempt.input]);
        let printed = asked.map_while(|input| trial.capture(input).ok()).nth(finding.after().len());
        printed.map_or_else(String::new, |(_, printed)| {
            message::without_last_words(&printed).to_owned()
        })
    }

    fn read_crash(&mut self, said: &str) {
        if let Some(stub) = naming::of_crash(self.submission.task, said, self.is_bare()) {
            (self.found.mistakes, self.found.unnamed) = (vec![stub], None);
            (self.found.patterns, self.found.telling) = (Vec::new(), None);
        } else if let Some(source) = self.submission.source {
            self.found.clues.extend(message::crash(said, source));
        }
    }

    /// What takes a changed copy of the source.
    fn look_inside(&mut self, finding: &Finding, runner: &dyn Runner) {
        let Submission { task, source: Some(source), entry, .. } = self.submission else { return };
        let trouble = match finding.verdict() {
            Verdict::Wrong => Trouble::Wrong,
            Verdict::Crashed => Trouble::Crashed,
            Verdict::Slow => Trouble::Slow,
            Verdict::Passed if self.options.trace => Trouble::None,
            Verdict::Passed | Verdict::BuildFailed => return,
        };
        if self.is_unfinished() || finding.is_unfinished() {
            return;
        }
        let (input, doing) = (input_to_watch(task, finding), self.doing);
        let scene = Scene {
            task,
            source,
            entry,
            runner,
            time_limit: self.options.time_limit,
            trouble,
            input: &input,
            telling: self.found.telling.as_ref().map(|attempt| &attempt.input),
            after: finding.after(),
            answered: &self.answered,
            progress: &|done, total| doing("looking for the line", done, total),
        };
        if matches!(trouble, Trouble::Wrong | Trouble::Crashed) {
            self.found.clues.extend(super::unset::reads(&scene));
        }
        let used = |source: &Source| match entry {
            Some(entry) => entry.used(source),
            None => std::iter::once(0..source.text().len()).collect(),
        };
        let mut watched = trace::watch(&scene, source, &used(source));
        let mends = edits::search(&scene, &used(source));
        if let Some(text) = &mends.fixed {
            let mended = Source::new(source.grammar(), text);
            trace::compare(&mut watched, &scene, &mended, &used(&mended));
        }
        self.take_watched(watched);
        self.take_mends(mends);
    }

    fn take_mends(&mut self, mends: Mends) {
        self.found.clues.extend(mends.clues);
        self.found.can_be_fixed = mends.fixed.is_some();
        self.found.fixed = mends.fixed.filter(|_| self.options.fix);
        if let Some(kind) = mends.mistake {
            self.name(kind, "The change that mends it undoes this mistake.".into());
        }
    }

    fn take_watched(&mut self, watched: Watched) {
        self.found.clues.extend(watched.clues);
        (self.found.formulation, self.found.trace) = (watched.form, watched.view);
        if let Some(kind) = watched.mistake {
            self.name(kind, watched.evidence);
        }
    }

    fn name(&mut self, kind: MistakeKind, evidence: String) {
        // A wrong solver that it answers as says which rule it follows in place of a search.
        let is_known = self.has_named(kind)
            || kind == MistakeKind::NoSearch && !self.found.mistakes.is_empty();
        if let Some(mistake) = self.submission.task.mistake(kind).filter(|_| !is_known) {
            self.found.mistakes.push(Named { flaw: mistake.into(), evidence });
            self.found.unnamed = None;
        }
    }

    fn has_named(&self, kind: MistakeKind) -> bool {
        self.found.mistakes.iter().any(|named| named.flaw.mistake.kind == kind)
    }

    fn is_unfinished(&self) -> bool {
        self.has_named(MistakeKind::Constant) && self.is_bare()
    }

    fn is_bare(&self) -> bool {
        self.anatomy.as_ref().is_none_or(Anatomy::is_bare)
    }
}

/// The input of the verdict, unless there is none or it would take too long.
fn input_to_watch(task: &Task, finding: &Finding) -> Input {
    if let Finding::Slow(growth) = finding
        && let Series::Worth(..) = growth.series
    {
        return growth.series.input(task, task.size_near(examples::MODEST));
    }
    match finding.attempt() {
        None => examples::plain(task),
        Some(attempt) if finding.verdict() == Verdict::Slow && !is_short(&attempt.input) => {
            examples::shortened(&attempt.input, task.size_near(examples::MODEST))
        }
        Some(attempt) => attempt.input.clone(),
    }
}
