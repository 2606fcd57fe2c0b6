//! One wrong solver.

use std::fmt;

use super::fill::{self, Write};
use super::recipe::Recipe;
use super::recurrence::{self, Open, Recurrence};
use crate::game::lesson::Passage;
use crate::game::solve::Solve;
use crate::game::table::Tabled;
use crate::model::ending::Ending;
use crate::model::input::Input;
use crate::model::progress::QUIETLY;
use crate::model::rules::{Contest, Move};

/// One wrong solver.
pub struct Form {
    /// What tells it from the other forms of its mistake: `other-end`.
    pub name: &'static str,
    /// What it does, to follow "a solver that": "always takes the larger end".
    pub does: &'static str,
    /// The largest input that it is meant for. Past that, it may decline.
    pub largest: u64,
    method: Method,
}

type Steps = fn(&Input) -> Option<Vec<Passage>>;
type PlayOut = dyn Fn(&Input) -> Option<(Vec<Move>, Ending)> + Send + Sync;

enum Method {
    Answers(fn(&Input) -> Option<Ending>, Option<Steps>),
    Plays(Box<PlayOut>),
    Fills(Open, Recipe),
}

/// What there is to see of a form's work on one input.
pub enum Working<'a> {
    /// The one game that it plays.
    Game(Vec<Move>),
    /// The table that it fills.
    Table(Tables<'a>),
    /// Its reasoning, in this input's numbers.
    Steps(Vec<Passage>),
}

/// A table, filled wrongly and rightly.
pub struct Tables<'a> {
    /// The table.
    pub table: Box<dyn Recurrence>,
    /// The wrong way to fill it.
    pub recipe: &'a Recipe,
    /// What that writes.
    pub wrong: Vec<Write>,
    /// What it writes once its bug is fixed.
    pub right: Vec<Write>,
}

impl Form {
    /// A form that has only an answer to show.
    pub fn new(
        name: &'static str,
        does: &'static str,
        solve: fn(&Input) -> Option<Ending>,
    ) -> Self {
        Self {
            name,
            does,
            largest: crate::game::table::LARGEST,
            method: Method::Answers(solve, None),
        }
    }

    /// A form that has no table and plays no game, with the steps that lead to its answer.
    pub fn reasoning(
        name: &'static str,
        does: &'static str,
        solve: fn(&Input) -> Option<Ending>,
        steps: Steps,
    ) -> Self {
        Self { method: Method::Answers(solve, Some(steps)), ..Self::new(name, does, solve) }
    }

    /// A form that plays one whole game, on inputs of a size up to `largest`, and reports its end.
    pub fn playing<G: Solve>(
        name: &'static str,
        does: &'static str,
        largest: u64,
        line: fn(&G) -> Vec<Move>,
    ) -> Self {
        let play = move |input: &Input| {
            (input.size() <= largest).then_some(())?;
            let game = G::new(input.clone(), QUIETLY).ok()?;
            let (moves, mut at, mut value, mut sign) = (line(&game), game.start(), 0, 1);
            for &chosen in &moves {
                value += sign * game.play(&mut at, chosen);
                sign = if G::CONTEST == Contest::Solo { sign } else { -sign };
            }
            Some((moves, G::conclude(value + sign * game.end_value(&at), input.total())))
        };
        Self { name, does, largest, method: Method::Plays(Box::new(play)) }
    }

    /// The forms that fill a game's table by these recipes.
    pub fn filling<G: Tabled>(recipes: &[Recipe]) -> Vec<Self> {
        let form = |&recipe: &Recipe| {
            let method = Method::Fills(recurrence::open::<G>, recipe);
            Self { name: recipe.name, does: recipe.does, largest: G::LARGEST, method }
        };
        recipes.iter().map(form).collect()
    }

    /// What it concludes, or nothing where it would crash or take too long.
    pub fn solve(&self, input: &Input) -> Option<Ending> {
        match &self.method {
            Method::Answers(solve, _) => solve(input),
            Method::Plays(play) => Some(play(input)?.1),
            Method::Fills(open, recipe) => {
                let table = open(input)?;
                Some(
                    table.conclude(fill::value(table.as_ref(), input.row(), recipe), input.total()),
                )
            }
        }
    }

    /// How it gets there, if there is anything to see.
    pub fn working(&self, input: &Input) -> Option<Working<'_>> {
        match &self.method {
            Method::Answers(_, steps) => (*steps)?(input).map(Working::Steps),
            Method::Plays(play) => Some(Working::Game(play(input)?.0)),
            Method::Fills(open, recipe) => {
                let table = open(input)?;
                let [wrong, right] = [recipe, &Recipe::RIGHT.holding(recipe.holds)]
                    .map(|recipe| fill::writes(table.as_ref(), input.row(), recipe));
                Some(Working::Table(Tables { table, recipe, wrong, right }))
            }
        }
    }
}

impl fmt::Debug for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
