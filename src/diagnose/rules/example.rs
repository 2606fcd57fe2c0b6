//! Runs a rule's own example, with a real compiler or interpreter.

use super::rule::{AnyRule, Rule};
use crate::diagnose::tests::solution::TestSolution;
use crate::diagnose::view::ReportView;
use crate::game::judge::Judge;
use crate::game::mistakes::MistakeKind;

/// A solution on which a rule fires, and a near miss on which it stays quiet.
pub struct Example {
    pub extension: &'static str,
    pub judge: Judge,
    /// The line to accuse, if there is one, ends in `<-`.
    pub code: &'static str,
    /// The message. `[..]` stands for any text.
    pub says: &'static str,
    pub proves: Option<MistakeKind>,
    /// Replacements that leave a solution which fails too, and looks alike, for another reason.
    pub near_miss: &'static [[&'static str; 2]],
}

impl Example {
    pub const PYTHON: Self = Self {
        extension: "py",
        judge: Judge::Leetcode,
        code: "",
        says: "",
        proves: None,
        near_miss: &[],
    };
}

/// The report that this rule alone gives. None if the test is skipped.
fn report<R: Rule>(code: &str) -> Option<ReportView> {
    let Example { extension, judge, .. } = R::EXAMPLE;
    TestSolution { extension, judge, code }.checked(&[AnyRule::of::<R>()], false)
}

pub fn fires<R: Rule>() {
    let Example { code, says, proves, .. } = R::EXAMPLE;
    let Some(view) = report::<R>(code) else { return };
    let marked = code.lines().position(|line| line.ends_with("<-")).map(|index| index + 1);
    let (finding, mistake) = (view.findings.first(), view.mistakes.first());
    let observation = view.observations.first().or(view.notes.first());
    let message = finding
        .map(|it| &it.finding)
        .or(observation)
        .or(mistake.and_then(|it| it.evidence.as_ref()));
    let message = message.unwrap_or_else(|| panic!("it did not fire: {}", view.headline));
    assert_eq!(
        (finding.map(|it| it.line), mistake.map(|it| it.name)),
        (marked, proves),
        "{message}"
    );
    snapbox::assert_data_eq!(message.as_str(), says);
}

pub fn stays_quiet<R: Rule>() {
    let code = R::EXAMPLE.near_miss.iter().fold(R::EXAMPLE.code.to_owned(), |code, [old, new]| {
        assert!(code.contains(old), "the example has no `{old}`");
        code.replace(old, new)
    });
    let Some(view) = report::<R>(&code) else { return };
    assert!(R::VERDICTS.contains(&view.verdict), "the rule was not tried: {}", view.headline);
    assert!(view.findings.is_empty() && view.mistakes.is_empty(), "{:?}", view.findings);
    assert_eq!([view.observations, view.notes].concat(), [""; 0]);
}

pub fn is_documented<R: Rule>() {
    let page = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/rules.md"));
    assert!(page.contains(&format!("| `{}` |", R::ID)), "docs/rules.md does not list {}", R::ID);
}
