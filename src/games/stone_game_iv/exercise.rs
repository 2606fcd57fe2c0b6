//! The problem as `start` sets it, the way into it, and its solutions.

use crate::game::approach::Approach;
use crate::game::exercise::{CodeStage, Exercise, listing};
use crate::model::words::counted;

pub const EXERCISE: Exercise = Exercise {
    stages: &CodeStage::memo_and_table(
        [listing!("stone_game_iv_memo"), listing!("stone_game_iv")],
        "O(n sqrt(n)) time, and O(n) space",
        |n| format!("at most {}", counted(n + 1, "pile")),
    ),
    ..Exercise::new(
        "Alice and Bob take turns taking stones from one pile of n. A move takes a square number of \
         them: 1, 4, 9 and so on. A player who cannot move loses. Alice moves first, and both play as \
         well as they can.",
        "Return true if Alice wins.",
        [&[&[4]], &[&[7]]],
        APPROACH,
        listing!("stone_game_iv"),
    )
};

const APPROACH: Approach = Approach {
    names: &["wins", "k"],
    position: "Work out by hand who wins with a pile of 0, 1, 2, 3, 4 and 5 stones. Does it matter \
        how the pile came to be that size? Which piles would you like to leave to your opponent?",
    step: "A position is just the number of stones that are left, `$i`. Let `$f($i)` say whether \
        the player to move wins from there. A move takes a square number of stones, and then the \
        opponent is the player to move. So you win if at least one move leaves a pile from which \
        the player to move loses.",
    end: "The game stops at an empty pile, where the player to move has no move.",
    shape: "\
# In $f($i):
if $i == 0: return ___
# For each square that is not larger than $i:
if not $f(___): return ___
# No move wins.
return ___",
    faster: [
        "A pile of n has only about √n moves. Loop over the roots 1, 2, 3 and so on, and not over \
        every smaller number. Stop at the first move that wins.",
        "# For root = 1, 2, 3, while root * root still fits in the pile:
left = pile - ___",
    ],
    situation: None,
};
