//! The mistake of taking the sums at even and at odd indices for the game's value.

use std::ops::Range;

use super::rules::PredictTheWinner as Game;
use crate::Score;
use crate::game::lesson::{Passage, formula, prose};
use crate::game::mistakes::{Form, Mistake, MistakeKind};
use crate::game::solve::Solve;
use crate::game::table::LARGEST;
use crate::games::common::addition;
use crate::model::ending::Ending;
use crate::model::input::Input;
use crate::model::integer::total;
use crate::model::words::{operand, signed};

/// Finds a margin for a row, and writes down how.
type ParityMethod = fn(&[i64], &mut Vec<Passage>) -> Score;

pub fn mistake() -> Mistake {
    Mistake {
        kind: MistakeKind::Parity,
        summary: "The answer comes from the sums at even and at odd indices.",
        advice: "On an input of even length, the player to move can take all the even indices or \
                 all the odd ones. This proves that they can avoid losing. But either player may \
                 score more by switching between even and odd during the game.",
        forms: vec![
            Form::reasoning(
                "odd-or-even",
                "adds up the numbers at even and at odd indices, and gives the larger sum to the \
                 player who moves when the remaining length is even",
                |input| ending(input, odd_or_even),
                |input| steps(input, odd_or_even),
            ),
            Form::reasoning(
                "every-other",
                "gives Player 1 the numbers at even indices, and Player 2 the others",
                |input| ending(input, every_other),
                |input| steps(input, every_other),
            ),
            Form::reasoning(
                "better-half",
                "adds up the numbers at even and at odd indices, and gives Player 1 the larger sum",
                |input| ending(input, better_half),
                |input| steps(input, better_half),
            ),
        ],
    }
}

fn ending(input: &Input, method: ParityMethod) -> Option<Ending> {
    (input.size() <= LARGEST)
        .then(|| Game::conclude(method(input.row(), &mut Vec::new()), input.total()))
}

fn steps(input: &Input, method: ParityMethod) -> Option<Vec<Passage>> {
    let mut steps = Vec::new();
    method(input.row(), &mut steps);
    Some(steps)
}

/// The sums at even and at odd indices within a part of the row, each written down.
pub fn sums(row: &[i64], part: Range<usize>, steps: &mut Vec<Passage>) -> [Score; 2] {
    [("even indices:", 0), ("odd indices: ", 1)].map(|(name, parity)| {
        let numbers: Vec<_> = part.clone().filter(|i| i % 2 == parity).map(|i| row[i]).collect();
        steps.push(formula(format!("{name} {}", addition(&numbers, total(&numbers)))));
        total(&numbers)
    })
}

fn margin(own: Score, other: Score, steps: &mut Vec<Passage>) -> Score {
    let working = format!("{} − {}", signed(own), operand(other));
    steps.push(formula(format!("margin = {working} = {}", signed(own - other))));
    own - other
}

fn every_other(row: &[i64], steps: &mut Vec<Passage>) -> Score {
    let [even, odd] = sums(row, 0..row.len(), steps);
    margin(even, odd, steps)
}

fn better_half(row: &[i64], steps: &mut Vec<Passage>) -> Score {
    let [even, odd] = sums(row, 0..row.len(), steps);
    margin(even.max(odd), even.min(odd), steps)
}

fn odd_or_even(row: &[i64], steps: &mut Vec<Passage>) -> Score {
    let n = row.len();
    if n.is_multiple_of(2) {
        return better_half(row, steps);
    }
    let [left, right] = [("left", 0, 1..n), ("right", n - 1, 0..n - 1)].map(|(side, end, rest)| {
        let taken = Score::from(row[end]);
        steps.push(prose(format!(
            "If Player 1 takes {} from the {side}, Player 2 gets the larger of these two sums. \
             Player 1 gets the smaller one:",
            signed(taken)
        )));
        let [even, odd] = sums(row, rest, steps);
        let (more, less) = (even.max(odd), even.min(odd));
        let working = format!("{} + {} − {}", signed(taken), operand(less), operand(more));
        steps.push(formula(format!("margin = {working} = {}", signed(taken + less - more))));
        taken + less - more
    });
    steps.push(prose(format!("Player 1 chooses the higher margin, {}.", signed(left.max(right)))));
    left.max(right)
}
