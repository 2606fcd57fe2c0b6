//! Stone Game III (1406): take the first one, two or three stones and score them.

use crate::game::board::{Board, Show};
use crate::game::info::{Info, Limits, Returns, Signature, Takes};
use crate::game::interval::Interval;
use crate::game::solve::Solve;
use crate::game::table::{Key, Label, Tabled};
use crate::games::common::{ALICE_AND_BOB, addition, count_of, counts, on_points};
use crate::model::ending::{Answer, Ending, leader, share};
use crate::model::input::Input;
use crate::model::integer::total;
use crate::model::memory;
use crate::model::progress::Progress;
use crate::model::rules::{Contest, Move, Rules};
use crate::model::stream::Stream;
use crate::solvers::kept_row::KeptRow;
use crate::solvers::stone_game_iii::{margin, suffix_margins};
use crate::{Error, Score};

/// The game on one row. A position is the index of the first stone that remains.
pub struct StoneGameIII {
    pub(super) stones: Vec<i64>,
    /// The mover's margin, by the number of stones that remain.
    margins: Vec<Score>,
}

impl Rules for StoneGameIII {
    type State = usize;
    const CONTEST: Contest = Contest::Points;

    fn start(&self) -> usize {
        0
    }

    fn moves(&self, at: &usize) -> impl Iterator<Item = Move> {
        counts(1..=(self.stones.len() - at).min(3))
    }

    fn play(&self, at: &mut usize, chosen: Move) -> Score {
        let taken = &self.stones[*at..][..count_of(chosen)];
        *at += taken.len();
        total(taken)
    }
}

impl Solve for StoneGameIII {
    const INFO: Info = Info {
        number: 1406,
        slug: "stone-game-iii",
        title: "Stone Game III",
        rule: "Take the first one, two or three stones and score them.",
        technique: "suffix table of margins",
        cost: ["O(n)", "O(n)"],
        players: ALICE_AND_BOB,
        how_to_move: "1, 2 or 3",
        example: "[1,2,3,7]",
        signature: Signature {
            names: &["stoneGameIII"],
            rust_name: "stone_game_iii",
            takes: Takes::Row,
            arguments: &["stoneValue"],
            returns: Returns::Word,
        },
        limits: Limits::new(1..=50_000, -1_000..=1_000),
        is_on_other_judges: false,
        lesson_limit: 50_000,
    };
    const STREAM: Option<fn() -> Box<dyn Stream>> = Some(|| KeptRow::stream(margin, margin));

    fn solve(input: &Input, _: Progress<'_>) -> Result<Score, Error> {
        Ok(margin(input.row()))
    }

    fn conclude(margin: Score, total: Score) -> Ending {
        let word = leader(margin).map_or("Tie", |player| ALICE_AND_BOB[player.index()]);
        on_points(Answer::Word(word), margin, Some(share(total, margin)))
    }

    fn new(input: Input, _: Progress<'_>) -> Result<Self, Error> {
        let stones = input.into_rows().0;
        let mut margins = vec![0];
        memory::reserve(&mut margins, stones.len())?;
        margins.extend(suffix_margins(&stones));
        Ok(Self { stones, margins })
    }

    fn value(&self, at: &usize) -> Result<Score, Error> {
        Ok(self.margins[self.stones.len() - at])
    }
}

impl Show for StoneGameIII {
    fn board(&self, at: &usize, most: usize) -> Board {
        Interval { start: *at, end: self.stones.len() }.board(&self.stones, most)
    }

    fn describe(&self, at: &usize, chosen: Move) -> String {
        let taken = &self.stones[*at..][..count_of(chosen)];
        format!("takes {}", addition(taken, total(taken)))
    }
}

impl Tabled for StoneGameIII {
    const LARGEST: u64 = *Self::INFO.limits.size.end();

    fn extent(&self) -> Key {
        (self.stones.len() + 1, 1)
    }

    fn key(&self, &i: &usize) -> Option<Key> {
        Some((i, 0))
    }

    fn position(&self, (i, _): Key) -> Option<usize> {
        Some(i)
    }

    fn label(&self, (i, _): Key) -> Label {
        let (name, keys) = (format!("dp[{i}]"), vec![("i", i)]);
        Label { name, keys, place: (0, i), stones: i..self.stones.len() }
    }
}
