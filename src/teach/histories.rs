//! Two ways of reaching one position, with other scores. They show why a recursion that carries the
//! scores can have no useful memo.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::game::position::Position;
use crate::game::{AnyGame, QUIETLY};
use crate::model::ending::Answer;
use crate::model::input::Input;
use crate::model::rules::Move;
use crate::{Error, Score};

/// The search ends after this many moves, which takes a fraction of a second.
const MOST_MOVES: usize = 100_000;

/// The first moves of a game.
#[derive(Clone)]
pub struct History {
    pub moves: Vec<Move>,
    pub scores: [Score; 2],
    /// The answer, if play is perfect from there on.
    pub answer: Answer,
}

/// What a search of the games on one input found.
pub struct Histories {
    /// The first position that two of them reach with different answers.
    pub meeting: Option<(Box<dyn Position>, [History; 2])>,
    /// How many unfinished positions there are, without the scores and with them. None if too many.
    pub counts: Option<[u64; 2]>,
}

impl Histories {
    pub fn of(game: &AnyGame, input: &Input) -> Result<Self, Error> {
        let mut waiting = VecDeque::from([(game.open(input.clone(), QUIETLY)?, Vec::new())]);
        let mut firsts: FxHashMap<_, History> = FxHashMap::default();
        let (mut seen, mut meeting, mut tried) = (FxHashSet::default(), None, 0);
        while tried < MOST_MOVES
            && let Some((at, moves)) = waiting.pop_front()
        {
            let (position, scores) = ((at.identity(), at.mover().index()), at.scores());
            if at.is_over() || !seen.insert((position, scores)) {
                continue;
            }
            for chosen in at.moves() {
                let mut next = at.fork();
                next.play(chosen);
                waiting.push_back((next, [&moves[..], &[chosen]].concat()));
                tried += 1;
            }
            if meeting.is_none() {
                let answer = game.conclude(at.outlook()?, input.total()).answer;
                let history = History { moves, scores, answer };
                let first = firsts.entry(position).or_insert_with(|| history.clone());
                meeting = (first.answer != answer).then(|| (at, [first.clone(), history]));
            }
        }
        let positions: FxHashSet<_> = seen.iter().map(|&(position, _)| position).collect();
        let counts = waiting.is_empty().then_some([positions.len() as u64, seen.len() as u64]);
        Ok(Self { meeting, counts })
    }
}
