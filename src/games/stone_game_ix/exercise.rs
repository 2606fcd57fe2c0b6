//! The problem as `start` sets it, the way into it, and its solution.

use crate::game::approach::Approach;
use crate::game::exercise::{Exercise, listing};

pub const EXERCISE: Exercise = Exercise::new(
    "There is a pile of stones, and Alice and Bob take turns. On each turn, a player takes any \
     one stone. If the sum of all the stones taken so far is then a multiple of 3, that player \
     loses immediately. If no stones are left and nobody has lost, Bob wins. Alice moves first, \
     and both play perfectly.",
    "Return true if Alice wins.",
    [&[&[2, 1]], &[&[5, 1, 2, 4, 3]]],
    APPROACH,
    listing!("stone_game_ix"),
);

const APPROACH: Approach = Approach {
    names: &[],
    position: "Does the game change if a stone of 4 is replaced by a stone of 1, or of 7? What is \
               the only thing that matters about a stone? Suppose that the sum so far has \
               remainder 1 modulo 3. Which stones are safe to take?",
    step: "Only a stone's remainder modulo 3 matters, so count the 0s, the 1s and the 2s. Alice \
           must start with a 1 or a 2. If she starts with a 1, the safe moves form the chain 1, \
           1, 2, 1, 2 and so on. If she starts with a 2, the chain is 2, 2, 1, 2, 1 and so on. \
           After the first move, a 0 is also safe. It only gives the turn to the other player. No \
           other move is safe, so you do not need a search. Count the safe moves for each first \
           move.",
    end: "The game stops when no safe move is left. Alice makes the first safe move, the third, \
          the fifth, and so on. She wins if she makes the last safe move, and a stone is left \
          that Bob must take. She needs only one winning first move.",
    shape: SHAPE,
    faster: [
        "Only a stone's remainder modulo 3 matters. Count the three kinds of stone in one loop. \
         You can compute the number of safe moves from these counts. You do not need to remove \
         stones from the input.",
        SHAPE,
    ],
    situation: None,
};

const SHAPE: &str = "\
# count[r] is how many of the n stones have remainder r.
# For each first stone, 1 and then 2, if there is such a stone:
# Make a new copy of the counts, and remove the first stone from the copy.
chain = 1
# The second stone of the chain is of the same kind as the first.
need = ___
# As long as the copy has a stone of that kind, take one, and change kinds:
chain += 1
need = 3 - ___
# When the chain has ended:
safe = chain + count[0]
if safe % 2 == ___ and safe < n: return ___
# If neither first stone wins:
return ___";
