//! Stone Game IX (2029): take any stone. Who makes the sum of the stones taken a multiple of 3
//! loses, and if the stones run out first, Bob wins.

use crate::game::board::{Board, Show};
use crate::game::info::{Info, Limits, Returns, Signature, Takes};
use crate::game::solve::{Moves, Solve};
use crate::games::common::{ALICE_AND_BOB, won_or_lost};
use crate::games::taken::{Taken, index_of};
use crate::model::ending::{Ending, win_value};
use crate::model::input::Input;
use crate::model::progress::Progress;
use crate::model::rules::{Contest, Move, Rules};
use crate::model::stream::Stream;
use crate::model::words::signed;
use crate::solvers::stone_game_ix::{Counter, Tally, alice_wins, remainder};
use crate::{Error, Score};

/// The game on one row.
pub struct StoneGameIX {
    pub(super) stones: Vec<i64>,
}

/// The stones that are gone, their sum, and the counts of those that remain.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Heap {
    taken: Taken,
    sum: Score,
    pub(super) tally: Tally,
}

impl Rules for StoneGameIX {
    type State = Heap;
    const CONTEST: Contest = Contest::WinOrLose;

    fn start(&self) -> Heap {
        Heap { taken: Taken::none_of(self.stones.len()), sum: 0, tally: Tally::of(&self.stones) }
    }

    fn moves(&self, at: &Heap) -> impl Iterator<Item = Move> {
        at.taken.remaining().take_while(|_| !at.tally.last_move_lost()).map(Move::Stone)
    }

    fn play(&self, at: &mut Heap, chosen: Move) -> Score {
        let stone = self.stones[at.taken.take(chosen)];
        at.sum += Score::from(stone);
        at.tally = at.tally.after(remainder(stone));
        0
    }

    fn end_value(&self, at: &Heap) -> Score {
        win_value(at.tally.last_move_lost() || !at.taken.alice_to_move())
    }
}

impl Solve for StoneGameIX {
    const INFO: Info = Info {
        number: 2029,
        slug: "stone-game-ix",
        title: "Stone Game IX",
        rule: "Take any stone. You lose if you make the sum of all taken stones a multiple of 3. \
               If no stones are left and nobody has lost, Bob wins.",
        technique: "count the remainders modulo 3",
        cost: ["O(n)", "O(n)"],
        players: ALICE_AND_BOB,
        how_to_move: "the index of a stone",
        example: "[5,1,2,4,3]",
        signature: Signature {
            names: &["stoneGameIX"],
            rust_name: "stone_game_ix",
            takes: Takes::Row,
            arguments: &["stones"],
            returns: Returns::Bool,
        },
        limits: Limits::new(1..=100_000, 1..=10_000),
        is_on_other_judges: false,
        lesson_limit: 100_000,
    };
    const STREAM: Option<fn() -> Box<dyn Stream>> = Some(|| Box::new(Counter::default()));

    fn solve(input: &Input, _: Progress<'_>) -> Result<Score, Error> {
        Ok(win_value(alice_wins(input.row())))
    }

    fn conclude(value: Score, _: Score) -> Ending {
        won_or_lost(value)
    }

    fn new(input: Input, _: Progress<'_>) -> Result<Self, Error> {
        Ok(Self { stones: input.into_rows().0 })
    }

    fn value(&self, at: &Heap) -> Result<Score, Error> {
        Ok(win_value(at.tally.mover_wins()))
    }

    fn best_move(&self, at: &Heap) -> Result<Option<Move>, Error> {
        let wanted = at.tally.best_remainder();
        let mut stones = at.taken.remaining();
        Ok(stones.find(|&index| Some(remainder(self.stones[index])) == wanted).map(Move::Stone))
    }

    fn line(&self) -> Result<Moves<'_>, Error> {
        let mut tally = Tally::of(&self.stones);
        let mut unused = [0, 1, 2].map(|wanted| {
            (0..self.stones.len()).filter(move |&index| remainder(self.stones[index]) == wanted)
        });
        Ok(Box::new(std::iter::from_fn(move || {
            let wanted = tally.best_remainder()?;
            tally = tally.after(wanted);
            unused[wanted].next().map(Move::Stone)
        })))
    }
}

impl Show for StoneGameIX {
    fn board(&self, at: &Heap, most: usize) -> Board {
        let note =
            format!("the sum taken is {}, remainder {}", signed(at.sum), at.sum.rem_euclid(3));
        Board { strips: vec![at.taken.strip("", &self.stones, most)], note: Some(note) }
    }

    fn describe(&self, at: &Heap, chosen: Move) -> String {
        let stone = self.stones[index_of(chosen)];
        let sum = at.sum + Score::from(stone);
        let ending = match (sum % 3, at.tally.counts().iter().sum()) {
            (0, _) => ", a multiple of 3",
            (_, 1_u64) => ", and no stones are left",
            _ => "",
        };
        format!("takes {} (stone {chosen}), making the sum {}{ending}", signed(stone), signed(sum))
    }
}
