//! The mistakes that people make in Stone Game II.

use super::rules::StoneGameII as Game;
use crate::game::mistakes::recipe::TermEdit;
use crate::game::mistakes::recipe::{Holds, Loops, Order};
use crate::game::mistakes::tables::{self, keyed, redirect, set};
use crate::game::mistakes::{Form, Mistake, MistakeKind, Recipe, turns};
use crate::game::mistakes::{general, opponents};
use crate::model::integer::total;

pub fn all() -> Vec<Mistake> {
    vec![
        general::greedy::<Game>(),
        shrinking_m(),
        general::no_memo(),
        general::carries_scores(),
        general::constant::<Game>(),
        recurrence(),
        loop_order(),
        base_case(),
        tables::zero_start::<Game>(&[tables::FROM_ZERO]),
        memo_key(),
        general::no_search(),
        opponents::weak_opponent::<Game>(),
    ]
}

/// A bug in the table of totals, which is the one that the lesson fills.
const fn editing(name: &'static str, does: &'static str, edit: TermEdit) -> Recipe {
    Recipe::editing(name, does, edit).holding(Holds::Total)
}

fn shrinking_m() -> Mistake {
    Mistake {
        kind: MistakeKind::ShrinkingM,
        summary: "M is set to the number of piles just taken, so M can decrease.",
        advice: "Read the rule for M again. What is M after a move that takes fewer than M piles?",
        forms: Form::filling::<Game>(&[editing(
            "m-is-x",
            "sets M to X, the number of piles just taken, even if M was larger",
            |_, (i, _), terms| redirect(terms, |(next, _)| (next, next - i)),
        )]),
    }
}

fn recurrence() -> Mistake {
    Mistake {
        advice: "Check which moves you try, and what M is after each one. Whose result does the \
                 next cell hold? Should you add it or subtract it?",
        ..tables::recurrence::<Game>(&[
            tables::ADDS,
            tables::BOTH_MAXIMISE,
            tables::WORST.holding(Holds::Total),
            editing("misses-last", "never tries to take exactly 2M piles", |_, (_, m), terms| {
                terms.truncate(2 * m - 1)
            }),
            editing(
                "misses-last-midway",
                "takes exactly 2M piles only when that ends the game",
                |row, (i, m), terms| {
                    terms.truncate(2 * m - usize::from(i + 2 * m < row.len()));
                },
            ),
            editing(
                "up-to-m",
                "takes at most M piles, although the rules allow 2M",
                |_, (_, m), terms| terms.truncate(m),
            ),
            editing("fixed-m", "never raises M", |_, (_, m), terms| {
                redirect(terms, |(next, _)| (next, m))
            }),
        ])
    }
}

fn loop_order() -> Mistake {
    let m_outside = Recipe {
        name: "m-outside",
        does: "fills the table one M at a time, starting from M = 1",
        holds: Holds::Total,
        order: Order::Loops(Loops { swapped: true, base_first: false, ..Loops::SOUND }),
        ..Recipe::RIGHT
    };
    // Filled forwards, a table of totals gives Alice every pile, just as `adds` does.
    tables::loop_order::<Game>(&[
        m_outside,
        tables::FORWARDS.called("forwards", "fills a table of margins from the start of the input"),
    ])
}

fn base_case() -> Mistake {
    tables::base_case::<Game>(&[
        editing(
            "takes-all-early",
            "takes all the piles when 2M + 1 are left, although a move can take at most 2M",
            |row, (i, m), terms| {
                set(terms, (i + 2 * m + 1 >= row.len()).then(|| total(&row[i..])));
            },
        ),
        Recipe {
            why: "With one pile left, the player to move takes it. So the cell should hold that \
                  pile.",
            ..editing("last-unset", "gives 0 when one pile is left", |row, (i, _), terms| {
                set(terms, (i + 1 == row.len()).then_some(0))
            })
        },
    ])
}

fn memo_key() -> Mistake {
    let keys = [
        keyed("no-m", "uses only i as the key of its memo, without M", |(i, _)| i),
        keyed("sum", "uses i + M as the key of its memo", |(i, m)| i + m),
    ];
    tables::memo_key::<Game>(&keys.map(|recipe| recipe.holding(Holds::Total)))
        .and([turns::no_turn_in_the_key::<Game>()])
}
