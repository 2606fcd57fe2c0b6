//! What a solution's cells or calls may stand for.

use std::collections::BTreeSet;

use super::indexing::{IndexedRun, Indexing, width};
use crate::game::AnyGame;
use crate::game::lesson::Formulation;
use crate::game::positions::{Extent, Positions, Subgame, Transition};
use crate::model::rules::Contest;

/// From here on a value stands for infinity.
const HUGE: i64 = 100_000_000;

#[derive(Clone, Copy)]
pub struct Meaning {
    game: &'static AnyGame,
    indexing: Indexing,
    measure: Measure,
    side: Viewpoint,
}

#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Margin,
    Total,
    /// How a win and a loss are written.
    Outcome(i64, i64),
}

/// Whose value a step holds.
#[derive(Clone, Copy, PartialEq)]
enum Viewpoint {
    Mover,
    /// The mover's if an even number of stones is gone, or the other way round.
    Parity(bool),
    /// The mover's where this coordinate has this value.
    Flag(usize, i64),
}

/// A step, marked against what it should be under a meaning.
#[derive(Clone, Copy, PartialEq)]
pub struct Grade {
    pub position: Subgame,
    pub right: i64,
    pub is_right: bool,
    /// Whether it is what the rules make of the steps that it read, be they right or wrong.
    pub follows: bool,
    /// The same for any one move, though it may not be the best.
    pub is_a_move: bool,
    /// 1 if it is the mover's value, and −1 if it is the opponent's.
    pub sign: i64,
}

impl Meaning {
    /// Every meaning that suits the way in which the steps read each other. If it `is_told`, the code
    /// may be too wrong to suit any.
    pub fn all(game: &'static AnyGame, runs: &[IndexedRun], is_told: bool) -> Vec<Self> {
        let Some(extent) = game.table.map(|table| table.extent) else { return Vec::new() };
        let measures: &[Measure] = match game.contest {
            Contest::WinOrLose => &[(1, 0), (0, 1), (1, -1), (1, 2), (2, 1)]
                .map(|(win, loss)| Measure::Outcome(win, loss)),
            _ if has_totals(game) => &[Measure::Margin, Measure::Total],
            _ => &[Measure::Margin],
        };
        let mut meanings = Vec::new();
        for indexing in
            Indexing::all(extent, runs).into_iter().filter(|it| is_told || it.suits(runs))
        {
            let mut sides = Vec::new();
            if is_told || indexing.says_all(runs, None) {
                // The number of stones tells whose turn it is only where each move takes one.
                let alternates = extent == Extent::Interval && game.contest == Contest::Points;
                sides.push(Viewpoint::Mover);
                sides.extend([true, false].map(Viewpoint::Parity).iter().filter(|_| alternates));
            }
            for column in
                (0..width(runs)).filter(|&it| it != indexing.first && Some(it) != indexing.second)
            {
                let values =
                    runs.iter().flat_map(|it| &it.coordinates).map(|it| *it.get(column)?);
                let values: BTreeSet<Option<i64>> = values.collect();
                if values.len() == 2
                    && game.contest != Contest::Solo
                    && (is_told || indexing.says_all(runs, Some(column)))
                {
                    sides.extend(
                        values.into_iter().flatten().map(|value| Viewpoint::Flag(column, value)),
                    );
                }
            }
            for side in sides {
                meanings.extend(measures.iter().map(|&measure| Self {
                    game,
                    indexing,
                    measure,
                    side,
                }));
            }
        }
        meanings
    }

    /// A grade for each step that names a position.
    pub fn grades(&self, run: &IndexedRun) -> Vec<Option<Grade>> {
        let positions = &run.positions;
        let place = |step| Some((self.indexing.position(run, step)?, step));
        let grade = |(position, index): (Subgame, usize)| {
            let (step, sign) = (&run.work.steps[index], self.sign(run, index, position));
            let value = step.value.number();
            // Past the end of the row, an infinity is a fair way to rule a move out.
            if position.from == position.to
                && value.is_none_or(|value| value.unsigned_abs() >= HUGE as u64)
            {
                return None;
            }
            let reads: Vec<_> = step.reads.iter().filter_map(|&read| place(read)).collect();
            let right = self.written(positions, position, sign * positions.margin(position));
            let worths = match reads.is_empty() {
                true => Vec::new(),
                false => self.worths(run, position, &reads, 2),
            };
            let gives =
                |worth: &i64| value == Some(self.written(positions, position, sign * worth));
            let (follows, is_a_move) =
                (worths.iter().max().is_some_and(gives), worths.iter().any(gives));
            Some(Grade {
                position,
                right,
                is_right: value == Some(right),
                follows,
                is_a_move,
                sign,
            })
        };
        (0..run.work.steps.len()).map(|step| grade(place(step)?)).collect()
    }

    fn sign(&self, run: &IndexedRun, step: usize, position: Subgame) -> i64 {
        let is_movers = match self.side {
            Viewpoint::Mover => true,
            Viewpoint::Parity(even) => {
                ((run.positions.size - position.to + position.from) % 2 == 0) == even
            }
            Viewpoint::Flag(column, value) => run.coordinate(step, column) == Some(value),
        };
        if is_movers { 1 } else { -1 }
    }

    /// How a margin is written down.
    pub fn written(&self, positions: &Positions, position: Subgame, margin: i64) -> i64 {
        match self.measure {
            Measure::Margin => margin,
            Measure::Total => (positions.sum(position) + margin).div_euclid(2),
            Measure::Outcome(win, loss) => {
                if margin > 0 {
                    win
                } else {
                    loss
                }
            }
        }
    }

    /// The margin that a step's value stands for.
    fn trusted(&self, run: &IndexedRun, position: Subgame, step: usize) -> Option<i64> {
        let value = run.work.steps[step].value.number().filter(|it| it.unsigned_abs() < 1 << 50)?;
        let margin = match self.measure {
            Measure::Margin => value,
            Measure::Total => 2 * value - run.positions.sum(position),
            Measure::Outcome(win, _) => 2 * i64::from(value == win) - 1,
        };
        Some(self.sign(run, step, position) * margin)
    }

    /// What each move is worth to the mover, if what a step read up to `depth` moves on is trusted.
    fn worths(
        &self,
        run: &IndexedRun,
        position: Subgame,
        reads: &[(Subgame, usize)],
        depth: u8,
    ) -> Vec<i64> {
        let worth = |one: Transition| {
            let later = match reads.iter().find(|(read, _)| read.is_like(one.next)) {
                Some(&(read, step)) => self.trusted(run, read, step),
                None if depth > 1 && self.has_several_forms() => {
                    self.worths(run, one.next, reads, depth - 1).into_iter().max()
                }
                None => None,
            };
            one.gain + one.sign * later.unwrap_or_else(|| run.positions.margin(one.next))
        };
        run.positions.moves(position).into_iter().map(worth).collect()
    }

    /// Whether a step holds the value of the player to move, as most do.
    pub fn is_the_movers(&self) -> bool {
        self.side == Viewpoint::Mover
    }

    pub fn is_of(&self, form: Formulation) -> bool {
        match form {
            Formulation::Margin => self.measure != Measure::Total && self.is_the_movers(),
            Formulation::Total | Formulation::TwoMoves => {
                self.measure == Measure::Total && self.is_the_movers()
            }
            Formulation::Turns | Formulation::Pair => {
                self.measure == Measure::Total && !self.is_the_movers()
            }
        }
    }

    /// Whether a step holds one player's points, and not a difference.
    pub fn is_a_total(&self) -> bool {
        self.measure == Measure::Total
    }

    /// Whether a step says only who wins.
    pub fn is_outcome(&self) -> bool {
        matches!(self.measure, Measure::Outcome(..))
    }

    pub fn is_one_row(&self) -> bool {
        self.indexing.by_span
    }

    /// What a step holds, to follow "holds" or "means". The `sign` is that of every step for the
    /// whole game.
    pub fn words(&self, sign: Option<i64>) -> String {
        let player = match sign {
            _ if self.game.contest == Contest::Solo => {
                return "Alice's best score from these stones".into();
            }
            _ if self.is_the_movers() => "the player to move",
            Some(sign) => self.game.info.players[usize::from(sign < 0)],
            None => "one player",
        };
        match self.measure {
            Measure::Margin if self.is_the_movers() => format!("the margin of {player}"),
            Measure::Total if self.is_the_movers() => {
                format!("the score of {player} in the rest of the game")
            }
            Measure::Margin => format!("{player}'s margin in the rest of the game"),
            Measure::Total => format!("{player}'s score in the rest of the game"),
            Measure::Outcome(0, _) => format!("whether {player} loses"),
            Measure::Outcome(..) => format!("whether {player} wins"),
        }
    }

    /// Where two players share out an interval, a table may hold totals, and look two moves ahead.
    fn has_several_forms(&self) -> bool {
        has_totals(self.game) && self.game.table.is_some_and(|it| it.extent == Extent::Interval)
    }

    /// The form of the lesson's table that this is, in a game that has several.
    pub fn formulation(&self, skips_a_turn: bool, has_both_sides: bool) -> Option<Formulation> {
        self.has_several_forms().then_some(match (self.measure, self.side) {
            (Measure::Margin, _) => Formulation::Margin,
            (_, Viewpoint::Mover) if skips_a_turn => Formulation::TwoMoves,
            (_, Viewpoint::Mover) => Formulation::Total,
            _ if has_both_sides => Formulation::Pair,
            _ => Formulation::Turns,
        })
    }
}

/// What a user may say that their table holds, in this game.
pub fn forms_of(game: &AnyGame) -> &'static [Formulation] {
    match game.table {
        Some(_) if has_totals(game) => &Formulation::ALL,
        Some(_) => &[Formulation::Margin],
        None => &[],
    }
}

/// Whether the players share out all the stones, so that a margin fixes both totals.
fn has_totals(game: &AnyGame) -> bool {
    game.conclude(0, 0).scores.is_some()
}
