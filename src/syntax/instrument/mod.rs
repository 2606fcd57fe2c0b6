//! Rewrites a solution so that it reports its calls, returns, reads and writes as it runs.
//!
//! Each expression of interest is wrapped in a function that prints its value and hands it on, so
//! the program means what it did. The runtimes in `lang/` know nothing else: what a mark
//! stands for stays here, in its [`Site`].
//!
//! A runtime prints a line to standard error for each mark: [`MARKER`], the mark's number, a space,
//! and one of
//!
//! - a number, `true`, `false` or `null`;
//! - `"` and some text;
//! - a short list of these, in brackets;
//! - `#`, a table's identity, a space, and its length if it has one;
//! - `?` for anything else.
//!
//! Its hook takes the number of marks that an input may print. The next mark ends the run.

mod access;
mod flow;
mod origins;
mod rewrite;
mod site;
#[cfg(test)]
mod tests;

pub use flow::{ChoicePoint, MethodFacts, method};
pub use rewrite::instrument;
pub use site::{Action, Instrumented, MARKER, MOST_PARTS, Site, SitePart};

pub use super::grammar::Overrun;
