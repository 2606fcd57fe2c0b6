//! What a game adds to its rules so that every command can use it.
//!
//! A game implements [`Solve`](solve::Solve), [`Show`](board::Show) and [`Teach`](lesson::Teach), and
//! lists its [`mistakes`]. [`AnyGame`] joins the four, and is all that later layers see.

mod any;
pub mod approach;
pub mod board;
pub mod exercise;
mod formulation;
pub mod greedy;
pub mod info;
pub mod interval;
pub mod judge;
pub mod lesson;
pub mod mistakes;
pub mod position;
pub mod positions;
pub mod solve;
pub mod table;
pub mod verdict;
pub mod worksheet;

pub use self::any::AnyGame;
pub use self::solve::Moves;
pub use crate::model::progress::{Progress, QUIETLY};
