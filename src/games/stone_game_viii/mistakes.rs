//! The mistakes that people make in Stone Game VIII.

use super::rules::StoneGameVIII as Game;
use crate::game::mistakes::general;
use crate::game::mistakes::tables::{self, set};
use crate::game::mistakes::{Mistake, Recipe};

pub fn all() -> Vec<Mistake> {
    vec![
        general::greedy::<Game>(),
        general::no_memo(),
        general::carries_scores(),
        general::constant::<Game>(),
        recurrence(),
        tables::loop_order::<Game>(&[tables::FORWARDS]),
        base_case(),
        zero_start(),
        general::no_search(),
    ]
}

fn recurrence() -> Mistake {
    tables::recurrence::<Game>(&[
        tables::ADDS,
        tables::WORST,
        Recipe {
            why: "A move may also continue past this stone. The next cell already holds the value \
                  of that choice.",
            ..tables::MISSES_LAST.called("never-further", "always merges exactly two stones")
        },
        Recipe::editing(
            "scores-the-stone",
            "scores only the stone where a move ends, instead of the sum up to that stone",
            |row, (i, _), terms| terms[0].gain = row[i].into(),
        ),
    ])
}

fn base_case() -> Mistake {
    Mistake {
        summary: "The table begins or ends at the wrong place.",
        advice: "What does the last move score? How many stones must the first move take?",
        ..tables::base_case::<Game>(&[
            Recipe {
                name: "one-stone",
                does: "lets the first move take only one stone",
                answers_from: |_| Some((0, 0)),
                ..Recipe::RIGHT
            },
            Recipe {
                why: "The last move merges all the stones, so it scores their total.",
                ..Recipe::editing(
                    "last-stone",
                    "scores only the last stone for the last move",
                    |row, (i, _), terms| set(terms, (i + 1 == row.len()).then(|| row[i])),
                )
            },
        ])
    }
}

fn zero_start() -> Mistake {
    let last = Recipe {
        why: "A move that reaches the last stone scores the total of all the stones. A player \
              cannot skip a turn.",
        ..Recipe::editing(
            "last",
            "starts its best value at 0 instead of the total",
            |row, (i, _), terms| set(terms, (i + 1 == row.len()).then_some(0)),
        )
    };
    Mistake {
        summary: "The best value starts at 0 instead of the value of a real move.",
        ..tables::zero_start::<Game>(&[last, tables::FROM_ZERO])
    }
}
