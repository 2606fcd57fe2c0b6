//! From a solution to its report. [`check`] is the way in.
//!
//! | Stage | Does |
//! |---|---|
//! | [`verdict`] | Looks for an input that the solution fails on, or for growth that is too fast |
//! | [`evidence`] | Runs it, and changed copies of it, and keeps what happened as plain data |
//! | [`rules`] | Each reads the evidence, and may accuse a line or name a mistake |
//! | [`rank`] | Chooses which of their diagnostics to show |
//! | [`hints`] | Helps with the first of them, in three steps |
//! | [`view`] | Puts the report into words |
//!
//! A solution is seen only as a [`Runner`](runner::Runner), so nothing here starts a process.

mod agreement;
mod anatomy;
#[cfg(all(feature = "cli", unix))]
pub mod brute_force;
mod check;
mod diagnosis;
pub mod evidence;
mod examples;
pub mod hints;
pub mod hosted;
mod message;
mod patch;
pub mod protocol;
mod rank;
pub mod report;
mod rules;
pub mod runner;
mod submission;
#[cfg(test)]
pub mod tests;
pub mod trial;
pub mod verdict;
pub mod view;

pub use check::{Event, check, rejected};
pub use patch::unified_diff;
pub use submission::{CheckOptions, Submission};
