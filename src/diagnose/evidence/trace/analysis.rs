//! Picks the table or the recursion that a solution's answer comes from, and grades its steps.

use std::collections::BTreeSet;

use super::fit::{clear_meaning, nearest_meaning};
use super::indexing::IndexedRun;
use super::meaning::{Grade, Meaning};
use super::recording::Recording;
use super::subject::Subject;
use super::work::{Run, StepKind, Work};
use crate::game::AnyGame;
use crate::game::lesson::Formulation;
use crate::game::positions::{Positions, Subgame};
use crate::model::input::Input;

/// How to settle what the steps stand for.
pub enum Reading {
    /// By the meaning that clearly fits their values, if one does.
    Clearest,
    /// The user has said what they hold, so only their indices are in doubt.
    Told(Formulation),
    /// The subject of this [title](Subject::title) has this meaning once the code is right.
    Known(String, Meaning),
    /// No meaning fits the right code, so none can be trusted here.
    Unclear,
}

pub struct Analysis<'a> {
    pub subject: Subject<'a>,
    pub meaning: Option<Meaning>,
    /// Whether the user gave that meaning.
    pub is_told: bool,
    /// One for each run that could be followed, in order.
    pub graded: Vec<GradedRun<'a>>,
}

pub struct GradedRun<'a> {
    pub work: Work<'a>,
    /// The game, if the steps have a meaning in it.
    pub positions: Option<Positions>,
    /// One for each step.
    pub grades: Vec<Option<Grade>>,
}

impl<'a> GradedRun<'a> {
    pub fn recording(&self) -> &'a Recording<'a> {
        self.work.run.recording
    }

    pub fn input(&self) -> &Input {
        &self.recording().attempt.input
    }

    /// Whether a position has a step for each player.
    pub fn has_both_sides(&self, position: Subgame) -> bool {
        let has = |sign| {
            self.grades.iter().flatten().any(|it| (it.position, it.sign) == (position, sign))
        };
        has(1) && has(-1)
    }
}

impl<'a> Analysis<'a> {
    /// The subject that a meaning explains best, or else the one that looks most like a search.
    pub fn of(
        game: Option<&'static AnyGame>,
        runs: &'a [Run<'a>],
        reading: &Reading,
    ) -> Option<Self> {
        let analyses =
            Subject::all(runs).into_iter().map(|subject| Self::new(game, subject, runs, reading));
        let best = analyses.rev().max_by_key(|(analysis, explained)| {
            let works = || analysis.graded.iter().map(|run| &run.work);
            let steps: usize = works().map(|work| work.steps.len()).sum();
            let is_recursion = matches!(analysis.subject, Subject::Calls(_));
            let is_single = analysis.subject.names().len() == 1;
            // A memo holds what its function returns, but says less about how that came about.
            let is_understood = *explained > 0;
            (is_understood, is_recursion, *explained, works().any(Work::branches), is_single, steps)
        });
        best.map(|(analysis, _)| analysis).filter(|analysis| !analysis.graded.is_empty())
    }

    fn new(
        game: Option<&'static AnyGame>,
        subject: Subject<'a>,
        runs: &'a [Run<'a>],
        reading: &Reading,
    ) -> (Self, usize) {
        let works: Option<Vec<Work>> = runs.iter().map(|run| subject.work(run)).collect();
        let works = works.unwrap_or_default();
        let index = |work| IndexedRun::new(game?.table?, &subject, work);
        let indexed: Vec<IndexedRun> = works.iter().filter_map(index).collect();
        let (meaning, explained) = match reading {
            Reading::Clearest => game.and_then(|game| clear_meaning(game, &indexed)),
            Reading::Told(form) => game.and_then(|game| nearest_meaning(game, &indexed, *form)),
            Reading::Known(name, meaning) => (*name == subject.title()).then_some((*meaning, 1)),
            Reading::Unclear => None,
        }
        .unzip();
        let is_told = matches!(reading, Reading::Told(_));
        let grades = works.iter().map(|work| match meaning.zip(index(work)) {
            Some((meaning, run)) => (meaning.grades(&run), Some(run.positions)),
            None => (vec![None; work.steps.len()], None),
        });
        let grades: Vec<_> = grades.collect();
        let graded = |(work, (grades, positions))| GradedRun { work, positions, grades };
        let graded = works.into_iter().zip(grades).map(graded).collect();
        (Self { subject, meaning, is_told, graded }, explained.unwrap_or(0))
    }

    /// What its steps hold, to follow "read as".
    pub fn words(&self) -> Option<String> {
        let signs = self.graded.iter().flat_map(|run| {
            let is_start =
                |it: &&Grade| run.positions.as_ref().is_some_and(|all| it.position == all.start);
            run.grades.iter().flatten().filter(is_start).map(|it| it.sign)
        });
        let signs: BTreeSet<i64> = signs.collect();
        Some(self.meaning?.words(signs.first().copied().filter(|_| signs.len() == 1)))
    }

    /// The form of the lesson's table that it is, in a game that has several.
    pub fn formulation(&self) -> Option<Formulation> {
        let keeps_both = |run: &GradedRun| {
            run.grades
                .iter()
                .flatten()
                .any(|it| it.position.size() > 1 && run.has_both_sides(it.position))
        };
        self.meaning?.formulation(!self.looks_one_move_on(), self.graded.iter().any(keeps_both))
    }

    /// Whether its formula goes one move on, and not two.
    pub fn looks_one_move_on(&self) -> bool {
        let [ones, twos] = [1, 2].map(|stones| self.reads_that_take(stones));
        ones > 0 && ones >= twos
    }

    /// How often a step reads one that has so many stones fewer.
    fn reads_that_take(&self, stones: i64) -> usize {
        let count = |run: &GradedRun| {
            let size = |step: usize| Some(run.grades[step]?.position.size());
            let steps = run.work.steps.iter().enumerate();
            let pairs =
                steps.flat_map(|(index, it)| it.reads.iter().map(move |&read| (index, read)));
            pairs
                .filter(|&(a, b)| size(a).zip(size(b)).is_some_and(|(a, b)| a - b == stones))
                .count()
        };
        self.graded.iter().map(count).sum()
    }

    /// The first step of a run that is wrong, of those that the answer may rest on.
    pub fn first_wrong(&self, run: &GradedRun) -> Option<usize> {
        (0..run.grades.len()).zip(self.wrong(run)).find(|&(_, wrong)| wrong).map(|(step, _)| step)
    }

    /// For each step, whether it is wrong and the answer may rest on it.
    pub fn wrong(&self, run: &GradedRun) -> Vec<bool> {
        // A cell that is set only for a win leaves no trail from a loss to what it read.
        let leaves_no_trail = self.meaning.is_some_and(|it| it.is_outcome());
        let is_one_row = self.meaning.is_some_and(|it| it.is_one_row());
        let steps = run.work.steps.iter().zip(&run.grades).zip(run.work.bearing());
        let is_wrong = steps.map(|((step, grade), bears)| {
            // A cell that was read too early is not wrong: it is not ready.
            let is_final = step.successor.is_none() || is_one_row;
            let is_ruled_out = step.kind == StepKind::Unwritten && step.value.number().is_none();
            (bears || leaves_no_trail)
                && is_final
                && !is_ruled_out
                && grade.is_some_and(|it| !it.is_right)
        });
        is_wrong.collect()
    }
}
