//! Looks for up to three small changes that make the solution right. A changed copy is a mutant.
//!
//! | Step | Does |
//! |---|---|
//! | [`copy`] | Builds all the edits at once, behind a switch |
//! | [`screen`] | Puts quick tests to a mutant, within one budget |
//! | [`score`] | Counts how many of the game's own values a mutant has worked out |
//! | [`climb`] | Adds one edit at a time to the mutants that score best, until one passes |
//! | [`choice`] | Tells the edits that fix a fault from those that only hide it |
//!
//! The edits that are chosen are then made in the user's own text, which is built as theirs was and
//! given the whole check. Only that decides what is said.

mod choice;
mod climb;
mod copy;
mod score;
mod screen;

use choice::Chosen;
use climb::Climb;
pub use copy::prepare;

use super::Setup;
use crate::diagnose::runner::Rewrite;
use crate::diagnose::trial::{Trial, is_modest, may_overflow};
use crate::diagnose::verdict::growth::with_counting_copy;
use crate::diagnose::verdict::{self, Judgement, Verdict};
use crate::game::QUIETLY;
use crate::model::input::Input;
use crate::syntax::Source;
use crate::syntax::edits::{Edit, EditKind, speedups, wider_tables, wider_types};

/// Each costs as much as checking a right solution, unless it fails early.
const MOST_CHECKS: usize = 3;

/// Changes that together take the failure away. Each of them is needed.
pub struct Repair {
    /// The most basic first.
    pub changes: Vec<NeededChange>,
    /// The whole file.
    pub text: String,
    pub outcome: Outcome,
}

/// How the repaired code does in the whole check.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Passes,
    /// It is right on every test that it has time for.
    Slow,
    /// It is right on short inputs, and fails on long rows or large values.
    FailsLater,
}

#[derive(Clone)]
pub struct NeededChange {
    pub kind: EditKind,
    /// Each line that it changes, with the code there that it is in.
    pub places: Vec<(usize, String)>,
    /// Those lines once changed, with a blank for what is new.
    pub blanked: Option<String>,
    /// If it only switches a part of the code off, the way that it sends a test. None is a statement.
    pub switches_off: Option<Option<bool>>,
    /// An input that fails while this change is left out, and the others are made.
    pub witness: Option<Input>,
    /// Lines on which another change does as well.
    pub other_lines: Vec<usize>,
}

impl Repair {
    pub fn changes_line(&self, line: usize) -> bool {
        self.changes.iter().flat_map(|change| &change.places).any(|place| place.0 == line)
    }

    /// Whether it is worth making. Switching code off shows where a fault is, and fixes nothing.
    pub fn is_a_fix(&self) -> bool {
        self.changes.iter().all(|change| change.switches_off.is_none())
    }
}

/// Tries the `edits` from [`prepare`]. Whatever cannot be built or run shows nothing.
pub fn search(setup: &Setup, edits: Vec<Edit>) -> Option<Repair> {
    if let Some(edit) = edit_of_declarations(setup) {
        let repair = confirm(setup, &[Chosen::alone(edit)]).ok();
        if let Some(repair) = repair.filter(|it| it.outcome == Outcome::Passes) {
            return Some(repair);
        }
    }
    let mut climb = Climb::new(setup, edits)?;
    for _ in 0..MOST_CHECKS {
        let found = climb.passing_mutant()?;
        match confirm(setup, &choice::choose(&mut climb, found.clone())) {
            Ok(repair) => return Some(repair),
            Err(input) => climb.refute(found, input),
        }
    }
    None
}

/// The one edit, of those that need a build of their own, that suits the failure.
fn edit_of_declarations(setup: &Setup) -> Option<Edit> {
    let (size, largest) = (setup.input.size() as i64, *setup.task.limits.size.end() as i64);
    match setup.verdict {
        Verdict::Slow => speedups(setup.source, &setup.used),
        _ if may_overflow(&setup.input) && size < 100 => wider_types(setup.source, &setup.used),
        _ => wider_tables(setup.source, 8..=largest.min(2 * size) + 1, largest + 3),
    }
}

/// Gives a mutant the whole check. If it is no repair, the error may have a short input that shows so.
fn confirm(setup: &Setup, chosen: &[Chosen]) -> Result<Repair, Option<Input>> {
    let edits = || chosen.iter().map(|it| &it.edit);
    let own = Edit::applied(edits(), &setup.submission.isolated(setup.source));
    let own = Source::new(setup.source.grammar(), own);
    with_counting_copy(&own, |copy| setup.runner.expect_rewrite(copy));
    let built = setup.runner.rewritten(Rewrite { text: own.text(), prelude: None });
    let mut built = built.map_err(|_| None)?;
    let mut trial = Trial::new(setup.task, &mut *built, setup.time_limit);
    let (judgement, _) = verdict::search(&mut trial, Some(&own), QUIETLY).map_err(|_| None)?;
    let outcome = match judgement {
        Judgement::Passed => Outcome::Passes,
        Judgement::Failed(failure)
            if is_modest(&failure.attempt.input) && !failure.attempt.is_out_of_time() =>
        {
            return Err(Some(failure.attempt.input));
        }
        // What is left is another fault only if the first showed on an input of another kind.
        _ if !setup.fails_on_a_short_input() => return Err(None),
        _ if judgement.verdict() == Verdict::Slow => Outcome::Slow,
        _ => Outcome::FailsLater,
    };
    let changes = chosen.iter().map(|it| it.described(setup.source, outcome)).collect();
    Ok(Repair { changes, text: Edit::applied(edits(), setup.source), outcome })
}
