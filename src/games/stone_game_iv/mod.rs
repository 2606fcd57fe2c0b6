//! Stone Game IV.

pub mod exercise;
mod lesson;
pub mod mistakes;
mod rules;

pub use rules::StoneGameIV;

use crate::game::positions::{Extent, UsualTable};

pub const TABLE: Option<UsualTable> = Some(UsualTable::of::<StoneGameIV>(Extent::Pile, 1.5));
