//! Teaching any game: a lesson with its perfect game, a mistake beside the right method, and a game
//! against a perfect opponent.

pub mod code;
pub mod contrast;
pub mod example;
pub mod explanation;
pub mod graph;
mod histories;
pub mod narration;
pub mod play;
pub mod recursion;
