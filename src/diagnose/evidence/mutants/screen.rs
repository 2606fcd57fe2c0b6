//! Screens mutants with a few quick tests, within a budget of work and not of time, so that every run
//! tries the same ones.

use std::time::Duration;

use crate::cases::{Effort, Random, Shape, Task, candidates};
use crate::diagnose::evidence::Setup;
use crate::diagnose::runner::{Question, Response, Runner};
use crate::diagnose::trial::{Attempt, Trial, may_overflow};
use crate::diagnose::verdict::Verdict;
use crate::game::QUIETLY;
use crate::game::info::Takes;
use crate::lang::Language;
use crate::model::input::Input;
use crate::syntax::edits::switch_for;

/// Work is counted in microseconds, as estimated from the steps that were taken.
const BUDGET: u64 = 1_500_000;
const A_QUESTION: u64 = 60;
/// A whole program starts a process for each question, and its own check asks about 150.
const A_START: u64 = BUDGET / 180;
/// In some languages a crash ends the harness, which must then be started again.
const A_RESTART: u64 = 1_500;
/// For what no count of steps can stop, such as one huge allocation.
pub const PATIENCE: Duration = Duration::from_secs(2);
/// No method with a memo is slow at this length, and none without is quick.
const LONG_ROW: u64 = 27;
const LONG_NUMBER: u64 = 200;
/// An edit must pass this many short tests before it is given a costly one.
const BEFORE_COSTLY: usize = 12;

/// What the quick tests make of an edit.
#[derive(Clone, Copy, PartialEq)]
pub enum Screened {
    Passes,
    /// Its answers are right, but it has lost what made the solution quick.
    Slows,
    Fails,
}

pub struct Screen<'a> {
    trial: Trial<'a>,
    language: &'static Language,
    /// The first is one that the solution fails, and the second is the last to have refused an edit.
    tests: Vec<Input>,
    /// Those that show whether an edit is still quick.
    long: Vec<Input>,
    /// Steps that the solution takes whatever the input, such as to clear a table of fixed size.
    overhead: u64,
    spent: u64,
}

impl<'a> Screen<'a> {
    /// None if the unedited solution passes the quick tests, which could then show nothing, or
    /// hangs where no step is counted.
    pub fn new(setup: &'a Setup, switched: &'a mut dyn Runner) -> Option<Self> {
        let trial = Trial::new(setup.task, switched, setup.time_limit);
        let language = Language::of(setup.source);
        let tests = short_tests(setup);
        let mut screen = Self { trial, language, tests, long: Vec::new(), overhead: 0, spent: 0 };
        screen.overhead = screen.measure_overhead()?;
        let mut failing = Vec::new();
        for input in long_tests(setup.task) {
            match screen.ask(0, std::slice::from_ref(&input)) {
                Some((_, attempt)) if is_stopped(&attempt) => failing.push(input),
                _ => screen.long.push(input),
            }
        }
        // A wrong solution may be slow as well, and is then fixed one fault at a time.
        failing.retain(|_| setup.verdict == Verdict::Slow);
        let is_shown = screen.ask(0, std::slice::from_ref(&setup.input)).is_some();
        failing.splice(0..0, is_shown.then(|| setup.input.clone()));
        let place = if is_quick(failing.first()?) { 0 } else { BEFORE_COSTLY };
        let place = place.min(screen.tests.len());
        screen.tests.splice(place..place, failing);
        Some(screen)
    }

    /// The share of the budget that has gone, as a part and a whole.
    pub fn spent(&self) -> (u64, u64) {
        (self.spent.min(BUDGET), BUDGET)
    }

    pub fn is_spent(&self) -> bool {
        self.spent >= BUDGET
    }

    /// Adds a test that an edit failed after it had passed these.
    pub fn learn(&mut self, input: Input) {
        self.tests.insert(1, input);
    }

    pub fn test(&mut self, edit: usize) -> Screened {
        let tests = std::mem::take(&mut self.tests);
        let refusal = self.ask(edit, &tests);
        self.tests = tests;
        if let Some((place, _)) = refusal {
            if place > 1 && is_quick(&self.tests[place]) {
                self.tests[1..=place].rotate_right(1);
            }
            return Screened::Fails;
        }
        match self.ask(edit, &self.long.clone()) {
            None => Screened::Passes,
            Some((_, attempt)) if is_stopped(&attempt) => Screened::Slows,
            Some(_) => Screened::Fails,
        }
    }

    /// The first of the inputs that an edit fails, and how.
    fn ask(&mut self, edit: usize, inputs: &[Input]) -> Option<(usize, Attempt)> {
        let mut done = 0;
        while done < inputs.len() {
            // Most edits fail at once, so batches start small.
            let size = if self.is_program() { 1 } else { (done / 4).max(1) };
            let question = |input| Question { input, switch: switch_for(edit, self.limit(input)) };
            let batch: Vec<Question> = inputs[done..].iter().take(size).map(question).collect();
            let attempts = self.answer(&batch);
            if let Some(place) = attempts.iter().position(|attempt| !attempt.is_right()) {
                return Some((done + place, attempts[place].clone()));
            }
            done += attempts.len();
        }
        None
    }

    fn answer(&mut self, batch: &[Question]) -> Vec<Attempt> {
        let attempts = self.trial.ask_switched(batch, PATIENCE).unwrap_or_else(|_| {
            // With nothing left to ask, the search ends as if its time had run out.
            self.spent = BUDGET;
            let (input, response) = (batch[0].input.clone(), Response::OutOfMemory);
            vec![Attempt { input, expected: String::new(), response, answer: None }]
        });
        self.spent += attempts.iter().map(|attempt| self.price(attempt)).sum::<u64>();
        attempts
    }

    /// None if time runs out within the fewest steps, as it then would on every test.
    fn measure_overhead(&mut self) -> Option<u64> {
        const FEWEST: u64 = 1 << 11;
        let Some(input) = self.tests.iter().max_by_key(|input| input.size()).cloned() else {
            return Some(0);
        };
        let most = self.language.costs.most_fixed_steps.ilog2();
        let limits = (FEWEST.ilog2()..=most).step_by(3).map(|power| 1 << power);
        let mut attempts = limits.map(|steps| {
            (
                steps,
                self.answer(&[Question { input: &input, switch: switch_for(0, steps) }]).remove(0),
            )
        });
        match attempts.find(|(_, attempt)| attempt.is_out_of_time() || !is_stopped(attempt)) {
            Some((steps, attempt)) if attempt.is_out_of_time() => (steps > FEWEST).then_some(0),
            Some((steps, attempt)) if steps > work(&input) && !is_endless(&attempt) => Some(steps),
            _ => Some(0),
        }
    }

    fn limit(&self, input: &Input) -> u64 {
        (self.overhead + 4 * work(input)).min(1 << 31)
    }

    fn price(&self, attempt: &Attempt) -> u64 {
        let steps = match attempt.response {
            Response::OutOfTime(_) | Response::Asleep(_) | Response::OutOfMemory => {
                return BUDGET / 3;
            }
            _ if is_stopped(attempt) => self.limit(&attempt.input),
            _ => (self.limit(&attempt.input) / 16).min(BUDGET / 10),
        };
        let has_died = attempt.answer.is_none() && self.language.costs.crash_needs_restart;
        let question = match self.is_program() {
            true => A_START,
            false if has_died => A_RESTART,
            false => A_QUESTION,
        };
        question + steps / self.language.costs.steps_a_microsecond
    }

    fn is_program(&self) -> bool {
        Effort::of(self.trial.task.judge) == Effort::Light
    }
}

fn is_stopped(attempt: &Attempt) -> bool {
    attempt.is_out_of_time() || attempt.response == Response::OutOfSteps
}

fn is_endless(attempt: &Attempt) -> bool {
    let says = |message: &str| Language::any_says(|it| it.deep_recursion, message);
    matches!(&attempt.response, Response::Crashed(it) | Response::TooDeep(it) if says(it))
}

/// About the most steps that a method with a memo takes, in any of the games.
fn work(input: &Input) -> u64 {
    let size = input.size().min(1 << 20);
    32 + match input {
        Input::Number(_) => size * size / 2 + 8 * size,
        _ => size * size * size / 2 + 8 * size * size,
    }
}

fn is_quick(input: &Input) -> bool {
    work(input) < 8_000
}

/// Whether an input tests the method alone: it is not long, and no sum of it overflows.
pub fn is_modest(input: &Input) -> bool {
    input.size() <= 60 && !may_overflow(input)
}

fn short_tests(setup: &Setup) -> Vec<Input> {
    let task = setup.task;
    let wrong = setup.answered.iter().filter(|attempt| !attempt.is_right()).map(|it| &it.input);
    let known = setup.easier.into_iter().chain(wrong.filter(|it| is_quick(it)).take(4)).cloned();
    let count = Effort::of(task.judge).pick(240, 8);
    let dealt: Vec<Input> = match task.takes() {
        Takes::Number => (1..=40).map(Input::Number).collect(),
        _ => candidates(task, 1..=9, 11).filter(is_modest).take(count).collect(),
    };
    let mut tests: Vec<Input> = known.filter(is_modest).chain(dealt).collect();
    // Where every answer is the same, any edit that always gives it would pass.
    if task.limits.even_length_odd_total {
        let mut wider = task.clone();
        wider.limits.even_length_odd_total = false;
        let is_lost =
            |input: &Input| task.game.solve(input, QUIETLY).is_ok_and(|it| it.margin < Some(0));
        tests.splice(1..1, candidates(&wider, 3..=9, 12).take(1_000).filter(is_lost).take(20));
    }
    tests
}

fn long_tests(task: &Task) -> Vec<Input> {
    let mut random = Random::new(13);
    if task.takes() == Takes::Number {
        return (LONG_NUMBER..LONG_NUMBER + 3).map(|n| Input::Number(n as i64)).collect();
    }
    let size = LONG_ROW - u64::from(task.limits.even_length_odd_total);
    // 486 allows only 20 numbers, and a table may be sized for that.
    let size = size.min(*task.limits.size.end() - u64::from(!task.limits.even_length_odd_total));
    [Shape::Small, Shape::Zeros].map(|shape| task.deal(shape, size, &mut random)).into()
}
