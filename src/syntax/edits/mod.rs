//! Small changes to a solution, any one of which might fix it.
//!
//! [`symbols`] adds the variables and what they hold to the tree. [`propose`] lists the edits, and
//! [`switch`] writes them all into one text.

mod edit;
mod operands;
mod propose;
mod switch;
mod symbols;
#[cfg(test)]
mod tests;
mod variables;

pub use edit::{Edit, EditKind};
pub use operands::shifted;
pub use propose::{small_edits, speedups, wider_tables};
pub use switch::{Switched, switch_for};
