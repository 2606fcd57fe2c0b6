//! Stone Game II (1140): take the first X piles, for any X from 1 to 2M; then M = max(M, X).
//! M starts at 1, and the answer is Alice's total.

use crate::game::board::{Board, Show};
use crate::game::info::{Info, Limits, Returns, Signature, Takes};
use crate::game::interval::Interval;
use crate::game::solve::{Solve, first_best_move};
use crate::game::table::{Key, Label, Tabled};
use crate::games::common::{ALICE_AND_BOB, addition, count_of, counts, on_points};
use crate::model::ending::{Answer, Ending, share};
use crate::model::input::Input;
use crate::model::integer::total;
use crate::model::progress::Progress;
use crate::model::rules::{Contest, Move, Rules};
use crate::solvers::stone_game_ii::{Totals, alice_total, fill};
use crate::solvers::sum::prefix_sums;
use crate::{Error, Score};

/// The game on one row.
pub struct StoneGameII {
    pub(super) piles: Vec<i64>,
    prefix: Vec<Score>,
    table: Box<dyn Totals>,
}

/// The index of the first pile that remains, and M.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Front {
    pub(super) i: usize,
    pub(super) m: usize,
}

impl StoneGameII {
    pub(super) fn suffix(&self, i: usize) -> Score {
        self.prefix[self.piles.len()] - self.prefix[i]
    }

    fn most_piles(&self, at: &Front) -> usize {
        (2 * at.m).min(self.piles.len() - at.i)
    }
}

impl Rules for StoneGameII {
    type State = Front;
    const CONTEST: Contest = Contest::Points;

    fn start(&self) -> Front {
        Front { i: 0, m: 1 }
    }

    fn moves(&self, at: &Front) -> impl Iterator<Item = Move> {
        counts(1..=self.most_piles(at))
    }

    fn play(&self, at: &mut Front, chosen: Move) -> Score {
        let (first, x) = (at.i, count_of(chosen));
        *at = Front { i: first + x, m: at.m.max(x) };
        self.prefix[at.i] - self.prefix[first]
    }
}

impl Solve for StoneGameII {
    const INFO: Info = Info {
        number: 1140,
        slug: "stone-game-ii",
        title: "Stone Game II",
        rule: "Take the first X piles, 1 ≤ X ≤ 2M; then M = max(M, X). M starts at 1.",
        technique: "suffix table with M as a second index",
        cost: ["O(n³)", "O(n²)"],
        players: ALICE_AND_BOB,
        how_to_move: "how many piles to take",
        example: "[2,7,9,4,4]",
        signature: Signature {
            names: &["stoneGameII"],
            rust_name: "stone_game_ii",
            takes: Takes::Row,
            arguments: &["piles"],
            returns: Returns::Number,
        },
        limits: Limits::new(1..=100, 1..=10_000),
        is_on_other_judges: false,
        lesson_limit: 100,
    };
    const ROW_LIMIT: u64 = 64_000;

    fn solve(input: &Input, progress: Progress<'_>) -> Result<Score, Error> {
        Ok(2 * alice_total(input.row(), progress)? - total(input.row()))
    }

    fn conclude(margin: Score, total: Score) -> Ending {
        let scores = share(total, margin);
        on_points(Answer::Number(scores[0]), margin, Some(scores))
    }

    fn new(input: Input, progress: Progress<'_>) -> Result<Self, Error> {
        let piles = input.into_rows().0;
        Ok(Self { table: fill(&piles, progress)?, prefix: prefix_sums(&piles)?, piles })
    }

    fn value(&self, at: &Front) -> Result<Score, Error> {
        Ok(2 * self.table.total(at.i, at.m) - self.suffix(at.i))
    }

    fn best_move(&self, at: &Front) -> Result<Option<Move>, Error> {
        first_best_move(self, at)
    }
}

impl Show for StoneGameII {
    fn board(&self, at: &Front, most: usize) -> Board {
        let note = match self.most_piles(at) {
            0 => None,
            piles if piles == 2 * at.m => {
                Some(format!("M = {}, so a move takes at most {piles}", at.m))
            }
            piles => Some(format!(
                "M = {}, so a move can take {}",
                at.m,
                if piles == 1 { "the last pile" } else { "all that is left" }
            )),
        };
        Board { note, ..Interval { start: at.i, end: self.piles.len() }.board(&self.piles, most) }
    }

    fn describe(&self, at: &Front, chosen: Move) -> String {
        let mut next = *at;
        let gain = self.play(&mut next, chosen);
        let taken = addition(&self.piles[at.i..next.i], gain);
        if next.m > at.m && next.i < self.piles.len() {
            format!("takes {taken}, raising M to {}", next.m)
        } else {
            format!("takes {taken}")
        }
    }
}

impl Tabled for StoneGameII {
    const LARGEST: u64 = *Self::INFO.limits.size.end();

    fn extent(&self) -> Key {
        (self.piles.len(), self.piles.len() + 1)
    }

    fn key(&self, at: &Front) -> Option<Key> {
        (at.i < self.piles.len()).then_some((at.i, at.m))
    }

    fn position(&self, (i, m): Key) -> Option<Front> {
        (1..=i.max(1)).contains(&m).then_some(Front { i, m })
    }

    fn any_position(&self, (i, m): Key) -> Option<Front> {
        Some(Front { i, m })
    }

    fn label(&self, (i, m): Key) -> Label {
        let (name, keys) = (format!("dp[{i}][{m}]"), vec![("i", i), ("m", m)]);
        Label { name, keys, place: (m - 1, i), stones: i..self.piles.len() }
    }

    fn credit(&self, at: &Front, _: Score) -> Score {
        self.suffix(at.i)
    }
}
