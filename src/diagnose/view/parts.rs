//! Puts the view together.

use serde_json::json;

use super::{CaseView, FindingView, InputView, NamedMistake, ReportView};
use crate::cases::{Task, joined, rows};
use crate::diagnose::diagnosis::Diagnosis;
use crate::diagnose::evidence::answers::{Answers, Misprint};
use crate::diagnose::evidence::mutants::Outcome;
use crate::diagnose::rank::{Finding, Named, Ranked};
use crate::diagnose::report::Report;
use crate::diagnose::rules::Diagnostic;
use crate::diagnose::trial::Attempt;
use crate::diagnose::verdict::{Provenance, Verdict};
use crate::game::judge::Judge;
use crate::lang::Language;
use crate::model::input::Input;
use crate::model::words::{counted, excerpt, grouped};

/// The longest row that is shown in full.
pub const LONGEST_SHOWN: usize = 100;
/// Bytes of a solution's prints that are kept.
const MOST_OUTPUT: usize = 64 << 10;

impl Report {
    /// The report in words.
    pub fn view(&self) -> ReportView {
        let Self { task, judgement, diagnosis, .. } = self;
        let language = self.source.as_ref().map(Language::of);
        let mut title = task.game.map_or("Your variation".into(), |game| {
            format!("{} ({})", game.info.title, game.info.number)
        });
        title
            .extend((task.judge != Judge::Leetcode).then(|| format!(" for {}", task.judge.name())));
        title.extend(language.map(|language| format!(" in {}", language.title)));
        let code = |line| self.source.as_ref().and_then(|source| source.line(line)).unwrap_or("");
        let findings = diagnosis.ranked.findings.iter().map(|Finding { line, diagnostics }| {
            let messages: Vec<String> = diagnostics.iter().map(Diagnostic::message).collect();
            let (rule, source) = (diagnostics[0].rule, code(*line).trim().replace('\t', " "));
            FindingView { line: *line, rule, finding: messages.join(" "), source }
        });
        let findings: Vec<FindingView> = findings.collect();
        let Answers { patterns, printed, .. } = &diagnosis.answers;
        let seen = Vec::from_iter(diagnosis.ranked.observations.iter().map(Diagnostic::message));
        let (notes, observations) = if judgement.verdict() == Verdict::Passed {
            (seen, Vec::new())
        } else {
            (Vec::new(), seen)
        };
        let said: Vec<&String> =
            findings.iter().map(|it| &it.finding).chain(&observations).collect();
        let named = |it| NamedMistake::of(it, diagnosis, &said);
        let mistakes = diagnosis.ranked.mistakes.iter().map(named).collect();
        ReportView {
            file: self.file.clone(),
            game: task.game.map_or("custom", |game| game.info.slug),
            language: language.map_or("command", |language| language.name),
            title,
            verdict: judgement.verdict(),
            tests: self.coverage.tests,
            headline: self.headline(),
            is_unfinished: judgement.is_unfinished(),
            is_not_started: diagnosis.is_not_started,
            limit: self.limit(),
            introduction: self.introduction(),
            after: judgement.after().iter().map(|input| InputView::of(task, input)).collect(),
            case: judgement.attempt().map(|attempt| CaseView::of(task, attempt)),
            figures: self.figures(),
            smallest: self
                .original()
                .filter(|(_, how)| **how == Provenance::Listed)
                .map(|(input, _)| InputView::of(task, input)),
            remarks: self.remarks(),
            message: self.message.clone(),
            findings,
            observations,
            trace: diagnosis.trace.view.clone(),
            mistakes,
            unnamed: self.unnamed(),
            patterns: patterns.clone(),
            output: printed[..printed.floor_char_boundary(MOST_OUTPUT)].to_owned(),
            perfect_game: self.perfect_game(),
            hints: diagnosis.hints.clone(),
            suggestions: self.suggestions(),
            fix: diagnosis.fix.map(|outcome| match outcome {
                Outcome::Passes => "With this fix, your code passes the whole check.",
                Outcome::Slow => {
                    "With this fix, the answers are correct, but the time still grows too \
                     fast. Check the changed code to see why."
                }
                Outcome::FailsLater => {
                    "With this fix, your code passes the short tests. It still fails on long \
                     inputs or large values."
                }
            }),
            fixed: diagnosis.fixed.clone(),
            notes: [self.notes.clone(), notes].concat(),
        }
    }

    /// What can be said where no mistake was named.
    fn unnamed(&self) -> Option<String> {
        let Ranked { mistakes, findings, observations, .. } = &self.diagnosis.ranked;
        let comparison =
            self.diagnosis.answers.comparison.as_ref().filter(|_| mistakes.is_empty())?;
        let why = match comparison.misprint {
            Some(Misprint::OtherJudge(judge)) => {
                &format!("Every answer is what {} expects.", judge.name())
            }
            Some(Misprint::DecimalPoint) => {
                "The value is correct, but the judge wants it without a decimal point."
            }
            Some(Misprint::Extra) => {
                "The correct answer is always there, but the judge will not accept the extra \
                 output. Send prompts and debug prints to standard error."
            }
            None => {
                return (findings.is_empty() && observations.is_empty()).then(|| {
                    let (tests, wrong) =
                        (counted(comparison.tests, "test"), grouped(comparison.wrong));
                    match self.task.game {
                        Some(_) => format!(
                            "No known mistake matches, and we could not find the line with the \
                             bug. We compared your code with the known wrong solutions on \
                             {tests}. Your code was wrong on {wrong} of them."
                        ),
                        None => format!(
                            "We could not find the line with the bug. Your code was wrong on \
                             {wrong} of {tests}."
                        ),
                    }
                });
            }
        };
        Some(format!("The bug is in what your code prints. {why}"))
    }
}

impl InputView {
    fn of(task: &Task, input: &Input) -> Self {
        let is_cut = input.row().len() > LONGEST_SHOWN;
        let shown = if task.judge.calls_a_function() || is_cut {
            let own = task.game.map_or(&["row"][..], |game| game.info.signature.arguments);
            let names = if task.judge == Judge::Gfg { &["arr"] } else { own };
            let named = names.iter().zip(arguments(input, LONGEST_SHOWN));
            named.map(|(name, value)| format!("{name} = {value}")).collect::<Vec<_>>().join(", ")
        } else {
            task.test_text(input).trim_end().to_owned()
        };
        let arguments = match input {
            Input::Number(number) => json!([number]),
            _ => json!(rows(input).collect::<Vec<_>>()),
        };
        Self { arguments, text: text_of(input), shown, is_cut }
    }
}

impl CaseView {
    fn of(task: &Task, attempt: &Attempt) -> Self {
        let got = attempt.got().map(String::from);
        let expected = task.expected(&attempt.input);
        Self { input: InputView::of(task, &attempt.input), got, expected }
    }

    /// The solution's answer, short and safe to show.
    pub fn yours(&self) -> Option<String> {
        let got = self.got.as_deref()?;
        Some(if matches!(got, "" | "null") { "nothing".into() } else { excerpt(got, 200) })
    }
}

impl NamedMistake {
    fn of(Named { flaw, proof, is_seen }: &Named, diagnosis: &Diagnosis, said: &[&String]) -> Self {
        let mistake = flaw.mistake;
        Self {
            name: mistake.kind,
            summary: mistake.summary,
            is_seen: *is_seen,
            evidence: Some(proof.proof()).filter(|proof| !said.iter().any(|it| it.contains(proof))),
            advice: (*is_seen || diagnosis.fix.is_none()).then_some(mistake.advice),
        }
    }
}

pub fn text_of(input: &Input) -> String {
    arguments(input, usize::MAX).join(" ")
}

/// An input's arguments as they can be pasted into a judge, unless a row has more than `most`
/// numbers.
fn arguments(input: &Input, most: usize) -> Vec<String> {
    let shown = |row: &[i64]| match input {
        Input::Number(number) => number.to_string(),
        _ if row.len() <= most => format!("[{}]", joined(row, ",")),
        _ => format!("[{},…] ({})", joined(&row[..5], ","), counted(row.len() as u64, "number")),
    };
    rows(input).map(shown).collect()
}
