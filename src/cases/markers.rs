//! Rows that defeat a memo whose marker for "not yet known" is a value that a position can have.
//!
//! Such a memo works on nearly every row. On one where most positions are worth the marker, it
//! keeps nothing, and the time is exponential. Only a game with negative stones has such rows, but
//! for a marker of 0, which rows of zeros defeat.

use super::Task;
use crate::Score;
use crate::model::input::Input;

/// What a solution's memo may hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stored {
    /// The mover's margin from some stone on.
    Margin,
    /// The first player's margin from some stone on, whoever is to move.
    FirstPlayersMargin,
    /// The mover's total from some stone on.
    Total,
    /// The mover's margin, where a move scores all the stones up to some place.
    MarginOfPrefixes,
}

impl Stored {
    /// Every kind.
    pub const ALL: [Self; 4] =
        [Self::Margin, Self::MarginOfPrefixes, Self::Total, Self::FirstPlayersMargin];

    /// A row on which it is `marker` in many positions, as far as the limits allow.
    pub fn row(self, task: &Task, marker: i64, length: usize) -> Input {
        let (least, most) = task.limits.values.clone().into_inner();
        let mut row = vec![0; length];
        if self == Self::MarginOfPrefixes {
            // Every prefix is worth twice the marker, but for the whole row.
            row[..2].fill(marker.clamp(least, most));
            row[length - 1] = (-marker).clamp(least, most);
            return Input::Row(row);
        }
        // The mover takes the first stone in any case, so it can set what the position is worth.
        for place in (0..length).rev() {
            let is_negated = self == Self::FirstPlayersMargin && place % 2 == 1;
            let wanted = Score::from(if is_negated { -marker } else { marker });
            let lacking = wanted - self.worth(task, &row[place..]).unwrap_or(0);
            row[place] = lacking.clamp(least.into(), most.into()) as i64;
        }
        Input::Row(row)
    }

    fn worth(self, task: &Task, row: &[i64]) -> Option<Score> {
        let ending = task.ending(&Input::Row(row.to_vec()))?;
        if self == Self::Total { Some(ending.scores?[0]) } else { ending.margin }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::judge::Judge;

    #[test]
    fn every_position_of_stone_game_iii_is_worth_the_marker() {
        let task = Task::new(crate::games::find("iii").unwrap(), Judge::Leetcode);
        assert_eq!(Stored::Margin.row(&task, -1, 4).row(), [-2, -2, -2, -1]);
        for (stored, marker) in [(Stored::Margin, 99), (Stored::Total, -1), (Stored::Total, -400)] {
            let input = stored.row(&task, marker, 20);
            assert!(task.limits.allow(&input));
            for place in 0..20 {
                assert_eq!(stored.worth(&task, &input.row()[place..]), Some(marker.into()));
            }
        }
    }
}
