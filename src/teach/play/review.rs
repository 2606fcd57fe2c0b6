//! The result of a finished game, and how it compares with the perfect one.

use super::session::Session;
use crate::game::AnyGame;
use crate::model::rules::Contest;
use crate::model::words::{counted, signed};
use crate::teach::narration::{corrected, cost, no_blunder};
use crate::{Error, Player, Score};

const MOST_MOVES: usize = 20;
const MOST_BLUNDERS: usize = 5;

/// A finished game, looked back on.
pub struct Review {
    /// Who won.
    pub winner: Option<Player>,
    /// How it ended: "The game ends 3 to 5. You lose by 2."
    pub result: String,
    /// The game beside a perfect one, or in a long one the moves around the first blunder.
    pub rows: Vec<ReviewRow>,
    /// Whether there are moves after the last row.
    pub goes_on: bool,
    /// The costliest moves, in the order played.
    pub blunders: Vec<String>,
    /// The last word on the user's play.
    pub verdict: String,
    /// Whether the user gave nothing up.
    pub perfect: bool,
}

/// One move of the user's game and of a perfect one. A game that is over has no text.
pub struct ReviewRow {
    /// Which move, from 1.
    pub number: usize,
    /// The move that was made.
    pub yours: String,
    /// The perfect game's.
    pub perfect: String,
    /// Whether the move that was made gave something up.
    pub blundered: bool,
}

impl Session {
    /// Whether any move so far was the user's.
    pub fn user_has_moved(&self) -> bool {
        self.turns.iter().any(|turn| turn.step.played.player == self.user)
    }

    /// Looks back on a game that is over.
    pub fn review(&self) -> Result<Review, Error> {
        let (game, user) = (self.game, self.user);
        let (reached, best) = (self.at.outlook()?, self.start.value()?);
        let (winner, ended) = (game.conclude(reached, 0).winner, outcome(game, user, reached));
        let [own, other] = self.own_and_other_score();
        let result = match game.contest {
            Contest::Points => format!("The game ends {own} to {other}. You {ended}."),
            _ => format!("The game is over. You {ended}."),
        };
        let perfect = reached == best;
        let verdict = if !self.user_has_moved() {
            "You had no move to make.".into()
        } else if perfect {
            no_blunder(game.contest, winner != Some(user)).into()
        } else {
            format!("With perfect play you {}.", outcome(game, user, best))
        };
        let (rows, goes_on) = side_by_side(self)?;
        Ok(Review { winner, result, rows, goes_on, blunders: blunders(self), verdict, perfect })
    }
}

/// What Player 1's `value` means for the user, to follow "you".
fn outcome(game: &AnyGame, user: Player, value: Score) -> String {
    let winner = game.conclude(value, 0).winner;
    let verb = winner.map_or("tie", |winner| if winner == user { "win" } else { "lose" });
    match (game.contest, winner) {
        (Contest::Solo, _) => format!("score {}", signed(value)),
        (Contest::WinOrLose, _) | (_, None) => verb.into(),
        (_, Some(winner)) if value == 0 => {
            format!("{verb}, because {} wins a tie", game.info.players[winner.index()])
        }
        _ => format!("{verb} by {}", value.abs()),
    }
}

fn side_by_side(session: &Session) -> Result<(Vec<ReviewRow>, bool), Error> {
    let turns = &session.turns;
    let Some(first_blunder) = turns.iter().position(|turn| turn.blunder.is_some()) else {
        return Ok((Vec::new(), false));
    };
    let sound: Vec<_> = turns[..first_blunder].iter().map(|turn| turn.step.played.chosen).collect();
    let first = if turns.len() <= MOST_MOVES { 0 } else { first_blunder.saturating_sub(2) };
    let perfect = corrected(session.start.as_ref(), &sound, first + MOST_MOVES + 1)?;
    let length = turns.len().max(perfect.len());

    let row = |index| {
        let turn = turns.get::<usize>(index);
        let [yours, perfect] = [turn.map(|turn| &turn.step), perfect.get(index)]
            .map(|step| step.map_or_else(String::new, |step| step.sentence(&session.game.info)));
        let blundered = turn.is_some_and(|turn| turn.blunder.is_some());
        ReviewRow { number: index + 1, yours, perfect, blundered }
    };
    let end = length.min(first + MOST_MOVES);
    Ok(((first..end).map(row).collect(), end < length))
}

fn blunders(session: &Session) -> Vec<String> {
    let contest = session.game.contest;
    let numbered = (1_u64..).zip(&session.turns);
    let mut blunders: Vec<_> =
        numbered.filter_map(|(n, turn)| Some((n, turn.blunder.as_ref()?))).collect();
    blunders.sort_by_key(|(_, blunder)| -blunder.lost);
    let others = blunders.split_off(blunders.len().min(MOST_BLUNDERS));
    blunders.sort_by_key(|&(number, _)| number);
    let told = blunders.into_iter().map(|(number, blunder)| {
        format!(
            "Move {number} cost you {}. The best move {}.",
            cost(contest, blunder.lost),
            blunder.better
        )
    });
    let rest = (!others.is_empty()).then(|| {
        let lost = cost(contest, others.iter().map(|(_, blunder)| blunder.lost).sum());
        format!("{} cost you {lost}.", counted(others.len() as u64, "other move"))
    });
    told.chain(rest).collect()
}
