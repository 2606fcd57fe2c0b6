//! Bytes to a game's input, in every form that people save or paste. `docs/input.md` lists them.
//!
//! ```text
//! source → preamble ┬→ table ┬→ collector → listener
//!                   └→ text ─┘
//!                       └ scan
//! ```
//!
//! [`one`] reads a string. [`Inputs`] reads any amount, from anywhere, as it comes.

mod collector;
mod fault;
mod fault_kind;
mod fields;
mod inputs;
mod lines;
mod names;
mod number;
mod options;
mod page;
mod preamble;
mod scan;
mod source;
mod table;
mod text;
mod total;
mod transcript;
mod whole;

#[cfg(test)]
mod tests;

pub use collector::Keep;
pub use fault::{Fault, OptionHint, Setting};
pub use inputs::Inputs;
pub use options::{Layout, ReadOptions};
pub use source::ByteSource;
pub use transcript::assert_paths_agree;
#[cfg(all(feature = "cli", unix))]
pub use whole::one_with;
pub use whole::{Parsed, one, second_game};
#[cfg(feature = "cli")]
pub use {
    collector::{Case, ReadEvent},
    fault::{Note, Place, ReadError},
    scan::Scanner,
};
