//! Stone Game IX.

pub mod exercise;
mod lesson;
pub mod mistakes;
mod rules;

pub use rules::StoneGameIX;

pub const TABLE: Option<crate::game::positions::UsualTable> = None;
