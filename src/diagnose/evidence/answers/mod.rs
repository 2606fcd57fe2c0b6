//! What the solution itself answers on a few hundred short inputs. This needs no source.

mod inquiry;
pub mod patterns;
mod solvers;

use std::time::Duration;

pub use inquiry::{Comparison, Misprint};
pub use solvers::SolverMatch;

use crate::diagnose::runner::Response;
use crate::diagnose::submission::Submission;
use crate::diagnose::trial::{Attempt, Trial};
use crate::diagnose::verdict::{Judgement, Provenance, Verdict};
use crate::diagnose::{examples, message};

/// A solution that never ends has printed what it will by then.
const TIME_TO_PRINT: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct Answers {
    /// Attempts at short inputs within the judge's limits.
    pub attempts: Vec<Attempt>,
    /// How they compare with those of the known wrong solvers. A crash is compared with none.
    pub comparison: Option<Comparison>,
    /// Sentences that are true of all its wrong answers.
    pub patterns: Vec<String>,
    /// A short failing input with distinct values.
    pub easier: Option<Attempt>,
    /// What the solution printed on the input that the verdict rests on.
    pub printed: String,
    /// Whether it has yet to be written, so that there is no fault to look for.
    pub is_stub: bool,
}

impl Answers {
    pub const NONE: Self = Self {
        attempts: Vec::new(),
        comparison: None,
        patterns: Vec::new(),
        easier: None,
        printed: String::new(),
        is_stub: false,
    };
}

/// Code that `is_bare` has no loop, no recursion and no helper.
pub fn gather(
    trial: &mut Trial,
    submission: Submission,
    judgement: &Judgement,
    is_bare: bool,
) -> Answers {
    let mut answers = Answers::NONE;
    if judgement.is_unfinished() {
        return Answers { is_stub: true, ..answers };
    }
    if let Judgement::Failed(failure) = judgement {
        if matches!(failure.provenance, Provenance::After(_) | Provenance::Unrepeatable) {
            answers.patterns.push("It answers one input in two ways.".into());
        } else if let Response::Answered { .. } | Response::Crashed(_) = failure.attempt.response {
            (answers.attempts, answers.comparison) = inquiry::ask(trial, &failure.attempt);
            let is_constant = answers.comparison.as_ref().is_some_and(|it| it.is_constant);
            let is_empty = judgement.verdict() == Verdict::Crashed
                && message::may_be_unfinished(judgement.message());
            answers.is_stub = is_bare && (is_constant || is_empty);
            if !answers.is_stub {
                answers.patterns = patterns::of(trial.task, &answers.attempts);
                let is_wanted = failure.provenance != Provenance::Chosen;
                let easier = is_wanted.then(|| examples::easier(trial, &failure.attempt).ok());
                answers.easier = easier.flatten().flatten();
            }
        }
    }
    // The message of a program that crashed is its standard error already.
    let is_told = submission.entry.is_none() && !judgement.message().is_empty();
    if !is_told && !matches!(judgement, Judgement::Slow(_)) {
        answers.printed = printed(trial, judgement).unwrap_or_default();
    }
    answers
}

fn printed(trial: &mut Trial, judgement: &Judgement) -> Option<String> {
    let attempt = judgement.attempt()?;
    if attempt.is_out_of_time() || attempt.response == Response::OutOfMemory {
        trial.time_limit = TIME_TO_PRINT;
    }
    trial.restart();
    let asked = judgement.after().iter().chain([&attempt.input]);
    let mut captured = asked.map_while(|input| trial.capture(input).ok());
    Some(message::without_last_words(&captured.nth(judgement.after().len())?.1).to_owned())
}
