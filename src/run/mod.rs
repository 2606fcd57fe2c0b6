//! Builds and runs other people's code, with their own toolchain. It limits what the code can use,
//! but it is no sandbox.

mod build;
// What is done between fork and exec, and the one wait that gives a child's CPU time.
#[allow(unsafe_code)]
mod child;
mod cleanup;
mod file;
mod machine;
mod notebook;
mod notes;
mod process;
mod repair;
mod room;
mod session;
mod solution;
mod usage;

pub use file::{FileKind, NoFencedCode, SourceFile};
pub use machine::BuildCache;
pub use process::Allowance;
pub use session::Budget;
pub use solution::{BuildInputs, Solution};
