//! The textbook interval table: the definition of the game's value, and the tests' reference.

use std::ops::Index;

use crate::model::memory;
use crate::{Error, Integer, Score};

/// The usual table of margins.
///
/// `dp[i][j]` is the margin of the player to move on `row[i..=j]`:
///
/// ```text
/// dp[i][i] = row[i]
/// dp[i][j] = max(row[i] − dp[i+1][j], row[j] − dp[i][j−1])
/// ```
///
/// ```
/// let dp = predict_the_winner::Table::new(&[1, 5, 2])?;
/// assert_eq!([dp[(0, 0)], dp[(1, 1)], dp[(2, 2)]], [1, 5, 2]);
/// assert_eq!([dp[(0, 1)], dp[(1, 2)]], [4, 3]);
/// assert_eq!(dp.get(0, 2), Some(-2));
/// assert_eq!(dp.get(2, 0), None);
/// # Ok::<(), predict_the_winner::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    row_len: usize,
    /// In the order filled: by length of interval, then from the left.
    cells: Vec<Score>,
}

impl Table {
    /// The longest row that has a table. Its table takes 3.2 GB.
    pub const MAX_LEN: usize = 20_000;

    /// Fills the table, shorter intervals first, in quadratic time and 8n² bytes.
    ///
    /// # Errors
    ///
    /// If the row is longer than [`MAX_LEN`](Self::MAX_LEN), or the system refuses the memory.
    pub fn new<T: Integer>(row: &[T]) -> Result<Self, Error> {
        let n = row.len();
        if n > Self::MAX_LEN {
            let most = Self::MAX_LEN;
            return Err(Error::OverLimit(format!(
                "a table allows an input of at most {most} numbers, not {n}; `solve` needs no table"
            )));
        }
        let mut dp = Self { row_len: n, cells: memory::filled(0, n * (n + 1) / 2)? };
        for length in 1..=n {
            for i in 0..=n - length {
                let j = i + length - 1;
                let (left, right) = (row[i].score(), row[j].score());
                let value =
                    if i == j { left } else { (left - dp[(i + 1, j)]).max(right - dp[(i, j - 1)]) };
                let place = dp.place(i, j);
                dp.cells[place] = value;
            }
        }
        Ok(dp)
    }

    /// `dp[i][j]`, or `None` unless `i <= j` and both are in the row.
    pub fn get(&self, i: usize, j: usize) -> Option<Score> {
        (i <= j && j < self.row_len).then(|| self[(i, j)])
    }

    /// Player 1's margin on the whole row: `dp[0][n-1]`, or 0 for an empty row.
    pub fn margin(&self) -> Score {
        self.cells.last().copied().unwrap_or(0)
    }

    /// Where a cell comes in the order filled.
    pub(crate) fn place(&self, i: usize, j: usize) -> usize {
        let shorter_lengths = j - i;
        shorter_lengths * (2 * self.row_len + 1 - shorter_lengths) / 2 + i
    }
}

/// `dp[(i, j)]`. It panics where [`Table::get`] gives `None`.
impl Index<(usize, usize)> for Table {
    type Output = Score;

    fn index(&self, (i, j): (usize, usize)) -> &Score {
        assert!(i <= j && j < self.row_len, "no interval {i}..={j} in a row of {}", self.row_len);
        &self.cells[self.place(i, j)]
    }
}
