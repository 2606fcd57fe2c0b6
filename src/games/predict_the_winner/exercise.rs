//! The problem as `start` sets it, the way into it, and its solution in five stages and five formulations.

use crate::game::approach::{Approach, PREFIX_SUMS};
use crate::game::exercise::{CodeStage, Exercise, listing};
use crate::game::lesson::Formulation;
use crate::game::mistakes::MistakeKind;
use crate::model::words::counted;

pub const EXERCISE: Exercise = Exercise {
    stages: &[SCORES, RECURSION, MEMO, TABLE, ONE_ROW],
    formulations: &[
        (Formulation::Total, listing!("total")),
        (Formulation::TwoMoves, listing!("two_moves")),
        (Formulation::Turns, listing!("turns")),
        (Formulation::Pair, listing!("pair")),
    ],
    ..Exercise::new(
        "There is a row of numbers, and two players take turns. On each turn, a player takes the \
         number at the left or right end and adds it to their score. The game ends when no number \
         is left. Player 1 moves first, and both play perfectly.",
        "Return true if Player 1's final score is greater than or equal to Player 2's.",
        [&[&[1, 5, 2]], &[&[1, 5, 99, 7]]],
        APPROACH,
        TABLE.code,
    )
};

pub const APPROACH: Approach = Approach {
    names: &["margin", "i", "j"],
    position: "A few moves have been made, and it is your turn. What must you know to play the \
               rest of the game perfectly? Do the earlier points change your best move? Which two \
               indices tell you which $stones are left?",
    step: "The remaining $stones always go from an index `$i` to an index `$j`. Let `$f($i, $j)` \
           be the margin of the player to move: their score from these $stones, minus the other \
           player's. A move takes one end and scores it. Then it is the opponent's turn, so \
           subtract the value of the next position. Try both moves, and keep the better one.",
    end: "The game stops at the last $stone. The player to move takes it, and the other player \
          gets nothing. At the start of the game, `$f` gives Player 1's score minus Player \
          2's. Compute the answer from that value.",
    shape: "\
# In $f($i, $j):
if $i == $j: return ___
left = $row[$i] - $f(___, ___)
right = ___
return max(left, right)",
    faster: PREFIX_SUMS,
    situation: None,
};

const SCORES: CodeStage = CodeStage {
    name: "scores",
    title: "Both scores",
    change: "Play every possible game to its end, and pass both scores as arguments. On Player 1's \
             turn, one winning move is enough. On Player 2's turn, Player 1 must win whatever \
             Player 2 takes. This code is correct, but slow.",
    cost: "O(2ⁿ) time and O(n) space",
    work: |n| match 1_u64.checked_shl(n as u32) {
        Some(games) => format!("{} to try", counted(games, "game")),
        None => format!("2^{n} games to try"),
    },
    code: listing!("scores"),
    mistake: Some(MistakeKind::CarriesScores),
};

const RECURSION: CodeStage = CodeStage {
    name: "recursion",
    title: "Plain recursion",
    change: "Remove the scores from the arguments. Return the margin of the player to move in the \
             rest of the game. Take an end, and subtract your opponent's margin on the remaining \
             numbers. The code still computes the same interval many times, but now the result is \
             the same each time.",
    cost: "O(2ⁿ) time and O(n) space",
    work: |n| match 1_u64.checked_shl(n as u32) {
        Some(paths) => counted(paths - 1, "call"),
        None => format!("2^{n} − 1 calls"),
    },
    code: listing!("recursion"),
    mistake: None,
};

const MEMO: CodeStage = CodeStage {
    name: "memo",
    title: "A memo",
    change: "The margin depends only on i and j, so store it in a memo the first time. The \
             recursion does not change, and each interval is computed only once.",
    cost: "O(n²) time and O(n²) space",
    work: |n| format!("{} to compute", counted(n * (n + 1) / 2, "interval")),
    code: listing!("memo"),
    mistake: None,
};

const TABLE: CodeStage = CodeStage {
    name: "table",
    title: "A table",
    change: "Compute the same values with loops, shorter intervals first. The base case becomes \
             the diagonal, and each call becomes a cell. There is no recursion, so the stack \
             cannot overflow.",
    cost: "O(n²) time and O(n²) space",
    work: |n| format!("{} to fill, and no calls", counted(n * (n + 1) / 2, "cell")),
    code: listing!("table"),
    mistake: None,
};

const ONE_ROW: CodeStage = CodeStage {
    name: "one-row",
    title: "One row",
    change: "Row i of the table reads only row i + 1 and itself. Let i count down and j count up. \
             Then each row of the table can overwrite the previous one.",
    cost: "O(n²) time and O(n) space",
    work: |n| format!("{} to keep", counted(n, "number")),
    code: listing!("one_row"),
    mistake: None,
};
