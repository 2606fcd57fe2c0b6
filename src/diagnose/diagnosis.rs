//! Gathers the evidence on a solution that has had its verdict, and applies the rules to it.
//!
//! Nothing here changes the verdict. An experiment that cannot be run finds nothing.

use super::anatomy::Anatomy;
use super::evidence::answers::{self, Answers};
use super::evidence::mutants::{self, Outcome};
use super::evidence::trace::{self, ShownTrace, Trace};
use super::evidence::{Evidence, Experiment, Setup, unset};
use super::hints::{Hint, hints};
use super::message::is_of_the_language;
use super::rank::{Ranked, rank};
use super::rules::AnyRule;
use super::runner::Runner;
use super::submission::{CheckOptions, Submission};
use super::trial::Trial;
use super::verdict::{Judgement, Verdict};
use crate::syntax::edits::{Edit, EditKind};

/// What is known about the cause of a verdict.
#[derive(Default)]
pub struct Diagnosis {
    pub ranked: Ranked,
    pub hints: Vec<Hint>,
    pub is_not_started: bool,
    pub answers: Answers,
    pub trace: ShownTrace,
    /// Whether it keeps a value for every interval, where one row would do.
    pub keeps_a_table: bool,
    /// How the code does once it is fixed, if a fix was found.
    pub fix: Option<Outcome>,
    /// The fixed text, if it was asked for.
    pub fixed: Option<String>,
}

/// Runs only the experiments that these `rules` need. `doing` hears how far each has come.
pub fn diagnose(
    submission: Submission,
    judgement: &Judgement,
    runner: &mut dyn Runner,
    options: &CheckOptions,
    rules: &[AnyRule],
    doing: &dyn Fn(&'static str, u64, u64),
) -> Diagnosis {
    let anatomy = submission.source.map(|source| Anatomy::of(source, submission.entry));
    let keeps_a_table = anatomy.as_ref().is_some_and(Anatomy::keeps_a_table);
    doing("looking for the cause", 0, 1);
    let mut needs: Vec<Experiment> = Vec::new();
    // Where every answer is the same, a pass says nothing about the values.
    if judgement.verdict() != Verdict::Passed
        || submission.task.limits.even_length_odd_total
            && anatomy.as_ref().is_some_and(|it| !it.is_bare())
    {
        needs.extend(apt(rules, judgement).filter_map(|rule| rule.needs));
    }
    needs.extend((options.trace || options.form.is_some()).then_some(Experiment::Tracing));
    // Their copies can be built while the answers are gathered.
    let edits = needs.contains(&Experiment::Mutation).then(|| mutants::prepare(submission, runner));
    if needs.iter().any(Experiment::is_watched) {
        trace::prepare(submission, runner);
    }

    let mut trial = Trial::new(submission.task, runner, options.time_limit);
    let answers = answers::gather(&mut trial, submission, judgement, anatomy.as_ref());
    let evidence =
        Evidence { anatomy: anatomy.as_ref(), ..Evidence::new(submission, judgement, &answers) };
    let progress = |done, total| doing("looking for the line", done, total);
    let setup = Setup::new(submission, judgement, &answers, runner, options, &progress);
    let mut diagnosis = match setup.filter(|_| !answers.is_stub) {
        Some(setup) => with_experiments(&setup, &needs, edits, evidence, rules),
        None => Diagnosis::of(&evidence, rules),
    };
    diagnosis.fixed.take_if(|_| !options.fix);
    Diagnosis { answers, keeps_a_table, ..diagnosis }
}

fn with_experiments(
    setup: &Setup,
    needs: &[Experiment],
    edits: Option<Vec<Edit>>,
    evidence: Evidence,
    rules: &[AnyRule],
) -> Diagnosis {
    let unset = if needs.contains(&Experiment::Zeroing) { unset::reads(setup) } else { Vec::new() };
    // With chance, or with state left from one input to the next, no test of a mutant can be trusted.
    let is_steady = setup.after.is_empty() && evidence.answers.variation.is_none();
    let repair = (edits.filter(|_| is_steady))
        .and_then(|edits| mutants::search(setup, edits))
        .filter(|repair| {
            // Other edits get rid of an error of the language only by cutting the code that has it.
            !is_of_the_language(evidence.judgement.message())
                || repair.changes.iter().any(|it| it.kind == EditKind::Name)
        });
    let fix = repair.as_ref().filter(|repair| repair.is_a_fix());
    let conclude = |trace: Trace| {
        let with =
            |repair| Diagnosis::of(&Evidence { unset: &unset, repair, trace, ..evidence }, rules);
        // A cause that was seen says more than one change that only switches code off.
        let says_little = fix.is_none() && repair.as_ref().is_some_and(|it| it.changes.len() == 1);
        let seen = says_little.then(|| with(None)).filter(|it| it.ranked.has_a_cause());
        let diagnosis = seen.unwrap_or_else(|| with(repair.as_ref()));
        Diagnosis {
            trace: trace.shown(setup.verdict, diagnosis.ranked.traced_input.as_ref()),
            fix: fix.map(|fix| fix.outcome),
            fixed: fix.map(|fix| fix.text.clone()),
            ..diagnosis
        }
    };
    match needs.iter().any(Experiment::is_watched) {
        true => trace::watch(setup, repair.as_ref(), conclude),
        false => conclude(Trace::default()),
    }
}

fn apt<'a>(rules: &'a [AnyRule], judgement: &Judgement) -> impl Iterator<Item = &'a AnyRule> {
    rules.iter().filter(|rule| rule.verdicts.contains(&judgement.verdict()))
}

impl Diagnosis {
    fn of(evidence: &Evidence, rules: &[AnyRule]) -> Self {
        let found = apt(rules, evidence.judgement).flat_map(|rule| (rule.check)(evidence));
        let ranked = rank(evidence.task, found.collect());
        let (hints, is_not_started) = (hints(evidence, &ranked), evidence.is_not_started());
        Self { ranked, hints, is_not_started, ..Self::default() }
    }

    /// For a solution that could not be built.
    pub fn without_running(
        submission: Submission,
        judgement: &Judgement,
        rules: &[AnyRule],
    ) -> Self {
        let anatomy = submission.source.map(|source| Anatomy::of(source, submission.entry));
        let answers = Answers::default();
        let evidence = Evidence::new(submission, judgement, &answers);
        Self::of(&Evidence { anatomy: anatomy.as_ref(), ..evidence }, rules)
    }
}
