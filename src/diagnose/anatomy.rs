//! The few facts about a solution's text that hold in every language.
//!
//! None of them makes a finding alone. They tell apart causes that give the same answers.

use crate::diagnose::message::says_it_is_unfinished;
use crate::lang::Language;
use crate::syntax::tree::Functions;
use crate::syntax::{EntryPoint, Node, Role, Source, Tag};

const RANDOM: [&str; 7] =
    ["random", "rand", "randint", "randrange", "getrandbits", "choice", "shuffle"];

pub struct Anatomy {
    functions: usize,
    loops: bool,
    recurses: bool,
    has_grid: bool,
    /// Whether it is a starter as it was handed out, or has an empty body as a judge hands it out.
    pub is_a_starter: bool,
    /// The line on which the entry point gives its result, after any shortcuts.
    pub last_return: Option<usize>,
    /// The line and the name of the first call that gives a random result.
    pub random_call: Option<(usize, String)>,
}

impl Anatomy {
    pub fn of(source: &Source, entry: Option<&EntryPoint>) -> Self {
        let nodes: Vec<Node> = match entry {
            Some(entry) => source.nodes_in(&entry.used(source)).collect(),
            None => source.nodes().collect(),
        };
        let is_grid = |node: &Node| node.index().is_some_and(|(table, _)| table.is(Tag::Index));
        let is_random = |name: &str| {
            RANDOM.contains(&name) || name.starts_with("next") && source.mentions("Random")
        };
        let mut calls = nodes.iter().filter_map(|node| Some((node.line(), node.call()?.name)));
        Self {
            random_call: calls
                .find(|(_, name)| is_random(name))
                .map(|(line, name)| (line, name.into())),
            functions: nodes.iter().filter(|node| node.is(Tag::Function)).count(),
            loops: nodes.iter().any(|node| node.is_any(&[Tag::Loop, Tag::Iteration, Tag::Goto])),
            recurses: Functions::among(nodes.iter().copied()).has_recursion(),
            is_a_starter: match entry {
                Some(_) => has_only_a_placeholder(source),
                None => source
                    .text()
                    .trim_end()
                    .ends_with(Language::of(source).starter.program.trim_end()),
            },
            has_grid: nodes.iter().any(is_grid),
            last_return: entry
                .and_then(|entry| last_return(source.node_at(entry.function.span.clone()))),
        }
    }

    /// Whether it is one function with no loop and no recursion.
    pub fn is_bare(&self) -> bool {
        self.functions <= 1 && !self.loops && !self.recurses
    }

    pub fn keeps_a_table(&self) -> bool {
        self.recurses || self.has_grid
    }
}

/// Whether the file has one function, whose body is empty or at once says that it is unfinished.
fn has_only_a_placeholder(source: &Source) -> bool {
    let [function] = source.root().all(Tag::Function).collect::<Vec<_>>()[..] else { return false };
    let Some(body) = function.get(Role::Body).filter(|it| it.is(Tag::Block)) else { return false };
    let is_a_docstring = |it: &Node| it.text().starts_with(['"', '\'']) && !it.is(Tag::Tail);
    let is_code = |it: &Node| !it.is_any(&[Tag::Placeholder, Tag::Comment]) && !is_a_docstring(it);
    match body.children().filter(is_code).collect::<Vec<_>>()[..] {
        [] => true,
        // C needs one statement to say so, and another to stop.
        [first] | [first, _] => {
            !first.text().trim().contains('\n') && says_it_is_unfinished(first.text())
        }
        _ => false,
    }
}

fn last_return(definition: Node) -> Option<usize> {
    let body = definition.all(Tag::Function).next()?.get(Role::Body)?;
    let mut lasts = std::iter::successors(Some(body), |it| it.children().last());
    let last = lasts.find(|it| !it.is(Tag::Block))?;
    last.is_any(&[Tag::Return, Tag::Tail]).then(|| last.line())
}
