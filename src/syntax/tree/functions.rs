//! The functions that have a name to be called by, and which of them call which.

use rustc_hash::{FxHashMap, FxHashSet};

use super::captures::{Role, Tag};
use super::node::Node;

/// A function that has a name.
pub struct Function<'t> {
    pub node: Node<'t>,
    pub name: &'t str,
    pub body: Node<'t>,
}

impl<'t> Function<'t> {
    /// None for any other node. A lambda is known by the variable that holds it.
    pub fn of(node: Node<'t>) -> Option<Self> {
        let is_function = node.is(Tag::Function) && !node.is(Tag::Untyped);
        let body = is_function.then(|| node.get(Role::Body))??;
        let holder = node.is(Tag::Lambda).then(|| holder_of(node)).flatten();
        Some(Self { node, name: holder.or_else(|| node.name())?, body })
    }

    /// The names of its parameters, without `self`.
    pub fn parameters(&self) -> Vec<&'t str> {
        let names = self.node.parameters().into_iter().filter_map(Node::name);
        names.filter(|name| !matches!(*name, "self" | "cls")).collect()
    }
}

/// The variable that holds a lambda, perhaps behind a cache.
fn holder_of(lambda: Node<'_>) -> Option<&str> {
    let caches = |name: &str| name.contains("memo") || name.contains("cache");
    let cache = lambda.ancestors().nth(1).filter(|it| it.call().is_some_and(|it| caches(it.name)));
    let holder = cache.unwrap_or(lambda).ancestors().find(|it| !it.is(Tag::Tuple))?;
    holder.assignment()?.0.items(Tag::Tuple).first()?.name()
}

/// The named functions of some code, and its graph of calls. Overloads count as one function.
pub struct Functions<'t> {
    by_name: FxHashMap<&'t str, Vec<Function<'t>>>,
    callees: FxHashMap<&'t str, FxHashSet<&'t str>>,
}

impl<'t> Functions<'t> {
    /// Those among `nodes`, with the calls among `nodes`.
    pub fn among(nodes: impl IntoIterator<Item = Node<'t>>) -> Self {
        let (mut all, mut calls) =
            (Self { by_name: FxHashMap::default(), callees: FxHashMap::default() }, Vec::new());
        for node in nodes {
            calls.extend(node.call().map(|call| (node, call)));
            if let Some(function) = Function::of(node) {
                all.by_name.entry(function.name).or_default().push(function);
            }
        }
        for (node, call) in calls {
            let outer = |inner: &Node<'t>| inner.parent().map(|_| inner.function());
            let mut around = std::iter::successors(Some(node.function()), outer);
            let Some(caller) = around.find_map(Function::of) else { continue };
            let parameters = caller.parameters();
            // A lambda that cannot name itself is given itself as a parameter.
            let calls_itself = call.name == "self" || parameters.contains(&call.name);
            let called = if calls_itself { caller.name } else { call.name };
            // As in `map(f, moves)`.
            let mapped = call.arguments.first().filter(|_| call.name.ends_with("map"));
            let mapped = mapped.and_then(|it| it.name()).filter(|it| !parameters.contains(it));
            let known =
                mapped.into_iter().chain([called]).filter(|it| all.by_name.contains_key(it));
            all.callees.entry(caller.name).or_default().extend(known);
        }
        all
    }

    /// The functions that have this name, in order.
    pub fn all_named(&self, name: &str) -> &[Function<'t>] {
        self.by_name.get(name).map_or(&[], Vec::as_slice)
    }

    /// The first of them.
    pub fn named(&self, name: &str) -> Option<&Function<'t>> {
        self.all_named(name).first()
    }

    /// Whether a node is a function that may call itself, directly or through others.
    pub fn is_recursive(&self, function: Node) -> bool {
        Function::of(function).is_some_and(|function| self.calls_itself(function.name))
    }

    /// Whether any of them may.
    pub fn has_recursion(&self) -> bool {
        self.callees.keys().any(|name| self.calls_itself(name))
    }

    fn calls_itself(&self, name: &str) -> bool {
        let (mut waiting, mut reached) = (vec![name], FxHashSet::default());
        while let Some(caller) = waiting.pop() {
            let callees = self.callees.get(caller).into_iter().flatten().copied();
            waiting.extend(callees.filter(|&callee| reached.insert(callee)));
        }
        reached.contains(name)
    }
}
