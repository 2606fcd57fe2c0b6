//! How a game ends, in words.

use crate::Player;
use crate::game::info::Info;
use crate::model::ending::Ending;

/// How a game ends, in a sentence or two from the first player's side.
pub fn verdict(game: &Info, ending: &Ending) -> String {
    ascii_verdict(game, ending).replace('-', "−")
}

/// The [`verdict`] with numbers that can be pasted into a program.
pub fn ascii_verdict(game: &Info, ending: &Ending) -> String {
    let [first, second] = game.players;
    let mut text = String::with_capacity(96);
    let mut say = |parts: &[&str]| parts.iter().for_each(|part| text.push_str(part));
    let mut digits = [itoa::Buffer::new(); 2];
    match (ending.winner, ending.margin) {
        (Some(Player::First), _) => say(&[first, " wins"]),
        (Some(Player::Second), _) => say(&[first, " loses"]),
        (None, Some(_)) => say(&[first, " and ", second, " tie"]),
        (None, None) => say(&[first, " scores ", &ending.answer.to_string(), " at best"]),
    }
    if let (Some([own, other]), [left, right]) = (ending.scores, &mut digits) {
        say(&[", ", left.format(own), " to ", right.format(other)]);
    }
    match (ending.winner, ending.margin) {
        (Some(_), Some(0)) => say(&[": the scores are equal, and a tie goes to ", first]),
        (Some(_), Some(margin)) => {
            let comma = if ending.scores.is_some() { "," } else { "" };
            say(&[comma, " by a margin of ", digits[0].format(margin.unsigned_abs())]);
        }
        _ => {}
    }
    text + "."
}
