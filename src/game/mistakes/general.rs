//! The mistakes that need only a game's rules. A game lists those that apply to it.

use super::{Form, Mistake, MistakeKind};
use crate::game::greedy::Prefer;
use crate::game::greedy::greedy_line;
use crate::game::judge::Judge;
use crate::game::solve::Solve;
use crate::game::table::LARGEST;
use crate::model::ending::Ending;
use crate::model::input::Input;

/// Right, but exponential. It has no forms, since only its running time gives it away.
pub fn no_memo() -> Mistake {
    Mistake {
        kind: MistakeKind::NoMemo,
        summary: "The same position is computed many times.",
        advice: "Store each position's value in a memo, which is a table or a map. Check the memo \
                 before you compute a position. To mark a position as \"not computed yet\", use a \
                 value that no position can have.",
        forms: Vec::new(),
    }
}

/// Right without a memo, and beyond the help of one. Only watching the calls gives it away.
pub fn carries_scores() -> Mistake {
    Mistake {
        kind: MistakeKind::CarriesScores,
        summary: "The recursion passes along the points scored so far. So no memo can make it \
                  both correct and fast.",
        advice: "The earlier points do not change the best move. Remove the scores from the \
                 arguments. Return the value of the rest of the game for the player to move. That \
                 value depends only on the position, so a memo will work.",
        forms: Vec::new(),
    }
}

/// A rule in place of a search. Everyone's rule differs, so it has no forms: only watching the
/// solution run gives it away.
pub fn no_search() -> Mistake {
    Mistake {
        kind: MistakeKind::NoSearch,
        summary: "The code follows a fixed rule. It does not search the possible moves to the end \
                  of the game.",
        advice: "The value of a move depends on the position after it. For each move, compute the \
                 value of the rest of the game. Then keep the best move.",
        forms: Vec::new(),
    }
}

/// Taking whatever scores most at once.
pub fn greedy<G: Solve>() -> Mistake {
    Mistake {
        kind: MistakeKind::Greedy,
        summary: "Each move is chosen for the points that it gives soon, not for the final result.",
        advice: "A move also decides which moves are possible next. Compare whole games, not \
                 single moves. What is the value of the position after your move?",
        forms: vec![
            Form::playing::<G>(
                "most-now",
                "always makes the move that scores most now",
                LARGEST,
                |game| greedy_line(game, Prefer::First, false),
            ),
            Form::playing::<G>(
                "most-now-last",
                "always makes the move that scores most now, choosing the last move if several \
                 are equal",
                LARGEST,
                |game| greedy_line(game, Prefer::Last, false),
            ),
            Form::playing::<G>("one-ahead", "looks only one move ahead", LARGEST / 10, |game| {
                greedy_line(game, Prefer::First, true)
            }),
            Form::playing::<G>(
                "one-ahead-last",
                "looks only one move ahead, choosing the last move if several are equal",
                LARGEST / 10,
                |game| greedy_line(game, Prefer::Last, true),
            ),
        ],
    }
}

/// Not looking at the input. It has a form for each answer that a judge can tell from the others.
pub fn constant<G: Solve>() -> Mistake {
    let solvers: [(_, fn(&Input) -> _); 3] = [
        ("same", |_| Some(G::conclude(0, 0))),
        ("win", |_| Some(G::conclude(1, 1))),
        ("loss", |_| Some(G::conclude(-1, 1))),
    ];
    let (mut forms, mut earlier) = (Vec::new(), Vec::<Ending>::new());
    for (name, solve) in solvers {
        let Some(ending) = solve(&Input::Number(0)) else { continue };
        let is_like = |other: &Ending| {
            let mut judges = Judge::ALL.into_iter().filter(|judge| judge.sets(&G::INFO));
            judges.all(|judge| judge.output(other) == judge.output(&ending))
        };
        if earlier.iter().any(is_like) {
            continue;
        }
        let mut does = format!("always answers {}", ending.answer);
        if earlier.iter().any(|other| other.answer == ending.answer) {
            let margin = Judge::Atcoder.output(&ending);
            does += &format!(", or {margin} to a judge that asks for the margin");
        }
        // A game lists its mistakes once, and keeps them for good.
        forms.push(Form::new(name, does.replace('-', "−").leak(), solve));
        earlier.push(ending);
    }
    Mistake {
        kind: MistakeKind::Constant,
        summary: "The answer does not depend on the input.",
        advice: "Is the code unfinished? Check that the function computes a result from its \
                 argument, and returns that result.",
        forms,
    }
}
