//! The problem as `start` sets it, the way into it, and its solutions.

use crate::game::approach::{Approach, PREFIX_SUMS};
use crate::game::exercise::{CodeStage, Exercise, listing};
use crate::model::words::counted;

pub const EXERCISE: Exercise = Exercise {
    stages: &CodeStage::memo_and_table(
        [listing!("stone_game_vii_memo"), listing!("stone_game_vii")],
        "O(n^2) time, and O(n^2) space",
        |n| counted(n * (n + 1) / 2, "interval"),
    ),
    ..Exercise::new(
        "Alice and Bob take turns removing the stone at either end of a row. A move scores the sum of \
         the stones that remain after it. Alice moves first, and each plays for the largest lead, or \
         the smallest loss, until no stone is left.",
        "Return Alice's score minus Bob's.",
        [&[&[5, 3, 1, 4, 2]], &[&[7, 90, 5, 1, 100, 10, 10, 2]]],
        APPROACH,
        listing!("stone_game_vii"),
    )
};

const APPROACH: Approach = Approach {
    names: &["margin", "i", "j"],
    position: "A few stones have been removed, and it is your turn. What must you know to play the \
        rest of the game perfectly? Do the points that were scored so far change your best move? \
        How can two numbers say which stones are left?",
    step: "The stones that are left always run from an index `$i` to an index `$j`. Let `$f($i, \
        $j)` be what the player to move will score from there, minus what the other player will. A \
        move removes one end, and scores the sum of the stones that stay. Then the opponent is the \
        player to move, so subtract the value of the position that you leave. Try both moves, and \
        keep the better one.",
    end: "The game stops at the last stone: removing it leaves nothing to score. The answer is the \
        value of the whole row.",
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
