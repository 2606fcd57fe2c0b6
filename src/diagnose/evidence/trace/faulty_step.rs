//! A step that is wrong though all that it read is right, so that its formula is at fault.

use super::analysis::{Analysis, GradedRun};
use super::faults::Mismatch;
use super::meaning::{Grade, Meaning};
use super::observed::Observed;
use super::recording::TraceEvent;
use super::work::Step;
use crate::game::positions::{Positions, Subgame, Transition};
use crate::syntax::instrument::{Action, Site};

/// A sum must have become a step's value this often to be taken for what a move is worth.
const TIMES_CHOSEN: usize = 3;

pub struct FaultyStep<'a> {
    pub analysis: &'a Analysis<'a>,
    pub run: &'a GradedRun<'a>,
    pub positions: &'a Positions,
    pub step: &'a Step<'a>,
    pub grade: Grade,
    pub looks_one_move_on: bool,
    meaning: Meaning,
    index: usize,
}

impl<'a> FaultyStep<'a> {
    /// Those of every failing input, since zeros and ones hide some kinds of fault.
    pub fn all(analysis: &'a Analysis<'a>) -> impl Iterator<Item = Self> {
        let looks_one_move_on = analysis.looks_one_move_on();
        analysis.faults().filter_map(move |(run, index)| {
            let (step, grade) = (&run.work.steps[index], run.grades[index]?);
            let (meaning, positions) = (analysis.meaning?, run.positions.as_ref()?);
            let faulty =
                Self { analysis, run, positions, step, grade, looks_one_move_on, meaning, index };
            let is_sound = |&read: &usize| match run.grades[read] {
                Some(grade) => grade.is_right || faulty.is_stray(grade.position),
                None => run.work.steps[read].value == Observed::Number(0),
            };
            let counts = run.recording().is_wrong() && !step.reads.is_empty();
            (counts && step.reads.iter().all(is_sound)).then_some(faulty)
        })
    }

    pub fn mismatch(&self) -> Option<Mismatch> {
        self.analysis.mismatch(self.run, self.index)
    }

    /// Whether right code would have no reason to read this position here.
    pub fn is_stray(&self, read: Subgame) -> bool {
        let own = self.grade.position;
        match self.looks_one_move_on && !self.positions.table.reads_far {
            _ if read.size() == 0 || read == own && self.run.has_both_sides(own) => false,
            true => !self.moves().iter().any(|it| it.next.is_like(read)),
            false => !self.positions.is_near(own, read),
        }
    }

    pub fn moves(&self) -> Vec<Transition> {
        self.positions.moves(self.grade.position)
    }

    /// The steps that it read, where they are, and where it asked for them.
    pub fn reads(&self) -> impl Iterator<Item = (&'a Step<'a>, Subgame, &'a Site)> {
        let run = self.run;
        let asks = self.step.asks.iter();
        asks.filter_map(move |&(it, site)| {
            Some((&run.work.steps[it], run.grades[it]?.position, site))
        })
    }

    pub fn has_weighed(&self, one: &Transition) -> bool {
        self.reads().any(|(_, position, _)| position.is_like(one.next))
    }

    pub fn has_weighed_all(&self) -> bool {
        self.moves().iter().all(|it| self.has_weighed(it) || it.next.size() == 0)
    }

    /// The mover's margin, as this step would hold it.
    pub fn written(&self, margin: i64) -> i64 {
        self.meaning.written(self.positions, self.grade.position, self.grade.sign * margin)
    }

    /// What each move is worth, as this step would hold it.
    pub fn worths(&self) -> Vec<i64> {
        let moves = self.moves();
        moves.iter().map(|it| self.written(self.positions.worth(it))).collect()
    }

    /// The same for the other player, where the solution keeps both.
    pub fn other_sides(&self) -> Vec<i64> {
        let moves = self.moves().into_iter();
        let moves = moves.filter(|_| self.run.has_both_sides(self.grade.position));
        moves.map(|it| self.written(-self.positions.worth(&it))).collect()
    }

    /// The sums that it worked out for its moves.
    pub fn terms(&self) -> impl Iterator<Item = &'a TraceEvent<'a>> {
        self.step.seen.iter().copied().filter(|event| self.is_a_move(event))
    }

    /// Whether it is a sum that uses the table or the recursion, and that often becomes a step.
    pub fn is_a_move(&self, event: &TraceEvent) -> bool {
        let is_ours = |(name, _): &(String, _)| self.analysis.subject.names().contains(&&**name);
        let is_kept = |step: &&Step| {
            let mut same = step.seen.iter().filter(|it| std::ptr::eq(it.site, event.site));
            !step.value.is_blank() && same.any(|it| it.value == step.value)
        };
        let steps = self.analysis.graded.iter().flat_map(|run| &run.work.steps);
        event.site.action == Action::Term
            && event.site.origins.ingredients.iter().any(is_ours)
            && steps.filter(is_kept).nth(TIMES_CHOSEN - 1).is_some()
    }
}
