//! The problem as `start` sets it, and its solution in four stages and five formulations.

use crate::game::exercise::{CodeStage, Exercise, listing, model_solution};
use crate::game::lesson::Formulation;
use crate::model::words::counted;

pub const EXERCISE: Exercise = Exercise {
    stages: &[RECURSION, MEMO, TABLE, ONE_ROW],
    formulations: &[
        (Formulation::Total, model_solution!("python/total.py")),
        (Formulation::TwoMoves, model_solution!("python/two_moves.py")),
        (Formulation::Turns, model_solution!("python/turns.py")),
        (Formulation::Pair, model_solution!("python/pair.py")),
    ],
    ..Exercise::new(
        "Two players take turns taking the number at either end of a row, and add it to their \
         score. Player 1 moves first, and both play as well as they can, until no number is left.",
        "Return true if Player 1 ends with at least as much as Player 2.",
        [&[&[1, 5, 2]], &[&[1, 5, 99, 7]]],
        TABLE.code,
    )
};

const RECURSION: CodeStage = CodeStage {
    name: "recursion",
    title: "Plain recursion",
    change: "Write the rule down as it is. Take an end, and subtract the margin that your opponent \
             makes of the rest. It is right, but it meets the same interval again and again.",
    cost: "O(2^n) time, and O(n) space",
    work: |n| match 1_u64.checked_shl(n as u32) {
        Some(paths) => counted(paths - 1, "call"),
        None => format!("2^{n} − 1 calls"),
    },
    code: listing!("recursion"),
};

const MEMO: CodeStage = CodeStage {
    name: "memo",
    title: "A memo",
    change: "The margin depends only on i and j, so remember it the first time. The recursion \
             stays as it was, and each interval is worked out once.",
    cost: "O(n^2) time, and O(n^2) space",
    work: |n| format!("{} to work out", counted(n * (n + 1) / 2, "interval")),
    code: listing!("memo"),
};

const TABLE: CodeStage = CodeStage {
    name: "table",
    title: "A table",
    change: "Fill in the memo's values with loops, shorter intervals first. The base case becomes \
             the diagonal, each call becomes a cell, and no recursion can run too deep.",
    cost: "O(n^2) time, and O(n^2) space",
    work: |n| format!("{} to fill, and no calls", counted(n * (n + 1) / 2, "cell")),
    code: listing!("table"),
};

const ONE_ROW: CodeStage = CodeStage {
    name: "one-row",
    title: "One row",
    change: "Row i of the table reads only row i + 1 and itself. Run i downwards and j upwards, \
             and each row can overwrite the last.",
    cost: "O(n^2) time, and O(n) space",
    work: |n| format!("{} to keep", counted(n, "number")),
    code: listing!("one_row"),
};
