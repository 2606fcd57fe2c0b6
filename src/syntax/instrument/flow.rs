//! Follows where values go, to show that a solution cannot be comparing continuations.
//!
//! To compare two continuations, a solution must feed what it has worked out back into a choice,
//! through a table, a recursion or a variable such as `best` in `best = max(best, sum - best)`.
//! That is a cycle in the graph of which name gets its value from which. Greedy play has cycles
//! too, but they only add up, or only keep the largest. Code that cannot be
//! followed is taken to search.

use std::collections::BTreeSet;
use std::ops::Range;

use super::access::{SIZES, is_best_of};
use crate::syntax::source::Source;
use crate::syntax::tree::{Function, Functions, NamedCall, Node, Role, Tag, Usage};

/// What the text shows about how a solution goes about the game.
#[derive(Debug, Default, PartialEq)]
pub struct MethodFacts {
    /// Whether anything that it works out may come back into a choice.
    pub may_search: bool,
    /// Whether it is sure to keep its results in single numbers, with no table and no recursion.
    pub keeps_only_numbers: bool,
    /// Whether a function may call itself. Only a run can show whether the calls then branch.
    pub recurses: bool,
    pub choices: Vec<ChoicePoint>,
}

/// A place where it compares stones move after move.
#[derive(Debug, PartialEq)]
pub struct ChoicePoint {
    pub line: usize,
    pub function: String,
    /// Whether it tests one value against another. A `max` may only weigh a move, or keep a record.
    pub is_a_test: bool,
    /// Whether it is a `max` or a `min` of cells alone.
    pub picks_a_cell: bool,
}

/// What a value passes through on its way, as a set of these bits.
type FlowKinds = u8;
const ADDED: FlowKinds = 1;
const ALTERED: FlowKinds = 2;
const COMPARED: FlowKinds = 4;
/// It is taken out of a collection.
const DRAWN: FlowKinds = 8;
/// It decides whether the assignment happens.
const DECIDES: FlowKinds = 16;

const DRAWS: &[&str] =
    &["pop", "poll", "shift", "peek", "top", "front", "back", "get", "at", "remove"];
/// Functions that choose nothing.
const PLAIN: &[&str] = &[
    "sum",
    "abs",
    "int",
    "long",
    "floor",
    "sqrt",
    "isqrt",
    "pow",
    "list",
    "tuple",
    "deque",
    "slice",
    "copy",
    "zip",
    "enumerate",
    "reversed",
    "begin",
    "end",
    "stream",
];
/// Functions that carry a value from item to item, or list every way to play.
const HIDDEN_LOOPS: &[&str] = &["reduce", "reduceRight", "fold", "rfold", "scan", "accumulate"];
const ENUMERATIONS: &[&str] = &["product", "permutations", "next_permutation", "combinations"];

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Flow<'t> {
    from: &'t str,
    to: &'t str,
    way: FlowKinds,
}

struct FlowGraph<'t> {
    functions: Functions<'t>,
    collections: BTreeSet<&'t str>,
    /// The collections that are only ever a stretch of another.
    parts: BTreeSet<&'t str>,
    edges: Vec<Flow<'t>>,
}

/// The method of the code in the spans that are `used`.
pub fn method(source: &Source, used: &[Range<usize>]) -> MethodFacts {
    let nodes: Vec<Node> = source.nodes_in(used).collect();
    let functions = Functions::among(nodes.iter().copied());
    let mut graph = FlowGraph {
        functions,
        collections: BTreeSet::new(),
        parts: BTreeSet::new(),
        edges: Vec::new(),
    };
    nodes.iter().for_each(|&node| graph.add(node));
    graph.edges.sort_unstable();
    graph.edges.dedup();
    let is_unclear = nodes.iter().any(|&node| may_hide_a_search(&graph.functions, node));
    let recurses = graph.functions.has_recursion();
    let is_a_list = |name: &str| graph.collections.contains(name);
    let fills = |it: &Flow| is_a_list(it.to) && !(is_a_list(it.from) && it.way == 0);
    let keeps_only_numbers = !is_unclear && !recurses && !graph.edges.iter().any(fills);
    // An index says where play has got to, and not what that is worth.
    let keys = nodes.iter().filter_map(|&node| node.index()).flat_map(|(_, keys)| keys);
    let mut indices: BTreeSet<&str> =
        keys.flat_map(|key| graph.sources(key, 0)).map(|(name, _)| name).collect();
    let is_plain =
        |name: &str| !graph.collections.contains(name) && graph.functions.named(name).is_none();
    indices.retain(|name| is_plain(name));
    // So does whatever is only added to one.
    let feeds = graph.edges.iter().filter(|it| is_plain(it.from));
    let mut backwards: Vec<Flow> =
        feeds.map(|it| Flow { from: it.to, to: it.from, ..*it }).collect();
    backwards.sort_unstable();
    indices.extend(reached(&backwards, indices.clone(), |way| way & !ADDED == 0));
    graph.edges.retain(|edge| !indices.contains(edge.from));

    let mut stones = reached(&graph.edges, graph.collections.clone(), |way| way & DECIDES == 0);
    stones.extend(&graph.collections);
    stones.retain(|name| !indices.contains(name));
    let may_search = is_unclear
        || graph
            .edges
            .chunk_by(|a, b| a.from == b.from)
            .any(|own| graph.carries(own[0].from, &stones));

    let mut choices = Vec::new();
    for &node in &nodes {
        let function = Function::of(node.function()).map_or("", |it| it.name);
        let best_of = node.call().is_some_and(|it| is_best_of(it.name));
        if (best_of || node.is_ordering())
            && (node.ancestors().any(|it| it.is(Tag::Loop))
                || graph.functions.is_recursive(node.function()))
            && graph.sources(node, 0).iter().any(|(name, _)| stones.contains(name))
        {
            choices.push(ChoicePoint {
                line: node.line(),
                function: function.to_owned(),
                is_a_test: !best_of && !only_ends_play(node),
                picks_a_cell: best_of && node.arguments().iter().all(|it| it.is(Tag::Index)),
            });
        }
    }
    MethodFacts { may_search, keeps_only_numbers, recurses, choices }
}

/// Whether a comparison is in the head of a loop or against a constant, as in `left > 0`.
fn only_ends_play(comparison: Node) -> bool {
    let heads = comparison.ancestors().filter(|it| it.is(Tag::Loop));
    heads.filter_map(|it| it.get(Role::Condition)).any(|it| it.contains(comparison))
        || comparison.children().any(|it| it.is(Tag::Number))
}

/// Whether a node may hide a search from the graph.
fn may_hide_a_search(functions: &Functions, node: Node) -> bool {
    let chooses = |it: Node| is_best_of(it.text()) || it.is_ordering();
    let hides = |NamedCall { name, arguments, .. }: NamedCall| {
        let may_choose = |&step: &Node| match step.names_a_value() {
            true => functions.named(step.text()).is_some(),
            false => step.descendants().any(chooses),
        };
        ENUMERATIONS.contains(&name)
            || HIDDEN_LOOPS.contains(&name) && arguments.iter().any(may_choose)
    };
    let is_mask = matches!(node.operator(), "<<" | "<<=" | "**")
        && node.children().next().is_some_and(|it| matches!(it.text(), "1" | "2" | "1LL"));
    node.is_error()
        || node.is_missing()
        || node.is(Tag::Opaque)
        || is_mask
        || node.call().is_some_and(hides)
}

/// The names that some path leads to from any of `starts`. The `edges` are in order.
fn reached<'t>(
    edges: &[Flow<'t>],
    starts: impl IntoIterator<Item = &'t str>,
    may_pass: impl Fn(FlowKinds) -> bool,
) -> BTreeSet<&'t str> {
    let (mut waiting, mut found): (Vec<&str>, _) = (starts.into_iter().collect(), BTreeSet::new());
    while let Some(name) = waiting.pop() {
        let own = edges[edges.partition_point(|edge| edge.from < name)..].iter();
        let onward = own.take_while(|edge| edge.from == name).filter(|edge| may_pass(edge.way));
        waiting.extend(onward.map(|edge| edge.to).filter(|&to| found.insert(to)));
    }
    found
}

impl<'t> FlowGraph<'t> {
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
            _ if self.functions.named(name).is_some() => chooses,
            _ => chooses && ways & (ADDED | ALTERED) != 0 && stones.contains(name),
        }
    }

    fn add(&mut self, node: Node<'t>) {
        if let Some((table, _)) = node.index() {
            self.collections.extend(table.name());
        } else if let Some((target, value)) =
            node.target_and_value().filter(|_| node.is(Tag::Iteration))
        {
            let drawn = self.sources(value, DRAWN);
            self.collections.extend(drawn.iter().map(|&(name, _)| name));
            self.connect(target, &drawn);
        } else if let Some((target, _)) =
            node.assignment().filter(|&(_, value)| self.is_a_part(value))
        {
            // Which stones are left says where play has got to, and not what that is worth.
            self.parts.extend(target.name().filter(|_| !target.is(Tag::Index)));
            self.collections.extend(target.name());
        } else if let Some((target, value)) = node.assignment() {
            let mut sources = self.sources(value, 0);
            let own = match node.operator() {
                "+=" | "-=" => Some(ADDED),
                "|=" | "&=" | "||=" | "&&=" => Some(COMPARED),
                "*=" | "/=" | "//=" | "%=" | "^=" => Some(ALTERED),
                _ => None,
            };
            sources.extend(own.map(|way| self.sources(target, way)).unwrap_or_default());
            // Adding to a total is no choice, even when it happens on one branch only.
            let targets = self.sources(target, 0);
            let adds =
                |&(name, way): &(&str, FlowKinds)| way & !ADDED == 0 && targets == [(name, 0)];
            let is_a_total =
                own.is_some() || value.descendants().any(|it| it.text() == target.text());
            if !(is_a_total && sources.iter().any(adds)) {
                sources.extend(self.deciders(node));
            }
            self.connect(target, &sources);
        } else if let Some(call) = node.call() {
            self.add_call(node, &call);
        } else if let Some(function) = Function::of(node.function())
            && (node.is(Tag::Return)
                || node == function.body && !node.is(Tag::Block) && function.node.is(Tag::Lambda))
        {
            let sources = [self.sources(node, 0), self.deciders(node)].concat();
            self.edges.extend(sources.iter().map(|&(from, way)| Flow {
                from,
                to: function.name,
                way,
            }));
        }
    }

    /// Whether a value is a stretch of a list that nothing writes to, such as the row.
    fn is_a_part(&self, value: Node<'t>) -> bool {
        let whole = match (value.index(), value.call()) {
            (Some((row, keys)), _) if keys.iter().any(|key| key.is(Tag::Slice)) => Some(row),
            (_, Some(call)) if call.name == "slice" => call.receiver,
            (_, Some(call)) if call.name.starts_with("copyOf") => call.arguments.first().copied(),
            _ => Some(value).filter(|it| self.parts.contains(it.text())),
        };
        let is_written = |name: &str| {
            let mut mentions = value.function().uses_of(name).filter_map(Node::parent);
            mentions.any(|it| {
                it.is(Tag::Index) && it.usage() == Usage::Target
                    || it.is(Tag::Member) && it.usage() == Usage::Base && it.name() != Some("slice")
            })
        };
        whole
            .and_then(Node::name)
            .is_some_and(|name| !is_written(name) && !self.edges.iter().any(|it| it.to == name))
    }

    fn add_call(&mut self, node: Node<'t>, call: &NamedCall<'t>) {
        let parameters = self.functions.named(call.name).map(Function::parameters);
        for (to, &argument) in parameters.iter().flatten().zip(&call.arguments) {
            let sources = self.sources(argument, 0);
            self.edges.extend(sources.iter().map(|&(from, way)| Flow { from, to, way }));
        }
        if DRAWS.iter().any(|draw| call.name.starts_with(draw)) {
            return self.collections.extend(call.receiver.and_then(Node::name));
        }
        // A call whose value is dropped changes its receiver, or else its first argument.
        let mut given = call
            .receiver
            .filter(|_| parameters.is_none())
            .into_iter()
            .chain(call.arguments.clone());
        let Some(target) = given.next() else { return };
        let picks = ["max", "min"].iter().any(|best| call.name.to_lowercase().contains(best));
        let may_change = parameters.is_none() || picks || target.index().is_some();
        let stores = [
            "push", "app", "add", "put", "set", "ins", "emp", "offer", "ext", "upd", "unsh", "heap",
        ];
        let stores = stores.iter().any(|start| call.name.starts_with(start));
        let is_dropped = node.is_in(Tag::ExpressionStatement);
        if is_dropped && may_change && (stores || picks || parameters.is_some()) {
            let way = if picks || parameters.is_some() { COMPARED } else { 0 };
            let mut sources: Vec<_> = given.flat_map(|it| self.sources(it, way)).collect();
            sources.extend(self.deciders(node));
            self.collections.extend(target.name().filter(|_| stores));
            self.connect(target, &sources);
        }
    }

    fn connect(&mut self, target: Node<'t>, sources: &[(&'t str, FlowKinds)]) {
        for (to, _) in self.sources(target, 0) {
            self.edges.extend(sources.iter().map(|&(from, way)| Flow { from, to, way }));
        }
    }

    /// The names in the conditions around a node, and in those that may jump past it.
    fn deciders(&self, node: Node<'t>) -> Vec<(&'t str, FlowKinds)> {
        let jumps = |it: Node| it.is_any(&[Tag::Jump, Tag::Return]);
        let guards = node.function().all(Tag::If);
        let comes_first = |guard: &Node| {
            guard.span().start < node.span().start
                || guard.ancestors().any(|it| it.is(Tag::Loop) && it.contains(node))
        };
        let guards = guards.filter(|guard| comes_first(guard) && guard.descendants().any(jumps));
        let around = node.ancestors().flat_map(|it| {
            // Python hangs `elif` and `else` side by side under their `if`.
            it.children().filter(|it| it.is(Tag::Elif)).chain([it])
        });
        let conditions = around.chain(guards).filter_map(|it| it.get(Role::Condition));
        let names = conditions.flat_map(|condition| self.sources(condition, 0));
        names.map(|(name, _)| (name, DECIDES)).collect()
    }

    /// The names whose values go into an expression, and how. An index does not count.
    fn sources(&self, expression: Node<'t>, way: FlowKinds) -> Vec<(&'t str, FlowKinds)> {
        let (mut waiting, mut found) = (vec![(expression, way)], Vec::new());
        while let Some((node, way)) = waiting.pop() {
            if node.names_a_value() {
                found.push((node.text(), way));
            } else if let Some((table, _)) = node.index() {
                waiting.push((table, way));
            } else if let Some((object, field)) = node.member() {
                let is_own = matches!(object.text(), "self" | "this");
                if !SIZES.contains(&field.text()) {
                    waiting.push((if is_own { field } else { object }, way));
                }
            } else if let Some(NamedCall { receiver, name, arguments }) = node.call() {
                let function = self.functions.named(name);
                let is_ours = function.is_some();
                found.extend(is_ours.then_some((name, way)));
                let more = match name {
                    _ if SIZES.contains(&name) => continue,
                    _ if is_best_of(name) => COMPARED,
                    // What it gives without `return` is not followed.
                    _ if function.is_some_and(|it| it.node.is(Tag::ImplicitReturn)) => {
                        COMPARED | ALTERED
                    }
                    _ if is_ours => continue,
                    _ if DRAWS.iter().any(|draw| name.starts_with(draw)) => DRAWN,
                    _ if PLAIN.contains(&name) => 0,
                    // What is not known may do anything.
                    _ => COMPARED,
                };
                let given = receiver.filter(|_| !is_ours).into_iter().chain(arguments);
                waiting.extend(given.map(|it| (it, way | more)));
            } else {
                let parts = node.children().enumerate();
                waiting.extend(parts.map(|(index, part)| (part, way | way_of(node, index, part))));
            }
        }
        found
    }
}

/// What an expression does to the value of one of its parts.
fn way_of(node: Node, index: usize, part: Node) -> FlowKinds {
    match node.operator() {
        _ if part.has_role(Role::Condition) => COMPARED,
        _ if node.is(Tag::Iteration) && !node.is(Tag::Loop) => DRAWN,
        _ if !node.is_any(&[Tag::Binary, Tag::Unary]) => 0,
        "+" => ADDED,
        "-" if index == 0 && node.is(Tag::Binary) => ADDED,
        "-" | "*" | "/" | "//" | "%" | "!" | "not" | "^" => ALTERED,
        _ => COMPARED,
    }
}
