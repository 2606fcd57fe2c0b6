//! Stone Game VIII (1872): merge the first two or more stones into one, and score its value.

use crate::game::board::{Board, Show, Strip};
use crate::game::info::{Info, Limits, Returns, Signature, Takes};
use crate::game::solve::{Solve, first_best_move};
use crate::game::table::{Key, Label, Tabled, Term};
use crate::games::common::{ALICE_AND_BOB, count_of, counts, on_points};
use crate::model::ending::{Answer, Ending};
use crate::model::input::Input;
use crate::model::memory;
use crate::model::progress::Progress;
use crate::model::rules::{Contest, Move, Rules};
use crate::model::stream::Stream;
use crate::model::words::signed;
use crate::solvers::kept_row::KeptRow;
use crate::solvers::stone_game_viii::{margin, margins};
use crate::solvers::sum::prefix_sums;
use crate::{Error, Score};

/// The game on one row. A position is how many of the original stones the first stone holds.
pub struct StoneGameVIII {
    /// The sums of the first 0, 1, …, n stones.
    pub(super) prefix: Vec<Score>,
    /// The mover's margin, by the number of stones that remain after the first.
    margins: Vec<Score>,
}

impl StoneGameVIII {
    pub(super) fn len(&self) -> usize {
        self.prefix.len() - 1
    }

    pub(super) fn stone(&self, index: usize) -> Score {
        self.prefix[index + 1] - self.prefix[index]
    }
}

impl Rules for StoneGameVIII {
    type State = usize;
    const CONTEST: Contest = Contest::Points;

    fn start(&self) -> usize {
        self.len().min(1)
    }

    fn moves(&self, merged: &usize) -> impl Iterator<Item = Move> {
        counts(2..=self.len() - merged + 1)
    }

    fn play(&self, merged: &mut usize, chosen: Move) -> Score {
        *merged += count_of(chosen) - 1;
        self.prefix[*merged]
    }
}

impl Solve for StoneGameVIII {
    const INFO: Info = Info {
        number: 1872,
        slug: "stone-game-viii",
        title: "Stone Game VIII",
        rule: "Merge the first two or more stones into one and score its value.",
        technique: "suffix table over prefix sums",
        cost: ["O(n)", "O(n)"],
        players: ALICE_AND_BOB,
        how_to_move: "how many stones to merge, 2 or more",
        example: "[-1,2,-3,4,-5]",
        signature: Signature {
            names: &["stoneGameVIII"],
            rust_name: "stone_game_viii",
            takes: Takes::Row,
            arguments: &["stones"],
            returns: Returns::Number,
        },
        limits: Limits::new(2..=100_000, -10_000..=10_000),
        is_on_other_judges: false,
        lesson_limit: 100_000,
    };
    const STREAM: Option<fn() -> Box<dyn Stream>> = Some(|| KeptRow::stream(margin, margin));

    fn solve(input: &Input, _: Progress<'_>) -> Result<Score, Error> {
        Ok(margin(input.row()))
    }

    fn conclude(margin: Score, _: Score) -> Ending {
        on_points(Answer::Number(margin), margin, None)
    }

    fn new(input: Input, _: Progress<'_>) -> Result<Self, Error> {
        let mut game = Self { prefix: prefix_sums(input.row())?, margins: vec![0] };
        memory::reserve(&mut game.margins, input.row().len())?;
        game.margins.extend(margins(input.row()));
        Ok(game)
    }

    fn value(&self, merged: &usize) -> Result<Score, Error> {
        Ok(self.margins[self.len() - merged])
    }

    fn best_move(&self, merged: &usize) -> Result<Option<Move>, Error> {
        first_best_move(self, merged)
    }
}

impl Show for StoneGameVIII {
    fn board(&self, &merged: &usize, most: usize) -> Board {
        let indices = merged.saturating_sub(1)..self.len();
        let value = |index| if index < merged { self.prefix[merged] } else { self.stone(index) };
        let stones = indices.clone().map(|index| (index, value(index)));
        Board { strips: vec![Strip::new("", stones, indices.len(), most)], note: None }
    }

    fn describe(&self, merged: &usize, chosen: Move) -> String {
        let value = self.play(&mut merged.clone(), chosen);
        format!("merges {chosen} stones into one of {}", signed(value))
    }
}

impl Tabled for StoneGameVIII {
    const LARGEST: u64 = *Self::INFO.limits.size.end();

    fn extent(&self) -> Key {
        (self.len(), 1)
    }

    fn key(&self, &i: &usize) -> Option<Key> {
        (i < self.len()).then_some((i, 0))
    }

    fn position(&self, (i, _): Key) -> Option<usize> {
        Some(i)
    }

    fn label(&self, (i, _): Key) -> Label {
        let (name, keys) = (format!("dp[{i}]"), vec![("i", i)]);
        Label { name, keys, place: (1, i), stones: i..self.len() }
    }

    /// A move either stops at this stone, or is one that the next cell has already weighed.
    fn terms(&self, &i: &usize, terms: &mut Vec<Term>) {
        let reads = self.key(&(i + 1));
        terms.push(Term { gain: self.prefix[i + 1], reads, subtracts: true });
        terms.extend(reads.map(|_| Term { gain: 0, reads, subtracts: false }));
    }
}
