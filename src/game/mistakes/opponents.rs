//! A first player who plays perfectly, against an opponent who does not.

use rustc_hash::FxHashMap;

use super::{Form, Mistake, MistakeKind};
use crate::Score;
use crate::game::greedy::{Prefer, greedy_move};
use crate::game::solve::Solve;
use crate::game::table::LARGEST;
use crate::model::rules::{Move, Rules};

const LARGEST_SEARCH: u64 = LARGEST / 10;

/// The moves that the opponent may make. Of those, they make the one that suits the first player.
type Replies<G> = fn(&G, &<G as Rules>::State) -> Vec<Move>;

/// The first player's margin, and the move that leads to it.
type BestMove = (Score, Option<Move>);

pub fn weak_opponent<G: Solve>() -> Mistake {
    Mistake {
        kind: MistakeKind::WeakOpponent,
        summary: "The code does not let the opponent make their best move.",
        advice: "Both players plan to the end of the game, and each wants the best result for \
                 themselves. Try every move of the opponent. Assume that they choose the worst \
                 one for you.",
        forms: vec![
            Form::playing::<G>(
                "greedy",
                "assumes that the opponent always takes the most points now",
                LARGEST_SEARCH,
                |game| {
                    line_against(game, |game, at| {
                        Vec::from_iter(greedy_move(game, at, Prefer::First, false))
                    })
                },
            ),
            Form::playing::<G>(
                "greedy-last",
                "assumes that the opponent always takes the most points now, choosing the last \
                 move if several are equal",
                LARGEST_SEARCH,
                |game| {
                    line_against(game, |game, at| {
                        Vec::from_iter(greedy_move(game, at, Prefer::Last, false))
                    })
                },
            ),
        ],
    }
}

/// For a game without totals. In the others, this is `recurrence:both-maximise`.
pub fn helping<G: Solve>() -> Form {
    Form::playing::<G>(
        "helps",
        "assumes that the opponent makes the moves that are best for the first player",
        LARGEST_SEARCH,
        |game| line_against(game, |game, at| game.moves(at).collect()),
    )
}

fn line_against<G: Solve>(game: &G, replies: Replies<G>) -> Vec<Move> {
    let (mut memo, mut at) = (FxHashMap::default(), game.start());
    let turns = [1, -1].into_iter().cycle();
    let play = |sign| {
        best(game, replies, &at, sign, &mut memo)
            .1
            .inspect(|&chosen| _ = game.play(&mut at, chosen))
    };
    turns.map_while(play).collect()
}

/// The `sign` is 1 on that player's turn.
fn best<G: Solve>(
    game: &G,
    replies: Replies<G>,
    at: &G::State,
    sign: Score,
    memo: &mut FxHashMap<(G::State, Score), BestMove>,
) -> BestMove {
    if let Some(&known) = memo.get(&(at.clone(), sign)) {
        return known;
    }
    let moves = if sign > 0 { game.moves(at).collect() } else { replies(game, at) };
    let results = moves.into_iter().map(|chosen| {
        let mut next = at.clone();
        let gain = game.play(&mut next, chosen);
        (sign * gain + best(game, replies, &next, -sign, memo).0, Some(chosen))
    });
    let result = results.min_by_key(|(margin, _)| -margin).unwrap_or((0, None));
    memo.insert((at.clone(), sign), result);
    result
}
