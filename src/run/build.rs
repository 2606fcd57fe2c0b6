//! Turns a source file into something that can be started, in a scratch folder.

use std::ffi::{OsStr, OsString};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::anyhow;

use super::cleanup::Scratch;
use super::languages::Toolchain;
use super::process::{Allowance, Finished, Process, Stop, Wiring};
use super::repair::Repairs;
use super::tools::{BuildCache, on_path};
use super::{regex, room};
use crate::cases::Task;
pub(super) use crate::diagnose::runner::Obstacle;
use crate::game::info::Takes;
use crate::syntax::{EntryPoint, Length, Source};

const FOR_A_COMPILER: Allowance = Allowance { time: Duration::from_secs(120), memory: 4 << 30 };

/// What a language needs to know to build one solution.
pub struct Job<'a> {
    pub source: Source,
    /// Where the user's file is.
    pub path: &'a Path,
    /// The function to call, or none for a program that reads standard input.
    pub entry: Option<&'a EntryPoint>,
    pub task: &'a Task,
    pub memory: u64,
    pub scratch: &'a Scratch,
    pub cache: &'a BuildCache,
    /// The support code of a [rewritten](crate::diagnose::runner::Rewrite) solution.
    pub prelude: Option<&'a str>,
}

/// A built solution.
#[derive(Clone, Default)]
pub struct Program {
    pub words: Vec<OsString>,
    pub environment: Vec<(&'static str, String)>,
    /// Where it runs, if not where `ptw` does.
    pub folder: Option<PathBuf>,
    /// Memory that the language's runtime takes beside the heap.
    pub overhead: u64,
    pub notes: Vec<String>,
}

impl Program {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).envs(self.environment.clone());
        if let Some(folder) = &self.folder {
            command.current_dir(folder).env("TMPDIR", folder);
        }
        command
    }

    /// Runs it until it ends, or has used this much time.
    pub fn run_for(&self, time: Duration) -> anyhow::Result<Finished> {
        let process = Process::start(self.command(), Wiring::Standard(None));
        let process = process.map_err(|error| cannot_start(&self.words[0], &error))?;
        Ok(process.finish(Allowance { time, ..FOR_A_COMPILER }))
    }

    /// Runs it to its end, within the limits for a build tool.
    pub fn run_as_tool(&self) -> anyhow::Result<Finished> {
        let (name, finished) = (self.words[0].display(), self.run_for(FOR_A_COMPILER.time)?);
        match finished.stop {
            Stop::Exited(_) => Ok(finished),
            _ => Err(anyhow!("`{name}` was stopped at its limit of 120 s, 4 GB or 1 MB of output")),
        }
    }

    pub fn with<S: AsRef<OsStr>>(mut self, words: impl IntoIterator<Item = S>) -> Self {
        self.words.extend(words.into_iter().map(|word| word.as_ref().to_owned()));
        self
    }
}

impl Job<'_> {
    /// Builds the solution, leaving out any part that neither builds here nor is used.
    pub fn build(mut self) -> Result<Program, Obstacle> {
        if let Some(entry) = self.entry {
            self.source = entry.isolated(&self.source);
        }
        let mut repairs = Repairs::default();
        let mut program = loop {
            match (self.toolchain().build)(&self) {
                Err(Obstacle::Rejected(message)) => {
                    self.source = repairs.attempt(&self, message)?
                }
                built => break built?,
            }
        };
        program.notes.extend(repairs.note());
        if self.entry.is_none() {
            program.notes.extend(self.link_named_files());
        }
        Ok(program)
    }

    fn toolchain(&self) -> Toolchain {
        Toolchain::of(self.source.language())
    }

    /// The folder of the user's file.
    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(self.path)
    }

    /// A program that runs in the scratch folder.
    pub fn program(&self, name: impl AsRef<OsStr>) -> Program {
        Program { folder: Some(self.scratch.path().to_owned()), ..Program::default() }.with([name])
    }

    /// Writes the copy that is built, whose lines must be where the user's are.
    pub fn write_source(&self, text: &str) -> anyhow::Result<PathBuf> {
        self.scratch.write(&format!("solution.{}", self.source.language().extensions()[0]), text)
    }

    /// The first of these programs that is on the `PATH`.
    pub fn tool(&self, names: &[&str]) -> anyhow::Result<PathBuf> {
        names.iter().find_map(|name| on_path(name).next()).ok_or_else(|| self.lacks(names[0]))
    }

    pub fn lacks(&self, name: &str) -> anyhow::Error {
        let (title, install) = (self.source.language().title(), self.toolchain().install);
        anyhow!("`{name}` was not found. To check {title}, install {install}")
    }

    fn is_broken(&self, tool: &Program, said: &str) -> anyhow::Error {
        let (name, install) = (tool.words[0].display(), self.toolchain().install);
        anyhow!("`{name}` does not work; install {install}. It said: {}", said.trim())
    }

    /// What a tool says about itself, which it is asked only once. A stub fails here.
    pub fn ask(&self, tool: &Program) -> anyhow::Result<String> {
        if let Some(said) = self.cache.answers().get(&tool.words) {
            return Ok(said.clone());
        }
        let finished = tool.run_as_tool()?;
        let has_worked = finished.succeeded();
        let said = finished.errors + &finished.output;
        if !has_worked {
            self.ensure_room(&said)?;
            return Err(self.is_broken(tool, &said));
        }
        self.cache.answers().insert(tool.words.clone(), said.clone());
        Ok(said)
    }

    /// Runs a compiler, and returns what it printed.
    pub fn compile(&self, compiler: &Program) -> Result<String, Obstacle> {
        let finished = compiler.run_as_tool()?;
        if finished.succeeded() {
            return Ok(finished.output);
        }
        let message = finished.output + &finished.errors;
        self.ensure_room(&message)?;
        let is_about_the_code = regex(
            r"solution\.\w+[:(]\d|[Uu]ndefined (reference|symbols)|main function|`main` function|function main",
        );
        if is_about_the_code.is_match(&message) {
            return Err(Obstacle::Rejected(message));
        }
        room::after_a_silent_failure(self.scratch.path())?;
        Err(self.is_broken(compiler, &message).into())
    }

    /// An error if a tool that failed says that this machine is out of room.
    pub fn ensure_room(&self, said: &str) -> anyhow::Result<()> {
        let is_quoted = |line: &&str| {
            let code = line.split_once(" | ").map_or(*line, |(_, code)| code);
            self.source.text().contains(code.trim())
        };
        room::after_a_build(
            &said.lines().filter(|it| !is_quoted(it)).collect::<Vec<_>>().join("\n"),
        )
    }

    /// The arguments of the call, in code, given how to spell a row, its length and a number.
    pub fn arguments(
        &self,
        row: impl Fn(usize) -> String,
        length: impl Fn(usize) -> String,
        number: &str,
    ) -> String {
        let argument = |i| match self.entry.and_then(|entry| entry.length) {
            Some(Length::Before) => format!("{}, {}", length(i), row(i)),
            Some(Length::After) => format!("{}, {}", row(i), length(i)),
            None => row(i),
        };
        match self.task.takes() {
            Takes::Row => argument(0),
            Takes::Pair => format!("{}, {}", argument(0), argument(1)),
            Takes::Number => number.to_owned(),
        }
    }

    /// Contest programs open files by name. Those names are pointed at the standard streams.
    fn link_named_files(&self) -> Option<String> {
        let names = regex(
            r#"(?i)["']([\w-]+\.(?:in|inp|out|ans)|[\w-]*(?:in|input|out|output)\d*\.txt)["']"#,
        );
        let is_output = regex(r"(?i)(\.out|\.ans|(out|output)\d*\.txt)$");
        let mut linked = false;
        for found in names.captures_iter(self.source.text()) {
            let stream = if is_output.is_match(&found[1]) { "/dev/stdout" } else { "/dev/stdin" };
            linked |=
                std::os::unix::fs::symlink(stream, self.scratch.path().join(&found[1])).is_ok();
        }
        (linked || self.source.mentions("freopen")).then(|| {
            "Any file that it opens for input or output (freopen and the like) was joined to the \
             standard streams. Check that your judge expects what the code does."
                .to_owned()
        })
    }
}

pub fn cannot_start(program: &OsStr, error: &std::io::Error) -> anyhow::Error {
    let name = Path::new(program).display();
    match error.kind() {
        ErrorKind::NotFound => anyhow!("`{name}` was not found; install it, or give its path"),
        _ => anyhow!("`{name}` cannot be started: {error}"),
    }
}
