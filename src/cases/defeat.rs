//! Inputs on which a wrong solver gives itself away.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::{Effort, Random, Shape, Task, shrink};
use crate::game::AnyGame;
use crate::game::info::{Returns, Takes};
use crate::game::judge::Judge;
use crate::game::mistakes::Form;
use crate::model::input::Input;

/// The sizes at which to look when any will do.
pub const SHORT: RangeInclusive<u64> = 2..=14;
const SHRINK_TRIES: usize = 2_000;

/// Endless varied inputs within the limits, with sizes near `sizes`.
pub fn candidates(
    task: &Task,
    sizes: RangeInclusive<u64>,
    seed: u64,
) -> impl Iterator<Item = Input> {
    use Shape::{Extremes, Peak, Reversed, Small, Sorted, Spikes, Valley, Zigzag};
    const ANY: Shape = Shape::Random;
    let shapes = [
        Small, ANY, Spikes, Zigzag, Small, Extremes, Spikes, Valley, ANY, Peak, Small, Spikes,
        Sorted, ANY, Spikes, Reversed,
    ];
    let only_who_wins = task.returns() != Returns::Number;
    // A row of length n has many forms, and the number n has one.
    let stretch = if task.takes() == Takes::Number && sizes.start() < sizes.end() { 40 } else { 1 };
    let mut random = Random::new(seed);
    shapes.into_iter().cycle().flat_map(move |shape| {
        let size = random.between(*sizes.start() as i64, *sizes.end() as i64 * stretch);
        let input = task.deal(shape, task.size_near(size as u64), &mut random);
        let wants_borderline = only_who_wins && shape == ANY;
        let pair = wants_borderline.then(|| task.borderline(&input, &mut random)).flatten();
        std::iter::once(input).chain(pair.into_iter().flatten())
    })
}

/// The shortest input that shows a form on LeetCode, or failing that on another judge.
pub fn smallest_defeating(game: &'static AnyGame, form: &Form) -> Option<Input> {
    let judges = [Judge::Leetcode, Judge::Atcoder].into_iter();
    judges.filter(|judge| judge.sets(&game.info)).find_map(|judge| {
        let task = Task::new(game, judge);
        let shows = |input: &Input| task.defeats(form, input);
        let listing = Effort::Thorough.listing(&task);
        let found = listing.inputs().chain(candidates(&task, SHORT, 0).take(50_000)).find(shows)?;
        Some(shrink(&task.limits, found, SHRINK_TRIES, shows))
    })
}

/// Up to `count` different inputs from `pool` that show these forms of a mistake. Those that
/// defeat the most of them come first, and all defeat the commonest form that any does.
pub fn defeating(
    task: &Task,
    forms: &[Form],
    pool: impl Iterator<Item = Input>,
    count: usize,
) -> Vec<Input> {
    let mut seen = HashSet::new();
    let mut found = Vec::new();
    let mut complete = 0;
    for input in pool {
        let survives: Vec<bool> = forms.iter().map(|form| !task.defeats(form, &input)).collect();
        let survivors = survives.iter().filter(|&&survives| survives).count();
        if let Some(commonest) = survives.iter().position(|&survives| !survives)
            && seen.insert(input.clone())
        {
            found.push(((commonest, survivors), input));
            complete += usize::from(survivors == 0);
        }
        if complete == count {
            break;
        }
    }
    found.sort_by_key(|&(rank, _)| rank);
    let commonest = found.first().map(|((commonest, _), _)| *commonest);
    found.retain(|((form, _), _)| Some(*form) == commonest);
    found.into_iter().take(count).map(|(_, input)| input).collect()
}
