//! Three hints on the first fault of a report: a question, the idea, and the shape of that one step.
//!
//! They keep to the learner's own names and formulation, and none gives the whole solution.
//!
//! | Part | Has the hints for |
//! |---|---|
//! | [`method`] | Code that has yet to find the game's method |
//! | [`values`] | A cell or a call whose right value is known |
//! | [`change`] | A line that a small change fixes |
//! | [`faults`] | What can go wrong in any program |

mod change;
mod faults;
mod method;
mod recursion;
mod topic;
mod values;
mod voice;

use serde::Serialize;

pub use topic::Topic;

use super::evidence::Evidence;
use super::rank::Ranked;
use super::verdict::Verdict;
use voice::Voice;

/// One hint.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    /// A short paragraph.
    pub text: String,
    /// A few lines of code that follow it, with `___` for what is left to the learner.
    pub code: Option<String>,
}

/// Three hints, before a [`Voice`] has put the learner's names in.
struct Draft {
    question: String,
    idea: String,
    /// What leads up to the shape.
    how: String,
    /// It is written as Python.
    shape: String,
}

impl Draft {
    fn new([question, idea, how, shape]: [&str; 4]) -> Self {
        Self { question: question.into(), idea: idea.into(), how: how.into(), shape: shape.into() }
    }
}

/// Three for any report of a fault, and none for a pass.
pub fn hints(evidence: &Evidence, ranked: &Ranked) -> Vec<Hint> {
    if evidence.judgement.verdict() == Verdict::Passed {
        return Vec::new();
    }
    let (topic, mut voice) = (Topic::of(evidence, ranked), Voice::new(evidence, ranked));
    let mut draft = match topic {
        Topic::Values => values::draft(evidence, ranked, &mut voice),
        Topic::Answer => values::on_the_answer(evidence),
        _ => faults::draft(topic, &voice).or_else(|| method::draft(topic, evidence)),
    }
    .unwrap_or_else(|| method::by_hand(evidence));
    let change = change::leading(evidence, ranked);
    if let Some(change) = change {
        draft = change::narrowed(draft, change, topic, &mut voice);
    }
    let code = change.and_then(|it| it.blanked.clone()).unwrap_or_else(|| voice.code(&draft.shape));
    let hint = |text: &str, code| Hint { text: voice.say(text), code };
    let code = Some(code).filter(|it| !it.is_empty());
    vec![hint(&draft.question, None), hint(&draft.idea, None), hint(&draft.how, code)]
}
