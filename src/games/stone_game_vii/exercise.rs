//! The problem as `start` sets it, the way into it, and its solutions.

use crate::game::approach::{Approach, PREFIX_SUMS};
use crate::game::exercise::{CodeStage, Exercise, listing};
use crate::model::words::counted;

pub const EXERCISE: Exercise = Exercise {
    stages: &CodeStage::memo_and_table(
        [listing!("stone_game_vii_memo"), listing!("stone_game_vii")],
        "O(n²) time and O(n²) space",
        |n| counted(n * (n + 1) / 2, "interval"),
    ),
    ..Exercise::new(
        "There is a row of stones, and Alice and Bob take turns. On each turn, a player removes \
         the stone at the left or right end. That player scores the sum of the remaining stones. \
         The game ends when no stone is left. Alice moves first. Each player tries to maximise \
         their own score minus the other's.",
        "Return Alice's score minus Bob's.",
        [&[&[5, 3, 1, 4, 2]], &[&[7, 90, 5, 1, 100, 10, 10, 2]]],
        APPROACH,
        listing!("stone_game_vii"),
    )
};

const APPROACH: Approach = Approach {
    names: &["margin", "i", "j"],
    position: "A few stones have been removed, and it is your turn. What must you know to play \
               the rest of the game perfectly? Do the earlier points change your best move? How \
               can two numbers describe which stones are left?",
    step: "The remaining stones always go from an index `$i` to an index `$j`. Let `$f($i, $j)` \
           be the margin of the player to move: their score in the rest of the game, minus the \
           other player's. A move removes one end, and scores the sum of the stones that stay. \
           Then it is the opponent's turn, so subtract the value of the next position. Try both \
           moves, and keep the better one.",
    end: "The game stops at the last stone. Removing it leaves nothing to score. The answer is \
          the value of the whole input.",
    shape: "\
# In $f($i, $j):
if $i == $j: return ___
# Each move scores the sum of the stones that it leaves.
left = ___ - $f($i + 1, $j)
right = ___
return max(left, right)",
    faster: PREFIX_SUMS,
    situation: None,
};
