//! The ways in which people write a table of points.

use std::fmt;
use std::str::FromStr;

/// What a cell of the table holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Formulation {
    /// The mover's score minus the opponent's.
    Margin,
    /// The mover's score: what is left, minus the opponent's best.
    Total,
    /// The mover's score, by a maximum of minima over both players' next moves.
    TwoMoves,
    /// Player 1's score, whoever is to move.
    Turns,
    /// Both scores, the mover's first.
    Pair,
}

impl Formulation {
    /// Every formulation, the textbook's first.
    pub const ALL: [Self; 5] = [Self::Margin, Self::Total, Self::TwoMoves, Self::Turns, Self::Pair];

    /// The name that users and JSON give it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Margin => "margin",
            Self::Total => "total",
            Self::TwoMoves => "two-moves",
            Self::Turns => "turns",
            Self::Pair => "pair",
        }
    }

    /// What a cell holds, to follow "each cell holds".
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Margin => "the margin of the player to move",
            Self::Total => "the score of the player to move: the sum minus the opponent's score",
            Self::TwoMoves => "the score of the player to move, computed two moves at a time",
            Self::Turns => "Player 1's score, with max on Player 1's turn and min on Player 2's",
            Self::Pair => "both scores, starting with the player to move",
        }
    }
}

impl fmt::Display for Formulation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that no formulation has.
#[derive(Debug, thiserror::Error)]
#[error("the forms are {}", Formulation::ALL.map(Formulation::name).join(", "))]
pub struct UnknownFormulation;

impl FromStr for Formulation {
    type Err = UnknownFormulation;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::ALL.into_iter().find(|known| known.name() == name).ok_or(UnknownFormulation)
    }
}
