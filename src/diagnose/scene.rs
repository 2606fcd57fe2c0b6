//! What the instruments that look for a faulty line are given, and what they give back.

use std::time::Duration;

use super::runner::Runner;
use super::trial::Attempt;
use crate::cases::Task;
use crate::game::Progress;
use crate::model::input::Input;
use crate::syntax::{EntryPoint, Source};

/// A solution that has had its verdict.
pub struct Scene<'a> {
    pub task: &'a Task,
    pub source: &'a Source,
    /// A program that reads standard input has none.
    pub entry: Option<&'a EntryPoint>,
    pub runner: &'a dyn Runner,
    pub time_limit: Duration,
    pub trouble: Trouble,
    /// The smallest failing input. For a slow or a right solution, a short one.
    pub input: &'a Input,
    /// A short failing input with distinct values.
    pub telling: Option<&'a Input>,
    /// What must be asked first, where the fault is leftover state.
    pub after: &'a [Input],
    /// Attempts at short inputs, right and wrong.
    pub answered: &'a [Attempt],
    pub progress: Progress<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Wrong,
    Crashed,
    Slow,
    None,
}

/// Something that was seen at a line.
#[derive(Clone, Debug, PartialEq)]
pub struct Clue {
    /// From 1, in the user's file.
    pub line: usize,
    /// A sentence that does not give the fix away.
    pub finding: String,
    pub weight: Weight,
}

/// How directly a clue points at the fault, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// It is only suggestive.
    Hint,
    /// The fault first shows here: a wrong cell, or a crash.
    Symptom,
    /// One edit here passes the whole check.
    Mend,
    /// What was seen is itself the fault: aliased rows, or one key for two calls.
    Cause,
}
