//! The tests that `check` runs after the listing. They are the same on every run.

use std::collections::HashSet;

use super::piles::needing_large_squares;
use super::{Effort, Random, SHORT, Shape, Task, candidates};
use crate::game::info::Takes;
use crate::model::input::Input;

/// A group of tests with one purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Ties, zeros, extremes and every other shape, short enough for any method.
    Edges,
    /// Inputs that show the game's known mistakes.
    Traps,
    /// Seeded random inputs, still short.
    Random,
    /// Seeded random inputs that are too long for an exponential method.
    Longer,
    /// The largest inputs that the judge allows.
    Largest,
}

impl Stage {
    /// Every stage, in the order run.
    pub const ALL: [Self; 5] =
        [Self::Edges, Self::Traps, Self::Random, Self::Longer, Self::Largest];

    /// The stage's inputs, the likeliest to fail first.
    pub fn inputs(self, task: &Task) -> Vec<Input> {
        let effort = Effort::of(task.judge);
        let mut inputs = match self {
            Self::Edges => edges(task, effort),
            Self::Traps => traps(task, effort),
            Self::Random => candidates(task, 4..=12, 2).take(effort.pick(1_500, 12)).collect(),
            Self::Longer if *task.limits.size.end() < 13 => Vec::new(),
            Self::Longer => candidates(task, 13..=60, 3).take(effort.pick(150, 8)).collect(),
            Self::Largest => largest(task),
        };
        if task.oracle.is_some() && self != Self::Largest {
            // A brute force answers many short inputs in the time of one long one.
            inputs.sort_by_key(Input::size);
        }
        let mut seen = HashSet::new();
        inputs.retain(|input| seen.insert(input.clone()));
        inputs
    }
}

fn edges(task: &Task, effort: Effort) -> Vec<Input> {
    let mut random = Random::new(1);
    let mut inputs = Vec::new();
    for size in 1..=7 {
        let shapes = match (effort, size) {
            (Effort::Thorough, _) | (_, 6) => &Shape::ALL[..],
            (_, 1 | 2 | 7) => &[Shape::Min, Shape::Max, Shape::Small],
            _ => &[Shape::Small],
        };
        let size = task.size_near(size);
        inputs.extend(shapes.iter().map(|&shape| task.deal(shape, size, &mut random)));
    }
    inputs
}

fn traps(task: &Task, effort: Effort) -> Vec<Input> {
    let mut inputs: Vec<Input> = Vec::new();
    // A form that nothing defeats costs a pass over the whole pool, in every check.
    let pool: Vec<Input> = candidates(task, SHORT, 0).take(1_000).collect();
    for form in task.mistakes().iter().flat_map(|mistake| &mistake.forms) {
        let shows = |input: &&Input| task.defeats(form, input);
        if effort == Effort::Thorough || !inputs.iter().any(|input| shows(&input)) {
            inputs.extend(pool.iter().filter(shows).take(effort.pick(3, 1)).cloned());
        }
    }
    inputs
}

fn largest(task: &Task) -> Vec<Input> {
    use Shape::{Extremes, Max, Min, Reversed, Small, Sorted, Zeros, Zigzag};
    let mut random = Random::new(4);
    let most = *task.limits.size.end();
    if task.takes() == Takes::Number {
        // Most numbers have the same answer, so look for some of the other kind too.
        let number = |size| Input::Number(size as i64);
        let usual = task.expected(&number(most));
        let unusual = (most / 2..most).rev().map(number).filter(|n| task.expected(n) != usual);
        let others = [most - 1, most / 2, most / 10].map(number);
        let mut hard = needing_large_squares(most).into_iter().map(number);
        // A slow solution gets only the first few.
        let first = [number(most)].into_iter().chain(hard.next()).chain(unusual.take(2));
        return first.chain(others).chain(hard).collect();
    }
    // One short as well, because many solutions answer an even length at once.
    let plan = [
        (Shape::Random, 1),
        (Max, 0),
        (Shape::Random, 0),
        (Zeros, 1),
        (Zigzag, 1),
        (Min, 0),
        (Small, 1),
        (Extremes, 0),
        (Sorted, 0),
        (Reversed, 1),
    ];
    plan.map(|(shape, less)| task.deal(shape, task.size_near(most - less), &mut random)).into()
}
