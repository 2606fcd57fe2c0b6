//! Predict the Winner (486): take either end and score it. Player 1 wins with at least as much.

use crate::game::board::{Board, Show};
use crate::game::info::{Info, Limits, Returns, Signature, Takes};
use crate::game::interval::Interval;
use crate::game::solve::{Moves, Solve};
use crate::game::table::{Key, Label, Tabled};
use crate::model::ending::{Answer, Ending, share};
use crate::model::input::Input;
use crate::model::progress::Progress;
use crate::model::rules::{Contest, Move, Rules};
use crate::model::stream::Stream;
use crate::model::words::signed;
use crate::solvers::ends::{self, EndsStream};
use crate::solvers::shrinking::Margins;
use crate::{Error, Player, Score};

/// The game on one row.
pub struct PredictTheWinner {
    pub(crate) row: Vec<i64>,
    margins: Margins<1>,
}

impl Rules for PredictTheWinner {
    type State = Interval;
    const CONTEST: Contest = Contest::Points;

    fn start(&self) -> Interval {
        Interval::whole(&self.row)
    }

    fn moves(&self, at: &Interval) -> impl Iterator<Item = Move> {
        at.moves()
    }

    fn play(&self, at: &mut Interval, chosen: Move) -> Score {
        self.row[at.take(chosen)].into()
    }
}

impl Solve for PredictTheWinner {
    const INFO: Info = Info {
        number: 486,
        slug: "predict-the-winner",
        title: "Predict the Winner",
        rule: "Take the first or last number, and add it to your score. Player 1 wins a tie.",
        technique: "interval table of margins",
        cost: ["O(n²)", "O(n)"],
        players: ["Player 1", "Player 2"],
        how_to_move: "l or r",
        example: "[1,5,2]",
        signature: Signature {
            names: &["predictTheWinner", "PredictTheWinner"],
            rust_name: "predict_the_winner",
            takes: Takes::Row,
            arguments: &["nums"],
            returns: Returns::Bool,
        },
        limits: Limits::new(1..=20, 0..=10_000_000),
        is_on_other_judges: true,
        lesson_limit: 500,
    };
    const STREAM: Option<fn() -> Box<dyn Stream>> = Some(|| Box::new(EndsStream::<1>::default()));

    fn solve(input: &Input, _: Progress<'_>) -> Result<Score, Error> {
        Ok(ends::try_solve(input.row())?.margin())
    }

    fn conclude(margin: Score, total: Score) -> Ending {
        Ending {
            answer: Answer::Bool(margin >= 0),
            winner: Some(if margin >= 0 { Player::First } else { Player::Second }),
            margin: Some(margin),
            scores: Some(share(total, margin)),
        }
    }

    fn new(input: Input, _: Progress<'_>) -> Result<Self, Error> {
        Ok(Self { row: input.into_rows().0, margins: Margins::default() })
    }

    fn value(&self, at: &Interval) -> Result<Score, Error> {
        self.margins.of(&self.row, at.range())
    }

    fn line(&self) -> Result<Moves<'_>, Error> {
        let ends = ends::perfect_ends(self.row.iter().map(|&value| value.into()))?;
        Ok(Box::new(ends.map(Move::End)))
    }
}

impl Show for PredictTheWinner {
    fn board(&self, at: &Interval, most: usize) -> Board {
        at.board(&self.row, most)
    }

    fn describe(&self, at: &Interval, chosen: Move) -> String {
        format!("takes {} from the {chosen}", signed(self.row[at.index(chosen)]))
    }
}

impl Tabled for PredictTheWinner {
    fn extent(&self) -> Key {
        (self.row.len(), self.row.len())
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
