//! Predict the Winner.

pub mod exercise;
pub(super) mod follow_ups;
pub(super) mod formulations;
mod lesson;
pub mod mistakes;
mod overflow;
mod parity;
mod rules;

pub use rules::PredictTheWinner;

use crate::game::positions::{Extent, UsualTable};

pub const TABLE: Option<UsualTable> =
    Some(UsualTable::of::<PredictTheWinner>(Extent::Interval, 2.0));
