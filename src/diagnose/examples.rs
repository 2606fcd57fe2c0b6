//! Inputs that are easy to follow. The smallest failing one is often all zeros and ones.

use std::collections::HashSet;
use std::mem::discriminant;
use std::time::Duration;

use super::runner::Obstacle;
use super::trial::{Attempt, Trial};
use crate::cases::{Effort, Random, Task, edited, rows};
use crate::game::info::Takes;
use crate::model::input::Input;

/// A size at which repeated work shows, and an exponential method still ends at once.
pub const MODEST: u64 = 12;
/// No longer row can be followed by hand.
const LONGEST: u64 = 7;
const BUDGET: Duration = Duration::from_secs(1);

/// A short input with distinct values on which the solution fails as it did in `failed`, unless
/// that one has them already.
pub fn easier(trial: &mut Trial, failed: &Attempt) -> Result<Option<Attempt>, Obstacle> {
    let (task, size) = (trial.task, failed.input.size());
    let is_distinct = |row: &[i64]| row.iter().collect::<HashSet<_>>().len() == row.len();
    if rows(&failed.input).all(is_distinct) {
        return Ok(None);
    }
    let has_negatives = rows(&failed.input).flatten().any(|&value| value < 0);
    let mut random = Random::new(10);
    let tries = Effort::of(task.judge).pick(60, 5);
    let sizes = (size..=LONGEST.min(size + 2)).flat_map(|size| std::iter::repeat_n(size, tries));
    let mut inputs: Vec<Input> =
        sizes.map(|size| distinct(task, size, has_negatives, &mut random)).collect();
    inputs.retain(|input| task.limits.allow(input));
    inputs.sort_by_key(|input| {
        (input.size(), rows(input).flatten().map(|value| value.abs()).sum::<i64>())
    });
    let fails_alike = |attempt: &Attempt| {
        !attempt.is_right() && discriminant(&attempt.response) == discriminant(&failed.response)
    };
    let mut attempts = trial.ask_until(&inputs, &mut { BUDGET }, |attempt| !attempt.is_right())?;
    let Some(found) = attempts.pop().filter(fails_alike) else { return Ok(None) };
    // It is shown as failing alone, so it must.
    trial.restart();
    Ok(Some(trial.capture(&found.input)?.0).filter(fails_alike))
}

/// An input on which to watch a right solution.
pub fn plain(task: &Task) -> Input {
    let mut random = Random::new(3);
    let mut inputs =
        std::iter::repeat_with(|| distinct(task, task.size_near(4), false, &mut random));
    inputs.find(|input| task.limits.allow(input)).expect("every judge takes four small values")
}

/// The first `size` numbers of each row, or that number itself.
pub fn shortened(input: &Input, size: u64) -> Input {
    match input {
        Input::Number(_) => Input::Number(size as i64),
        _ => edited(input, |rows| rows.iter_mut().for_each(|row| row.truncate(size as usize))),
    }
}

fn distinct(task: &Task, size: u64, has_negatives: bool, random: &mut Random) -> Input {
    let mut row = || {
        let lowest = if has_negatives { -9 } else { 1 };
        let mut digits: Vec<i64> = (lowest..=9).filter(|&digit| digit != 0).collect();
        (0..size).map(|_| digits.swap_remove(random.below(digits.len() as u64) as usize)).collect()
    };
    match task.takes() {
        Takes::Row => Input::Row(row()),
        Takes::Pair => Input::Pair(row(), row()),
        Takes::Number => Input::Number(2 * size as i64),
    }
}
