//! How near a mutant is to being right, when its answers are still wrong.
//!
//! With large random stones, the values of a game's positions are nearly all different. So a program
//! can be scored with no guess at its layout, by how many of those values it returns or stores. The
//! score rises when one of several faults is fixed.

use std::collections::{BTreeMap, BTreeSet};

use super::screen::Screen;
use crate::cases::{Effort, Random, Shape, Task, candidates};
use crate::diagnose::runner::Response;
use crate::diagnose::trial::Attempt;
use crate::game::info::Takes;
use crate::game::positions::Extent;
use crate::model::input::Input;
use crate::syntax::edits::{Branch, RunTally};

/// Far below any number that people use for infinity.
const LARGEST_STONE: i64 = 9_999;
/// How many of the short tests count towards a score.
const ANSWERS: usize = 32;

/// An input, and the right values of its positions. The first is the whole game.
pub struct Probe {
    pub input: Input,
    /// Without their signs: the margin, and the two totals in a game that has them.
    values: Vec<(i64, Option<[i64; 2]>)>,
}

#[derive(Clone, Default)]
pub struct MutantScore {
    /// From 0 to 1.5.
    pub worth: f64,
    /// For each probe, how many right values it had. None if it had no values at all.
    pub hits: Vec<Option<usize>>,
    /// How many values it had on the probes, right or not.
    pub values: usize,
    pub branches: BTreeSet<Branch>,
    pub steps: u64,
}

pub struct Scorer {
    probes: Vec<Probe>,
    /// The probes' inputs, and then some short tests.
    inputs: Vec<Input>,
}

impl Probe {
    pub fn new(task: &Task, input: Input) -> Self {
        if task.oracle.is_some() {
            return Self { values: answers_to_parts(task, input.row()), input };
        }
        let ending = task.ending(&input);
        let Some(positions) = task.table().and_then(|table| table.on(&input)) else {
            let margin = ending.and_then(|it| it.margin).map(|it| (it.abs() as i64, None));
            return Self { input, values: Vec::from_iter(margin) };
        };
        let (mut reached, mut done) = (vec![positions.start], 0);
        while let Some(&at) =
            reached.get(done).filter(|_| ending.is_some_and(|it| it.margin.is_some()))
        {
            for next in positions.moves(at).iter().map(|one| one.next) {
                reached.extend((!reached.contains(&next)).then_some(next));
            }
            done += 1;
        }
        let has_totals = ending.is_some_and(|it| it.scores.is_some());
        let values = reached[..done].iter().map(|&at| {
            let margin = positions.margin(at);
            let totals = || [margin, -margin].map(|it| ((positions.sum(at) + it) / 2).abs());
            (margin.abs(), has_totals.then(totals))
        });
        Self { input, values: values.collect() }
    }

    /// How many positions have their value among these, in the way that has most.
    fn hits(&self, values: &BTreeSet<i64>) -> usize {
        let has = |value: &i64| *value != 0 && values.contains(value);
        let positions = || self.values.iter();
        let margins = positions().filter(|(margin, _)| has(margin)).count();
        margins.max(positions().filter(|(_, totals)| totals.iter().flatten().any(has)).count())
    }

    /// From 0 to 1. Right code has other values too, such as a best so far, so those count little.
    pub fn share(&self, attempt: &Attempt) -> f64 {
        let Some(RunTally { values, .. }) = tally(attempt) else { return 0.0 };
        let hits = self.hits(values);
        let others = values.len().saturating_sub(hits) as f64;
        hits as f64 / (self.values.len() as f64 + others / 8.0 + 1.0)
    }
}

/// The positions of a variation are not known, but many of them are likely to be parts of the row.
fn answers_to_parts(task: &Task, row: &[i64]) -> Vec<(i64, Option<[i64; 2]>)> {
    let parts = (1..=row.len()).rev().flat_map(|length| row.windows(length));
    let answer = |part: &[i64]| task.expected(&Input::Row(part.to_vec()))?.parse::<i64>().ok();
    parts.filter_map(answer).map(|value| (value.saturating_abs(), None)).collect()
}

pub fn tally(attempt: &Attempt) -> Option<&RunTally> {
    if let Response::Answered { tally, .. } = &attempt.response { Some(tally) } else { None }
}

/// Rows of these sizes with large random stones, or some numbers.
pub fn rows_to_probe(task: &Task, sizes: impl Iterator<Item = u64>) -> Vec<Input> {
    let (plain, mut random) = (task.narrowed(-LARGEST_STONE..=LARGEST_STONE), Random::new(14));
    let row = |size: u64| match task.table().map(|table| table.extent) {
        _ if task.takes() == Takes::Number => Input::Number(3 * size as i64),
        // In Stone Game II the last few piles are taken at once, and show nothing.
        Some(Extent::SuffixWithM) => plain.deal(Shape::Random, size * 3 / 2, &mut random),
        _ => plain.deal(Shape::Random, task.size_near(size), &mut random),
    };
    sizes.map(row).collect()
}

/// Where every answer is the same, any edit that always gives it would pass. These rows are outside
/// the limits, and have both answers.
pub fn rows_of_both_answers(task: &Task) -> Vec<Input> {
    let mut wider = task.clone();
    if !std::mem::take(&mut wider.limits.even_length_odd_total) {
        return Vec::new();
    }
    // A tie has no right answer in this game.
    let margin = |input: &Input| task.ending(input).and_then(|it| it.margin).unwrap_or(0);
    let rows = |sign| {
        candidates(&wider, 3..=9, 12)
            .take(1_000)
            .filter(move |it| margin(it).signum() == sign)
            .take(40)
    };
    rows(-1).zip(rows(1)).flat_map(<[Input; 2]>::from).collect()
}

impl Scorer {
    pub fn new(screen: &Screen) -> Self {
        let (task, effort) = (screen.setup.task, Effort::of(screen.setup.task.judge));
        let rows = rows_to_probe(task, screen.pick(effort.pick(1..8, 2..6), 5..6));
        let tests = screen.tests.iter().take(effort.pick(ANSWERS, 1));
        let inputs = rows.iter().chain(tests).cloned().collect();
        Self { probes: rows.into_iter().map(|row| Probe::new(task, row)).collect(), inputs }
    }

    pub fn score(&self, screen: &mut Screen, mutant: &[usize]) -> MutantScore {
        let attempts = screen.ask(mutant, &self.inputs, true, |it| !it.is_out_of_time());
        let probed = || self.probes.iter().zip(&attempts);
        let shares: f64 = probed().map(|(probe, attempt)| probe.share(attempt)).sum();
        let hits = probed().map(|(probe, attempt)| {
            let values = &tally(attempt)?.values;
            (!values.is_empty()).then(|| probe.hits(values))
        });
        let tallies = || attempts.iter().filter_map(tally);
        MutantScore {
            worth: shares / self.probes.len() as f64 + accuracy(&attempts) / 2.0,
            hits: hits.collect(),
            values: probed().filter_map(|(_, it)| tally(it)).map(|it| it.values.len()).sum(),
            branches: tallies().flat_map(|it| it.branches.iter().copied()).collect(),
            steps: tallies().map(|it| it.steps).sum(),
        }
    }
}

/// The share of right answers, with each expected answer counting alike, so that a constant gains
/// nothing. Any answer is worth a little more than a crash.
fn accuracy(attempts: &[Attempt]) -> f64 {
    let mut marks: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
    for attempt in attempts {
        let mark = if attempt.is_right() { 1.0 } else { 0.2 * f64::from(attempt.answer.is_some()) };
        marks.entry(&attempt.expected).or_default().push(mark);
    }
    let mean = |marks: &Vec<f64>| marks.iter().sum::<f64>() / marks.len() as f64;
    mean(&marks.values().map(mean).collect())
}

impl MutantScore {
    /// Whether it has more new values than a marker for "not yet known" on each probe.
    pub fn has_more_values_than(&self, other: &Self) -> bool {
        other.values > 0 && self.values > other.values + self.hits.len()
    }

    /// Whether it has clearly fewer right values than another, where both have any values.
    pub fn is_below(&self, other: &Self) -> bool {
        let both = self.hits.iter().zip(&other.hits).filter_map(|(own, other)| own.zip(*other));
        let (own, other) = both.fold((0, 0), |sums, (a, b)| (sums.0 + a, sums.1 + b));
        5 * own + 5 < 4 * other
    }
}
