//! Commands that a report suggests, ready to paste.

use crate::game::AnyGame;
use crate::games::CATALOGUE;
use crate::model::input::Input;

/// The start of a command line that runs `name` on a game.
pub fn command(name: &str, game: &AnyGame) -> String {
    match std::ptr::eq(game, &CATALOGUE[0]) {
        true => format!("ptw {name}"),
        false => format!("ptw {name} --game {}", game.info.number),
    }
}

/// A whole command line that runs `name`, with any flags that follow it, on an input.
pub fn command_line(name: &str, game: &AnyGame, input: &Input) -> String {
    format!("{} {}", command(name, game), typed(input))
}

/// An input as arguments to a command.
fn typed(input: &Input) -> String {
    match input {
        Input::Pair(first, second) => format!("\"{first:?}\" \"{second:?}\""),
        _ => input.row().iter().map(i64::to_string).collect::<Vec<_>>().join(" "),
    }
}
