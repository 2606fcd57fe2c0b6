// The map. Each layer imports only from those above it, and tests/project/layers.rs holds it to that.
// Data flows one way: bytes → input → game → result → view → renderer.
//
//   feature    layer       holds
//   (none)     model/      rules, inputs, results, errors, integers, streams and memory
//              solvers/    the fast solver of each game; they know no boards, words or lessons
//   engine     game/       what a game adds to be played and taught: positions, lessons, mistakes
//              games/      a folder for each game, and the catalogue
//              cases/      test inputs within a judge's limits
//              read/       bytes to a game's input
//   diagnose   syntax/     one model of a user's file: entry points, edits and instrumentation
//   engine     lang/       a folder for each language; its grammar and its build need later features
//              teach/      explanations, contrasts, code to learn from, a game in play
//              view/       serialisable values that JSON, the page and the app render
//   diagnose   diagnose/   the search for a failure and its cause; it sees code only through a trait
//   cli        run/        processes, sessions and limits; it implements that trait
//              cli/        arguments, and text for a terminal
//
// Everything above `run` builds for WebAssembly. This file and stone_game.rs are the supported
// surface; unstable.rs is what main.rs and the bindings use besides.

//! Exact answers for Predict the Winner and the nine [Stone Games](stone_game).
//!
//! Two players take turns taking a number from either end of a row. Player 1 moves first, and wins
//! with a score at least as high as Player 2's.
//!
//! ```
//! use predict_the_winner::{first_player_wins, solve};
//!
//! assert!(first_player_wins(&[1, 5, 233, 7]));
//!
//! let outcome = solve(&[1, 5, 2]);
//! assert_eq!(outcome.margin(), -2);
//! assert_eq!(outcome.scores(), [3, 5]);
//! ```
//!
//! | To get | Call | Time |
//! |---|---|---|
//! | Yes or no | [`first_player_wins`] | linear |
//! | The margin and both scores | [`solve`] | linear |
//! | The same for a row that arrives in pieces | [`Solver`] | linear |
//! | A perfect game | [`line()`] | linear |
//! | The margin that each move gives | [`move_values`] | linear |
//! | The usual table | [`Table`] | quadratic |
//!
//! Rows may hold any [`Integer`] type, with negative values too. Sums are exact 128-bit [`Score`]s.

mod model;
mod solvers;
pub mod stone_game;

#[cfg(feature = "engine")]
mod cases;
#[cfg(feature = "engine")]
mod game;
#[cfg(feature = "engine")]
mod games;
#[cfg(feature = "engine")]
mod lang;
#[cfg(feature = "engine")]
mod read;
#[cfg(feature = "engine")]
mod teach;
#[cfg(feature = "engine")]
mod view;

#[cfg(feature = "diagnose")]
mod syntax;

#[cfg(feature = "diagnose")]
mod diagnose;
#[cfg(all(feature = "cli", unix))]
mod run;

#[cfg(feature = "cli")]
mod cli;

#[doc(hidden)]
pub mod unstable;

pub use model::error::Error;
pub use model::integer::Integer;
pub use model::rules::{End, Player, Score};
pub use solvers::ends::{Line, MoveValues, Outcome, Solver, Table, Turn};
pub use solvers::ends::{first_player_wins, line, move_values, solve};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
