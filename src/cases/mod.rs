//! Test inputs within a judge's limits, shared by `check` and `generate`.

mod defeat;
mod effort;
mod listing;
#[cfg(feature = "diagnose")]
mod markers;
mod oracle;
mod piles;
mod rows;
mod shape;
mod shrink;
mod suite;
mod task;
#[cfg(test)]
mod tests;
mod text;

pub use defeat::{SHORT, candidates, defeating, smallest_defeating};
pub use effort::Effort;
pub use listing::Listing;
#[cfg(feature = "diagnose")]
pub use markers::Stored;
#[cfg(feature = "diagnose")]
pub use oracle::Oracle;
pub use rows::edited;
#[cfg(feature = "diagnose")]
pub use rows::rows;
pub use shape::{Random, Shape};
pub use shrink::shrink;
pub use suite::Stage;
pub use task::Task;
pub use text::{input_text, joined, write_count, write_input, write_row};
