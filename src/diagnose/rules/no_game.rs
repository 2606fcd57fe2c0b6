//! In a game of two rows, the answers ignore something that every result depends on.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::answers::Rearranged;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::diagnose::trial::Attempt;
use crate::game::mistakes::MistakeKind;

#[derive(Debug, thiserror::Error)]
pub enum NoGame {
    #[error(
        "On {tests} tests, reversing only Bob's values never changed your answer. The correct \
         answer changed on {changed} of them. So your code forgets which two values belong to the \
         same stone."
    )]
    Unpaired { tests: usize, changed: usize },
    #[error(
        "{}In {tests} tests, we ran a game and then swapped Alice's and Bob's values. Your code \
         never let the same player win both games. In fact, Alice wins both in {changed} of the \
         tests, because she moves first. So your answers do not depend on whose turn it is.",
        .line.map_or(String::new(), |line| format!(
            "Line {line} is the only place where your code compares values to make a choice. "
        ))
    )]
    NoTurns { line: Option<usize>, tests: usize, changed: usize },
}

/// With fewer, the answers could have kept to it by chance.
const FEWEST_CHANGED: usize = 15;

impl Rule for NoGame {
    const ID: &str = "no-game";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);
    const TOPIC: Option<Topic> = Some(Topic::Method);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let (pairs, tests) = (&evidence.answers.pairs, evidence.answers.pairs.len());
        let has = |answer| pairs.iter().any(|it| it.plain.answer.as_deref() == Some(answer));
        (has("1") && has("-1") && evidence.repair.is_none()).then_some(())?;
        // How often the right answers are so, if the solution's never are.
        let changed = |other: fn(&Rearranged) -> &Attempt, is_so: fn(&str, &str) -> bool| {
            let is_never = |it: &Rearranged| {
                Some(!is_so(it.plain.answer.as_ref()?, other(it).answer.as_ref()?))
            };
            let changed =
                pairs.iter().filter(|it| is_so(&it.plain.expected, &other(it).expected)).count();
            (changed >= FEWEST_CHANGED && pairs.iter().all(|it| is_never(it) == Some(true)))
                .then_some(changed)
        };
        let (line, facts) = if let Some(changed) =
            changed(|it| &it.exchanged, |a, b| a == b && a != "0")
        {
            let choices = evidence.trace.method.map_or(&[][..], |it| &it.choices);
            let line = choices.first().map(|it| it.line).filter(|_| choices.len() == 1);
            (line, Self::NoTurns { line, tests, changed })
        } else {
            (None, Self::Unpaired { tests, changed: changed(|it| &it.unpaired, |a, b| a != b)? })
        };
        Some(Diagnostic::at(line, Certainty::Symptom, facts).proving(MistakeKind::NoSearch))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def stoneGameVI(alice, bob):
    margin = 0
    for a, b in zip(alice, bob):
        margin += a if a >= b else -b  # <-
    return (margin > 0) - (margin < 0)",
        says: "Line 4 is the only place where your code compares values to make a choice. In [..] \
            tests, we ran a game and then swapped Alice's and Bob's values. [..]",
        proves: Some(MistakeKind::NoSearch),
        near_miss: &[
            ["a, b in zip(alice, bob)", "i, (a, b) in enumerate(zip(alice, bob))"],
            ["a >= b", "i % 2 == 0"],
        ],
        ..Example::PYTHON
    };
}
