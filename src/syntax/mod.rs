//! A user's file as a syntax tree. Everything here is a pure function of its text.
//!
//! The tree only finds things. The compiler, not the tree, decides whether a file is valid.

pub mod edits;
mod entry;
pub mod instrument;
mod language;
#[cfg(all(feature = "cli", unix))]
mod notebook;
#[cfg(all(feature = "cli", unix))]
mod notes;
mod numbers;
mod outline;
mod python;
mod recovery;
mod script;
mod source;
mod unset;
mod walk;

pub use entry::{EntryPoint, Length, NoEntry, entry_points, has_entry_point, reads_input};
pub use language::Language;
pub use numbers::numbers_in;
pub use outline::{Definition, Function, Kind, is_name, outline};
pub use python::PythonFile;
pub use script::as_script;
pub use source::{Source, Splice};
pub use tree_sitter::Node;
pub use unset::unset_variables;
pub use walk::Walk;
#[cfg(all(feature = "cli", unix))]
pub use {
    notebook::Notebook, notes::fenced_solutions, python::newer_python_syntax,
    script::without_enums, source::decode,
};
