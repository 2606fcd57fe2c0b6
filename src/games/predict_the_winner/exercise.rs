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
        "Two players take turns taking the number at either end of a row, and add it to their \
         score. Player 1 moves first, and both play as well as they can, until no number is left.",
        "Return true if Player 1 ends with at least as much as Player 2.",
        [&[&[1, 5, 2]], &[&[1, 5, 99, 7]]],
        APPROACH,
        TABLE.code,
    )
};

pub const APPROACH: Approach = Approach {
    names: &["margin", "i", "j"],
    position: "A few moves have been made, and it is your turn. What must you know to play the \
        rest of the game perfectly? Do the points that were scored so far change your best move? \
        How can two numbers say which stones are left?",
    step: "The stones that are left always run from an index `$i` to an index `$j`. Let `$f($i, \
        $j)` be what the player to move will score from there, minus what the other player will. A \
        move takes one end, and scores it. Then the opponent is the player to move, so subtract \
        the value of the position that you leave. Try both moves, and keep the better one.",
    end: "The game stops at the last stone: the player to move takes it, and the other gets \
        nothing. The value of the whole row is Player 1's score minus Player 2's, and the answer \
        follows from that.",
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
    change: "Play every game to its end, and carry both scores along. Player 1 needs one move that \
             wins, and must win after either move of Player 2. It is right, but no memo can make it \
             fast.",
    cost: "O(2^n) time, and O(n) space",
    work: |n| match 1_u64.checked_shl(n as u32) {
        Some(games) => format!("{} to play out", counted(games, "game")),
        None => format!("2^{n} games to play out"),
    },
    code: listing!("scores"),
    mistake: Some(MistakeKind::CarriesScores),
};

const RECURSION: CodeStage = CodeStage {
    name: "recursion",
    title: "Plain recursion",
    change: "Leave the scores out, and return a number for the rest of the game: the mover's margin. \
             Take an end, and subtract the margin that your opponent makes of the rest. It still \
             meets the same interval again and again, but now gets the same result each time.",
    cost: "O(2^n) time, and O(n) space",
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
    change: "The margin depends only on i and j, so remember it the first time. The recursion \
             stays as it was, and each interval is worked out once.",
    cost: "O(n^2) time, and O(n^2) space",
    work: |n| format!("{} to work out", counted(n * (n + 1) / 2, "interval")),
    code: listing!("memo"),
    mistake: None,
};

const TABLE: CodeStage = CodeStage {
    name: "table",
    title: "A table",
    change: "Fill in the memo's values with loops, shorter intervals first. The base case becomes \
             the diagonal, each call becomes a cell, and no recursion can run too deep.",
    cost: "O(n^2) time, and O(n^2) space",
    work: |n| format!("{} to fill, and no calls", counted(n * (n + 1) / 2, "cell")),
    code: listing!("table"),
    mistake: None,
};

const ONE_ROW: CodeStage = CodeStage {
    name: "one-row",
    title: "One row",
    change: "Row i of the table reads only row i + 1 and itself. Run i downwards and j upwards, \
             and each row can overwrite the last.",
    cost: "O(n^2) time, and O(n) space",
    work: |n| format!("{} to keep", counted(n, "number")),
    code: listing!("one_row"),
    mistake: None,
};
