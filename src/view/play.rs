//! The positions of a game in play: one at a time for the app, or all at once for a saved page.

use serde::Serialize;

use super::game::{RowView, stone_taken};
use crate::game::position::Position;
use crate::model::rules::{Contest, Move};
use crate::teach::explanation::Explanation;
use crate::teach::graph::{Graph, GraphNode};
use crate::teach::narration::{cost, worth};
use crate::{Error, Score};

const MOST_STONES: usize = 100;

/// What a player sees, and what each move is worth.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PositionView {
    row: RowView,
    /// Whatever else the next move depends on.
    note: Option<String>,
    /// Its value to the mover.
    value: String,
    moves: Vec<MoveView>,
    /// How many legal moves `moves` leaves out.
    unlisted: usize,
    /// A move that gives up nothing, unless the game is over.
    perfect: Option<MoveView>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MoveView {
    /// Its place among the legal moves, from 0.
    number: usize,
    /// It in words, to follow a player's name.
    words: String,
    /// The stone that it takes, if it takes just one.
    stone: Option<usize>,
    gain: String,
    worth: String,
    /// What it gives up, unless it is perfect.
    cost: Option<String>,
    /// Whether a hint should point it out. Where every move loses, none is best.
    best: bool,
}

/// Every position that can follow some moves of the perfect game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GraphView {
    /// How many moves come first: none, unless the whole game is too large.
    opening: usize,
    /// Who is then to move, counting from 0, and what each player has gained.
    mover: usize,
    scores: [String; 2],
    start: usize,
    nodes: Vec<NodeView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct NodeView {
    position: PositionView,
    /// The node that each move leads to.
    next: Vec<usize>,
}

/// A position, as far as its moves are judged by it.
struct Standing<'a> {
    contest: Contest,
    row: &'a RowView,
    value: Score,
}

impl Standing<'_> {
    /// The view of a move that gains `gain` at once, and is worth `value` in all.
    fn judge(&self, number: usize, chosen: Move, words: String, worths: [Score; 2]) -> MoveView {
        let ([gain, value], contest) = (worths, self.contest);
        MoveView {
            number,
            words,
            stone: stone_taken(chosen, &self.row.span()),
            gain: gain.to_string(),
            worth: worth(contest, value),
            cost: (value < self.value).then(|| cost(contest, self.value - value)),
            best: value == self.value && (contest != Contest::WinOrLose || value > 0),
        }
    }
}

impl PositionView {
    /// Lists the first `most` moves, and any other that takes a stone on show.
    pub fn of(at: &dyn Position, most: usize) -> Result<Self, Error> {
        let board = at.board(MOST_STONES);
        let row = RowView::of(&board.strips);
        let standing = Standing { contest: at.contest(), row: &row, value: at.value()? };
        let view = |(number, chosen): (usize, Move)| {
            let worths = [at.fork().play(chosen).gain, at.move_value(chosen)?];
            Ok(standing.judge(number, chosen, at.describe(chosen), worths))
        };
        let on_show = |chosen| matches!(chosen, Move::Stone(index) if row.ends_with(index));
        let listed = at.moves().enumerate().filter(|&(at, chosen)| at < most || on_show(chosen));
        let moves = listed.map(view).collect::<Result<Vec<_>, Error>>()?;
        let best = at.best_move()?;
        let perfect = at.moves().enumerate().find(|&(_, chosen)| Some(chosen) == best);
        Ok(Self {
            perfect: perfect.map(view).transpose()?,
            value: standing.value.to_string(),
            unlisted: at.moves().count() - moves.len(),
            note: board.note,
            row,
            moves,
        })
    }
}

impl GraphView {
    pub fn of(explanation: &Explanation) -> Result<Self, Error> {
        // The smaller budget of moves keeps the page of a row of 30 under 320 KB, and the larger
        // holds the whole of a row of 100 where only the ends can be taken.
        let budget = if explanation.input.size() <= 30 { 3_000 } else { 20_000 };
        let Graph { opening, nodes, start } = Graph::of(explanation.start.as_ref(), budget)?;
        let mut at = explanation.start.fork();
        explanation.line[..opening].iter().for_each(|step| _ = at.play(step.played.chosen));
        Ok(Self {
            opening,
            mover: at.mover().index(),
            scores: at.scores().map(|score| score.to_string()),
            start,
            nodes: nodes.into_iter().map(|node| NodeView::of(node, at.contest())).collect(),
        })
    }
}

impl NodeView {
    fn of(GraphNode { board, value, edges }: GraphNode, contest: Contest) -> Self {
        let row = RowView::of(&board.strips);
        let standing = Standing { contest, row: &row, value };
        let next = edges.iter().map(|edge| edge.to).collect();
        let moves: Vec<_> = (edges.into_iter().enumerate())
            .map(|(at, edge)| standing.judge(at, edge.chosen, edge.words, [edge.gain, edge.value]))
            .collect();
        let perfect = moves.iter().find(|each| each.cost.is_none()).cloned();
        let (note, value) = (board.note, value.to_string());
        Self { position: PositionView { row, note, value, moves, unlisted: 0, perfect }, next }
    }
}
