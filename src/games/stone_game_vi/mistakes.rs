//! The mistakes that people make in Stone Game VI.

use super::rules::StoneGameVI as Game;
use crate::Score;
use crate::game::greedy::Prefer;
use crate::game::greedy::greedy_line;
use crate::game::mistakes::general;
use crate::game::mistakes::{Form, Mistake, MistakeKind, ties};
use crate::game::table::LARGEST;
use crate::model::rules::Move;

pub fn all() -> Vec<Mistake> {
    vec![greedy(), ties::tie::<Game>(), general::constant::<Game>(), no_game()]
}

fn no_game() -> Mistake {
    Mistake {
        summary: "The code computes the answer from the values, without playing the game by its \
                  rules.",
        advice: "The players take turns, and Alice moves first. When one player takes a stone, \
                 the other cannot take it. Each player has their own value for each stone.",
        ..general::no_search()
    }
}

fn greedy() -> Mistake {
    let sorts = |name, does, line| Form::playing::<Game>(name, does, u64::MAX, line);
    Mistake {
        kind: MistakeKind::Greedy,
        summary: "The stones are taken in the wrong order.",
        advice: "When you take a stone, the opponent cannot get it. Compute how much the margin \
                 changes when a stone goes to Alice instead of Bob.",
        forms: vec![
            Form::playing::<Game>(
                "own-value",
                "makes each player take the stone with the highest value for that player",
                LARGEST,
                |game| greedy_line(game, Prefer::First, false),
            ),
            sorts(
                "difference",
                "takes the stones in order of Alice's value minus Bob's, highest first",
                |game| ranked_by(game, |a, b| a - b),
            ),
            sorts(
                "distance",
                "takes the stones in order of the gap between their two values, largest first",
                |game| ranked_by(game, |a, b| (a - b).abs()),
            ),
            sorts(
                "larger-value",
                "takes the stones in order of the larger of their two values, highest first",
                |game| ranked_by(game, Score::max),
            ),
            sorts(
                "alices-value",
                "takes the stones in order of Alice's value alone, highest first",
                |game| ranked_by(game, |a, _| a),
            ),
        ],
    }
}

fn ranked_by(game: &Game, rank: fn(Score, Score) -> Score) -> Vec<Move> {
    let mut order: Vec<_> = (0..game.alice.len()).collect();
    order.sort_by_key(|&i| -rank(game.alice[i].into(), game.bob[i].into()));
    order.into_iter().map(Move::Stone).collect()
}
