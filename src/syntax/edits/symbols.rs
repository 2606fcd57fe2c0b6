//! What is known about a solution as a whole: its functions, its variables and what they hold.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::edit::EditHost;
use super::variables::{ValueKind, Variable, declared, kind_of_type};
use crate::syntax::grammar::EditSpelling;
use crate::syntax::source::Source;
use crate::syntax::splice::covers;
use crate::syntax::tree::{Expression, Functions, Node, Role, Tag, Usage};

/// Functions of the libraries that give a number.
const GIVE_NUMBERS: [&str; 12] = [
    "max",
    "min",
    "fmax",
    "fmin",
    "abs",
    "len",
    "size",
    "sum",
    "sqrt",
    "floor",
    "int",
    "accumulate",
];
/// Functions of the C++ library that take their numbers by value.
const TAKE_VALUES: [&str; 6] = ["vector", "assign", "resize", "fill", "push_back", "memset"];

/// Only so many of the nearest variables are offered in a place, however long its function is.
const MOST_IN_REACH: usize = 16;

pub struct Symbols<'t> {
    pub source: &'t Source,
    pub spelling: &'static EditSpelling,
    pub functions: Functions<'t>,
    /// In the order of their declarations.
    variables: Vec<Variable<'t>>,
    /// The places in that list of those that have each name.
    by_name: FxHashMap<&'t str, Vec<usize>>,
}

impl<'t> Symbols<'t> {
    /// None if the language has no edits, or the code in the spans that are `used` is too large.
    pub fn new(source: &'t Source, used: &[Range<usize>]) -> Option<Self> {
        let spelling = source.grammar().edits.filter(|_| source.is_tractable(used))?;
        let is_seen = |name: &Node| {
            !name.function().is(Tag::Function) || used.iter().any(|it| covers(it, &name.span()))
        };
        let names = source.root().all(Tag::Variable).filter(is_seen);
        let variables: Vec<_> = names.filter_map(declared).collect();
        let mut by_name: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for (place, variable) in variables.iter().enumerate() {
            by_name.entry(variable.name).or_default().push(place);
        }
        let functions = Functions::among(source.nodes());
        Some(Self { source, spelling, functions, variables, by_name })
    }

    pub fn function(&self, name: &str) -> Option<Node<'t>> {
        self.functions.named(name).map(|function| function.node)
    }

    /// The variable that a name stands for, or that an index goes into.
    pub fn variable(&self, node: Node<'t>) -> Option<&Variable<'t>> {
        let known = self.by_name.get(node.head())?.iter().rev().map(|&it| &self.variables[it]);
        known.filter(|it| it.scope.contains(node)).max_by_key(|it| it.scope.span().start)
    }

    /// The variables that could be read in the place of a node. Only those that its function
    /// already uses count, since a lambda or a static method may not reach the others.
    pub fn in_reach(&self, node: Node<'t>) -> Vec<&Variable<'t>> {
        let (function, span) = (node.function(), node.span());
        let mut found: Vec<&Variable> = Vec::new();
        for variable in self.variables.iter().rev().filter(|it| it.scope.contains(node)) {
            let is_outer = variable.scope.span().start < function.span().start;
            if (variable.from <= span.start || is_outer && !self.spelling.is_typed)
                && found.len() < MOST_IN_REACH
                && found.iter().all(|other| other.name != variable.name)
                && function.uses_of(variable.name).next().is_some()
            {
                found.push(variable);
            }
        }
        found.retain(|variable| !variable.may_be_unset);
        found.reverse();
        found
    }

    /// What a function gives. Without a declared type, that is taken to be a number.
    pub fn result(&self, function: Node<'t>) -> ValueKind {
        function.get(Role::Type).map_or(ValueKind::Number, |it| kind_of_type(it.text(), 0))
    }

    pub fn is_number(&self, node: Node<'t>) -> bool {
        self.kind(node) == ValueKind::Number
    }

    pub fn kind(&self, node: Node<'t>) -> ValueKind {
        let number_if = |holds| if holds { ValueKind::Number } else { ValueKind::Other };
        let is_untyped = !self.spelling.is_typed;
        match node.expression() {
            Expression::Literal(_) | Expression::Member("length" | "MIN_VALUE" | "MAX_VALUE") => {
                ValueKind::Number
            }
            Expression::Group(inner) | Expression::Unary("-", inner) => self.kind(inner),
            Expression::Unary("!" | "not", _)
            | Expression::Binary(_, "&&" | "||" | "and" | "or", _) => ValueKind::Truth,
            Expression::Binary(..) if node.is_comparison() => ValueKind::Truth,
            // Texts are added too, and iterators are subtracted from.
            Expression::Binary(left, "+", right) => {
                number_if(self.is_number(left) && self.is_number(right))
            }
            Expression::Binary(left, "-", _) => number_if(!matches!(left.head(), "end" | "rend")),
            Expression::Binary(left, "*" | "<<" | ">>", _) => number_if(self.is_number(left)),
            Expression::Binary(_, "/" | "//" | "%" | "**", _) => ValueKind::Number,
            Expression::Call(name) => match self.function(name) {
                Some(function) => self.result(function),
                None => number_if(GIVE_NUMBERS.contains(&name)),
            },
            _ if node.is(Tag::Conditional) => {
                node.children().last().map_or(ValueKind::Other, |it| self.kind(it))
            }
            Expression::Name | Expression::Index(..) => match self.variable(node) {
                Some(variable) if variable.depth == self.indexes(node) => variable.kind,
                Some(_) => ValueKind::Other,
                None => number_if(is_untyped || node.text().starts_with("INT_")),
            },
            _ => ValueKind::Other,
        }
    }

    fn indexes(&self, node: Node<'t>) -> usize {
        if let Expression::Index(base, _) = node.expression() { self.indexes(base) + 1 } else { 0 }
    }

    /// Whether any other value could stand here, which is not so where C++ binds a reference.
    pub fn is_read(&self, node: Node<'t>) -> bool {
        let is_reference = |node: Node| node.text().contains('&');
        let has_address = matches!(node.expression(), Expression::Name | Expression::Index(..));
        match node.usage() {
            Usage::Target | Usage::Base | Usage::Other => false,
            _ if !has_address || !self.spelling.has_references => true,
            Usage::Stored => !node.previous().is_some_and(is_reference),
            Usage::Argument(call) => {
                let Expression::Call(name) = call.expression() else { return true };
                let Some(callee) = self.function(name) else {
                    return GIVE_NUMBERS.contains(&name) || TAKE_VALUES.contains(&name);
                };
                let mut pairs = call.arguments().into_iter().zip(callee.parameters());
                pairs.any(|(argument, parameter)| argument == node && !is_reference(parameter))
            }
            _ => true,
        }
    }

    /// What must be written again for a change to this node.
    pub fn host(&self, node: Node<'t>) -> Option<EditHost> {
        let mut host = node;
        let is_statement = loop {
            let parent = host.parent()?;
            if host.is_any(&[Tag::Statement, Tag::Block]) {
                let is_simple = host.is_any(&[Tag::ExpressionStatement, Tag::Return, Tag::Jump]);
                break ((host == node || is_simple) && !parent.is(Tag::Labeled)).then_some(true)?;
            } else if self.is_slot(parent, host) {
                break false;
            }
            host = parent;
        };
        let has_block = host.all(Tag::Block).next().is_some();
        let is_fit = !host.has_error() && (!has_block || is_statement && host == node);
        is_fit.then(|| EditHost { span: host.span(), is_statement })
    }

    /// Whether a choice between expressions can stand for a child that is in no simple statement.
    fn is_slot(&self, parent: Node<'t>, child: Node<'t>) -> bool {
        let varies = |part: Node<'t>| {
            self.variable(part).is_some_and(|it| it.value.is_none_or(|it| !it.is_leaf()))
        };
        if parent.is(Tag::ArrayDeclarator) {
            child.is(Tag::Size) && child.descendants().any(varies)
        } else if parent.is(Tag::Declarator) {
            child.is(Tag::Slot)
                && !child.is_any(&[Tag::Arguments, Tag::Braces])
                && !parent.is_in(Tag::ConstantDeclaration)
        } else if parent.is_any(&[Tag::If, Tag::Elif, Tag::Loop]) && child.has_role(Role::Condition)
        {
            child.all(Tag::Declaration).next().is_none()
        } else {
            child.is(Tag::Slot)
        }
    }
}
