//! Writes expressions with the parentheses that they need.

use crate::syntax::tree::{Expression, Node};

/// Code that can stand in the place of `node`, though it may bind less tightly.
pub fn fitted(node: Node, text: String) -> String {
    let is_bound = node.parent().is_some_and(|parent| match parent.expression() {
        Expression::Binary(_, "-", right) => right == node,
        Expression::Binary(_, "*" | "/" | "//" | "%" | "**", _) | Expression::Unary(..) => true,
        _ => false,
    });
    if is_bound && text.contains(' ') { format!("({text})") } else { text }
}

/// An expression's text, fit to be an operand of anything.
pub fn tight(node: Node) -> String {
    let text = node.text();
    match node.expression() {
        Expression::Binary(..)
        | Expression::Assign(..)
        | Expression::Unary(..)
        | Expression::Other => {
            format!("({text})")
        }
        _ => text.to_owned(),
    }
}

/// An expression plus a small number, as a person would write it.
pub fn shifted(node: Node, by: i64) -> String {
    let plus = |text: &str, number: i64| match number {
        0 => text.to_owned(),
        1.. => format!("{text} + {number}"),
        _ => format!("{text} - {}", number.unsigned_abs()),
    };
    let text = node.text();
    match node.expression() {
        Expression::Literal(value) => {
            let suffix = text.trim_start_matches(|c| !matches!(c, 'l' | 'L'));
            format!("{}{suffix}", value.saturating_add(by))
        }
        Expression::Binary(left, sign @ ("+" | "-"), right) => match right.expression() {
            Expression::Literal(number @ 0..1000) => {
                plus(left.text(), by + if sign == "+" { number } else { -number })
            }
            _ => plus(text, by),
        },
        Expression::Binary(_, "*" | "/" | "//" | "%", _) => plus(text, by),
        _ => plus(&tight(node), by),
    }
}
