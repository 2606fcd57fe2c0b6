//! Gathers the evidence on a solution that has had its verdict, and applies the rules to it.
//!
//! Nothing here changes the verdict. An experiment that cannot be run finds nothing.

use super::anatomy::Anatomy;
use super::evidence::answers::{self, Answers};
use super::evidence::mutants::{self, Mutants};
use super::evidence::trace::{self, ShownTrace};
use super::evidence::{Evidence, Experiment, Setup, unset};
use super::rank::{Ranked, rank};
use super::rules::AnyRule;
use super::runner::Runner;
use super::submission::{CheckOptions, Submission};
use super::trial::Trial;
use super::verdict::{Judgement, Verdict};

/// What is known about the cause of a verdict.
#[derive(Default)]
pub struct Diagnosis {
    pub ranked: Ranked,
    pub answers: Answers,
    pub trace: ShownTrace,
    /// Whether it keeps a value for every interval, where one row would do.
    pub keeps_a_table: bool,
    /// Whether a changed text has passed the whole check.
    pub can_be_fixed: bool,
    /// That text, if it was asked for.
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
    let evidence = Evidence { anatomy: anatomy.as_ref(), ..Evidence::new(submission, judgement) };
    doing("looking for the cause", 0, 1);
    let mut trial = Trial::new(submission.task, runner, options.time_limit);
    let answers = answers::gather(&mut trial, submission, judgement, evidence.is_bare());
    let evidence = Evidence { answers: &answers, ..evidence };

    let progress = |done, total| doing("looking for the line", done, total);
    let has_a_cause = judgement.verdict() != Verdict::Passed && !answers.is_stub;
    let setup = (has_a_cause || options.trace && !answers.is_stub)
        .then(|| Setup::new(submission, judgement, &answers, runner, options, &progress));
    let mut diagnosis = match setup.flatten() {
        Some(setup) => with_experiments(&setup, evidence, rules),
        None => Diagnosis { ranked: apply(rules, &evidence), ..Diagnosis::default() },
    };
    diagnosis.fixed.take_if(|_| !options.fix);
    let keeps_a_table = anatomy.as_ref().is_some_and(Anatomy::keeps_a_table);
    Diagnosis { answers, keeps_a_table, ..diagnosis }
}

fn with_experiments(setup: &Setup, evidence: Evidence, rules: &[AnyRule]) -> Diagnosis {
    let is_needed = |experiment| rules.iter().any(|rule| rule.needs == Some(experiment));
    let unset = if is_needed(Experiment::Zeroing) { unset::reads(setup) } else { Vec::new() };
    let (ranked, mut shown, mutants) = trace::watch(setup, |trace| {
        let mutants =
            if is_needed(Experiment::Mutation) { mutants::search(setup) } else { Mutants::NONE };
        let evidence = Evidence { unset: &unset, mutants: &mutants, trace, ..evidence };
        let ranked = apply(rules, &evidence);
        let shown = trace.shown(setup.verdict, ranked.traced_input.as_ref());
        (ranked, shown, mutants)
    });
    let fixed = mutants.fix.filter(|fix| fix.next_fault.is_none()).map(|fix| fix.text);
    fixed.iter().for_each(|text| shown.set_beside(setup, text));
    Diagnosis { ranked, trace: shown, can_be_fixed: fixed.is_some(), fixed, ..Diagnosis::default() }
}

fn apply(rules: &[AnyRule], evidence: &Evidence) -> Ranked {
    let verdict = evidence.judgement.verdict();
    let apt = rules.iter().filter(|rule| rule.verdicts.contains(&verdict));
    rank(evidence.task, apt.flat_map(|rule| (rule.check)(evidence)).collect())
}

impl Diagnosis {
    /// For a solution that could not be built.
    pub fn without_running(
        submission: Submission,
        judgement: &Judgement,
        rules: &[AnyRule],
    ) -> Self {
        Self { ranked: apply(rules, &Evidence::new(submission, judgement)), ..Self::default() }
    }
}
