//! A game's positions as a table names them, with the moves between them and their right values.
//!
//! Play reaches only some positions. A table holds others too, and a learner may index it in any of
//! several ways, so `check` needs all of them to set right values beside the learner's.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::table::{Key, Tabled};
use crate::model::input::Input;
use crate::model::progress::QUIETLY;

/// Longer inputs get no table: nobody would read it.
const LONGEST_ROW: u64 = 24;
const LARGEST_PILE: u64 = 300;

/// The stones `from..to`, and Stone Game II's M, which is 1 in the other games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Subgame {
    pub from: i64,
    pub to: i64,
    pub m: i64,
}

impl Subgame {
    pub const fn of(from: i64, to: i64) -> Self {
        Self { from, to, m: 1 }
    }

    pub fn size(self) -> i64 {
        self.to - self.from
    }

    /// Whether play goes on alike from both. Once M allows taking all the rest, a larger M adds nothing.
    pub fn is_like(self, other: Self) -> bool {
        let plain = |it: Self| Self { m: it.m.min((it.size() + 1) / 2), ..it };
        plain(self) == plain(other) || (self.size(), other.size()) == (0, 0)
    }
}

/// Which stones can be left, and so what the indices of a table stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// `dp[i][j]` is for the stones from i to j.
    Interval,
    /// `dp[i]` is for the stones from i on.
    Suffix,
    /// `dp[i][m]` is for the stones from i on, with that M.
    SuffixWithM,
    /// `dp[n]` is for a pile of n stones.
    Pile,
}

/// Reads two indices, and the number of stones, as a position. A table of one index gets 1 for the second.
pub type IndexScheme = fn(i64, i64, i64) -> Subgame;

impl Extent {
    /// The ways in which people index such a table, the commonest first.
    pub fn schemes(self) -> &'static [IndexScheme] {
        match self {
            Self::Interval => &[
                |i, j, _| Subgame::of(i, j + 1),
                |i, end, _| Subgame::of(i, end),
                |i, j, _| Subgame::of(i - 1, j),
                |before, end, _| Subgame::of(before + 1, end),
                |i, length, _| Subgame::of(i, i + length),
                |i, gap, _| Subgame::of(i, i + gap + 1),
                |i, length, _| Subgame::of(i - 1, i - 1 + length),
            ],
            Self::Suffix | Self::SuffixWithM => &[
                |i, m, n| Subgame { from: i, to: n, m },
                |i, m, n| Subgame { from: i - 1, to: n, m },
                |last, m, n| Subgame { from: last + 1, to: n, m },
                |left, m, n| Subgame { from: n - left, to: n, m },
                |left, m, n| Subgame { from: n - 1 - left, to: n, m },
            ],
            Self::Pile => {
                &[|left, _, _| Subgame::of(0, left), |left, _, _| Subgame::of(0, left + 1)]
            }
        }
    }

    pub fn has_two_indices(self) -> bool {
        matches!(self, Self::Interval | Self::SuffixWithM)
    }

    /// The cell of the game's own table, for a position with stones in it.
    fn key(self, Subgame { from, to, m }: Subgame) -> Key {
        let (first, second) = match self {
            Self::Interval => (from, to - 1),
            Self::Suffix => (from, 0),
            Self::SuffixWithM => (from, m),
            Self::Pile => (0, to),
        };
        (first as usize, second as usize)
    }

    /// The position of a cell of that table. A finished game may have no cell.
    fn subgame(self, key: Option<Key>, size: i64) -> Subgame {
        match (self, key.map(|(first, second)| (first as i64, second as i64))) {
            (_, None) => Subgame::of(size, size),
            (Self::Interval, Some((i, j))) => Subgame::of(i, j + 1),
            (Self::Suffix, Some((i, _))) => Subgame::of(i, size),
            (Self::SuffixWithM, Some((i, m))) => Subgame { from: i, to: size, m },
            (Self::Pile, Some((_, pile))) => Subgame::of(0, pile),
        }
    }
}

/// The table that people solve a game with.
#[derive(Clone, Copy)]
pub struct UsualTable {
    pub extent: Extent,
    /// Filling it takes this power of n.
    pub power: f64,
    /// Whether right code may read the cell of any smaller position, and not only those a move away.
    pub reads_far: bool,
    open: fn(Self, &Input) -> Option<Positions>,
}

impl UsualTable {
    pub const fn of<G: Tabled>(extent: Extent, power: f64) -> Self {
        Self { extent, power, reads_far: false, open: Positions::new::<G> }
    }

    pub const fn reading_far(self) -> Self {
        Self { reads_far: true, ..self }
    }

    /// None for an input that is too large.
    pub fn on(self, input: &Input) -> Option<Positions> {
        let most = if self.extent == Extent::Pile { LARGEST_PILE } else { LONGEST_ROW };
        let fits = input.row().iter().all(|stone| stone.unsigned_abs() < 1 << 40);
        (input.size() <= most && fits).then(|| (self.open)(self, input))?
    }
}

/// One of the terms that a position's value is the best of. In most games it is a move.
#[derive(Clone, Copy)]
pub struct Transition {
    pub gain: i64,
    pub next: Subgame,
    /// −1 if the turn passes, and otherwise 1.
    pub sign: i64,
}

/// Every position of a game on one input.
pub struct Positions {
    pub table: UsualTable,
    /// The number of stones.
    pub size: i64,
    pub start: Subgame,
    prefix_sums: Vec<i64>,
    moves: Box<dyn Fn(Subgame) -> Vec<Transition>>,
    /// The value to a player who cannot move.
    end_value: i64,
    margins: RefCell<BTreeMap<Subgame, i64>>,
}

impl Positions {
    fn new<G: Tabled>(table: UsualTable, input: &Input) -> Option<Self> {
        let (game, size) = (G::new(input.clone(), QUIETLY).ok()?, input.size() as i64);
        let start = table.extent.subgame(game.key(&game.start()), size);
        let end_value = game.end_value(&game.start()) as i64;
        let moves = move |at: Subgame| {
            let mut terms = Vec::new();
            if let Some(at) = (at.size() > 0).then(|| game.any_position(table.extent.key(at))) {
                at.iter().for_each(|at| game.terms(at, &mut terms));
            }
            let transitions = terms.iter().map(|term| Transition {
                gain: term.gain as i64,
                next: table.extent.subgame(term.reads, size),
                sign: if term.subtracts { -1 } else { 1 },
            });
            transitions.collect()
        };
        let sums = input.row().iter().scan(0, |sum, stone| {
            *sum += stone;
            Some(*sum)
        });
        let prefix_sums = std::iter::once(0).chain(sums).collect();
        let (moves, margins) = (Box::new(moves), RefCell::default());
        Some(Self { table, size, start, prefix_sums, moves, end_value, margins })
    }

    pub fn holds(&self, Subgame { from, to, m }: Subgame) -> bool {
        self.start.from <= from && from <= to && to <= self.size && m >= 1
    }

    /// The sum of the stones that are left, in a game that is played on a row.
    pub fn sum(&self, at: Subgame) -> i64 {
        self.prefix_sums[at.to as usize] - self.prefix_sums[at.from as usize]
    }

    pub fn moves(&self, at: Subgame) -> Vec<Transition> {
        (self.moves)(at)
    }

    /// The mover's margin. Where only the win counts, it is 1 or −1.
    pub fn margin(&self, at: Subgame) -> i64 {
        if let Some(&known) = self.margins.borrow().get(&at) {
            return known;
        }
        let best = self.moves(at).iter().map(|one| self.worth(one)).max();
        let margin = best.unwrap_or(self.end_value);
        self.margins.borrow_mut().insert(at, margin);
        margin
    }

    /// The mover's margin if they make this move.
    pub fn worth(&self, one: &Transition) -> i64 {
        one.gain + one.sign * self.margin(one.next)
    }

    /// Whether the whole game's value rests on several others, so that a search must branch.
    pub fn branches(&self) -> bool {
        let moves = self.moves(self.start);
        moves.iter().any(|one| one.next != moves[0].next)
    }

    /// Whether its value needs no other: each move ends the game, or leaves one stone that scores nothing.
    pub fn is_base_case(&self, at: Subgame) -> bool {
        let is_over = |at| self.moves(at).is_empty() || at.size() == 1 && self.margin(at) == 0;
        self.moves(at).iter().all(|one| is_over(one.next))
    }

    /// Whether right code may read the cell of `later` to work out that of `at`.
    pub fn is_near(&self, at: Subgame, later: Subgame) -> bool {
        let leads = |from| self.moves(from).iter().any(|one| one.next.is_like(later));
        let is_part = at.from <= later.from && later.to <= at.to && later != at;
        is_part
            && (self.table.reads_far || leads(at) || self.moves(at).iter().any(|it| leads(it.next)))
    }
}
