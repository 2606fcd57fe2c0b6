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
        summary: "The same position is worked out again and again.",
        advice: "Keep each position's value in a memo, which is a table or a map. Look there before \
                 you work a position out. To say \"not yet known\", use a mark that no position can be \
                 worth.",
        forms: Vec::new(),
    }
}

/// Right without a memo, and beyond the help of one. Only watching the calls gives it away.
pub fn carries_scores() -> Mistake {
    Mistake {
        kind: MistakeKind::CarriesScores,
        summary: "The recursion carries the points scored so far, so no memo can make it both right \
                  and fast.",
        advice: "The past does not change the best move. Leave the scores out, and return a number that says what the rest of the game is worth to the player to move. \
                 That number depends on the position alone, so a memo then works.",
        forms: Vec::new(),
    }
}

/// A rule in place of a search. Everyone's rule differs, so it has no forms: only watching the
/// solution run gives it away.
pub fn no_search() -> Mistake {
    Mistake {
        kind: MistakeKind::NoSearch,
        summary: "It plays by a fixed rule, and does not search the ways in which the game can go on.",
        advice: "A move is only as good as the position that it leaves. Work out what the rest of \
                 the game is worth after each move, and keep the best.",
        forms: Vec::new(),
    }
}

/// Taking whatever scores most at once.
pub fn greedy<G: Solve>() -> Mistake {
    Mistake {
        kind: MistakeKind::Greedy,
        summary: "Each move is chosen by the next few points, and not by how the game ends.",
        advice: "A move also decides what is left for the next. Compare whole games, not single \
                 moves: what is the position that you leave worth?",
        forms: vec![
            Form::playing::<G>(
                "most-now",
                "always makes the move that scores most now",
                LARGEST,
                |game| greedy_line(game, Prefer::First, false),
            ),
            Form::playing::<G>(
                "most-now-last",
                "always makes the move that scores most now, and the last such move if several do",
                LARGEST,
                |game| greedy_line(game, Prefer::Last, false),
            ),
            Form::playing::<G>("one-ahead", "looks only one move ahead", LARGEST / 10, |game| {
                greedy_line(game, Prefer::First, true)
            }),
            Form::playing::<G>(
                "one-ahead-last",
                "looks only one move ahead, and makes the last of equally good moves",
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
        advice: "Is this an unfinished stub? Check that the function works something out from its \
                 argument, and that it returns what it worked out.",
        forms,
    }
}
