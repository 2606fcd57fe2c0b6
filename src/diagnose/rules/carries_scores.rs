//! A recursion passes on the points scored so far, and its result depends on them.
//!
//! With no memo, or with the scores in the key, it is slow. With a memo on the position alone, it is wrong.

use std::fmt;

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use super::shared_memo_key::collisions;
use crate::diagnose::evidence::trace::carried::CarriedScores;
use crate::diagnose::evidence::trace::frames::Frame;
use crate::diagnose::evidence::trace::work::Run;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::diagnose::trial::is_short;
use crate::diagnose::verdict::{Judgement, Verdict};
use crate::game::mistakes::MistakeKind;

pub struct CarriesScores {
    function: String,
    scores: String,
    /// Two calls for one position.
    calls: [String; 2],
    harm: Harm,
}

enum Harm {
    /// The position is worked out this often, on an input of this size.
    Repeats(usize, u64),
    /// On this line, the second call gets the first's result.
    SharesKey(usize),
}

impl fmt::Display for CarriesScores {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { function, scores, calls: [first, second], harm } = self;
        write!(f, "The function `{function}` adds up points in {scores} during the game. ")?;
        match first == second {
            true => write!(f, "So `{first}` gives different results at different times. ")?,
            false => {
                write!(f, "So `{first}` and `{second}` are two calls for the same position. ")?
            }
        }
        match harm {
            Harm::Repeats(times, size) => {
                write!(f, "That position is computed {times} times in one test with n = {size}.")
            }
            Harm::SharesKey(line) => write!(
                f,
                "On line {line}, the second call gets the result of the first call. But this \
                 function's result depends on those points."
            ),
        }
    }
}

impl Rule for CarriesScores {
    const ID: &str = "carries-scores";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);
    const VERDICTS: &[Verdict] = &[Verdict::Wrong, Verdict::Slow, Verdict::Crashed];
    const TOPIC: Option<Topic> = Some(Topic::Scores);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        evidence.task.mistake(MistakeKind::CarriesScores)?;
        let runs = evidence.trace.runs;
        let scores = evidence.carried_scores()?;
        let groups = || runs.iter().flat_map(|run| scores.by_position(run));
        let matters = groups().any(|calls| calls.iter().any(|it| it.value() != calls[0].value()));
        let is_used = |call: &Frame| {
            call.parameters()
                .any(|(name, _, is_used)| is_used && scores.names(call).contains(&name))
        };
        let (run, calls, harm) = match evidence.judgement.verdict() {
            Verdict::Wrong if matters => {
                evidence.trace.wrong_runs().find_map(|it| shared(it, &scores))?
            }
            _ if is_too_costly(evidence.judgement) => {
                // Small stones make calls that are easy to read.
                let found = runs.iter().filter_map(|it| repeated(it, &scores));
                found.min_by_key(|(run, ..)| {
                    run.recording.attempt.input.row().iter().any(|it| it.abs() > 99)
                })?
            }
            _ => return None,
        };
        let names: Vec<_> = scores.names(calls[0]).iter().map(|it| format!("`{it}`")).collect();
        let facts = Self {
            function: calls[0].name().into(),
            scores: names.join(" and "),
            calls: calls.map(|it| it.label(run.recording.attempt.input.row())),
            harm,
        };
        let found = Diagnostic::at(calls[0].entry.site.line, Certainty::Cause, facts);
        let found = match evidence.judgement.verdict() {
            Verdict::Wrong => found.seen_in(run.recording, evidence),
            _ => found.showing(run.recording),
        };
        (matters || is_used(calls[0])).then(|| found.proving(MistakeKind::CarriesScores))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def stoneGameVII(stones):
    def play(i, j, rest, margin):  # <-
        if i == j:
            return margin
        left = play(i + 1, j, rest - stones[i], -(margin + rest - stones[i]))
        right = play(i, j - 1, rest - stones[j], -(margin + rest - stones[j]))
        return max(-left, -right)
    return play(0, len(stones) - 1, sum(stones), 0)",
        says: "The function `play` adds up points in `margin` during the game. So `play([..])` \
            and `play([..])` are two calls for the same position. That position is computed [..] \
            times in one test with n = 9.",
        proves: Some(MistakeKind::CarriesScores),
        // The sum that is left changes by a stone too, but the position fixes it.
        near_miss: &[
            ["-(margin + rest - stones[i]))", "0) - rest + stones[i]"],
            ["-(margin + rest - stones[j]))", "0) - rest + stones[j]"],
        ],
        ..Example::PYTHON
    };
}

/// Whether it is right, and runs out of time or of memory for all the calls that it makes.
fn is_too_costly(judgement: &Judgement) -> bool {
    match judgement {
        Judgement::Failed(failure) => {
            failure.attempt.has_reached_a_limit() && !is_short(&failure.attempt.input)
        }
        other => other.verdict() == Verdict::Slow,
    }
}

type Found<'a> = (&'a Run<'a>, [&'a Frame<'a>; 2], Harm);

/// The position that is worked out with the most different scores.
fn repeated<'a>(run: &'a Run<'a>, scores: &CarriedScores<'a>) -> Option<Found<'a>> {
    let worked_out = scores.by_position(run).into_iter().map(|mut calls| {
        calls.retain(|it| !it.children.is_empty());
        calls
    });
    let calls = worked_out.max_by_key(Vec::len).filter(|it| it.len() > 2)?;
    let other = calls
        .iter()
        .find(|it| (&it.entry.keys, it.value()) != (&calls[0].entry.keys, calls[0].value()))?;
    Some((run, [calls[0], other], Harm::Repeats(calls.len(), run.recording.attempt.input.size())))
}

/// A call that gets the result of one with other scores.
fn shared<'a>(run: &'a Run<'a>, scores: &CarriedScores<'a>) -> Option<Found<'a>> {
    let groups = scores.by_position(run);
    let group_of = |call| groups.iter().position(|it| it.iter().any(|&it| std::ptr::eq(it, call)));
    let (first, second, read) = (collisions(run).into_iter()).find(|&(first, second, _)| {
        group_of(first).is_some_and(|it| Some(it) == group_of(second))
    })?;
    Some((run, [first, second], Harm::SharesKey(read.site.line)))
}
