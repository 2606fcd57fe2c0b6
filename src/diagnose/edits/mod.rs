//! Finds the faulty line by mending it: a small edit that makes every test pass marks its line.
//!
//! All the edits are built at once, behind a switch, and [sifted](screen) in order of how natural
//! they are. The first to pass is then made in the user's own text, which is built as theirs was
//! and given the whole check. Only that decides what is said.

mod screen;
mod words;

use std::ops::Range;

use screen::{PATIENCE, Screen, Sifted, is_modest};

use super::report::Finding;
use super::runner::{Obstacle, Question, Rewrite, Runner};
use super::scene::{Clue, Scene, Trouble};
use super::trial::Trial;
use crate::cases::Effort;
use crate::game::QUIETLY;
use crate::game::mistakes::MistakeKind;
use crate::model::input::Input;
use crate::syntax::Source;
use crate::syntax::edits::{Edit, Switched, small_edits, speedups, switch_for, wider_tables};

/// Each costs as much as checking a right solution, unless it fails early.
const MOST_CHECKS: usize = 2;
/// The first may show errors of type, and the second Java's errors of flow.
const MOST_BUILDS: usize = 3;
/// The budget of a whole program reaches no further, and each start reads every edit.
const EDITS_OF_A_PROGRAM: usize = 160;

/// What the edits showed.
#[derive(Debug, Default, PartialEq)]
pub struct Mends {
    /// The likeliest first.
    pub clues: Vec<Clue>,
    /// The whole file with an edit that has passed the whole check.
    pub fixed: Option<String>,
    /// The mistake that an edit of that kind undoes.
    pub mistake: Option<MistakeKind>,
}

/// What the whole check made of an edit.
enum Checked {
    Mends(Mends),
    /// It only happened to pass the quick tests, as this one shows.
    Fails(Option<Input>),
}

/// Whatever cannot be built or run gives no clue.
pub fn search(scene: &Scene, used: &[Range<usize>]) -> Mends {
    // With state left from one input to the next, one edit would spoil the tests of another.
    if scene.trouble == Trouble::None || !scene.after.is_empty() {
        return Mends::default();
    }
    let size = scene.input.size() as i64;
    let largest = *scene.task.limits.size.end() as i64;
    let rebuilt = match scene.trouble {
        Trouble::Slow => speedups(scene.source, used),
        _ => wider_tables(scene.source, 8..=largest.min(2 * size) + 1, largest + 3),
    };
    if let Some(Checked::Mends(mends)) = rebuilt.map(|edit| check(scene, &edit))
        && mends.fixed.is_some()
    {
        return mends;
    }
    let entry = scene.entry.map(|entry| scene.source.node_at(entry.function.span.clone()));
    let mut edits = small_edits(scene.source, used, entry);
    edits.truncate(Effort::of(scene.task.judge).pick(usize::MAX, EDITS_OF_A_PROGRAM));
    let switched = build(scene, &mut edits);
    switched.and_then(|mut switched| sift(scene, &edits, &mut *switched)).unwrap_or_default()
}

/// Builds the edits behind their switch, without those that the compiler refuses.
fn build(scene: &Scene, edits: &mut Vec<Edit>) -> Option<Box<dyn Runner>> {
    let source = scene.entry.map_or_else(|| scene.source.clone(), |it| it.isolated(scene.source));
    for _ in 0..MOST_BUILDS {
        let switched = Switched::new(&source, edits).filter(|_| !edits.is_empty())?;
        let rewrite = Rewrite { text: &switched.text, prelude: Some(switched.prelude) };
        let built = scene.runner.rewritten(rewrite).and_then(|mut built| {
            // An interpreter first reads the text when it is asked something.
            if scene.entry.is_some() {
                let question = Question { input: scene.input, switch: switch_for(0, 1) };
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

fn sift(scene: &Scene, edits: &[Edit], switched: &mut dyn Runner) -> Option<Mends> {
    let mut screen = Screen::new(scene, switched)?;
    let (mut slowing, mut checks) = (None, 0);
    for (edit, number) in edits.iter().zip(1..) {
        let (spent, budget) = screen.spent();
        (scene.progress)(spent.max(budget * number as u64 / edits.len() as u64), budget);
        if screen.is_spent() || checks == MOST_CHECKS {
            break;
        }
        match screen.sift(number) {
            Sifted::Fails => {}
            Sifted::Slows => slowing = slowing.or_else(|| words::slowing(scene, edit)),
            Sifted::Passes => {
                checks += 1;
                match check(scene, edit) {
                    Checked::Mends(mends) => return Some(mends),
                    Checked::Fails(input) => input.into_iter().for_each(|it| screen.learn(it)),
                }
            }
        }
    }
    Some(Mends { clues: Vec::from_iter(slowing), ..Mends::default() })
}

fn check(scene: &Scene, edit: &Edit) -> Checked {
    let fixed = edit.applied(scene.source);
    let Ok(mut built) = scene.runner.rewritten(Rewrite { text: &fixed, prelude: None }) else {
        return Checked::Fails(None);
    };
    let mut trial = Trial::new(scene.task, &mut *built, scene.time_limit);
    let mends =
        |clues, fixed| Checked::Mends(Mends { clues, fixed, mistake: words::mistake(scene, edit) });
    let source = Source::new(scene.source.grammar(), &*fixed);
    let source = scene.entry.map_or_else(|| source.clone(), |it| it.isolated(&source));
    let Ok((finding, coverage)) = super::search::search(&mut trial, Some(&source), QUIETLY) else {
        return Checked::Fails(None);
    };
    let verdict = finding.verdict();
    match finding {
        Finding::Passed => mends(words::mending(scene, edit), Some(fixed)),
        Finding::Failed(failure)
            if is_modest(&failure.attempt.input) && !failure.attempt.is_out_of_time() =>
        {
            Checked::Fails(Some(failure.attempt.input))
        }
        // What is left is a second fault, if the first showed on an input of another kind.
        _ if scene.trouble != Trouble::Slow && is_modest(scene.input) => {
            mends(words::mending_one_fault(scene, edit, coverage.tests, verdict), None)
        }
        _ => Checked::Fails(None),
    }
}
