//! Stone Game VI (1686): take any stone. Each player has their own value for it.
//!
//! Both do best to take the largest `a + b` that remains.

use std::cmp::Reverse;

use crate::game::board::{Board, Show};
use crate::game::info::{Info, Limits, Returns, Signature, Takes};
use crate::game::solve::{Moves, Solve};
use crate::games::common::{ALICE_AND_BOB, on_points};
use crate::games::taken::{Taken, index_of};
use crate::model::ending::{Answer, Ending};
use crate::model::input::Input;
use crate::model::memory;
use crate::model::progress::Progress;
use crate::model::rules::{Contest, Move, Rules};
use crate::model::words::signed;
use crate::solvers::stone_game_vi::{check_lengths, margin};
use crate::{Error, Score};

/// The game on one pair of rows.
pub struct StoneGameVI {
    pub(super) alice: Vec<i64>,
    pub(super) bob: Vec<i64>,
    /// The stones from the largest `a + b` to the smallest.
    pub(super) order: Vec<usize>,
}

impl StoneGameVI {
    pub(super) fn gain(&self, stone: usize, for_alice: bool) -> Score {
        Score::from(if for_alice { self.alice[stone] } else { self.bob[stone] })
    }

    pub(super) fn worth(&self, stone: usize) -> Score {
        self.gain(stone, true) + self.gain(stone, false)
    }
}

impl Rules for StoneGameVI {
    type State = Taken;
    const CONTEST: Contest = Contest::Points;

    fn start(&self) -> Taken {
        Taken::none_of(self.alice.len())
    }

    fn moves(&self, at: &Taken) -> impl Iterator<Item = Move> {
        at.remaining().map(Move::Stone)
    }

    fn play(&self, at: &mut Taken, chosen: Move) -> Score {
        let for_alice = at.alice_to_move();
        self.gain(at.take(chosen), for_alice)
    }
}

impl Solve for StoneGameVI {
    const INFO: Info = Info {
        number: 1686,
        slug: "stone-game-vi",
        title: "Stone Game VI",
        rule: "Take any stone. Each stone has one value for Alice and another for Bob.",
        technique: "sort by a + b",
        cost: ["O(n log n)", "O(n) on small values"],
        players: ALICE_AND_BOB,
        how_to_move: "the index of a stone",
        example: "[2,4,3], [1,6,7]",
        signature: Signature {
            names: &["stoneGameVI"],
            rust_name: "stone_game_vi",
            takes: Takes::Pair,
            arguments: &["aliceValues", "bobValues"],
            returns: Returns::Number,
        },
        limits: Limits::new(1..=100_000, 1..=100),
        is_on_other_judges: false,
        lesson_limit: 100_000,
    };

    fn solve(input: &Input, _: Progress<'_>) -> Result<Score, Error> {
        margin(input.row(), input.second_row())
    }

    fn conclude(margin: Score, _: Score) -> Ending {
        on_points(Answer::Number(margin.signum()), margin, None)
    }

    fn new(input: Input, _: Progress<'_>) -> Result<Self, Error> {
        let (alice, bob) = input.into_rows();
        check_lengths(&alice, &bob)?;
        let mut order = Vec::new();
        memory::reserve(&mut order, alice.len())?;
        order.extend(0..alice.len());
        order.sort_by_key(|&stone| Reverse(alice[stone] as Score + bob[stone] as Score));
        Ok(Self { alice, bob, order })
    }

    fn value(&self, at: &Taken) -> Result<Score, Error> {
        let mover = at.alice_to_move();
        let turns = [(1, mover), (-1, !mover)].into_iter().cycle();
        let stones = self.order.iter().filter(|&&stone| at.remains(stone));
        Ok(stones.zip(turns).map(|(&stone, (sign, who))| sign * self.gain(stone, who)).sum())
    }

    fn best_move(&self, at: &Taken) -> Result<Option<Move>, Error> {
        Ok(self.order.iter().copied().find(|&stone| at.remains(stone)).map(Move::Stone))
    }

    fn line(&self) -> Result<Moves<'_>, Error> {
        Ok(Box::new(self.order.iter().copied().map(Move::Stone)))
    }
}

impl Show for StoneGameVI {
    fn board(&self, at: &Taken, most: usize) -> Board {
        let strips = vec![at.strip("Alice", &self.alice, most), at.strip("Bob", &self.bob, most)];
        Board { strips, note: None }
    }

    fn describe(&self, at: &Taken, chosen: Move) -> String {
        let gain = self.gain(index_of(chosen), at.alice_to_move());
        format!("takes stone {chosen}, for {}", signed(gain))
    }
}
