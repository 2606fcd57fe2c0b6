//! The problem as `start` sets it, the way into it, and its solutions.

use crate::game::approach::{Approach, PREFIX_SUMS};
use crate::game::exercise::{CodeStage, Exercise, listing};
use crate::model::words::counted;

pub const EXERCISE: Exercise = Exercise {
    stages: &CodeStage::memo_and_table(
        [listing!("stone_game_ii_memo"), listing!("stone_game_ii")],
        "O(n³) time and O(n²) space",
        |n| format!("at most {}", counted(n * n, "position")),
    ),
    ..Exercise::new(
        "There is a row of piles of stones, and Alice and Bob take turns. On each turn, a player \
         takes the first X piles and scores their stones. X can be any number from 1 to 2M. After \
         the move, M becomes max(M, X). M starts at 1. Alice moves first, and both play perfectly.",
        "Return the number of stones that Alice has at the end.",
        [&[&[2, 7, 9, 4, 4]], &[&[1, 2, 3, 4, 5, 100]]],
        APPROACH,
        listing!("stone_game_ii"),
    )
};

const APPROACH: Approach = Approach {
    names: &["score", "i", "m"],
    position: "A few moves have been made, and it is your turn. Piles are taken only from the \
               front. Do the earlier points change your best move? Is it enough to know which \
               piles are left? Or does something else decide which moves are allowed?",
    step: "Two numbers describe a position: the index `$i` of the first remaining pile, and the \
           limit `$j`. Let `$f($i, $j)` be the most that the player to move can still collect. A \
           move takes x piles, where x is from 1 to twice the limit. The new limit is the larger \
           of x and the old limit. Then it is the opponent's turn. Every pile goes to one of the \
           players. So you get all the piles from `$i` to the end, minus what the opponent \
           collects. Try every x, and keep the best.",
    end: "The game stops when no pile is left, and there is nothing to collect. The answer is the \
        value at index 0, with a limit of 1.",
    shape: "\
# In $f($i, $j), where rest is the sum of the piles from $i to the end:
if $i == n: return ___
# For each x from 1 to 2 * $j, as long as x piles are left:
option = rest - $f(___, ___)
# Return the largest option.",
    faster: PREFIX_SUMS,
    situation: None,
};
