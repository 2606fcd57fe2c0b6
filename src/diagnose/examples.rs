//! Inputs that are easy to follow. The smallest failing one is often all zeros and ones.

use std::collections::HashSet;
use std::mem::discriminant;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::runner::{Obstacle, Response};
use super::trial::{Attempt, Trial, with_few_crashes};
use crate::cases::{Effort, Random, Shape, Task, edited, input_text, rows};
use crate::game::info::Takes;
use crate::game::judge::Judge;
use crate::lang::users_line;
use crate::model::input::Input;

/// A size at which repeated work shows, and an exponential method still ends at once.
pub const MODEST: u64 = 12;
/// No longer row can be followed by hand.
const LONGEST: u64 = 7;
const BUDGET: Duration = Duration::from_secs(1);

/// A row that is shorter than this shows no choice and its reply.
const SHORTEST: u64 = 3;

/// An [`easy`] input on which the solution fails as it did in `failed`, unless that is as good.
pub fn easier(trial: &mut Trial, failed: &Attempt) -> Result<Option<Attempt>, Obstacle> {
    let (task, size) = (trial.task, failed.input.size());
    let is_plain = |row: &[i64]| {
        let different: HashSet<_> = row.iter().filter(|it| (1..100).contains(&it.abs())).collect();
        different.len() == row.len()
    };
    let is_plain = rows(&failed.input).all(is_plain);
    if task.takes() == Takes::Number || is_plain && size >= SHORTEST {
        return Ok(None);
    }
    let has_negatives = rows(&failed.input).flatten().any(|&value| value < 0);
    let mut inputs = easy(task, size.max(SHORTEST)..=LONGEST.min(size.max(2) + 2), has_negatives);
    inputs.extend(easy(task, size + u64::from(is_plain)..=SHORTEST - 1, has_negatives));
    // A tie draws the eye to the last comparison, wherever the fault is.
    inputs.sort_by_cached_key(|input| (input.size() < SHORTEST, task.is_tie(input)));
    let fails_alike = |attempt: &Attempt| !attempt.is_right() && way(attempt) == way(failed);
    let is_last = |attempt: &Attempt| fails_alike(attempt) || attempt.is_out_of_time();
    let mut attempts = trial.ask_until(&inputs, &mut { BUDGET }, with_few_crashes(is_last))?;
    let Some(found) = attempts.pop().filter(fails_alike) else { return Ok(None) };
    // It is shown as failing alone, so it must.
    trial.restart();
    Ok(Some(trial.ask(&found.input)?).filter(fails_alike))
}

/// How an attempt ended. Two crashes are alike if they are on one line.
fn way(attempt: &Attempt) -> impl PartialEq + use<> {
    let said = if let Response::Crashed(said) = &attempt.response { said } else { "" };
    (
        discriminant(&attempt.response),
        said.lines().find_map(users_line),
        attempt.got() == Some("null"),
    )
}

/// Inputs of these sizes whose values are different digits, the shortest and smallest first.
pub fn easy(task: &Task, sizes: RangeInclusive<u64>, has_negatives: bool) -> Vec<Input> {
    let (mut random, tries) = (Random::new(10), Effort::of(task.judge).pick(60, 5));
    let sizes = sizes.flat_map(|size| std::iter::repeat_n(size, tries));
    let mut inputs: Vec<Input> =
        sizes.map(|size| distinct(task, size, has_negatives, &mut random)).collect();
    inputs.retain(|input| task.limits.allow(input));
    inputs.sort_by_key(|input| {
        (input.size(), rows(input).flatten().map(|value| value.abs()).sum::<i64>())
    });
    inputs
}

/// An input on one line, as the reader takes it.
pub fn as_typed(input: &Input) -> String {
    input_text(Judge::Leetcode, input).trim_end().replace('\n', " ")
}

/// An input in a sentence, where a bare number could be a line or a value.
pub fn in_words(input: &Input) -> String {
    if let Input::Number(n) = input { format!("n = {n}") } else { as_typed(input) }
}

/// An input on which to watch a right solution.
pub fn plain(task: &Task) -> Input {
    let mut random = Random::new(3);
    let size = task.size_near(4);
    let mut digits = (0..100).map(|_| distinct(task, size.min(LONGEST), false, &mut random));
    let found = digits.find(|input| task.limits.allow(input));
    found.unwrap_or_else(|| task.deal(Shape::Small, size, &mut random))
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
