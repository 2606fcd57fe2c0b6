//! The problem as `start` sets it, the way into it, and its solutions.

use crate::game::approach::{Approach, PREFIX_SUMS};
use crate::game::exercise::{CodeStage, Exercise, listing};
use crate::model::words::counted;

pub const EXERCISE: Exercise = Exercise {
    stages: &CodeStage::memo_and_table(
        [listing!("stone_game_ii_memo"), listing!("stone_game_ii")],
        "O(n^3) time, and O(n^2) space",
        |n| format!("at most {}", counted(n * n, "position")),
    ),
    ..Exercise::new(
        "Alice and Bob take turns taking piles from the front of a row, and score the stones in them. \
         A move takes the first X piles, for any X from 1 to 2M, and then M becomes max(M, X). M \
         starts at 1. Alice moves first, and both play as well as they can.",
        "Return how many stones Alice ends with.",
        [&[&[2, 7, 9, 4, 4]], &[&[1, 2, 3, 4, 5, 100]]],
        APPROACH,
        listing!("stone_game_ii"),
    )
};

const APPROACH: Approach = Approach {
    names: &["score", "i", "m"],
    position: "A few moves have been made, and it is your turn. Piles leave only from the front of \
        the row. Do the points that were scored so far change your best move? Is it enough to know \
        which piles are left, or does something else decide which moves you may make?",
    step: "A position is the index `$i` of the first pile that is left, and the limit `$j`. Let \
        `$f($i, $j)` be the most that the player to move can collect from there. A move takes x \
        piles, from 1 to twice the limit. The new limit is the larger of x and the old one. Then \
        the opponent is the player to move. Every pile goes to someone, so you get all the piles \
        from `$i` on, minus what the opponent collects. Try every x, and keep the best.",
    end: "The game stops when no pile is left, and there is nothing to collect. The answer is the \
        value at index 0, with a limit of 1.",
    shape: "\
# In $f($i, $j), where rest is the sum of the piles from $i on:
if $i == n: return ___
# For each x from 1 to 2 * $j, as long as x piles are left:
option = rest - $f(___, ___)
# Return the largest option.",
    faster: PREFIX_SUMS,
    situation: None,
};
