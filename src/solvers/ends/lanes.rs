//! Many short rows at once: the interval table, with a row in each lane of a vector.
//!
//! On a row of 20, fusion spends its time on branches that cannot be guessed. The table has many
//! more steps, but no branches, and each step serves every lane.

use std::array::from_fn;

use crate::model::cpu::vectorised;
use crate::model::stream::Batch;
use crate::solvers::sum::Sum;
use crate::{Error, Score};

const LANES: usize = 16;
/// On a longer row fusion is as quick.
const LONGEST: usize = 64;

/// Appends each row's margin, with its values multiplied by `SIGN`, and its total as it is.
/// Rows that are long, or that hold huge values, are solved `alone`.
pub fn solve_each<const SIGN: i64>(
    batch: Batch<'_>,
    solved: &mut Vec<(Score, Score)>,
    mut alone: impl FnMut(&[i64]) -> Result<(Score, Score), Error>,
) -> Result<(), Error> {
    // No magnitude is above this, and no cell is above the sum of its row's magnitudes.
    let magnitudes = |bits: i64, value: &i64| bits | value ^ value >> 63;
    let largest = 1 + Score::from(vectorised(
        #[inline(always)]
        || batch.values().iter().fold(0, magnitudes),
    ));
    let (mut rows, mut narrow, mut wide) = (batch.rows(), None, None);
    while rows.len() > 0 {
        let count = rows.len().min(LANES);
        let group: [&[i64]; LANES] = from_fn(|_| rows.next().unwrap_or_default());
        let longest = group.iter().map(|row| row.len()).max().unwrap_or(0);
        let bound = largest * longest as Score;
        if longest > LONGEST || bound > i64::MAX.into() {
            group[..count].iter().try_for_each(|row| alone(row).map(|one| solved.push(one)))?;
        } else if bound > i32::MAX.into() {
            let tables = wide.get_or_insert_with(LaneTables::<i64>::new);
            tables.side_by_side::<SIGN>(&group[..count], longest, solved);
        } else {
            let tables = narrow.get_or_insert_with(LaneTables::<i32>::new);
            tables.side_by_side::<SIGN>(&group[..count], longest, solved);
        }
    }
    Ok(())
}

/// They serve group after group, since clearing them would take a third of the time. What is left
/// past the end of a row is never read for it, and is within the same bound.
///
/// They hold the score of the player who takes the last number, and so moves on odd lengths. That
/// takes fewer steps than the margin, since the other player's moves add nothing to it.
#[repr(align(64))]
struct LaneTables<S> {
    values: [[S; LANES]; LONGEST],
    /// The score on the interval from each start, for the latest even length.
    evens: [[S; LANES]; LONGEST + 1],
    /// The score on each prefix, by its length.
    prefixes: [[S; LANES]; LONGEST + 1],
}

impl<S: Sum> LaneTables<S> {
    fn new() -> Self {
        let zeros = [S::ZERO; LANES];
        Self { values: [zeros; _], evens: [zeros; _], prefixes: [zeros; _] }
    }

    fn side_by_side<const SIGN: i64>(
        &mut self,
        rows: &[&[i64]],
        longest: usize,
        solved: &mut Vec<(Score, Score)>,
    ) {
        let mut totals = [0; LANES];
        for ((lane, row), total) in (0..LANES).zip(rows).zip(&mut totals) {
            for (lanes, &value) in self.values.iter_mut().zip(*row) {
                lanes[lane] = S::narrow((SIGN * value).into());
                *total += value;
            }
        }
        vectorised(
            #[inline(always)]
            || self.fill(longest),
        );
        solved.extend((0..LANES).zip(rows).zip(totals).map(|((lane, row), total)| {
            let score: Score = self.prefixes[row.len()][lane].into();
            let lead = 2 * score - Score::from(SIGN * total);
            (if row.len() % 2 == 1 { lead } else { -lead }, total.into())
        }));
    }

    #[inline(always)]
    fn fill(&mut self, longest: usize) {
        let Self { values, evens, prefixes } = self;
        let (values, evens) = (&values[..longest], &mut evens[..=longest]);
        evens.fill([S::ZERO; LANES]);
        for len in (1..=longest).step_by(2) {
            let (mut odd, mut without_right) = ([S::ZERO; LANES], evens[0]);
            for (start, (left, right)) in values.iter().zip(&values[len - 1..]).enumerate() {
                let without_left = evens[start + 1];
                let next: [S; LANES] = from_fn(|lane| {
                    (left[lane] + without_left[lane]).max(right[lane] + without_right[lane])
                });
                if start == 0 {
                    prefixes[len] = next;
                } else {
                    evens[start - 1] = from_fn(|lane| odd[lane].min(next[lane]));
                }
                (odd, without_right) = (next, without_left);
            }
            prefixes[len + 1] = evens[0];
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::model::integer::total;
    use crate::solvers::ends::tests::seeded;
    use crate::solvers::ends::{negated_margin, solve};

    /// Rows whose sums come just within each width, and just outside it.
    fn rows() -> impl Strategy<Value = Vec<Vec<i64>>> {
        let bits = select(vec![2, 24, 25, 26, 27, 30, 31, 56, 57, 58, 62, 63]);
        (bits, select(vec![1, 2, 16, 32, LONGEST, LONGEST + 2])).prop_flat_map(|(bits, longest)| {
            let most = i64::MAX >> (63 - bits);
            let value = prop_oneof![-most..=most, Just(most), Just(-most - 1)];
            let row = prop_oneof![
                8 => prop::collection::vec(value, 0..=longest),
                1 => select(vec![most, -most - 1]).prop_map(move |value| vec![value; longest]),
            ];
            prop::collection::vec(row, 0..40)
        })
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn rows_side_by_side_end_as_each_does_alone(rows in rows()) {
            let ends = (1..=rows.len()).map(|count| rows[..count].concat().len() as u32);
            let (values, ends): (_, Vec<_>) = (rows.concat(), ends.collect());
            let plain = |row: &[i64]| Ok((solve(row).margin(), total(row)));
            let negated = |row: &[i64]| Ok((negated_margin(row)?, total(row)));

            let (batch, mut solved) = (Batch::new(&values, &ends), Vec::new());
            solve_each::<1>(batch, &mut solved, plain)?;
            solve_each::<-1>(batch, &mut solved, negated)?;
            let expected = batch.rows().map(plain).chain(batch.rows().map(negated));
            prop_assert_eq!(solved, expected.collect::<Result<Vec<_>, Error>>()?);
        }
    }
}
