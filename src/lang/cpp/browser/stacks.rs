//! Lets a recursion go deeper than one of a browser's stacks, which holds a few thousand calls.

use super::widths::widened_type;
use crate::syntax::tree::{Function, Functions};
use crate::syntax::{Node, Role, Source, Splice, Tag};

/// Makes the body of each recursive function a lambda, which browser.h can call on a new stack.
pub fn nested(source: &Source) -> Vec<Splice> {
    let functions = Functions::among(source.nodes());
    let nest = |Function { node, body, .. }| {
        let is_sound = functions.is_recursive(node) && body.kind() == "compound_statement";
        let returns = return_clause(node).filter(|_| is_sound && !node.is(Tag::Verbatim))?;
        let opening = format!(" return ptw_nested([&]() {} {{ ", widened_type(&returns));
        let (start, end) = (body.span().start + 1, body.span().end - 1);
        Some([Splice::insert(start, opening.replace('\n', " ")), Splice::insert(end, "});")])
    };
    let whole = source.nodes().filter_map(Function::of).filter(|it| it.body.text().ends_with('}'));
    whole.filter_map(nest).flatten().collect()
}

/// What makes a lambda return the same type as this function, if that is known.
fn return_clause(function: Node) -> Option<String> {
    let declarator = function.field("declarator")?;
    if let Some(clause) = declarator.children().find(|it| it.kind() == "trailing_return_type") {
        return Some(clause.text().to_owned());
    }
    if function.is(Tag::Lambda) {
        return (!declarator.text().contains("auto")).then(String::new);
    }
    // The `&` or `*` of a result is part of the declarator, and must not be lost.
    let returned =
        function.get(Role::Type).filter(|_| declarator.kind() == "function_declarator")?;
    (!returned.text().contains("auto")).then(|| format!("-> {}", returned.text()))
}
