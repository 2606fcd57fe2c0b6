//! Compares a solution's answers with those of the known wrong solvers.

use std::collections::HashSet;
use std::time::Duration;

use super::solvers::{SolverMatch, WrongSolver};
use crate::cases::{Effort, SHORT, candidates, edited};
use crate::diagnose::runner::Obstacle;
use crate::diagnose::trial::{Attempt, Trial, may_overflow, with_few_crashes};
use crate::game::judge::Judge;
use crate::model::input::Input;

/// Fewer wrong answers than this could match a solver by chance.
pub const ENOUGH_WRONG: usize = 5;
/// CPU time for each round of questions.
const BUDGET: Duration = Duration::from_secs(4);
/// A round has time for this many tests, however slow the program is to start, up to a second each.
const FEWEST_TESTS: u32 = 40;
/// Many solutions answer rows up to this long before their method begins.
const SHORTCUT: u64 = 3;

/// What the answers have in common. With too few wrong ones, only a misprint is claimed.
pub struct Comparison {
    pub tests: u64,
    pub wrong: u64,
    /// Whether every answer was the same.
    pub is_constant: bool,
    /// The simplest wrong solver that gave the same answer every time.
    pub solver: Option<SolverMatch>,
    pub misprint: Option<Misprint>,
    /// Whether it was wrong only where a sum may overflow, and nothing else explains that.
    pub errs_only_on_large_sums: bool,
}

impl Comparison {
    pub fn has_enough_wrong(&self) -> bool {
        self.wrong >= ENOUGH_WRONG as u64
    }
}

/// How a program that knows the answer prints something that its judge will not take.
#[derive(Clone, Copy)]
pub enum Misprint {
    /// Every answer is what this other judge expects.
    OtherJudge(Judge),
    DecimalPoint,
    /// The answer comes with other output.
    Extra,
}

/// The attempts within the judge's limits, and how they compare.
pub fn ask(trial: &mut Trial, failed: &Attempt) -> (Vec<Attempt>, Option<Comparison>) {
    let (task, suspects) = (trial.task, WrongSolver::all(trial.task));
    let (answered, unanswered) = (Vec::new(), Vec::new());
    let mut inquiry = Inquiry { trial, failed, suspects, answered, unanswered };
    let comparison = inquiry.run().ok().flatten();
    let attempts = inquiry.answered.into_iter().chain(inquiry.unanswered);
    (attempts.filter(|attempt| task.limits.allow(&attempt.input)).collect(), comparison)
}

struct Inquiry<'a, 'b> {
    trial: &'a mut Trial<'b>,
    failed: &'a Attempt,
    /// The wrong solvers that have agreed with it so far.
    suspects: Vec<WrongSolver>,
    answered: Vec<Attempt>,
    unanswered: Vec<Attempt>,
}

impl Inquiry<'_, '_> {
    fn run(&mut self) -> Result<Option<Comparison>, Obstacle> {
        let task = self.trial.task;
        let effort = Effort::of(task.judge);
        self.learn(self.failed.clone());
        let listing = effort.listing(task);
        let listed = listing.inputs().take(effort.pick(84, 4));
        self.ask(listed.chain(candidates(task, 2..=9, 6).take(effort.pick(300, 20))))?;
        if self.failed.answer.is_none() {
            return Ok(None);
        }
        self.ask_where_suspects_err(&self.failed.input)?;
        self.compare().map(Some)
    }

    fn learn(&mut self, attempt: Attempt) {
        if attempt.answer.is_none() {
            return self.unanswered.push(attempt);
        }
        self.suspects.retain_mut(|suspect| suspect.survives(self.trial.task, &attempt));
        self.answered.push(attempt);
    }

    fn ask(&mut self, inputs: impl Iterator<Item = Input>) -> Result<(), Obstacle> {
        let asked = self.answered.iter().chain(&self.unanswered);
        let mut seen: HashSet<Input> = asked.map(|one| one.input.clone()).collect();
        let inputs: Vec<Input> = inputs.filter(|input| seen.insert(input.clone())).collect();
        let mut budget = BUDGET.max(self.failed.time().min(Duration::from_secs(1)) * FEWEST_TESTS);
        let is_last = with_few_crashes(Attempt::is_out_of_time);
        let attempts = self.trial.ask_until(&inputs, &mut budget, is_last)?;
        attempts.into_iter().for_each(|attempt| self.learn(attempt));
        Ok(())
    }

    /// Some solvers are rarely wrong, so agreeing with them on ordinary inputs proves little.
    fn ask_where_suspects_err(&mut self, failing: &Input) -> Result<(), Obstacle> {
        let task = self.trial.task;
        let wanted = 4 * ENOUGH_WRONG / Effort::of(task.judge).pick(1, 2);
        let mut inputs = Vec::new();
        for suspect in self.suspects.iter().filter(|_| self.wrong() < wanted) {
            let scaled = (2..8).map(|factor| {
                edited(failing, |rows| rows.iter_mut().flatten().for_each(|value| *value *= factor))
            });
            let others = candidates(task, SHORT, 7).take(6_000).chain(scaled);
            let shows =
                |input: &Input| task.limits.allow(input) && task.defeats(suspect.form, input);
            inputs.extend(others.filter(shows).take(wanted));
        }
        // Sums overflow more often on longer rows.
        if self.wrong() < wanted && self.errs_only_on_large_sums() {
            inputs.extend(candidates(task, 10..=16, 9).take(4 * wanted));
        }
        self.ask(inputs.into_iter())
    }

    fn wrong(&self) -> usize {
        self.answered.iter().filter(|attempt| !attempt.is_right()).count()
    }

    fn is_constant(&self) -> bool {
        self.answered.iter().all(|attempt| attempt.answer == self.answered[0].answer)
    }

    /// Agreeing with a solver that gives one answer on all of these says nothing about the method.
    fn is_constant_on_longer_rows(&self) -> bool {
        let longer = self.answered.iter().filter(|it| it.input.size() > SHORTCUT);
        longer.map(|it| &it.answer).collect::<HashSet<_>>().len() == 1
    }

    /// Adding the opponent's margin is always `true` on values of 0 and up. Negative ones tell it
    /// from a constant, and other families from each other. They never fail a solution.
    fn ask_beyond_the_limits(&mut self) -> Result<(), Obstacle> {
        let task = self.trial.task;
        let mut wider = task.clone();
        wider.limits.values = -9..=9;
        let inputs = candidates(&wider, 1..=7, 8).filter(|input| task.expected(input).is_some());
        let (before, was_constant) = (self.suspects.clone(), self.is_constant_on_longer_rows());
        self.ask(inputs.take(Effort::of(task.judge).pick(80, 8)))?;
        if self.suspects.is_empty() && !was_constant {
            self.suspects = before;
        }
        Ok(())
    }

    fn compare(&mut self) -> Result<Comparison, Obstacle> {
        let (tests, wrong) = (self.answered.len(), self.wrong());
        let was_constant = self.is_constant_on_longer_rows();
        let families: HashSet<_> =
            self.suspects.iter().map(|suspect| suspect.mistake.kind).collect();
        if families.len() + usize::from(was_constant) > 1 {
            self.ask_beyond_the_limits()?;
        }
        let is_enough = wrong >= ENOUGH_WRONG;
        let is_constant = is_enough && self.is_constant();
        let is_varied = is_enough && !self.is_constant_on_longer_rows();
        let best = self.suspects.iter().min_by_key(|suspect| suspect.complexity());
        let solver = best.filter(|_| is_varied).map(|best| best.matched(was_constant));
        let misprint = self.misprint().filter(|_| !is_constant && solver.is_none());
        let is_unexplained = is_enough && !is_constant && solver.is_none() && misprint.is_none();
        Ok(Comparison {
            tests: tests as u64,
            wrong: wrong as u64,
            is_constant,
            solver,
            misprint,
            errs_only_on_large_sums: is_unexplained && self.errs_only_on_large_sums(),
        })
    }

    /// Sums wrap in too many ways to list, but all of them need large sums.
    fn errs_only_on_large_sums(&self) -> bool {
        self.answered.iter().all(|one| one.is_right() || may_overflow(&one.input))
    }

    fn misprint(&self) -> Option<Misprint> {
        let task = self.trial.task;
        let always = |holds: &dyn Fn(&Attempt, &str) -> bool| {
            !task.judge.calls_a_function()
                && self.answered.iter().all(|one| holds(one, one.got().unwrap_or("")))
        };
        let suits = |judge: &&Judge| {
            always(&|one, got| task.ending(&one.input).is_some_and(|it| judge.output(&it) == got))
        };
        if let Some(judge) = Judge::ALL.iter().filter(|&&judge| judge != task.judge).find(suits) {
            return Some(Misprint::OtherJudge(*judge));
        }
        if always(&|one, got| got == format!("{}.0", one.expected) || one.is_right()) {
            return Some(Misprint::DecimalPoint);
        }
        let has_it = |one: &Attempt, got: &str| {
            got.ends_with(&one.expected) || got.starts_with(&format!("{} ", one.expected))
        };
        always(&has_it).then_some(Misprint::Extra)
    }
}
