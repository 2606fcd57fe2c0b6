//! Builds one solution and its changed copies, side by side where a core is free.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::thread::JoinHandle;

use parking_lot::Mutex;

use super::budget::Budget;
use super::build::build;
use super::cleanup::Scratch;
use super::file::SourceFile;
use super::machine::{ThisMachine, Workshop};
use crate::cases::Task;
use crate::diagnose::runner::{Obstacle, Rewrite};
use crate::lang::Language;
use crate::lang::build::{BuildJob, Invocation};
use crate::syntax::{EntryPoint, Source};

/// All that it takes to build a solution, or a changed copy of it.
pub struct BuildInputs {
    pub file: SourceFile,
    /// The function to call, or none for a program that reads standard input.
    pub entry: Option<EntryPoint>,
    pub task: Task,
    pub budget: Arc<Budget>,
    pub workshop: Arc<Workshop>,
    /// Without one, no copy is built before it is asked for.
    pub has_a_free_core: bool,
}

pub struct Builder {
    pub(super) inputs: Arc<BuildInputs>,
    /// The [way](Invocation::way) in which the user's own text was built.
    way: OnceLock<usize>,
    begun: Mutex<Vec<Begun>>,
}

pub(super) struct Built {
    pub program: Invocation,
    pub scratch: Scratch,
}

/// A copy that another thread is building.
struct Begun {
    text: String,
    prelude: Option<String>,
    is_unwanted: Arc<AtomicBool>,
    thread: JoinHandle<Result<Built, Obstacle>>,
}

impl Builder {
    pub fn new(inputs: BuildInputs) -> Arc<Self> {
        Arc::new(Self { inputs: Arc::new(inputs), way: OnceLock::new(), begun: Mutex::default() })
    }

    /// Starts on a copy that is likely to be asked for.
    pub fn begin(&self, Rewrite { text, prelude }: Rewrite) {
        if !self.inputs.has_a_free_core {
            return;
        }
        let (inputs, way) = (self.inputs.clone(), self.way.get().copied());
        let (text, prelude, is_unwanted) =
            (text.to_owned(), prelude.map(String::from), Arc::default());
        let given = (text.clone(), prelude.clone(), Arc::clone(&is_unwanted));
        let thread = super::thread().spawn(move || {
            let (text, prelude, is_unwanted) = given;
            inputs.build(inputs.parse(&text), prelude.as_deref(), way, &is_unwanted)
        });
        self.begun.lock().extend(thread.map(|thread| Begun { text, prelude, is_unwanted, thread }));
    }

    pub(super) fn original(&self) -> Result<Built, Obstacle> {
        let built =
            self.inputs.build(self.inputs.file.source.clone(), None, None, &Arc::default())?;
        self.way.get_or_init(|| built.program.way);
        Ok(built)
    }

    pub(super) fn copy(&self, Rewrite { text, prelude }: Rewrite) -> Result<Built, Obstacle> {
        let is_it = |it: &mut Begun| it.text == text && it.prelude.as_deref() == prelude;
        let begun = self.begun.lock().extract_if(.., is_it).next();
        begun.and_then(|it| it.thread.join().ok()).unwrap_or_else(|| {
            let way = self.way.get().copied();
            self.inputs.build(self.inputs.parse(text), prelude, way, &Arc::default())
        })
    }
}

impl Drop for Builder {
    fn drop(&mut self) {
        let begun = std::mem::take(self.begun.get_mut());
        begun.iter().for_each(|it| it.is_unwanted.store(true, Relaxed));
        begun.into_iter().for_each(|it| drop(it.thread.join()));
    }
}

impl BuildInputs {
    fn parse(&self, text: &str) -> Source {
        Source::new(self.file.source.grammar(), text)
    }

    fn build(
        &self,
        source: Source,
        prelude: Option<&str>,
        way: Option<usize>,
        is_unwanted: &Arc<AtomicBool>,
    ) -> Result<Built, Obstacle> {
        self.budget.allows_more()?;
        let (scratch, language) = (Scratch::new()?, Language::of(&source));
        let job = BuildJob {
            source,
            path: &self.file.path,
            entry: self.entry.as_ref(),
            task: &self.task,
            memory: self.budget.limits.memory,
            prelude,
            way,
            machine: &ThisMachine { scratch: &scratch, workshop: &self.workshop, is_unwanted },
            toolchain: language.toolchain,
            title: language.title,
            extension: language.extension(),
        };
        let program = build(job).map_err(|obstacle| match obstacle {
            Obstacle::Rejected(message) => Obstacle::Rejected(scratch.hide_in(&message)),
            other => other,
        })?;
        Ok(Built { program, scratch })
    }
}
