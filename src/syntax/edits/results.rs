//! The expressions whose values a switched copy notes, so that it can be scored.

use std::ops::Range;

use super::edit::Edit;
use super::symbols::Symbols;
use super::variables::ValueKind;
use crate::syntax::source::Source;
use crate::syntax::tree::{Expression, Node, Role, Tag, Usage};

/// The numbers that are returned or stored, in the functions that have any of these edits.
pub fn results(source: &Source, edits: &[Edit]) -> Vec<Range<usize>> {
    let mut functions: Vec<_> = edits.iter().map(|edit| edit.function.clone()).collect();
    functions.sort_by_key(|span| span.start);
    functions.dedup();
    let Some(symbols) = Symbols::new(source, &functions) else { return Vec::new() };
    let is_result = |&node: &Node| is_result(&symbols, node);
    source.nodes_in(&functions).filter(is_result).map(Node::span).collect()
}

fn is_result<'t>(symbols: &Symbols<'t>, node: Node<'t>) -> bool {
    let Some(parent) = node.parent().filter(|it| node.is_named() && !it.has_error()) else {
        return false;
    };
    // Where types are checked, a value is wrapped only if it is a number that goes into a number.
    let is_fit = |place: ValueKind| match symbols.spelling.is_typed {
        true => place == ValueKind::Number && !node.is(Tag::Braces),
        false => !node.is(Tag::Assignment) && node.all(Tag::Function).next().is_none(),
    };
    match parent.expression() {
        Expression::Assign(target, "=", value) if value == node => {
            let is_counter = symbols.variable(target).is_some_and(|it| it.is_counter);
            let is_cell = target.is_any(&[Tag::Index, Tag::Pattern]);
            !is_counter && (is_cell || symbols.is_number(target)) && is_fit(symbols.kind(target))
        }
        _ if parent.is(Tag::Return) && node.usage() == Usage::Returned => {
            let is_known = node.function().get(Role::Type).is_some();
            is_fit(if is_known { symbols.result(node.function()) } else { symbols.kind(node) })
        }
        _ => node.is(Tag::Repeated) && !node.is(Tag::Block) && symbols.is_number(node),
    }
}
