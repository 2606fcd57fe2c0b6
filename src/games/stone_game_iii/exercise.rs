//! The problem as `start` sets it, the way into it, and its solutions.

use crate::game::approach::{Approach, PREFIX_SUMS};
use crate::game::exercise::{CodeStage, Exercise, listing};
use crate::model::words::counted;

pub const EXERCISE: Exercise = Exercise {
    stages: &CodeStage::memo_and_table(
        [listing!("stone_game_iii_memo"), listing!("stone_game_iii")],
        "O(n) time, and O(n) space",
        |n| counted(n, "position"),
    ),
    ..Exercise::new(
        "Alice and Bob take turns taking the first one, two or three stones of a row, and score their \
         values, which may be negative. Alice moves first, and both play as well as they can, until \
         no stone is left.",
        "Return \"Alice\" or \"Bob\" for whoever scores more, or \"Tie\".",
        [&[&[1, 2, 3, 7]], &[&[1, 2, 3, -9]]],
        APPROACH,
        listing!("stone_game_iii"),
    )
};

const APPROACH: Approach = Approach {
    names: &["margin", "i"],
    position: "A few moves have been made, and it is your turn. Stones leave only from the front \
        of the row. Do the points that were scored so far change your best move? What one number \
        is enough to describe the rest of the game?",
    step: "The stones that are left always run from an index `$i` to the end. Let `$f($i)` be what \
        the player to move will score from there, minus what the other player will. A move takes \
        one, two or three stones, and scores their sum. Then the opponent is the player to move, \
        so subtract the value of the position that you leave. Keep the best move, even if it is \
        worth less than 0.",
    end: "The game stops when no stone is left, and nobody can score any more. The value at index \
        0 is Alice's score minus Bob's, and its sign gives the answer.",
    shape: "\
# In $f($i):
if $i == n: return ___
# For each k from 1 to 3, as long as k stones are left:
option = taken - $f(___)
# taken is the sum of those k stones. Return the largest option.",
    faster: PREFIX_SUMS,
    situation: None,
};
