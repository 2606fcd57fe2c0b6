//! The problem as `start` sets it, the way into it, and its solution.

use crate::game::approach::Approach;
use crate::game::exercise::{Exercise, listing};

pub const EXERCISE: Exercise = Exercise::new(
    "There is a pile of stones, and Alice and Bob take turns. On each turn, a player takes any \
     one stone. Stone i scores aliceValues[i] if Alice takes it, and bobValues[i] if Bob takes \
     it. Both players know all the values. Alice moves first, and both play perfectly.",
    "Return 1 if Alice scores more, -1 if Bob does, and 0 for a tie.",
    [&[&[1, 3], &[2, 1]], &[&[2, 4, 3], &[1, 6, 7]]],
    APPROACH,
    listing!("stone_game_vi"),
);

const APPROACH: Approach = Approach {
    names: &[],
    position: "Two stones are left. The first is worth 5 to Alice and 1 to Bob. The second is \
               worth 4 to Alice and 9 to Bob. Which should Alice take? Compute her score minus \
               Bob's for both choices. Which numbers decide the better choice?",
    step: "Taking a stone does two things. You score your value for it, and your opponent can no \
           longer score their value for it. Both change the margin in the same way. So each stone \
           has one total worth, which is the same for both players. You can always take any \
           stone, so you do not need a search. Sort the stones by worth once. Then let the \
           players take turns, from the highest worth to the lowest.",
    end: "The game stops when every stone is taken. A player scores only their own value for a \
          stone, not its total worth.",
    shape: SHAPE,
    faster: [
        "The worth of a stone is the points that you get, plus the points that your opponent \
         cannot get. The worth never changes during the game. So sort the stones once. Do not \
         search for the best stone again on each move.",
        SHAPE,
    ],
    situation: None,
};

const SHAPE: &str = "\
# For each stone k:
worth[k] = ___
# Sort the indices by worth, highest first.
# Go through them in that order. On Alice's turn:
margin += ___
# On Bob's turn:
margin -= ___";
