//! A user's file or command as a [`Runner`].

use std::ffi::OsString;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::build::build;
use super::cleanup::Scratch;
use super::file::SourceFile;
use super::machine::{BuildCache, ThisMachine};
use super::session::{Budget, RunSession};
use crate::cases::Task;
use crate::diagnose::runner::{Obstacle, Question, Response, Rewrite, Runner};
use crate::lang::Language;
use crate::lang::build::{BuildJob, Invocation};
use crate::syntax::{EntryPoint, Source};

/// All that it takes to build a solution, or a changed copy of it.
pub struct BuildInputs {
    pub file: SourceFile,
    /// The function to call, or none for a program that reads standard input.
    pub entry: Option<EntryPoint>,
    pub task: Task,
    pub budget: Rc<Budget>,
    pub cache: Arc<BuildCache>,
}

/// A solution that is ready to be asked.
pub struct Solution {
    session: RunSession,
    /// A command has none.
    inputs: Option<Rc<BuildInputs>>,
}

impl Solution {
    pub fn build(inputs: BuildInputs) -> Result<Self, Obstacle> {
        let source = inputs.file.source.clone();
        Self::build_by(&Rc::new(inputs), &source, None)
    }

    /// A program that reads standard input, and that the user has built.
    pub fn of_command(words: &[OsString], task: &Task, budget: Rc<Budget>) -> anyhow::Result<Self> {
        let program = Invocation::default().with(words);
        let session = RunSession::new(program, Rc::new(Scratch::new()?), task.clone(), budget);
        Ok(Self { session, inputs: None })
    }

    fn build_by(
        inputs: &Rc<BuildInputs>,
        source: &Source,
        prelude: Option<&str>,
    ) -> Result<Self, Obstacle> {
        let BuildInputs { file, entry, task, budget, cache } = &**inputs;
        budget.allows_more()?;
        let (entry, scratch) = (entry.as_ref(), Rc::new(Scratch::new()?));
        let (source, path, memory) = (source.clone(), &file.path, budget.limits.memory);
        let language = Language::of(&source);
        let job = BuildJob {
            source,
            path,
            entry,
            task,
            memory,
            prelude,
            machine: &ThisMachine { scratch: &scratch, cache },
            toolchain: language.toolchain,
            title: language.title,
            extension: language.extension(),
        };
        let program = build(job).map_err(|obstacle| match obstacle {
            Obstacle::Rejected(message) => Obstacle::Rejected(scratch.hide_in(&message)),
            other => other,
        })?;
        let mut session = RunSession::new(program, scratch.clone(), task.clone(), budget.clone());
        session.has_switch = prelude.is_some();
        Ok(Self { session, inputs: Some(inputs.clone()) })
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

    fn rewritten(&self, Rewrite { text, prelude }: Rewrite) -> Result<Box<dyn Runner>, Obstacle> {
        let inputs = self.inputs.as_ref();
        let inputs = inputs.ok_or(Obstacle::CannotRun("cannot be rewritten in this way".into()))?;
        let source = Source::new(inputs.file.source.grammar(), text);
        Ok(Box::new(Self::build_by(inputs, &source, prelude)?))
    }

    fn with_zeroed_variable(&self, offset: Option<usize>) -> Option<Box<dyn Runner>> {
        let session = self.session.with_setting("PTW_ZEROED", offset.unwrap_or(0).to_string());
        Some(Box::new(Self { session, inputs: self.inputs.clone() }))
    }

    fn time_asleep(&self) -> Duration {
        self.session.asleep
    }

    fn notes(&self) -> Vec<String> {
        self.session.notes.clone()
    }
}
