//! Stone Game IV (1510): take a square number of stones from one pile. Who cannot move loses.

use crate::game::board::{Board, Show};
use crate::game::info::{Info, Limits, Returns, Signature, Takes};
use crate::game::solve::Solve;
use crate::game::table::{Key, Label, Tabled};
use crate::games::common::{ALICE_AND_BOB, count_of, counts, won_or_lost};
use crate::model::ending::{Ending, win_value};
use crate::model::input::Input;
use crate::model::integer::total;
use crate::model::progress::Progress;
use crate::model::rules::{Contest, Move, Rules};
use crate::model::words::counted;
use crate::solvers::stone_game_iv::{Sieve, alice_wins, checked, squares};
use crate::{Error, Score};

/// How many piles a line of the lesson's table holds. Most losing piles are 0 or 2 modulo 5, so
/// at this width they line up.
pub(super) const PILES_A_LINE: usize = 5;

/// The game on one pile. A position is the number of stones that remain.
pub struct StoneGameIV {
    pub(super) pile: usize,
    pub(super) sieve: Sieve,
}

impl StoneGameIV {
    /// The largest square that leaves a losing pile.
    pub(super) fn winning_square(&self, pile: usize) -> Option<usize> {
        squares(pile).rfind(|square| self.sieve.loses(pile - square))
    }
}

impl Rules for StoneGameIV {
    type State = usize;
    const CONTEST: Contest = Contest::WinOrLose;

    fn start(&self) -> usize {
        self.pile
    }

    fn moves(&self, pile: &usize) -> impl Iterator<Item = Move> {
        counts(squares(*pile))
    }

    fn play(&self, pile: &mut usize, chosen: Move) -> Score {
        *pile -= count_of(chosen);
        0
    }

    fn end_value(&self, _: &usize) -> Score {
        win_value(false)
    }
}

impl Solve for StoneGameIV {
    const INFO: Info = Info {
        number: 1510,
        slug: "stone-game-iv",
        title: "Stone Game IV",
        rule: "Take a square number of stones from one pile. If you cannot move, you lose.",
        technique: "winning and losing positions",
        cost: ["O(n√n)", "O(n√n)"],
        players: ALICE_AND_BOB,
        how_to_move: "a square number of stones: 1, 4, 9, …",
        example: "7",
        signature: Signature {
            names: &["winnerSquareGame"],
            rust_name: "winner_square_game",
            takes: Takes::Number,
            arguments: &["n"],
            returns: Returns::Bool,
        },
        limits: Limits::new(1..=100_000, 1..=100_000),
        is_on_other_judges: false,
        lesson_limit: 2_000,
    };
    const ROW_LIMIT: u64 = 2;

    fn solve(input: &Input, progress: Progress<'_>) -> Result<Score, Error> {
        alice_wins(total(input.row()), progress).map(win_value)
    }

    fn conclude(value: Score, _: Score) -> Ending {
        won_or_lost(value)
    }

    fn new(input: Input, progress: Progress<'_>) -> Result<Self, Error> {
        let pile = checked(total(input.row()))?;
        let mut sieve = Sieve::new(pile)?;
        sieve.reach(pile, progress);
        Ok(Self { pile, sieve })
    }

    fn value(&self, pile: &usize) -> Result<Score, Error> {
        Ok(win_value(!self.sieve.loses(*pile)))
    }

    fn best_move(&self, pile: &usize) -> Result<Option<Move>, Error> {
        // A lost player takes the largest square too, which keeps the line short.
        Ok(counts(self.winning_square(*pile).into_iter().chain(squares(*pile).rev())).next())
    }
}

impl Show for StoneGameIV {
    fn board(&self, pile: &usize, _: usize) -> Board {
        let note = format!("{} in the pile", counted(*pile as u64, "stone"));
        Board { strips: Vec::new(), note: Some(note) }
    }

    fn describe(&self, pile: &usize, chosen: Move) -> String {
        format!("takes {chosen}, leaving {}", pile - count_of(chosen))
    }
}

impl Tabled for StoneGameIV {
    fn extent(&self) -> Key {
        (1, self.pile + 1)
    }

    fn key(&self, &n: &usize) -> Option<Key> {
        Some((0, n))
    }

    fn position(&self, (_, n): Key) -> Option<usize> {
        Some(n)
    }

    fn label(&self, (_, n): Key) -> Label {
        let (name, keys) = (format!("win[{n}]"), vec![("n", n)]);
        Label { name, keys, place: (n / PILES_A_LINE, n % PILES_A_LINE), stones: 0..0 }
    }
}
