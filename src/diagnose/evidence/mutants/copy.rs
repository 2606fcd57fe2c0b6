//! One build of a solution that holds all its edits.

use std::collections::BTreeMap;

use super::screen::{PATIENCE, affordable_questions};
use crate::diagnose::evidence::Setup;
use crate::diagnose::runner::{Obstacle, Question, Rewrite, Runner};
use crate::diagnose::submission::Submission;
use crate::syntax::Tag;
use crate::syntax::edits::{Edit, MOST_EDITS, MOST_ON, Switched, small_edits, switch_for};

/// The first may show errors of type, and the second Java's errors of flow.
const MOST_BUILDS: usize = 3;
/// The code that joint edits may add, in bytes and in number. Parsers limit how deep a choice nests.
const JOINT_BYTES: usize = 25_000;
const MOST_JOINTS: usize = 120;

/// The places of some edits in [`SwitchedCopy::edits`], in order.
pub type Mutant = Vec<usize>;

pub struct SwitchedCopy {
    pub runner: Box<dyn Runner>,
    /// The most natural first.
    pub edits: Vec<Edit>,
    /// The numbers of the arms that stand for two edits which clash.
    joints: BTreeMap<[usize; 2], usize>,
}

/// The edits to try. The copy that holds them can be built from now on.
pub fn prepare(submission: Submission, runner: &dyn Runner) -> Vec<Edit> {
    let Some(source) = submission.source else { return Vec::new() };
    let entry = submission.entry.map(|it| source.node_at(it.function.span.clone()));
    // The span may start at a decorator, or at the variable that holds the function.
    let entry = entry.and_then(|definition| definition.all(Tag::Function).next());
    let mut edits = small_edits(source, &submission.used(source), entry);
    edits.truncate(
        (MOST_EDITS - MOST_JOINTS).min(affordable_questions(submission.task, source) / 2),
    );
    let switched = edits.first().and_then(|_| Switched::new(&submission.isolated(source), &edits));
    if let Some(Switched { text, prelude, .. }) = &switched {
        runner.expect_rewrite(Rewrite { text, prelude: Some(prelude) });
    }
    edits
}

impl SwitchedCopy {
    pub fn new(setup: &Setup, mut edits: Vec<Edit>) -> Option<Self> {
        let runner = build(setup, &[], &mut edits, |edit| edit)?;
        Some(Self { runner, edits, joints: BTreeMap::new() })
    }

    /// Builds it again, so that each of these edits can be on with those in its own statement.
    pub fn join(&mut self, setup: &Setup, leaders: &[usize]) -> Option<()> {
        let pairs =
            (0..self.edits.len()).flat_map(|other| leaders.iter().map(move |&it| [it, other]));
        let mut joints: Vec<([usize; 2], Edit)> = Vec::new();
        let mut bytes = 0;
        for [one, other] in pairs {
            let (first, second) = (&self.edits[one], &self.edits[other]);
            if let Some(joint) = first.clashes_with(second).then(|| first.with(second)).flatten() {
                bytes += joint.weight();
                let has_room = bytes < JOINT_BYTES && joints.len() < MOST_JOINTS;
                joints.extend(has_room.then_some(([one.min(other), one.max(other)], joint)));
            }
        }
        self.runner = build(setup, &self.edits, &mut joints, |(_, edit)| edit)?;
        self.joints = joints.iter().map(|(pair, _)| *pair).zip(self.edits.len() + 1..).collect();
        Some(())
    }

    /// The arms to turn on. None if this build cannot be that mutant.
    pub fn arms(&self, mutant: &[usize]) -> Option<Vec<usize>> {
        let pairs = mutant.iter().flat_map(|&one| mutant.iter().map(move |&other| [one, other]));
        let mut clashes =
            pairs.filter(|&[a, b]| a < b && self.edits[a].clashes_with(&self.edits[b]));
        let (pair, None) = (clashes.next(), clashes.next()) else { return None };
        let singles = mutant.iter().filter(|it| !pair.is_some_and(|pair| pair.contains(it)));
        let mut arms: Vec<usize> = singles.map(|place| place + 1).collect();
        if let Some(pair) = pair {
            arms.push(*self.joints.get(&pair)?);
        }
        (mutant.len() <= MOST_ON).then_some(arms)
    }
}

/// Builds the `sound` edits and then the `new` ones, from which it drops any that the compiler refuses.
fn build<T>(
    setup: &Setup,
    sound: &[Edit],
    new: &mut Vec<T>,
    edit_of: fn(&T) -> &Edit,
) -> Option<Box<dyn Runner>> {
    let source = setup.submission.isolated(setup.source);
    for _ in 0..MOST_BUILDS {
        new.first()?;
        let edits: Vec<Edit> = sound.iter().chain(new.iter().map(edit_of)).cloned().collect();
        let switched = Switched::new(&source, &edits)?;
        let rewrite = Rewrite { text: &switched.text, prelude: Some(switched.prelude) };
        let built = setup.runner.rewritten(rewrite).and_then(|mut built| {
            // An interpreter first reads the text when it is asked something.
            if setup.submission.entry.is_some() {
                let question = Question { input: &setup.input, switch: switch_for(&[], 1, false) };
                built.answer(&[question], PATIENCE)?;
            }
            Ok(built)
        });
        let Err(Obstacle::Rejected(message)) = built else { return built.ok() };
        let refused: Vec<usize> =
            lines_in(&message).filter_map(|it| switched.edit_on(it)).collect();
        refused.iter().find(|&&number| number > sound.len())?;
        let mut numbers = sound.len() + 1..;
        new.retain(|_| numbers.next().is_some_and(|number| !refused.contains(&number)));
    }
    None
}

/// The lines that a compiler's message names, as in `solution.cpp:12`.
fn lines_in(message: &str) -> impl Iterator<Item = usize> {
    let places = message.split("solution.").skip(1);
    places.filter_map(|place| place.split([':', '\n', ' ']).nth(1)?.parse().ok())
}
