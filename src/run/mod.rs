//! Builds and runs other people's code, with their own toolchain. It limits what the code can use,
//! but it is no sandbox.

mod budget;
mod build;
mod builder;
mod cache;
// What is done between fork and exec, and the one wait that gives a child's CPU time.
#[allow(unsafe_code)]
mod child;
mod cleanup;
mod file;
mod machine;
mod notebook;
mod notes;
mod process;
mod room;
mod server;
mod session;
mod solution;
mod usage;

pub use budget::Budget;
pub use builder::{BuildInputs, Builder};
pub use file::{FileKind, NoFencedCode, SourceFile};
pub use machine::Workshop;
pub use process::Allowance;
pub use solution::Solution;

/// A thread with as much stack as the main one usually has, which a deeply nested file needs.
pub fn thread() -> std::thread::Builder {
    std::thread::Builder::new().stack_size(8 << 20)
}
