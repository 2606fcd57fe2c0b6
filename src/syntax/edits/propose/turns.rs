//! In a recursion that is told whose turn it is, what should differ between the two players.

use super::proposer::Proposer;
use crate::syntax::edits::edit::EditKind::Turn;
use crate::syntax::edits::operands::tight;
use crate::syntax::edits::variables::ValueKind;
use crate::syntax::tree::{Expression, Function, Node, Role, Tag, Usage};

impl<'t> Proposer<'t> {
    pub(super) fn turns(&mut self, node: Node<'t>) {
        let pairs = self.for_each_player(node);
        let Some(test) = pairs.first().and_then(|_| self.turn_test(node.function())) else {
            return;
        };
        let either = self.symbols.spelling.phrases.either;
        for [one, other] in pairs {
            self.replace(node, either(&test, &one, &other), Turn, 6);
            self.replace(node, either(&test, &other, &one), Turn, 6);
        }
    }

    /// What a node may have been meant to be on one player's turns, and on the other's.
    fn for_each_player(&self, node: Node<'t>) -> Vec<[String; 2]> {
        let text = node.text();
        let is_later = |it: Node<'t>| it.is(Tag::Call) && self.is_later_result(it);
        let or = |other: String| [text.to_owned(), other];
        match node.expression() {
            Expression::Call(name @ ("max" | "min")) => {
                vec![or(text.replacen(name, if name == "max" { "min" } else { "max" }, 1))]
            }
            Expression::Binary(left, word @ ("||" | "or"), right)
                if is_later(left) && is_later(right) =>
            {
                let and = if word == "or" { "and" } else { "&&" };
                vec![or(format!("{} {and} {}", left.text(), right.text()))]
            }
            _ if !self.symbols.is_number(node) => Vec::new(),
            _ if node.all(Tag::Variable).all(|it| it.text().contains("INT"))
                && self.is_first_value(node) =>
            {
                let infinity = self.symbols.spelling.infinity[usize::from(self.is_wide(node))];
                vec![or(infinity.into()), [format!("-{infinity}"), infinity.into()]]
            }
            _ if node.usage() == Usage::Term
                && node.next().or(node.previous()).is_some_and(is_later) =>
            {
                vec![or("0".into()), or(format!("-{}", tight(node)))]
            }
            _ => Vec::new(),
        }
    }

    /// A test that holds on the turns of one player.
    fn turn_test(&self, function: Node<'t>) -> Option<String> {
        let function = Function::of(function)?;
        let parameters = function.parameters();
        let call =
            function.body.uses_of(function.name).find_map(|it| it.ancestors().find_map(Node::call));
        let passed = call.filter(|it| it.name == function.name)?.arguments;
        parameters.iter().zip(passed).find_map(|(&name, passed)| {
            let is_it = |it: Node| it.text() == name;
            let variable = self.symbols.variable(function.body.uses_of(name).next()?)?;
            let is_flipped = match passed.expression() {
                Expression::Unary("-", it) if is_it(it) => return Some(format!("{name} > 0")),
                Expression::Binary(left, "^" | "-", right) if left.is(Tag::Number) => is_it(right),
                Expression::Binary(left, "^", _) => is_it(left),
                _ if variable.kind == ValueKind::Truth => return Some(name.to_owned()),
                _ => false,
            };
            let tests = function.body.descendants().filter(|it| it.has_role(Role::Condition));
            let mut own = tests
                .filter(|it| it.uses_of(name).next().is_some() && it.all(Tag::Variable).all(is_it));
            let own = own.next().filter(|_| !variable.is_counter).map(tight);
            own.or(is_flipped.then(|| format!("{name} == 1")))
        })
    }
}
