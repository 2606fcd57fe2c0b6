//! Stone Game VIII.

pub mod exercise;
mod lesson;
pub mod mistakes;
mod rules;

pub use rules::StoneGameVIII;

use crate::game::positions::{Extent, UsualTable};

pub const TABLE: Option<UsualTable> =
    Some(UsualTable::of::<StoneGameVIII>(Extent::Suffix, 1.0).reading_far());
