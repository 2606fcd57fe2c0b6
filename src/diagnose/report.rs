//! What checking one solution found.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::growth::Growth;
use super::naming::says_it_is_unfinished;
use super::runner::Response;
use super::scene::Clue;
use super::trace::TraceView;
use super::trial::Attempt;
use crate::cases::{Stage, Task};
use crate::game::judge::Judge;
use crate::game::lesson::Formulation;
use crate::game::mistakes::Flaw;
use crate::model::input::Input;
use crate::syntax::Source;

/// A verdict, and all that is known about its cause. [`view`](Self::view) puts it into words.
pub struct Report {
    /// The path as it was given, or the command.
    pub(super) file: String,
    /// A command has none.
    pub(super) source: Option<Source>,
    pub(super) task: Task,
    pub(super) coverage: Coverage,
    /// Otherwise its times include any wait for the processor.
    pub(super) has_cpu_clock: bool,
    pub(super) finding: Finding,
    /// What the compiler or the runtime said, with the user's own file name and lines.
    pub(super) message: Vec<String>,
    pub(super) diagnosis: Diagnosis,
    pub(super) notes: Vec<String>,
}

/// The tests that were judged.
#[derive(Default)]
pub struct Coverage {
    pub tests: u64,
    /// The sizes at which every input over these values was tried.
    pub listed: Option<(RangeInclusive<u64>, RangeInclusive<i64>)>,
    /// The size of the largest input that was answered rightly.
    pub largest: u64,
    pub stages: Vec<(Stage, u64)>,
}

pub enum Finding {
    Passed,
    /// It is right on the one input that the user chose.
    RightOn(Attempt),
    Failed(Box<Failure>),
    /// It is right, but its time grows too fast.
    Slow(Box<Growth>),
    Unbuilt(String),
}

pub struct Failure {
    pub attempt: Attempt,
    pub origin: Origin,
}

/// How a failing input came to be the one shown.
#[derive(Debug, PartialEq)]
pub enum Origin {
    /// It is the first in the listing to fail.
    Listed,
    /// It was found later, at this size, and made as simple as could be.
    Shrunk(u64),
    /// It is as it was found, since every try would have to reach a limit.
    AsFound,
    /// It passes alone, and fails after these.
    After(Vec<Input>),
    /// It failed once, and not again.
    Unrepeatable,
    /// The user chose it.
    Chosen,
}

/// How a check ends, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// It is right on every test, and quick enough.
    Passed,
    /// It gave a wrong answer.
    Wrong,
    /// Its time grows too fast, or it gave no answer in time.
    Slow,
    /// It ended with an error, or used too much memory.
    Crashed,
    /// The compiler refused it.
    BuildFailed,
}

/// What the instruments found.
#[derive(Default)]
pub struct Diagnosis {
    /// The likeliest first, each on a line of its own.
    pub clues: Vec<Clue>,
    pub mistakes: Vec<Named>,
    /// What can be said where no mistake was named.
    pub unnamed: Option<Unnamed>,
    pub patterns: Vec<String>,
    /// A short failing input with distinct values.
    pub telling: Option<Attempt>,
    /// What the solution printed on the input that the verdict rests on.
    pub output: String,
    pub formulation: Option<Formulation>,
    pub trace: Option<TraceView>,
    /// Whether it keeps a value for every interval, where one row would do.
    pub keeps_a_table: bool,
    /// Whether a changed text has passed the whole check.
    pub can_be_fixed: bool,
    /// That text, if it was asked for.
    pub fixed: Option<String>,
}

/// A mistake, and why it was named.
pub struct Named {
    pub flaw: Flaw,
    pub evidence: String,
}

pub enum Unnamed {
    /// It was compared with the wrong solvers on this many tests, and was wrong on so many.
    NoneFits { tests: usize, wrong: usize },
    /// The method is right, and only what is printed is wrong.
    Format(&'static str),
    /// Every answer is what this other judge expects.
    OtherJudge(Judge),
}

impl Finding {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Passed | Self::RightOn(_) => Verdict::Passed,
            Self::Slow(_) => Verdict::Slow,
            Self::Unbuilt(_) => Verdict::BuildFailed,
            Self::Failed(failure) => match failure.attempt.response {
                Response::Answered { .. } => Verdict::Wrong,
                Response::OutOfTime(_) | Response::Asleep(_) => Verdict::Slow,
                Response::Crashed(_)
                | Response::TooDeep(_)
                | Response::OutOfMemory
                | Response::OutOfSteps => Verdict::Crashed,
            },
        }
    }

    /// The test that the verdict rests on.
    pub fn attempt(&self) -> Option<&Attempt> {
        match self {
            Self::RightOn(attempt) => Some(attempt),
            Self::Failed(failure) => Some(&failure.attempt),
            Self::Slow(growth) => Some(&growth.samples[2].attempt),
            Self::Passed | Self::Unbuilt(_) => None,
        }
    }

    /// The inputs that must come first for that test to fail.
    pub fn after(&self) -> &[Input] {
        match self {
            Self::Failed(failure) if let Origin::After(earlier) = &failure.origin => earlier,
            _ => &[],
        }
    }

    /// Whether it stopped where its code says that it has yet to be written.
    pub fn is_unfinished(&self) -> bool {
        self.verdict() == Verdict::Crashed && says_it_is_unfinished(self.message())
    }

    /// What the compiler or the runtime said.
    pub fn message(&self) -> &str {
        match (self, self.attempt().map(|attempt| &attempt.response)) {
            (Self::Unbuilt(message), _)
            | (_, Some(Response::Crashed(message) | Response::TooDeep(message))) => message,
            _ => "",
        }
    }
}

impl Verdict {
    /// The word itself.
    pub fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Wrong => "wrong",
            Self::Slow => "slow",
            Self::Crashed => "crashed",
            Self::BuildFailed => "build-failed",
        }
    }
}
