//! The problem as `start` sets it, the way into it, and its solutions.

use crate::game::approach::Approach;
use crate::game::exercise::{CodeStage, Exercise, listing};
use crate::model::words::counted;

pub const EXERCISE: Exercise = Exercise {
    stages: &CodeStage::memo_and_table(
        [listing!("stone_game_viii_memo"), listing!("stone_game_viii")],
        "O(n) time and O(n) space",
        |n| counted(n.saturating_sub(1), "position"),
    ),
    ..Exercise::new(
        "There is a row of stones, and Alice and Bob take turns. On each turn, a player replaces \
         the first two or more stones with one new stone. Its value is their sum, and the player \
         scores that sum. The game ends when one stone is left. Alice moves first. Each player \
         tries to maximise their own score minus the other's.",
        "Return Alice's score minus Bob's.",
        [&[&[-1, 2, -3, 4, -5]], &[&[-10, -12]]],
        APPROACH,
        listing!("stone_game_viii"),
    )
};

const APPROACH: Approach = Approach {
    names: &["margin", "i"],
    position: "Alice merges the first three stones. Then Bob merges that new stone with the next \
               two. Which of the original stones add up to Bob's score? Would his score differ if \
               Alice had merged only two? Which single number is enough to describe the rest of \
               the game?",
    step: "A move that ends at index `$i` always scores the sum of the original stones from 0 to \
           `$i`. The earlier moves do not matter. Suppose that the next move must end at index \
           `$i` or later. Let `$f($i)` be the margin of the player to move: their score in the \
           rest of the game, minus the other player's. If you stop at `$i`, the opponent must \
           reach the next index, so subtract their value there. If you go further, it is still \
           your move.",
    end: "The game stops at the last index, where the only move is to merge everything. The first \
        move must merge at least two stones, so the answer is the value at index 1.",
    shape: "\
# In $f($i), where prefix[$i] is the sum of the stones from 0 to $i:
if $i == n - 1: return ___
stop = prefix[$i] - $f(___)
further = ___
return max(stop, further)",
    faster: [
        "A move that ends at an index always scores the prefix sum at that index. So compute the \
         prefix sums once. A position has all the moves of the next position, and one extra move. \
         The extra move stops at the first allowed index. So you do not need a loop over the \
         moves. Compare the extra move with the best move of the next position.",
        "\
# The position with just one move left is a base case. Set its cell,
# and start your loop at the cell before it:
table[___] = prefix[___]
# The value of any other position is the larger of these two:
stop = prefix[___] - ___
further = ___",
    ],
    situation: Some(|index| format!("the next move must end at index {index} or later")),
};
