//! The problem as `start` sets it, the way into it, and its solutions.

use crate::game::approach::{Approach, PREFIX_SUMS};
use crate::game::exercise::{CodeStage, Exercise, listing};
use crate::model::words::counted;

pub const EXERCISE: Exercise = Exercise {
    stages: &CodeStage::memo_and_table(
        [listing!("stone_game_iii_memo"), listing!("stone_game_iii")],
        "O(n) time and O(n) space",
        |n| counted(n, "position"),
    ),
    ..Exercise::new(
        "There is a row of stones, and Alice and Bob take turns. On each turn, a player takes the \
         first one, two or three stones and scores their values. Values may be negative. The game \
         ends when no stone is left. Alice moves first, and both play perfectly.",
        "Return \"Alice\" if Alice scores more, \"Bob\" if Bob scores more, and \"Tie\" if the \
         scores are equal.",
        [&[&[1, 2, 3, 7]], &[&[1, 2, 3, -9]]],
        APPROACH,
        listing!("stone_game_iii"),
    )
};

const APPROACH: Approach = Approach {
    names: &["margin", "i"],
    position: "A few moves have been made, and it is your turn. Stones are taken only from the \
               front. Do the earlier points change your best move? Which single number is enough \
               to describe the rest of the game?",
    step: "The remaining stones always go from an index `$i` to the end. Let `$f($i)` be the \
           margin of the player to move: their score from these stones, minus the other player's. \
           A move takes one, two or three stones, and scores their sum. Then it is the opponent's \
           turn, so subtract the value of the next position. Keep the best move, even if its \
           value is negative.",
    end: "The game stops when no stone is left, and nobody can score any more. The value at index \
          0 is Alice's score minus Bob's. Its sign gives the answer.",
    shape: "\
# In $f($i):
if $i == n: return ___
# For each k from 1 to 3, as long as k stones are left:
option = taken - $f(___)
# taken is the sum of those k stones. Return the largest option.",
    faster: PREFIX_SUMS,
    situation: None,
};
