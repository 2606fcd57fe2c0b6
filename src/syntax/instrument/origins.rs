//! Finds the lines on which names got their values.

use super::Origins;
use super::shapes::{self, assignment, call, is_best_of, is_name, is_ordering, name_of, scope};
use crate::syntax::{Node, Source, Walk};

/// What bears on a site at `place`, where this `value` is given, if any is.
pub fn origins(source: &Source, place: Node, value: Option<Node>) -> Origins {
    let within = place.ancestors().take_while(|&it| !shapes::is_function(it));
    let loops = within.filter_map(|it| {
        let clause = it.parts().rfind(|part| part.kind() == "for_in_clause");
        clause.or(shapes::is_loop(it).then_some(it)).map(Walk::line)
    });
    Origins {
        loops: loops.collect(),
        zero: value.and_then(|value| zero_start(source, value)),
        ingredients: value.map_or_else(Vec::new, |value| ingredients(source, value)),
        ..Origins::default()
    }
}

/// The line that gives `name` the value that it has at `place`, or else the one that declares it.
pub fn origin(source: &Source, name: &str, place: Node) -> Option<usize> {
    let mentions = |node: &Node| is_name(*node) && source.text_of(*node) == name;
    setter(source, name, place).or_else(|| source.nodes().find(mentions).map(Walk::line))
}

/// The last line to set `name` before `place` in the same function, or else the first in the file.
fn setter(source: &Source, name: &str, place: Node) -> Option<usize> {
    let gives =
        |node: &Node| assignment(*node).is_some_and(|it| name_of(source, it.target) == Some(name));
    let before = scope(place).descendants().take_while(|it| it.start_byte() < place.start_byte());
    before.filter(gives).last().or_else(|| source.nodes().find(gives)).map(Walk::line)
}

/// The variables, tables and functions whose values go into an expression. An index does not.
fn ingredients(source: &Source, value: Node) -> Vec<(String, Option<usize>)> {
    let defines = |name: &str| {
        let mut functions = source.nodes().filter_map(|node| shapes::function(source, node));
        functions.find(|it| it.name == name).map(|it| it.node.line())
    };
    let (mut waiting, mut found) = (vec![value], Vec::<(String, _)>::new());
    while let Some(node) = waiting.pop() {
        let called = call(source, node);
        let (name, line) = match (shapes::level(source, node), called) {
            (Some(level), _) => {
                waiting.push(level.table);
                continue;
            }
            (_, Some(it)) if shapes::SIZES.contains(&it.name) => continue,
            (_, Some(it)) if let Some(line) = defines(it.name) => (it.name, Some(line)),
            _ if is_name(node) => {
                (source.text_of(node), setter(source, source.text_of(node), value))
            }
            _ => {
                waiting.extend(node.parts().rev());
                continue;
            }
        };
        if found.iter().all(|(known, _)| known != name) {
            found.push((name.to_owned(), line));
        }
    }
    found
}

/// The line that starts at 0 a best value so far, which `value` then holds or uses.
fn zero_start(source: &Source, value: Node) -> Option<usize> {
    let names: Vec<&str> =
        value.descendants().filter(|&it| is_name(it)).map(|it| source.text_of(it)).collect();
    let is_compared = |name: &str| {
        scope(value).descendants().any(|node| {
            let rivals = match call(source, node) {
                Some(call) if is_best_of(call.name) => call.arguments,
                _ if is_ordering(node) => node.parts().collect(),
                _ => Vec::new(),
            };
            rivals.iter().any(|&rival| source.text_of(rival) == name)
        })
    };
    let starts = scope(value).descendants().filter_map(assignment).flat_map(|it| {
        // As in `best, total = 0, 0`.
        match it.target.kind() {
            "pattern_list" => it.target.parts().zip(it.value.parts()).collect(),
            _ => vec![(it.target, it.value)],
        }
    });
    let mut zeros = starts.filter(|&(_, start)| source.text_of(start) == "0");
    let (target, _) = zeros.find(|&(target, _)| {
        name_of(source, target).is_some_and(|name| names.contains(&name) && is_compared(name))
    })?;
    Some(target.line())
}
