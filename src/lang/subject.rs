//! The code that is about to be built, wherever that happens.

use crate::cases::Task;
use crate::game::info::Takes;
use crate::syntax::{EntryPoint, Length, Source};

/// A solution, and how it is to be called.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub source: &'a Source,
    /// The function to call, or none for a program that reads standard input.
    pub entry: Option<&'a EntryPoint>,
    pub task: &'a Task,
}

impl Subject<'_> {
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
}
