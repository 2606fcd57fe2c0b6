//! The variables in which a recursion adds up the points as the game goes on.
//!
//! One outside the function is added to before a call, and put back after it. A parameter changes from a call to the next only by what a move scores, and it differs between
//! calls that are otherwise alike. An index, a mask or the bound of a pruned search changes in other
//! ways. The sum of the stones that are left is the same whenever the position is.

use std::collections::{BTreeMap, BTreeSet};

use super::frames::{Frame, recursive, unsteady};
use super::observed::Observed;
use super::work::Run;
use crate::syntax::tree::Function;
use crate::syntax::{Source, Tag};

/// A longer row has too many sums to list, and almost any number is one of them.
const LONGEST: u64 = 60;

/// A function's name, and that of a variable.
type Parameter<'a> = (&'a str, &'a str);

pub struct CarriedScores<'a> {
    parameters: BTreeSet<Parameter<'a>>,
    outside: BTreeSet<Parameter<'a>>,
}

impl<'a> CarriedScores<'a> {
    pub fn of(runs: &'a [Run<'a>], source: &'a Source) -> Option<Self> {
        if runs.iter().any(|run| run.recording.attempt.input.size() > LONGEST) {
            return None;
        }
        let parameters = runs.iter().flat_map(large_parameters).collect();
        let unsteady: BTreeSet<&str> = runs.iter().flat_map(|run| unsteady(&run.frames)).collect();
        let functions =
            source.nodes().filter_map(Function::of).filter(|it| unsteady.contains(it.name));
        let mut found =
            Self { parameters, outside: functions.flat_map(added_and_put_back).collect() };
        let others: BTreeSet<_> =
            runs.iter().flat_map(|run| found.with_other_changes(run)).collect();
        found.parameters.retain(|it| !others.contains(it));
        let mut varying = BTreeSet::new();
        for calls in runs.iter().flat_map(|run| found.by_position(run)) {
            for call in &calls {
                let both = found.values(call).zip(found.values(calls[0]));
                varying.extend(both.filter(|(own, first)| own != first).map(|((it, _), _)| it));
            }
        }
        found.parameters = varying;
        (found.parameters.len() + found.outside.len() > 0).then_some(found)
    }

    /// The names of those that a call has.
    pub fn names(&self, call: &Frame<'a>) -> Vec<&'a str> {
        let outside = self.outside.iter().copied().filter(|it| it.0 == call.name());
        self.values(call).map(|(it, _)| it).chain(outside).map(|(_, name)| name).collect()
    }

    /// The calls of a run that carry scores, in groups that differ in nothing else.
    pub fn by_position(&self, run: &'a Run<'a>) -> Vec<Vec<&'a Frame<'a>>> {
        let mut groups: BTreeMap<_, Vec<&Frame>> = BTreeMap::new();
        for call in run.frames.iter().filter(|call| !self.names(call).is_empty()) {
            let rest =
                call.parameters().filter(|(it, ..)| !self.parameters.contains(&(call.name(), it)));
            let position: Vec<&Observed> = rest.map(|(_, value, _)| value).collect();
            groups.entry((call.name(), position)).or_default().push(call);
        }
        groups.into_values().collect()
    }

    fn values(&self, call: &Frame<'a>) -> impl Iterator<Item = (Parameter<'a>, i64)> {
        let function = call.name();
        let numbers = call
            .parameters()
            .filter_map(move |(name, value, _)| Some(((function, name), value.number()?)));
        numbers.filter(|(parameter, _)| self.parameters.contains(parameter))
    }

    /// Those that start as the whole row's sum, or that ever change by anything but a sum of
    /// neighbouring stones. Two scores may change places, and a difference may change its sign.
    fn with_other_changes(&self, run: &'a Run<'a>) -> Vec<Parameter<'a>> {
        let input = &run.recording.attempt.input;
        let parts = (1..=input.row().len()).flat_map(|length| input.row().windows(length));
        let gains: BTreeSet<u64> =
            parts.map(|part| part.iter().sum::<i64>().unsigned_abs()).chain([0]).collect();
        let mut others = Vec::new();
        for caller in &run.frames {
            let before: Vec<i64> = self.values(caller).map(|(_, value)| value).collect();
            let follows = |value: i64| match before.is_empty() {
                true => value == 0 || i128::from(value) != input.total(),
                false => (before.iter().flat_map(|&old| [old, old.saturating_neg()]))
                    .any(|old| gains.contains(&value.abs_diff(old))),
            };
            let passed = caller.children.iter().flat_map(|&it| self.values(&run.frames[it]));
            others.extend(passed.filter(|&(_, value)| !follows(value)).map(|(it, _)| it));
        }
        others
    }
}

/// What a function raises by a value that it has worked out, and later lowers again.
fn added_and_put_back(function: Function<'_>) -> Vec<Parameter<'_>> {
    let changes = function.body.descendants().filter_map(|it| {
        let (target, _) = it.assignment().filter(|(_, value)| !value.is(Tag::Number))?;
        Some((it.operator(), target.text()))
    });
    let changes: Vec<_> = changes.collect();
    let is_put_back = |&(place, &(operator, target)): &(usize, &(&str, &str))| {
        operator == "+="
            && changes[..place].iter().all(|it| it.1 != target)
            && changes[place..].contains(&("-=", target))
    };
    let targets = changes.iter().enumerate().filter(is_put_back).map(|(_, it)| it.1);
    targets.map(|it| (function.name, it.split('[').next().unwrap_or(it))).collect()
}

fn large_parameters<'a>(run: &'a Run<'a>) -> Vec<Parameter<'a>> {
    let names = recursive(&run.frames);
    let large = |call: &'a Frame<'a>| {
        let parameters = call.parameters().filter(|(_, value, _)| is_large(value, run));
        parameters.map(|(name, ..)| (call.name(), name))
    };
    run.frames.iter().filter(|call| names.contains(call.name())).flat_map(large).collect()
}

/// An index or a count stays near the number of stones, and a sum of stones does not.
pub fn is_large(value: &Observed, run: &Run) -> bool {
    value.number().is_some_and(|it| it.unsigned_abs() > 4 * run.recording.attempt.input.size() + 4)
}
