//! In Stone Game IX, the case that the failing input falls in, and the line that answers that case.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::diagnose::trial::Attempt;
use crate::model::input::Input;
use crate::model::rules::Contest;
use crate::solvers::stone_game_ix::Tally;
use crate::syntax::Tag;
use std::collections::BTreeMap;
use std::fmt;

pub struct RemainderCase {
    tally: Tally,
    /// All that its answers depend on, if that is too little.
    summary: Option<&'static str>,
    /// The line of the `return`, where it has several.
    returned_on: Option<usize>,
}

impl fmt::Display for RemainderCase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(summary) = self.summary {
            write!(
                f,
                "On the short tests, your answer depends only on {summary}. That is not enough. "
            )?;
        }
        let counts @ [zeros, ones, twos] = self.tally.counts();
        write!(
            f,
            "The winner depends on how many stones have remainder 0, 1 and 2 when divided by 3. \
             Here those counts are {zeros}, {ones} and {twos}. "
        )?;
        match [1, 2].map(|opening| counts[opening] > 0 && !self.tally.after(opening).mover_wins()) {
            [true, true] => {
                f.write_str("Alice wins whether her first stone has remainder 1 or 2.")?
            }
            [false, false] => f.write_str("Alice loses with every first move.")?,
            [with_one, _] => write!(
                f,
                "Alice wins, but only if her first stone has remainder {}.",
                2 - u8::from(with_one)
            )?,
        }
        self.returned_on.map_or(Ok(()), |line| {
            write!(
                f,
                " For this case, your code reaches line {line}, which gives the opposite answer."
            )
        })
    }
}

type Summary = fn(&Input) -> (u64, i128);
const SUMMARIES: [(&str, Summary); 3] = [
    ("whether the number of stones is even", |it| (it.size() % 2, 0)),
    ("the remainder of the total", |it| (0, it.total() % 3)),
    ("the remainder of the total, and whether the number of stones is even", |it| {
        (it.size() % 2, it.total() % 3)
    }),
];

impl Rule for RemainderCase {
    const ID: &str = "remainder-case";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);
    const TOPIC: Option<Topic> = Some(Topic::Method);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let (game, answers) = (evidence.task.game?, evidence.answers);
        if answers.reordering.is_some()
            || game.table.is_some()
            || game.contest != Contest::WinOrLose
            || evidence.repair.is_some()
            || evidence.trace.method?.recurses
        {
            return None;
        }
        // The shortest rows often have cases of their own.
        let longer: Vec<&Attempt> =
            answers.attempts.iter().filter(|it| it.input.size() > 2).collect();
        let decides = |(_, summary): &&(&str, Summary)| {
            let mut seen = BTreeMap::new();
            longer.len() > 100
                && longer
                    .iter()
                    .all(|it| *seen.entry(summary(&it.input)).or_insert(&it.answer) == &it.answer)
        };
        let is_varied = longer.iter().any(|it| it.answer != longer[0].answer);
        let summary = SUMMARIES.iter().find(decides).filter(|_| is_varied).map(|(words, _)| *words);

        let run = evidence.trace.runs.first()?;
        let has_cases = evidence.source?.root().all(Tag::Return).count() > 2;
        let returned_on = run.frames.last()?.result.map(|it| it.site.line).filter(|_| has_cases);
        let facts =
            Self { tally: Tally::of(run.recording.attempt.input.row()), summary, returned_on };
        Some(Diagnostic::at(None, Certainty::Guess, facts))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def stoneGameIX(stones):
    for _ in stones:
        if len(stones) % 2 == 0:
            return True
        return False
    return False",
        says: "On the short tests, your answer depends only on whether the number of stones is \
            even. That is not enough. The winner depends on how many stones have remainder 0, 1 \
            and 2 when divided by 3. Here those counts are 0, 1 and 2. Alice wins, but only if \
            her first stone has remainder 1. For this case, your code reaches line 5, which gives \
            the opposite answer.",
        near_miss: &[["return True", "return not stoneGameIX(stones[1:])"]],
        ..Example::PYTHON
    };
}
