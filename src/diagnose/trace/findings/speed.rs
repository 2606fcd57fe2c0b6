//! Where the time goes.

use std::collections::{BTreeMap, BTreeSet};

use super::{Evidence, Finding};
use crate::diagnose::scene::{Clue, Weight};
use crate::diagnose::trace::board::Family;
use crate::diagnose::trace::frames::{Frame, recursive};
use crate::diagnose::trace::recording::{Event, Recording};
use crate::diagnose::trace::value::{Value, listed};
use crate::diagnose::trace::work::Run;
use crate::game::mistakes::MistakeKind;
use crate::model::words::grouped;
use crate::syntax::instrument::Action;

/// A position must be worked out this often before that is worth a word.
const OFTEN: usize = 4;
/// So many events at the end of a run, with so few different ones among them, are a loop that is stuck.
const TAIL: (usize, usize) = (3_000, 30);

/// The same position is worked out again and again.
pub fn repeated(evidence: &Evidence) -> Option<Finding> {
    evidence.task.mistake(MistakeKind::NoMemo)?;
    let (run, calls) =
        evidence.runs.iter().filter_map(|run| Some((run, most_repeated(run)?))).next()?;
    let (first, times, row) = (calls[0], calls.len(), run.recording.attempt.input.row());
    let (label, defined) = (first.label(row), first.entry.site.line);
    let varies = |&(column, _): &(usize, _)| {
        calls.iter().any(|it| it.entry.keys[column] != first.entry.keys[column])
    };
    let scores =
        first.parameters().enumerate().filter(varies).map(|(_, (name, ..))| format!("`{name}`"));
    let scores: Vec<String> = scores.collect();
    let stored =
        first.accesses.iter().rfind(|(it, _)| it.is_write() && Some(&it.value) == first.value());
    let looked_up = stored.and_then(|(store, _)| {
        let is_lookup =
            |it: &&(&Event, usize)| it.0.is_read() && it.0.label() == store.label() && it.1 == 0;
        Some((store, calls[1].accesses.iter().find(is_lookup)?.0))
    });
    let (line, words) = match looked_up {
        _ if !scores.is_empty() => (
            defined,
            format!(
                "line {defined} works out the position of `{label}` {times} times, with other values of \
             {}. No memo can tell that these are one position.",
                listed(scores),
            ),
        ),
        Some((store, read)) if read.value == store.value => (
            read.site.line,
            format!(
                "line {} finds the {} that line {} stored in `{}`, and takes it for \"not yet known\". \
             `{label}` is worked out {times} times.",
                read.site.line,
                read.value,
                store.site.line,
                read.label(),
            ),
        ),
        Some((store, read)) => (
            defined,
            format!(
                "line {defined} works out `{label}` {times} times. Line {} stores it in `{}`, but the \
             next such call still finds {} there.",
                store.site.line,
                store.label(),
                read.value,
            ),
        ),
        None => (
            defined,
            format!(
                "line {defined} works out `{label}` {times} times, with the same result each time."
            ),
        ),
    };
    Some(evidence.found(run.recording, line, Weight::Cause, &words).proving(MistakeKind::NoMemo))
}

/// The calls for the position that was worked out most often, if repeats are much of the work.
fn most_repeated<'a>(run: &'a Run<'a>) -> Option<Vec<&'a Frame<'a>>> {
    let names = recursive(&run.frames);
    let recurs = |frame: &Frame| names.contains(frame.name());
    let is_worked_out =
        |frame: &&Frame| recurs(frame) && frame.children.iter().any(|&it| recurs(&run.frames[it]));
    let worked: Vec<&Frame> = run.frames.iter().filter(is_worked_out).collect();
    // An index or a count stays near the number of stones, and a score does not.
    let reach = 2 * run.recording.attempt.input.size() + 2;
    let is_score = |value: &Value| value.number().is_some_and(|it| it.unsigned_abs() > reach);
    let mut scores = BTreeSet::new();
    for frame in &worked {
        let columns = frame.parameters().enumerate().filter(|(_, (_, value, _))| is_score(value));
        scores.extend(columns.map(|(column, _)| (frame.name(), column)));
    }
    let mut by_position: BTreeMap<_, Vec<&Frame>> = BTreeMap::new();
    for &frame in &worked {
        let columns =
            frame.parameters().enumerate().filter(|(it, _)| !scores.contains(&(frame.name(), *it)));
        let position: Vec<&Value> = columns.map(|(_, (_, value, _))| value).collect();
        by_position.entry((frame.name(), position)).or_default().push(frame);
    }
    let is_much = 2 * worked.len() >= 3 * by_position.len();
    let calls = by_position.into_values().max_by_key(Vec::len)?;
    // Calls that look alike and end differently depend on something that was not seen.
    let agrees =
        |it: &&Frame| it.entry.keys != calls[0].entry.keys || it.value() == calls[0].value();
    let has_position = calls[0].parameters().any(|(_, value, _)| !value.is_opaque());
    (is_much && has_position && calls.len() >= OFTEN && calls.iter().all(agrees)).then_some(calls)
}

/// The run ends up doing the same few things for ever.
pub fn endless(evidence: &Evidence) -> Option<Finding> {
    let recording = evidence.runs.first().map(|run| run.recording).filter(|it| it.is_cut)?;
    let tail = &recording.events[recording.events.len().checked_sub(TAIL.0)?..];
    let different = tail.iter().map(|it| (it.site.line, it.key_values(), &it.value));
    let has_calls = tail.iter().any(|event| event.site.action == Action::Enter);
    if has_calls || different.collect::<BTreeSet<_>>().len() > TAIL.1 {
        return None;
    }
    let line = tail.iter().map(|event| event.site.line).min()?;
    let words = format!(
        "line {line} was still going round, and seeing the same values, after thousands of turns."
    );
    Some(evidence.found(recording, line, Weight::Symptom, &words))
}

/// A line runs more and more often than the usual method needs. The last two runs are compared.
pub fn busiest(evidence: &Evidence) -> Option<Finding> {
    let [.., small, large] = evidence.runs else { return None };
    let [small, large] = [small.recording, large.recording];
    let counts = |recording: &Recording| {
        let mut counts = BTreeMap::new();
        for event in &recording.events {
            *counts.entry((event.site.line, std::ptr::from_ref(event.site))).or_insert(0_u64) += 1;
        }
        counts
    };
    let (site, often) = counts(large).into_iter().max_by_key(|&(_, count)| count)?;
    let (before, sizes) =
        (*counts(small).get(&site)?, [small, large].map(|it| it.attempt.input.size()));
    let usual_power = match Family::of(evidence.task.game) {
        Some(Family::Cut | Family::TakeUpToTwiceM) => 3.0,
        Some(Family::TakeAnEnd | Family::DropAnEnd) => 2.0,
        Some(Family::TakeASquare) => 1.5,
        _ => 1.0,
    };
    let power = (often as f64 / before as f64).log(sizes[1] as f64 / sizes[0] as f64);
    let (line, at_least) = (site.0, if large.is_cut { "over " } else { "" });
    let finding = format!(
        "Line {line} runs {} times at n = {}, and {at_least}{} times at n = {}. That grows faster than \
         this game needs.",
        grouped(before),
        sizes[0],
        grouped(often),
        sizes[1],
    );
    let clue = Clue { line, finding, weight: Weight::Symptom };
    (!small.is_cut && sizes[0] < sizes[1] && power > usual_power + 0.7).then_some(Finding {
        clue,
        mistake: None,
        input: large.attempt.input.clone(),
    })
}
