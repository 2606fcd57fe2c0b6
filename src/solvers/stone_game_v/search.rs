//! Stone Game V as a shortest path, which on most rows visits a tiny share of the intervals.
//!
//! The total less Alice's score is her loss: the sum over rounds of (discarded − kept), plus the
//! last stone. No term is negative, so Dijkstra's method finds the least loss. A part has many
//! cuts, but only the most even one on each side is queued; when a part comes off the queue, its
//! sibling one stone shorter goes on, at an extra loss of twice that stone.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::part::{Best, Part};
use crate::model::progress::Progress;
use crate::solvers::sum::Sum;
use crate::{End, Error};

/// A way to reach a part.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Route<T> {
    loss: T,
    part: Part,
    /// Whether the part is the left one of its cut, so that its siblings shrink from the right.
    is_left: bool,
    /// The part kept in the first round.
    opening: Part,
}

/// The best play on `whole`, or none if finding it takes more than `most_steps` routes.
pub(super) fn search<T: Sum>(
    posts: &[T],
    whole: Part,
    most_steps: usize,
    progress: Progress<'_>,
) -> Result<Option<Best>, Error> {
    let stones = posts[whole.from()..=whole.to()].windows(2).map(|pair| pair[1] - pair[0]);
    let smallest = stones.min().unwrap_or(T::ZERO);
    let (mut least_loss, mut opening) = (whole.sum(posts), None);
    let mut queue: BinaryHeap<_> = evenest_cuts(posts, whole, T::ZERO, None).map(Reverse).collect();
    let mut seen = FxHashSet::default();

    for step in 0..most_steps {
        let Some(Reverse(route)) = queue.pop().filter(|next| next.0.loss + smallest < least_loss)
        else {
            return Ok(Some(Best { score: (whole.sum(posts) - least_loss).into(), opening }));
        };
        if step % (1 << 14) == 0 {
            progress(step as u64, most_steps as u64);
        }
        let Route { loss, part, is_left, .. } = route;
        if part.len() == 1 {
            if loss + part.sum(posts) < least_loss {
                (least_loss, opening) = (loss + part.sum(posts), Some(route.opening));
            }
            continue;
        }
        seen.try_reserve(1)?;
        if seen.insert((part, is_left)) {
            let onward = evenest_cuts(posts, part, loss, Some(route.opening));
            queue.try_reserve(3)?;
            for next in onward.chain([route.sibling(posts)]) {
                if next.loss + smallest < least_loss {
                    queue.push(Reverse(next));
                }
            }
        }
    }
    Ok(None)
}

impl<T: Sum> Route<T> {
    /// The same route, but for its last cut, which keeps one stone fewer.
    fn sibling(self, posts: &[T]) -> Self {
        let part = if self.is_left {
            self.part.cut(self.part.to() - 1, End::Left)
        } else {
            self.part.cut(self.part.from() + 1, End::Right)
        };
        let stone = self.part.sum(posts) - part.sum(posts);
        let opening = if self.opening == self.part { part } else { self.opening };
        Self { loss: self.loss + stone + stone, part, opening, ..self }
    }
}

/// The routes on to the largest left part and the largest right part that may be kept.
fn evenest_cuts<T: Sum>(
    posts: &[T],
    whole: Part,
    loss: T,
    opening: Option<Part>,
) -> impl Iterator<Item = Route<T>> {
    let (first, last) = (posts[whole.from()], posts[whole.to()]);
    let inner = &posts[whole.from()..whole.to()];
    let left = whole.from() + inner.partition_point(|&post| post - first <= last - post) - 1;
    let right = if posts[left] - first == last - posts[left] { left } else { left + 1 };
    let parts = [(whole.cut(left, End::Left), true), (whole.cut(right, End::Right), false)];
    parts.into_iter().filter(|(part, _)| part.len() > 0).map(move |(part, is_left)| {
        let kept = part.sum(posts);
        let loss = loss + (last - first - kept - kept);
        Route { loss, part, is_left, opening: opening.unwrap_or(part) }
    })
}
