//! A solution's variables, and a guess at what each holds.
//!
//! A wrong guess costs only an edit that is missed, or one that the compiler refuses.

use std::iter::once;

use crate::syntax::tree::{Expression, Node, Role, Tag, Usage};

/// With the short names that contest programmers give them.
const NUMBERS: [&str; 17] = [
    "int", "long", "Integer", "Long", "double", "unsigned", "size_t", "int64_t", "ll", "LL", "lli",
    "i64", "vi", "vvi", "vl", "vll", "vvll",
];
/// Functions whose argument is a collection.
const TAKE_ROWS: [&str; 7] = ["len", "sum", "sorted", "enumerate", "accumulate", "zip", "reversed"];

#[derive(Clone, Copy, PartialEq)]
pub enum ValueKind {
    Number,
    Truth,
    Other,
}

pub struct Variable<'t> {
    pub name: &'t str,
    pub scope: Node<'t>,
    /// Where it can first be read.
    pub from: usize,
    /// How many indexes lead to an element, and what that is.
    pub depth: usize,
    pub kind: ValueKind,
    /// The last word of its declared type.
    pub type_name: &'t str,
    pub value: Option<Node<'t>>,
    pub mentions: Vec<Node<'t>>,
    /// Whether it stands for a place or a length, and not a score.
    pub is_counter: bool,
    /// Whether the compiler would refuse to read it before it is assigned.
    pub may_be_unset: bool,
}

impl Variable<'_> {
    /// Whether it starts as the length of something.
    pub fn is_length(&self) -> bool {
        self.value.is_some_and(|value| matches!(value.head(), "len" | "size" | "length"))
    }

    /// Whether it is a list of numbers that is only read, as the input is.
    pub fn is_a_row(&self) -> bool {
        let is_written = |it: &Node| {
            it.parent().is_some_and(|cell| cell.is(Tag::Index) && cell.usage() == Usage::Target)
        };
        (self.depth, self.kind) == (1, ValueKind::Number) && !self.mentions.iter().any(is_written)
    }
}

/// The variable that a name declares, if it declares one.
pub fn declared(name: Node<'_>) -> Option<Variable<'_>> {
    let (mut declarator, mut binder, mut brackets) = (name, name.parent()?, 0);
    while binder.is(Tag::Pattern)
        || binder.is(Tag::Declarator) && binder.towards_name() == Some(declarator)
    {
        brackets += usize::from(binder.is_any(&[Tag::ArrayDeclarator, Tag::PointerDeclarator]));
        (declarator, binder) = (binder, binder.parent()?);
    }
    if !declarator.is(Tag::Declared) {
        return None;
    }
    let scope = scope_of(binder);
    let mentions: Vec<Node> =
        scope.uses_of(name.text()).filter(|it| it.is(Tag::Variable)).collect();
    let assigned = binder.get(Role::Value).filter(|_| binder.is(Tag::PlainAssignment));
    let value = declarator.get(Role::Value).or(assigned.filter(|_| declarator == name));
    let written_type = binder.get(Role::Type).filter(|_| assigned.is_none());
    let spelled = written_type.map(Node::text).filter(|it| !matches!(*it, "auto" | "var"));
    let dimensions = [binder, declarator].map(|it| it.get(Role::Dimensions).map(Node::text));
    for text in dimensions.into_iter().chain([spelled]).flatten() {
        brackets += text.matches('[').count() + text.matches("vector").count();
    }
    let depth = mentions.iter().map(|&it| times_indexed(it)).fold(brackets, usize::max);
    let kind = match spelled {
        Some(spelled) => kind_of_type(spelled, depth),
        None if written_type.is_some() => ValueKind::Other,
        None if depth > 0 => ValueKind::Number,
        None => kind_by_use(value, &mentions),
    };
    Some(Variable {
        name: name.text(),
        scope,
        from: match binder {
            _ if binder.is(Tag::Loop) => binder.get(Role::Body)?.span().start,
            _ if binder.is_any(&[Tag::FieldDeclaration, Tag::Iteration]) => scope.span().start,
            _ => assigned.unwrap_or(declarator).span().end,
        },
        depth,
        kind,
        type_name: spelled.map_or("", last_word),
        value,
        is_counter: depth == 0 && mentions.iter().any(|&it| counts(it)),
        may_be_unset: binder.is(Tag::CheckedDeclaration) && value.is_none(),
        mentions,
    })
}

/// A loop's own variable is taken to end with the loop, even where the language keeps it.
fn scope_of(binder: Node) -> Node {
    let mut around = once(binder).chain(binder.ancestors());
    let is_scope = |it: &Node| it.is_any(&[Tag::Scope, Tag::Function]) || it.parent().is_none();
    if binder.is(Tag::Loop) { binder } else { around.find(is_scope).unwrap_or(binder) }
}

fn times_indexed(mention: Node) -> usize {
    let nodes = once(mention).chain(mention.ancestors());
    nodes.take_while(|&inner| inner.is_in(Tag::Index) && inner.before().is_none()).count()
}

fn last_word(text: &str) -> &str {
    let mut words = text.rsplit(|c: char| !c.is_alphanumeric() && c != '_');
    words.find(|word| !word.is_empty()).unwrap_or_default()
}

/// The kind of what is `depth` indexes into a value of this type.
pub fn kind_of_type(spelled: &str, depth: usize) -> ValueKind {
    let is_collection = spelled.contains(['<', '[']) || spelled.starts_with('v');
    let has_parts = ["pair", "tuple", "function"].iter().any(|word| spelled.contains(word));
    match last_word(spelled) {
        _ if has_parts || is_collection && depth == 0 => ValueKind::Other,
        "bool" | "boolean" | "Boolean" => ValueKind::Truth,
        word if NUMBERS.contains(&word) => ValueKind::Number,
        _ => ValueKind::Other,
    }
}

fn kind_by_use(value: Option<Node>, mentions: &[Node]) -> ValueKind {
    let is_object = |&mention: &Node| match mention.usage() {
        Usage::Base => true,
        Usage::Argument(call) => {
            matches!(call.expression(), Expression::Call(name) if TAKE_ROWS.contains(&name))
        }
        _ => false,
    };
    // A number may be tested too, as in `a[i - 1] if i else 0`.
    let is_a_truth = mentions.iter().any(|it| it.usage() == Usage::Condition)
        && mentions
            .iter()
            .all(|it| !matches!(it.usage(), Usage::Term | Usage::Factor | Usage::Index));
    match value {
        Some(value) if value.is(Tag::Boolean) => ValueKind::Truth,
        Some(value) if value.is(Tag::Object) => ValueKind::Other,
        _ if mentions.iter().any(is_object) => ValueKind::Other,
        _ if is_a_truth => ValueKind::Truth,
        _ => ValueKind::Number,
    }
}

/// Whether an expression is part of an index, or of the head of a loop.
pub fn counts(node: Node) -> bool {
    match node.usage() {
        Usage::Index => true,
        Usage::Argument(call) => matches!(call.expression(), Expression::Call("range" | "xrange")),
        Usage::Condition => node.is_in(Tag::Loop),
        Usage::Term | Usage::Factor | Usage::ComparedLeft | Usage::ComparedRight => {
            node.parent().is_some_and(counts)
        }
        _ => false,
    }
}
