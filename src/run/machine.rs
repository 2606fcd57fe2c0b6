//! This machine, as a language's build steps see it.

use std::collections::HashMap;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::anyhow;

use super::cleanup::Scratch;
use super::process::{Allowance, Finished, Process, Stop, Wiring};
use super::{child, room};
use crate::lang::Obstacle;
use crate::lang::build::{Invocation, Machine, SharedStep, ToolOutput};

const FOR_A_COMPILER: Allowance = Allowance { time: Duration::from_secs(120), memory: 4 << 30 };
/// A shared step costs about this many builds, so it waits until as many have been made.
const BUILDS_TO_PAY_FOR_IT: usize = 3;

/// What one build leaves for the next.
#[derive(Default)]
pub struct BuildCache {
    facts: Mutex<HashMap<Vec<OsString>, String>>,
    /// By the tool and its options, which must be the same wherever the files are used.
    shared: Mutex<HashMap<Vec<OsString>, SharedFiles>>,
}

struct SharedFiles {
    step: SharedStep,
    /// How many builds have asked for them.
    builds: usize,
    folder: Option<Scratch>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl BuildCache {
    /// Does every shared step that a build has asked for, such as compiling C++'s headers. This is
    /// for a caller that has time to spare, and builds do not wait for it.
    pub fn prepare_ahead(&self) {
        let mut wanted = Vec::new();
        for (words, files) in locked(&self.shared).iter_mut() {
            if files.builds <= BUILDS_TO_PAY_FOR_IT {
                files.builds = BUILDS_TO_PAY_FOR_IT + 1;
                wanted.push((words.clone(), files.step));
            }
        }
        for (words, step) in wanted {
            let folder = self.made_by(step, &Invocation::default().with(&words));
            locked(&self.shared).entry(words).and_modify(|files| files.folder = folder);
        }
    }

    fn made_by(&self, step: SharedStep, tool: &Invocation) -> Option<Scratch> {
        let scratch = Scratch::new().ok()?;
        step(&ThisMachine { scratch: &scratch, cache: self }, tool).map(|()| scratch)
    }
}

pub struct ThisMachine<'a> {
    pub scratch: &'a Scratch,
    pub cache: &'a BuildCache,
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
        let finished = run_for(tool, FOR_A_COMPILER.time)?;
        let has_succeeded = finished.succeeded();
        let Finished { stop: Stop::Exited(_), output, errors, .. } = finished else {
            return Err(Obstacle::CannotRun(format!(
                "`{}` was stopped at its limit of 120 s, 4 GB or 1 MB of output",
                tool.words[0].display()
            )));
        };
        Ok(ToolOutput { has_succeeded, output, errors })
    }

    fn succeeds(&self, program: &Invocation, time: Duration) -> bool {
        run_for(program, time).is_ok_and(|finished| finished.succeeded())
    }

    fn ensure_room(&self, said: &str) -> Result<(), Obstacle> {
        Ok(room::after_a_build(said)?)
    }

    fn ensure_room_to_spare(&self) -> Result<(), Obstacle> {
        Ok(room::after_a_silent_failure(self.folder())?)
    }

    fn recall(&self, key: &[OsString]) -> Option<String> {
        locked(&self.cache.facts).get(key).cloned()
    }

    fn remember(&self, key: &[OsString], fact: &str) {
        locked(&self.cache.facts).insert(key.to_vec(), fact.to_owned());
    }

    fn shared(&self, tool: &Invocation, step: SharedStep) -> Option<PathBuf> {
        let mut all = locked(&self.cache.shared);
        let files =
            all.entry(tool.words.clone()).or_insert(SharedFiles { step, builds: 0, folder: None });
        files.builds += 1;
        if files.builds == BUILDS_TO_PAY_FOR_IT + 1 {
            files.folder = self.cache.made_by(step, tool);
        }
        Some(files.folder.as_ref()?.path().to_owned())
    }
}

fn path_folders() -> Vec<PathBuf> {
    std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect()
}

fn run_for(program: &Invocation, time: Duration) -> anyhow::Result<Finished> {
    let process = Process::start(command(program), Wiring::Standard(None));
    let process = process.map_err(|error| cannot_start(program, &error))?;
    Ok(process.finish(Allowance { time, ..FOR_A_COMPILER }))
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
