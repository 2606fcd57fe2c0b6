//! What checking one solution found.

use super::diagnosis::Diagnosis;
use super::verdict::{Coverage, Judgement};
use crate::cases::Task;
use crate::syntax::Source;

/// A verdict, and all that is known about its cause. [`view`](Self::view) puts it into words.
pub struct Report {
    /// The path as it was given, or the command.
    pub(super) file: String,
    /// A command has none.
    pub(super) source: Option<Source>,
    pub(super) task: Task,
    pub(super) coverage: Coverage,
    /// Otherwise its times include any wait for the processor.
    pub(super) has_cpu_clock: bool,
    pub(super) judgement: Judgement,
    /// What the compiler or the runtime said, with the user's own file name and lines.
    pub(super) message: Vec<String>,
    pub(super) diagnosis: Diagnosis,
    pub(super) notes: Vec<String>,
}
