//! The compiler refused the file. Its first complaint is the one to start from.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::message::Message;
use crate::diagnose::verdict::Verdict;

#[derive(Debug, thiserror::Error)]
#[error("The compiler's first complaint is about {}.", if *.is_after { "what follows this line" } else { "this line" })]
pub struct CompileError {
    is_after: bool,
}

impl Rule for CompileError {
    const ID: &str = "compile-error";
    const NEEDS: Option<Experiment> = None;
    const VERDICTS: &[Verdict] = &[Verdict::BuildFailed];

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let source = evidence.source?;
        let named = Message::new(evidence.judgement.message(), Some(source)).first_number()?;
        // What is missing at the end of the code is reported on a later line that has none.
        let code = source.tokens().filter(|token| !token.span().is_empty());
        let line = code.map(|token| token.line()).take_while(|&line| line <= named).last()?;
        Some(Diagnostic::at(line, Certainty::Symptom, Self { is_after: line != named }))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        extension: "c",
        judge: crate::game::judge::Judge::Cses,
        code: "\
int main() {
    return 0 => 1;  // <-
}",
        says: "The compiler's first complaint is about this line.",
        near_miss: &[["0 => 1", "0"], ["main", "start"]],
        ..Example::PYTHON
    };
}
