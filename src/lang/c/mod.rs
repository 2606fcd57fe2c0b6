//! C. A browser gets only the parts that C++ shares.

#[cfg(all(feature = "cli", unix))]
pub(super) mod build;
#[cfg(all(feature = "cli", unix))]
mod compile;
pub(super) mod errors;
pub(super) mod grammar;
#[cfg(feature = "cli")]
mod language;
pub(super) mod text;
mod unset;

#[cfg(feature = "cli")]
pub use language::C;
