//! Puts inputs to a built solution.
//!
//! A program that reads standard input is started for each, by a [`Repeater`] where its language
//! has one. A LeetCode solution sits in a harness that answers them all, over a channel that its own
//! prints cannot reach: descriptor 3 carries the cases of the [protocol](crate::diagnose::protocol),
//! and 4 the replies.

mod program;
mod repeater;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::anyhow;

use self::repeater::Repeater;
use super::budget::Budget;
use super::cleanup::Scratch;
use super::machine::{cannot_start, command};
use super::process::{Allowance, Process, Stop, Wiring};
use super::room;
use crate::cases::Task;
use crate::diagnose::protocol::{
    Greeting, OUT_OF_STEPS, case_line, is_out_of_memory, missing_module, parse_greeting,
    parse_reply,
};
use crate::diagnose::runner::{Obstacle, Question, Response};
use crate::lang::Language;
use crate::lang::build::Invocation;

/// However short the limit for a test, a runtime gets this long to start.
const TIME_TO_START: Duration = Duration::from_secs(3);
const MOST_CAPTURED: u64 = 8 << 20;

pub struct RunSession {
    process: Option<Process>,
    repeater: Option<Repeater>,
    /// Whether the program has failed under its repeater just as it does alone.
    trusts_repeater: bool,
    program: Invocation,
    scratch: Arc<Scratch>,
    task: Task,
    limits: Allowance,
    budget: Arc<Budget>,
    pub asleep: Duration,
    /// Where the prints go while they are wanted. No runtime delays a write to a file.
    log: Option<File>,
    pub has_switch: bool,
    pub notes: Vec<String>,
}

impl RunSession {
    pub fn new(
        program: Invocation,
        scratch: Arc<Scratch>,
        task: Task,
        budget: Arc<Budget>,
    ) -> Self {
        let limits = Allowance { memory: budget.limits.memory + program.overhead, ..budget.limits };
        let notes = program.notes.clone();
        Self {
            process: None,
            repeater: None,
            trusts_repeater: false,
            program,
            scratch,
            task,
            limits,
            budget,
            asleep: Duration::ZERO,
            log: None,
            has_switch: false,
            notes,
        }
    }

    /// The same program, with one more variable in its environment.
    pub fn with_setting(&self, name: &'static str, value: String) -> Self {
        let mut program = self.program.clone();
        program.environment.push((name, value));
        let session =
            Self::new(program, self.scratch.clone(), self.task.clone(), self.budget.clone());
        Self { has_switch: self.has_switch, ..session }
    }

    pub fn restart(&mut self) {
        (self.process, self.log, self.trusts_repeater) = (None, None, false);
    }

    pub fn is_fresh(&self) -> bool {
        self.process.is_none()
    }

    pub fn answer(
        &mut self,
        questions: &[Question],
        time: Duration,
    ) -> Result<Vec<Response>, Obstacle> {
        if self.is_fresh() {
            self.log = None;
        }
        self.run(questions, time)
    }

    pub fn capture(
        &mut self,
        question: Question,
        time: Duration,
    ) -> Result<(Response, String), Obstacle> {
        let path = self.scratch.write("ptw-prints", "")?;
        if self.log.is_none() {
            self.process = None;
            self.log = Some(File::options().append(true).open(path).map_err(anyhow::Error::from)?);
        }
        if self.is_fresh() && self.task.judge.calls_a_function() {
            // What the top level prints as it loads is no part of what the function prints.
            self.process = self.start()?.ok();
            self.scratch.write("ptw-prints", "")?;
        }
        let response = self.run(&[question], time)?.remove(0);
        Ok((response, self.logged()))
    }

    fn logged(&self) -> String {
        let mut bytes = Vec::new();
        if let Some(Ok(log)) =
            self.log.as_ref().map(|_| File::open(self.scratch.path().join("ptw-prints")))
        {
            // Whatever was read before an error is still what it printed.
            let _ = log.take(MOST_CAPTURED).read_to_end(&mut bytes);
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }

    fn run(&mut self, questions: &[Question], time: Duration) -> Result<Vec<Response>, Obstacle> {
        self.budget.allows_more()?;
        let allowance = Allowance { time, ..self.limits };
        if self.task.judge.calls_a_function() {
            return self.run_harness(questions, allowance);
        }
        let response = self.run_whole_program(questions[0], allowance)?;
        Ok(vec![self.understood(response)?])
    }

    fn run_harness(
        &mut self,
        questions: &[Question],
        allowance: Allowance,
    ) -> Result<Vec<Response>, Obstacle> {
        let mut process = match self.process.take().map_or_else(|| self.start(), |it| Ok(Ok(it)))? {
            Ok(process) => process,
            Err(response) => return Ok(vec![self.understood(response)?]),
        };
        for Question { input, switch } in questions {
            if self.has_switch {
                process.send(format!("@{switch}\n").as_bytes());
            }
            process.send(case_line(input).as_bytes());
        }
        let mut responses = Vec::new();
        while responses.len() < questions.len() {
            self.budget.allows_more()?;
            process.gather((questions.len() - responses.len()) as u32);
            let line = self.budget.next_line(&mut process, allowance);
            responses.push(self.understood(match &line {
                Ok(line) => parse_reply(line)?,
                Err(stop) => stopped(*stop, &(process.errors() + &self.logged()), allowance.time),
            })?);
            if line.is_err() {
                return Ok(responses);
            }
            self.asleep += std::mem::take(&mut process.asleep);
        }
        self.process = Some(process);
        Ok(responses)
    }

    /// Cuts a crash down to what concerns the user's own file.
    fn understood(&self, response: Response) -> anyhow::Result<Response> {
        anyhow::ensure!(!self.budget.is_unwanted.load(Relaxed), "is no longer wanted");
        if let Response::Crashed(message) = &response {
            room::after_a_crash(message)?;
        }
        needs_nothing(match response {
            Response::Crashed(message) => Response::Crashed(self.scratch.hide_in(&message)),
            other => other,
        })
    }

    /// A harness that is ready, or what became of it.
    fn start(&mut self) -> Result<Result<Process, Response>, Obstacle> {
        let mut process = self.spawn(Wiring::Channel, 0, 0)?;
        let allowance = Allowance { time: self.limits.time.max(TIME_TO_START), ..self.limits };
        loop {
            let line = self.budget.next_line(&mut process, allowance);
            process.asleep = Duration::ZERO;
            let line = match line {
                Ok(line) => line,
                Err(stop) => {
                    room::after_a_crash(&process.errors())?;
                    self.blame_tool(stop, &process.errors())?;
                    return Ok(Err(stopped(stop, &process.errors(), allowance.time)));
                }
            };
            match parse_greeting(&line, &mut self.notes)? {
                Greeting::Note => {}
                Greeting::Ready => return Ok(Ok(process)),
                Greeting::Other => return Ok(Err(parse_reply(&line)?)),
            }
        }
    }

    /// The `seed` chooses what a variable holds before it is given a value.
    fn spawn(&self, wiring: Wiring, switch: u64, seed: usize) -> anyhow::Result<Process> {
        let mut command = command(&self.program);
        command.env("PTW_SEED", seed.to_string());
        if let Wiring::Both(_) = wiring {
            command.env("PTW_REPEAT", "1");
        }
        if self.has_switch {
            command.env("PTW_SWITCH", switch.to_string());
        }
        if self.log.is_some() {
            command.envs([("PTW_CAPTURED", "1"), ("PYTHONUNBUFFERED", "1")]);
        }
        let process = Process::start_logged(command, wiring, self.log.as_ref());
        let mut process = process.map_err(|error| cannot_start(&self.program, &error))?;
        process.is_unwanted = self.budget.is_unwanted.clone();
        Ok(process)
    }

    /// A version manager's shim with nothing behind it, or a runtime too old for the harness.
    fn blame_tool(&self, stop: Stop, errors: &str) -> anyhow::Result<()> {
        let is_broken = Language::any_says(|it| it.broken_runtime, errors);
        match stop {
            Stop::Exited(status) if matches!(status.code(), Some(126 | 127)) || is_broken => {
                let name = self.program.words[0].display();
                Err(anyhow!("`{name}` does not work, or is too old. It said: {}", errors.trim()))
            }
            _ => Ok(()),
        }
    }
}

/// What the end of a process means.
fn stopped(stop: Stop, errors: &str, limit: Duration) -> Response {
    let cause = match stop {
        Stop::OutOfTime => return Response::OutOfTime(limit),
        Stop::Asleep => return Response::Asleep(limit),
        Stop::OutOfMemory => return Response::OutOfMemory,
        _ if errors.contains(OUT_OF_STEPS) => return Response::OutOfSteps,
        _ if is_out_of_memory(errors) => return Response::OutOfMemory,
        Stop::Dropped => "The program was stopped.".to_owned(),
        Stop::TooManyErrors => {
            return Response::Crashed(
                "The program printed more than 256 MB to standard error, and was stopped.".into(),
            );
        }
        Stop::TooMuchOutput => "The program printed more than 1 MB, and was stopped.".to_owned(),
        Stop::Exited(status) => match (status.signal(), status.code()) {
            (Some(libc::SIGSEGV | libc::SIGBUS), _) => {
                "Segmentation fault: a bad index or pointer, or recursion without end.".to_owned()
            }
            (Some(libc::SIGFPE), _) => "Arithmetic fault: a division by zero.".to_owned(),
            (Some(libc::SIGABRT), _) => "The program aborted.".to_owned(),
            (_, Some(0)) => "The program exited without an answer.".to_owned(),
            (_, Some(code)) => format!("The program exited with status {code}."),
            _ => format!("The program ended with {status}."),
        },
    };
    Response::Crashed(format!("{}\n{cause}", errors.trim_end()).trim_start().to_owned())
}

/// A crash for want of a module says nothing about the solution.
fn needs_nothing(response: Response) -> anyhow::Result<Response> {
    if let Some(name) = missing_module(&response) {
        return Err(anyhow!(
            "needs the module `{name}`, which is not installed and is not in the same folder"
        ));
    }
    Ok(response)
}
