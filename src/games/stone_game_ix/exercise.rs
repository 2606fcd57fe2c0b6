//! The problem as `start` sets it, the way into it, and its solution.

use crate::game::approach::Approach;
use crate::game::exercise::{Exercise, listing};

pub const EXERCISE: Exercise = Exercise::new(
    "Alice and Bob take turns taking any one stone from a heap. A player loses at once if their \
     move makes the sum of all the stones taken so far a multiple of 3. If the stones run out and \
     nobody has lost, Bob wins. Alice moves first, and both play as well as they can.",
    "Return true if Alice wins.",
    [&[&[2, 1]], &[&[5, 1, 2, 4, 3]]],
    APPROACH,
    listing!("stone_game_ix"),
);

const APPROACH: Approach = Approach {
    names: &[],
    position: "Does the game change if a stone of 4 is replaced by a stone of 1, or of 7? What is \
        all that matters about a stone? If the sum so far leaves a remainder of 1 when divided by \
        3, which stones are safe to take?",
    step: "Only a stone's remainder after division by 3 matters, so count the 0s, the 1s and the \
        2s. Alice must open with a 1 or a 2. After a 1, the only safe moves are the chain 1, 1, 2, \
        1, 2, 1, 2 and so on. After a 2 they are 2, 2, 1, 2, 1 and so on. A 0 is also safe after \
        the opening, and only passes the turn. So no search is needed: count the safe moves for \
        each opening.",
    end: "The game stops when the safe moves run out. Alice makes the first, third and fifth of \
        them, and so on. She wins if the last safe move is hers, and a stone is left that Bob must \
        take. One winning opening is enough.",
    shape: SHAPE,
    faster: [
        "Only a stone's remainder after division by 3 matters. Count the three kinds in one pass. \
        The safe moves then follow from the counts, with no need to take stones out of the row.",
        SHAPE,
    ],
    situation: None,
};

const SHAPE: &str = "\
# count[r] is how many of the n stones leave the remainder r.
# For each opening, 1 and then 2, if there is such a stone:
# Make a fresh copy of the counts, and take the opening from the copy.
chain = 1
# The second stone of the chain is of the same kind as the opening.
need = ___
# As long as the copy has a stone of that kind, take one, and change kinds:
chain += 1
need = 3 - ___
# When the chain has ended:
safe = chain + count[0]
if safe % 2 == ___ and safe < n: return ___
# After both openings, if neither has won:
return ___";
