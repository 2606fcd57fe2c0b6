//! Every short input over a few small values, shortest first.
//!
//! Random rows almost never tie, and seldom hinge on one number. These do both all the time.

use std::ops::RangeInclusive;

use super::Task;
use super::rows::{rows, simplest};
use crate::game::info::Takes;
use crate::model::input::Input;

/// A game of one number costs that much or more to solve, so fewer are listed.
const NUMBERS: u64 = 300;

/// A complete list of the inputs within some narrow limits.
#[derive(Clone, Debug)]
pub struct Listing<'a> {
    task: &'a Task,
    /// The values used, the simplest first.
    alphabet: Vec<i64>,
    /// The sizes that are listed in full. There are none if even the least has too many inputs.
    pub sizes: RangeInclusive<u64>,
}

impl<'a> Listing<'a> {
    /// As many whole sizes as fit in `most` inputs.
    pub fn new(task: &'a Task, most: u64) -> Self {
        let zero = simplest(&task.limits);
        let has_room_for_negatives = task.limits.values.contains(&(zero - 2)) && most > 1_000;
        let offsets: &[i64] = match task.takes() {
            Takes::Pair => &[0, 1, 2],
            _ if has_room_for_negatives => &[0, 1, -1, 2, -2],
            _ => &[0, 1, 2, 3],
        };
        let alphabet = offsets.iter().map(|offset| zero + offset);
        let alphabet = alphabet.filter(|value| task.limits.values.contains(value)).collect();
        let (first, largest) = task.limits.size.clone().into_inner();
        let mut listing = Self { task, alphabet, sizes: first..=first };
        let mut count = 0;
        let fitting = (first..=largest.min(NUMBERS)).take_while(|&size| {
            count = listing.count(size).saturating_add(count);
            count <= most
        });
        listing.sizes = first..=fitting.last().map_or(first - 1, |last| task.size_near(last));
        listing
    }

    /// The range of the values used.
    #[cfg(any(test, feature = "diagnose"))]
    pub fn values(&self) -> RangeInclusive<i64> {
        let values = || self.alphabet.iter().copied();
        values().min().unwrap_or(0)..=values().max().unwrap_or(0)
    }

    /// The inputs of one size, those with the smallest values first.
    pub fn of_size(&self, size: u64) -> Vec<Input> {
        let inputs = (0..self.count(size)).map(move |mut index| {
            let base = self.alphabet.len() as u64;
            let mut row = vec![0; self.places(size) as usize];
            for value in row.iter_mut().rev() {
                *value = self.alphabet[(index % base) as usize];
                index /= base;
            }
            match self.task.takes() {
                Takes::Row => Input::Row(row),
                Takes::Pair => Input::Pair(row.drain(..size as usize).collect(), row),
                Takes::Number => Input::Number(size as i64),
            }
        });
        let mut inputs: Vec<_> = inputs.filter(|input| self.task.limits.allow(input)).collect();
        inputs.sort_by_cached_key(|input| rows(input).flatten().map(|v| v.abs()).sum::<i64>());
        inputs
    }

    /// All the inputs.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.sizes.clone().flat_map(|size| self.of_size(size))
    }

    fn places(&self, size: u64) -> u32 {
        match self.task.takes() {
            Takes::Row => size as u32,
            Takes::Pair => 2 * size as u32,
            Takes::Number => 0,
        }
    }

    fn count(&self, size: u64) -> u64 {
        (self.alphabet.len() as u64).saturating_pow(self.places(size))
    }
}
