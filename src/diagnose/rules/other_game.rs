//! In Stone Game VI, the answers are those of a game with another order, first player or score.
//!
//! Code breaks ties in too many ways to list, so only inputs without a tie are compared.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::diagnose::trial::Attempt;
use crate::game::mistakes::MistakeKind;
use crate::model::input::Input;
use std::fmt;

/// A number for a stone, from the mover's value of it, the opponent's, and whether Alice moves.
type Measure = fn(i64, i64, bool) -> i64;

/// The right one comes first in each list.
const ORDERS: [(&str, Measure); 10] = [
    ("", |own, other, _| own + other),
    ("each player takes the stone that they value most", |own, _, _| own),
    ("each player takes the stone that the opponent values most", |_, other, _| other),
    ("each player takes the stone with the largest single value", |own, other, _| own.max(other)),
    ("each player takes the stone whose two values differ most", |own, other, _| {
        (own - other).abs()
    }),
    (
        "each player takes the stone where their own value minus the opponent's is largest",
        |own, other, _| own - other,
    ),
    ("the stones are taken in order of Alice's value minus Bob's", |own, other, is_alice| {
        if is_alice { own - other } else { other - own }
    }),
    (
        "the stones are taken in order of Alice's value alone",
        |own, other, is_alice| if is_alice { own } else { other },
    ),
    (
        "the stones are taken in order of Bob's value alone",
        |own, other, is_alice| if is_alice { other } else { own },
    ),
    ("each player takes the stone whose two values have the smallest sum", |own, other, _| {
        -own - other
    }),
];
const SCORES: [(&str, Measure); 4] = [
    ("", |own, _, _| own),
    ("a player scores both values of a stone, and not just their own", |own, other, _| own + other),
    ("a player scores the opponent's value of a stone", |_, other, _| other),
    ("a player scores their own value minus the opponent's", |own, other, _| own - other),
];
const FEWEST_WRONG: usize = 5;

pub struct OtherGame {
    differences: Vec<&'static str>,
    tests: usize,
}

impl fmt::Display for OtherGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "On all {} tests where no two stones looked equally good, your code answered as if \
             {}.",
            self.tests,
            self.differences.join(", and as if ")
        )
    }
}

impl Rule for OtherGame {
    const ID: &str = "other-game";
    const NEEDS: Option<Experiment> = None;
    const TOPIC: Option<Topic> = Some(Topic::Method);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let answers = evidence.answers;
        if evidence.repair.is_some() || answers.comparison.as_ref()?.solver.is_some() {
            return None;
        }
        let arranged = answers.pairs.iter().flat_map(|it| [&it.plain, &it.unpaired, &it.exchanged]);
        let attempts: Vec<&Attempt> = arranged.chain(&answers.attempts).collect();
        let starts = [("", true), ("Bob moves first", false)];
        let games = SCORES.iter().flat_map(|score| {
            starts
                .iter()
                .flat_map(move |start| ORDERS.iter().map(move |order| (order, start, score)))
        });
        games.into_iter().find_map(|(order, start, score)| {
            let results = attempts.iter().filter_map(|it| {
                Some((it, result(&it.input, order.1, start.1, score.1)?.to_string()))
            });
            let (same, other): (Vec<_>, Vec<_>) =
                results.partition(|(it, result)| it.answer.as_ref() == Some(result));
            if !other.is_empty()
                || same.iter().filter(|(it, _)| !it.is_right()).count() < FEWEST_WRONG
            {
                return None;
            }
            let differences =
                [start.0, order.0, score.0].into_iter().filter(|it| !it.is_empty()).collect();
            let facts = Self { differences, tests: same.len() };
            Some(match order.0 {
                "" => Diagnostic::at(None, Certainty::Guess, facts),
                _ => Diagnostic::matching(MistakeKind::Greedy, facts),
            })
        })
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def stoneGameVI(alice, bob):
    worths = sorted(map(sum, zip(alice, bob)), reverse=True)
    margin = sum(worth * (-1) ** turn for turn, worth in enumerate(worths))
    return (margin > 0) - (margin < 0)",
        says: "On all [..] tests where no two stones looked equally good, your code answered as \
            if a player scores both values of a stone, and not just their own.",
        near_miss: &[["(-1) ** turn", "(1 - turn)"]],
        ..Example::PYTHON
    };
}

/// The judge's answer for that game. None if a player ever has two best stones.
fn result(input: &Input, order: Measure, mut is_alice: bool, score: Measure) -> Option<i64> {
    let Input::Pair(alice, bob) = input else { return None };
    let (mut stones, mut margin) = (Vec::from_iter(alice.iter().zip(bob)), 0);
    while !stones.is_empty() {
        let of = |measure: Measure, (&a, &b): (&i64, &i64)| {
            if is_alice { measure(a, b, true) } else { measure(b, a, false) }
        };
        stones.sort_by_key(|&stone| of(order, stone));
        let best = stones
            .pop()
            .filter(|&best| stones.last().is_none_or(|&next| of(order, next) < of(order, best)))?;
        margin += if is_alice { of(score, best) } else { -of(score, best) };
        is_alice = !is_alice;
    }
    Some(margin.signum())
}
