//! A user's own slow solution, as the source of the right answers.
//!
//! It is trusted only as far as it has been tested. A crash, or two answers to one input, ends the
//! check with no verdict.

use std::collections::HashMap;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use parking_lot::Mutex;

use super::agreement::{agree, number, whole};
use super::examples::as_typed;
use super::message::Message;
use super::runner::{Obstacle, Response, Runner};
use super::trial::SHALLOW;
use crate::cases::{Oracle, Random, Shape, Task};
use crate::game::info::{Limits, Returns};
use crate::lang::Language;
use crate::model::input::Input;
use crate::model::words::excerpt;
use crate::syntax::Source;

/// Its reach ends before the first size at which an answer takes longer than this.
const QUICK: Duration = Duration::from_millis(250);
/// For an input that is much harder than the others of its size.
const PATIENCE: Duration = Duration::from_secs(2);
/// A pass on shorter rows alone would say too little.
const LEAST_REACH: u64 = 6;

pub struct BruteForce {
    name: String,
    source: Source,
    limits: Limits,
    runner: Mutex<Box<dyn Runner + Send>>,
    returns: Returns,
    reach: AtomicU64,
    known: Mutex<HashMap<Input, (String, Duration)>>,
    fault: OnceLock<String>,
}

impl BruteForce {
    /// Learns how far it is quick, and tests that it agrees with itself. An error follows its name.
    pub fn new(
        name: &str,
        source: &Source,
        task: &Task,
        runner: Box<dyn Runner + Send>,
    ) -> Result<Self, String> {
        let mut brute = Self {
            name: name.into(),
            source: source.clone(),
            limits: task.limits.clone(),
            runner: Mutex::new(runner),
            returns: Returns::Number,
            reach: AtomicU64::new(*task.limits.size.end()),
            known: Mutex::default(),
            fault: OnceLock::new(),
        };
        let (least, mut random) = (*task.limits.size.start(), Random::new(5));
        let sizes = (least..=least.max(LEAST_REACH)).filter(|it| task.limits.size.contains(it));
        let shapes = sizes.flat_map(|size| Shape::ALL.map(|shape| (shape, size)));
        let short: Vec<Input> =
            shapes.map(|(shape, size)| task.deal(shape, size, &mut random)).collect();
        let answers: Vec<String> = short.iter().filter_map(|input| brute.answer(input)).collect();
        // In another order, a variable that is left over from one call spoils other answers.
        brute.runner.get_mut().restart();
        short.iter().rev().for_each(|input| brute.ask(input));
        brute.measure_reach(task);
        if answers.iter().all(|it| matches!(&**it, "true" | "false")) {
            brute.returns = Returns::Bool;
        } else if answers.iter().any(|it| number(it).is_none()) {
            brute.returns = Returns::Word;
        }
        brute.fault().map_or(Ok(brute), Err)
    }

    fn measure_reach(&self, task: &Task) {
        let mut size = self.least_reach();
        while size < self.reach() && self.fault.get().is_none() {
            let next = (size + 1 + size / 16).min(self.reach());
            let is_quick = |shape| {
                let input = task.deal(shape, next, &mut Random::new(next));
                self.answer(&input).is_some() && self.cost(&input) <= QUICK
            };
            if ![Shape::Random, Shape::Zeros, Shape::Zigzag].into_iter().all(is_quick) {
                return self.reach.store(size, Relaxed);
            }
            size = next;
        }
    }

    fn least_reach(&self) -> u64 {
        LEAST_REACH.clamp(*self.limits.size.start(), *self.limits.size.end())
    }

    fn covers(&self, input: &Input) -> bool {
        self.fault.get().is_none() && input.size() <= self.reach() && self.limits.allow(input)
    }

    /// Runs it, and keeps its answer or its fault.
    fn ask(&self, input: &Input) {
        if !self.covers(input) {
            return;
        }
        let asked = self.runner.lock().answer(&[input.into()], PATIENCE);
        let outcome = match asked {
            Ok(mut responses) => self.learn(input, responses.remove(0)),
            Err(Obstacle::Rejected(said)) => Err(does_not_build(&self.name, &self.source, &said)),
            Err(Obstacle::CannotRun(reason)) => Err(reason),
        };
        if let Err(fault) = outcome {
            self.fault.get_or_init(|| fault);
        }
    }

    fn learn(&self, input: &Input, response: Response) -> Result<(), String> {
        let row = || excerpt(&as_typed(input), 200);
        let is_too_deep =
            |said: &str| input.size() > SHALLOW && Language::any_says(|it| it.deep_recursion, said);
        match response {
            Response::Answered { text, cpu, .. } => {
                let shown =
                    |text: &str| if text == "null" { "nothing".into() } else { excerpt(text, 60) };
                if number(&text).is_none() && !text.starts_with('"') {
                    return Err(format!(
                        "returns {} on {}, but must return a number, true or false, or a string",
                        shown(&text),
                        row()
                    ));
                }
                let mut known = self.known.lock();
                let (first, _) = known.entry(input.clone()).or_insert((whole(&text).into(), cpu));
                agree(&text, first).then_some(()).ok_or_else(|| {
                    format!(
                        "gives different answers for the same input: on {} it gave {}, and then \
                         {}. Look for random numbers, or for a variable that keeps its value from \
                         one call to the next",
                        row(),
                        shown(first),
                        shown(&text)
                    )
                })
            }
            Response::Crashed(said) | Response::TooDeep(said) if !is_too_deep(&said) => {
                Err(format!("crashed on {}: {}", row(), quoted(&self.name, &self.source, &said)))
            }
            _ if input.size() > self.least_reach() => {
                self.reach.store(input.size() - 1, Relaxed);
                Ok(())
            }
            _ => Err(format!(
                "ran out of time or memory on {}. It must answer inputs of {} numbers within {} s",
                row(),
                self.least_reach(),
                PATIENCE.as_secs()
            )),
        }
    }
}

/// The fault of a brute force that the compiler refused.
pub fn does_not_build(name: &str, source: &Source, said: &str) -> String {
    format!("does not build: {}", quoted(name, source, said))
}

/// What a compiler or a runtime said, on one line.
fn quoted(name: &str, source: &Source, said: &str) -> String {
    let lines = Message::new(said, Some(source)).shown(name);
    excerpt(&lines.iter().take(3).map(|it| it.trim()).collect::<Vec<_>>().join("; "), 500)
}

impl Oracle for BruteForce {
    fn name(&self) -> &str {
        &self.name
    }

    fn returns(&self) -> Returns {
        self.returns
    }

    fn reach(&self) -> u64 {
        self.reach.load(Relaxed)
    }

    fn answer(&self, input: &Input) -> Option<String> {
        if !self.known.lock().contains_key(input) {
            self.ask(input);
        }
        Some(self.known.lock().get(input).filter(|_| self.covers(input))?.0.clone())
    }

    fn cost(&self, input: &Input) -> Duration {
        self.known.lock().get(input).map_or(Duration::ZERO, |&(_, time)| time)
    }

    fn confirm(&self, input: &Input) {
        self.runner.lock().restart();
        self.ask(input);
    }

    fn fault(&self) -> Option<String> {
        self.fault.get().cloned()
    }
}

impl std::fmt::Debug for BruteForce {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.name)
    }
}
