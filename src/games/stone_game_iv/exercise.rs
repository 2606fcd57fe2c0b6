//! The problem as `start` sets it, the way into it, and its solutions.

use crate::game::approach::Approach;
use crate::game::exercise::{CodeStage, Exercise, listing};
use crate::model::words::counted;

pub const EXERCISE: Exercise = Exercise {
    stages: &CodeStage::memo_and_table(
        [listing!("stone_game_iv_memo"), listing!("stone_game_iv")],
        "O(n sqrt(n)) time and O(n) space",
        |n| format!("at most {}", counted(n + 1, "pile")),
    ),
    ..Exercise::new(
        "There is one pile of n stones, and Alice and Bob take turns. On each turn, a player \
         takes a square number of stones: 1, 4, 9 and so on. A player who cannot move loses. \
         Alice moves first, and both play perfectly.",
        "Return true if Alice wins.",
        [&[&[4]], &[&[7]]],
        APPROACH,
        listing!("stone_game_iv"),
    )
};

const APPROACH: Approach = Approach {
    names: &["wins", "k"],
    position: "On paper, find who wins with a pile of 0, 1, 2, 3, 4 and 5 stones. Do the earlier \
               moves matter, or only the size of the pile? Which piles would you like to leave to \
               your opponent?",
    step: "A position is just the number of stones that are left, `$i`. Let `$f($i)` say whether \
           the player to move wins with that pile. A move takes a square number of stones. Then \
           it is the opponent's turn. So you win if at least one move leaves a pile where the \
           player to move loses.",
    end: "The game stops at an empty pile, where the player to move has no move.",
    shape: "\
# In $f($i):
if $i == 0: return ___
# For each square that is not larger than $i:
if not $f(___): return ___
# No move wins.
return ___",
    faster: [
        "A pile of n has only about √n moves. Loop over the square roots 1, 2, 3 and so on. Do \
         not loop over every number below n. Stop at the first move that wins.",
        "# For root = 1, 2, 3, while root * root is not larger than the pile:
left = pile - ___",
    ],
    situation: None,
};
