//! Stone Game V's interval table in O(n²), for the rows that defeat the search.
//!
//! The left parts that an interval may keep are those up to its balance point, and that point only
//! moves right as the interval grows to the right. So a running maximum along each row of the table
//! covers the left parts, and one up each column covers the right parts.

use super::part::{Best, Part};
use crate::model::memory;
use crate::model::progress::Progress;
use crate::solvers::TABLE_BYTES;
use crate::solvers::sum::Sum;
use crate::{End, Error};

/// The best score on every part of `whole`.
pub(super) struct PartTable<T> {
    whole: Part,
    /// Row by row from the last stone back, each from its shortest part to its longest.
    scores: Vec<T>,
}

/// The parts on one side that have been weighed: the next cut to weigh, and the best so far.
#[derive(Clone, Copy)]
struct Side<T> {
    cut: usize,
    best: T,
}

impl<T: Sum> PartTable<T> {
    /// The most stones whose table is within [`TABLE_BYTES`].
    pub(super) const MOST_STONES: usize = (2 * (TABLE_BYTES / size_of::<T>())).isqrt() - 1;

    pub(super) fn fill(posts: &[T], whole: Part, progress: Progress<'_>) -> Result<Self, Error> {
        let (posts, n) = (&posts[whole.from()..=whole.to()], whole.len());
        let mut scores = memory::filled(T::ZERO, n * (n + 1) / 2)?;
        let mut rights: Vec<_> = (0..n).map(|cut| Side { cut, best: T::ZERO }).collect();
        for from in (0..n).rev() {
            let mut left = Side { cut: from + 1, best: T::ZERO };
            for to in from + 2..=n {
                let (first, last, right) = (posts[from], posts[to], &mut rights[to - 1]);
                while posts[left.cut] - first <= last - posts[left.cut] {
                    let kept = posts[left.cut] - first + scores[place(n, from, left.cut)];
                    left = Side { cut: left.cut + 1, best: left.best.max(kept) };
                }
                while last - posts[right.cut] <= posts[right.cut] - first {
                    let kept = last - posts[right.cut] + scores[place(n, right.cut, to)];
                    *right = Side { cut: right.cut - 1, best: right.best.max(kept) };
                }
                scores[place(n, from, to)] = left.best.max(right.best);
            }
            progress(place(n, from, n) as u64, scores.len() as u64);
        }
        Ok(Self { whole, scores })
    }

    /// The best play on a part, if the table covers it.
    pub(super) fn best(&self, posts: &[T], part: Part) -> Option<Best> {
        if part.from() < self.whole.from() || part.to() > self.whole.to() {
            return None;
        }
        let score = self.score(part);
        let sides = |cut| [part.cut(cut, End::Left), part.cut(cut, End::Right)];
        let opening = (part.from() + 1..part.to()).flat_map(sides).find(|&kept| {
            let sum = kept.sum(posts);
            sum <= part.sum(posts) - sum && sum + self.score(kept) == score
        });
        Some(Best { score: score.into(), opening })
    }

    fn score(&self, part: Part) -> T {
        let origin = self.whole.from();
        self.scores[place(self.whole.len(), part.from() - origin, part.to() - origin)]
    }
}

/// Where the score of stones `from..to` is, in a table of `n` stones.
fn place(n: usize, from: usize, to: usize) -> usize {
    let rows_before = n - 1 - from;
    rows_before * (rows_before + 1) / 2 + (to - from - 1)
}
