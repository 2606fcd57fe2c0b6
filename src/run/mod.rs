//! Builds and runs other people's code, with their own toolchain. It limits what the code can use,
//! but it is no sandbox.

mod build;
// What is done between fork and exec, and the one wait that gives a child's CPU time.
#[allow(unsafe_code)]
mod child;
mod cleanup;
mod file;
mod languages;
mod process;
mod repair;
mod room;
mod session;
mod solution;
mod tools;
mod usage;

pub use file::{FileKind, NoCode, SourceFile};
pub use languages::compile_headers_ahead;
pub use process::Allowance;
pub use session::Budget;
pub use solution::{Recipe, Solution};
pub use tools::BuildCache;

/// Compiles a pattern that is written in this program, for what a tool has said.
fn regex(pattern: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(pattern).expect("the pattern is valid")
}
