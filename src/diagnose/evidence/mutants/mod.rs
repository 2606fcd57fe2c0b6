//! Looks for a small change that makes the solution right. A copy with one change is a mutant.
//!
//! All the mutants are built at once, behind a switch, and [screened](screen) with the most natural
//! first. The change of the first to pass is then made in the user's own text, which is built as
//! theirs was and given the whole check. Only that decides what is said.

mod screen;

use screen::{PATIENCE, Screen, Screened, is_modest};

use super::Setup;
use crate::cases::Effort;
use crate::diagnose::runner::{Obstacle, Question, Rewrite, Runner};
use crate::diagnose::trial::Trial;
use crate::diagnose::verdict::{self, Judgement, Verdict};
use crate::game::QUIETLY;
use crate::model::input::Input;
use crate::syntax::edits::{
    Edit, EditKind, Switched, small_edits, speedups, switch_for, wider_tables,
};
use crate::syntax::{Source, Tag};

/// Each costs as much as checking a right solution, unless it fails early.
const MOST_CHECKS: usize = 2;
/// The first may show errors of type, and the second Java's errors of flow.
const MOST_BUILDS: usize = 3;
/// The budget of a whole program reaches no further, and each start reads every edit.
const EDITS_OF_A_PROGRAM: usize = 160;

/// What the mutants showed.
pub struct Mutants {
    pub fix: Option<Fix>,
    /// Where there is no fix, those that are right on short inputs, but have lost their speed.
    pub right_but_slow: Vec<Mutant>,
}

impl Mutants {
    pub const NONE: Self = Self { fix: None, right_but_slow: Vec::new() };
}

#[derive(Clone)]
pub struct Mutant {
    pub kind: EditKind,
    /// The lines that it changes, in order.
    pub lines: Vec<usize>,
}

/// A mutant that no longer has the failure.
pub struct Fix {
    pub mutant: Mutant,
    /// The whole file.
    pub text: String,
    /// Unless it passes the whole check: how many tests it passes, and how it then fails.
    pub next_fault: Option<(u64, Verdict)>,
}

impl Mutant {
    fn of(edit: &Edit, source: &Source) -> Self {
        Self { kind: edit.kind, lines: edit.lines(source) }
    }
}

/// Whatever cannot be built or run shows nothing.
pub fn search(setup: &Setup) -> Mutants {
    // With state left from one input to the next, one mutant would spoil the tests of another.
    if setup.verdict == Verdict::Passed || !setup.after.is_empty() {
        return Mutants::NONE;
    }
    let (size, largest) = (setup.input.size() as i64, *setup.task.limits.size.end() as i64);
    let used = &setup.submission.used(setup.source);
    let rebuilt = match setup.verdict {
        Verdict::Slow => speedups(setup.source, used),
        _ => wider_tables(setup.source, 8..=largest.min(2 * size) + 1, largest + 3),
    };
    if let Some(Ok(fix @ Fix { next_fault: None, .. })) = rebuilt.map(|edit| check(setup, &edit)) {
        return Mutants { fix: Some(fix), ..Mutants::NONE };
    }
    let entry = setup.submission.entry.map(|it| setup.source.node_at(it.function.span.clone()));
    // The span may start at a decorator, or at the variable that holds the function.
    let entry = entry.and_then(|definition| definition.all(Tag::Function).next());
    let mut edits = small_edits(setup.source, used, entry);
    edits.truncate(Effort::of(setup.task.judge).pick(usize::MAX, EDITS_OF_A_PROGRAM));
    let switched = build(setup, &mut edits);
    switched.and_then(|mut it| try_each(setup, &edits, &mut *it)).unwrap_or(Mutants::NONE)
}

/// Builds the edits behind their switch, without those that the compiler refuses.
fn build(setup: &Setup, edits: &mut Vec<Edit>) -> Option<Box<dyn Runner>> {
    let source = setup.submission.isolated(setup.source);
    for _ in 0..MOST_BUILDS {
        let switched = Switched::new(&source, edits).filter(|_| !edits.is_empty())?;
        let rewrite = Rewrite { text: &switched.text, prelude: Some(switched.prelude) };
        let built = setup.runner.rewritten(rewrite).and_then(|mut built| {
            // An interpreter first reads the text when it is asked something.
            if setup.submission.entry.is_some() {
                let question = Question { input: &setup.input, switch: switch_for(0, 1) };
                built.answer(&[question], PATIENCE)?;
            }
            Ok(built)
        });
        let Err(Obstacle::Rejected(message)) = built else { return built.ok() };
        let refused: Vec<usize> =
            lines_in(&message).filter_map(|it| switched.edit_on(it)).collect();
        let mut numbers = 1..;
        edits.retain(|_| {
            !refused.is_empty() && numbers.next().is_some_and(|it| !refused.contains(&it))
        });
    }
    None
}

/// The lines that a compiler's message names, as in `solution.cpp:12`.
fn lines_in(message: &str) -> impl Iterator<Item = usize> {
    let places = message.split("solution.").skip(1);
    places.filter_map(|place| place.split([':', '\n', ' ']).nth(1)?.parse().ok())
}

fn try_each(setup: &Setup, edits: &[Edit], switched: &mut dyn Runner) -> Option<Mutants> {
    let mut screen = Screen::new(setup, switched)?;
    let (mut right_but_slow, mut checks) = (Vec::new(), 0);
    for (edit, number) in edits.iter().zip(1..) {
        let (spent, budget) = screen.spent();
        (setup.progress)(spent.max(budget * number as u64 / edits.len() as u64), budget);
        if screen.is_spent() || checks == MOST_CHECKS {
            break;
        }
        match screen.test(number) {
            Screened::Fails => {}
            Screened::Slows => right_but_slow.push(Mutant::of(edit, setup.source)),
            Screened::Passes => {
                checks += 1;
                match check(setup, edit) {
                    Ok(fix) => return Some(Mutants { fix: Some(fix), ..Mutants::NONE }),
                    Err(input) => input.into_iter().for_each(|it| screen.learn(it)),
                }
            }
        }
    }
    Some(Mutants { fix: None, right_but_slow })
}

/// Gives a mutant the whole check. If it is no fix, the error may have a short input that shows so.
fn check(setup: &Setup, edit: &Edit) -> Result<Fix, Option<Input>> {
    let text = edit.applied(setup.source);
    let built = setup.runner.rewritten(Rewrite { text: &text, prelude: None });
    let mut built = built.map_err(|_| None)?;
    let mut trial = Trial::new(setup.task, &mut *built, setup.time_limit);
    let source = setup.submission.isolated(&Source::new(setup.source.grammar(), &*text));
    let (judgement, coverage) =
        verdict::search(&mut trial, Some(&source), QUIETLY).map_err(|_| None)?;
    let next_fault = match judgement {
        Judgement::Passed => None,
        Judgement::Failed(failure)
            if is_modest(&failure.attempt.input) && !failure.attempt.is_out_of_time() =>
        {
            return Err(Some(failure.attempt.input));
        }
        // What is left is a second fault, if the first showed on an input of another kind.
        _ if setup.verdict != Verdict::Slow && is_modest(&setup.input) => {
            Some((coverage.tests.saturating_sub(1), judgement.verdict()))
        }
        _ => return Err(None),
    };
    Ok(Fix { mutant: Mutant::of(edit, setup.source), text, next_fault })
}
