//! Stone Game III.

pub mod exercise;
mod lesson;
pub mod mistakes;
mod rules;

pub use rules::StoneGameIII;

use crate::game::positions::{Extent, UsualTable};

pub const TABLE: Option<UsualTable> = Some(UsualTable::of::<StoneGameIII>(Extent::Suffix, 1.0));
