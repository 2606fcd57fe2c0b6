//! Stone Game VI.

pub mod exercise;
mod lesson;
pub mod mistakes;
mod rules;

pub use rules::StoneGameVI;

pub const TABLE: Option<crate::game::positions::UsualTable> = None;
