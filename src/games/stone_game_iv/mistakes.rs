//! The mistakes that people make in Stone Game IV.

use super::rules::StoneGameIV as Game;
use crate::game::greedy::line_of;
use crate::game::mistakes::general;
use crate::game::mistakes::tables::{self, set};
use crate::game::mistakes::{Form, Mistake, MistakeKind, Recipe};
use crate::game::solve::Solve;
use crate::games::common::counts;
use crate::model::ending::win_value;
use crate::solvers::stone_game_iv::squares;

/// Filled in the wrong order, the table answers the same for every pile, so that is `constant`.
pub fn all() -> Vec<Mistake> {
    vec![
        greedy(),
        general::no_memo(),
        general::constant::<Game>(),
        recurrence(),
        base_case(),
        general::no_search(),
    ]
}

fn greedy() -> Mistake {
    let largest = |game: &Game| line_of(game, |pile| counts(squares(*pile).rev()).next());
    Mistake {
        kind: MistakeKind::Greedy,
        summary: "Each player takes the largest possible square.",
        advice: "A smaller square may be the only one that wins. Try every square, and ask \
                 whether the opponent can win with the remaining pile.",
        forms: vec![Form::playing(
            "largest-square",
            "always takes the largest square",
            *Game::INFO.limits.size.end(),
            largest,
        )],
    }
}

fn recurrence() -> Mistake {
    tables::recurrence::<Game>(&[
        Recipe {
            why: "The player to move chooses, so one winning move is enough.",
            ..tables::WORST.called(
                "every-move",
                "counts a pile as a win only if every move leaves a losing pile",
            )
        },
        tables::MISSES_LAST
            .called("misses-last", "never tries the largest square, if there is another"),
    ])
}

fn base_case() -> Mistake {
    // Stopping the squares short of the pile gives the same answers.
    let does = "never counts taking the whole pile as a win";
    tables::base_case::<Game>(&[Recipe {
        why: "The wrong method treats an empty pile as a win for the player to move. But that \
              player has no move, and so loses.",
        ..Recipe::editing("empty-wins", does, |_, (_, n), terms| {
            set(terms, (n == 0).then_some(win_value(true)))
        })
    }])
}
