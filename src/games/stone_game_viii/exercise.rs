//! The problem as `start` sets it, the way into it, and its solutions.

use crate::game::approach::Approach;
use crate::game::exercise::{CodeStage, Exercise, listing};
use crate::model::words::counted;

pub const EXERCISE: Exercise = Exercise {
    stages: &CodeStage::memo_and_table(
        [listing!("stone_game_viii_memo"), listing!("stone_game_viii")],
        "O(n) time, and O(n) space",
        |n| counted(n.saturating_sub(1), "position"),
    ),
    ..Exercise::new(
        "Alice and Bob take turns on a row of stones. A move replaces the first two or more stones by \
         one whose value is their sum, and scores that sum. Alice moves first, and each plays for the \
         largest lead, or the smallest loss, until one stone is left.",
        "Return Alice's score minus Bob's.",
        [&[&[-1, 2, -3, 4, -5]], &[&[-10, -12]]],
        APPROACH,
        listing!("stone_game_viii"),
    )
};

const APPROACH: Approach = Approach {
    names: &["margin", "i"],
    position: "Alice merges the first three stones, and Bob then merges that new stone with the \
        next two. Which of the original stones add up to Bob's score? Would his score differ if \
        Alice had merged only two? What one number is enough to describe the rest of the game?",
    step: "A move that reaches index `$i` always scores the sum of the original stones from 0 to \
        `$i`, whatever came before. Let `$f($i)` be what the player to move will score, minus what \
        the other player will, if the move must reach index `$i` or go further. If you stop at \
        `$i`, the opponent must reach the next index, and you subtract their value there. If you \
        go further, it is still your move.",
    end: "The game stops at the last index, where the only move is to merge everything. The first \
        move must merge at least two stones, so the answer is the value at index 1.",
    shape: "\
# In $f($i), where prefix[$i] is the sum of the stones from 0 to $i:
if $i == n - 1: return ___
stop = prefix[$i] - $f(___)
further = ___
return max(stop, further)",
    faster: [
        "A move that reaches an index always scores the prefix sum there, so work those sums out \
        once. A position has all the moves of the next position, and one more: to stop at the \
        first index that it can. So it needs no loop. Its best move is that one extra move, or \
        else the best move of the next position.",
        "\
# The position with just one move left is a base case. Set its cell,
# and start your loop at the cell before it:
table[___] = prefix[___]
# Any other position is worth the larger of these two:
stop = prefix[___] - ___
further = ___",
    ],
    situation: Some(|index| format!("the next move must reach index {index} or go further")),
};
