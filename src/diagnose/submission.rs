//! What is being checked, and what the user asked for.

use std::ops::Range;
use std::time::Duration;

use crate::cases::Task;
use crate::game::lesson::Formulation;
use crate::model::input::Input;
use crate::syntax::{EntryPoint, Source, used_by_a_program};

/// What is being checked.
#[derive(Clone, Copy)]
pub struct Submission<'a> {
    /// What the user calls it: a path, or a command.
    pub file: &'a str,
    /// The game, as the judge sets it.
    pub task: &'a Task,
    /// A command has none, and so gets no lines.
    pub source: Option<&'a Source>,
    /// A program that reads standard input has none.
    pub entry: Option<&'a EntryPoint>,
}

/// What the user asked for.
#[derive(Clone, Debug)]
pub struct CheckOptions {
    /// CPU time for one test.
    pub time_limit: Duration,
    /// One input to run in place of the tests.
    pub input: Option<Input>,
    /// Whether to watch even a right solution run.
    pub trace: bool,
    /// What the user says that their cells or calls hold.
    pub form: Option<Formulation>,
    /// Whether the report may give a fix away.
    pub fix: bool,
}

impl Submission<'_> {
    /// The parts of `source` that belong to this solution. A file may hold several.
    pub(super) fn used(&self, source: &Source) -> Vec<Range<usize>> {
        self.entry.map_or_else(|| used_by_a_program(source), |entry| entry.used(source))
    }

    /// Tells `expect` of the copy that the tests will need, so that it can be built beside the solution.
    #[cfg(all(feature = "cli", unix))]
    pub fn foresee(&self, options: &CheckOptions, expect: impl FnOnce(super::runner::Rewrite)) {
        if let (Some(source), None) = (self.source, &options.input) {
            super::verdict::growth::with_counting_copy(&self.isolated(source), expect);
        }
    }

    /// The same text with only those parts.
    pub(super) fn isolated(&self, source: &Source) -> Source {
        self.entry.map_or_else(|| source.clone(), |entry| entry.isolated(source))
    }
}
