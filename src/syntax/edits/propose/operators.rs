//! One operator or word for another, and an operand dropped.

use super::proposer::Proposer;
use crate::syntax::edits::edit::EditKind::{self, Comparison, Operator, Recurrence, Value};
use crate::syntax::edits::operands::{fitted, tight};
use crate::syntax::edits::variables::ValueKind;
use crate::syntax::grammar::Division;
use crate::syntax::splice::Splice;
use crate::syntax::tree::{Expression, Node, Role, Tag, Usage};

/// Operators that are taken for each other, when their operands are numbers.
const OPERATORS: [(&str, &str, EditKind, u8); 16] = [
    ("<", "<=", Comparison, 1),
    (">", ">=", Comparison, 1),
    ("<", ">", Comparison, 3),
    ("<=", ">=", Comparison, 3),
    ("<", ">=", Comparison, 4),
    (">", "<=", Comparison, 4),
    ("==", "!=", Comparison, 3),
    ("==", ">=", Comparison, 3),
    ("==", "<=", Comparison, 4),
    ("==", ">", Comparison, 3),
    ("+", "-", Operator, 2),
    ("+=", "-=", Operator, 2),
    ("=", "+=", Operator, 4),
    ("&&", "||", Operator, 2),
    ("and", "or", Operator, 2),
    ("++", "--", Operator, 4),
];
const WORDS: [(&str, &str); 13] = [
    ("max", "min"),
    ("fmax", "fmin"),
    ("any", "all"),
    ("true", "false"),
    ("True", "False"),
    ("first", "second"),
    ("front", "back"),
    ("floor", "ceil"),
    ("break", "continue"),
    ("INT_MIN", "INT_MAX"),
    ("MIN_VALUE", "MAX_VALUE"),
    ("\"Alice\"", "\"Bob\""),
    ("'Alice'", "'Bob'"),
];
/// Calls that may be replaced by one of their arguments.
const OPTIONAL_CALLS: [&str; 7] = ["max", "min", "fmax", "fmin", "abs", "floor", "int"];

fn opposite(text: &str, (one, other): (&'static str, &'static str)) -> Option<&'static str> {
    (text == one).then_some(other).or((text == other).then_some(one))
}

impl<'t> Proposer<'t> {
    pub(super) fn operators(&mut self, node: Node<'t>) {
        self.swap_word(node);
        self.negate_truth(node);
        self.regroup(node);
        match node.expression() {
            Expression::Binary(left, sign, right) => {
                self.swap_operators(node, left, right);
                self.rearrange(node, left, sign, right);
            }
            Expression::Assign(left, _, right) => {
                let is_statement = node.is_in(Tag::Statement);
                let is_chain = matches!(right.expression(), Expression::Assign(..));
                let is_set = self.symbols.variable(left).is_none_or(|it| !it.may_be_unset);
                if is_statement && !is_chain && is_set {
                    self.swap_operators(node, left, right);
                }
            }
            Expression::Unary("-" | "!" | "not", operand) => {
                self.replace(node, operand.text(), Operator, 3);
            }
            Expression::Call(name) if OPTIONAL_CALLS.contains(&name) => {
                for argument in node.arguments() {
                    if self.symbols.is_number(argument) {
                        let text = fitted(node, argument.text().to_owned());
                        self.replace(node, text, Operator, 4);
                    }
                }
            }
            _ if node.is(Tag::Update) => {
                if let Some(operand) = node.children().next() {
                    self.swap_operators(node, operand, operand);
                }
            }
            _ => {}
        }
    }

    fn swap_operators(&mut self, node: Node<'t>, left: Node<'t>, right: Node<'t>) {
        let are_numbers = self.symbols.is_number(left) && self.symbols.is_number(right);
        // Python chains comparisons, so there may be several.
        for token in node.all_children().filter(|child| !child.is_named()) {
            let text = match token.text() {
                strict @ ("===" | "!==") => &strict[..2],
                text => text,
            };
            for (one, other, kind, rarity) in OPERATORS {
                let Some(new) = opposite(text, (one, other)) else { continue };
                let needs_numbers = matches!(text, "+" | "=" | "+=" | "++" | "--")
                    || matches!(text, "==" | "!=") && !matches!(new, "==" | "!=")
                    || text == "-" && matches!(left.expression(), Expression::Call("end"));
                if (are_numbers || !needs_numbers) && node.get(Role::Type).is_none() {
                    let is_recurrence = one == "+" && self.is_later_result(right);
                    self.replace(token, new, if is_recurrence { Recurrence } else { kind }, rarity);
                }
            }
        }
    }

    /// Whether this is a function's call of itself, or a cell of a table of best values.
    pub(super) fn is_later_result(&self, node: Node<'t>) -> bool {
        let (function, name) = (node.function(), node.head());
        let stores_a_best = |part: Node<'t>| {
            let store = part.ancestors().find(|it| !it.is_any(&[Tag::Index, Tag::Member]));
            let store = store.and_then(Node::assignment);
            store.is_some_and(|(left, right)| left.head() == name && right.head().ends_with("max"))
        };
        match node.expression() {
            Expression::Call(_) => self.symbols.function(name) == Some(function),
            Expression::Index(..) => function.uses_of(name).any(stores_a_best),
            _ => false,
        }
    }

    fn rearrange(&mut self, node: Node<'t>, left: Node<'t>, sign: &str, right: Node<'t>) {
        let [left_text, right_text] = [left, right].map(|side| side.text());
        let is_arithmetic =
            matches!(sign, "+" | "-" | "*" | "/" | "//") && self.symbols.is_number(node);
        // Without its move, a call passes the turn, which can hide a fault elsewhere.
        let is_a_move = !right.is(Tag::Number)
            && matches!(node.usage(), Usage::Argument(call) if self.is_later_result(call));
        if is_arithmetic && !is_a_move || matches!(sign, "&&" | "||" | "and" | "or") {
            self.replace(node, left_text, Value, 4);
            self.replace(node, right_text, Value, 5);
        }
        if is_arithmetic && sign == "-" && !matches!(right.expression(), Expression::Literal(_)) {
            self.replace(node, format!("{right_text} - {}", tight(left)), Operator, 4);
        }
        if let ("/" | "//", Some(token)) = (sign, node.operator_token()) {
            self.divide_otherwise(node, token, right);
        }
    }

    /// Parentheses that are missing, or that close too late.
    fn regroup(&mut self, node: Node<'t>) {
        let text =
            match (node.expression(), node.arguments().last().map(|it| (*it, it.expression()))) {
                (Expression::Binary(left, sign @ ("+" | "-"), right), _) => {
                    match right.expression() {
                        Expression::Binary(inner, over @ ("/" | "//" | "%"), divisor) => {
                            format!(
                                "({} {sign} {}) {over} {}",
                                left.text(),
                                inner.text(),
                                divisor.text()
                            )
                        }
                        _ => return,
                    }
                }
                (
                    Expression::Call("abs"),
                    Some((argument, Expression::Binary(left, sign, right))),
                ) if argument.is_comparison() => {
                    format!(
                        "{} {sign} {}",
                        node.text().replacen(argument.text(), left.text(), 1),
                        right.text()
                    )
                }
                _ => return,
            };
        self.replace(node, text, Operator, 2);
    }

    /// Whole-number division for exact division, or the reverse.
    fn divide_otherwise(&mut self, node: Node<'t>, token: Node<'t>, divisor: Node<'t>) {
        match self.symbols.spelling.division {
            Division::Operator(whole) => {
                self.replace(token, if token.text() == whole { "/" } else { whole }, Operator, 2);
            }
            Division::Function(floor) => {
                self.replace(node, format!("{floor}({})", node.text()), Operator, 2);
            }
            Division::ByType => self.divide_exactly(node, divisor),
        }
    }

    fn divide_exactly(&mut self, node: Node<'t>, divisor: Node<'t>) {
        let Expression::Literal(value) = divisor.expression() else { return };
        let is_compared =
            |it: Node| matches!(it.usage(), Usage::ComparedLeft | Usage::ComparedRight);
        let mut splices = vec![Splice::replace(divisor.span(), format!("{value}.0"))];
        if !is_compared(node) {
            // A variable that is only compared can be a double under every other edit as well.
            let Some(declarator) = node.parent() else { return };
            let declaration = declarator.parent().filter(|it| it.children().count() == 2);
            let variable =
                declarator.children().next().and_then(|name| self.symbols.variable(name));
            let spelled = declaration.and_then(|it| it.get(Role::Type));
            let (Some(spelled), Some(variable)) = (spelled, variable) else { return };
            if !variable.mentions[1..].iter().all(|&mention| is_compared(mention)) {
                return;
            }
            splices.push(Splice::replace(spelled.span(), "double"));
        }
        self.rewrite(node, splices, Operator, 2);
    }

    fn swap_word(&mut self, node: Node<'t>) {
        let text = node.text();
        let Some(new) = WORDS.iter().find_map(|&pair| opposite(text, pair)) else { return };
        let file = self.symbols.source.text();
        let is_own =
            self.symbols.function(text).is_some() || file.contains(&format!("define {text}"));
        let is_variable = node.is(Tag::Variable) && node.usage() != Usage::Base;
        let is_endless = node.usage() == Usage::Condition;
        let is_leaf = node.is_leaf() || node.is(Tag::String);
        if is_leaf
            && !is_endless
            && (!is_own || file.contains(new))
            && (!is_variable || text.starts_with("INT"))
        {
            self.replace(node, new, Operator, 2);
        }
    }

    fn negate_truth(&mut self, node: Node<'t>) {
        let is_plain = matches!(
            node.expression(),
            Expression::Name | Expression::Index(..) | Expression::Call(_)
        );
        let is_truth =
            || node.usage() == Usage::Condition || self.symbols.kind(node) == ValueKind::Truth;
        if is_plain && self.symbols.is_read(node) && is_truth() {
            let text = format!("{}{}", self.symbols.spelling.not, node.text());
            let is_compared = matches!(
                node.usage(),
                Usage::ComparedLeft | Usage::ComparedRight | Usage::Term | Usage::Factor
            );
            if !is_compared {
                self.replace(node, text, Operator, 3);
            }
        }
    }
}
