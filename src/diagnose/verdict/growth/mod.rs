//! Judges a solution's speed by how its cost grows with n.
//!
//! No single cost can: at n = 20, one solution without a memo takes 10 ms, and another with one
//! takes 800. The cost is the count of its steps wherever a [`StepCounter`](counter::StepCounter) can be built, so that a busy
//! machine changes nothing. Otherwise it is CPU time.

mod cost;
mod counter;
mod curve;
mod exponential;
pub mod order;
mod series;
mod speed;

pub use cost::{Cost, Growth, Pace, Sample};
pub use counter::with_counting_copy;
pub use series::Series;
pub use speed::Speed;
