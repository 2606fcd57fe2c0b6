//! A stream for games that are solved from the right, and so must keep the whole row.
//!
//! Their time goes mostly on touching fresh memory, so values as small as the judge's are kept in
//! a quarter of the space.

use crate::model::integer::total;
use crate::model::memory;
use crate::model::stream::{Piece, Stream};
use crate::{Error, Score};

type RowSolver<T> = fn(&[T]) -> Score;

/// The row so far, and how to solve it at either width.
pub struct KeptRow {
    /// The row, until a value does not fit.
    narrow: Vec<i16>,
    /// The row from then on.
    wide: Vec<i64>,
    total: Score,
    solve: (RowSolver<i16>, RowSolver<i64>),
}

impl KeptRow {
    pub fn stream(narrow: RowSolver<i16>, wide: RowSolver<i64>) -> Box<dyn Stream> {
        Box::new(Self { narrow: Vec::new(), wide: Vec::new(), total: 0, solve: (narrow, wide) })
    }
}

impl Stream for KeptRow {
    fn feed(&mut self, Piece { values, .. }: Piece<'_>) -> Result<(), Error> {
        self.total += total(values);
        let fits = |all, &value| all & i16::try_from(value).is_ok();
        if self.wide.is_empty() && values.iter().fold(true, fits) {
            memory::reserve(&mut self.narrow, values.len())?;
            self.narrow.extend(values.iter().map(|&value| value as i16));
            return Ok(());
        }
        memory::reserve(&mut self.wide, self.narrow.len())?;
        self.wide.extend(std::mem::take(&mut self.narrow).into_iter().map(i64::from));
        memory::extend(&mut self.wide, values)
    }

    fn prepend(&mut self, value: i64) -> Result<(), Error> {
        self.feed([value][..].into())?;
        if self.wide.is_empty() {
            self.narrow.rotate_right(1);
        } else {
            self.wide.rotate_right(1);
        }
        Ok(())
    }

    fn finish(&mut self) -> (Score, Score) {
        let (narrow, wide) = self.solve;
        let value = if self.wide.is_empty() { narrow(&self.narrow) } else { wide(&self.wide) };
        self.narrow.clear();
        self.wide.clear();
        (value, std::mem::take(&mut self.total))
    }
}
