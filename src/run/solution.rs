//! A user's file or command as a [`Runner`].

use std::ffi::OsString;
use std::sync::Arc;
use std::time::Duration;

use super::budget::Budget;
use super::builder::{Builder, Built};
use super::cleanup::Scratch;
use super::session::RunSession;
use crate::cases::Task;
use crate::diagnose::runner::{Obstacle, Question, Response, Rewrite, Runner};
use crate::lang::build::Invocation;

/// A solution that is ready to be asked.
pub struct Solution {
    pub(super) session: RunSession,
    /// A command has none.
    builder: Option<Arc<Builder>>,
}

impl Solution {
    /// The user's own text.
    pub fn build(builder: Arc<Builder>) -> Result<Self, Obstacle> {
        Ok(Self::of(builder.original()?, builder, false))
    }

    /// A program that reads standard input, and that the user has built.
    pub fn of_command(
        words: &[OsString],
        task: &Task,
        budget: Arc<Budget>,
    ) -> anyhow::Result<Self> {
        let program = Invocation::default().with(words);
        let session = RunSession::new(program, Arc::new(Scratch::new()?), task.clone(), budget);
        Ok(Self { session, builder: None })
    }

    fn of(Built { program, scratch }: Built, builder: Arc<Builder>, has_switch: bool) -> Self {
        let (task, budget) = (builder.inputs.task.clone(), builder.inputs.budget.clone());
        let mut session = RunSession::new(program, Arc::new(scratch), task, budget);
        session.has_switch = has_switch;
        Self { session, builder: Some(builder) }
    }
}

impl Runner for Solution {
    fn answer(
        &mut self,
        questions: &[Question],
        time: Duration,
    ) -> Result<Vec<Response>, Obstacle> {
        self.session.answer(questions, time)
    }

    fn capture(
        &mut self,
        question: Question,
        time: Duration,
    ) -> Result<(Response, String), Obstacle> {
        self.session.capture(question, time)
    }

    fn restart(&mut self) {
        self.session.restart();
    }

    fn is_fresh(&self) -> bool {
        self.session.is_fresh()
    }

    fn rewritten(&self, rewrite: Rewrite) -> Result<Box<dyn Runner>, Obstacle> {
        let builder = self.builder.clone();
        let builder =
            builder.ok_or(Obstacle::CannotRun("cannot be rewritten in this way".into()))?;
        Ok(Box::new(Self::of(builder.copy(rewrite)?, builder, rewrite.prelude.is_some())))
    }

    fn expect_rewrite(&self, rewrite: Rewrite) {
        self.builder.iter().for_each(|builder| builder.begin(rewrite));
    }

    fn with_zeroed_variable(&self, offset: Option<usize>) -> Option<Box<dyn Runner>> {
        let session = self.session.with_setting("PTW_ZEROED", offset.unwrap_or(0).to_string());
        Some(Box::new(Self { session, builder: self.builder.clone() }))
    }

    fn time_asleep(&self) -> Duration {
        self.session.asleep
    }

    fn notes(&self) -> Vec<String> {
        self.session.notes.clone()
    }
}
