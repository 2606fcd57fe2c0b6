//! Follows where values go, to tell a solution that cannot be comparing continuations.
//!
//! To compare two continuations, a solution must feed what it has worked out back into a choice,
//! through a table, a recursion or a variable such as `best` in `best = max(best, sum - best)`.
//! That is a cycle in the graph of which name gets its value from which. Greedy play has cycles
//! too, but they only add up, or only keep the largest. Every doubt counts as a search.

use std::collections::BTreeSet;
use std::ops::Range;

use super::shapes::{self, Call, Function, SIZES, is_loop, is_name, name_of, operator, scope};
use crate::syntax::{Language, Node, Source, Walk};

/// What the text shows about how a solution goes about the game.
#[derive(Debug, Default, PartialEq)]
pub struct Method {
    /// Whether anything that it works out may come back into a choice.
    pub may_search: bool,
    /// Whether a function may call itself. Only a run can show whether the calls then branch.
    pub recurses: bool,
    /// The lines on which it compares stones move after move, each with its function.
    pub choices: Vec<(usize, String)>,
}

/// What a value passes through on its way, as a set of these bits.
type Way = u8;
const ADDED: Way = 1;
const ALTERED: Way = 2;
const COMPARED: Way = 4;
/// It is taken out of a collection.
const DRAWN: Way = 8;
/// It decides whether the assignment happens.
const DECIDES: Way = 16;

const DRAWS: &[&str] =
    &["pop", "poll", "shift", "peek", "top", "front", "back", "get", "at", "remove"];
/// Functions that carry a value from item to item, or list every way to play.
const HIDDEN_LOOPS: &[&str] = &["reduce", "reduceRight", "fold", "rfold", "scan", "accumulate"];
const ENUMERATIONS: &[&str] = &["product", "permutations", "next_permutation", "combinations"];

struct Edge<'t> {
    from: &'t str,
    to: &'t str,
    way: Way,
}

struct Graph<'t> {
    source: &'t Source,
    functions: Vec<Function<'t>>,
    collections: BTreeSet<&'t str>,
    edges: Vec<Edge<'t>>,
}

/// The method of the code in the spans that are `used`.
pub fn method(source: &Source, used: &[Range<usize>]) -> Method {
    let is_used = |node: &Node| used.iter().any(|span| span.contains(&node.start_byte()));
    let nodes: Vec<Node> = source.nodes().filter(is_used).collect();
    let functions = nodes.iter().filter_map(|&node| shapes::function(source, node)).collect();
    let mut graph = Graph { source, functions, collections: BTreeSet::new(), edges: Vec::new() };
    nodes.iter().for_each(|&node| graph.add(node));
    // An index says where play has got to, and not what that is worth.
    let keys = nodes.iter().filter_map(|&node| shapes::subscript(node)).flat_map(|(_, keys)| keys);
    let mut indices: BTreeSet<&str> =
        keys.flat_map(|key| graph.sources(key, 0)).map(|(name, _)| name).collect();
    let is_plain = |name: &str| !graph.collections.contains(name) && graph.function(name).is_none();
    indices.retain(|name| is_plain(name));
    // So does whatever is only added to one.
    let feeds = graph.edges.iter().filter(|it| is_plain(it.from));
    let backwards: Vec<Edge> = feeds.map(|it| Edge { from: it.to, to: it.from, ..*it }).collect();
    indices.extend(reached(&backwards, indices.clone(), |way| way & !ADDED == 0));
    graph.edges.retain(|edge| !indices.contains(edge.from));

    let calls = graph.calls(&nodes);
    let recursive = |name: &str| reached(&calls, [name], |_| true).contains(name);
    let mut stones = reached(&graph.edges, graph.collections.clone(), |way| way & DECIDES == 0);
    stones.extend(&graph.collections);
    stones.retain(|name| !indices.contains(name));
    let may_search = nodes.iter().any(|&node| is_beyond_us(source, &graph.functions, node))
        || graph.edges.iter().any(|edge| graph.carries(edge.to, &stones));

    let mut choices = Vec::new();
    for &node in &nodes {
        let function = shapes::function(source, scope(node)).map_or("", |it| it.name);
        let best_of = shapes::call(source, node).is_some_and(|it| shapes::is_best_of(it.name));
        if (best_of || shapes::is_ordering(node))
            && (node.ancestors().any(is_loop) || recursive(function))
            && graph.sources(node, 0).iter().any(|(name, _)| stones.contains(name))
        {
            choices.push((node.line(), function.to_owned()));
        }
    }
    Method { may_search, recurses: calls.iter().any(|call| recursive(call.from)), choices }
}

/// Whether a node may hide a search from the graph.
fn is_beyond_us(source: &Source, functions: &[Function], node: Node) -> bool {
    let chooses = |it: Node| shapes::is_best_of(source.text_of(it)) || shapes::is_ordering(it);
    let hides = |Call { name, arguments, .. }: Call| {
        let may_choose = |&step: &Node| match is_name(step) {
            true => functions.iter().any(|function| function.name == source.text_of(step)),
            false => step.descendants().any(chooses),
        };
        ENUMERATIONS.contains(&name)
            || HIDDEN_LOOPS.contains(&name) && arguments.iter().any(may_choose)
    };
    let is_mask = matches!(operator(node), "<<" | "<<=" | "**")
        && node.parts().next().is_some_and(|it| matches!(source.text_of(it), "1" | "2" | "1LL"));
    node.is_error()
        || node.is_missing()
        || matches!(node.kind(), "preproc_function_def" | "goto_statement" | "macro_definition")
        || is_mask
        || shapes::call(source, node).is_some_and(hides)
}

/// The names that some path leads to from any of `starts`.
fn reached<'t>(
    edges: &[Edge<'t>],
    starts: impl IntoIterator<Item = &'t str>,
    may_pass: impl Fn(Way) -> bool,
) -> BTreeSet<&'t str> {
    let (mut waiting, mut found): (Vec<&str>, _) = (starts.into_iter().collect(), BTreeSet::new());
    while let Some(name) = waiting.pop() {
        let onward = edges.iter().filter(|edge| edge.from == name && may_pass(edge.way));
        waiting.extend(onward.map(|edge| edge.to).filter(|&to| found.insert(to)));
    }
    found
}

impl<'t> Graph<'t> {
    fn function(&self, name: &str) -> Option<&Function<'t>> {
        self.functions.iter().find(|function| function.name == name)
    }

    /// Which function mentions which.
    fn calls(&self, nodes: &[Node<'t>]) -> Vec<Edge<'t>> {
        let edge = |&node: &Node<'t>| {
            let caller = self
                .functions
                .iter()
                .rfind(|it| it.body.byte_range().contains(&node.start_byte()))?;
            let to = match shapes::call(self.source, node)?.name {
                // A lambda that is handed itself.
                name if name == "self" || caller.parameters.contains(&name) => caller.name,
                name => self.function(name)?.name,
            };
            Some(Edge { from: caller.name, to, way: 0 })
        };
        nodes.iter().filter_map(edge).collect()
    }

    /// Whether the cycles through a name could carry the worth of a continuation.
    fn carries(&self, name: &'t str, stones: &BTreeSet<&str>) -> bool {
        let onward = reached(&self.edges, [name], |_| true);
        if !onward.contains(name) {
            return false;
        }
        let leads_back =
            |&&other: &&&'t str| reached(&self.edges, [other], |_| true).contains(name);
        let cycle: Vec<&str> = onward.iter().filter(leads_back).copied().collect();
        let within =
            self.edges.iter().filter(|it| cycle.contains(&it.from) && cycle.contains(&it.to));
        let ways = within.fold(0, |ways, edge| ways | edge.way);
        let chooses = ways & (COMPARED | DECIDES) != 0;
        match name {
            _ if self.collections.contains(name) => ways & !ADDED != 0,
            _ if self.function(name).is_some() => chooses,
            _ => chooses && ways & (ADDED | ALTERED) != 0 && stones.contains(name),
        }
    }

    fn add(&mut self, node: Node<'t>) {
        let source = self.source;
        if let Some((table, _)) = shapes::subscript(node) {
            self.collections.extend(name_of(source, table));
        } else if let Some(it) = shapes::iteration(node) {
            let drawn = self.sources(it.value, DRAWN);
            self.collections.extend(drawn.iter().map(|&(name, _)| name));
            self.connect(it.target, &drawn);
        } else if let Some(it) = shapes::assignment(node) {
            let mut sources = self.sources(it.value, 0);
            let own = match operator(node) {
                "+=" | "-=" => Some(ADDED),
                "|=" | "&=" | "||=" | "&&=" => Some(COMPARED),
                "*=" | "/=" | "//=" | "%=" | "^=" => Some(ALTERED),
                _ => None,
            };
            sources.extend(own.map(|way| self.sources(it.target, way)).unwrap_or_default());
            // Adding to a total is no choice, even when it happens on one branch only.
            let targets = self.sources(it.target, 0);
            let adds = |&(name, way): &(&str, Way)| way & !ADDED == 0 && targets == [(name, 0)];
            if !sources.iter().any(adds) {
                sources.extend(self.deciders(node));
            }
            self.connect(it.target, &sources);
        } else if let Some(call) = shapes::call(source, node) {
            self.add_call(node, &call);
        } else if let Some(function) = shapes::function(source, scope(node))
            && (node.kind() == "return_statement"
                || node == function.body && node.kind().contains("expression"))
        {
            let sources = [self.sources(node, 0), self.deciders(node)].concat();
            self.edges.extend(sources.iter().map(|&(from, way)| Edge {
                from,
                to: function.name,
                way,
            }));
        }
    }

    fn add_call(&mut self, node: Node<'t>, call: &Call<'t>) {
        let parameters = self.function(call.name).map(|it| it.parameters.clone());
        for (to, &argument) in parameters.iter().flatten().zip(&call.arguments) {
            let sources = self.sources(argument, 0);
            self.edges.extend(sources.iter().map(|&(from, way)| Edge { from, to, way }));
        }
        if DRAWS.iter().any(|draw| call.name.starts_with(draw)) {
            return self.collections.extend(call.receiver.and_then(|it| name_of(self.source, it)));
        }
        // A call whose value is dropped changes its receiver, or else its first argument.
        let mut given = call
            .receiver
            .filter(|_| parameters.is_none())
            .into_iter()
            .chain(call.arguments.clone());
        let Some(target) = given.next() else { return };
        let picks = ["max", "min"].iter().any(|best| call.name.to_lowercase().contains(best));
        let may_change = parameters.is_none() || picks || shapes::subscript(target).is_some();
        let stores = [
            "push", "app", "add", "put", "set", "ins", "emp", "offer", "ext", "upd", "unsh", "heap",
        ];
        let stores = stores.iter().any(|start| call.name.starts_with(start));
        let is_dropped = node.parent().is_some_and(|it| it.kind() == "expression_statement");
        if is_dropped && may_change && (stores || picks || parameters.is_some()) {
            let way = if picks || parameters.is_some() { COMPARED } else { 0 };
            let mut sources: Vec<_> = given.flat_map(|it| self.sources(it, way)).collect();
            sources.extend(self.deciders(node));
            self.collections.extend(name_of(self.source, target).filter(|_| stores));
            self.connect(target, &sources);
        }
    }

    fn connect(&mut self, target: Node<'t>, sources: &[(&'t str, Way)]) {
        for (to, _) in self.sources(target, 0) {
            self.edges.extend(sources.iter().map(|&(from, way)| Edge { from, to, way }));
        }
    }

    /// The names in the conditions around a node, and in those that may jump past it.
    fn deciders(&self, node: Node<'t>) -> Vec<(&'t str, Way)> {
        let jumps = |it: Node| ["break", "continue", "return"].contains(&it.kind());
        let guards = scope(node).descendants().filter(|it| it.kind().starts_with("if_"));
        let guards = guards.filter(|guard| guard.descendants().any(jumps));
        let around = node.ancestors().flat_map(|it| {
            // Python hangs `elif` and `else` side by side under their `if`.
            it.parts().filter(|it| it.kind() == "elif_clause").chain([it])
        });
        let conditions = around.chain(guards).filter_map(|it| it.field("condition"));
        let names = conditions.flat_map(|condition| self.sources(condition, 0));
        names.map(|(name, _)| (name, DECIDES)).collect()
    }

    /// The names whose values go into an expression, and how. An index does not count.
    fn sources(&self, expression: Node<'t>, way: Way) -> Vec<(&'t str, Way)> {
        let (mut waiting, mut found) = (vec![(expression, way)], Vec::new());
        while let Some((node, way)) = waiting.pop() {
            if is_name(node) {
                found.push((self.source.text_of(node), way));
            } else if let Some((table, _)) = shapes::subscript(node) {
                waiting.push((table, way));
            } else if let Some((object, field)) = shapes::member(node) {
                let is_own = matches!(self.source.text_of(object), "self" | "this");
                if !SIZES.contains(&self.source.text_of(field)) {
                    waiting.push((if is_own { field } else { object }, way));
                }
            } else if let Some(Call { receiver, name, arguments }) = shapes::call(self.source, node)
            {
                let is_ours = self.function(name).is_some();
                found.extend(is_ours.then_some((name, way)));
                let more = match name {
                    _ if SIZES.contains(&name) => continue,
                    _ if shapes::is_best_of(name) => COMPARED,
                    // What Rust returns is not followed.
                    _ if is_ours && self.source.language() == Language::Rust => COMPARED | ALTERED,
                    _ if is_ours => continue,
                    "any" | "all" | "some" | "every" | "anyMatch" | "contains" | "has" => COMPARED,
                    _ if DRAWS.iter().any(|draw| name.starts_with(draw)) => DRAWN,
                    _ => 0,
                };
                let given = receiver.filter(|_| !is_ours).into_iter().chain(arguments);
                waiting.extend(given.map(|it| (it, way | more)));
            } else {
                let parts = node.parts().enumerate();
                waiting.extend(parts.map(|(index, part)| (part, way | way_of(node, index, part))));
            }
        }
        found
    }
}

/// What an expression does to the value of one of its parts.
fn way_of(node: Node, index: usize, part: Node) -> Way {
    let kind = node.kind();
    let is_condition = match kind {
        "conditional_expression" if node.field("condition").is_none() => index == 1,
        _ => node.field("condition") == Some(part) || kind == "if_clause",
    };
    let is_operation = ["binary", "unary", "_operator"].iter().any(|word| kind.contains(word));
    match operator(node) {
        _ if is_condition => COMPARED,
        _ if kind == "for_in_clause" => DRAWN,
        _ if !is_operation => 0,
        "+" => ADDED,
        "-" if index == 0 && node.named_child_count() == 2 => ADDED,
        "-" | "*" | "/" | "//" | "%" | "!" | "not" | "^" => ALTERED,
        _ => COMPARED,
    }
}
