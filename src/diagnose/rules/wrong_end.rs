//! Its answers are right for the row read backwards, in a game that is played from the front.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::cases::edited;
use crate::diagnose::evidence::trace::recording::TraceEvent;
use crate::diagnose::evidence::trace::work::Work;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::diagnose::trial::Attempt;
use crate::model::words::counted;

#[derive(Debug, thiserror::Error)]
#[error(
    "On all {}, your code gave the correct answer for the reversed input. It acts as if the \
     players took stones from the end. In this game, they take stones from the front.{}",
    counted(*.tests, "test"),
    .first_move.as_ref().map_or(String::new(), |(line, stone)| format!(" For the first move, line {line} uses the last stone, `{stone}`."))
)]
pub struct WrongEnd {
    tests: u64,
    first_move: Option<(usize, String)>,
}

impl Rule for WrongEnd {
    const ID: &str = "wrong-end";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);
    const TOPIC: Option<Topic> = Some(Topic::Method);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        evidence.task.game?;
        let (attempts, comparison) =
            (&evidence.answers.attempts, evidence.answers.comparison.as_ref()?);
        let fits = |it: &Attempt| {
            it.answer == evidence.task.expected(&edited(&it.input, |rows| rows[0].reverse()))
        };
        if !comparison.has_enough_wrong() || !attempts.iter().all(fits) {
            return None;
        }
        let runs = evidence.trace.analysis.iter().flat_map(|it| &it.graded);
        let first_move =
            runs.max_by_key(|run| run.input().size()).and_then(|run| last_stone_first(&run.work));
        let line = first_move.as_ref().map(|&(line, _)| line);
        Some(Diagnostic::at(
            line,
            Certainty::Cause,
            Self { tests: attempts.len() as u64, first_move },
        ))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def stoneGameIII(stones):
    dp = [0] * (len(stones) + 1)
    for i in range(1, len(stones) + 1):
        best, taken = -10**9, 0
        for k in range(1, min(3, i) + 1):
            taken += stones[i - k]  # <-
            best = max(best, taken - dp[i - k])
        dp[i] = best
    return 'Alice' if dp[-1] > 0 else 'Bob' if dp[-1] < 0 else 'Tie'",
        says: "On all [..] tests, your code gave the correct answer for the reversed input. It \
            acts as if the players took stones from the end. In this game, they take stones from \
            the front. For the first move, line 6 uses the last stone, `stones[n - 1]`.",
        near_miss: &[["min(3, i)", "min(2, i)"]],
        ..Example::PYTHON
    };
}

/// The line on which the step for the whole game reads the last stone, if it never reads the first.
fn last_stone_first(work: &Work) -> Option<(usize, String)> {
    let row = work.run.recording.attempt.input.row();
    let seen = &work.steps[*work.answers.last()?].seen;
    let read_of = |place: usize| {
        let is_it = |it: &&&TraceEvent| {
            let is_there =
                matches!(&it.keys[..], [key] if key.value.number() == Some(place as i64));
            it.is_read() && is_there && it.value.number() == Some(row[place])
        };
        seen.iter().find(is_it)
    };
    let last = read_of(row.len().checked_sub(1)?).filter(|_| read_of(0).is_none())?;
    Some((last.site.line, format!("{}[n - 1]", last.site.name)))
}
