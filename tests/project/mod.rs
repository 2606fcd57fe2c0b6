//! Promises about the project as a whole.

mod code;
mod layers;
mod released_commands;
mod released_library;
