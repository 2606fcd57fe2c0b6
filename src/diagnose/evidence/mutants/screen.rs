//! Puts quick tests to mutants, within a budget of work and not of time, so that every run tries the
//! same ones.

use std::slice::from_ref;
use std::time::Duration;

use super::copy::SwitchedCopy;
use crate::cases::{Effort, Random, Shape, Task, candidates};
use crate::diagnose::evidence::Setup;
use crate::diagnose::runner::{Question, Response};
use crate::diagnose::trial::{Attempt, Trial, is_modest};
use crate::diagnose::verdict::Verdict;
use crate::game::info::Takes;
use crate::lang::Language;
use crate::model::input::Input;
use crate::syntax::Source;
use crate::syntax::edits::{Edit, switch_for};

/// Work is counted in microseconds, as estimated from the steps that were taken.
const BUDGET: u64 = 3_000_000;
const A_QUESTION: u64 = 60;
/// The estimate knows nothing of work in a library, such as clearing a large table, or of prints.
const MOST_TIME: Duration = Duration::from_secs(6);
/// For what no count of steps can stop, such as one huge allocation.
pub const PATIENCE: Duration = Duration::from_secs(2);
/// No method with a memo is slow at this length, and none without is quick.
const LONG_ROW: u64 = 27;
const LONG_NUMBER: u64 = 200;
/// A mutant must pass this many short tests before it is given a costly one.
const BEFORE_COSTLY: usize = 12;

pub struct Screen<'a> {
    pub setup: &'a Setup<'a>,
    pub copy: SwitchedCopy,
    language: &'static Language,
    /// The solution fails the first, unless it fails only costly ones. Those that lately failed a
    /// mutant come next.
    pub tests: Vec<Input>,
    /// Those that show whether a mutant is still quick.
    long: Vec<Input>,
    /// Steps that the solution takes whatever the input, such as to clear a table of fixed size.
    overhead: u64,
    spent: u64,
    /// The time that its answers took.
    time: Duration,
}

impl<'a> Screen<'a> {
    /// None if the unedited solution passes the quick tests, which could then show nothing, or
    /// hangs where no step is counted.
    pub fn new(setup: &'a Setup, edits: Vec<Edit>) -> Option<Self> {
        let (copy, language) = (SwitchedCopy::new(setup, edits)?, Language::of(setup.source));
        let (tests, long) = (short_tests(setup), Vec::new());
        let mut screen = Self {
            setup,
            copy,
            language,
            tests,
            long,
            overhead: 0,
            spent: 0,
            time: Duration::ZERO,
        };
        // Few changes can make right code quick, and each is costly to test.
        screen.spent = if setup.is_slow_only { BUDGET / 2 } else { 0 };
        screen.overhead = screen.measure_overhead()?;
        let mut failing = Vec::new();
        for input in long_tests(setup.task) {
            match screen.first_failure(&[], from_ref(&input)) {
                Some(attempt) if is_stopped(&attempt) => failing.push(input),
                _ => screen.long.push(input),
            }
        }
        // A wrong solution may be slow as well, and is then only made right.
        failing.retain(|_| setup.verdict == Verdict::Slow && !setup.fails_on_a_short_input());
        let shown = screen.first_failure(&[], from_ref(&setup.input));
        failing.splice(0..0, shown.map(|attempt| attempt.input));
        let place = if is_quick(failing.first()?) { 0 } else { BEFORE_COSTLY };
        let place = place.min(screen.tests.len());
        screen.tests.splice(place..place, failing);
        Some(screen)
    }

    pub fn is_spent(&self) -> bool {
        self.spent >= BUDGET || self.time >= MOST_TIME
    }

    pub fn report_progress(&self) {
        (self.setup.progress)(self.spent.min(BUDGET), BUDGET);
    }

    /// About how many times the budget can go through all the edits.
    pub fn sweeps(&self) -> usize {
        affordable_questions(self.setup.task, self.setup.source) / (2 * self.copy.edits.len())
    }

    /// One of two amounts, by whether questions are cheap or each takes a slow start.
    pub fn pick<T>(&self, if_cheap: T, if_costly: T) -> T {
        if affordable_questions(self.setup.task, self.setup.source) > 1_000 {
            if_cheap
        } else {
            if_costly
        }
    }

    /// How many of these of the tests a mutant passes before it fails one, if it does.
    pub fn refusal(&mut self, mutant: &[usize], places: std::ops::Range<usize>) -> Option<usize> {
        let tests = std::mem::take(&mut self.tests);
        let inputs = &tests[places.start.min(tests.len())..places.end.min(tests.len())];
        let attempts = self.ask(mutant, inputs, false, Attempt::is_right);
        self.tests = tests;
        let place = places.start + attempts.iter().position(|it| !it.is_right())?;
        if place > 1 && is_quick(&self.tests[place]) {
            self.tests[1..=place].rotate_right(1);
        }
        Some(place)
    }

    pub fn first_failure(&mut self, mutant: &[usize], inputs: &[Input]) -> Option<Attempt> {
        self.ask(mutant, inputs, false, Attempt::is_right).into_iter().find(|it| !it.is_right())
    }

    /// Whether a mutant runs out of steps on a long input that the solution does not.
    pub fn is_slower(&mut self, mutant: &[usize]) -> bool {
        self.first_failure(mutant, &self.long.clone()).is_some_and(|it| is_stopped(&it))
    }

    /// The attempts of a mutant, for as long as they satisfy `goes_on`.
    pub fn ask(
        &mut self,
        mutant: &[usize],
        inputs: &[Input],
        is_watched: bool,
        goes_on: fn(&Attempt) -> bool,
    ) -> Vec<Attempt> {
        let Some(arms) = self.copy.arms(mutant) else {
            return Vec::from_iter(inputs.first().map(unanswered));
        };
        let mut attempts: Vec<Attempt> = Vec::new();
        while attempts.len() < inputs.len() && attempts.iter().all(goes_on) {
            // Most mutants fail at once, so batches start small.
            let size = Effort::of(self.setup.task.judge).pick((attempts.len() / 4).max(1), 1);
            let switch = |input| switch_for(&arms, self.limit(input), is_watched);
            let batch = inputs[attempts.len()..].iter().take(size);
            let batch: Vec<_> =
                batch.map(|input| Question { input, switch: switch(input) }).collect();
            attempts.extend(self.answer(&batch));
        }
        attempts
    }

    fn answer(&mut self, batch: &[Question]) -> Vec<Attempt> {
        let mut trial = Trial::new(self.setup.task, &mut *self.copy.runner, self.setup.time_limit);
        let before = trial.own_time();
        let attempts = trial.ask_switched(batch, PATIENCE).unwrap_or_else(|_| {
            // With nothing left to ask, the search ends as if its time had run out.
            self.spent = BUDGET;
            vec![unanswered(batch[0].input)]
        });
        self.time += trial.own_time() - before;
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
                self.answer(&[Question { input: &input, switch: switch_for(&[], steps, false) }])
                    .remove(0),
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
        let steps = match &attempt.response {
            Response::OutOfTime(_) | Response::Asleep(_) | Response::OutOfMemory => {
                return BUDGET / 3;
            }
            Response::Answered { tally, .. } => tally.steps,
            // A deep stack takes longer to unwind than it took to build.
            _ if is_endless(attempt) || is_stopped(attempt) => 2 * self.limit(&attempt.input),
            _ => (self.limit(&attempt.input) / 16).min(BUDGET / 10),
        };
        let costs = &self.language.costs;
        let has_died =
            matches!(attempt.response, Response::Crashed(_)) && costs.crash_needs_restart;
        let question = price_of_a_question(self.setup.task, self.setup.source)
            .max(u64::from(has_died) * costs.start / 2);
        question + steps * costs.step / 1_000
    }
}

/// A whole program starts a process for each question. It gets twice the budget, or it could do little.
fn price_of_a_question(task: &Task, source: &Source) -> u64 {
    Effort::of(task.judge).pick(A_QUESTION, Language::of(source).costs.start / 2)
}

pub fn affordable_questions(task: &Task, source: &Source) -> usize {
    (BUDGET / price_of_a_question(task, source)) as usize
}

fn unanswered(input: &Input) -> Attempt {
    let (input, response) = (input.clone(), Response::OutOfSteps);
    Attempt { input, expected: String::new(), response, answer: None }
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

pub fn is_quick(input: &Input) -> bool {
    work(input) < 8_000
}

fn short_tests(setup: &Setup) -> Vec<Input> {
    let task = setup.task;
    let wrong = setup.answered.iter().filter(|attempt| !attempt.is_right()).map(|it| &it.input);
    let wrong: Vec<&Input> = wrong.filter(|it| is_quick(it) && is_modest(it)).collect();
    // Each fault may have inputs of its own.
    let known = wrong
        .iter()
        .step_by(wrong.len() / Effort::of(task.judge).pick(14, 4) + 1)
        .map(|&it| it.clone());
    let count = Effort::of(task.judge).pick(240, 8);
    let dealt: Vec<Input> = match task.takes() {
        Takes::Number => (1..=40).map(Input::Number).collect(),
        _ => candidates(task, 1..=9, 11).take(50 * count).filter(is_modest).take(count).collect(),
    };
    known.chain(dealt).collect()
}

fn long_tests(task: &Task) -> Vec<Input> {
    let mut random = Random::new(13);
    if task.takes() == Takes::Number {
        return (LONG_NUMBER..LONG_NUMBER + 3).map(|n| Input::Number(n as i64)).collect();
    }
    let size = LONG_ROW - u64::from(task.limits.even_length_odd_total);
    // 486 allows only 20 numbers, and a table may be sized for that.
    let size = size.min(*task.limits.size.end() - u64::from(!task.limits.even_length_odd_total));
    [Shape::Small, Shape::Zeros]
        .map(|shape| task.deal(shape, task.size_near(size), &mut random))
        .into()
}
