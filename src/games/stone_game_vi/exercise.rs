//! The problem as `start` sets it, the way into it, and its solution.

use crate::game::approach::Approach;
use crate::game::exercise::{Exercise, listing};

pub const EXERCISE: Exercise = Exercise::new(
    "Alice and Bob take turns taking any one stone from a heap. Stone i scores aliceValues[i] if \
     Alice takes it, and bobValues[i] if Bob does. Both know both rows. Alice moves first, and \
     both play as well as they can.",
    "Return 1 if Alice scores more, -1 if Bob does, and 0 for a draw.",
    [&[&[1, 3], &[2, 1]], &[&[2, 4, 3], &[1, 6, 7]]],
    APPROACH,
    listing!("stone_game_vi"),
);

const APPROACH: Approach = Approach {
    names: &[],
    position: "Two stones are left. The first is worth 5 to Alice and 1 to Bob. The second is \
        worth 4 to Alice and 9 to Bob. Which should Alice take? Work out her score minus Bob's \
        both ways. Which numbers decide it?",
    step: "Taking a stone does two things: you score your value of it, and your opponent can no \
        longer score theirs. Both count just as much towards the difference of the scores. So each \
        stone has one worth, which is the same for both players. Every stone can always be taken, \
        so no search is needed. Sort the stones by worth once, and let the \
        players take them in turn, the highest first.",
    end: "The game stops when every stone is taken. A player scores only their own value of a \
        stone, and not its worth.",
    shape: SHAPE,
    faster: [
        "A stone's worth to a player is what they score by it, plus what they keep from the other. \
        That never changes during the game. So sort the stones once, and do not look for the best \
        one again at each move.",
        SHAPE,
    ],
    situation: None,
};

const SHAPE: &str = "\
# For each stone k:
worth[k] = ___
# Put the indices in order of worth, the highest first.
# Go through them in that order. On Alice's turn:
margin += ___
# On Bob's turn:
margin -= ___";
