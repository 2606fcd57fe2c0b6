//! Asks about inputs that are related, since the rules fix how their answers are related.

use std::time::Duration;

use crate::cases::edited;
use crate::diagnose::examples;
use crate::diagnose::trial::{Attempt, Trial};
use crate::game::info::Takes;
use crate::model::input::Input;

const BUDGET: Duration = Duration::from_secs(1);
/// A coin that is tossed this often comes down both ways.
const REPEATS: usize = 24;

/// The attempts at two rows, at the same with Bob's reversed, and with the two exchanged.
pub struct Rearranged {
    pub plain: Attempt,
    pub unpaired: Attempt,
    pub exchanged: Attempt,
}

/// Two answers to one input.
pub fn variation(trial: &mut Trial) -> Option<[Attempt; 2]> {
    let (inputs, mut budget) = (examples::easy(trial.task, 3..=6, false), BUDGET);
    inputs.iter().step_by(inputs.len() / 6 + 1).find_map(|input| {
        let attempts =
            trial.ask_until(&vec![input.clone(); REPEATS], &mut budget, |it| it.answer.is_none());
        let mut answered = attempts.ok()?.into_iter().filter(|it| it.answer.is_some());
        let first = answered.next()?;
        Some([answered.find(|it| it.answer != first.answer)?, first])
    })
}

/// Different answers to a row and its reverse, in a game where any stone may be taken.
pub fn reordering(trial: &mut Trial) -> Option<[Attempt; 2]> {
    let is_unordered = trial.task.needs_no_table() && trial.task.takes() == Takes::Row;
    let easy = is_unordered.then(|| examples::easy(trial.task, 2..=5, false))?;
    let both = |input: Input| [edited(&input, |rows| rows[0].reverse()), input];
    let inputs: Vec<Input> = easy.into_iter().flat_map(both).collect();
    let attempts = trial.ask_until(&inputs, &mut { BUDGET }, |it| it.answer.is_none()).ok()?;
    attempts.as_chunks().0.iter().find(|[a, b]| b.answer.is_some() && a.answer != b.answer).cloned()
}

pub fn rearranged_pairs(trial: &mut Trial) -> Vec<Rearranged> {
    if trial.task.takes() != Takes::Pair {
        return Vec::new();
    }
    let is_varied =
        |input: &Input| matches!(input, Input::Pair(a, b) if a.iter().zip(b).all(|(a, b)| a != b));
    let arrangements = |input: Input| {
        let [unpaired, exchanged] =
            [edited(&input, |rows| rows[1].reverse()), edited(&input, |rows| rows.swap(0, 1))];
        [input, unpaired, exchanged]
    };
    let easy = examples::easy(trial.task, 2..=5, false).into_iter().filter(is_varied);
    let inputs: Vec<Input> = easy.flat_map(arrangements).collect();
    let attempts =
        trial.ask_until(&inputs, &mut { BUDGET }, |it| it.answer.is_none()).unwrap_or_default();
    let threes = attempts.as_chunks::<3>().0.iter().cloned();
    threes.map(|[plain, unpaired, exchanged]| Rearranged { plain, unpaired, exchanged }).collect()
}
