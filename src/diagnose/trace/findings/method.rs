//! A wrong method: the solution never compares two continuations.

use std::collections::BTreeSet;

use crate::diagnose::scene::{Clue, Weight};
use crate::diagnose::trace::frames::{Frame, recursive};
use crate::diagnose::trace::work::Run;
use crate::syntax::instrument::{Action, Method};

/// A function that looks at no more stones than this picks one move, and plays no game out.
const LOOK_AHEAD: usize = 4;

/// Whether the text and the runs both rule a search out, and if so the line that chooses instead.
/// Without runs, any recursion may be a search.
pub fn no_search(method: &Method, runs: &[Run]) -> Option<Option<Clue>> {
    let has_run_enough = runs.iter().any(|run| run.recording.attempt.input.size() >= 5);
    let may_branch = method.recurses && !has_run_enough;
    if method.may_search || may_branch || runs.iter().any(|run| tries_two_lines(method, run)) {
        return None;
    }
    let has_run = |line: usize| {
        let events = runs.iter().flat_map(|run| &run.recording.events);
        events.into_iter().any(|it| it.site.line == line && it.site.action == Action::Compare)
    };
    Some(method.choices.iter().map(|&(line, _)| line).find(|&line| has_run(line)).map(|line| {
        let finding = format!(
            "Line {line} chooses a move by the stones that it can see. Nothing works out how the \
             game would end after each move, to compare them."
        );
        Clue { line, finding, weight: Weight::Symptom }
    }))
}

/// Whether a call starts two recursions, or plays two games out.
fn tries_two_lines(method: &Method, run: &Run) -> bool {
    let names = recursive(&run.frames);
    let plays = |frame: &Frame| {
        let cells: BTreeSet<_> = frame.accesses.iter().map(|(event, _)| event.cell()).collect();
        let chooses = method.choices.iter().any(|(_, name)| name == frame.name());
        names.contains(frame.name()) || chooses && !(1..=LOOK_AHEAD).contains(&cells.len())
    };
    let lines = |frame: &Frame| frame.children.iter().filter(|&&it| plays(&run.frames[it])).count();
    run.recording.is_cut && method.recurses || run.frames.iter().any(|frame| lines(frame) > 1)
}
