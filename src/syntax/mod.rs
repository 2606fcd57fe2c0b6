//! A user's file as a tree. Everything here is a pure function of its text.
//!
//! No language is named in this layer. A [`Grammar`] describes one, and [`tree`] is the model that
//! entry points, edits and instrumentation all read. The tree only finds things. The compiler, not
//! the tree, decides whether a file is valid.

pub mod edits;
mod entry;
pub mod grammar;
pub mod instrument;
mod lasting;
mod numbers;
mod outline;
mod recovery;
mod source;
mod splice;
pub mod tree;

#[cfg(all(feature = "cli", unix))]
pub use entry::variation_entry_points;
pub use entry::{
    EntryPoint, Length, NoEntry, entry_points, has_entry_point, reads_input, used_by_a_program,
};
pub use grammar::Grammar;
pub use lasting::lasting_variables;
pub use numbers::numbers_in;
pub use outline::{Definition, outline};
pub use recovery::in_a_class;
pub use source::{Source, decode};
pub use splice::{Splice, Wrap};
pub use tree::{Node, Role, Tag};
