//! The mistakes that people make in Predict the Winner.

use super::rules::PredictTheWinner as Game;
use super::{overflow, parity};
use crate::game::greedy::line_of;
use crate::game::mistakes::intervals;
use crate::game::mistakes::recipe::Holds;
use crate::game::mistakes::tables::{self, set};
use crate::game::mistakes::{Form, Mistake, Recipe, ties};
use crate::game::mistakes::{general, opponents};
use crate::game::table::LARGEST;
use crate::model::rules::Move;
use crate::{End, Score};

pub fn all() -> Vec<Mistake> {
    vec![
        greedy(),
        general::no_memo(),
        general::carries_scores(),
        recurrence(),
        loop_order(),
        ties::tie::<Game>(),
        ties::rounded_half::<Game>(),
        base_case(),
        parity::mistake(),
        overflow::mistake(),
        general::constant::<Game>(),
        tables::zero_start::<Game>(&[tables::FROM_ZERO]),
        tables::memo_key::<Game>(&intervals::KEYS),
        general::no_search(),
        opponents::weak_opponent::<Game>(),
    ]
}

fn greedy() -> Mistake {
    let mut greedy = general::greedy::<Game>();
    let ends = [
        ("larger-end", "always takes the larger end"),
        ("larger-end-right", "always takes the larger end, or the right end if the two are equal"),
    ];
    for (form, words) in greedy.forms.iter_mut().zip(ends) {
        (form.name, form.does) = words;
    }
    let weighs = "compares each end only with the number next to it";
    let from_right = "compares each end only with the number next to it, and takes the right end \
                      if both look equally good";
    Mistake {
        summary: "The code takes the end that looks better now.",
        advice: "When you take an end, the opponent can take the number next to it. Compare whole \
                 games, not single numbers.",
        ..greedy.and([
            Form::playing("neighbour", weighs, LARGEST, |game| against_neighbours(game, Score::ge)),
            Form::playing("neighbour-right", from_right, LARGEST, |game| {
                against_neighbours(game, Score::gt)
            }),
        ])
    }
}

fn recurrence() -> Mistake {
    let adds = Recipe {
        code: &[
            ["left = nums[i] + dp[i+1][j]", "left = nums[i] − dp[i+1][j]"],
            ["right = nums[j] + dp[i][j−1]", "right = nums[j] − dp[i][j−1]"],
        ],
        ..tables::ADDS
    };
    Mistake {
        advice: "After your move, it is the opponent's turn. Which numbers are left? Whose margin \
                 does the cell for those numbers hold? Should you add it or subtract it?",
        ..tables::recurrence::<Game>(&[
            adds,
            tables::BOTH_MAXIMISE
                .called("both-maximise", "makes both players maximise Player 1's score"),
            intervals::OTHER_END,
            intervals::LEFT_CELL,
            intervals::RIGHT_CELL,
            tables::WORST.called("worst", "picks the worse end for the player to move"),
        ])
    }
}

fn loop_order() -> Mistake {
    let scores = |name, does, holds| intervals::TOP_DOWN.called(name, does).holding(holds);
    Mistake {
        advice: "Each cell needs two shorter intervals, so those must be filled first. Check the \
                 order of your loops. Also check that they reach the cell for the whole input.",
        ..tables::loop_order::<Game>(&[
            intervals::TOP_DOWN,
            intervals::FROM_THE_RIGHT,
            tables::ONE_SHORT,
            intervals::ONE_ROW_OUTER,
            intervals::ONE_ROW_INNER,
            Recipe {
                name: "one-row-short",
                does: "keeps one row of the table, and ends its outer loop before i reaches 0",
                answers_from: |(_, j)| Some((j.min(1), j)),
                ..Recipe::RIGHT
            },
            scores("top-down-total", "fills a table of scores from the top row down", Holds::Total),
            scores(
                "top-down-two-moves",
                "fills a table of two moves at a time from the top row down",
                Holds::TwoMoves,
            ),
            intervals::TOP_DOWN_ONE_PASS,
        ])
    }
}

fn base_case() -> Mistake {
    let unset = Recipe {
        why: "With one number left, the player to move takes it. So the cell should hold that \
              number.",
        code: &[["dp[i][i] stays 0", "dp[i][i] = nums[i]"]],
        ..Recipe::editing("unset", "gives 0 when one number is left", |_, (i, j), terms| {
            set(terms, (i == j).then_some(0))
        })
    };
    Mistake {
        summary: "The code misses the last number of the game or of the input, or scores it \
                  wrongly.",
        advice: "What does the player to move get when only one number remains? Check this for \
                 every index of the input.",
        ..tables::base_case::<Game>(&[
            unset,
            unset
                .called("unset-two-moves", "never gives Player 1 the last number left")
                .holding(Holds::TwoMoves),
            unset
                .called("unset-total", "gives a score of 0 when one number is left")
                .holding(Holds::Total),
            Recipe {
                edit: |row, (i, _), terms| set(terms, (i + 1 == row.len()).then_some(0)),
                ..unset.called("last-unset", "leaves the last cell of the diagonal at 0")
            },
            Recipe {
                name: "last-dropped",
                does: "ignores the last number of the input",
                answers_from: |(i, j)| Some((i, j.checked_sub(1)?)),
                ..Recipe::RIGHT
            },
        ])
    }
}

fn against_neighbours(game: &Game, prefers_left: fn(&Score, &Score) -> bool) -> Vec<Move> {
    let edge = |end: usize, next: usize| Score::from(game.row[end]) - Score::from(game.row[next]);
    line_of(game, |at| {
        let (i, j) = at.key()?;
        let left = i == j || prefers_left(&edge(i, i + 1), &edge(j, j - 1));
        Some(Move::End(if left { End::Left } else { End::Right }))
    })
}
