//! Small seeded inputs that have something to teach.

use crate::cases::Random;
use crate::game::greedy::Prefer;
use crate::game::info::Takes;
use crate::game::position::Position;
use crate::game::{AnyGame, QUIETLY};
use crate::model::input::Input;
use crate::model::rules::Contest;
use crate::{Error, Player, Score};

const TRIES: usize = 2_000;

/// Random inputs whose numbers are small enough to add up in one's head.
pub struct Dealer {
    game: &'static AnyGame,
    random: Random,
}

impl Dealer {
    /// The same seed deals the same inputs.
    pub fn new(game: &'static AnyGame, seed: u64) -> Self {
        Self { game, random: Random::new(seed) }
    }

    /// An input with rows of this length, or a number of about that difficulty.
    pub fn draw(&mut self, length: i64) -> Input {
        match self.game.info.signature.takes {
            Takes::Row => Input::Row(self.row(length)),
            Takes::Pair => Input::Pair(self.row(length), self.row(length)),
            Takes::Number => Input::Number(self.random.between(length, length.pow(3) / 2)),
        }
    }

    /// An input on which greedy play lets `user` down, with the best promise that the game allows.
    pub fn deal(&mut self, user: Player) -> Result<(Input, Promise), Error> {
        // Within the judge's limits one side may never win, and in some games who wins is settled
        // however they play.
        let wishes = [(Promise::Win, true), (Promise::Win, false), (Promise::BeatGreed, true)];
        for (promise, within_limits) in wishes {
            for _ in 0..TRIES {
                let length = self.random.between(6, 9);
                let input = self.draw(length);
                if (!within_limits || self.game.info.limits.allow(&input))
                    && promise.holds(self.game.open(input.clone(), QUIETLY)?.as_ref(), user)?
                {
                    return Ok((input, promise));
                }
            }
        }
        Err(Error::Unplayable(
            "this seed gives no interesting game; try another seed, or give your own input".into(),
        ))
    }

    fn row(&mut self, length: i64) -> Vec<i64> {
        let least = *self.game.info.limits.values.start();
        let (low, high) = if least < 0 { (-9, 12) } else { (1, 20) };
        (0..length).map(|_| self.random.between(low, high)).collect()
    }
}

/// What a deal holds for the user.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Promise {
    /// Perfect play wins, and greedy play loses.
    Win,
    /// Perfect play does better than greedy play.
    BeatGreed,
}

impl Promise {
    /// It in words, without a full stop.
    pub fn sentence(self) -> &'static str {
        match self {
            Self::Win => "You can win on this random input, but not with greedy moves",
            Self::BeatGreed => "On this random input, greedy moves do not give the best result",
        }
    }

    fn holds(self, start: &dyn Position, user: Player) -> Result<bool, Error> {
        let sign = if user == Player::First { 1 } else { -1 };
        let best = sign * start.value()?;
        let (mut holds, par) = match self {
            Self::Win => (best > 0 && start.contest() != Contest::Solo, 0),
            Self::BeatGreed => (true, best),
        };
        for prefer in [Prefer::First, Prefer::Last] {
            holds = holds && sign * greedy_value(start, user, prefer)? < par;
        }
        Ok(holds)
    }
}

/// Player 1's value when `user` is greedy and the opponent is perfect.
fn greedy_value(start: &dyn Position, user: Player, prefer: Prefer) -> Result<Score, Error> {
    let mut at = start.fork();
    while let Some(chosen) =
        if at.mover() == user { at.greedy_move(prefer) } else { at.best_move()? }
    {
        at.play(chosen);
    }
    at.outlook()
}
