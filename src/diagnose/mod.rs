//! The search for an input that a solution fails on, and for the cause.
//!
//! [`check`] is the way in. It gets a verdict from [`search`], and then asks each instrument why:
//!
//! | Instrument | Finds |
//! |---|---|
//! | [`naming`] | A wrong solver that answers as the solution does |
//! | [`patterns`] | What all its wrong answers have in common |
//! | [`message`] | The line of a crash or of a compiler's error |
//! | [`unset`] | A variable that is read before it has a value |
//! | [`edits`] | A small change that makes every test pass |
//! | [`trace`] | What goes wrong in its own table or calls |
//!
//! A solution is seen only as a [`Runner`](runner::Runner), so nothing here starts a
//! process. The [`Report`](report::Report) is put into words once, in [`view`].

mod anatomy;
mod check;
mod clues;
mod edits;
mod examine;
mod examples;
pub mod growth;
pub mod hosted;
mod message;
mod naming;
mod patch;
mod patterns;
pub mod protocol;
pub mod report;
pub mod runner;
pub mod scene;
pub mod search;
mod suspect;
#[cfg(test)]
mod tests;
pub mod trace;
pub mod trial;
mod unset;
pub mod view;

pub use check::{Event, Options, Submission, check, rejected};
pub use patch::unified_diff;
