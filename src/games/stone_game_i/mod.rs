//! Stone Game.

pub mod exercise;
mod lesson;
pub mod mistakes;
mod rules;

pub use rules::StoneGameI;

use crate::game::positions::{Extent, UsualTable};

pub const TABLE: Option<UsualTable> = Some(UsualTable::of::<StoneGameI>(Extent::Interval, 2.0));
