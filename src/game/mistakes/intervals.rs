//! The bugs that suit any table of intervals, `dp[i][j]`.

use super::Recipe;
use super::recipe::{Loops, Order};
use super::tables::{keyed, redirect, set};

const fn looping(name: &'static str, does: &'static str, loops: Loops) -> Recipe {
    Recipe { name, does, order: Order::Loops(loops), ..Recipe::RIGHT }
}

const DOWNWARDS: Loops = Loops { first_rises: true, ..Loops::SOUND };
const LEFTWARDS: Loops = Loops { second_rises: false, ..Loops::SOUND };

/// `i` runs upwards.
pub const TOP_DOWN: Recipe = Recipe {
    code: &[
        ["for i = 0 to n−2:", "for length = 2 to n:"],
        ["for j = i+1 to n−1:", "for each interval i..j of that length:"],
    ],
    ..looping("top-down", "fills the table from the top row down", DOWNWARDS)
};

/// The same, with no loop of its own for the diagonal.
pub const TOP_DOWN_ONE_PASS: Recipe = looping(
    "top-down-one-pass",
    "fills the table from the top row down, the diagonal included",
    Loops { base_first: false, ..DOWNWARDS },
);

/// `j` runs downwards.
pub const FROM_THE_RIGHT: Recipe =
    looping("from-the-right", "fills each row of the table from the right", LEFTWARDS);

/// Both loops run the wrong way.
pub const LONGEST_FIRST: Recipe = looping(
    "longest-first",
    "fills the longer intervals before the shorter ones",
    Loops { first_rises: true, ..LEFTWARDS },
);

/// One row is kept, and `i` runs upwards.
pub const ONE_ROW_OUTER: Recipe = Recipe {
    slot: Some(|(_, j)| j),
    ..looping(
        "one-row-outer",
        "keeps one row of the table, and runs the outer loop in the wrong direction",
        DOWNWARDS,
    )
};

/// One row is kept, and `j` runs downwards.
pub const ONE_ROW_INNER: Recipe = Recipe {
    slot: Some(|(_, j)| j),
    ..looping(
        "one-row-inner",
        "keeps one row of the table, and runs the inner loop in the wrong direction",
        LEFTWARDS,
    )
};

/// Where a move takes an end, each reads the other's cell.
pub const OTHER_END: Recipe = Recipe {
    why: "Taking the left end leaves dp[i+1][j], and taking the right end leaves dp[i][j−1]. The \
          wrong method swaps these two cells.",
    ..Recipe::editing(
        "other-end",
        "swaps the two cells that the left and the right move read",
        |_, (i, j), terms| {
            redirect(terms, |(start, _)| if start > i { (i, j - 1) } else { (i + 1, j) });
        },
    )
};

/// Both read `dp[i+1][j]`.
pub const LEFT_CELL: Recipe =
    Recipe::editing("left-cell", "reads dp[i+1][j] for both ends", |_, (i, j), terms| {
        redirect(terms, |_| (i + 1, j));
    });

/// Both read `dp[i][j-1]`.
pub const RIGHT_CELL: Recipe =
    Recipe::editing("right-cell", "reads dp[i][j−1] for both ends", |_, (i, j), terms| {
        redirect(terms, |_| (i, j - 1));
    });

/// The diagonal holds the stones, in a game where the last stone scores nothing.
pub const SCORES_THE_LAST: Recipe = Recipe {
    why: "The last stone scores nothing, so the cell should hold 0. All the other cells are \
          computed from these base cases.",
    code: &[["dp[i][i] = stones[i]", "dp[i][i] = 0"]],
    ..Recipe::editing(
        "scores-the-last",
        "scores the last stone that is left",
        |row, (i, j), terms| {
            set(terms, (i == j).then(|| row[i]));
        },
    )
};

/// The recursion ends a move early.
pub const STOPS_AT_TWO: Recipe = Recipe {
    why: "With two stones left there is still one move to make. That move scores one of the two \
          stones.",
    ..Recipe::editing(
        "stops-at-two",
        "ends the game when two stones are left",
        |_, (i, j), terms| {
            set(terms, (j - i < 2).then_some(0));
        },
    )
};

/// The keys that people give an interval.
pub const KEYS: [Recipe; 5] = [
    keyed("sum", "uses i + j as the key of its memo", |(i, j)| i + j),
    keyed("left", "uses only the left end, i, as the key of its memo", |(i, _)| i),
    keyed("right", "uses only the right end, j, as the key of its memo", |(_, j)| j),
    keyed("length", "uses only the length of the interval as the key of its memo", |(i, j)| j - i),
    keyed("product", "uses i × j as the key of its memo", |(i, j)| i * j),
];
