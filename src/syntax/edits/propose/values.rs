//! One value for another: off by one, another variable, another starting value.

use super::proposer::Proposer;
use crate::syntax::edits::edit::EditKind::{
    Answer, BaseCase, Name, Offset, Operator, Value, ZeroStart,
};
use crate::syntax::edits::operands::{fitted, shifted, tight};
use crate::syntax::edits::variables::{ValueKind, Variable, counts};
use crate::syntax::grammar::Division;
use crate::syntax::splice::Splice;
use crate::syntax::tree::{Expression, Node, Role, Tag, Usage};

/// Calls whose last argument is the value of every cell.
const FILLS: [&str; 4] = ["fill", "assign", "resize", "vector"];

impl<'t> Proposer<'t> {
    pub(super) fn values(&mut self, node: Node<'t>, entry: Option<Node>) {
        let (expression, usage) = (node.expression(), node.usage());
        if matches!(expression, Expression::Name) {
            self.swap_variable(node, usage);
        }
        if matches!(expression, Expression::Group(_))
            || !self.symbols.is_read(node)
            || !self.symbols.is_number(node)
        {
            return;
        }
        let is_literal = matches!(expression, Expression::Literal(_));
        let is_negative = matches!(expression, Expression::Unary("-", it) if matches!(it.expression(), Expression::Literal(_)));
        if (is_literal || is_negative) && (usage == Usage::Returned || self.is_first_value(node)) {
            self.start_otherwise(node, usage);
        }
        match usage {
            Usage::Term if is_literal => {}
            Usage::Term => {
                self.replace(node, fitted(node, format!("2 * {}", tight(node))), Value, 8);
                if node.previous().is_none() && !self.is_counter(node) {
                    self.replace(node, format!("-{}", tight(node)), Operator, 5);
                }
            }
            Usage::Condition | Usage::ComparedLeft => {}
            _ => self.shift(node, usage),
        }
        if !is_literal {
            self.compute_otherwise(node, usage);
        }
        if Some(node.function()) == entry {
            self.answer_otherwise(node, usage);
        }
    }

    pub(super) fn is_counter(&self, node: Node<'t>) -> bool {
        let counts_here =
            |part: Node<'t>| self.symbols.variable(part).is_some_and(|it| it.is_counter);
        match node.expression() {
            Expression::Name => counts_here(node),
            Expression::Binary(left, _, right) => self.is_counter(left) || self.is_counter(right),
            Expression::Call("len" | "size") | Expression::Member("length") => true,
            _ => counts(node) || self.target(node).is_some_and(counts_here),
        }
    }

    /// Whether a value is what a recursion returns where it stops, or what a table's diagonal holds.
    fn is_base_value(&self, value: Node<'t>) -> bool {
        let is_diagonal =
            |cell: Node| match (cell.expression(), cell.children().next().map(Node::expression)) {
                (Expression::Index(_, j), Some(Expression::Index(_, i))) => i.text() == j.text(),
                _ => false,
            };
        let is_a_stone = |it: Node<'t>| self.symbols.variable(it).is_some_and(Variable::is_a_row);
        let stops = value.is_in(Tag::Return)
            && value.ancestors().any(|it| it.is(Tag::If))
            && self.symbols.functions.is_recursive(value.function());
        (stops || self.target(value).is_some_and(is_diagonal))
            && (value.is(Tag::Number) || is_a_stone(value))
    }

    /// Whether a first value goes to a variable or a table that is then compared, as a best so far is.
    fn starts_a_best(&self, value: Node<'t>) -> bool {
        let is_a_rival = |mention: Node| {
            let cell = std::iter::once(mention)
                .chain(mention.ancestors())
                .find(|it| it.usage() != Usage::Base);
            match cell.map(Node::usage) {
                Some(Usage::Argument(call)) => {
                    matches!(call.head(), "max" | "min" | "fmax" | "fmin")
                }
                _ => cell.and_then(Node::parent).is_some_and(Node::is_ordering),
            }
        };
        let store = value.ancestors().find_map(Node::assignment);
        store.is_some_and(|(target, _)| value.function().uses_of(target.head()).any(is_a_rival))
    }

    /// The variable or cell that a stored value goes to.
    fn target(&self, value: Node<'t>) -> Option<Node<'t>> {
        value.parent().filter(|_| value.usage() == Usage::Stored)?.children().next()
    }

    fn shift(&mut self, node: Node<'t>, usage: Usage<'t>) {
        let is_literal = matches!(node.expression(), Expression::Literal(_));
        let is_position =
            self.is_counter(node) || is_literal && matches!(usage, Usage::Argument(_));
        let (kind, rarity) = match is_position {
            _ if is_literal && self.is_base_value(node) => (BaseCase, 3),
            true => (Offset, 2),
            false => (Value, if is_literal || usage == Usage::Factor { 3 } else { 7 }),
        };
        for by in [1, -1] {
            self.replace(node, fitted(node, shifted(node, by)), kind, rarity);
        }
        // One end of an interval for the other: `(i + 1, j)` for `(i, j - 1)`.
        let next = self.next_coordinate(node, usage);
        if let Some(next) = next.filter(|&it| self.is_counter(node) && self.is_counter(it)) {
            for by in [1, -1] {
                let moved = |it: Node<'t>| Splice::replace(it.span(), shifted(it, by));
                self.rewrite(node, vec![moved(node), moved(next)], Offset, 5);
            }
        }
    }

    /// The argument or the index that follows this one.
    fn next_coordinate(&self, node: Node<'t>, usage: Usage<'t>) -> Option<Node<'t>> {
        let indexing = |it: &Node<'t>| matches!(it.expression(), Expression::Index(..));
        match usage {
            Usage::Argument(_) => node.next(),
            Usage::Index => {
                let own = node.ancestors().find(indexing)?;
                match own.parent()?.expression() {
                    Expression::Index(base, next) if base == own => Some(next),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn swap_variable(&mut self, node: Node<'t>, usage: Usage<'t>) {
        let Some(old) = self.symbols.variable(node).filter(|it| it.kind != ValueKind::Other) else {
            return self.fix_name(node);
        };
        let is_indexed = usage == Usage::Base
            && node.parent().is_some_and(|it| matches!(it.expression(), Expression::Index(..)));
        let is_set_here =
            usage == Usage::Target && old.from <= node.span().start && !old.may_be_unset;
        if !(if old.depth > 0 { is_indexed } else { is_set_here || self.symbols.is_read(node) }) {
            return;
        }
        // Setting an outer name might make it local, whichever edit is on.
        let may_be_set = |new: &Variable| {
            new.is_counter == old.is_counter
                && !self.symbols.spelling.is_typed
                && (new.scope == old.scope || !self.symbols.spelling.assignment_declares)
        };
        let is_like = |new: &&Variable| {
            (new.depth, new.kind, new.type_name) == (old.depth, old.kind, old.type_name)
                && (usage != Usage::Target || may_be_set(new))
                // A leftover `x = 0` would only drop a term.
                && !(new.mentions.len() == 1 && new.value.is_some_and(|it| it.text() == "0"))
        };
        let others = self.symbols.in_reach(node).into_iter().filter(is_like);
        let others: Vec<_> =
            others.map(|new| (new.name, new.is_counter == old.is_counter)).collect();
        for (name, is_of_its_kind) in others {
            self.replace(node, name, Value, if is_of_its_kind { 4 } else { 8 });
        }
    }

    /// A name that nothing defines: a mistyped variable, or a method without its `self`.
    fn fix_name(&mut self, node: Node<'t>) {
        let (name, Some(parent)) = (node.text(), node.parent()) else { return };
        if self.symbols.spelling.is_typed || self.symbols.variable(node).is_some() {
            return;
        }
        if node.has_role(Role::Callee) {
            let around = self.symbols.function(name).into_iter().flat_map(Node::ancestors);
            let mut owners = around.filter(|it| it.is_any(&[Tag::Class, Tag::Function]));
            if owners.next().is_some_and(|it| it.is(Tag::Class)) {
                let this = self.symbols.spelling.this;
                self.replace(node, format!("{this}.{name}"), Name, 0);
            }
        } else if self.symbols.is_read(node) || matches!(parent.expression(), Expression::Index(..))
        {
            let names: Vec<&str> = self.symbols.in_reach(node).iter().map(|it| it.name).collect();
            names.into_iter().for_each(|name| self.replace(node, name, Name, 4));
        }
    }

    /// Whether a literal is what a score or a table starts as.
    pub(super) fn is_first_value(&self, node: Node<'t>) -> bool {
        match node.usage() {
            Usage::Stored => {
                let expression = node.parent().map(|parent| parent.expression());
                !self.is_counter(node)
                    && !matches!(expression, Some(Expression::Assign(_, sign, _)) if sign != "=")
            }
            Usage::Argument(call) => {
                let all = call.arguments();
                let fills = match call.expression() {
                    Expression::Call(name) => {
                        FILLS.contains(&name) && (all.len() > 1 || name == "fill")
                    }
                    _ => all.len() > 1,
                };
                fills && all.last() == Some(&node)
            }
            _ => false,
        }
    }

    /// Whether the variable that a value goes to has 64 bits or more.
    pub(super) fn is_wide(&self, value: Node<'t>) -> bool {
        let statement = value.ancestors().find(|it| it.is(Tag::Declaration));
        let declared = statement.and_then(|it| it.get(Role::Type)).map(Node::text);
        let target = self.target(value).and_then(|target| self.symbols.variable(target));
        let type_name = target.map(|it| it.type_name).or(declared).unwrap_or("int");
        !type_name.to_lowercase().contains("int")
            || self.symbols.source.text().contains("define int ")
    }

    fn start_otherwise(&mut self, node: Node<'t>, usage: Usage<'t>) {
        let target = self.target(node).and_then(|target| self.symbols.variable(target));
        let is_wide = self.is_wide(node);
        // An infinity in a running sum could only switch something else off.
        let is_added_to = |mention: &Node<'t>| {
            let expression = mention.parent().map(|parent| parent.expression());
            matches!(expression, Some(Expression::Assign(left, "+=" | "-=", _)) if left == *mention)
        };
        if usage != Usage::Returned && !target.is_some_and(|it| it.mentions.iter().any(is_added_to))
        {
            let infinity = self.symbols.spelling.infinity[usize::from(is_wide)];
            let kind =
                if node.text() == "0" && self.starts_a_best(node) { ZeroStart } else { Value };
            self.replace(node, format!("-{infinity}"), kind, 1);
            self.replace(node, infinity, kind, 3);
        }
        let mut numbers = self.symbols.in_reach(node);
        numbers.retain(|it| it.kind == ValueKind::Number);
        // Java narrows no number by itself.
        numbers.retain(|it| is_wide || !it.type_name.eq_ignore_ascii_case("long"));
        let mut indexes = vec!["0".to_owned()];
        for counter in
            numbers.iter().filter(|it| it.depth == 0 && (it.is_counter || it.is_length()))
        {
            indexes.push(format!(
                "{}{}",
                counter.name,
                if counter.is_length() { " - 1" } else { "" }
            ));
        }
        let (mut texts, base) =
            (Vec::new(), if self.is_base_value(node) { BaseCase } else { Value });
        for variable in numbers {
            match variable.depth {
                0 if !variable.is_counter => texts.push((variable.name.to_owned(), Value, 6)),
                1 => texts.extend(
                    indexes.iter().map(|index| (format!("{}[{index}]", variable.name), base, 4)),
                ),
                _ => {}
            }
        }
        if !matches!(usage, Usage::Argument(_)) {
            texts
                .into_iter()
                .for_each(|(text, kind, rarity)| self.replace(node, text, kind, rarity));
        }
    }

    fn compute_otherwise(&mut self, node: Node<'t>, usage: Usage<'t>) {
        let (text, is_counter) = (node.text(), self.is_counter(node));
        let is_element = matches!(node.expression(), Expression::Index(..));
        match usage {
            // A sum that stays at 0 could only switch something else off.
            Usage::Stored
                if node.is(Tag::Call)
                    || node.parent().is_some_and(|it| matches!(it.operator(), "+=" | "-=")) => {}
            Usage::ComparedLeft | Usage::ComparedRight
                if !is_counter && !node.ancestors().any(|it| it.is(Tag::Loop)) =>
            {
                self.replace(node, "0", Value, 6)
            }
            Usage::Stored | Usage::Returned if !is_counter => {
                let is_input =
                    is_element && self.symbols.variable(node).is_some_and(|it| it.depth == 1);
                self.replace(
                    node,
                    "0",
                    if self.is_base_value(node) { BaseCase } else { Value },
                    if is_input { 3 } else { 6 },
                );
                self.replace(node, format!("-{}", tight(node)), Operator, 5);
            }
            Usage::Stored | Usage::Index => self.replace(node, "0", Value, 6),
            Usage::ComparedRight if is_counter => {
                self.replace(node, format!("2 * {}", tight(node)), Value, 6)
            }
            _ => {}
        }
        let Some(max) = (self.symbols.spelling.max)(self.symbols.source.text()) else { return };
        let is_in_loop = node.ancestors().any(|outer| outer.is(Tag::Loop));
        let is_assigned = node
            .parent()
            .is_some_and(|it| matches!(it.expression(), Expression::Assign(_, "=", _)));
        let target = self.target(node).filter(|&it| is_assigned && self.symbols.is_number(it));
        if let Some(target) =
            target.filter(|&it| self.symbols.variable(it).is_none_or(|it| !it.may_be_unset))
        {
            if !is_counter {
                for (best, rarity) in [(max.to_owned(), 4), (max.replace("max", "min"), 6)] {
                    self.replace(
                        node,
                        format!("{best}({}, {text})", target.text()),
                        Operator,
                        rarity,
                    );
                }
            }
        } else if is_in_loop
            && is_counter
            && matches!(usage, Usage::Argument(_) | Usage::Index)
            && let Some(old) = self.symbols.variable(node).filter(|it| it.name == text)
        {
            let mut others = self.symbols.in_reach(node);
            others.retain(|it| it.is_counter && it.type_name == old.type_name && it.name != text);
            let names: Vec<&str> = others.iter().map(|it| it.name).collect();
            names
                .into_iter()
                .for_each(|name| self.replace(node, format!("{max}({name}, {text})"), Value, 9));
        }
    }

    /// A margin where a total or a truth is wanted, or a total where a margin is.
    fn answer_otherwise(&mut self, node: Node<'t>, usage: Usage<'t>) {
        let is_result = matches!(usage, Usage::Returned | Usage::ComparedLeft)
            && !self.is_counter(node)
            && !node.ancestors().any(|outer| outer.is(Tag::Loop));
        let wants_a_truth = !self.symbols.spelling.is_typed
            || self.symbols.result(node.function()) == ValueKind::Truth;
        if usage == Usage::Returned && wants_a_truth {
            self.replace(node, format!("{} >= 0", node.text()), Answer, 3);
        }
        let row = node.function().parameters().into_iter().find_map(|parameter| {
            self.symbols
                .variable(parameter.all(Tag::Variable).next()?)
                .filter(|it| it.depth > 0 || it.kind == ValueKind::Other && it.name != "self")
        });
        let (Some(row), Some(sum), true) = (row, self.symbols.spelling.sum, is_result) else {
            return;
        };
        let (sum, result) = (sum.replace("{}", row.name), tight(node));
        let over = match self.symbols.spelling.division {
            Division::Operator(whole) => whole,
            Division::ByType | Division::Function(_) => "/",
        };
        self.replace(node, format!("({sum} + {result}) {over} 2"), Answer, 3);
        self.replace(node, format!("2 * {result} - {sum}"), Answer, 3);
    }
}
