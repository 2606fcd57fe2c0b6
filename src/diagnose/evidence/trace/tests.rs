//! What a trace shows of real solutions. Each rule has its own test.

use super::observed::Observed;
use crate::diagnose::rules::RULES;
use crate::diagnose::tests::solution::TestSolution;
use crate::diagnose::view::ReportView;
use crate::game::judge::Judge;

/// Stone Game VII, with this for the value of a position.
fn traced(value: &str) -> Option<ReportView> {
    let code = format!(
        "def stoneGameVII(stones):
    @cache
    def f(i, j):
        if i == j:
            return 0
        left, right = sum(stones[i + 1 : j + 1]), sum(stones[i:j])
        return {value}
    return f(0, len(stones) - 1)"
    );
    let rules = RULES.iter().filter(|it| it.needs == Some(super::super::Experiment::Tracing));
    let sample = TestSolution { extension: "py", judge: Judge::Leetcode, code: &code };
    sample.checked(&rules.copied().collect::<Vec<_>>(), false)
}

#[test]
fn values_are_read_as_each_runtime_spells_them() {
    use Observed::{Bool, List, Nothing, Number, Text};
    let list = List(vec![Number(1), List(vec![Nothing, Bool(true)])]);
    assert_eq!(Observed::parse("[1,[null,true]]"), list);
    assert_eq!(Observed::parse("[]"), List(Vec::new()));
    assert_eq!(["-3", "-3.000000"].map(Observed::parse), [-3, -3].map(Number));
    assert_eq!(Observed::parse("\"1,2"), Text("1,2".into()));
    assert!(Observed::parse("NaN").is_nan() && Observed::parse("?").is_opaque());
    assert_eq!(Observed::parse("2.5").number(), None);
}

#[test]
fn a_right_table_is_shown_with_its_meaning_and_not_accused() {
    let code = include_str!("../../../../assets/solutions/python/table.py");
    let sample = TestSolution { extension: "py", judge: Judge::Leetcode, code };
    let Some(report) = sample.checked(RULES, true) else { return };
    let view = report.trace.unwrap();
    let last = view.steps.last().unwrap();
    let read: Vec<&str> = last.reads.iter().map(|&read| &*view.steps[read].label).collect();
    assert_eq!((&*last.label, last.place), ("dp[0][3]", Some([0, 3])));
    assert_eq!(read, ["dp[1][3]", "dp[0][2]"]);
    assert!(view.steps.iter().all(|step| step.right.as_ref() == Some(&step.value)));
    assert!(view.title.contains("We assume") && report.findings.is_empty());
}

#[test]
fn the_first_wrong_call_is_marked_beside_the_right_value() {
    let Some(report) = traced("min(left - f(i + 1, j), right - f(i, j - 1))") else { return };
    let view = report.trace.unwrap();
    let wrong = &view.steps[view.first_wrong.unwrap()];
    assert_eq!((&*wrong.label, &*wrong.value, wrong.right.as_deref()), ("f(1, 2)", "2", Some("3")));
}

/// Adding is right for one player's margin on that player's turns, and wrong for the mover's.
#[test]
fn calls_that_two_meanings_fit_are_not_marked() {
    let Some(report) = traced("max(left + f(i + 1, j), right + f(i, j - 1))") else { return };
    assert!(report.findings.is_empty() && report.trace.unwrap().first_wrong.is_none());
}

#[test]
fn calls_of_no_known_meaning_are_shown_and_nothing_is_claimed() {
    let Some(report) = traced("3 * stones[i] + f(i + 1, j) + f(i, j - 1)") else { return };
    assert!(report.trace.unwrap().steps.iter().all(|it| it.right.is_none() && !it.is_wrong));
    assert!(report.findings.is_empty(), "{:?}", report.findings);
}
