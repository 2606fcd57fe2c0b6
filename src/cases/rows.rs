//! The rows of an input, whichever kind it is.

use crate::game::info::Limits;
use crate::model::input::Input;

/// The rows of an input: two for a pair, and otherwise one.
pub fn rows(input: &Input) -> impl Iterator<Item = &[i64]> {
    let second = matches!(input, Input::Pair(..)).then(|| input.second_row());
    std::iter::once(input.row()).chain(second)
}

/// An input of the same kind, after a change to its [`rows`].
pub fn edited(input: &Input, change: impl FnOnce(&mut [Vec<i64>])) -> Input {
    let mut rows: Vec<Vec<i64>> = rows(input).map(<[i64]>::to_vec).collect();
    change(&mut rows);
    let first = rows.remove(0);
    match input {
        Input::Row(_) => Input::Row(first),
        Input::Pair(..) => Input::Pair(first, rows.remove(0)),
        Input::Number(_) => Input::Number(first[0]),
    }
}

/// The value nearest to 0 that the limits allow.
pub fn simplest(limits: &Limits) -> i64 {
    0.clamp(*limits.values.start(), *limits.values.end())
}
