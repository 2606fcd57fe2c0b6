//! One solution to build, and the steps that most languages share.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::machine::{Invocation, Machine};
use crate::cases::Task;
use crate::lang::errors::BuildErrors;
use crate::lang::messages::{Obstacle, lines_where, regex, users_line};
use crate::lang::subject::Subject;
use crate::syntax::{EntryPoint, Source};

/// How a language is built.
pub struct Toolchain {
    pub build: fn(&BuildJob) -> Result<Invocation, Obstacle>,
    /// What to install, to follow that word.
    pub install: &'static str,
    pub errors: BuildErrors,
}

/// What a language needs to know to build one solution.
pub struct BuildJob<'a> {
    pub source: Source,
    /// Where the user's file is.
    pub path: &'a Path,
    /// The function to call, or none for a program that reads standard input.
    pub entry: Option<&'a EntryPoint>,
    pub task: &'a Task,
    pub memory: u64,
    pub machine: &'a dyn Machine,
    pub toolchain: &'a Toolchain,
    /// The language as people write it, and the usual extension of its files.
    pub title: &'a str,
    pub extension: &'a str,
    /// The support code of a rewritten solution.
    pub prelude: Option<&'a str>,
    /// The [way](Invocation::way) in which the user's own text was built, if this is a copy of it.
    pub way: Option<usize>,
}

impl BuildJob<'_> {
    pub fn subject(&self) -> Subject<'_> {
        Subject { source: &self.source, entry: self.entry, task: self.task }
    }

    /// The folder of the user's file.
    pub fn users_folder(&self) -> &Path {
        self.path.parent().unwrap_or(self.path)
    }

    /// A program that runs in the scratch folder.
    pub fn program(&self, name: impl AsRef<OsStr>) -> Invocation {
        Invocation { folder: Some(self.machine.folder().to_owned()), ..Invocation::default() }
            .with([name])
    }

    /// Writes the copy that is built, whose lines must be where the user's are.
    pub fn write_source(&self, text: &str) -> Result<PathBuf, Obstacle> {
        self.machine.write(&format!("solution.{}", self.extension), text)
    }

    /// The first of these programs that is on the `PATH`.
    pub fn tool(&self, names: &[&str]) -> Result<PathBuf, Obstacle> {
        names
            .iter()
            .find_map(|name| self.machine.on_path(name).into_iter().next())
            .ok_or_else(|| self.lacks(names[0]))
    }

    pub fn lacks(&self, name: &str) -> Obstacle {
        let (title, install) = (self.title, self.toolchain.install);
        Obstacle::CannotRun(format!("`{name}` was not found. To check {title}, install {install}"))
    }

    fn is_broken(&self, tool: &Invocation, said: &str) -> Obstacle {
        let (name, install) = (tool.words[0].display(), self.toolchain.install);
        let said = said.trim();
        Obstacle::CannotRun(format!("`{name}` does not work; install {install}. It said: {said}"))
    }

    /// What a tool says about itself, which it is asked only once. A stub fails here.
    pub fn ask(&self, tool: &Invocation) -> Result<String, Obstacle> {
        let finished = self.machine.run_once(tool)?;
        let said = finished.errors + &finished.output;
        if !finished.has_succeeded {
            self.ensure_room(&said)?;
            return Err(self.is_broken(tool, &said));
        }
        Ok(said)
    }

    /// Runs a compiler, and returns what it printed.
    pub fn compile(&self, compiler: &Invocation) -> Result<String, Obstacle> {
        let finished = self.machine.run(compiler)?;
        if finished.has_succeeded {
            return Ok(finished.output);
        }
        let message = finished.output + &finished.errors;
        self.ensure_room(&message)?;
        let mut signs = self.toolchain.errors.about_the_code.iter();
        if users_line(&message).is_some() || signs.any(|sign| regex(sign).is_match(&message)) {
            return Err(Obstacle::Rejected(message));
        }
        self.machine.ensure_room_to_spare()?;
        Err(self.is_broken(compiler, &message))
    }

    /// An error if a tool that failed says that this machine is out of room.
    pub fn ensure_room(&self, said: &str) -> Result<(), Obstacle> {
        let is_quoted = |line: &&str| {
            let code = line.split_once(" | ").map_or(*line, |(_, code)| code);
            self.source.text().contains(code.trim())
        };
        self.machine
            .ensure_room(&said.lines().filter(|it| !is_quoted(it)).collect::<Vec<_>>().join("\n"))
    }
}

/// Blames the toolchain, not the code, for a failed build whose message shows what is `needed`.
pub fn unless_lacking<T>(
    built: Result<T, Obstacle>,
    needed: impl FnOnce(&str) -> Option<&'static str>,
) -> Result<T, Obstacle> {
    let Err(Obstacle::Rejected(message)) = &built else { return built };
    let Some(needed) = needed(message) else { return built };
    let line = lines_where(message, |said| said.contains("error")).pop_first();
    let line = line.map_or_else(String::new, |line| format!("line {line} "));
    Err(Obstacle::CannotRun(format!(
        "{line}uses something that a judge may have, but this machine does not; install {needed}"
    )))
}
