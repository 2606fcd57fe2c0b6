//! The online judges: what each one promises, and what it wants printed.

use crate::game::info::{Info, Limits};
use crate::model::ending::Ending;

/// An online judge. All but LeetCode set only Predict the Winner, as a count and then the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judge {
    /// LeetCode, which calls a function.
    Leetcode,
    /// CSES 1097, which wants Player 1's score.
    Cses,
    /// Problem L of AtCoder's DP contest, which wants the margin.
    Atcoder,
    /// USACO's "A Game", which wants both scores.
    Usaco,
    /// GeeksforGeeks, which calls a function for Player 1's score. Its text has many cases.
    Gfg,
}

impl Judge {
    /// Every judge.
    pub const ALL: [Self; 5] = [Self::Leetcode, Self::Cses, Self::Atcoder, Self::Usaco, Self::Gfg];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Leetcode => "leetcode",
            Self::Cses => "cses",
            Self::Atcoder => "atcoder",
            Self::Usaco => "usaco",
            Self::Gfg => "gfg",
        }
    }

    /// Whether a solution is a function, and not a program that reads standard input.
    pub fn calls_a_function(self) -> bool {
        matches!(self, Self::Leetcode | Self::Gfg)
    }

    /// Whether this judge sets this game.
    pub fn sets(self, game: &Info) -> bool {
        self == Self::Leetcode || game.is_on_other_judges
    }

    /// What this judge promises about its tests of a game that it [sets](Self::sets).
    pub fn limits(self, game: &Info) -> Limits {
        const BILLION: i64 = 1_000_000_000;
        match self {
            Self::Leetcode => game.limits.clone(),
            Self::Cses => Limits::new(1..=5_000, -BILLION..=BILLION),
            Self::Atcoder => Limits::new(1..=3_000, 1..=BILLION),
            Self::Usaco => Limits::new(2..=100, 1..=200),
            Self::Gfg => Limits::new(2..=1_000, 1..=1_000_000),
        }
    }

    /// The line that this judge expects, without its newline.
    pub fn output(self, solution: &Ending) -> String {
        match (self, solution.margin, solution.scores) {
            (Self::Cses | Self::Gfg, _, Some([first, _])) => first.to_string(),
            (Self::Atcoder, Some(margin), _) => margin.to_string(),
            (Self::Usaco, _, Some([first, second])) => format!("{first} {second}"),
            _ => solution.answer.to_string(),
        }
    }
}
