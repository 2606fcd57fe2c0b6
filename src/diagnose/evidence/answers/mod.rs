//! What the solution itself answers on a few hundred short inputs. This needs no source.

mod inquiry;
pub mod patterns;
mod properties;
mod solvers;

use std::time::Duration;

pub use inquiry::{Comparison, Misprint};
pub use properties::Rearranged;
pub use solvers::SolverMatch;

use crate::diagnose::runner::Response;
use crate::diagnose::submission::Submission;
use crate::diagnose::trial::{Attempt, Trial};
use crate::diagnose::verdict::{Judgement, Provenance, Verdict};
use crate::diagnose::{anatomy::Anatomy, message};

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
    /// Two attempts at one input that differ, where the code asks for random numbers.
    pub variation: Option<[Attempt; 2]>,
    /// Two attempts at the same stones that differ, in a game where their order cannot matter.
    pub reordering: Option<[Attempt; 2]>,
    /// In a game of two rows, its attempts at each of a few inputs in three arrangements.
    pub pairs: Vec<Rearranged>,
    /// What the solution printed on the input that the verdict rests on.
    pub printed: String,
    /// Whether it has yet to be written, so that there is no fault to look for.
    pub is_stub: bool,
}

pub fn gather(
    trial: &mut Trial,
    submission: Submission,
    judgement: &Judgement,
    anatomy: Option<&Anatomy>,
) -> Answers {
    let mut answers = Answers::default();
    if judgement.is_unfinished() {
        return Answers { is_stub: true, ..answers };
    }
    if let Judgement::Failed(failure) = judgement {
        let may_vary = anatomy.is_some_and(|it| it.random_call.is_some());
        answers.variation = may_vary.then(|| properties::variation(trial)).flatten();
        if matches!(failure.provenance, Provenance::After(_) | Provenance::Unrepeatable) {
            answers
                .patterns
                .push("Your code gives two different answers for the same input.".into());
        } else if let Response::Answered { .. } | Response::Crashed(_) = failure.attempt.response {
            (answers.attempts, answers.comparison) = inquiry::ask(trial, &failure.attempt);
            let is_constant = answers.comparison.as_ref().is_some_and(|it| it.is_constant);
            let is_empty = judgement.verdict() == Verdict::Crashed
                && message::may_be_unfinished(judgement.message());
            answers.is_stub = anatomy.is_none_or(Anatomy::is_bare) && (is_constant || is_empty);
            if !answers.is_stub {
                answers.patterns = patterns::of(trial.task, &answers.attempts);
                answers.reordering = properties::reordering(trial).filter(|_| !may_vary);
                answers.pairs = properties::rearranged_pairs(trial);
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
    if attempt.has_reached_a_limit() {
        trial.time_limit = TIME_TO_PRINT;
    }
    trial.restart();
    let asked = judgement.after().iter().chain([&attempt.input]);
    let mut captured = asked.map_while(|input| trial.capture(input).ok());
    let (again, printed) = captured.nth(judgement.after().len())?;
    // A run that ends otherwise, by chance, is not the one that is shown.
    (again.answer == attempt.answer).then(|| message::without_last_words(&printed).to_owned())
}
