//! Finds the lines on which names got their values.

use super::access::{SIZES, is_best_of, level};
use super::site::Origins;
use crate::syntax::tree::{Expression, Functions, Node, Tag};

/// What bears on a site at `place`, where this `value` is given, if any is.
pub fn origins(functions: &Functions, place: Node, value: Option<Node>) -> Origins {
    let within = place.ancestors().take_while(|it| !it.is(Tag::Function));
    let loops = within.filter_map(|it| {
        // A comprehension has its loops as clauses.
        let clause = it.children().filter(|it| it.is(Tag::Iteration) && !it.is(Tag::Loop)).last();
        clause.or(it.is(Tag::Loop).then_some(it)).map(Node::line)
    });
    let ingredients = value.map_or_else(Vec::new, |value| ingredients(functions, value));
    let names: Vec<&str> = ingredients.iter().map(|(name, _)| &**name).collect();
    let zero = value.and_then(|value| zero_start(value, &names));
    Origins { loops: loops.collect(), zero, ingredients, ..Origins::default() }
}

/// The line that gives `name` the value that it has at `place`, or else the one that declares it.
pub fn origin(name: &str, place: Node) -> Option<usize> {
    let first = || root_of(place).uses_of(name).find(|it| it.names_a_value());
    setter(name, place).or_else(|| first().map(Node::line))
}

fn root_of(node: Node) -> Node {
    node.ancestors().last().unwrap_or(node)
}

/// The last line to set `name` before `place` in the same function, or else the first in the file.
fn setter(name: &str, place: Node) -> Option<usize> {
    let mut before = assignments_to(name, place.function()).rev();
    let last = before.find(|it| it.span().start < place.span().start);
    last.or_else(|| assignments_to(name, root_of(place)).next()).map(Node::line)
}

fn assignments_to<'t>(name: &str, within: Node<'t>) -> impl DoubleEndedIterator<Item = Node<'t>> {
    within.uses_of(name).filter(|it| it.names_a_value()).filter_map(|mention| {
        let leads_to_it =
            |inner: &Node<'t>| inner.parent().filter(|outer| outer.towards_name() == Some(*inner));
        std::iter::successors(Some(mention), leads_to_it).find(|it| it.assignment().is_some())
    })
}

/// The variables, tables and functions whose values go into an expression. An index does not.
fn ingredients(functions: &Functions, value: Node) -> Vec<(String, Option<usize>)> {
    let defines = |name: &str| functions.named(name).map(|it| it.node.line());
    let (mut waiting, mut found) = (vec![value], Vec::<(String, _)>::new());
    while let Some(node) = waiting.pop() {
        let called = node.call();
        let (name, line) = match (level(node), called) {
            (Some(level), _) => {
                waiting.push(level.table);
                continue;
            }
            (_, Some(it)) if SIZES.contains(&it.name) => continue,
            (_, Some(it)) if let Some(line) = defines(it.name) => (it.name, Some(line)),
            _ if node.names_a_value() => (node.text(), setter(node.text(), value)),
            _ => {
                waiting.extend(node.children().collect::<Vec<_>>().into_iter().rev());
                continue;
            }
        };
        if found.iter().all(|(known, _)| known != name) {
            found.push((name.to_owned(), line));
        }
    }
    found
}

/// Whether `name` is a counter or a running sum. Those rightly start at 0.
fn is_added_to(name: &str, function: Node) -> bool {
    function.uses_of(name).filter_map(Node::parent).any(|parent| match parent.expression() {
        Expression::Assign(target, operator, value) if target.text() == name => {
            matches!(operator, "+=" | "-=")
                || value.is_sum() && value.children().any(|term| term.text() == name)
        }
        _ => parent.is(Tag::Update),
    })
}

/// The line that starts at 0 a best value so far, which is one of the `names` that go into `value`.
fn zero_start(value: Node, names: &[&str]) -> Option<usize> {
    let is_compared = |name: &str| {
        value.function().descendants().any(|node| {
            let rivals = match node.call() {
                Some(call) if is_best_of(call.name) => call.arguments,
                _ if node.is_ordering() => node.children().collect(),
                _ => Vec::new(),
            };
            rivals.iter().any(|&rival| rival.text() == name)
        })
    };
    let assignments = value.function().descendants().filter_map(Node::assignment);
    // As in `best, total = 0, 0`.
    let starts = assignments.flat_map(|(target, value)| match target.is(Tag::Pattern) {
        true => target.children().zip(value.children()).collect(),
        false => vec![(target, value)],
    });
    let mut zeros = starts.filter(|&(_, start)| start.text() == "0");
    let (target, _) = zeros.find(|&(target, _)| {
        target.name().is_some_and(|name| {
            names.contains(&name) && is_compared(name) && !is_added_to(name, value.function())
        })
    })?;
    Some(target.line())
}
