//! A file's classes and functions.

use std::ops::Range;

use super::recovery;
use super::source::Source;
use super::tree::{Node, Role, Tag};

/// What a [`Definition`] defines.
#[derive(Clone, Debug, PartialEq)]
pub enum DefinitionKind {
    /// A class, or anything else that has methods.
    Class,
    /// A namespace or a module.
    Module,
    /// Rust's `impl Trait for Type`.
    TraitImpl,
    /// A function or a method.
    Function(Header),
}

/// How a function is declared.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Header {
    /// The parameters that a caller must give, where they can be seen.
    pub parameters: Option<Vec<String>>,
    /// Whether it takes `self` before those.
    pub has_receiver: bool,
    /// Whether its body only holds a place.
    pub is_abstract: bool,
    /// In C++, the `Solution` of `Solution::name`.
    pub scope: Option<String>,
}

/// A class, module or function.
#[derive(Clone, Debug, PartialEq)]
pub struct Definition {
    /// Its own name, without those around it.
    pub name: String,
    /// What it is.
    pub kind: DefinitionKind,
    /// All of it, with any decorators.
    pub span: Range<usize>,
    /// Where its name starts.
    pub name_at: usize,
    /// Where its body starts.
    pub body_at: usize,
    /// The place, in the outline, of the definition around it.
    pub parent: Option<usize>,
}

impl Definition {
    /// How it is declared, if it is a function.
    pub fn function(&self) -> Option<&Header> {
        if let DefinitionKind::Function(function) = &self.kind { Some(function) } else { None }
    }

    /// Where its name is.
    pub fn name_span(&self) -> Range<usize> {
        self.name_at..self.name_at + self.name.len()
    }

    /// Whether it is a function or a method.
    pub fn is_function(&self) -> bool {
        self.function().is_some()
    }

    /// The parameters that a caller must give, or none if they cannot be seen.
    pub fn parameters(&self) -> &[String] {
        self.function().and_then(|function| function.parameters.as_deref()).unwrap_or_default()
    }
}

/// The definitions in a file, in order, without those local to a function.
pub fn outline(source: &Source) -> Vec<Definition> {
    if let Some(wrapped) = recovery::in_a_class(source) {
        let shift = |offset: usize| offset.saturating_sub(recovery::CLASS_OPENING.len());
        let move_back = |one: Definition| Definition {
            span: shift(one.span.start)..shift(one.span.end).min(source.text().len()),
            name_at: shift(one.name_at),
            body_at: shift(one.body_at),
            ..one
        };
        return definitions(&wrapped).into_iter().map(move_back).collect();
    }
    definitions(recovery::without_bodies(source).as_ref().unwrap_or(source))
}

fn definitions(source: &Source) -> Vec<Definition> {
    let mut all: Vec<Definition> = Vec::new();
    let mut waiting = vec![(source.root(), None::<usize>)];
    while let Some((node, mut parent)) = waiting.pop() {
        if node.is_any(&[Tag::Unlisted, Tag::Arguments]) {
            continue;
        }
        let is_in_class = parent.is_some_and(|it| all[it].kind == DefinitionKind::Class);
        let takes_self = is_in_class && source.grammar().methods_take_self;
        if let Some(found) = class(node).or_else(|| function(node, takes_self)) {
            all.push(Definition { parent, ..found });
            if all[all.len() - 1].is_function() {
                continue;
            }
            parent = Some(all.len() - 1);
        }
        let inner: Vec<Node> = match node {
            _ if node.is(Tag::Function) => continue,
            _ if node.is(Tag::Disabled) => node.get(Role::Alternative).into_iter().collect(),
            _ => node.children().collect(),
        };
        waiting.extend(inner.into_iter().rev().map(|child| (child, parent)));
    }
    all
}

/// The name and the value of `name = value`.
fn binding(node: Node) -> Option<(Node, Node)> {
    node.target_and_value().filter(|(name, _)| node.is(Tag::Binding) && name.is(Tag::Name))
}

fn class<'t>(node: Node<'t>) -> Option<Definition> {
    let kind = |node: Node| match node {
        _ if node.is(Tag::TraitImpl) => Some(DefinitionKind::TraitImpl),
        _ if node.is(Tag::Class) => Some(DefinitionKind::Class),
        _ => node.is(Tag::Module).then_some(DefinitionKind::Module),
    };
    if let Some((name, value)) = binding(node) {
        return Some(define(node, name, value, kind(value)?));
    }
    let (kind, name) = (kind(node)?, node.get(Role::Name)?);
    // A generic type is known without its arguments.
    let inner =
        |outer: &Node<'t>| outer.get(Role::Name).filter(|_| outer.get(Role::Qualifier).is_none());
    let name = std::iter::successors(Some(name), inner).last()?;
    Some(define(node, name, node.get(Role::Body)?, kind))
}

fn function(node: Node, takes_self: bool) -> Option<Definition> {
    let (mut scope, mut is_empty) = (None, false);
    let (name, header, body) = match binding(node) {
        Some((name, value)) => {
            let callee = value.get(Role::Callee).map_or("", Node::text).to_lowercase();
            (value.is(Tag::Lambda) || callee.contains("memo")).then_some((name, value, value))?
        }
        None if node.is(Tag::Function) && !node.is(Tag::Lambda) => {
            // The grammar of C++ takes a class that it cannot read for a function without these.
            node.parameter_list()?;
            let way = || std::iter::successors(node.get(Role::Name), |it| it.get(Role::Name));
            scope = way().filter_map(|it| it.get(Role::Qualifier)).last();
            let body = node.get(Role::Body)?;
            is_empty = body.children().all(|statement| statement.is(Tag::Placeholder));
            (way().last()?, node, body)
        }
        None => return None,
    };
    let mut parameters = header.parameter_list().map(|_| required(header));
    let whole = whole(node).text();
    let takes_self = takes_self && !whole.contains("@staticmethod");
    let is_self = |first: &String| {
        let name = first.split(':').next().unwrap_or_default();
        matches!(name.rsplit(['&', ' ']).next(), Some("self" | "cls"))
    };
    let receiver = parameters
        .as_mut()
        .filter(|all| all.first().is_some_and(|first| takes_self || is_self(first)));
    let has_receiver = receiver.map(|all| all.remove(0)).is_some();
    let is_abstract = is_empty || whole.contains("abstractmethod");
    let scope = scope.map(|scope| scope.text().to_owned());
    let header = Header { parameters, has_receiver, is_abstract, scope };
    Some(define(node, name, body, DefinitionKind::Function(header)))
}

fn required(function: Node) -> Vec<String> {
    let is_required = |it: &Node| !it.is(Tag::Optional) && it.get(Role::Value).is_none();
    let copies = |parameter: Node| {
        // Go writes `a, b []int`.
        let names = parameter.children().filter(|it| it.is(Tag::Declared)).count();
        std::iter::repeat_n(parameter.text().to_owned(), names.max(1))
    };
    function.parameters().into_iter().filter(is_required).flat_map(copies).collect()
}

/// A definition with what belongs to it: decorators, `template`, `const` or `export`.
fn whole(node: Node) -> Node {
    let belongs = |outer: &Node| {
        let holds_only_it = outer.is_any(&[Tag::Declaration, Tag::ExpressionStatement])
            && outer.children().nth(1).is_none();
        outer.is(Tag::Wrapper) || holds_only_it
    };
    node.ancestors().take_while(belongs).last().unwrap_or(node)
}

fn define(node: Node, name: Node, body: Node, kind: DefinitionKind) -> Definition {
    Definition {
        name: name.text().to_owned(),
        kind,
        span: whole(node).span(),
        name_at: name.span().start,
        body_at: body.span().start,
        parent: None,
    }
}
