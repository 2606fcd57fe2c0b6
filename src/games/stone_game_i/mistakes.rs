//! The mistakes that people make in Stone Game.

use super::rules::StoneGameI as Game;
use crate::game::mistakes::Mistake;
use crate::game::mistakes::general;
use crate::game::mistakes::intervals;
use crate::game::mistakes::tables;

/// Alice wins every game that the judge sets, so only a bug that can answer false is listed.
pub fn all() -> Vec<Mistake> {
    vec![
        general::greedy::<Game>(),
        general::no_memo(),
        general::carries_scores(),
        general::constant::<Game>().without("win"),
        tables::recurrence::<Game>(&[
            tables::WORST,
            intervals::OTHER_END,
            intervals::LEFT_CELL,
            intervals::RIGHT_CELL,
        ]),
        tables::loop_order::<Game>(&[
            tables::ONE_SHORT,
            intervals::ONE_ROW_OUTER,
            intervals::ONE_ROW_INNER,
        ]),
        tables::memo_key::<Game>(&intervals::KEYS),
        general::no_search(),
    ]
}
