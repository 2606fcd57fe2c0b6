//! Inputs, moves and their worth in words, for any game.

use crate::game::info::Info;
use crate::game::position::{Played, Position};
use crate::model::ending::Answer;
use crate::model::input::Input;
use crate::model::rules::{Contest, Move};
use crate::model::words::{counted, signed};
use crate::{Error, Score};

/// A move of a game that is being retold.
#[derive(Clone, Debug)]
pub struct NarratedMove {
    /// The move.
    pub played: Played,
    /// It in words, to follow a player's name.
    pub words: String,
    /// What each player has gained, this move included.
    pub scores: [Score; 2],
}

impl NarratedMove {
    /// Makes a legal move, and records it.
    pub fn take(at: &mut dyn Position, chosen: Move) -> Self {
        let words = at.describe(chosen);
        Self { played: at.play(chosen), words, scores: at.scores() }
    }

    /// "Player 1 takes 2 from the right".
    pub fn sentence(&self, game: &Info) -> String {
        format!("{} {}", game.players[self.played.player.index()], self.words)
    }
}

/// Plays legal moves from `start`, retelling each.
pub fn retell(start: &dyn Position, moves: impl IntoIterator<Item = Move>) -> Vec<NarratedMove> {
    let mut at = start.fork();
    moves.into_iter().map(|chosen| NarratedMove::take(at.as_mut(), chosen)).collect()
}

/// The perfect game from `start`, which is the first position.
pub fn perfect_game(start: &dyn Position) -> Result<Vec<NarratedMove>, Error> {
    Ok(retell(start, start.line()?))
}

/// Up to `most` moves of a perfect game that opens with `sound`. Of all perfect games, the one
/// worth comparing with a flawed game goes its way for as long as that is perfect.
pub fn corrected(
    start: &dyn Position,
    sound: &[Move],
    most: usize,
) -> Result<Vec<NarratedMove>, Error> {
    let mut at = start.fork();
    let mut steps: Vec<_> =
        sound.iter().map(|&chosen| NarratedMove::take(at.as_mut(), chosen)).collect();
    while steps.len() < most
        && let Some(best) = at.best_move()?
    {
        steps.push(NarratedMove::take(at.as_mut(), best));
    }
    Ok(steps)
}

/// The scores as a game shows them: not at all where only the win counts.
pub fn tally(contest: Contest, [first, second]: [Score; 2]) -> String {
    match contest {
        Contest::Points => format!("{} to {}", signed(first), signed(second)),
        Contest::Solo => signed(first),
        Contest::WinOrLose => String::new(),
    }
}

/// A move's value as a hint shows it. It begins with a word, since a move may end with a number.
pub fn worth(contest: Contest, value: Score) -> String {
    match contest {
        Contest::WinOrLose => if value > 0 { "you win" } else { "you lose" }.into(),
        Contest::Points if value > 0 => format!("margin +{value}"),
        Contest::Points => format!("margin {}", signed(value)),
        Contest::Solo => format!("score {}", signed(value)),
    }
}

/// What the values in a hint mean.
pub fn worth_means(contest: Contest) -> &'static str {
    match contest {
        Contest::Points => {
            "This is your margin in the rest of the game, if both then play perfectly"
        }
        Contest::Solo => "This is the most that you can still score",
        Contest::WinOrLose => "This is how the game ends, if both then play perfectly",
    }
}

/// What a move gave up, to follow "cost": it was worth `lost` less than the best.
pub fn cost(contest: Contest, lost: Score) -> String {
    match contest {
        Contest::Points => format!("{} of margin", cost(Contest::Solo, lost)),
        Contest::Solo => format!("{lost} point{}", if lost == 1 { "" } else { "s" }),
        Contest::WinOrLose => "the win".into(),
    }
}

/// What to say of a game in which the user gave nothing up. Where only the win counts, a loser has
/// not played well, as every move was as bad as any other.
pub fn no_blunder(contest: Contest, user_lost: bool) -> &'static str {
    if contest == Contest::WinOrLose && user_lost {
        "You had no winning move. Against a perfect opponent, this game was lost from the start."
    } else {
        "You played perfectly. No other moves lead to a better result."
    }
}

/// An answer as it stands in prose.
pub fn answer(answer: Answer) -> String {
    match answer {
        Answer::Bool(truth) => truth.to_string(),
        Answer::Number(number) => signed(number),
        Answer::Word(word) => word.into(),
    }
}

/// A row in brackets, without its middle if it has more than `most` numbers.
pub fn row(values: &[i64], most: usize) -> String {
    let list = |part: &[i64]| part.iter().map(|&v| signed(v)).collect::<Vec<_>>().join(", ");
    if values.len() <= most {
        return format!("[{}]", list(values));
    }
    let (first, last) = (&values[..most / 2], &values[values.len() - most / 2..]);
    format!("[{}, …, {}] ({})", list(first), list(last), counted(values.len() as u64, "number"))
}

/// An input as the problem's page gives it: `nums = [1, 5, 2]`.
pub fn arguments(game: &Info, input: &Input, most: usize) -> String {
    let values = match input {
        Input::Row(values) => vec![row(values, most)],
        Input::Pair(first, second) => vec![row(first, most), row(second, most)],
        Input::Number(number) => vec![signed(*number)],
    };
    let named = game.signature.arguments.iter().zip(values);
    named.map(|(name, value)| format!("{name} = {value}")).collect::<Vec<_>>().join(", ")
}
