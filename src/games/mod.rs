//! The catalogue: a folder for each game, with its rules, lesson, mistakes and exercise.

mod common;
pub mod predict_the_winner;
pub mod stone_game_i;
pub mod stone_game_ii;
pub mod stone_game_iii;
pub mod stone_game_iv;
pub mod stone_game_ix;
pub mod stone_game_v;
pub mod stone_game_vi;
pub mod stone_game_vii;
pub mod stone_game_viii;
mod taken;
#[cfg(test)]
mod tests;

use crate::game::AnyGame;
use crate::game::info::Info;

/// Every game, in an order to study them in. The first is the default.
pub static CATALOGUE: &[AnyGame] = &GAMES;

/// Joins the parts in a game's folder.
macro_rules! game {
    ($folder:ident::$rules:ident) => {
        AnyGame::of::<$folder::$rules>(
            $folder::exercise::EXERCISE,
            $folder::TABLE,
            $folder::mistakes::all,
        )
    };
}

static GAMES: [AnyGame; 10] = [
    game!(predict_the_winner::PredictTheWinner),
    game!(stone_game_i::StoneGameI),
    game!(stone_game_vii::StoneGameVII),
    game!(stone_game_iii::StoneGameIII),
    game!(stone_game_ii::StoneGameII),
    game!(stone_game_viii::StoneGameVIII),
    game!(stone_game_iv::StoneGameIV),
    game!(stone_game_v::StoneGameV),
    game!(stone_game_vi::StoneGameVI),
    game!(stone_game_ix::StoneGameIX),
];

/// The game with this LeetCode number, slug or roman numeral, in either case.
pub fn find(name: &str) -> Option<&'static AnyGame> {
    CATALOGUE.iter().find(|game| names(&game.info).any(|known| known.eq_ignore_ascii_case(name)))
}

/// Every name that [`find`] knows a game by.
pub fn names(game: &Info) -> impl Iterator<Item = String> {
    // The first Stone Game has no numeral in its slug.
    let numeral =
        game.slug.strip_prefix("stone-game").map(|end| end.strip_prefix('-').unwrap_or("i"));
    [game.number.to_string(), game.slug.into()].into_iter().chain(numeral.map(String::from))
}

/// What people call a game: its names, its function, and each name with a digit for the numeral.
pub fn spellings(game: &Info) -> impl Iterator<Item = String> {
    const NUMERALS: [&str; 9] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    let digit = (1..).zip(NUMERALS).find(|(_, numeral)| names(game).any(|name| name == *numeral));
    let numbered = digit.into_iter().flat_map(|(digit, numeral)| {
        [format!("{digit}"), format!("stonegame{digit}"), format!("stonegame{numeral}")]
    });
    let functions = game.signature.names.iter().map(|name| name.to_string());
    names(game).chain(functions).map(|name| bare(&name)).chain(numbered)
}

/// A name without its case and punctuation.
pub fn bare(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}
