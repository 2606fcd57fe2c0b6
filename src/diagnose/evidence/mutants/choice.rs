//! Of all the edits that could stand in one place of a repair, picks the one that is at the fault.

use super::climb::{Climb, with};
use super::copy::Mutant;
use super::score::MutantScore;
use super::{NeededChange, Outcome};
use crate::diagnose::examples;
use crate::model::input::Input;
use crate::model::words::excerpt;
use crate::syntax::Source;
use crate::syntax::edits::{Branch, Edit, EditKind};

const LONGEST_QUOTE: usize = 60;
/// More places than this would point nowhere.
const MOST_OTHERS: usize = 2;

/// One edit of a repair.
pub struct Chosen {
    pub edit: Edit,
    witness: Option<Input>,
    other_lines: Vec<usize>,
    /// Whether the solution takes more steps with it.
    adds_work: bool,
}

/// The best edits in the places of those of a mutant that passes, the most basic first.
pub fn choose(climb: &mut Climb, mut mutant: Mutant) -> Vec<Chosen> {
    let mut kept: Vec<(usize, Vec<usize>)> = Vec::new();
    for old in mutant.clone() {
        mutant.retain(|&edit| edit != old);
        if !mutant.is_empty() && climb.passes(&mutant) {
            continue;
        }
        let mut rivals = rivals(climb, &mutant).into_iter();
        let best = rivals.next().unwrap_or(old);
        mutant = with(&mutant, best);
        kept.push((best, rivals.collect()));
    }
    let mut chosen: Vec<(f64, Chosen)> = Vec::new();
    for (edit, rivals) in kept {
        let rest: Mutant = mutant.iter().copied().filter(|&it| it != edit).collect();
        let (without, whole) = (climb.score(&rest), climb.score(&mutant));
        let witness = (!rest.is_empty()).then(|| witness(climb, &rest)).flatten();
        let (edits, source) = (&climb.screen.copy.edits, climb.screen.setup.source);
        let own = edits[edit].lines(source);
        let others = rivals.iter().map(|&it| edits[it].lines(source)).filter(|it| it.len() == 1);
        let mut other_lines: Vec<usize> = Vec::new();
        for line in others.flatten().filter(|line| !own.contains(line)) {
            other_lines.extend((!other_lines.contains(&line)).then_some(line));
        }
        other_lines.truncate(MOST_OTHERS);
        let (edit, adds_work) = (edits[edit].clone(), whole.steps > without.steps);
        chosen.push((without.worth, Chosen { edit, witness, other_lines, adds_work }));
    }
    // The fault that spoils the most on its own is the one to take first.
    chosen.sort_by(|a, b| a.0.total_cmp(&b.0));
    chosen.into_iter().map(|(_, chosen)| chosen).collect()
}

/// The edits that do best beside the `others`, the most natural first.
fn rivals(climb: &mut Climb, others: &[usize]) -> Vec<usize> {
    let passing = climb.finishing_edits(others);
    let settled: Vec<Branch> =
        passing.iter().filter_map(|&it| climb.screen.copy.edits[it].settles).collect();
    let MutantScore { branches: before, steps, .. } = climb.score(others);
    let mut rivals: Vec<_> =
        passing.into_iter().map(|it| (it, climb.score(&with(others, it)))).collect();
    // An edit that keeps a test from going one way does no more than the edit that settles that test.
    rivals.retain(|(edit, score)| {
        let is_lost = |&Branch { place, is_true }: &Branch| {
            let way = Branch { place, is_true: !is_true };
            before.contains(&way) && !score.branches.contains(&way)
        };
        climb.screen.copy.edits[*edit].settles.is_some() || !settled.iter().any(is_lost)
    });
    let quick: Vec<usize> = (rivals.iter().map(|&(edit, _)| edit))
        .filter(|&it| rivals.len() == 1 || !climb.screen.is_slower(&with(others, it)))
        .collect();
    rivals.retain(|(edit, _)| quick.is_empty() || quick.contains(edit));
    let is_best = |(_, score): &&(usize, _)| {
        !rivals.iter().any(|(_, other)| MutantScore::is_below(score, other))
    };
    let mut best: Vec<usize> = rivals.iter().filter(is_best).map(|&(edit, _)| edit).collect();
    let edits = &climb.screen.copy.edits;
    let rarity = best.first().map_or(0, |&it| edits[it].rarity);
    best.retain(|&it| edits[it].rarity <= rarity + 2);
    // A loop that goes further can write over a wrong value. Putting that value right is nearer the fault.
    best.sort_by_key(|edit| !rivals.iter().any(|(it, score)| it == edit && score.steps == steps));
    best
}

/// The input that is easiest to follow, of those that a mutant fails on.
fn witness(climb: &mut Climb, mutant: &[usize]) -> Option<Input> {
    let setup = climb.screen.setup;
    let easy =
        examples::easy(setup.task, 3..=7, false).into_iter().step_by(climb.screen.pick(3, 10));
    let inputs: Vec<Input> =
        [setup.input.clone()].into_iter().chain(easy).chain(climb.screen.tests.clone()).collect();
    Some(climb.screen.first_failure(mutant, &inputs)?.input)
}

impl Chosen {
    pub fn alone(edit: Edit) -> Self {
        Self { edit, witness: None, other_lines: Vec::new(), adds_work: false }
    }

    pub fn described(&self, source: &Source, outcome: Outcome) -> NeededChange {
        let quote = |code: &str| {
            excerpt(&code.split_whitespace().collect::<Vec<_>>().join(" "), LONGEST_QUOTE)
        };
        let places: Vec<_> = self
            .edit
            .places(source)
            .into_iter()
            .map(|(line, code)| (line, quote(code.text())))
            .collect();
        let is_switch = match self.edit.kind {
            EditKind::Removal => self.adds_work && outcome != Outcome::Passes,
            kind => kind == EditKind::Bypass,
        };
        NeededChange {
            kind: self.edit.kind,
            places,
            blanked: self.edit.blanked(source).filter(|_| !is_switch),
            switches_off: is_switch.then(|| {
                self.edit
                    .settles
                    .filter(|_| self.edit.kind == EditKind::Bypass)
                    .map(|it| it.is_true)
            }),
            witness: self.witness.clone(),
            other_lines: self.other_lines.clone(),
        }
    }
}
