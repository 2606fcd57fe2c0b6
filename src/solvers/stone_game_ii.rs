//! The table of Stone Game II in O(n²) time and about n²/8 cells.
//!
//! `f(i, M)` is the mover's total from pile `i` on. With suffix sums `S`,
//!
//! ```text
//! f(i, M) = S[i] − min( f(i+x, M) for 1 ≤ x ≤ M,     M stays
//!                       f(i+x, x) for M < x ≤ 2M )   M grows
//! ```
//!
//! The usual table pays O(M) for each cell. Here both minima cost O(1): the first slides along
//! column M, and the second is shared between all columns of a level `L/2 < M ≤ L`, because each
//! of their ranges `M < x ≤ 2M` splits at `x = L` into a part that grows with M and one that
//! shrinks with it.

use std::ops::Range;

use crate::model::cpu;
use crate::model::memory;
use crate::model::progress::Progress;
use crate::model::words::grouped;
use crate::solvers::sum::{Sum, Width};
use crate::solvers::{TABLE_BYTES, table_limit};
use crate::{Error, Integer, Score};

/// Alice's total, in quadratic time and memory.
pub fn alice_total<T: Integer>(piles: &[T], progress: Progress<'_>) -> Result<Score, Error> {
    Ok(fill(piles, progress)?.total(0, 1))
}

/// A finished table, whatever the width of its cells.
pub trait Totals {
    /// `f(i, M)`, at a position that play can reach.
    fn total(&self, i: usize, m: usize) -> Score;
}

/// Fills the table, or refuses at once if it would pass [`TABLE_BYTES`].
pub fn fill<T: Integer>(piles: &[T], progress: Progress<'_>) -> Result<Box<dyn Totals>, Error> {
    Ok(match Width::of(piles) {
        Width::I32 => Box::new(TotalsByColumn::<i32>::fill(piles, progress)?),
        Width::I64 => Box::new(TotalsByColumn::<i64>::fill(piles, progress)?),
        Width::I128 => Box::new(TotalsByColumn::<i128>::fill(piles, progress)?),
    })
}

struct TotalsByColumn<T> {
    suffix: Vec<T>,
    /// `f(i, M)` once `i + 2M ≥ n`, where M no longer matters. It differs from the suffix sum
    /// only when negative piles are worth leaving.
    unlimited: Vec<T>,
    /// Column M holds `f(i, M)` for each `i` in `rows[M]`.
    columns: Vec<Vec<T>>,
    /// From the first pile at which M can be reached to the last at which it is a limit.
    rows: Vec<Range<usize>>,
}

impl<T: Sum> Totals for TotalsByColumn<T> {
    fn total(&self, i: usize, m: usize) -> Score {
        match self.rows.get(m) {
            Some(rows) if i < rows.end => self.columns[m][i - rows.start].into(),
            _ => self.unlimited[i].into(),
        }
    }
}

impl<T: Sum> TotalsByColumn<T> {
    fn fill(piles: &[impl Integer], progress: Progress<'_>) -> Result<Self, Error> {
        let rows = reachable_rows(piles.len(), TABLE_BYTES / size_of::<T>())?;
        let (suffix, unlimited) = unlimited_game(piles);
        let columns = rows.iter().map(|_| Vec::new()).collect();
        let mut table = Self { suffix, unlimited, columns, rows };

        let total = table.rows.iter().map(|rows| rows.len() as u64).sum();
        let mut done = 0;
        let mut filled = |cells: usize| {
            done += cells as u64;
            progress(done, total);
        };
        let mut top = table.rows.len() - 1;
        while top > 0 {
            cpu::vectorised(
                #[inline(always)]
                || table.fill_level(top, &mut filled),
            )?;
            top /= 2;
        }
        Ok(table)
    }

    /// Fills the columns `top/2 < M ≤ top`, given those above.
    #[inline(always)]
    fn fill_level(&mut self, top: usize, filled: &mut dyn FnMut(usize)) -> Result<(), Error> {
        let bottom = top / 2 + 1;
        let level_rows = self.rows[bottom].clone();
        let within =
            |rows: &Range<usize>| rows.start - level_rows.start..rows.end - level_rows.start;

        // Each column starts as the least reply to taking `top < x ≤ 2M` piles.
        let mut least = vec![T::MAX; level_rows.len()];
        for m in bottom..=top {
            let rows = self.rows[m].clone();
            let least = &mut least[within(&rows)];
            for x in (2 * m - 1).max(top + 1)..=2 * m {
                self.lower_to_replies(least, rows.start, x);
            }
            memory::extend(&mut self.columns[m], least)?;
        }

        // Now `least` follows the replies to taking `M < x ≤ top` piles.
        least.fill(T::MAX);
        for m in (bottom..=top).rev() {
            let rows = self.rows[m].clone();
            let column = &mut self.columns[m];
            lower(column, &least[within(&rows)]);
            slide(column, &self.suffix[rows.clone()], &self.unlimited[rows.end..][..m]);
            self.lower_to_replies(&mut least, level_rows.start, m);
            filled(rows.len());
        }
        Ok(())
    }

    /// Lowers `least[i − first]` to `f(i + x, x)`.
    #[inline(always)]
    fn lower_to_replies(&self, least: &mut [T], first: usize, x: usize) {
        let mut stored = 0;
        if let Some(rows) = self.rows.get(x) {
            let replies = self.columns[x].get(first + x - rows.start..).unwrap_or(&[]);
            lower(least, replies);
            stored = replies.len().min(least.len());
        }
        lower(&mut least[stored..], &self.unlimited[first + x + stored..]);
    }
}

#[inline(always)]
fn lower<T: Sum>(cells: &mut [T], bounds: &[T]) {
    for (cell, &bound) in cells.iter_mut().zip(bounds) {
        *cell = bound.min(*cell);
    }
}

/// Turns a column of least replies that raise M into `f(·, M)`. `after` holds the M values that
/// follow the column.
///
/// In blocks of M cells, the window of M cells after any cell is the rest of its own block and
/// the start of the next, so two running minima cover it.
#[inline(always)]
fn slide<'a, T: Sum>(column: &'a mut [T], suffix: &[T], mut after: &'a [T]) {
    let m = after.len();
    for (block, suffix) in column.rchunks_mut(m).zip(suffix.rchunks(m)) {
        let (seen_by_all, ahead) = after.split_at(m - block.len());
        let mut least = seen_by_all.iter().fold(T::MAX, |least, &v| least.min(v));
        for (cell, &reply) in block.iter_mut().zip(ahead) {
            least = least.min(reply);
            *cell = least.min(*cell);
        }
        least = T::MAX;
        for (cell, &rest) in block.iter_mut().zip(suffix).rev() {
            *cell = rest - least.min(*cell);
            least = least.min(*cell);
        }
        after = block;
    }
}

/// The rows of each column, or an error if they hold more than `most_cells` in all.
fn reachable_rows(n: usize, most_cells: usize) -> Result<Vec<Range<usize>>, Error> {
    // There is no column 0.
    let mut rows = vec![Range::default()];
    let mut cells = 0;
    for m in 1usize.. {
        // The quickest way to M is to take M piles when the limit is ⌈M/2⌉.
        let first = if m == 1 { 0 } else { rows[m.div_ceil(2)].start + m };
        if first + 2 * m >= n {
            break;
        }
        rows.push(first..n - 2 * m);
        cells += rows[m].len();
        if cells > most_cells {
            return Err(Error::OverLimit(format!(
                "the table for {} piles would be over Stone Game II's limit of {}; with values as \
                 large as these, about {} piles fit",
                grouped(n as u64),
                table_limit(),
                grouped((8 * most_cells as u64).isqrt() / 1000 * 1000),
            )));
        }
    }
    Ok(rows)
}

/// The suffix sums, and the mover's totals when any number of piles may be taken.
fn unlimited_game<T: Sum>(piles: &[impl Integer]) -> (Vec<T>, Vec<T>) {
    let mut suffix = vec![T::ZERO; piles.len() + 1];
    let mut totals = suffix.clone();
    let mut least = T::ZERO;
    for (i, pile) in piles.iter().enumerate().rev() {
        suffix[i] = suffix[i + 1] + T::narrow(pile.score());
        totals[i] = suffix[i] - least;
        least = least.min(totals[i]);
    }
    (suffix, totals)
}

#[cfg(test)]
mod tests {
    use rand_pcg::Pcg64Mcg;
    use rand_pcg::rand_core::Rng;

    use super::*;
    use crate::model::progress::QUIETLY;

    /// The conformance suite's rows are too short to have many levels.
    #[test]
    fn every_cell_of_a_long_row_obeys_the_recurrence() {
        let mut random = Pcg64Mcg::new(1140);
        for (n, least) in (100..140).map(|n| (n, -50)).chain([(1_031, 0), (1_100, -50)]) {
            let piles: Vec<i64> =
                (0..n).map(|_| least + (random.next_u64() % 100) as i64).collect();
            let table = TotalsByColumn::<i32>::fill(&piles, QUIETLY).unwrap();
            for (m, rows) in table.rows.iter().enumerate().skip(1) {
                // One row past the column is the first in which M is no limit.
                for i in rows.start..=rows.end {
                    let least_reply = (1..=2 * m).map(|x| table.total(i + x, m.max(x))).min();
                    let suffix = Score::from(table.suffix[i]);
                    assert_eq!(table.total(i, m), suffix - least_reply.unwrap(), "{n}, {i}, {m}");
                }
            }
        }
    }
}
