//! What it returns is not of the kind that the judge asks for.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::game::info::Returns;
use crate::model::words::excerpt;

#[derive(Debug, thiserror::Error)]
#[error("Line {line} returns {value}, but the answer must be {wanted}.")]
pub struct WrongKind {
    line: usize,
    value: String,
    wanted: &'static str,
}

impl Rule for WrongKind {
    const ID: &str = "wrong-kind";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);
    const TOPIC: Option<Topic> = Some(Topic::Answer);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let run = evidence.trace.runs.first().filter(|_| evidence.entry.is_some())?;
        let answer =
            run.recording.attempt.answer.as_deref().filter(|it| !matches!(*it, "null" | "NaN"))?;
        let (wanted, is_fit) = match evidence.task.returns() {
            Returns::Bool => ("true or false", matches!(answer, "true" | "false")),
            Returns::Number => ("a number", answer.parse::<f64>().is_ok()),
            Returns::Word if evidence.task.game.is_none() => ("a string", answer.starts_with('"')),
            Returns::Word => (
                r#""Alice", "Bob" or "Tie""#,
                matches!(answer, r#""Alice""# | r#""Bob""# | r#""Tie""#),
            ),
        };
        let line = run.frames.last()?.result.filter(|_| !is_fit)?.site.line;
        Some(Diagnostic::at(
            line,
            Certainty::Symptom,
            Self { line, value: excerpt(answer, 30), wanted },
        ))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def stoneGameIII(stones):
    for stone in stones:
        if stone < 0:
            return 'bob'  # <-
    return 'Alice' if sum(stones) else 'Tie'",
        says: r#"Line 4 returns "bob", but the answer must be "Alice", "Bob" or "Tie"."#,
        near_miss: &[["bob", "Bob"]],
        ..Example::PYTHON
    };
}
