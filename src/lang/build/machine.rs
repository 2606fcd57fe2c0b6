//! What a build may ask of the machine that it runs on.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::lang::messages::Obstacle;

/// The bytes of stack that a solution gets, where the system allows that many. Memoised recursion
/// goes 10⁵ deep, and some solutions keep a whole table on the stack.
pub const FULL_STACK: u64 = 512 << 20;

/// A program to start: a tool, or a built solution.
#[derive(Clone, Default)]
pub struct Invocation {
    pub words: Vec<OsString>,
    pub environment: Vec<(&'static str, String)>,
    /// Where it runs, if not where `ptw` does.
    pub folder: Option<PathBuf>,
    /// Memory that the language's runtime takes beside the heap.
    pub overhead: u64,
    pub notes: Vec<String>,
}

impl Invocation {
    pub fn with<S: AsRef<OsStr>>(mut self, words: impl IntoIterator<Item = S>) -> Self {
        self.words.extend(words.into_iter().map(|word| word.as_ref().to_owned()));
        self
    }
}

/// What came of running a tool to its end.
pub struct ToolOutput {
    pub has_succeeded: bool,
    pub output: String,
    pub errors: String,
}

/// Uses a tool to make files that many builds can share. None if that fails.
pub type SharedStep = fn(&dyn Machine, &Invocation) -> Option<()>;

/// A machine, with a scratch folder for one build.
pub trait Machine {
    /// The scratch folder.
    fn folder(&self) -> &Path;

    /// Writes a file there, and gives its path.
    fn write(&self, name: &str, text: &str) -> Result<PathBuf, Obstacle>;

    /// Whether a tool has made this file there.
    fn has_file(&self, name: &str) -> bool;

    /// Every program with this name on the `PATH`, in its order.
    fn on_path(&self, name: &str) -> Vec<PathBuf>;

    /// The programs there that are named `prefix` and a number, as `g++-14` is, newest first.
    fn versions_of(&self, prefix: &str) -> Vec<PathBuf>;

    /// Whether two paths lead to one program.
    fn is_same_program(&self, one: &Path, other: &Path) -> bool;

    /// The bytes of stack that a solution gets here.
    fn stack_bytes(&self) -> u64;

    /// Runs a tool to its end, within the limits for a compiler.
    fn run(&self, tool: &Invocation) -> Result<ToolOutput, Obstacle>;

    /// Whether a program succeeds within this much time.
    fn succeeds(&self, program: &Invocation, time: Duration) -> bool;

    /// An error if a tool that failed `said` that it lacked disk or memory.
    fn ensure_room(&self, said: &str) -> Result<(), Obstacle>;

    /// An error if a tool that failed, and gave no reason, may have lacked either.
    fn ensure_room_to_spare(&self) -> Result<(), Obstacle>;

    /// What an earlier build was asked to remember.
    fn recall(&self, key: &[OsString]) -> Option<String>;

    /// Keeps a fact about a tool for later builds.
    fn remember(&self, key: &[OsString], fact: &str);

    /// The folder in which `step` has been done with this tool. There is none until so many builds
    /// have asked that the step will pay for itself.
    fn shared(&self, tool: &Invocation, step: SharedStep) -> Option<PathBuf>;
}
