//! The same position is worked out again and again.

use std::collections::BTreeMap;
use std::fmt;

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::trace::frames::{Frame, recursive, unsteady};
use crate::diagnose::evidence::trace::observed::Observed;
use crate::diagnose::evidence::trace::work::Run;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::diagnose::verdict::Verdict;
use crate::game::mistakes::MistakeKind;

pub struct RepeatedWork {
    defined_on: usize,
    call: String,
    times: String,
    reason: Reason,
}

enum Reason {
    NoMemo,
    /// The value was stored, and was then taken for "not yet known".
    TakenForUnknown {
        read_on: usize,
        stored_on: usize,
        cell: String,
        value: Observed,
    },
    /// The value was stored, and the next call found this in its place.
    Lost {
        stored_on: usize,
        cell: String,
        found: Observed,
    },
}

impl fmt::Display for RepeatedWork {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { defined_on, call, times, reason } = self;
        match reason {
            Reason::NoMemo => write!(
                f,
                "Line {defined_on} computes `{call}` {times}, with the same result each time."
            ),
            Reason::TakenForUnknown { read_on, stored_on, cell, value } => write!(
                f,
                "Line {read_on} finds the {value} that line {stored_on} stored in `{cell}`, but \
                 treats it as \"not yet known\". `{call}` is computed {times}."
            ),
            Reason::Lost { stored_on, cell, found } => write!(
                f,
                "Line {defined_on} computes `{call}` {times}. Line {stored_on} stores the result \
                 in `{cell}`, but the next call with the same arguments still finds {found} \
                 there."
            ),
        }
    }
}

/// A position must be worked out this often before that is worth a word.
const OFTEN: usize = 4;

impl Rule for RepeatedWork {
    const ID: &str = "repeated-work";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);
    const VERDICTS: &[Verdict] = &[Verdict::Slow];

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        (!evidence.task.needs_no_table()).then_some(())?;
        let (run, calls) =
            evidence.trace.runs.iter().find_map(|run| Some((run, most_repeated(run)?)))?;
        // Such calls may all give one result on a row of zeros, and are not alike for that.
        if evidence.trace.runs.iter().any(|run| unsteady(&run.frames).contains(calls[0].name())) {
            return None;
        }
        let (defined_on, reason) = (calls[0].entry.site.line, reason(&calls));
        let line =
            if let Reason::TakenForUnknown { read_on, .. } = reason { read_on } else { defined_on };
        let call = calls[0].label(run.recording.attempt.input.row());
        let (size, least) = (
            run.recording.attempt.input.size(),
            if run.recording.is_cut { "at least " } else { "" },
        );
        let times = format!("{least}{} times in one test with n = {size}", calls.len());
        let topic = match reason {
            Reason::NoMemo => Topic::Memo,
            Reason::TakenForUnknown { .. } => Topic::Marker,
            Reason::Lost { .. } => Topic::LostMemo,
        };
        let facts = Self { defined_on, call, times, reason };
        let found = Diagnostic::at(line, Certainty::Cause, facts).about(topic);
        Some(found.showing(run.recording).proving(MistakeKind::NoMemo))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def stoneGameVIII(stones):
    def margin(i):  # <-
        if i == len(stones) - 1:
            return sum(stones)
        return max(margin(i + 1), sum(stones[: i + 1]) - margin(i + 1))
    return margin(1)",
        says: "Line 2 computes `margin(10)` 512 times in one test with n = 12, with the same \
            result each time.",
        proves: Some(MistakeKind::NoMemo),
        near_miss: &[
            ["    def margin", "    @cache\n    def margin"],
            ["sum(stones[: i + 1])", "sum(x for x in stones[: i + 1])"],
        ],
        ..Example::PYTHON
    };
}

fn reason(calls: &[&Frame]) -> Reason {
    let first = calls[0];
    let mut accesses = first.accesses.iter().map(|&(event, _)| event);
    let store = accesses.rfind(|it| it.is_write() && Some(&it.value) == first.value());
    let lookup = calls[1].accesses.iter().find(|&&(it, calls_before)| {
        it.is_read() && calls_before == 0 && store.is_some_and(|store| it.label() == store.label())
    });
    let (Some(store), Some(&(read, _))) = (store, lookup) else { return Reason::NoMemo };
    let (stored_on, cell, value) = (store.site.line, store.label(), read.value.clone());
    if value == store.value {
        Reason::TakenForUnknown { read_on: read.site.line, stored_on, cell, value }
    } else {
        Reason::Lost { stored_on, cell, found: value }
    }
}

/// The calls for the position that was worked out most often, if repeats are much of the work.
fn most_repeated<'a>(run: &'a Run<'a>) -> Option<Vec<&'a Frame<'a>>> {
    let names = recursive(&run.frames);
    let recurs = |frame: &Frame| names.contains(frame.name());
    let is_worked_out =
        |frame: &&Frame| recurs(frame) && frame.children.iter().any(|&it| recurs(&run.frames[it]));
    let worked: Vec<&Frame> = run.frames.iter().filter(is_worked_out).collect();
    let mut by_position: BTreeMap<_, Vec<&Frame>> = BTreeMap::new();
    for &frame in &worked {
        let position = frame.entry.key_values();
        by_position.entry((frame.name(), position)).or_default().push(frame);
    }
    let is_much = 2 * worked.len() >= 3 * by_position.len();
    let calls = by_position.into_values().max_by_key(Vec::len)?;
    let has_position = calls[0].parameters().any(|(_, value, _)| !value.is_opaque());
    (is_much && has_position && calls.len() >= OFTEN).then_some(calls)
}
