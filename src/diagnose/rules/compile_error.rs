//! The compiler refused the file. Its first complaint is the one to start from.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::diagnose::message::Message;
use crate::diagnose::verdict::Verdict;
use crate::syntax::{Node, Tag};

#[derive(Debug, thiserror::Error)]
pub enum CompileError {
    #[error("The compiler's first error is about this line.")]
    Here,
    #[error("The compiler's first error is about something after this line.")]
    After,
    #[error(
        "The compiler's first error is about the next line, but the statement on this line is not \
         complete."
    )]
    Unended,
}

impl Rule for CompileError {
    const ID: &str = "compile-error";
    const NEEDS: Option<Experiment> = None;
    const VERDICTS: &[Verdict] = &[Verdict::BuildFailed];
    const TOPIC: Option<Topic> = Some(Topic::Build);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let source = evidence.source?;
        let said = evidence.judgement.message();
        let named = Message::new(said, Some(source)).first_number()?;
        let code = || source.tokens().filter(|token| !token.span().is_empty());
        let first = said.lines().find(|line| line.contains("error")).unwrap_or_default();
        let before = code().take_while(|token| token.line() < named).last();
        if let Some(before) = before.filter(|&it| is_unended(it, source.line(named).unwrap_or("")))
            && (first.contains("expected") || first.contains("illegal start"))
        {
            return Some(Diagnostic::at(before.line(), Certainty::Symptom, Self::Unended));
        }
        // What is missing at the end of the code is reported on a later line that has none.
        let line = code().map(|token| token.line()).take_while(|&line| line <= named).last()?;
        Some(Diagnostic::at(
            line,
            Certainty::Symptom,
            if line == named { Self::Here } else { Self::After },
        ))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        extension: "c",
        judge: crate::game::judge::Judge::Cses,
        code: "\
int main() {
    return 0 => 1;  // <-
}",
        says: "The compiler's first error is about this line.",
        near_miss: &[["0 => 1", "0"], ["main", "start"]],
        ..Example::PYTHON
    };
}

/// Whether a statement has not ended at the last token of its line, and the `next` line cannot go
/// on with it.
fn is_unended(token: Node, next: &str) -> bool {
    let mut ending = std::iter::once(token)
        .chain(token.ancestors())
        .take_while(|it| it.span().end == token.span().end);
    let is_cut_off = ending.any(|it| it.after().is_some_and(Node::is_missing));
    // A name alone on its line may be a macro, which needs no `;`.
    let is_a_macro = token.is(Tag::Name) && token.line_before().trim().is_empty();
    !is_a_macro && (is_cut_off || next.trim() == "}" && token.text() == "return")
}
