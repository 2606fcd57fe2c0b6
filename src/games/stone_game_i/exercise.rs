//! The problem as `start` sets it, the way into it, and its solutions.

use crate::game::exercise::{CodeStage, Exercise, listing};
use crate::games::predict_the_winner::exercise::APPROACH;
use crate::model::words::counted;

pub const EXERCISE: Exercise = Exercise {
    stages: &CodeStage::memo_and_table(
        [listing!("stone_game_i_memo"), listing!("stone_game_i")],
        "O(n²) time and O(n²) space",
        |n| counted(n * (n + 1) / 2, "interval"),
    ),
    ..Exercise::new(
        "There is a row of piles of stones, and Alice and Bob take turns. On each turn, a player \
         takes the whole pile at the left or right end and scores its stones. Alice moves first, \
         and both play perfectly.",
        "Return true if Alice ends with more stones than Bob.",
        [&[&[5, 3, 4, 5]], &[&[3, 7, 2, 3]]],
        APPROACH,
        listing!("stone_game_i"),
    )
};
