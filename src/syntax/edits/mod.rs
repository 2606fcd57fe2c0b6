//! Small changes to a solution, a few of which might fix it.
//!
//! [`symbols`] adds the variables and what they hold to the tree. [`propose`] lists the edits, and
//! [`switch`] writes them all into one text.

mod blank;
mod edit;
mod operands;
mod propose;
mod results;
mod switch;
mod symbols;
#[cfg(test)]
mod tests;
mod variables;

pub use edit::{Branch, Edit, EditKind};
pub use operands::shifted;
pub use propose::{small_edits, speedups, wider_tables, wider_types};
pub use switch::{MOST_EDITS, MOST_ON, RunTally, Switched, switch_for};
