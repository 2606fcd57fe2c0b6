//! The margin of a row that loses stones from its ends, without solving it afresh after each move.
//!
//! It keeps the row's residue (`docs/fusion.md`), and how each value of that was fused. Removing a
//! stone undoes only the fusions that it was in. The residue is a valley, whose margin is the
//! alternating sum of its values from the largest down, and a change at either end moves that sum
//! in a way that one binary search finds.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::ops::{Range, RangeInclusive};

use super::ends::{negated_margin, try_solve};
use crate::{End, Error, Score};

/// A shorter row is solved in no time, and a longer one would take too much memory to keep.
const KEPT_LENGTHS: RangeInclusive<usize> = 200..=1_000_000;
/// A few questions are answered sooner one by one.
const PLAIN_QUESTIONS: u32 = 32;

/// Predict the Winner's margins on the intervals of one row, with each value times `SIGN`.
#[derive(Default)]
pub struct Margins<const SIGN: i64> {
    asked: Cell<u32>,
    /// One for each parity of the two ends. Looking a move ahead then disturbs none of the others,
    /// and in a game each only ever shrinks.
    residues: [RefCell<ShrinkingResidue>; 4],
}

impl<const SIGN: i64> Margins<SIGN> {
    /// The mover's margin on `row[stones]`. Every call must give the same row.
    pub fn of(&self, row: &[i64], stones: Range<usize>) -> Result<Score, Error> {
        let is_kept = KEPT_LENGTHS.contains(&stones.len());
        self.asked.set(self.asked.get().saturating_add(is_kept.into()));
        if !is_kept || self.asked.get() <= PLAIN_QUESTIONS {
            let row = &row[stones];
            return if SIGN < 0 { negated_margin(row) } else { Ok(try_solve(row)?.margin()) };
        }
        let mut residue = self.residues[stones.start % 2 * 2 + stones.end % 2].borrow_mut();
        if stones.start < residue.stones.start || residue.stones.end < stones.end {
            let values = row[stones.clone()].iter();
            *residue = ShrinkingResidue::of(
                stones.start,
                values.map(|&v| Score::from(v) * Score::from(SIGN)),
            );
        }
        residue.shrink_to(stones);
        Ok(residue.margin)
    }
}

/// A stone, or three neighbouring groups that were fused.
#[derive(Clone, Copy)]
struct FusedGroup {
    value: Score,
    /// Where its three parts are kept, from left to right.
    parts: Option<u32>,
}

/// A group of the residue.
struct Entry {
    group: FusedGroup,
    /// 1 and −1 in turn along the residue.
    sign: Score,
    /// The signed values before it added up, from an arbitrary start.
    before: Score,
}

impl Entry {
    fn after(&self) -> Score {
        self.before + self.sign * self.group.value
    }
}

#[derive(Default)]
struct ShrinkingResidue {
    stones: Range<usize>,
    entries: VecDeque<Entry>,
    margin: Score,
    parts: Vec<[FusedGroup; 3]>,
    /// The places in `parts` that no group uses.
    free: Vec<u32>,
}

impl ShrinkingResidue {
    fn of(start: usize, values: impl ExactSizeIterator<Item = Score>) -> Self {
        let mut residue = Self { stones: start..start + values.len(), ..Self::default() };
        values.for_each(|value| residue.fuse_in(End::Right, FusedGroup { value, parts: None }));
        residue
    }

    fn shrink_to(&mut self, stones: Range<usize>) {
        (self.stones.start..stones.start).for_each(|_| self.remove_stone(End::Left));
        (stones.end..self.stones.end).for_each(|_| self.remove_stone(End::Right));
        self.stones = stones;
    }

    /// Takes the group at an end apart, down to its outermost stone, and puts the rest back.
    fn remove_stone(&mut self, end: End) {
        let mut outer = self.pop(end);
        while let Some(place) = outer.and_then(|group| group.parts) {
            let [first, middle, last] = from(end, self.parts[place as usize]);
            self.free.push(place);
            self.fuse_in(end, last);
            self.fuse_in(end, middle);
            outer = Some(first);
        }
    }

    /// Adds a group at an end, and fuses each peak that it makes.
    fn fuse_in(&mut self, end: End, mut group: FusedGroup) {
        while let Some((top, inner)) = self.nth(end, 0).zip(self.nth(end, 1))
            && top.value >= group.value.max(inner.value)
        {
            self.pop(end);
            self.pop(end);
            let place = self.free.pop().unwrap_or(self.parts.len() as u32);
            let parts = from(end, [group, top, inner]);
            match self.parts.get_mut(place as usize) {
                Some(unused) => *unused = parts,
                None => self.parts.push(parts),
            }
            group = FusedGroup { value: group.value - top.value + inner.value, parts: Some(place) };
        }
        self.push(end, group);
    }

    fn nth(&self, end: End, steps: usize) -> Option<FusedGroup> {
        let index =
            if end == End::Left { steps } else { self.entries.len().checked_sub(steps + 1)? };
        Some(self.entries.get(index)?.group)
    }

    fn push(&mut self, end: End, group: FusedGroup) {
        self.toggle(end, group.value);
        if end == End::Left {
            let (sign, after) =
                self.entries.front().map_or((1, 0), |next| (-next.sign, next.before));
            self.entries.push_front(Entry { group, sign, before: after - sign * group.value });
        } else {
            let (sign, before) =
                self.entries.back().map_or((1, 0), |last| (-last.sign, last.after()));
            self.entries.push_back(Entry { group, sign, before });
        }
    }

    fn pop(&mut self, end: End) -> Option<FusedGroup> {
        let entry =
            if end == End::Left { self.entries.pop_front() } else { self.entries.pop_back() }?;
        self.toggle(end, entry.group.value);
        Some(entry.group)
    }

    /// Turns the margin of the entries into that of the entries with `value` at an end, or back.
    /// The larger values are a run at the far end. They keep their signs, and the others change.
    fn toggle(&mut self, end: End, value: Score) {
        let entries = &self.entries;
        let larger = match end {
            End::Left => entries.partition_point(|entry| entry.group.value <= value)..entries.len(),
            End::Right => 0..entries.partition_point(|entry| entry.group.value > value),
        };
        let their_margin = larger.clone().next_back().map_or(0, |last| {
            let (first, last) = (&entries[larger.start], &entries[last]);
            (last.after() - first.before) * if end == End::Left { last.sign } else { first.sign }
        });
        let own = if larger.len().is_multiple_of(2) { value } else { -value };
        self.margin = 2 * their_margin + own - self.margin;
    }
}

/// Three things in order from this end, given them from the left, or the other way round.
fn from<T>(end: End, [first, middle, last]: [T; 3]) -> [T; 3] {
    if end == End::Left { [first, middle, last] } else { [last, middle, first] }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::Table;
    use crate::solvers::ends::tests::seeded;

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn a_shrinking_residue_agrees_with_the_table(
            mut row in prop_oneof![vec(-2..3_i64, 1..40), vec(-99..99_i64, 1..40), vec(any::<i64>(), 1..40)],
            sorted in 0..40_usize,
            lefts: u64,
        ) {
            let sorted = sorted.min(row.len());
            row[..sorted].sort_unstable();
            row[..sorted / 2].reverse();
            let table = Table::new(&row).unwrap();
            let mut residue = ShrinkingResidue::of(0, row.iter().map(|&value| value.into()));
            for turn in 0..row.len() {
                let Range { start, end } = residue.stones;
                prop_assert_eq!(residue.margin, table[(start, end - 1)]);
                residue.shrink_to(if lefts >> turn & 1 == 1 { start + 1..end } else { start..end - 1 });
            }
            prop_assert_eq!(residue.margin, 0);
        }
    }

    #[test]
    fn margins_hold_through_looks_ahead_and_undoing() {
        let row: Vec<i64> = (0..600).map(|i| i * i % 97 + (i - 300_i64).abs()).collect();
        let (plain, negated) = (Margins::<1>::default(), Margins::<-1>::default());
        for turn in (0..150).chain(100..250) {
            let (start, end) = (turn / 3, row.len() - turn);
            for stones in [start..end, start + 1..end, start..end - 1] {
                let part = &row[stones.clone()];
                assert_eq!(plain.of(&row, stones.clone()), Ok(crate::solve(part).margin()));
                assert_eq!(negated.of(&row, stones), negated_margin(part));
            }
        }
        assert!(plain.residues.iter().all(|residue| !residue.borrow().entries.is_empty()));
    }
}
