//! Asks a solution about inputs, and marks its answers as the judge would.

use std::time::Duration;

use crate::cases::{SHORT, Task, rows};
use crate::game::info::Returns;
use crate::model::input::Input;

use super::agreement::agree;
use super::runner::{Obstacle, Question, Response, Rewrite, Runner};

/// A short input gets a fifth of the time limit, so that a hang is reported soon, but at least
/// this.
const TIME_FOR_SHORT: Duration = Duration::from_secs(2);
/// Batches grow while they take less than this.
const QUICK_BATCH: Duration = Duration::from_millis(20);
const LARGEST_BATCH: usize = 256;
const MOST_CRASHES: usize = 10;
/// No interpreter's fixed depth explains too deep a recursion at this size.
pub const SHALLOW: u64 = 100;

/// One input, and what the solution made of it.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub input: Input,
    /// Where a brute force is too slow to say, any answer will do, and this repeats it.
    pub expected: String,
    pub response: Response,
    /// The answer as the judge would read it.
    pub answer: Option<String>,
}

impl Attempt {
    pub fn is_right(&self) -> bool {
        self.answer.as_ref() == Some(&self.expected)
    }

    pub fn is_out_of_time(&self) -> bool {
        matches!(self.response, Response::OutOfTime(_) | Response::Asleep(_))
    }

    pub fn has_reached_a_limit(&self) -> bool {
        self.is_out_of_time() || self.response == Response::OutOfMemory
    }

    pub fn time(&self) -> Duration {
        match self.response {
            Response::Answered { cpu: time, .. }
            | Response::OutOfTime(time)
            | Response::Asleep(time) => time,
            _ => Duration::ZERO,
        }
    }

    /// Why this place could not run the input, if that is all that went wrong.
    pub fn shortcoming(&self) -> Option<&str> {
        let Response::TooDeep(message) = &self.response else { return None };
        let given = message.lines().last().and_then(|last| last.strip_prefix("Note: "));
        (self.input.size() > SHALLOW).then_some(given.unwrap_or(message))
    }

    /// The answer as the solution gave it.
    pub fn got(&self) -> Option<&str> {
        match &self.response {
            Response::Answered { text, .. } => Some(text),
            _ => None,
        }
    }
}

pub struct Trial<'a> {
    pub task: &'a Task,
    pub time_limit: Duration,
    runner: &'a mut dyn Runner,
    notes: Vec<String>,
    /// What the running process has been asked, in order.
    history: Vec<Input>,
    computed: Duration,
    /// What the right answers cost, where they come from a brute force.
    consulted: Duration,
}

impl<'a> Trial<'a> {
    pub fn new(task: &'a Task, runner: &'a mut dyn Runner, time_limit: Duration) -> Self {
        Self {
            task,
            time_limit,
            runner,
            notes: Vec::new(),
            history: Vec::new(),
            computed: Duration::ZERO,
            consulted: Duration::ZERO,
        }
    }

    pub fn note(&mut self, note: &str) {
        if !self.notes.iter().any(|known| known == note) {
            self.notes.push(note.to_owned());
        }
    }

    pub fn into_notes(self) -> Vec<String> {
        [self.runner.notes(), self.notes].concat()
    }

    /// A clock for budgets. An answer that a brute force has given before counts again, so that every
    /// file of a class gets the same tests.
    pub fn spent(&self) -> Duration {
        self.own_time() + self.consulted
    }

    /// For how long the solution has computed or slept.
    pub fn own_time(&self) -> Duration {
        self.computed + self.runner.time_asleep()
    }

    pub fn restart(&mut self) {
        self.runner.restart();
    }

    pub fn has_cpu_clock(&self) -> bool {
        self.runner.has_cpu_clock()
    }

    /// The same solution, built from another text.
    pub fn rewritten(&self, rewrite: Rewrite) -> Result<Box<dyn Runner>, Obstacle> {
        self.runner.rewritten(rewrite)
    }

    /// What the process had been asked before `input`, which was in the last batch.
    pub fn asked_before(&self, input: &Input) -> Vec<Input> {
        self.history[..self.history.iter().rposition(|asked| asked == input).unwrap_or(0)].to_vec()
    }

    pub fn ask(&mut self, input: &Input) -> Result<Attempt, Obstacle> {
        self.ask_within(input, self.time_for(input))
    }

    pub fn ask_within(&mut self, input: &Input, time: Duration) -> Result<Attempt, Obstacle> {
        Ok(self.ask_switched(&[input.into()], time.min(self.time_limit))?.remove(0))
    }

    /// Asks in order, in batches, until the `budget` of time is spent or an attempt `is_last`.
    pub fn ask_until(
        &mut self,
        inputs: &[Input],
        budget: &mut Duration,
        mut is_last: impl FnMut(&Attempt) -> bool,
    ) -> Result<Vec<Attempt>, Obstacle> {
        let (mut attempts, mut batch) = (Vec::new(), 1);
        while attempts.len() < inputs.len() && !budget.is_zero() {
            let rest = &inputs[attempts.len()..];
            let time = self.time_for(&rest[0]);
            let alike = rest.iter().take(batch).take_while(|input| self.time_for(input) == time);
            let before = self.spent();
            let done = self.ask_switched(&alike.map(Question::from).collect::<Vec<_>>(), time)?;
            let spent = self.spent() - before;
            *budget = budget.saturating_sub(spent);
            let is_quick = spent < QUICK_BATCH && is_short(&rest[0]);
            batch = if is_quick { LARGEST_BATCH.min(2 * batch) } else { 1 };
            for attempt in done {
                let is_last = is_last(&attempt);
                attempts.push(attempt);
                if is_last {
                    return Ok(attempts);
                }
            }
        }
        Ok(attempts)
    }

    fn time_for(&self, input: &Input) -> Duration {
        if is_short(input) {
            (self.time_limit / 5).max(TIME_FOR_SHORT).min(self.time_limit)
        } else {
            self.time_limit
        }
    }

    /// The attempts at a leading part of `questions`: at least one, and none after a process dies.
    pub fn ask_switched(
        &mut self,
        questions: &[Question],
        time: Duration,
    ) -> Result<Vec<Attempt>, Obstacle> {
        if self.runner.is_fresh() {
            self.history.clear();
        }
        let answered = questions.iter().zip(self.runner.answer(questions, time)?);
        answered.map(|(question, response)| self.mark(question.input, response)).collect()
    }

    /// An attempt, and what the solution printed during it.
    pub fn capture(&mut self, input: &Input) -> Result<(Attempt, String), Obstacle> {
        self.capture_switched(input.into(), self.time_for(input))
    }

    pub fn capture_switched(
        &mut self,
        question: Question,
        time: Duration,
    ) -> Result<(Attempt, String), Obstacle> {
        let (response, printed) = self.runner.capture(question, time)?;
        Ok((self.mark(question.input, response)?, printed))
    }

    fn mark(&mut self, input: &Input, response: Response) -> Result<Attempt, Obstacle> {
        self.history.push(input.clone());
        let expected = self.task.expected(input).unwrap_or_default();
        let mut attempt = Attempt { input: input.clone(), expected, response, answer: None };
        attempt.answer = attempt.got().map(|text| match self.read_loosely(text) {
            Some((answer, note)) => {
                self.note(note);
                answer
            }
            None => text.to_owned(),
        });
        self.computed += attempt.time();
        if let Some(oracle) = &self.task.oracle {
            self.consulted += oracle.cost(input);
            match &mut attempt.answer {
                Some(answer) if attempt.expected.is_empty() => attempt.expected.clone_from(answer),
                Some(answer) if agree(answer, &attempt.expected) => {
                    answer.clone_from(&attempt.expected)
                }
                _ => {}
            }
        }
        ensure_answers_are_sound(self.task).map_err(Obstacle::CannotRun)?;
        Ok(attempt)
    }

    /// A value of the wrong type that means the right thing, with a note about it.
    fn read_loosely(&self, text: &str) -> Option<(String, &'static str)> {
        let number = text.parse::<f64>().ok();
        match self.task.returns() {
            _ if !self.task.is_lenient => None,
            Returns::Bool if text == "null" => Some((
                "false".into(),
                "Your function sometimes returns nothing. We counted that as false. Return false \
                 explicitly.",
            )),
            Returns::Bool => Some((
                (number? != 0.0 && !number?.is_nan()).to_string(),
                "Your function returns a number instead of a boolean. We counted 0 as false, and \
                 other numbers as true.",
            )),
            Returns::Number if text.parse::<i128>().is_err() && number?.fract() == 0.0 => Some((
                (number? as i128).to_string(),
                "Your function returns a float instead of an integer. A judge may reject that.",
            )),
            _ => None,
        }
    }
}

/// An error, to follow the solution's name, if the right answers come from a faulty brute force.
pub fn ensure_answers_are_sound(task: &Task) -> Result<(), String> {
    let fault = task.oracle.as_ref().and_then(|it| Some((it.name(), it.fault()?)));
    fault.map_or(Ok(()), |(name, fault)| {
        Err(format!("has no verdict, because the brute force {name} {fault}"))
    })
}

/// Ends a round of questions where `is_last` does, or after a few crashes, since each may cost a
/// process.
pub fn with_few_crashes(is_last: impl Fn(&Attempt) -> bool) -> impl FnMut(&Attempt) -> bool {
    let mut crashes = 0;
    move |attempt| {
        crashes += usize::from(attempt.answer.is_none());
        is_last(attempt) || crashes == MOST_CRASHES
    }
}

/// Whether a sum of its numbers, or twice that sum, may be too large for 32 bits.
pub fn may_overflow(input: &Input) -> bool {
    rows(input).flatten().map(|value| i128::from(*value).abs()).sum::<i128>() >= 1 << 30
}

/// Whether an input tests the method alone: it is not long, and no sum of it overflows.
pub fn is_modest(input: &Input) -> bool {
    input.size() <= 60 && !may_overflow(input)
}

/// Whether even an exponential method answers at once.
pub fn is_short(input: &Input) -> bool {
    input.size() <= *SHORT.end()
}
