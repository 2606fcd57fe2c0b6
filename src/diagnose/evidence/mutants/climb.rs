//! A beam search over sets of edits. Each round adds every edit in turn to the best few mutants.

use std::hash::BuildHasher;
use std::slice::from_ref;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::copy::Mutant;
use super::score::{MutantScore, Probe, Scorer, rows_of_both_answers, rows_to_probe, tally};
use super::screen::{Screen, is_quick};
use crate::diagnose::evidence::Setup;
use crate::diagnose::examples::shortened;
use crate::model::input::Input;
use crate::syntax::edits::{Edit, EditKind};

/// The most mutants that go on after a round.
const WIDEST: usize = 10;
/// So many mutants of a round get a whole score for their values, and as many for their answers.
const SHORTLIST: usize = 14;
/// A mutant that passes so many tests is worth a look at its values.
const FEW_TESTS: usize = 6;
/// A mutant that has gained this much is on its way, and is worth another build.
const PROMISING: f64 = 0.08;
/// At this size, a memo already saves much of the work.
const REPEATS_SHOW: u64 = 10;

/// What the tests make of a mutant, up to the first that it fails.
#[derive(Clone, Copy)]
struct Glance {
    passes: bool,
    passed: usize,
    /// Its share of right values on the first test, and its steps there.
    share: f64,
    steps: u64,
    /// The same for two mutants that did the same on that test.
    mark: u64,
}

pub struct Climb<'a> {
    pub screen: Screen<'a>,
    scorer: Scorer,
    /// The screen's first test.
    first: Probe,
    unlimited: Vec<Input>,
    glances: FxHashMap<Mutant, Glance>,
    scores: FxHashMap<Mutant, MutantScore>,
    has_joints: bool,
}

pub fn with(mutant: &[usize], edit: usize) -> Mutant {
    let mut more = [mutant, &[edit]].concat();
    more.sort_unstable();
    more
}

impl<'a> Climb<'a> {
    pub fn new(setup: &'a Setup, edits: Vec<Edit>) -> Option<Self> {
        let mut screen = Screen::new(setup, edits)?;
        let sizes = [5, 6, 7].into_iter().cycle().take(screen.pick(30, 2));
        let failed = screen.first_failure(&[], &rows_to_probe(setup.task, sizes));
        let first = if setup.is_slow_only {
            Some(shortened(&setup.input, setup.task.size_near(REPEATS_SHOW)))
        } else {
            failed.map(|it| it.input)
        };
        screen.tests.splice(0..0, first);
        let (scorer, first) =
            (Scorer::new(&screen), Probe::new(setup.task, screen.tests[0].clone()));
        let (unlimited, glances, scores) =
            (rows_of_both_answers(setup.task), Default::default(), Default::default());
        Some(Self { screen, scorer, first, unlimited, glances, scores, has_joints: false })
    }

    /// One with the fewest edits that passes every quick test.
    pub fn passing_mutant(&mut self) -> Option<Mutant> {
        self.rounds().or_else(|| {
            let bar = self.score(&[]).worth + PROMISING;
            let leaders =
                self.scores.iter().filter(|(it, score)| it.len() < 3 && score.worth > bar);
            let (leader, _) =
                leaders.max_by(|a, b| a.1.worth.total_cmp(&b.1.worth).then(b.0.cmp(a.0)))?;
            if self.screen.is_spent() || std::mem::replace(&mut self.has_joints, true) {
                return None;
            }
            self.screen.copy.join(self.screen.setup, leader)?;
            self.rounds()
        })
    }

    /// Takes note that a mutant failed the whole check, perhaps on a short input.
    pub fn refute(&mut self, mutant: Mutant, input: Option<Input>) {
        let glance = self.glance(&mutant);
        self.glances.retain(|_, glance| !glance.passes);
        self.glances.insert(mutant, Glance { passes: false, ..glance });
        self.screen.tests.splice(1..1, input);
    }

    fn rounds(&mut self) -> Option<Mutant> {
        let mut beam = self.starts();
        let width = (self.screen.sweeps() / 3).clamp(1, WIDEST);
        let widths: &[usize] = &[width, width.div_ceil(2), 0];
        // Where only a costly test fails, no score can tell a better mutant from a worse.
        let is_cheap =
            self.screen.setup.fails_on_a_short_input() && is_quick(&self.screen.setup.input);
        for &width in if is_cheap { widths } else { &[0] } {
            for parent in &beam {
                if !parent.is_empty() && self.passes(parent) {
                    return Some(parent.clone());
                } else if let Some(&edit) = self.finishing_edits(parent).first() {
                    return Some(with(parent, edit));
                }
            }
            beam = self.best_children(&beam, width);
        }
        None
    }

    /// The solution itself, or else without the prints that make every answer of a program wrong.
    fn starts(&mut self) -> Vec<Mutant> {
        let edits = &self.screen.copy.edits;
        let prints: Vec<usize> =
            (0..edits.len()).filter(|&it| edits[it].kind == EditKind::Print).collect();
        let mut words = |mutant: &[usize]| {
            let attempt =
                self.screen.ask(mutant, from_ref(&self.first.input), false, |_| true).remove(0);
            Vec::from_iter(attempt.got().unwrap_or("").split_whitespace().map(String::from))
        };
        let said = if prints.is_empty() { Vec::new() } else { words(&[]) };
        let prints = prints.into_iter().filter(|_| said.len() > 1);
        let mut quiet: Vec<_> =
            prints.map(|it| (it, words(&[it]))).filter(|it| it.1.len() == 1).collect();
        // The answer is likely to come last.
        quiet.sort_by_key(|(_, left)| left.last() != said.last());
        quiet.retain(|(_, left)| left[0].parse::<f64>().is_ok());
        let starts: Vec<Mutant> = quiet.iter().take(2).map(|&(edit, _)| vec![edit]).collect();
        if starts.is_empty() { vec![Vec::new()] } else { starts }
    }

    /// The edits with which a mutant passes, the most natural first.
    pub fn finishing_edits(&mut self, parent: &[usize]) -> Vec<usize> {
        let (mut found, most) = (Vec::new(), self.screen.pick(24, 1));
        for edit in (0..self.screen.copy.edits.len()).filter(|it| !parent.contains(it)) {
            let child = with(parent, edit);
            let is_affordable = !self.screen.is_spent() || self.glances.contains_key(&child);
            if found.len() < most && is_affordable && self.screen.copy.arms(&child).is_some() {
                self.screen.report_progress();
                found.extend(self.passes(&child).then_some(edit));
            }
        }
        found
    }

    /// Those that score best, of all that score better than their parents.
    fn best_children(&mut self, beam: &[Mutant], width: usize) -> Vec<Mutant> {
        let mut children: Vec<(Mutant, &Mutant, Glance)> = Vec::new();
        for parent in beam.iter().filter(|_| width > 0) {
            let own = self.glance(parent);
            for child in (0..self.screen.copy.edits.len()).map(|edit| with(parent, edit)) {
                let glance = self
                    .glances
                    .get(&child)
                    .filter(|it| it.mark != own.mark || it.passed > own.passed);
                children.extend(glance.map(|&glance| (child, parent, glance)));
            }
        }
        let mut marks = FxHashSet::default();
        let most = SHORTLIST.min(2 * width + 1).min(children.len());
        children.sort_by_key(|(.., glance)| std::cmp::Reverse(glance.passed));
        let by_answers: Vec<_> = children.drain(..most).collect();
        children.retain(|(.., glance)| marks.insert(glance.mark));
        children.sort_by(|a, b| b.2.share.total_cmp(&a.2.share));
        let mut scored: Vec<(f64, Mutant)> = Vec::new();
        for (child, parent, _) in children.into_iter().take(most).chain(by_answers) {
            let worth = if self.screen.is_spent() { break } else { self.score(&child).worth };
            scored.extend((worth > self.score(parent).worth).then_some((worth, child)));
        }
        scored.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        scored.dedup_by_key(|(worth, _)| *worth);
        scored.into_iter().take(width).map(|(_, child)| child).collect()
    }

    pub fn passes(&mut self, mutant: &[usize]) -> bool {
        self.glance(mutant).passes
    }

    fn glance(&mut self, mutant: &[usize]) -> Glance {
        if let Some(&known) = self.glances.get(mutant) {
            return known;
        }
        let first = self.screen.ask(mutant, from_ref(&self.first.input), true, |_| true).remove(0);
        let steps = tally(&first).map_or(u64::MAX, |it| it.steps);
        // An edit that saves little work here need not be tried on a costly test.
        let is_as_slow = self.screen.setup.is_slow_only
            && (mutant.is_empty() || steps / 4 >= self.glance(&[]).steps / 5);
        let refusal = (!first.is_right() || is_as_slow).then_some(0);
        let refusal = (refusal.or_else(|| self.screen.refusal(mutant, 1..FEW_TESTS)))
            .or_else(|| self.only_hides_the_fault(mutant).then_some(0))
            .or_else(|| self.screen.refusal(mutant, FEW_TESTS..usize::MAX));
        let glance = Glance {
            passes: refusal.is_none(),
            passed: refusal.unwrap_or(usize::MAX),
            steps,
            share: self.first.share(&first),
            mark: FxBuildHasher.hash_one((&first.answer, tally(&first).map(|it| &it.values))),
        };
        self.glances.insert(mutant.to_vec(), glance);
        glance
    }

    /// Whether its answers come of making right values wrong, or of a game with only one answer.
    fn only_hides_the_fault(&mut self, mutant: &[usize]) -> bool {
        let (own, before) = (self.score(mutant), self.score(&[]));
        own.is_below(&before)
            // Code that is only slow has the right values already.
            || self.screen.setup.is_slow_only && own.has_more_values_than(&before)
            || self.screen.first_failure(mutant, &self.unlimited).is_some()
    }

    pub fn score(&mut self, mutant: &[usize]) -> MutantScore {
        let known = self.scores.entry(mutant.to_vec());
        known.or_insert_with(|| self.scorer.score(&mut self.screen, mutant)).clone()
    }
}
