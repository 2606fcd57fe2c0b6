//! Puts one input to a program that reads standard input.

use std::fs::File;
use std::path::Path;

use super::repeater::Repeater;
use super::{RunSession, stopped};
use crate::diagnose::protocol::take_tally;
use crate::diagnose::runner::{Question, Response};
use crate::lang::Language;
use crate::run::process::{Allowance, Finished, Stop, Wiring};

impl RunSession {
    pub(super) fn run_whole_program(
        &mut self,
        question: Question,
        allowance: Allowance,
    ) -> anyhow::Result<Response> {
        let text = self.task.test_text(question.input);
        let input = self.scratch.write("ptw-input", &text)?;
        let is_first_run = self.repeater.is_none();
        let repeated = self.repeated(&input, question.switch, allowance)?;
        if let Some(response) = &repeated {
            let is_right = matches!(response, Response::Answered { text, .. }
                if Some(text) == self.task.expected(question.input).as_ref());
            // No earlier run can have slowed the first, and to wait again would take as long.
            let is_slow = *response == Response::OutOfSteps
                || is_first_run && matches!(response, Response::OutOfTime(_) | Response::Asleep(_));
            if is_right || is_slow || self.trusts_repeater {
                return Ok(response.clone());
            }
        }
        let wiring = Wiring::Standard(Some(File::open(input)?));
        let ran = self.spawn(wiring, question.switch, text.len())?.finish(allowance);
        let alone = self.response_of(ran, allowance)?;
        // A program may lean on something that a repeater does not renew. So a failure there counts
        // only once a process of its own has failed in the same way.
        match (&repeated, &alone) {
            (Some(Response::Answered { text, .. }), Response::Answered { text: own, .. })
                if text == own =>
            {
                self.trusts_repeater = true
            }
            (Some(Response::Crashed(_)), Response::Crashed(_)) => self.trusts_repeater = true,
            (Some(response), _) if *response != alone => self.stop_repeating(),
            _ => {}
        }
        Ok(alone)
    }

    /// What the program does under its repeater, if it can run there.
    fn repeated(
        &mut self,
        input: &Path,
        switch: u64,
        allowance: Allowance,
    ) -> anyhow::Result<Option<Response>> {
        if !self.program.can_repeat || self.log.is_some() {
            return Ok(None);
        }
        let mut repeater = match self.repeater.take() {
            Some(repeater) => repeater,
            None => {
                let input = File::open(input)?;
                Repeater::new(self.spawn(Wiring::Both(input.try_clone()?), switch, 0)?, input)
            }
        };
        let Some(ran) = repeater.run(switch, allowance) else {
            self.stop_repeating();
            return Ok(None);
        };
        self.repeater = matches!(ran.stop, Stop::Exited(_)).then_some(repeater);
        self.response_of(ran, allowance).map(Some)
    }

    fn stop_repeating(&mut self) {
        (self.repeater, self.program.can_repeat) = (None, false);
    }

    fn response_of(&mut self, mut ran: Finished, allowance: Allowance) -> anyhow::Result<Response> {
        ran.errors += &self.logged();
        let tally = take_tally(&mut ran.errors);
        self.asleep += ran.asleep;
        self.budget.charge(ran.cpu + ran.asleep);
        if let Some(need) = ran.errors.lines().last().and_then(|last| last.strip_prefix("needs ")) {
            anyhow::bail!("{need}");
        }
        if let Some(message) = ran.errors.strip_suffix("\ntoo-deep\n") {
            return Ok(Response::TooDeep(message.to_owned()));
        }
        // Contest code often works in a second thread, whose death leaves the exit status at 0.
        let has_lost_a_thread =
            ran.output.is_empty() && Language::any_says(|it| it.lost_thread, &ran.errors);
        if !ran.succeeded() || has_lost_a_thread {
            return Ok(stopped(ran.stop, &ran.errors, allowance.time));
        }
        let text = ran.output.split_whitespace().collect::<Vec<_>>().join(" ");
        Ok(Response::Answered { text, cpu: ran.cpu, tally })
    }
}
