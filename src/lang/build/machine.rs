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
    /// For a compiler, what can do the same work without being started each time.
    pub server: Option<Box<CompilerServer>>,
    /// Whether it is a whole program whose harness can run it again and again.
    pub can_repeat: bool,
    /// Which of its toolchain's ways to build a file worked, from 0.
    pub way: usize,
}

impl Invocation {
    pub fn with<S: AsRef<OsStr>>(mut self, words: impl IntoIterator<Item = S>) -> Self {
        self.words.extend(words.into_iter().map(|word| word.as_ref().to_owned()));
        self
    }
}

/// What came of running a tool to its end.
#[derive(Clone)]
pub struct ToolOutput {
    pub has_succeeded: bool,
    pub output: String,
    pub errors: String,
}

/// Makes files that later builds can use, also in another run of `ptw`. Its texts are `'static`,
/// so none of them can be a user's code.
pub struct SharedStep<'a> {
    /// It runs in a folder that holds only the `files`.
    pub tool: Invocation,
    /// What the tool says of itself, since one path may stand for several versions.
    pub version: &'a str,
    pub files: &'a [(&'static str, &'static str)],
}

/// A compiler that is kept running. A line on its descriptor 3 has a folder and the compiler's
/// arguments, parted by U+001F. It replies `STATUS MESSAGE` on 4, with U+001F for each newline.
#[derive(Clone)]
pub struct CompilerServer {
    /// It runs in a folder that holds only the `file`.
    pub program: Invocation,
    pub file: (&'static str, &'static str),
}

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

    /// The same for a tool that says something about itself. Once it has, it is not run again.
    fn run_once(&self, tool: &Invocation) -> Result<ToolOutput, Obstacle>;

    /// Whether a program succeeds within this much time.
    fn succeeds(&self, program: &Invocation, time: Duration) -> bool;

    /// An error if a tool that failed `said` that it lacked disk or memory.
    fn ensure_room(&self, said: &str) -> Result<(), Obstacle>;

    /// An error if a tool that failed, and gave no reason, may have lacked either.
    fn ensure_room_to_spare(&self) -> Result<(), Obstacle>;

    /// Whether an earlier build was asked to remember this fact.
    fn recalls(&self, fact: &[OsString]) -> bool;

    /// Keeps a fact about a tool for later builds.
    fn remember(&self, fact: &[OsString]);

    /// The folder in the cache where this step has been done. None if there is no cache to use.
    fn shared(&self, step: &SharedStep) -> Option<PathBuf>;

    /// Has a step done, and copies the files with this extension to the scratch folder, if it can.
    fn copy_shared(&self, step: &SharedStep, extension: &str) -> bool;

    /// Drops such a folder, which has turned out to be of no use.
    fn discard(&self, folder: &Path);
}
