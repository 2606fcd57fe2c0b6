//! The mistakes of any game with a table. Each recipe spoils the recurrence that the game's rules
//! give, and a game lists those that change an answer within its limits.

use super::recipe::{Holds, Loops, Order, Pick};
use super::{Form, Mistake, MistakeKind, Recipe};
use crate::Score;
use crate::game::table::{Key, Tabled, Term};

/// A cell is worked out wrongly from the cells that it reads.
pub fn recurrence<G: Tabled>(recipes: &[Recipe]) -> Mistake {
    Mistake {
        kind: MistakeKind::Recurrence,
        summary: "The recurrence gets a move, or the value of a move, wrong.",
        advice: "After your move the opponent is the one to move. For each move, ask what it scores, \
                 which position it leaves, whose result that cell holds, and whether it counts for \
                 you or against you.",
        forms: Form::filling::<G>(recipes),
    }
}

/// A cell is read before it is filled.
pub fn loop_order<G: Tabled>(recipes: &[Recipe]) -> Mistake {
    Mistake {
        kind: MistakeKind::LoopOrder,
        summary: "The loops leave a cell unfilled when it is read.",
        advice: "Each cell reads positions that come later in the game. Order the loops so that \
                 those are ready, and check that they reach the cell for the whole game.",
        forms: Form::filling::<G>(recipes),
    }
}

/// The smallest positions are wrong.
pub fn base_case<G: Tabled>(recipes: &[Recipe]) -> Mistake {
    Mistake {
        kind: MistakeKind::BaseCase,
        summary: "The last positions of the game have the wrong value.",
        advice: "Play the shortest games by hand, by the rules as they are written, and compare \
                 them with your base case. Every other cell builds on those.",
        forms: Form::filling::<G>(recipes),
    }
}

/// A maximum starts from 0.
pub fn zero_start<G: Tabled>(recipes: &[Recipe]) -> Mistake {
    Mistake {
        kind: MistakeKind::ZeroStart,
        summary: "A 0 that no move earns is compared with the real moves, and can beat them.",
        advice: "A player cannot pass, so their best is always one of their real moves. Look at what \
                 your best value starts from.",
        forms: Form::filling::<G>(recipes),
    }
}

/// A memo takes one position for another.
pub fn memo_key<G: Tabled>(recipes: &[Recipe]) -> Mistake {
    Mistake {
        kind: MistakeKind::MemoKey,
        summary: "Two different positions share one entry of the memo.",
        advice: "The key must hold everything that the answer depends on, in a form that keeps \
                 different positions apart. Compare it with your function's arguments.",
        forms: Form::filling::<G>(recipes),
    }
}

/// The opponent's cell has the wrong sign.
pub const ADDS: Recipe = Recipe {
    why: "The cell that is read is the opponent's margin, since they move next. Adding it counts \
          their margin as yours.",
    ..Recipe::editing("adds", "adds the opponent's margin", |_, _, terms| {
        terms.iter_mut().for_each(|term| term.subtracts = false);
    })
};

/// Both players take the maximum.
pub const BOTH_MAXIMISE: Recipe = Recipe {
    name: "both-maximise",
    does: "has both players maximise the first player's score",
    why: "The opponent chooses the reply, and wants your score to be low. So the reply needs \
          min, not max.",
    holds: Holds::TwoMoves,
    reply: Pick::Max,
    ..Recipe::RIGHT
};

/// The mover takes the minimum.
pub const WORST: Recipe = Recipe {
    name: "worst",
    does: "picks the worst move for the player to move",
    why: "Each cell is seen from the side of the player to move, who wants the most.",
    mover: Pick::Min,
    ..Recipe::RIGHT
};

/// The loop over the moves ends early.
pub const MISSES_LAST: Recipe =
    Recipe::editing("misses-last", "never tries the last of its moves", |_, _, terms| {
        terms.truncate(terms.len().saturating_sub(1).max(1));
    });

/// The first index runs upwards.
pub const FORWARDS: Recipe = Recipe {
    name: "forwards",
    does: "fills the table from the start of the input",
    order: Order::Loops(Loops { first_rises: true, ..Loops::SOUND }),
    ..Recipe::RIGHT
};

/// The loops end early.
pub const ONE_SHORT: Recipe = Recipe {
    name: "one-short",
    does: "ends its loop one step early, and never fills the cell for the whole input",
    order: Order::OneShort,
    ..Recipe::RIGHT
};

/// Every maximum starts from 0.
pub const FROM_ZERO: Recipe = Recipe {
    why: "Every move is worth less than 0 here. The 0 is only what the maximum started from.",
    ..Recipe::editing("margin", "starts the best margin at 0", |_, _, terms| {
        terms.push(Term::constant(0));
    })
};

/// A recursion whose memo keeps each cell under this key.
pub const fn keyed(name: &'static str, does: &'static str, key: fn(Key) -> usize) -> Recipe {
    Recipe { name, does, order: Order::Recursion, slot: Some(key), ..Recipe::RIGHT }
}

/// Makes a cell a base case with this value, if there is one.
pub fn set(terms: &mut Vec<Term>, value: Option<impl Into<Score>>) {
    if let Some(value) = value {
        terms.clear();
        terms.push(Term::constant(value.into()));
    }
}

/// Makes each term read another cell, given the one that it should.
pub fn redirect(terms: &mut [Term], to: impl Fn(Key) -> Key) {
    terms.iter_mut().for_each(|term| term.reads = term.reads.map(&to));
}
