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
        summary: "The recurrence uses the wrong moves, or computes the value of a move wrongly.",
        advice: "After your move, it is the opponent's turn. For each move, check what it scores \
                 and which position comes next. Whose result does the cell for that position \
                 hold? Should you add it or subtract it?",
        forms: Form::filling::<G>(recipes),
    }
}

/// A cell is read before it is filled.
pub fn loop_order<G: Tabled>(recipes: &[Recipe]) -> Mistake {
    Mistake {
        kind: MistakeKind::LoopOrder,
        summary: "A cell is read before the loops have filled it.",
        advice: "Each cell reads positions that come later in the game. Order the loops so that \
                 those positions are filled first. Also check that the loops reach the cell for \
                 the whole game.",
        forms: Form::filling::<G>(recipes),
    }
}

/// The smallest positions are wrong.
pub fn base_case<G: Tabled>(recipes: &[Recipe]) -> Mistake {
    Mistake {
        kind: MistakeKind::BaseCase,
        summary: "The last positions of the game have the wrong value.",
        advice: "Play the shortest games on paper, and follow the rules exactly. Compare the \
                 results with your base case. All the other cells are computed from the base case.",
        forms: Form::filling::<G>(recipes),
    }
}

/// A maximum starts from 0.
pub fn zero_start<G: Tabled>(recipes: &[Recipe]) -> Mistake {
    Mistake {
        kind: MistakeKind::ZeroStart,
        summary: "The best value starts at 0, or an impossible move gives 0. That 0 can beat every \
                  real move.",
        advice: "A player cannot skip a turn, so the best value must come from a real move. Check \
                 the starting value of your maximum.",
        forms: Form::filling::<G>(recipes),
    }
}

/// A memo takes one position for another.
pub fn memo_key<G: Tabled>(recipes: &[Recipe]) -> Mistake {
    Mistake {
        kind: MistakeKind::MemoKey,
        summary: "Two different positions share one entry of the memo.",
        advice: "The key must include everything that the result depends on. Different positions \
                 must get different keys. Compare your key with your function's arguments.",
        forms: Form::filling::<G>(recipes),
    }
}

/// The opponent's cell has the wrong sign.
pub const ADDS: Recipe = Recipe {
    why: "The opponent moves next, so the next cell holds the opponent's margin. If you add it, \
          you count their margin as yours.",
    ..Recipe::editing("adds", "adds the opponent's margin", |_, _, terms| {
        terms.iter_mut().for_each(|term| term.subtracts = false);
    })
};

/// Both players take the maximum.
pub const BOTH_MAXIMISE: Recipe = Recipe {
    name: "both-maximise",
    does: "makes both players maximise the first player's score",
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
    why: "Each cell holds the result for the player to move, and that player wants the largest \
          value.",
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
    why: "Every move has a negative value here. The 0 is only the starting value of the maximum.",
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
