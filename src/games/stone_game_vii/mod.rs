//! Stone Game VII.

pub mod exercise;
mod lesson;
pub mod mistakes;
mod rules;

pub use rules::StoneGameVII;

use crate::game::positions::{Extent, UsualTable};

pub const TABLE: Option<UsualTable> = Some(UsualTable::of::<StoneGameVII>(Extent::Interval, 2.0));
