//! The problem as `start` sets it, the way into it, and its solutions.

use crate::game::approach::{Approach, PREFIX_SUMS};
use crate::game::exercise::{CodeStage, Exercise, listing};
use crate::model::words::counted;

pub const EXERCISE: Exercise = Exercise {
    stages: &CodeStage::memo_and_table(
        [listing!("stone_game_v_memo"), listing!("stone_game_v")],
        "O(n³) time and O(n²) space",
        |n| counted(n * (n + 1) / 2, "interval"),
    ),
    ..Exercise::new(
        "Alice cuts a row of stones into a left part and a right part. Neither part may be empty. \
         The part with the larger sum is removed. If the sums are equal, she chooses which part \
         is removed. She scores the sum of the part that stays. Then she cuts that part, and \
         repeats until one stone is left.",
        "Return the most that Alice can score.",
        [&[&[6, 2, 3, 4, 5, 5]], &[&[7, 7, 7, 7, 7, 7, 7]]],
        APPROACH,
        // The memo skips the intervals that play never reaches, which is most of them.
        listing!("stone_game_v_memo"),
    )
};

const APPROACH: Approach = Approach {
    names: &["score", "i", "j"],
    position: "Alice has made a few cuts. What must she know to play the rest of the game \
               perfectly? Do her earlier points change her best cut? How can two numbers describe \
               which stones are left?",
    step: "The remaining stones always go from an index `$i` to an index `$j`. Let `$f($i, $j)` \
           be the most that Alice can still score from these stones. A cut keeps the part with \
           the smaller sum, or either part if the sums are equal. She scores that sum, and then \
           continues with that part herself. So nothing is subtracted. Try every cut, and keep \
           the best.",
    end: "The game stops at one stone, which cannot be cut. The answer is the value of the whole \
          input.",
    shape: "\
# In $f($i, $j):
if $i == $j: return ___
# For each cut, where left and right are the sums of the two parts:
if left <= right: best = max(best, left + $f(___, ___))
if ___: best = max(best, ___)",
    faster: PREFIX_SUMS,
    situation: None,
};
