//! Stone Game V.

pub mod exercise;
mod lesson;
pub mod mistakes;
mod rules;

pub use rules::StoneGameV;

use crate::game::positions::{Extent, UsualTable};

pub const TABLE: Option<UsualTable> =
    Some(UsualTable::of::<StoneGameV>(Extent::Interval, 3.0).reading_far());
