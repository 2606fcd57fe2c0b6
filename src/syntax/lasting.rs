//! The variables that outlive a call of the solution.

use std::ops::Range;

use super::source::Source;
use super::splice::covers;
use super::tree::{Node, Role, Tag};

const RESETS: [&str; 5] = ["clear", "fill", "memset", "assign", "setAll"];
const ADDITIONS: [&str; 7] = ["put", "add", "append", "push", "insert", "emplace", "set"];

/// Those that the code in the spans that are `used` changes, and that the function at `entry` does
/// not reset. Each is its name where it is made, and where it is first changed.
pub fn lasting_variables<'t>(
    source: &'t Source,
    used: &[Range<usize>],
    entry: &Range<usize>,
) -> Vec<(Node<'t>, Node<'t>)> {
    let names = source.root().all(Tag::Variable).filter(|&name| is_made_once(name));
    let changed = names.filter_map(|made| {
        let is_within = |it: &Node| *it != made && used.iter().any(|span| covers(span, &it.span()));
        let mentions: Vec<Node> = source.root().uses_of(made.text()).filter(is_within).collect();
        let is_reset = mentions.iter().any(|&it| covers(entry, &it.span()) && resets(it));
        Some((made, mentions.into_iter().find(|&it| changes(it)).filter(|_| !is_reset)?))
    });
    changed.collect()
}

/// Whether this name declares a global, a static or an attribute of a Python class.
fn is_made_once(name: Node) -> bool {
    let mut way = std::iter::successors(Some(name), |it| {
        it.parent().filter(|outer| outer.towards_name() == Some(*it))
    });
    let Some(binder) = way.find(|it| it.is(Tag::Declared)).and_then(Node::parent) else {
        return false;
    };
    let is_static = binder.text().split_whitespace().take(3).any(|word| word == "static");
    let is_a_function = name.ancestors().any(|it| {
        it.parameter_list().is_some_and(|list| list.contains(name) || list.previous() == Some(name))
    });
    !is_a_function
        && (is_static || !name.function().is(Tag::Function) && !binder.is(Tag::FieldDeclaration))
}

fn resets(mention: Node) -> bool {
    let is_it = |it: Node| it.name() == Some(mention.text());
    let sets = |it: Node| {
        it.assignment().is_some_and(|(target, value)| {
            let is_given = target.contains(mention) && it.operator() == "=";
            // A loop that gives every cell one value is a reset too.
            is_given
                && (is_it(target) || value.all(Tag::Variable).next().is_none())
                && value.uses_of(mention.text()).next().is_none()
        })
    };
    mention
        .ancestors()
        .any(|it| sets(it) || it.call().is_some_and(|call| RESETS.contains(&call.name)))
}

fn changes(mention: Node) -> bool {
    let is_it = |it: Node| it.head() == mention.text();
    mention.ancestors().any(|it| match it.call() {
        Some(call) => {
            call.receiver.is_some_and(is_it)
                && ADDITIONS.iter().any(|start| call.name.starts_with(start))
        }
        None if it.is(Tag::Update) => it.children().any(is_it),
        None => it.is(Tag::PlainAssignment) && it.get(Role::Target).is_some_and(is_it),
    })
}
