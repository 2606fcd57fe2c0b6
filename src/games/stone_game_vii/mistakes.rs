//! The mistakes that people make in Stone Game VII.

use super::rules::StoneGameVII as Game;
use crate::Score;
use crate::game::mistakes::intervals;
use crate::game::mistakes::tables;
use crate::game::mistakes::{Mistake, Recipe};
use crate::game::mistakes::{general, opponents};

/// The mover is never behind on the judge's rows, so a best value may safely start at 0.
pub fn all() -> Vec<Mistake> {
    vec![
        general::greedy::<Game>(),
        general::no_memo(),
        general::carries_scores(),
        general::constant::<Game>(),
        tables::recurrence::<Game>(&[
            tables::ADDS,
            tables::WORST,
            intervals::OTHER_END,
            intervals::LEFT_CELL,
            intervals::RIGHT_CELL,
            SCORES_THE_STONE,
            SCORES_TOO_EARLY,
        ]),
        tables::loop_order::<Game>(&[
            intervals::TOP_DOWN,
            intervals::FROM_THE_RIGHT,
            intervals::LONGEST_FIRST,
            tables::ONE_SHORT,
            intervals::ONE_ROW_OUTER,
            intervals::ONE_ROW_INNER,
        ]),
        tables::base_case::<Game>(&[intervals::SCORES_THE_LAST, intervals::STOPS_AT_TWO]),
        tables::memo_key::<Game>(&intervals::KEYS),
        general::no_search(),
        opponents::weak_opponent::<Game>().and([opponents::helping::<Game>()]),
    ]
}

const SCORES_THE_STONE: Recipe = Recipe::editing(
    "scores-the-stone",
    "scores the removed stone instead of the remaining stones",
    |row, (i, j), terms| {
        terms.iter_mut().zip([row[i], row[j]]).for_each(|(term, stone)| term.gain = stone.into());
    },
);

const SCORES_TOO_EARLY: Recipe = Recipe::editing(
    "whole-sum",
    "scores the sum from before the stone is removed",
    |row, (i, j), terms| {
        let stones = [row[i], row[j]].into_iter().filter(|_| i < j);
        terms.iter_mut().zip(stones).for_each(|(term, stone)| term.gain += Score::from(stone));
    },
);
