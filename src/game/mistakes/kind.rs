//! The names of the mistakes, which are the same in every game.

use std::fmt;

/// A cause of wrong or slow solutions. It displays and serialises as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum MistakeKind {
    /// Taking whatever looks best at once.
    Greedy,
    /// A rule in place of a search, whatever the rule is.
    NoSearch,
    /// Right, but exponential.
    NoMemo,
    /// A recursion whose result depends on the points scored so far.
    CarriesScores,
    /// A memo that takes one position for another.
    MemoKey,
    /// A cell is worked out wrongly from the cells that it reads.
    Recurrence,
    /// A cell is read before it is filled.
    LoopOrder,
    /// Only a level game is wrong.
    Tie,
    /// Half of an odd total loses its half point.
    RoundedHalf,
    /// The opponent does not play their best.
    WeakOpponent,
    /// The smallest positions are wrong.
    BaseCase,
    /// A maximum starts from 0.
    ZeroStart,
    /// The odd and the even places are taken for the value.
    Parity,
    /// A sum is kept in too few bits.
    Overflow,
    /// The answer does not depend on the input.
    Constant,
    /// Stone Game II's M can fall.
    ShrinkingM,
    /// Negative stones are shunned.
    NegativeStones,
    /// Only some of the cuts are tried.
    BalancedCut,
    /// Stone Game IX's one-sided rows are given up.
    MissingRemainder,
}

impl MistakeKind {
    /// The name that users and JSON give it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Greedy => "greedy",
            Self::NoSearch => "no-search",
            Self::NoMemo => "no-memo",
            Self::CarriesScores => "carries-scores",
            Self::MemoKey => "memo-key",
            Self::Recurrence => "recurrence",
            Self::LoopOrder => "loop-order",
            Self::Tie => "tie",
            Self::RoundedHalf => "rounded-half",
            Self::WeakOpponent => "weak-opponent",
            Self::BaseCase => "base-case",
            Self::ZeroStart => "zero-start",
            Self::Parity => "parity",
            Self::Overflow => "overflow",
            Self::Constant => "constant",
            Self::ShrinkingM => "shrinking-m",
            Self::NegativeStones => "negative-stones",
            Self::BalancedCut => "balanced-cut",
            Self::MissingRemainder => "missing-remainder",
        }
    }

    /// The name as a heading: "Loop order".
    pub fn title(self) -> String {
        let name = self.name().replace('-', " ");
        let capitalised = |(index, word): (usize, &str)| match (index, word.len()) {
            (0, _) | (_, 1) => word[..1].to_uppercase() + &word[1..],
            _ => word.into(),
        };
        name.split(' ').enumerate().map(capitalised).collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for MistakeKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
