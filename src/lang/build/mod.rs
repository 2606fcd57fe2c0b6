//! What a language's build steps are written against. `run/` carries them out.

mod job;
mod machine;

pub use super::errors::BuildErrors;
pub use job::{BuildJob, Toolchain, unless_lacking};
pub use machine::{CompilerServer, FULL_STACK, Invocation, Machine, SharedStep, ToolOutput};
