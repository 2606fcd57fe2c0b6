//! Other texts to parse when a file's own tree has errors, though its compiler may find none.

use super::grammar::Recovery;
use super::source::Source;
use super::splice::Splice;

/// What goes before methods that were saved without their class.
pub const CLASS_OPENING: &str = "class Solution { ";

/// The text inside a class, if it parses only there.
pub fn in_a_class(source: &Source) -> Option<Source> {
    (source.grammar().recovery == Recovery::InAClass && source.root().has_error())
        .then(|| Source::new(source.grammar(), format!("{CLASS_OPENING}{}\n}}", source.text())))
        .filter(|wrapped| !wrapped.root().has_error())
}

/// The text with its functions' bodies blank. A macro such as `rep(i, n) x += i;` is an error to
/// the grammar, whose recovery may then lose the function or the class around it.
pub fn without_bodies(source: &Source) -> Option<Source> {
    if source.grammar().recovery != Recovery::WithoutBodies || !source.root().has_error() {
        return None;
    }
    let mut blanks: Vec<Splice> = Vec::new();
    let (mut before, mut start, mut depth) = ("", 0, 0);
    for token in source.tokens() {
        let text = token.text();
        match text {
            "{" if depth > 0 => depth += 1,
            "{" if matches!(before, ")" | "const" | "noexcept" | "override") => {
                (start, depth) = (token.span().end, 1);
            }
            "}" if depth > 0 => {
                depth -= 1;
                blanks.extend((depth == 0).then(|| source.blank(start..token.span().start)));
            }
            _ => {}
        }
        before = text;
    }
    Some(source.with(blanks))
}
