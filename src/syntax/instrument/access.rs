//! How code reaches the cells of a table, and picks among values.

use crate::syntax::tree::{NamedCall, Node, Role, Tag};

/// Functions whose result says nothing of the values in their argument.
pub const SIZES: &[&str] =
    &["len", "size", "length", "range", "xrange", "empty", "isEmpty", "is_empty"];

/// Whether a function of this name picks the largest or the smallest.
pub fn is_best_of(name: &str) -> bool {
    ["max", "min", "fmax", "fmin"].iter().any(|best| name.eq_ignore_ascii_case(best))
}

/// One step into a table: by keys, or to a field of a cell.
pub struct Access<'t> {
    pub table: Node<'t>,
    pub keys: Vec<Node<'t>>,
    pub field: Option<&'t str>,
    /// The value, where this step is a call that stores one.
    pub stored: Option<Node<'t>>,
}

pub fn level(node: Node<'_>) -> Option<Access<'_>> {
    if let Some((table, keys)) = node.index() {
        let is_slice = keys.iter().any(|key| key.is(Tag::Slice));
        return (!is_slice).then_some(Access { table, keys, field: None, stored: None });
    }
    if let Some((table, field)) = node.member() {
        let is_cell = table.is(Tag::Index) && field.text() != "length";
        let access = Access { table, keys: Vec::new(), field: Some(field.text()), stored: None };
        return (is_cell && !node.has_role(Role::Callee)).then_some(access);
    }
    let NamedCall { receiver, name, arguments } = node.call()?;
    let stored = match (name, &arguments[..]) {
        ("get" | "at" | "getOrDefault", [_] | [_, _]) => None,
        ("put" | "set", [_, value]) => Some(*value),
        _ => return None,
    };
    Some(Access { table: receiver?, keys: arguments[0].items(Tag::Braces), field: None, stored })
}

/// The steps from a table's name to a cell, the first one first.
pub fn levels(node: Node<'_>) -> Vec<Access<'_>> {
    let mut levels: Vec<_> = std::iter::successors(level(node), |it| level(it.table)).collect();
    levels.reverse();
    levels
}
