//! The inputs to watch beside the failing one. That is often all zeros and ones, which fit any
//! meaning.

use std::collections::BTreeSet;

use crate::cases::{Random, Shape, Task};
use crate::diagnose::evidence::Setup;
use crate::diagnose::verdict::Verdict;
use crate::game::info::Takes;
use crate::game::positions::Extent;
use crate::model::input::Input;

const LENGTHS: [u64; 4] = [5, 6, 7, 7];
/// The number n has one position for each stone, so it takes a larger one to show as much.
const STRETCH: u64 = 5;
/// In Stone Game II the last few piles are taken at once, and show nothing.
const LONGER: u64 = 4;
/// Repeated work shows in the first three. The last two show how the work grows.
const FOR_SLOW: [(Shape, u64); 5] = [
    (Shape::Random, 9),
    (Shape::Zeros, 9),
    (Shape::Steep, 9),
    (Shape::Random, 10),
    (Shape::Random, 20),
];

pub fn samples(setup: &Setup) -> Vec<Input> {
    let task = setup.task;
    let mut random = Random::new(9);
    let mut deal = |task: &Task, shape, size: u64| {
        let size = match task.table().map(|table| table.extent) {
            Some(Extent::Pile) => size * STRETCH,
            Some(Extent::SuffixWithM) if setup.verdict != Verdict::Slow => size + LONGER,
            _ => size,
        };
        task.deal(shape, task.size_near(size), &mut random)
    };
    let readable =
        if task.takes() == Takes::Number { task.clone() } else { task.narrowed(-50..=99) };
    match setup.verdict {
        Verdict::Crashed | Verdict::BuildFailed => return Vec::new(),
        Verdict::Slow => {
            let values = |shape| if shape == Shape::Random { &readable } else { task };
            return FOR_SLOW.map(|(shape, size)| deal(values(shape), shape, size)).into();
        }
        Verdict::Wrong | Verdict::Passed => {}
    }
    let wrong = setup.answered.iter().filter(|it| it.answer.is_some() && !it.is_right());
    let wrong = wrong.map(|attempt| &attempt.input).filter(|input| is_easy_to_follow(input));
    let mut inputs: Vec<Input> = wrong.take(2).cloned().collect();
    // A crash on another input may show more than a wrong answer on this one.
    inputs.extend(setup.answered.iter().find(|it| it.answer.is_none()).map(|it| it.input.clone()));
    inputs.extend(LENGTHS.map(|size| deal(&readable, Shape::Random, size)));
    inputs.retain(|input| *input != setup.input);
    inputs.dedup();
    inputs
}

fn is_easy_to_follow(input: &Input) -> bool {
    let row = input.row();
    match input {
        Input::Number(number) => *number <= 60,
        _ if row.iter().any(|stone| stone.abs() >= 100) => false,
        _ => (3..=8).contains(&row.len()) && BTreeSet::from_iter(row).len() == row.len(),
    }
}
