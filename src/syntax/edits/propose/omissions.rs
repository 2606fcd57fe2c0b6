//! What people leave out: a base case, a diagonal, a bound, a term or a `return`.

use super::proposer::Proposer;
use crate::syntax::edits::edit::EditKind::{Insertion, Offset, Value};
use crate::syntax::edits::operands::{fitted, shifted, tight};
use crate::syntax::edits::variables::{ValueKind, Variable};
use crate::syntax::tree::{Expression, Function, Node, Role, Tag, Usage};

/// The input as one place sees it.
struct Row<'t> {
    name: &'t str,
    length: String,
}

impl<'t> Proposer<'t> {
    pub(super) fn omissions(&mut self, node: Node<'t>) {
        if self.symbols.functions.is_recursive(node) {
            self.add_base_case(node);
        } else if node.is(Tag::Loop) {
            self.add_diagonal(node);
            self.add_bound(node);
        } else if node.is(Tag::Call) && node.is_in(Tag::ExpressionStatement) {
            let is_own = self.symbols.function(node.head()).is_some();
            if is_own && !self.symbols.spelling.is_typed && node.function().is(Tag::Function) {
                self.replace(node, format!("return {}", node.text()), Value, 2);
            }
        } else if node.is_any(&[Tag::Call, Tag::Index]) {
            self.add_gain(node);
            self.add_stones(node);
            self.add_position(node);
        }
    }

    fn row(&self, place: Node<'t>) -> Option<Row<'t>> {
        let variables = self.symbols.in_reach(place);
        let name = variables.iter().find(|it| it.is_a_row())?.name;
        let is_plain = |it: &&&Variable| it.is_length() || it.name == "n" && it.depth == 0;
        let known = variables.iter().find(is_plain).map(|it| it.name.to_owned());
        let length = known.or(self.symbols.spelling.length.map(|it| it.replace("{}", name)))?;
        Some(Row { name, length })
    }

    fn counters(&self, place: Node<'t>) -> Vec<&'t str> {
        let variables = self.symbols.in_reach(place).into_iter();
        let counts =
            |it: &&Variable| it.is_counter && it.kind == ValueKind::Number && !it.is_length();
        variables.filter(counts).map(|it| it.name).collect()
    }

    fn add_base_case(&mut self, function: Node<'t>) -> Option<()> {
        let body = function.get(Role::Body).filter(|it| it.is(Tag::Block))?;
        // Python refuses a name that is used before the line that says whose it is.
        let first = body.children().find(|it| !it.is(Tag::Outer))?;
        let row = self.row(first).filter(|_| self.symbols.result(function) == ValueKind::Number)?;
        let (parameters, mut ends) = (Function::of(function)?.parameters(), self.counters(first));
        ends.retain(|name| parameters.contains(name));
        let mut cases = vec![(format!("{} >= {}", ends.first()?, row.length), "0".to_owned())];
        if let [i, j, ..] = ends[..] {
            cases.push((format!("{i} > {j}"), "0".into()));
            cases.push((format!("{i} == {j}"), format!("{}[{i}]", row.name)));
            cases.push((format!("{i} == {j}"), "0".into()));
        }
        for (test, value) in cases {
            let line = (self.symbols.spelling.phrases.guarded)(&test, &format!("return {value}"));
            self.insert(first, &line, Insertion, 5);
        }
        Some(())
    }

    /// Before the loops that fill a table, gives each single stone its cell.
    fn add_diagonal(&mut self, outer: Node<'t>) -> Option<()> {
        let is_first = outer.parent()?.children().any(|it| it == outer)
            && !outer.ancestors().any(|it| it.is(Tag::Loop));
        let inner = outer.all(Tag::Loop).nth(1).filter(|_| is_first)?;
        let mut targets = inner.all(Tag::PlainAssignment).filter_map(|it| it.get(Role::Target));
        let cell = targets.find(|&it| it.is(Tag::Index) && self.symbols.is_number(it))?;
        let is_made = self.symbols.in_reach(outer).iter().any(|it| it.name == cell.head());
        let (row, table) = (self.row(outer).filter(|_| is_made)?, self.symbols.variable(cell)?);
        let statement = format!("{}{} = {}[k]", table.name, "[k]".repeat(table.depth), row.name);
        let spelling = self.symbols.spelling;
        let line = (spelling.phrases.for_each_k)(&row.length, &statement, spelling.is_typed);
        self.insert(outer, &line, Insertion, 3);
        Some(())
    }

    /// Ends a loop over the moves where they run off the row.
    fn add_bound(&mut self, repeat: Node<'t>) -> Option<()> {
        let body = repeat.get(Role::Body).filter(|it| it.is(Tag::Block))?;
        let first = body.children().next()?;
        let (row, counters) = (self.row(first)?, self.counters(first));
        let is_a_place = |it: &Node<'t>| {
            let is_known = it.all(Tag::Variable).all(|name| counters.contains(&name.text()));
            let is_whole = matches!(it.usage(), Usage::Index | Usage::Argument(_));
            is_known && is_whole && matches!(it.expression(), Expression::Binary(_, "+", _))
        };
        let place = body.descendants().find(is_a_place)?.text();
        for beyond in [">=", ">"] {
            let test = format!("{place} {beyond} {}", row.length);
            self.insert(
                first,
                &(self.symbols.spelling.phrases.guarded)(&test, "break"),
                Insertion,
                5,
            );
        }
        Some(())
    }

    /// What a move scores, beside what the rest of the game is worth.
    fn add_gain(&mut self, later: Node<'t>) {
        let is_best = |it: Node| it.head().ends_with("max") || it.head().ends_with("min");
        let is_later = self.is_later_result(later)
            || is_best(later) && later.arguments().iter().all(|&it| self.is_later_result(it));
        let is_alone = match later.usage() {
            Usage::Argument(call) => is_best(call),
            Usage::Stored | Usage::Returned => later.is(Tag::Call),
            _ => false,
        };
        if !is_later || !is_alone || !self.symbols.is_number(later) {
            return;
        }
        let is_a_score = |it: &&Variable| {
            (it.depth, it.kind, it.is_counter) == (0, ValueKind::Number, false)
                && (it.type_name != "long" || self.is_wide(later))
        };
        let scores = self.symbols.in_reach(later).into_iter().filter(is_a_score);
        let mut gains: Vec<String> = scores.map(|it| it.name.to_owned()).collect();
        if let Some(row) = self.row(later) {
            gains.extend(self.counters(later).iter().map(|at| format!("{}[{at}]", row.name)));
        }
        for (gain, sign) in gains.iter().flat_map(|gain| [(gain, '+'), (gain, '-')]) {
            self.replace(later, format!("{gain} {sign} {}", later.text()), Value, 7);
        }
    }

    /// All the stones of a move, in place of its last.
    fn add_stones(&mut self, stone: Node<'t>) -> Option<()> {
        let Expression::Index(row, last) = stone.expression() else { return None };
        let is_a_stone = self.symbols.variable(row)?.is_a_row() && self.symbols.is_number(last);
        if !is_a_stone || stone.usage() != Usage::Term || last.is(Tag::Number) {
            return None;
        }
        for first in self.counters(stone).into_iter().filter(|&it| it != last.text()).take(3) {
            let sum = (self.symbols.spelling.range_sum)(row.text(), first, &shifted(last, 1))?;
            self.replace(stone, sum, Value, 7);
        }
        Some(())
    }

    /// The position that a move starts from, where only the length of the move is given.
    fn add_position(&mut self, user: Node<'t>) -> Option<()> {
        let (function, counters) = (Function::of(user.function())?, self.counters(user));
        let parameters = function.parameters();
        let (place, &from) = parameters.iter().enumerate().find(|(_, it)| counters.contains(it))?;
        let given = match user.expression() {
            Expression::Call(name) if name == function.name => *user.arguments().get(place)?,
            Expression::Index(row, key) if self.symbols.variable(row)?.is_a_row() => key,
            _ => return None,
        };
        let is_a_count = |name: Node| !parameters.contains(&name.text());
        if self.symbols.is_number(given) && given.all(Tag::Variable).all(is_a_count) {
            let count = if given.is_sum() { given.text().to_owned() } else { tight(given) };
            self.replace(given, fitted(given, format!("{from} + {count}")), Offset, 5);
        }
        Some(())
    }
}
