//! Stone Game V (1563): Alice alone cuts the row in two. The heavier part is thrown away (her
//! choice if they are equal), and she scores the part kept. She goes on until one stone is left.

use std::cell::RefCell;
use std::ops::Range;

use crate::game::board::{Board, Show};
use crate::game::info::{Info, Limits, Returns, Signature, Takes};
use crate::game::interval::Interval;
use crate::game::solve::Solve;
use crate::game::table::{Key, Label, Tabled};
use crate::games::common::{ALICE_AND_BOB, addition};
use crate::model::ending::{Answer, Ending};
use crate::model::input::Input;
use crate::model::progress::{Progress, QUIETLY};
use crate::model::rules::{Contest, Move, Rules};
use crate::solvers::stone_game_v::{IntervalSolver, best_score, solver};
use crate::solvers::sum::prefix_sums;
use crate::{End, Error, Score};

/// The game on one row.
pub struct StoneGameV {
    pub(super) stones: Vec<i64>,
    prefix: Vec<Score>,
    /// It keeps what it works out, for the next question.
    solver: RefCell<Box<dyn IntervalSolver>>,
}

impl StoneGameV {
    fn best(
        &self,
        at: &Interval,
        progress: Progress<'_>,
    ) -> Result<(Score, Option<Range<Score>>), Error> {
        self.solver.borrow_mut().best(self.prefix[at.start]..self.prefix[at.end], progress)
    }
}

/// The cuts of an interval, each with the side or sides that may be kept.
fn cuts(prefix: &[Score], at: Interval) -> impl Iterator<Item = Move> {
    (1..at.range().len()).flat_map(move |after| {
        let cut = prefix[at.start + after];
        let (left, right) = (cut - prefix[at.start], prefix[at.end] - cut);
        let sides = [(left <= right).then_some(End::Left), (right <= left).then_some(End::Right)];
        sides.into_iter().flatten().map(move |keep| Move::Cut { after, keep })
    })
}

/// The part that a cut keeps, and its sum.
fn kept(prefix: &[Score], at: Interval, chosen: Move) -> (Interval, Score) {
    let part = match chosen {
        Move::Cut { after, keep: End::Left } => Interval { end: at.start + after, ..at },
        Move::Cut { after, keep: End::Right } => Interval { start: at.start + after, ..at },
        _ => unreachable!("{chosen} is not a move in this game"),
    };
    (part, prefix[part.end] - prefix[part.start])
}

impl Rules for StoneGameV {
    type State = Interval;
    const CONTEST: Contest = Contest::Solo;

    fn start(&self) -> Interval {
        Interval::whole(&self.stones)
    }

    fn moves(&self, at: &Interval) -> impl Iterator<Item = Move> {
        cuts(&self.prefix, *at)
    }

    fn play(&self, at: &mut Interval, chosen: Move) -> Score {
        let (part, sum) = kept(&self.prefix, *at, chosen);
        *at = part;
        sum
    }
}

impl Solve for StoneGameV {
    const INFO: Info = Info {
        number: 1563,
        slug: "stone-game-v",
        title: "Stone Game V",
        rule: "Alice cuts the row in two, scores the part with the smaller sum, and repeats on \
               that part.",
        technique: "interval table for one player",
        cost: ["O(n³) or O(n²)", "near O(n) on most inputs"],
        players: ALICE_AND_BOB,
        how_to_move: "the number of stones before the cut, then l or r if the sums are equal",
        example: "[6,2,3,4,5,5]",
        signature: Signature {
            names: &["stoneGameV"],
            rust_name: "stone_game_v",
            takes: Takes::Row,
            arguments: &["stoneValue"],
            returns: Returns::Number,
        },
        limits: Limits::new(1..=500, 1..=1_000_000),
        is_on_other_judges: false,
        lesson_limit: 100,
    };

    fn solve(input: &Input, progress: Progress<'_>) -> Result<Score, Error> {
        best_score(input.row(), progress)
    }

    fn conclude(score: Score, _: Score) -> Ending {
        Ending { answer: Answer::Number(score), winner: None, margin: None, scores: None }
    }

    fn new(input: Input, progress: Progress<'_>) -> Result<Self, Error> {
        let stones = input.into_rows().0;
        let solver = RefCell::new(solver(&stones)?);
        let game = Self { prefix: prefix_sums(&stones)?, stones, solver };
        game.best(&game.start(), progress)?;
        Ok(game)
    }

    fn value(&self, at: &Interval) -> Result<Score, Error> {
        Ok(self.best(at, QUIETLY)?.0)
    }

    fn best_move(&self, at: &Interval) -> Result<Option<Move>, Error> {
        let Some(sums) = self.best(at, QUIETLY)?.1 else { return Ok(self.moves(at).next()) };
        let prefix = &self.prefix[at.range()];
        let (cut, keep) =
            if sums.start == prefix[0] { (sums.end, End::Left) } else { (sums.start, End::Right) };
        Ok(Some(Move::Cut { after: prefix.partition_point(|&sum| sum < cut), keep }))
    }
}

impl Show for StoneGameV {
    fn board(&self, at: &Interval, most: usize) -> Board {
        let sum = self.prefix[at.end] - self.prefix[at.start];
        let note = Some(format!("the stones add up to {sum}"));
        Board { note, ..at.board(&self.stones, most) }
    }

    fn describe(&self, at: &Interval, chosen: Move) -> String {
        let (part, sum) = kept(&self.prefix, *at, chosen);
        let side = if part.start == at.start { End::Left } else { End::Right };
        format!("keeps {} on the {side}", addition(&self.stones[part.range()], sum))
    }
}

impl Tabled for StoneGameV {
    const LARGEST: u64 = *Self::INFO.limits.size.end();

    fn extent(&self) -> Key {
        (self.stones.len(), self.stones.len())
    }

    fn key(&self, at: &Interval) -> Option<Key> {
        at.key()
    }

    fn position(&self, key: Key) -> Option<Interval> {
        Interval::of(key)
    }

    fn label(&self, key: Key) -> Label {
        Label::interval(key)
    }
}
