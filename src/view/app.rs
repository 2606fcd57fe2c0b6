//! What the app can ask of the core, and what it gets back.

use serde::{Deserialize, Serialize};

use super::code::{CodeRequest, CodeView, starter};
use super::game::{GameView, heading, typed};
use super::lesson::{LessonView, ensure_drawable};
use super::mistake::MistakeView;
use super::play::PositionView;
use super::problem::Problem;
use super::table::position;
use crate::game::lesson::Formulation;
use crate::game::verdict::verdict;
use crate::game::{AnyGame, QUIETLY};
use crate::games::CATALOGUE;
use crate::model::words::grouped;
use crate::read;
use crate::teach::explanation::Explanation;
use crate::teach::play::Dealer;
use crate::{Error, Player};

/// A question. `game` is LeetCode's number, and `row` is text in any form that the reader takes.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "ask", rename_all = "lowercase")]
pub enum Request {
    Games,
    Answer { game: u16, row: String },
    Lesson { game: u16, row: String, formulation: Option<Formulation> },
    Mistake { game: u16, row: String, mistake: String },
    Deal { game: u16, seed: u32, second: bool },
    Position { game: u16, row: String, moves: Vec<usize>, most: usize },
    Code { game: u16, wanted: CodeRequest },
    Starter { game: u16, language: String },
}

/// The view that a request of the same name asks for, or else why there is none.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "ask", content = "view", rename_all = "lowercase")]
pub enum Reply {
    Games(Vec<GameView>),
    Answer(AnswerView),
    Lesson(Box<LessonView>),
    Mistake(Option<MistakeView>),
    Deal { row: String, promise: &'static str },
    Position(Box<PositionView>),
    Code(CodeView),
    Starter { code: String },
    Problem(Problem),
}

/// How an input ends, however long it is.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnswerView {
    /// The input as it was understood.
    input: String,
    /// What a problem statement calls n. No game is solved for an n near 2⁵³.
    size: u64,
    verdict: String,
    /// What LeetCode's function returns.
    returns: String,
    /// What the reader skipped or assumed.
    notes: Vec<String>,
}

/// Answers one JSON request with one JSON response.
pub fn respond(request: &str) -> String {
    let response = serde_json::from_str(request).map_err(Problem::new).and_then(answer);
    let response = response.unwrap_or_else(Reply::Problem);
    serde_json::to_string(&response).expect("a view has only text for keys")
}

fn answer(request: Request) -> Result<Reply, Problem> {
    Ok(match request {
        Request::Games => Reply::Games(CATALOGUE.iter().map(GameView::of).collect()),
        Request::Answer { game, row } => Reply::Answer(AnswerView::of(find(game)?, &row)?),
        Request::Lesson { game, row, formulation } => {
            Reply::Lesson(LessonView::of(&explain(find(game)?, &row, formulation)?).into())
        }
        Request::Mistake { game, row, mistake } => {
            let game = find(game)?;
            let flaw = game.flaw(&mistake).map_err(Problem::new)?;
            Reply::Mistake(MistakeView::of(&explain(game, &row, None)?.contrasted(flaw)?))
        }
        Request::Deal { game, seed, second } => {
            let user = if second { Player::Second } else { Player::First };
            let (input, promise) = Dealer::new(find(game)?, seed.into()).deal(user)?;
            Reply::Deal { row: typed(&input), promise: promise.sentence() }
        }
        Request::Position { game, row, moves, most } => {
            let at = position(find(game)?, row, moves)?;
            Reply::Position(PositionView::of(at.as_ref(), most)?.into())
        }
        Request::Code { game, wanted } => Reply::Code(CodeView::of(find(game)?, &wanted)?),
        Request::Starter { game, language } => {
            Reply::Starter { code: starter(find(game)?, &language)? }
        }
    })
}

fn find(number: u16) -> Result<&'static AnyGame, Problem> {
    let game = CATALOGUE.iter().find(|game| game.info.number == number);
    game.ok_or_else(|| Problem::new(format_args!("there is no game {number}")))
}

impl AnswerView {
    fn of(game: &'static AnyGame, row: &str) -> Result<Self, Problem> {
        let read::Parsed { input, notes } = read::one(row, game)?;
        let ending = game.solve(&input, QUIETLY)?;
        Ok(Self {
            input: heading(game, &input),
            size: input.size(),
            verdict: verdict(&game.info, &ending),
            returns: ending.answer.to_string(),
            notes: notes.iter().map(ToString::to_string).collect(),
        })
    }
}

fn explain(
    game: &'static AnyGame,
    row: &str,
    formulation: Option<Formulation>,
) -> Result<Explanation, Problem> {
    let (input, limit) = (read::one(row, game)?.input, game.info.lesson_limit);
    if input.size() > limit {
        let cause = format!("lessons for this game go only up to n = {}", grouped(limit));
        return Err(Error::OverLimit(cause).into());
    }
    let explanation = Explanation::new(game, input, formulation)?;
    ensure_drawable(&explanation)?;
    Ok(explanation)
}
