//! The inputs on which growth is measured.

use crate::cases::{Random, Shape, Stored, Task};
use crate::game::info::Takes;
use crate::model::input::Input;
use crate::syntax::{Source, numbers_in};

/// Close games, lost ones, and ones in which every position is worth 0. A search that stops at its
/// first win, or takes 0 for "not yet known", is quick on anything else. Where a move cuts the row
/// by weight, only doubling values leave parts long enough for the time to double.
const SHAPES: [Shape; 4] = [Shape::Random, Shape::Zigzag, Shape::Zeros, Shape::Steep];
const MOST_MARKERS: usize = 4;
/// No row of a size that is tried gives many positions a value beyond this.
const LARGEST_MARKER: u64 = 100_000;

/// Inputs of one kind, at any size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Series {
    Shaped(Shape),
    /// Rows that defeat a memo with this marker for "not yet known".
    Worth(i64, Stored),
}

impl Series {
    /// Those to try on some code.
    pub fn all(task: &Task, source: Option<&Source>) -> Vec<Self> {
        let shapes = if task.takes() == Takes::Number { &SHAPES[..1] } else { &SHAPES };
        let has_negatives = *task.limits.values.start() < 0 && task.game.is_some();
        let markers = if has_negatives { markers(source) } else { Vec::new() };
        let rows = markers.into_iter().flat_map(|it| Stored::ALL.map(|kind| Self::Worth(it, kind)));
        shapes.iter().map(|&shape| Self::Shaped(shape)).chain(rows).collect()
    }

    pub fn input(self, task: &Task, size: u64) -> Input {
        match self {
            Self::Shaped(shape) => task.deal(shape, size, &mut Random::new(size)),
            Self::Worth(marker, stored) => stored.row(task, marker, size as usize),
        }
    }
}

/// The numbers that may stand for "not yet known". Code can write −1 in many ways, as with `memset`,
/// so that is always one. The smallest positive numbers are the game's own.
fn markers(source: Option<&Source>) -> Vec<i64> {
    let mut markers: Vec<i64> = source.into_iter().flat_map(numbers_in).chain([-1]).collect();
    markers.retain(|it| !(0..=4).contains(it) && it.unsigned_abs() <= LARGEST_MARKER);
    markers.sort_by_key(|it| (*it > 0, it.abs()));
    markers.dedup();
    markers.truncate(MOST_MARKERS);
    markers
}
