//! Finds a variable of C or C++ that is read before it is given a value.

use super::scene::{Clue, Scene, Weight};
use super::trial::Trial;

/// Each costs a process.
const MOST_VARIABLES: usize = 24;

/// The variables whose first contents change what the solution does with the failing input.
pub fn reads(scene: &Scene) -> Vec<Clue> {
    let outcome = |zeroed: Option<usize>| {
        let mut copy = scene.runner.with_zeroed_variable(zeroed)?;
        let attempt = Trial::new(scene.task, &mut *copy, scene.time_limit).ask(scene.input).ok()?;
        (!attempt.is_out_of_time()).then_some(attempt.answer)
    };
    let variables = scene.source.unset_variables();
    let Some(usual) = variables.first().and_then(|_| outcome(None)) else { return Vec::new() };
    let differs = |zeroed| outcome(zeroed).is_some_and(|other| other != usual);
    let read =
        variables.iter().take(MOST_VARIABLES).filter(|name| differs(Some(name.span().start)));
    let clue = |name: &crate::syntax::Node| Clue {
        line: name.line(),
        finding: format!(
            "`{}` is read before it is given a value, so the answer depends on what its memory held.",
            name.text()
        ),
        weight: Weight::Cause,
    };
    let clues: Vec<Clue> = read.map(clue).collect();
    // A solution that answers at random would make every variable look guilty.
    if !clues.is_empty() && differs(None) { Vec::new() } else { clues }
}
