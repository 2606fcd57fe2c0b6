//! A user's file or command as a [`Runner`].

use std::ffi::OsString;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::build::{Job, Program};
use super::cleanup::Scratch;
use super::session::{Budget, Session};
use super::{BuildCache, SourceFile};
use crate::cases::Task;
use crate::diagnose::runner::{Obstacle, Question, Response, Rewrite, Runner};
use crate::syntax::{EntryPoint, Language, Source};

/// All that it takes to build a solution, or a changed copy of it.
pub struct Recipe {
    pub file: SourceFile,
    /// The function to call, or none for a program that reads standard input.
    pub entry: Option<EntryPoint>,
    pub task: Task,
    pub budget: Rc<Budget>,
    pub cache: Arc<BuildCache>,
}

/// A solution that is ready to be asked.
pub struct Solution {
    session: Session,
    /// A command has none.
    recipe: Option<Rc<Recipe>>,
}

impl Solution {
    pub fn build(recipe: Recipe) -> Result<Self, Obstacle> {
        let source = recipe.file.source.clone();
        Self::build_by(&Rc::new(recipe), &source, None)
    }

    /// A program that reads standard input, and that the user has built.
    pub fn of_command(words: &[OsString], task: &Task, budget: Rc<Budget>) -> anyhow::Result<Self> {
        let program = Program::default().with(words);
        let session = Session::new(program, Rc::new(Scratch::new()?), task.clone(), budget);
        Ok(Self { session, recipe: None })
    }

    fn build_by(
        recipe: &Rc<Recipe>,
        source: &Source,
        prelude: Option<&str>,
    ) -> Result<Self, Obstacle> {
        let Recipe { file, entry, task, budget, cache } = &**recipe;
        budget.allows_more()?;
        let (entry, scratch) = (entry.as_ref(), Rc::new(Scratch::new()?));
        let (source, path, memory) = (source.clone(), &file.path, budget.limits.memory);
        let job = Job { source, path, entry, task, memory, scratch: &scratch, cache, prelude };
        let program = job.build().map_err(|obstacle| match obstacle {
            Obstacle::Rejected(message) => Obstacle::Rejected(scratch.hide_in(&message)),
            other => other,
        })?;
        let mut session = Session::new(program, scratch.clone(), task.clone(), budget.clone());
        session.has_switch = prelude.is_some();
        Ok(Self { session, recipe: Some(recipe.clone()) })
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
        let takes_it = |recipe: &&Rc<Recipe>| {
            prelude.is_none()
                || !matches!(recipe.file.source.language(), Language::Go | Language::Rust)
        };
        let recipe = self.recipe.as_ref().filter(takes_it);
        let recipe = recipe.ok_or(Obstacle::CannotRun("cannot be rewritten in this way".into()))?;
        let source = Source::new(recipe.file.source.language(), text);
        Ok(Box::new(Self::build_by(recipe, &source, prelude)?))
    }

    fn with_zeroed_variable(&self, offset: Option<usize>) -> Option<Box<dyn Runner>> {
        let session = self.session.with_setting("PTW_ZEROED", offset.unwrap_or(0).to_string());
        Some(Box::new(Self { session, recipe: self.recipe.clone() }))
    }

    fn time_asleep(&self) -> Duration {
        self.session.asleep
    }

    fn notes(&self) -> Vec<String> {
        self.session.notes.clone()
    }
}

impl From<anyhow::Error> for Obstacle {
    fn from(error: anyhow::Error) -> Self {
        Self::CannotRun(format!("{error:#}"))
    }
}
