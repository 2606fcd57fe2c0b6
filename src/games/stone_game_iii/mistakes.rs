//! The mistakes that people make in Stone Game III.

use super::rules::StoneGameIII as Game;
use crate::game::mistakes::recipe::Holds;
use crate::game::mistakes::tables::{self, set};
use crate::game::mistakes::{Form, Mistake, MistakeKind, Recipe, ties, turns};
use crate::game::mistakes::{general, opponents};
use crate::game::table::{Key, Term};
use crate::model::integer::total;

pub fn all() -> Vec<Mistake> {
    vec![
        general::greedy::<Game>(),
        negative_stones(),
        zero_start(),
        ties::tie::<Game>(),
        ties::rounded_half::<Game>(),
        general::no_memo(),
        general::carries_scores(),
        general::constant::<Game>(),
        recurrence(),
        loop_order(),
        base_case(),
        tables::memo_key::<Game>(&[]).and([turns::no_turn_in_the_key::<Game>()]),
        general::no_search(),
        opponents::weak_opponent::<Game>(),
    ]
}

fn negative_stones() -> Mistake {
    Mistake {
        kind: MistakeKind::NegativeStones,
        summary: "The signs of the stones decide which moves are tried.",
        advice: "Taking a bad stone can be a good move, if the opponent must then take a worse \
                 one. Try all three moves, even when the stones are negative.",
        forms: Form::filling::<Game>(&[
            Recipe::editing(
                "stops-short",
                "never takes a negative stone as the second or third of a move",
                |row, (i, _), terms| terms.truncate(run(&row[i..], 0)),
            ),
            Recipe::editing(
                "one-at-most",
                "never takes two negative stones in one move",
                |row, key, terms| {
                    allow(row, key, terms, |taken| {
                        taken.iter().filter(|&&stone| stone < 0).count() < 2
                    });
                },
            ),
            Recipe::editing(
                "stops-at-zero",
                "takes a second or third stone only if it is positive",
                |row, (i, _), terms| terms.truncate(run(&row[i..], 1)),
            ),
            Recipe::editing(
                "never-ends-on-one",
                "never ends a move of two or three stones with a negative stone",
                |row, key, terms| {
                    allow(row, key, terms, |taken| {
                        taken[1..].last().is_none_or(|&stone| stone >= 0)
                    });
                },
            ),
            Recipe::editing(
                "no-losing-run",
                "takes two or three stones only if their sum is not negative",
                |row, key, terms| {
                    allow(row, key, terms, |taken| taken.len() == 1 || total(taken) >= 0);
                },
            ),
            Recipe::editing(
                "while-positive",
                "always takes a second and a third stone, as long as they are positive",
                |row, key, terms| longest(row, key, terms, 1),
            ),
            Recipe::editing(
                "until-negative",
                "always takes a second and a third stone, as long as they are not negative",
                |row, key, terms| longest(row, key, terms, 0),
            ),
        ]),
    }
}

/// How many stones a move takes, if it goes on past the first while they are at least `least`.
fn run(stones: &[i64], least: i64) -> usize {
    1 + stones.iter().skip(1).take(2).take_while(|&&stone| stone >= least).count()
}

/// Keeps only the move that takes the whole [`run`].
fn longest(row: &[i64], key @ (i, _): Key, terms: &mut Vec<Term>, least: i64) {
    allow(row, key, terms, |taken| taken.len() == run(&row[i..], least));
}

fn allow(row: &[i64], (i, _): Key, terms: &mut Vec<Term>, allows: impl Fn(&[i64]) -> bool) {
    terms.retain(|term| term.reads.is_none_or(|(next, _)| allows(&row[i..next])));
}

fn zero_start() -> Mistake {
    let off_the_row = Recipe {
        why: "Every real move has a negative value here. The 0 comes from a move that cannot be \
              made.",
        ..Recipe::editing(
            "off-the-row",
            "gives the value 0 to a move that needs more stones than are left",
            |_, _, terms| {
                terms.extend((terms.len() < 3).then_some(Term::constant(0)));
            },
        )
    };
    Mistake {
        advice: "A player cannot skip a turn, and every real move may have a negative value. \
                 Check the starting value of your maximum. Also check the moves that need more \
                 stones than are left.",
        ..tables::zero_start::<Game>(&[
            off_the_row,
            tables::FROM_ZERO,
            tables::FROM_ZERO.called("total", "starts the best score at 0").holding(Holds::Total),
            tables::FROM_ZERO
                .called(
                    "two-moves",
                    "starts the best score at 0, in a table of two moves at a time",
                )
                .holding(Holds::TwoMoves),
        ])
    }
}

fn recurrence() -> Mistake {
    tables::recurrence::<Game>(&[
        tables::ADDS,
        tables::BOTH_MAXIMISE,
        tables::WORST,
        Recipe::editing("misses-last", "never takes three stones", |_, _, terms| terms.truncate(2)),
        Recipe::editing(
            "one-stone",
            "scores only the last stone of each move",
            |row, (i, _), terms| {
                terms.iter_mut().zip(&row[i..]).for_each(|(term, &stone)| term.gain = stone.into());
            },
        ),
    ])
}

fn loop_order() -> Mistake {
    tables::loop_order::<Game>(&[
        tables::FORWARDS,
        tables::FORWARDS
            .called("forwards-total", "fills a table of scores from the start of the input")
            .holding(Holds::Total),
    ])
}

fn base_case() -> Mistake {
    tables::base_case::<Game>(&[
        Recipe {
            why: "Taking all the remaining stones is only one of the possible moves. Here it is \
                  better to leave a negative stone for the opponent.",
            ..Recipe::editing(
                "takes-all",
                "takes all the stones whenever three or fewer are left",
                |row, (i, _), terms| {
                    set(terms, (row.len() - i <= 3).then(|| total(&row[i..])));
                },
            )
        },
        Recipe {
            why: "With one stone left, the player to move must take it. So the cell should hold \
                  that stone.",
            ..Recipe::editing(
                "last-unset",
                "gives 0 when one stone is left",
                |row, (i, _), terms| set(terms, (i + 1 == row.len()).then_some(0)),
            )
        },
    ])
}
