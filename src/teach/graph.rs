//! Every position of a game with its moves and their values, so that a page can be played without
//! a solver.

use std::collections::HashMap;

use crate::game::position::{Board, Position};
use crate::model::rules::Move;
use crate::{Error, Score};

const MOST_STONES: usize = 100;

/// The positions that can follow some opening.
#[derive(Clone, Debug)]
pub struct Graph {
    /// How many moves of the perfect game come first: none, unless the whole game is over budget.
    pub opening: usize,
    /// The positions. Moves lead only to earlier ones.
    pub nodes: Vec<GraphNode>,
    /// The position after the opening.
    pub start: usize,
}

/// A position.
#[derive(Clone, Debug)]
pub struct GraphNode {
    /// What a player sees.
    pub board: Board,
    /// Its value to the mover.
    pub value: Score,
    /// The legal moves.
    pub edges: Vec<Edge>,
}

/// A move.
#[derive(Clone, Debug)]
pub struct Edge {
    /// Which one.
    pub chosen: Move,
    /// It in words, to follow a player's name.
    pub words: String,
    /// What it scores.
    pub gain: Score,
    /// What it is worth to the mover.
    pub value: Score,
    /// The position that it leaves.
    pub to: usize,
}

impl Graph {
    /// Explores the perfect game's positions from the last to the first, and stops before the one
    /// that would take the count of moves past `budget`.
    pub fn of(start: &dyn Position, budget: usize) -> Result<Self, Error> {
        let mut at = start.fork();
        let mut line = vec![at.fork()];
        for chosen in start.line()? {
            at.play(chosen);
            line.push(at.fork());
        }
        let mut explorer = Explorer { budget, nodes: Vec::new(), known: HashMap::new() };
        let (mut opening, mut start) = (0, 0);
        for (moves, at) in line.iter().enumerate().rev() {
            let Some(node) = explorer.visit(at.as_ref())? else { break };
            (opening, start) = (moves, node);
        }
        explorer.nodes.truncate(start + 1);
        Ok(Self { opening, nodes: explorer.nodes, start })
    }
}

struct Explorer {
    /// The moves that may still be added. It also bounds the depth of the recursion.
    budget: usize,
    nodes: Vec<GraphNode>,
    /// The node of each position, by its identity.
    known: HashMap<usize, usize>,
}

impl Explorer {
    /// Adds a position after all that follow it, unless the budget runs out.
    fn visit(&mut self, at: &dyn Position) -> Result<Option<usize>, Error> {
        let identity = at.identity();
        if let Some(&node) = self.known.get(&identity) {
            return Ok(Some(node));
        }
        let Some(left) = self.budget.checked_sub(at.moves().count()) else { return Ok(None) };
        self.budget = left;
        let mut edges = Vec::new();
        for chosen in at.moves() {
            let mut next = at.fork();
            let gain = next.play(chosen).gain;
            let Some(to) = self.visit(next.as_ref())? else { return Ok(None) };
            let value = at.contest().move_value(gain, self.nodes[to].value);
            edges.push(Edge { chosen, words: at.describe(chosen), gain, value, to });
        }
        let value = edges.iter().map(|edge| edge.value).max().map_or_else(|| at.value(), Ok)?;
        self.known.insert(identity, self.nodes.len());
        self.nodes.push(GraphNode { board: at.board(MOST_STONES), value, edges });
        Ok(Some(self.nodes.len() - 1))
    }
}
