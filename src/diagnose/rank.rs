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
    /// The likeliest first.
    pub findings: Vec<Finding>,
    pub mistakes: Vec<Named>,
    /// The input whose trace is spoken of.
    pub traced_input: Option<Input>,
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
}

/// The `diagnostics` come in the order of [`RULES`](super::rules::RULES).
pub fn rank(task: &Task, mut diagnostics: Vec<Diagnostic>) -> Ranked {
    // One fault upsets much of a trace. The rules that see causes come before those that see effects.
    let is_traced = |it: &Diagnostic| it.experiment == Some(Experiment::Tracing);
    let mut traced = 0..;
    diagnostics.retain(|it| !is_traced(it) || traced.next() == Some(0));
    let traced_input = diagnostics.iter().find_map(|it| it.traced_input.clone());
    Ranked { mistakes: names(task, &diagnostics), findings: lines(diagnostics), traced_input }
}

fn names(task: &Task, diagnostics: &[Diagnostic]) -> Vec<Named> {
    let mut names: Vec<Named> = Vec::new();
    for proof in diagnostics {
        let Some(mistake) = proof.mistake.and_then(|kind| task.mistake(kind)) else { continue };
        // Any other name says more than `no-search` does.
        let is_covered = |earlier: &Named| {
            earlier.flaw.mistake.kind == mistake.kind || mistake.kind == MistakeKind::NoSearch
        };
        if !names.iter().any(is_covered) {
            names.push(Named { flaw: Flaw { mistake, form: proof.form }, proof: proof.clone() });
        }
    }
    names
}

/// Of two lines that are equally certain, the one with more diagnostics comes first.
fn lines(mut diagnostics: Vec<Diagnostic>) -> Vec<Finding> {
    diagnostics.retain(|it| it.line.is_some());
    let lines: Vec<_> = diagnostics.iter().map(|it| it.line).collect();
    let support = |it: &Diagnostic| lines.iter().filter(|&&line| line == it.line).count();
    diagnostics.sort_by_key(|it| Reverse((it.certainty, support(it))));
    // A guess beside a proof only leads away from it.
    let is_proved = diagnostics.first().is_some_and(|best| best.certainty >= Certainty::Fix);
    let mut findings: Vec<Finding> = Vec::new();
    for diagnostic in diagnostics {
        let is_a_guess = diagnostic.certainty == Certainty::Guess;
        let Some(line) = diagnostic.line.filter(|_| !(is_proved && is_a_guess)) else { continue };
        match findings.iter_mut().find(|known| known.line == line) {
            Some(known) if is_a_guess || known.diagnostics.len() == MOST_FOR_A_LINE => {}
            Some(known) => known.diagnostics.push(diagnostic),
            None => findings.push(Finding { line, diagnostics: vec![diagnostic] }),
        }
    }
    findings.truncate(MOST_LINES);
    findings
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnose::rules::crash::Crash;
    use Certainty::{Cause, Fix, Guess, Symptom};

    fn ranked(found: &[(usize, Certainty)]) -> Vec<(usize, Vec<Certainty>)> {
        let diagnostics =
            found.iter().map(|&(line, certainty)| Diagnostic::at(line, certainty, Crash));
        let certainties = |it: &Finding| it.diagnostics.iter().map(|it| it.certainty).collect();
        lines(diagnostics.collect()).iter().map(|it| (it.line, certainties(it))).collect()
    }

    #[test]
    fn a_cause_leads_and_three_lines_are_kept() {
        let lines = ranked(&[(9, Symptom), (7, Fix), (4, Cause), (2, Symptom)]);
        assert_eq!(lines.iter().map(|(line, _)| *line).collect::<Vec<_>>(), [4, 7, 9]);
    }

    #[test]
    fn a_line_that_two_rules_agree_on_rises_with_both_diagnostics() {
        let lines = ranked(&[(3, Fix), (8, Fix), (8, Symptom)]);
        assert_eq!(lines, [(8, vec![Fix, Symptom]), (3, vec![Fix])]);
    }

    #[test]
    fn a_guess_is_shown_only_where_nothing_is_proved() {
        assert_eq!(ranked(&[(3, Guess), (8, Fix)]).len(), 1);
        assert_eq!(ranked(&[(3, Guess), (8, Symptom)]).len(), 2);
    }
}
