//! Names a mistake by behaviour: a solution has it when it answers as one of its wrong solvers does,
//! on every test.

use std::collections::HashSet;
use std::time::Duration;

use crate::cases::{Effort, SHORT, Task, candidates, edited};
use crate::game::QUIETLY;
use crate::game::judge::Judge;
use crate::game::mistakes::MistakeKind;
use crate::model::input::Input;
use crate::model::words::{counted, grouped};

use super::report::{Named, Unnamed};
use super::runner::Obstacle;
use super::suspect::Suspect;
use super::trial::{Attempt, Trial};

/// Fewer wrong answers than this could match a solver by chance.
pub const ENOUGH_WRONG: usize = 5;
/// CPU time for each round of questions.
const BUDGET: Duration = Duration::from_secs(4);
/// A round has time for this many tests, however slow the program is to start, up to a second each.
const FEWEST_TESTS: u32 = 40;
const MOST_CRASHES: usize = 10;
/// How code says that it has yet to be written.
const UNFINISHED: [&str; 3] = ["NotImplemented", "ot implemented", "ot yet implemented"];
/// How an empty body ends in Java and C++. So do a change to a fixed list and a missing `return`.
const PERHAPS_UNFINISHED: [&str; 2] = ["UnsupportedOperation", "end of a value-returning"];

/// The mistakes that fit, or else what can be said.
pub type Conclusion = Result<Vec<Named>, Unnamed>;

/// Whether a solution that stopped with this message says itself that it is not finished.
pub fn says_it_is_unfinished(message: &str) -> bool {
    UNFINISHED.iter().any(|sign| message.contains(sign))
}

/// The mistake of a solution that stopped with this message, if it is only a stub.
pub fn of_crash(task: &Task, message: &str, is_bare: bool) -> Option<Named> {
    let is_stub = says_it_is_unfinished(message)
        || is_bare && PERHAPS_UNFINISHED.iter().any(|sign| message.contains(sign));
    let flaw = task.mistake(MistakeKind::Constant).filter(|_| is_stub)?.into();
    Some(Named { flaw, evidence: "It gave no answer, and stopped as unfinished code does.".into() })
}

/// Questions to a solution that has failed.
pub struct Inquiry<'a, 'b> {
    trial: &'a mut Trial<'b>,
    failed: &'a Attempt,
    /// A table that is filled wrongly may give a constant answer too, and is not unfinished.
    may_be_a_stub: bool,
    suspects: Vec<Suspect>,
    answered: Vec<Attempt>,
    unanswered: Vec<Attempt>,
}

impl<'a, 'b> Inquiry<'a, 'b> {
    pub fn new(trial: &'a mut Trial<'b>, failed: &'a Attempt, may_be_a_stub: bool) -> Self {
        let suspects = Suspect::all(trial.task);
        Self {
            trial,
            failed,
            may_be_a_stub,
            suspects,
            answered: Vec::new(),
            unanswered: Vec::new(),
        }
    }

    /// Asks about short inputs. A solution that crashed is not compared with any solver.
    pub fn conclude(&mut self) -> Result<Option<Conclusion>, Obstacle> {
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
        self.name().map(Some)
    }

    /// Every attempt within the judge's limits.
    pub fn into_attempts(self) -> Vec<Attempt> {
        let attempts = self.answered.into_iter().chain(self.unanswered);
        attempts.filter(|attempt| self.trial.task.limits.allow(&attempt.input)).collect()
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
        let mut crashes = 0;
        let attempts = self.trial.ask_until(&inputs, &mut budget, |attempt| {
            crashes += usize::from(attempt.answer.is_none());
            attempt.is_out_of_time() || crashes == MOST_CRASHES
        })?;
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
        if self.wrong() < wanted && self.errs_only_past_32_bits() {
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

    /// Adding the opponent's margin is always `true` on values of 0 and up. Negative ones tell it
    /// from a constant, and other families from each other. They never fail a solution.
    fn ask_beyond_the_limits(&mut self) -> Result<(), Obstacle> {
        let task = self.trial.task;
        let mut wider = task.clone();
        wider.limits.values = -9..=9;
        let inputs = candidates(&wider, 1..=7, 8).filter(|input| task.expected(input).is_some());
        let (before, was_constant) = (self.suspects.clone(), self.is_constant());
        self.ask(inputs.take(Effort::of(task.judge).pick(80, 8)))?;
        if self.suspects.is_empty() && !was_constant {
            self.suspects = before;
        }
        Ok(())
    }

    fn name(&mut self) -> Result<Conclusion, Obstacle> {
        let task = self.trial.task;
        let (tests, wrong) = (self.answered.len(), self.wrong());
        let was_constant = self.is_constant();
        let families: HashSet<_> =
            self.suspects.iter().map(|suspect| suspect.mistake.kind).collect();
        if families.len() + usize::from(was_constant) > 1 {
            self.ask_beyond_the_limits()?;
        }
        let none_fits = || Unnamed::NoneFits { tests, wrong };
        let named = |kind, evidence| {
            let mistake = task.mistake(kind).ok_or_else(none_fits)?;
            Ok(vec![Named { flaw: mistake.into(), evidence }])
        };
        let how_often = format!(
            "{}, and was wrong on {} of them",
            counted(tests as u64, "test"),
            grouped(wrong as u64)
        );
        let best = self.suspects.iter().min_by_key(|suspect| suspect.strangeness());
        Ok(if wrong < ENOUGH_WRONG {
            Err(self.misread_format().unwrap_or_else(none_fits))
        } else if self.is_constant() {
            let is_nothing = matches!(self.failed.got(), Some("null" | ""));
            let answer = if is_nothing { "no answer" } else { "the same answer" };
            let evidence = format!("It gave {answer} on all {how_often}.");
            if self.may_be_a_stub || is_nothing {
                named(MistakeKind::Constant, evidence)
            } else {
                Err(none_fits())
            }
        } else if let Some(best) = best {
            let mut mistakes = best.named(task, tests, wrong);
            if was_constant {
                mistakes[0].evidence += " It matched that solver on negative values too, which rules out a constant answer.";
            }
            Ok(mistakes)
        } else if let Some(format) = self.misread_format() {
            Err(format)
        } else if self.errs_only_past_32_bits() {
            let large = "only ones whose numbers add up to near 2³¹ or beyond";
            named(MistakeKind::Overflow, format!("It was given {how_often}: {large}."))
        } else {
            Err(none_fits())
        })
    }

    /// Sums wrap in too many ways to list, but all of them need large sums.
    fn errs_only_past_32_bits(&self) -> bool {
        let is_large = |one: &&Attempt| {
            one.input.row().iter().map(|value| value.abs()).sum::<i64>() >= 1 << 30
        };
        self.answered.iter().filter(|one| !one.is_right()).all(|one| is_large(&one))
    }

    /// A program may know the answer, and still print what its judge would not take.
    fn misread_format(&self) -> Option<Unnamed> {
        let task = self.trial.task;
        let always = |holds: &dyn Fn(&Attempt, &str) -> bool| {
            !task.judge.calls_a_function()
                && self.answered.iter().all(|one| holds(one, one.got().unwrap_or("")))
        };
        let suits = |judge: &&Judge| {
            always(&|one, got| {
                task.game.solve(&one.input, QUIETLY).is_ok_and(|it| judge.output(&it) == got)
            })
        };
        if let Some(judge) = Judge::ALL.iter().filter(|&&judge| judge != task.judge).find(suits) {
            return Some(Unnamed::OtherJudge(*judge));
        }
        if always(&|one, got| got == format!("{}.0", one.expected) || one.is_right()) {
            return Some(Unnamed::Format(
                "The value is right, but the judge wants it without a decimal point.",
            ));
        }
        always(&|one, got| {
            got.ends_with(&one.expected) || got.starts_with(&format!("{} ", one.expected))
        })
        .then_some(Unnamed::Format(
            "The right answer is always there, among other output that the judge will not take. \
             Send prompts and debug prints to standard error.",
        ))
    }
}
