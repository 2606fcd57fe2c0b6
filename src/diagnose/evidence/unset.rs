//! Finds a variable of C or C++ that is read before it is given a value.

use super::Setup;
use crate::diagnose::trial::Trial;
use crate::diagnose::verdict::Verdict;
use crate::syntax::Node;

/// Each costs a process.
const MOST_VARIABLES: usize = 24;
const MOST_INPUTS: usize = 3;

#[derive(Clone)]
pub struct Declaration {
    pub name: String,
    /// Where it is declared.
    pub line: usize,
}

/// The variables whose first contents change what the solution does with a failing input.
pub fn reads(setup: &Setup) -> Vec<Declaration> {
    if !matches!(setup.verdict, Verdict::Wrong | Verdict::Crashed) {
        return Vec::new();
    }
    let outcome = |zeroed: Option<usize>| {
        let mut copy = setup.runner.with_zeroed_variable(zeroed)?;
        let mut trial = Trial::new(setup.task, &mut *copy, setup.time_limit);
        // An answer of true or false may be the same by chance.
        let wrong = setup.answered.iter().filter(|it| !it.is_right()).map(|it| &it.input);
        let answers = [&setup.input].into_iter().chain(wrong).take(MOST_INPUTS).map(|input| {
            trial.ask(input).ok().filter(|it| !it.is_out_of_time()).map(|it| it.answer)
        });
        answers.collect::<Option<Vec<_>>>()
    };
    let variables = setup.source.unset_variables();
    let Some(usual) = variables.first().and_then(|_| outcome(None)) else { return Vec::new() };
    let differs = |zeroed| outcome(zeroed).is_some_and(|other| other != usual);
    let read =
        variables.iter().take(MOST_VARIABLES).filter(|name| differs(Some(name.span().start)));
    let variable = |name: &Node| Declaration { name: name.text().into(), line: name.line() };
    let read: Vec<_> = read.map(variable).collect();
    // A solution that answers at random would make every variable look guilty.
    if !read.is_empty() && differs(None) { Vec::new() } else { read }
}
