//! Chooses what to show from all that the rules found. Every line and every name comes through here.

use std::cmp::Reverse;

use super::evidence::Experiment;
use super::rules::{Certainty, Diagnostic};
use crate::cases::Task;
use crate::game::mistakes::{Flaw, MistakeKind};
use crate::model::input::Input;

const MOST_LINES: usize = 3;
const MOST_FOR_A_LINE: usize = 2;

#[derive(Default)]
pub struct Ranked {
    /// The first to take comes first.
    pub findings: Vec<Finding>,
    /// What was seen, and accuses no line.
    pub observations: Vec<Diagnostic>,
    pub mistakes: Vec<Named>,
    /// The input whose trace is spoken of.
    pub traced_input: Option<Input>,
}

impl Ranked {
    pub fn has_a_cause(&self) -> bool {
        self.findings.iter().any(|it| it.diagnostics[0].certainty == Certainty::Cause)
    }
}

/// A line, and what is said about it, the most certain first.
pub struct Finding {
    pub line: usize,
    pub diagnostics: Vec<Diagnostic>,
}

/// A mistake, and the diagnostic that proves it.
pub struct Named {
    pub flaw: Flaw,
    pub proof: Diagnostic,
    /// Whether the code was seen to make it, and does not just give the same answers.
    pub is_seen: bool,
}

/// The `diagnostics` come in the order of [`RULES`](super::rules::RULES).
pub fn rank(task: &Task, mut diagnostics: Vec<Diagnostic>) -> Ranked {
    // One fault upsets much of a trace. The rules that see causes come before those that see effects.
    for experiment in [Experiment::Tracing, Experiment::Replay] {
        let mut count = 0..;
        diagnostics.retain(|it| it.experiment != Some(experiment) || count.next() == Some(0));
    }
    // Beside a repair, what another input shows on another line would only distract.
    let fixed: Vec<_> =
        diagnostics.iter().filter(|it| it.certainty == Certainty::Fix).map(|it| it.line).collect();
    diagnostics.retain(|it| {
        fixed.is_empty()
            || fixed.contains(&it.line)
            || it.certainty == Certainty::Cause
            || !it.is_on_another_input()
    });
    let traced_input = diagnostics.iter().find_map(|it| it.traced_input.clone());
    let (findings, mut observations) = lines(&diagnostics);
    // A repair says what the faults are. What shows on another line is only an effect of them.
    if !fixed.is_empty() {
        diagnostics
            .retain(|it| it.line.is_none_or(|line| findings.iter().any(|it| it.line == line)));
    }
    let mistakes = names(task, &diagnostics);
    // The mistake's evidence says it already.
    observations.retain(|it| it.line.is_some() || it.mistake.is_none());
    Ranked { findings, observations, mistakes, traced_input }
}

fn names(task: &Task, diagnostics: &[Diagnostic]) -> Vec<Named> {
    // Any other name says more than `no-search` does, and greedy play is the commonest case of it.
    let covers = |earlier: MistakeKind, kind| earlier == kind || kind == MistakeKind::NoSearch;
    let mut names: Vec<Named> = Vec::new();
    for proof in diagnostics {
        let Some(mistake) = proof.mistake.and_then(|kind| task.mistake(kind)) else { continue };
        let is_seen = !proof.is_only_a_match;
        match names.iter_mut().find(|it| covers(it.flaw.mistake.kind, mistake.kind)) {
            Some(earlier) => {
                earlier.is_seen |= is_seen
                    && [mistake.kind, MistakeKind::Greedy].contains(&earlier.flaw.mistake.kind);
            }
            None => names.push(Named {
                flaw: Flaw { mistake, form: proof.form },
                proof: proof.clone(),
                is_seen,
            }),
        }
    }
    // A cause that was seen can give the same answers as another mistake, which is then no second fault.
    if names.iter().any(|it| it.proof.line.is_some() && it.proof.certainty == Certainty::Cause) {
        names.retain(|it| it.is_seen);
    }
    // The advice on a memo would send such a solution from slow to wrong, and back again.
    if names.iter().any(|it| it.flaw.mistake.kind == MistakeKind::CarriesScores) {
        names.retain(|it| {
            ![MistakeKind::NoMemo, MistakeKind::MemoKey].contains(&it.flaw.mistake.kind)
        });
    }
    names
}

/// The lines that an experiment has confirmed, and what else was seen.
fn lines(diagnostics: &[Diagnostic]) -> (Vec<Finding>, Vec<Diagnostic>) {
    let is_repaired = diagnostics.iter().any(|it| it.certainty == Certainty::Fix);
    let is_traced = |it: &Diagnostic| it.experiment == Some(Experiment::Tracing);
    let accuses = |it: &&Diagnostic| match it.certainty {
        Certainty::Guess => false,
        Certainty::Fix => true,
        // A repair may hide a value that was never set, by luck.
        _ if is_repaired => it.experiment == Some(Experiment::Zeroing),
        Certainty::Cause => true,
        // The line of a crash adds nothing to a run that shows why.
        Certainty::Symptom => {
            is_traced(it)
                || !diagnostics.iter().any(|other| {
                    other.line.is_some()
                        && (other.certainty == Certainty::Cause
                            || is_traced(other) && other.certainty > Certainty::Guess)
                })
        }
    };
    let mut accusers: Vec<&Diagnostic> = diagnostics.iter().filter(accuses).collect();
    accusers.sort_by_key(|it| Reverse(it.certainty));
    let mut findings: Vec<Finding> = Vec::new();
    for accuser in accusers {
        let Some(line) = accuser.line else { continue };
        match findings.iter().position(|it| it.line == line) {
            Some(known) => findings[known].diagnostics.push(accuser.clone()),
            None if findings.len() < MOST_LINES => {
                findings.push(Finding { line, diagnostics: vec![accuser.clone()] })
            }
            None => {}
        }
    }
    let mut observations = Vec::new();
    for other in diagnostics.iter().filter(|it| !accuses(it) || it.line.is_none()) {
        let known = findings.iter_mut().find(|it| Some(it.line) == other.line);
        match known.filter(|it| it.diagnostics.len() < MOST_FOR_A_LINE) {
            _ if other.certainty < Certainty::Cause && !is_traced(other) && is_repaired => {}
            Some(known) if is_traced(other) || other.certainty == Certainty::Cause => {
                known.diagnostics.push(other.clone())
            }
            _ if is_traced(other) || other.line.is_none() => observations.push(other.clone()),
            _ => {}
        }
    }
    (findings, observations)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnose::rules::crash::Crash;
    use Certainty::{Cause, Fix, Guess, Symptom};

    /// The lines that are accused, and those that are only observed. All but a fix are from a trace.
    fn ranked(found: &[(usize, Certainty)]) -> [Vec<usize>; 2] {
        let diagnostic = |&(line, certainty): &(usize, Certainty)| {
            let mut diagnostic = Diagnostic::at(line, certainty, Crash);
            diagnostic.experiment = (certainty != Fix).then_some(Experiment::Tracing);
            diagnostic
        };
        let (findings, observations) = lines(&Vec::from_iter(found.iter().map(diagnostic)));
        [
            findings.iter().map(|it| it.line).collect(),
            observations.iter().flat_map(|it| it.line).collect(),
        ]
    }

    #[test]
    fn a_repair_keeps_its_order_and_clears_every_other_line() {
        assert_eq!(ranked(&[(9, Symptom), (7, Fix), (4, Fix)]), [vec![7, 4], vec![9]]);
        assert_eq!(ranked(&[(4, Cause), (4, Fix)]), [vec![4], vec![]]);
    }

    #[test]
    fn without_one_a_cause_leads_and_a_guess_accuses_nothing() {
        assert_eq!(ranked(&[(9, Symptom), (3, Guess), (4, Cause)]), [vec![4, 9], vec![3]]);
    }
}
