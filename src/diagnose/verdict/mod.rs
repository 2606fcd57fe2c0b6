//! The search for an input that a solution fails on, or for growth that is too fast.

pub mod growth;
mod judgement;
mod search;

pub use judgement::{Coverage, Failure, Judgement, Provenance, Verdict};
pub use search::search;
