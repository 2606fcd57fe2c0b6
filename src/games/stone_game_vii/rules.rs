//! Stone Game VII (1690): remove either end, and score the sum of what remains.
//!
//! It is Predict the Winner in disguise. On any stones, twice the mover's margin is their total
//! plus the Predict the Winner margin of the same stones negated, and the best moves are the same.

use crate::game::board::{Board, Show};
use crate::game::info::{Info, Limits, Returns, Signature, Takes};
use crate::game::interval::Interval;
use crate::game::solve::{Moves, Solve};
use crate::game::table::{Key, Label, Tabled};
use crate::games::common::{ALICE_AND_BOB, on_points};
use crate::model::ending::{Answer, Ending};
use crate::model::input::Input;
use crate::model::integer::total;
use crate::model::progress::Progress;
use crate::model::rules::{Contest, Move, Rules};
use crate::model::stream::Stream;
use crate::model::words::signed;
use crate::solvers::ends;
use crate::solvers::shrinking::Margins;
use crate::solvers::stone_game_vii::{Negated, margin, undisguised};
use crate::{Error, Score};

/// The game on one row.
pub struct StoneGameVII {
    pub(super) stones: Vec<i64>,
    negated: Margins<-1>,
}

/// The stones that remain, and their sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Remaining {
    pub(super) stones: Interval,
    sum: Score,
}

impl StoneGameVII {
    pub(super) fn remaining(&self, stones: Interval) -> Remaining {
        Remaining { stones, sum: total(&self.stones[stones.range()]) }
    }
}

impl Rules for StoneGameVII {
    type State = Remaining;
    const CONTEST: Contest = Contest::Points;

    fn start(&self) -> Remaining {
        self.remaining(Interval::whole(&self.stones))
    }

    fn moves(&self, at: &Remaining) -> impl Iterator<Item = Move> {
        at.stones.moves()
    }

    fn play(&self, at: &mut Remaining, chosen: Move) -> Score {
        at.sum -= Score::from(self.stones[at.stones.take(chosen)]);
        at.sum
    }
}

impl Solve for StoneGameVII {
    const INFO: Info = Info {
        number: 1690,
        slug: "stone-game-vii",
        title: "Stone Game VII",
        rule: "Remove either end and score the sum of what remains.",
        technique: "the same table, with prefix sums",
        cost: ["O(n²)", "O(n)"],
        players: ALICE_AND_BOB,
        how_to_move: "l or r",
        example: "[5,3,1,4,2]",
        signature: Signature {
            names: &["stoneGameVII"],
            rust_name: "stone_game_vii",
            takes: Takes::Row,
            arguments: &["stones"],
            returns: Returns::Number,
        },
        limits: Limits::new(2..=1_000, 1..=1_000),
        is_on_other_judges: false,
        lesson_limit: 500,
    };
    const STREAM: Option<fn() -> Box<dyn Stream>> = Some(|| Box::new(Negated::default()));

    fn solve(input: &Input, _: Progress<'_>) -> Result<Score, Error> {
        margin(input.row())
    }

    fn conclude(margin: Score, _: Score) -> Ending {
        on_points(Answer::Number(margin), margin, None)
    }

    fn new(input: Input, _: Progress<'_>) -> Result<Self, Error> {
        Ok(Self { stones: input.into_rows().0, negated: Margins::default() })
    }

    fn value(&self, at: &Remaining) -> Result<Score, Error> {
        Ok(undisguised(self.negated.of(&self.stones, at.stones.range())?, at.sum))
    }

    fn line(&self) -> Result<Moves<'_>, Error> {
        let ends = ends::perfect_ends(self.stones.iter().map(|&stone| -Score::from(stone)))?;
        Ok(Box::new(ends.map(Move::End)))
    }
}

impl Show for StoneGameVII {
    fn board(&self, at: &Remaining, most: usize) -> Board {
        let note = Some(format!("the stones add up to {}", signed(at.sum)));
        Board { note, ..at.stones.board(&self.stones, most) }
    }

    fn describe(&self, at: &Remaining, chosen: Move) -> String {
        let stone = self.stones[at.stones.index(chosen)];
        let gain = at.sum - Score::from(stone);
        format!("removes {} from the {chosen}, for {}", signed(stone), signed(gain))
    }
}

impl Tabled for StoneGameVII {
    const LARGEST: u64 = *Self::INFO.limits.size.end();

    fn extent(&self) -> Key {
        (self.stones.len(), self.stones.len())
    }

    fn key(&self, at: &Remaining) -> Option<Key> {
        at.stones.key()
    }

    fn position(&self, key: Key) -> Option<Remaining> {
        Some(self.remaining(Interval::of(key)?))
    }

    fn label(&self, key: Key) -> Label {
        Label::interval(key)
    }
}
