//! What the tests made of a solution.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::growth::Growth;
use crate::cases::Stage;
use crate::diagnose::message::says_it_is_unfinished;
use crate::diagnose::runner::Response;
use crate::diagnose::trial::Attempt;
use crate::model::input::Input;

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

/// A verdict, with the test or the figures that it rests on.
pub enum Judgement {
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
    pub provenance: Provenance,
    /// The input that the `provenance` is of, if the `attempt` is at one that is easier to follow.
    pub original: Option<Input>,
}

/// How a failing input came to be the one shown.
#[derive(Debug, PartialEq)]
pub enum Provenance {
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

impl Judgement {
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
            Self::Failed(failure) if let Provenance::After(earlier) = &failure.provenance => {
                earlier
            }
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
