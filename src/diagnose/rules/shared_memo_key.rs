//! A call gets back what was stored for another call.
//!
//! Where the calls have a clear meaning, that value must be wrong. Where they have none, the two must
//! differ in something that the function uses, on the smallest input that fails.

use std::collections::BTreeMap;

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::trace::frames::Frame;
use crate::diagnose::evidence::trace::observed::Observed;
use crate::diagnose::evidence::trace::recording::TraceEvent;
use crate::diagnose::evidence::trace::work::Run;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::game::mistakes::MistakeKind;

#[derive(Debug, thiserror::Error)]
#[error(
    "Line {line} gives the calls `{first}` and `{second}` the same key. The second call gets the \
     value of the first call, {value}, from `{cell}`."
)]
pub struct SharedMemoKey {
    line: usize,
    first: String,
    second: String,
    value: Observed,
    cell: String,
}

impl Rule for SharedMemoKey {
    const ID: &str = "shared-memo-key";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);
    const TOPIC: Option<Topic> = Some(Topic::Key);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        evidence.trace.wrong_runs().find_map(|run| {
            let row = run.recording.attempt.input.row();
            let mut graded = evidence.trace.analysis.iter().flat_map(|it| &it.graded);
            let graded = graded.find(|it| std::ptr::eq(it.work.run, run));
            let is_wrong = |frame: &Frame| {
                let (label, graded) = (frame.label(row), graded?);
                let mut steps = graded.work.steps.iter().zip(&graded.grades);
                let (_, grade) =
                    steps.find(|(it, _)| it.label == label && Some(&it.value) == frame.value())?;
                Some(!grade.as_ref()?.is_right)
            };
            let is_likely = evidence.trace.is_first(run.recording)
                && evidence.task.mistake(MistakeKind::MemoKey).is_some();
            let (first, second, read) =
                collisions(run).into_iter().find(|(first, second, _)| {
                    is_wrong(second)
                        .map_or(is_likely, |wrong| wrong && is_wrong(first) != Some(true))
                })?;
            let is_known_wrong = is_wrong(second).is_some();
            let line = read.site.origins.key.unwrap_or(read.site.line);
            let (value, [first, second]) =
                (second.value()?.clone(), [first, second].map(|it| it.label(row)));
            let facts = Self { line, first, second, value, cell: read.label() };
            // Two such calls may have the same right value, and then the key does no harm.
            let is_proved =
                is_known_wrong || evidence.repair.is_some_and(|it| it.changes_line(line));
            let found = Diagnostic::at(
                line,
                if is_proved { Certainty::Cause } else { Certainty::Guess },
                facts,
            );
            Some(
                found
                    .seen_in(run.recording, evidence)
                    .proving(is_proved.then_some(MistakeKind::MemoKey)),
            )
        })
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def predictTheWinner(nums):
    memo = {}
    def margin(i, j):
        if i == j:
            return nums[i]
        if j - i not in memo:
            memo[j - i] = max(nums[i] - margin(i + 1, j), nums[j] - margin(i, j - 1))
        return memo[j - i]  # <-
    return margin(0, len(nums) - 1) >= 0",
        says: "Line 8 gives the calls `margin(1, 2)` and `margin(0, 1)` the same key. The second \
            call gets the value of the first call, 2, from `memo[1]`.",
        proves: Some(MistakeKind::MemoKey),
        near_miss: &[["j - i", "(i, j)"], [">= 0", "> 0"]],
        ..Example::PYTHON
    };
}

/// Each call that was answered from another's cell: that other, the call, and its read.
pub fn collisions<'a>(run: &'a Run<'a>) -> Vec<(&'a Frame<'a>, &'a Frame<'a>, &'a TraceEvent<'a>)> {
    let (mut owners, mut found) = (BTreeMap::new(), Vec::new());
    for frame in run.frames.iter().filter(|frame| frame.value().is_some()) {
        if let Some(read) = frame.last_read()
            && let Some(&(owner, store)) = owners.get(&read.cell())
            && differ(owner, frame)
            && Some(&read.value)
                == if TraceEvent::is_write(store) { Some(&store.value) } else { owner.value() }
        {
            found.push((owner, frame, read));
        }
        owners.extend(stores(frame).map(|event| (event.cell(), (frame, event))));
    }
    found
}

fn differ(first: &Frame, second: &Frame) -> bool {
    let mut both = first.parameters().zip(second.parameters());
    first.name() == second.name()
        && first.value() == second.value()
        && both.any(|((_, a, is_used), (_, b, _))| is_used && a != b && a.is_single())
}

/// The cells in which a call may have left its result: those that it wrote only once it had made
/// all its calls, and those that it found blank, as C++ can then write through a reference.
fn stores<'a>(frame: &'a Frame<'a>) -> impl Iterator<Item = &'a TraceEvent<'a>> {
    let calls = frame.children.len();
    let is_undone = move |event: &TraceEvent| {
        let early = frame.accesses.iter().filter(|&&(it, made)| it.is_write() && made < calls);
        early.into_iter().any(|(it, _)| it.cell() == event.cell())
            && Some(&event.value) != frame.value()
    };
    frame.accesses.iter().filter_map(move |&(event, made)| {
        let is_stored = event.is_write() && made == calls && !is_undone(event);
        let was_blank = event.is_read()
            && made == 0
            && calls > 0
            && event.value.is_blank()
            && Some(&event.value) != frame.value();
        let has_keys = event.keys.iter().all(|key| !key.value.is_opaque());
        ((is_stored || was_blank) && has_keys).then_some(event)
    })
}
