//! A wrong solver that a solution may turn out to be.

use crate::cases::Task;
use crate::diagnose::trial::Attempt;
use crate::game::mistakes::{Form, Mistake, MistakeKind};
use crate::model::ending::Ending;
use crate::model::input::Input;

/// A wrong solver that a solution has answered as, on every test.
#[derive(Clone, Copy)]
pub struct SolverMatch {
    pub mistake: MistakeKind,
    pub form: &'static Form,
    /// Whether the solution also counts equal scores as a loss.
    pub loses_ties: bool,
    /// The inputs on which the solution is always right, unlike the solver.
    pub shortcut: Option<&'static str>,
    /// Whether only negative values told it from a constant answer.
    pub needed_negatives: bool,
}

/// Inputs that many solutions answer before their method begins.
#[derive(Clone, Copy, PartialEq)]
struct Shortcut {
    up_to: u64,
    even: bool,
}

impl Shortcut {
    const ALL: [Self; 6] = {
        const fn of(up_to: u64, even: bool) -> Shortcut {
            Shortcut { up_to, even }
        }
        [of(0, false), of(1, false), of(2, false), of(0, true), of(1, true), of(3, false)]
    };

    fn covers(self, input: &Input) -> bool {
        input.size() <= self.up_to || self.even && input.size().is_multiple_of(2)
    }
}

/// A wrong solver, with the ways in which a solution may differ from it that still fit.
#[derive(Clone)]
pub struct WrongSolver {
    pub mistake: &'static Mistake,
    pub form: &'static Form,
    /// The plainest first: whether a tie is lost as well, and a shortcut.
    variants: Vec<(bool, Shortcut)>,
}

impl WrongSolver {
    pub fn all(task: &Task) -> Vec<Self> {
        let mut suspects = Vec::new();
        for mistake in
            task.mistakes().iter().filter(|mistake| mistake.kind != MistakeKind::Constant)
        {
            let can_lose_ties =
                mistake.kind != MistakeKind::Tie && task.mistake(MistakeKind::Tie).is_some();
            let ties = [false].into_iter().chain(can_lose_ties.then_some(true));
            let variants: Vec<_> =
                ties.flat_map(|tie| Shortcut::ALL.map(|shortcut| (tie, shortcut))).collect();
            let suspect = |form| Self { mistake, form, variants: variants.clone() };
            suspects.extend(mistake.forms.iter().map(suspect));
        }
        suspects
    }

    /// Drops the variants that would have answered otherwise, and says whether any is left.
    pub fn survives(&mut self, task: &Task, attempt: &Attempt) -> bool {
        let Some(solution) = self.form.solve(&attempt.input) else { return true };
        let answers = [solution, losing_ties(task, solution)].map(|one| task.judge.output(&one));
        self.variants.retain(|&(loses_ties, shortcut)| {
            if shortcut.covers(&attempt.input) {
                // A shortcut need only hold within the limits.
                attempt.is_right() || !task.limits.allow(&attempt.input)
            } else {
                attempt.answer.as_ref() == Some(&answers[usize::from(loses_ties)])
            }
        });
        !self.variants.is_empty()
    }

    /// What it shows, once it has agreed with the solution on every test.
    pub fn matched(&self, needed_negatives: bool) -> SolverMatch {
        let (loses_ties, shortcut) = self.variants[0];
        let rows = if shortcut.even { "inputs of even length" } else { "the shortest inputs" };
        let shortcut = (shortcut != Shortcut::ALL[0]).then_some(rows);
        let (mistake, form) = (self.mistake.kind, self.form);
        SolverMatch { mistake, form, loses_ties, shortcut, needed_negatives }
    }

    pub fn complexity(&self) -> u8 {
        let (loses_ties, shortcut) = self.variants[0];
        2 * u8::from(loses_ties) + u8::from(shortcut != Shortcut::ALL[0])
    }
}

fn losing_ties(task: &Task, solution: Ending) -> Ending {
    let lost = task.game.map_or(solution.answer, |game| game.conclude(-1, 1).answer);
    Ending { answer: if solution.margin == Some(0) { lost } else { solution.answer }, ..solution }
}
