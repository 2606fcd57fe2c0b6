//! This machine, as a language's build steps see it.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::io::ErrorKind;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::anyhow;
use parking_lot::Mutex;

use super::cache::{Cache, paths_in};
use super::cleanup::{Scratch, write_in};
use super::process::{Allowance, Finished, Process, Stop, Wiring};
use super::server::Servers;
use super::{child, room};
use crate::lang::Obstacle;
use crate::lang::build::{Invocation, Machine, SharedStep, ToolOutput};

pub const FOR_A_COMPILER: Allowance = Allowance { time: Duration::from_secs(120), memory: 4 << 30 };

/// What the builds of one run of `ptw` share.
pub struct Workshop {
    cache: Cache,
    servers: Servers,
    /// What tools have said about themselves.
    answers: Mutex<HashMap<Vec<OsString>, ToolOutput>>,
    facts: Mutex<HashSet<Vec<OsString>>>,
}

impl Workshop {
    pub fn new() -> Arc<Self> {
        let (servers, answers, facts) = Default::default();
        Arc::new(Self { cache: Cache::of_this_user(), servers, answers, facts })
    }
}

pub struct ThisMachine<'a> {
    pub scratch: &'a Scratch,
    pub workshop: &'a Workshop,
    /// Setting this stops its tools.
    pub is_unwanted: &'a Arc<AtomicBool>,
}

impl ThisMachine<'_> {
    fn run_for(&self, program: &Invocation, time: Duration) -> anyhow::Result<Finished> {
        let process = Process::start(command(program), Wiring::Standard(None));
        let mut process = process.map_err(|error| cannot_start(program, &error))?;
        process.is_unwanted = self.is_unwanted.clone();
        Ok(process.finish(Allowance { time, ..FOR_A_COMPILER }))
    }
}

impl Machine for ThisMachine<'_> {
    fn folder(&self) -> &Path {
        self.scratch.path()
    }

    fn write(&self, name: &str, text: &str) -> Result<PathBuf, Obstacle> {
        Ok(self.scratch.write(name, text)?)
    }

    fn has_file(&self, name: &str) -> bool {
        self.folder().join(name).exists()
    }

    fn on_path(&self, name: &str) -> Vec<PathBuf> {
        let is_program = |path: &PathBuf| {
            path.metadata().is_ok_and(|it| it.is_file() && it.permissions().mode() & 0o111 != 0)
        };
        let found = path_folders().into_iter().map(|folder| folder.join(name)).filter(is_program);
        found.flat_map(std::path::absolute).collect()
    }

    fn versions_of(&self, prefix: &str) -> Vec<PathBuf> {
        let entries = path_folders().into_iter().flat_map(|it| it.read_dir()).flatten().flatten();
        let version = |name: OsString| name.to_str()?.strip_prefix(prefix)?.parse::<u32>().ok();
        let mut versions: Vec<u32> = entries.filter_map(|it| version(it.file_name())).collect();
        versions.sort_unstable();
        versions.dedup();
        let first = |version| self.on_path(&format!("{prefix}{version}")).into_iter().next();
        versions.into_iter().rev().filter_map(first).collect()
    }

    fn is_same_program(&self, one: &Path, other: &Path) -> bool {
        one.canonicalize().ok() == other.canonicalize().ok()
    }

    fn stack_bytes(&self) -> u64 {
        child::stack_bytes()
    }

    fn run(&self, tool: &Invocation) -> Result<ToolOutput, Obstacle> {
        if let Some(finished) = self.workshop.servers.run(tool) {
            return Ok(finished);
        }
        let finished = self.run_for(tool, FOR_A_COMPILER.time)?;
        let has_succeeded = finished.succeeded();
        let Finished { stop: Stop::Exited(_), output, errors, .. } = finished else {
            return Err(Obstacle::CannotRun(format!(
                "`{}` was stopped at its limit of 120 s, 4 GB or 1 MB of output",
                tool.words[0].display()
            )));
        };
        Ok(ToolOutput { has_succeeded, output, errors })
    }

    fn run_once(&self, tool: &Invocation) -> Result<ToolOutput, Obstacle> {
        // The lock is held meanwhile, so that builds which start together do not all ask.
        let mut answers = self.workshop.answers.lock();
        if let Some(known) = answers.get(&tool.words) {
            return Ok(known.clone());
        }
        let finished = self.run(tool)?;
        if finished.has_succeeded {
            answers.insert(tool.words.clone(), finished.clone());
        }
        Ok(finished)
    }

    fn succeeds(&self, program: &Invocation, time: Duration) -> bool {
        self.run_for(program, time).is_ok_and(|finished| finished.succeeded())
    }

    fn ensure_room(&self, said: &str) -> Result<(), Obstacle> {
        Ok(room::after_a_build(said)?)
    }

    fn ensure_room_to_spare(&self) -> Result<(), Obstacle> {
        Ok(room::after_a_silent_failure(self.folder())?)
    }

    fn recalls(&self, fact: &[OsString]) -> bool {
        self.workshop.facts.lock().contains(fact)
    }

    fn remember(&self, fact: &[OsString]) {
        self.workshop.facts.lock().insert(fact.to_vec());
    }

    fn shared(&self, step: &SharedStep) -> Option<PathBuf> {
        let SharedStep { tool, version, files } = step;
        let key = (&tool.words, &tool.environment, version, files);
        self.workshop.cache.entry(key, self.is_unwanted, |folder| {
            let tool = Invocation { folder: Some(folder.to_owned()), ..tool.clone() };
            files.iter().all(|(name, text)| write_in(folder, name, text).is_ok())
                && self.run(&tool).is_ok_and(|it| it.has_succeeded)
        })
    }

    fn copy_shared(&self, step: &SharedStep, extension: &str) -> bool {
        let made = self.shared(step).map(|folder| paths_in(&folder)).unwrap_or_default();
        let wanted = made.iter().filter(|path| path.extension().is_some_and(|it| it == extension));
        let copy = |path: &PathBuf| std::fs::copy(path, self.folder().join(path.file_name()?)).ok();
        wanted.map(copy).collect::<Option<Vec<_>>>().is_some_and(|copied| !copied.is_empty())
    }

    fn discard(&self, folder: &Path) {
        self.workshop.cache.discard(folder);
    }
}

fn path_folders() -> Vec<PathBuf> {
    std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect()
}

pub fn command(program: &Invocation) -> Command {
    let mut command = Command::new(&program.words[0]);
    command.args(&program.words[1..]).envs(program.environment.clone());
    if let Some(folder) = &program.folder {
        command.current_dir(folder).env("TMPDIR", folder);
    }
    command
}

pub fn cannot_start(program: &Invocation, error: &std::io::Error) -> anyhow::Error {
    let name = program.words[0].display();
    match error.kind() {
        ErrorKind::NotFound => anyhow!("`{name}` was not found; install it, or give its path"),
        _ => anyhow!("`{name}` cannot be started: {error}"),
    }
}

impl From<anyhow::Error> for Obstacle {
    fn from(error: anyhow::Error) -> Self {
        Self::CannotRun(format!("{error:#}"))
    }
}
