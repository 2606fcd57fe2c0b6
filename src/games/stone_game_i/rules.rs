//! Stone Game (877): take either end and score it. Alice wins only with more.
//!
//! It is Predict the Winner without the tie rule, on rows that the judge keeps even in length and
//! odd in total.

use crate::game::board::{Board, Show};
use crate::game::info::{Info, Limits, Returns, Signature, Takes};
use crate::game::interval::Interval;
use crate::game::solve::{Moves, Solve};
use crate::game::table::{Key, Label, Tabled};
use crate::games::common::{ALICE_AND_BOB, on_points};
use crate::games::predict_the_winner::PredictTheWinner;
use crate::model::ending::{Answer, Ending, share};
use crate::model::input::Input;
use crate::model::progress::Progress;
use crate::model::rules::{Contest, Move, Rules};
use crate::model::stream::Stream;
use crate::{Error, Score};

/// The game on one row.
pub struct StoneGameI(pub(super) PredictTheWinner);

impl Rules for StoneGameI {
    type State = Interval;
    const CONTEST: Contest = Contest::Points;

    fn start(&self) -> Interval {
        self.0.start()
    }

    fn moves(&self, at: &Interval) -> impl Iterator<Item = Move> {
        at.moves()
    }

    fn play(&self, at: &mut Interval, chosen: Move) -> Score {
        self.0.play(at, chosen)
    }
}

impl Solve for StoneGameI {
    const INFO: Info = Info {
        number: 877,
        slug: "stone-game",
        title: "Stone Game",
        rule: "Take the first or last pile, and add it to your score. Alice must score more than Bob.",
        technique: "the same table, or odd and even indices",
        cost: ["O(n²)", "O(n)"],
        players: ALICE_AND_BOB,
        how_to_move: "l or r",
        example: "[5,3,4,5]",
        signature: Signature {
            names: &["stoneGame"],
            rust_name: "stone_game",
            takes: Takes::Row,
            arguments: &["piles"],
            returns: Returns::Bool,
        },
        limits: Limits { even_length_odd_total: true, ..Limits::new(2..=500, 1..=500) },
        is_on_other_judges: false,
        lesson_limit: PredictTheWinner::INFO.lesson_limit,
    };
    const STREAM: Option<fn() -> Box<dyn Stream>> = PredictTheWinner::STREAM;

    fn solve(input: &Input, progress: Progress<'_>) -> Result<Score, Error> {
        PredictTheWinner::solve(input, progress)
    }

    fn conclude(margin: Score, total: Score) -> Ending {
        on_points(Answer::Bool(margin > 0), margin, Some(share(total, margin)))
    }

    fn new(input: Input, progress: Progress<'_>) -> Result<Self, Error> {
        PredictTheWinner::new(input, progress).map(Self)
    }

    fn value(&self, at: &Interval) -> Result<Score, Error> {
        self.0.value(at)
    }

    fn line(&self) -> Result<Moves<'_>, Error> {
        self.0.line()
    }
}

impl Show for StoneGameI {
    fn board(&self, at: &Interval, most: usize) -> Board {
        self.0.board(at, most)
    }

    fn describe(&self, at: &Interval, chosen: Move) -> String {
        self.0.describe(at, chosen)
    }
}

impl Tabled for StoneGameI {
    fn extent(&self) -> Key {
        self.0.extent()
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
