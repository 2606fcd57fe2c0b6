//! A recursion never gets going, since it takes the starting value of its memo for a result.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::trace::frames::{Frame, recursive};
use crate::diagnose::evidence::trace::observed::Observed;
use crate::diagnose::evidence::trace::recording::TraceEvent;
use crate::diagnose::evidence::trace::work::Run;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;

#[derive(Debug, thiserror::Error)]
#[error(
    "Line {line} finds {value} in `{cell}`, and uses that as a result. But no result has been \
     stored there. `{call}` is never computed."
)]
pub struct BlankTakenForResult {
    line: usize,
    value: Observed,
    cell: String,
    call: String,
}

impl Rule for BlankTakenForResult {
    const ID: &str = "blank-taken-for-result";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);
    const TOPIC: Option<Topic> = Some(Topic::Marker);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let recalls = |frame: &&Frame| {
            let is_returned =
                |read: &TraceEvent| Some(&read.value) == frame.value() && read.value.is_blank();
            // The first look is the test of whether the value is known.
            let mut looks = frame.accesses.iter().map(|(event, _)| event.cell());
            frame
                .last_read()
                .is_some_and(|read| is_returned(read) && looks.all(|it| it == read.cell()))
        };
        let is_idle = |run: &Run| {
            let Some(read) = run.frames.iter().find(recalls).and_then(Frame::last_read) else {
                return false;
            };
            let mut writes = run.recording.events.iter().filter(|it| it.is_write());
            recursive(&run.frames).is_empty() && !writes.any(|it| it.cell() == read.cell())
        };
        let mut long = evidence
            .trace
            .runs
            .iter()
            .filter(|run| run.recording.attempt.input.size() > 4)
            .peekable();
        if !evidence.trace.method?.recurses || long.peek().is_none() || !long.all(is_idle) {
            return None;
        }
        let run = evidence.trace.wrong_runs().find(|run| is_idle(run))?;
        let frame = run.frames.iter().find(recalls)?;
        let (read, line) = (frame.last_read()?, frame.accesses[0].0.site.line);

        let call = frame.label(run.recording.attempt.input.row());
        let facts = Self { line, value: read.value.clone(), cell: read.label(), call };
        Some(Diagnostic::at(line, Certainty::Symptom, facts).seen_in(run.recording, evidence))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def predictTheWinner(nums):
    memo = [[0] * len(nums) for _ in nums]
    def margin(i, j):
        if i == j:
            return nums[i]
        if memo[i][j] == -1:  # <-
            memo[i][j] = max(nums[i] - margin(i + 1, j), nums[j] - margin(i, j - 1))
        return memo[i][j]
    return margin(0, len(nums) - 1) >= 0",
        says: "Line 6 finds 0 in `memo[0][2]`, and uses that as a result. But no result \
            has been stored there. `margin(0, 2)` is never computed.",
        near_miss: &[["== -1", "== 0"], [">= 0", "> 0"]],
        ..Example::PYTHON
    };
}
