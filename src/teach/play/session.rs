//! A game between the user and a perfect opponent.

use super::request::{self, Mistyped, PlayRequest};
use crate::game::position::Position;
use crate::game::{AnyGame, Progress};
use crate::model::input::Input;
use crate::model::rules::{Contest, Move};
use crate::model::words::signed;
use crate::teach::narration::{NarratedMove, cost};
use crate::{Error, Player, Score};

/// A move that was made, and how good it was.
#[derive(Clone, Debug)]
pub struct ReviewedTurn {
    /// The move.
    pub step: NarratedMove,
    /// What it gave up, unless it was perfect.
    pub blunder: Option<Blunder>,
}

/// How a move fell short.
#[derive(Clone, Debug)]
pub struct Blunder {
    /// The best move's value minus this one's.
    pub lost: Score,
    /// The best move, in words.
    pub better: String,
}

impl ReviewedTurn {
    /// "Player 1 (you) takes 2 from the right."
    pub fn sentence(&self, session: &Session) -> String {
        let player = self.step.played.player;
        let you = if player == session.user { " (you)" } else { "" };
        format!("{}{you} {}.", session.game.info.players[player.index()], self.step.words)
    }
}

impl Blunder {
    /// What it cost, and what was better.
    pub fn sentence(&self, contest: Contest) -> String {
        format!("That cost you {}. The best move {}.", cost(contest, self.lost), self.better)
    }
}

/// A game in play.
pub struct Session {
    /// The game.
    pub game: &'static AnyGame,
    /// Its first position.
    pub start: Box<dyn Position>,
    /// Where it stands.
    pub at: Box<dyn Position>,
    /// The side that the user plays.
    pub user: Player,
    /// The moves so far.
    pub turns: Vec<ReviewedTurn>,
}

impl Session {
    /// A game in which nobody has moved.
    pub fn new(
        game: &'static AnyGame,
        input: Input,
        user: Player,
        progress: Progress<'_>,
    ) -> Result<Self, Error> {
        let start = game.open(input, progress)?;
        Ok(Self { game, at: start.fork(), start, user, turns: Vec::new() })
    }

    /// What a typed line asks for, here.
    pub fn request(&self, line: &str) -> Result<PlayRequest, Mistyped> {
        request::parse(line, self.at.as_ref())
    }

    /// The scores so far in words, where there are any.
    pub fn standing(&self) -> Option<String> {
        let [own, other] = self.own_and_other_score();
        match self.game.contest {
            Contest::Points => Some(format!("You {own}, opponent {other}")),
            Contest::Solo => Some(format!("Your score is {own}")),
            Contest::WinOrLose => None,
        }
    }

    pub(super) fn own_and_other_score(&self) -> [String; 2] {
        [self.user, self.user.other()].map(|player| signed(self.at.scores()[player.index()]))
    }

    /// Makes a legal move for the user.
    pub fn play(&mut self, chosen: Move) -> Result<&ReviewedTurn, Error> {
        let lost = self.at.value()? - self.at.move_value(chosen)?;
        let better = if lost > 0 { self.at.best_move()? } else { None };
        let blunder = better.map(|best| Blunder { lost, better: self.at.describe(best) });
        Ok(self.record(chosen, blunder))
    }

    /// Lets the opponent move, if it is their turn and the game is not over.
    pub fn reply(&mut self) -> Result<Option<&ReviewedTurn>, Error> {
        let best = if self.at.mover() == self.user { None } else { self.at.best_move()? };
        Ok(best.map(|chosen| self.record(chosen, None)))
    }

    /// Takes back the user's last move and the reply to it, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let last = self.turns.iter().rposition(|turn| turn.step.played.player == self.user);
        let Some(last) = last else { return false };
        self.turns.truncate(last);
        // Replaying is cheaper than keeping each position: in some games one is as large as the row.
        self.at = self.start.fork();
        for turn in &self.turns {
            self.at.play(turn.step.played.chosen);
        }
        true
    }

    fn record(&mut self, chosen: Move, blunder: Option<Blunder>) -> &ReviewedTurn {
        self.turns
            .push_mut(ReviewedTurn { step: NarratedMove::take(self.at.as_mut(), chosen), blunder })
    }
}
