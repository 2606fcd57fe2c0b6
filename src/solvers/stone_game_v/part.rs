//! A run of stones, and the best that can be scored on it.

use crate::solvers::sum::Sum;
use crate::{End, Score};

/// The stones between two posts. The indices are narrow because the search holds millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Part(pub u32, pub u32);

impl Part {
    pub fn from(self) -> usize {
        self.0 as usize
    }

    pub fn to(self) -> usize {
        self.1 as usize
    }

    pub fn len(self) -> usize {
        self.to() - self.from()
    }

    pub fn sum<T: Sum>(self, posts: &[T]) -> T {
        posts[self.to()] - posts[self.from()]
    }

    /// What is on one side of a post.
    pub fn cut(self, post: usize, keep: End) -> Self {
        match keep {
            End::Left => Self(self.0, post as u32),
            End::Right => Self(post as u32, self.1),
        }
    }
}

/// The best score on a part, and what to keep first. A single stone has nothing to keep.
#[derive(Clone, Copy, Debug)]
pub struct Best {
    pub score: Score,
    pub opening: Option<Part>,
}
