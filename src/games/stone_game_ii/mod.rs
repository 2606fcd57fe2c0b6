//! Stone Game II.

pub mod exercise;
mod lesson;
pub mod mistakes;
mod rules;

pub use rules::StoneGameII;

use crate::game::positions::{Extent, UsualTable};

pub const TABLE: Option<UsualTable> = Some(UsualTable::of::<StoneGameII>(Extent::SuffixWithM, 3.0));
