//! The values that `--judge` and `--shape` take.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::cases::Shape;
use crate::game::judge::Judge;

impl ValueEnum for Judge {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(match self {
            Self::Leetcode => {
                "LeetCode. Input: one JSON argument per line. Output: the return value"
            }
            Self::Cses => "CSES 1097. Input: n, then n numbers. Output: Player 1's score",
            Self::Atcoder => {
                "AtCoder DP contest L. Input: n, then n numbers. Output: Player 1's margin"
            }
            Self::Usaco => "USACO \"A Game\". Input: n, then n numbers. Output: both scores",
            Self::Gfg => {
                "GeeksforGeeks. Input: the number of cases, then n and n numbers for each case. \
                 Output: Player 1's score"
            }
        }))
    }
}

impl ValueEnum for Shape {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Random => ("random", "Any values within the limits"),
            Self::Small => ("small", "Values near 0, so that ties are common"),
            Self::Equal => ("equal", "The same value everywhere"),
            Self::Zeros => ("zeros", "The value nearest to 0 everywhere"),
            Self::Min => ("min", "The lowest value everywhere"),
            Self::Max => ("max", "The highest value everywhere"),
            Self::Extremes => ("extremes", "Only the lowest and the highest value"),
            Self::Sorted => ("sorted", "Increasing values"),
            Self::Reversed => ("reversed", "Decreasing values"),
            Self::Valley => ("valley", "Decreasing, then increasing"),
            Self::Peak => ("peak", "Increasing, then decreasing"),
            Self::Zigzag => ("zigzag", "Alternating low and high values"),
            Self::Spikes => ("spikes", "Small values, with a few much larger ones"),
            Self::Steep => ("steep", "Values that grow exponentially, up to the highest value"),
        };
        Some(PossibleValue::new(name).help(help))
    }
}
