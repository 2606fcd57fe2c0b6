//! Fills a game's table by a recipe.

use super::recipe::{Holds, Loops, Order, Pick, Recipe, in_32_bits};
use super::recurrence::Recurrence;
use crate::Score;
use crate::game::table::{Key, Term};
use crate::model::ending::win_value;
use crate::model::integer::total;
use crate::model::rules::Contest;

/// One assignment to the table.
#[derive(Clone, Debug)]
pub struct Write {
    /// The cell.
    pub key: Key,
    /// What it weighed.
    pub terms: Vec<Weighed>,
    /// Which of those it took.
    pub pick: Pick,
    /// What was written.
    pub value: Score,
    /// The other cell whose value a memo gave for it, if it was never worked out.
    pub borrowed: Option<Key>,
}

impl Write {
    /// A value that a memo gave for a cell, and that it holds for another.
    fn borrowing(key: Key, value: Score, borrowed: Option<Key>) -> Self {
        Self { key, terms: Vec::new(), pick: Pick::Max, value, borrowed }
    }

    /// Each look that it took at the table.
    pub fn reads(&self) -> impl Iterator<Item = &Read> {
        self.terms.iter().flat_map(|term| term.reads.iter().flatten())
    }
}

/// A term, worked out.
#[derive(Clone, Debug)]
pub struct Weighed {
    /// The term.
    pub term: Term,
    /// The cells that it read: one, or one for each reply. A reply that ends the game reads none.
    pub reads: Vec<Option<Read>>,
    /// Which of those it took.
    pub reply: Pick,
    /// What it came to.
    pub value: Score,
}

/// One look at the table.
#[derive(Clone, Copy, Debug)]
pub struct Read {
    /// The cell that was wanted.
    pub key: Key,
    /// The cell that was last written to its place, if any was.
    pub found: Option<Key>,
    /// What was there.
    pub value: Score,
}

/// The value of the start, as a recipe finds it.
pub fn value(table: &dyn Recurrence, row: &[i64], recipe: &Recipe) -> Score {
    let cell = Filling::new(table, row, recipe, None).run();
    if recipe.holds == Holds::Margin { cell } else { 2 * cell - total(row) }
}

/// The assignments that a recipe makes, in order.
pub fn writes(table: &dyn Recurrence, row: &[i64], recipe: &Recipe) -> Vec<Write> {
    let mut filling = Filling::new(table, row, recipe, Some(Vec::new()));
    filling.run();
    filling.log.unwrap_or_default()
}

struct Filling<'a> {
    table: &'a dyn Recurrence,
    row: &'a [i64],
    recipe: &'a Recipe,
    extent: Key,
    values: Vec<Score>,
    /// The cell in each place of `values`. It is kept only for a memo or a log.
    holders: Vec<Option<Key>>,
    /// The points that are left at each cell, in a table of totals.
    stakes: Vec<Score>,
    /// Lists to use again. A recursion needs one for each level.
    spare: Vec<Vec<Term>>,
    log: Option<Vec<Write>>,
}

impl<'a> Filling<'a> {
    fn new(
        table: &'a dyn Recurrence,
        row: &'a [i64],
        recipe: &'a Recipe,
        log: Option<Vec<Write>>,
    ) -> Self {
        let extent @ (rows, columns) = table.extent();
        let places = rows * columns + rows + columns;
        let blank = if table.contest() == Contest::WinOrLose { win_value(false) } else { 0 };
        let is_watched = log.is_some() || recipe.order == Order::Recursion;
        let (values, holders) =
            (vec![blank; places], vec![None; if is_watched { places } else { 0 }]);
        let stakes = if recipe.holds == Holds::Total { stakes(table) } else { Vec::new() };
        Self { table, row, recipe, extent, values, holders, stakes, spare: Vec::new(), log }
    }

    /// Returns what the cell that the recipe answers from then holds.
    fn run(&mut self) -> Score {
        let Some(root) = self.table.root() else { return 0 };
        let sound = Loops::SOUND.keys(self.extent);
        match self.recipe.order {
            Order::Needed if self.log.is_none() => self.fill(self.needed(root).into_iter().rev()),
            Order::Sound | Order::Needed => self.fill(sound),
            Order::OneShort => {
                let is_base = self.is_base(root);
                self.fill(sound.filter(|&key| key != root || is_base));
            }
            Order::Loops(loops) => {
                let keys = loops.keys(self.extent);
                let (base, rest): (Vec<_>, Vec<_>) =
                    keys.partition(|&key| loops.base_first && self.is_base(key));
                self.fill(base.into_iter().chain(rest));
            }
            Order::Recursion => {}
        }
        (self.recipe.answers_from)(root).map_or(0, |key| self.read(key).value)
    }

    fn fill(&mut self, keys: impl Iterator<Item = Key>) {
        for key in keys {
            if let Some(value) = self.work(key) {
                self.store(key, value);
            }
        }
    }

    /// The cells that `root` depends on, each before those that it reads.
    fn needed(&self, root: Key) -> Vec<Key> {
        let (mut marked, mut terms) = (vec![false; self.values.len()], Vec::new());
        marked[self.index(root)] = true;
        let is_needed = |&key: &Key| {
            marked[self.index(key)] && {
                self.terms(key, &mut terms);
                terms
                    .iter()
                    .filter_map(|term| term.reads)
                    .for_each(|to| marked[self.index(to)] = true);
                true
            }
        };
        Loops::SOUND.keys(self.extent).rev().filter(is_needed).collect()
    }

    fn index(&self, (a, b): Key) -> usize {
        a * self.extent.1 + b
    }

    fn slot(&self, key: Key) -> usize {
        self.recipe.slot.map_or_else(|| self.index(key), |slot| slot(key))
    }

    fn store(&mut self, key: Key, value: Score) {
        let slot = self.slot(key);
        self.values[slot] = value;
        if let Some(holder) = self.holders.get_mut(slot) {
            *holder = Some(key);
        }
    }

    /// [`Recurrence::terms`], as the recipe has them.
    fn terms(&self, key: Key, terms: &mut Vec<Term>) -> Option<Score> {
        let end_value = self.table.terms(key, terms)?;
        if let Some(&stake) = self.stakes.get(self.index(key)) {
            terms.iter_mut().for_each(|term| term.gain = stake);
        }
        (self.recipe.edit)(self.row, key, terms);
        Some(end_value)
    }

    fn is_base(&mut self, key: Key) -> bool {
        let mut terms = self.spare.pop().unwrap_or_default();
        self.terms(key, &mut terms);
        let is_base = terms.iter().all(|term| term.reads.is_none());
        self.spare.push(terms);
        is_base
    }

    /// Works out a cell, unless the table does not use it.
    fn work(&mut self, key: Key) -> Option<Score> {
        let mut terms = self.spare.pop().unwrap_or_default();
        let value = self.terms(key, &mut terms).map(|end_value| self.best(key, &terms, end_value));
        self.spare.push(terms);
        value
    }

    fn best(&mut self, key: Key, terms: &[Term], end_value: Score) -> Score {
        let Recipe { holds, mover, reply, narrow, .. } = *self.recipe;
        let stored = |value| if narrow { in_32_bits(value) } else { value };
        let (mut best, mut weighed) = (None, Vec::new());
        for &term in terms {
            let mut reads = Vec::new();
            let rest = term.reads.map_or(0, |next| self.rest(next, &mut reads));
            let subtracts = term.subtracts && holds != Holds::TwoMoves;
            let value = if subtracts { term.gain - rest } else { term.gain + rest };
            // A table of totals compares the cells that it reads, and subtracts only once.
            let value = if holds == Holds::Total { value } else { stored(value) };
            best = mover.of(best, value);
            if self.log.is_some() {
                weighed.push(Weighed { term: Term { subtracts, ..term }, reads, reply, value });
            }
        }
        let value = stored(best.unwrap_or(end_value));
        if let Some(log) = &mut self.log {
            log.push(Write { key, terms: weighed, pick: mover, value, borrowed: None });
        }
        value
    }

    /// What the table says of the game after a move to `next`.
    fn rest(&mut self, next: Key, reads: &mut Vec<Option<Read>>) -> Score {
        let mut look = |filling: &mut Self, key: Option<Key>| {
            let read = key.map(|key| filling.read(key));
            if filling.log.is_some() {
                reads.push(read);
            }
            read.map_or(0, |read| read.value)
        };
        if self.recipe.holds != Holds::TwoMoves {
            return look(self, Some(next));
        }
        let mut replies = self.spare.pop().unwrap_or_default();
        self.table.terms(next, &mut replies);
        let pick = self.recipe.reply;
        let left = replies.iter().map(|reply| look(self, reply.reads));
        let left = left.fold(None, |best, value| pick.of(best, value));
        self.spare.push(replies);
        left.unwrap_or(0)
    }

    fn read(&mut self, key: Key) -> Read {
        let slot = self.slot(key);
        let found = self.holders.get(slot).copied().flatten();
        if self.recipe.order == Order::Recursion {
            let is_base = self.is_base(key);
            if is_base || found.is_none() {
                let value = self.work(key).unwrap_or(0);
                if !is_base {
                    self.store(key, value);
                }
                return Read { key, found: Some(key), value };
            }
            if let Some(log) = self.log.as_mut().filter(|_| found != Some(key)) {
                log.push(Write::borrowing(key, self.values[slot], found));
            }
        }
        Read { key, found, value: self.values[slot] }
    }
}

/// The points that are left at each cell: all that any one way to the end scores.
fn stakes(table: &dyn Recurrence) -> Vec<Score> {
    let extent @ (rows, columns) = table.extent();
    let (mut stakes, mut terms) = (vec![0; rows * columns], Vec::new());
    for key @ (a, b) in Loops::SOUND.keys(extent) {
        table.terms(key, &mut terms);
        if let Some(Term { gain, reads, .. }) = terms.first() {
            stakes[a * columns + b] = gain + reads.map_or(0, |(a, b)| stakes[a * columns + b]);
        }
    }
    stakes
}
