//! Makes a failing input shorter and its values smaller, while it stays valid and failing.

use super::rows::{edited, rows, simplest};
use crate::game::info::Limits;
use crate::model::input::Input;

/// A simpler input that `fails` too, found by asking about at most `tries` others.
pub fn shrink(
    limits: &Limits,
    input: Input,
    tries: usize,
    fails: impl FnMut(&Input) -> bool,
) -> Input {
    let mut search = Shrinker { limits, best: input, tries, fails };
    loop {
        let before = search.best.clone();
        search.remove_runs();
        search.scale_down();
        search.lower_each();
        if search.best == before {
            return before;
        }
    }
}

struct Shrinker<'a, F> {
    limits: &'a Limits,
    best: Input,
    tries: usize,
    fails: F,
}

impl<F: FnMut(&Input) -> bool> Shrinker<'_, F> {
    /// Keeps a change if the result still fails.
    fn attempt(&mut self, change: impl FnOnce(&mut [Vec<i64>])) -> bool {
        if self.tries == 0 {
            return false;
        }
        let candidate = edited(&self.best, change);
        if candidate == self.best || !self.limits.allow(&candidate) {
            return false;
        }
        self.tries -= 1;
        let fails = (self.fails)(&candidate);
        if fails {
            self.best = candidate;
        }
        fails
    }

    fn length(&self) -> usize {
        self.best.row().len()
    }

    fn remove_runs(&mut self) {
        // Even runs first: they leave the same player with the last move.
        let halves = std::iter::successors(Some(self.length().next_power_of_two()), |&run| {
            (run > 1).then_some(run / 2)
        });
        for run in halves {
            let mut start = 0;
            while run < self.length() && start + run <= self.length() {
                let remove = |row: &mut Vec<i64>| drop(row.drain(start..start + run));
                if !self.attempt(|rows| rows.iter_mut().for_each(remove)) {
                    start += if run == 2 { 1 } else { run };
                }
            }
        }
        while self.length() > 2
            && self.attempt(|rows| {
                rows.iter_mut().for_each(|row| *row = row[1..row.len() - 1].to_vec());
            })
        {}
    }

    fn scale_down(&mut self) {
        let zero = simplest(self.limits);
        for divisor in [1_000, 10, 2] {
            let divide = |value: &mut i64| *value = zero + (*value - zero) / divisor;
            while self.attempt(|rows| rows.iter_mut().flatten().for_each(divide)) {}
        }
    }

    fn lower_each(&mut self) {
        let zero = simplest(self.limits);
        let places = (0..rows(&self.best).count())
            .flat_map(|row| (0..self.length()).map(move |place| (row, place)));
        let places: Vec<_> = places.collect();
        for &(row, place) in &places {
            self.attempt(|rows| rows[row][place] = zero);
        }
        let unit = if self.limits.even_length_odd_total { 2 } else { 1 };
        for (row, place) in places {
            let excess = |best: &Input| rows(best).nth(row).map_or(0, |row| row[place] - zero);
            let mut step = excess(&self.best) / 2;
            while step != 0 {
                let length = step - step % unit;
                if length.abs() <= excess(&self.best).abs() {
                    self.attempt(|rows| rows[row][place] -= length);
                }
                step /= 2;
            }
        }
    }
}
