//! The learner's recursion, and which of its parameters describe a position.

use std::collections::BTreeMap;

use crate::diagnose::evidence::trace::carried::is_large;
use crate::diagnose::evidence::trace::frames::{Frame, recursive, unsteady};
use crate::diagnose::evidence::trace::observed::Observed;
use crate::diagnose::evidence::trace::work::Run;

pub struct Recursion<'a> {
    /// Any one of its calls.
    pub call: &'a Frame<'a>,
    /// What a memo's key needs, each with one of its values. That leaves out a parameter that never
    /// changes, and a sum that the others decide, which would make a table huge.
    pub keys: Vec<(&'a str, &'a Observed)>,
    /// Whether its result depends on more than its arguments.
    is_unsteady: bool,
}

impl<'a> Recursion<'a> {
    /// The recursive function that is called most.
    pub fn of(runs: &'a [Run<'a>]) -> Option<Self> {
        let calls = |run: &'a Run<'a>, name| run.frames.iter().filter(move |it| it.name() == name);
        let count = |name| runs.iter().flat_map(|run| calls(run, name)).count();
        let name =
            runs.iter().flat_map(|run| recursive(&run.frames)).max_by_key(|&it| count(it))?;
        let call = runs.iter().find_map(|run| calls(run, name).next())?;
        let value =
            |call: &'a Frame<'a>, column: usize| call.entry.keys.get(column).map(|it| &it.value);
        let is_decided_by = |column: usize, others: &[usize]| {
            runs.iter().all(|run| {
                let mut seen = BTreeMap::new();
                calls(run, name).all(|call| {
                    let others: Vec<_> = others.iter().map(|&it| value(call, it)).collect();
                    *seen.entry(others).or_insert(value(call, column)) == value(call, column)
                })
            })
        };
        let is_a_sum = |&column: &usize| {
            let values = runs.iter().flat_map(|run| calls(run, name).map(move |it| (run, it)));
            values
                .into_iter()
                .any(|(run, it)| value(it, column).is_some_and(|it| is_large(it, run)))
        };
        let small: Vec<usize> = (0..call.entry.keys.len()).filter(|it| !is_a_sum(it)).collect();
        let is_needed = |&(column, _): &(usize, _)| {
            !is_decided_by(column, if small.contains(&column) { &[] } else { &small })
        };
        let keys = call.parameters().enumerate().filter(is_needed);
        let is_unsteady = runs.iter().any(|run| unsteady(&run.frames).contains(name));
        Some(Self {
            call,
            keys: keys.map(|(_, (name, value, _))| (name, value)).collect(),
            is_unsteady,
        })
    }

    /// Whether its position is in a changed row or in another variable, and not in indices alone.
    pub fn lacks_indices(&self) -> bool {
        self.is_unsteady
            || self.keys.is_empty()
            || self.keys.iter().any(|(_, value)| !value.is_single())
    }
}
