//! Edits that no switch can turn on, since they change a declaration. Each needs its own build.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use crate::syntax::edits::edit::{Change, Edit, EditKind};
use crate::syntax::edits::symbols::Symbols;
use crate::syntax::edits::variables::counts;
use crate::syntax::source::Source;
use crate::syntax::splice::Splice;
use crate::syntax::tree::{Expression, Function, Node, Role, Tag, Usage};

fn edit(kind: EditKind, splices: Vec<Splice>) -> Option<Edit> {
    let changes: Vec<_> = splices.into_iter().map(|splice| Change { splice, host: None }).collect();
    (!changes.is_empty()).then_some(Edit {
        kind,
        rarity: 0,
        changes,
        settles: None,
        function: 0..0,
    })
}

/// Gives every table whose fixed size is `too_small` the size `enough`.
pub fn wider_tables(source: &Source, too_small: RangeInclusive<i64>, enough: i64) -> Option<Edit> {
    source.grammar().edits?;
    // A constant's name may stand for the size.
    let names_a_size = |node: Node| {
        let is_defined = node.usage() == Usage::Stored || node.line_before().starts_with("#define");
        is_defined
            && node.previous().is_some_and(|name| source.root().uses_of(name.text()).any(is_size))
    };
    let sizes = source.nodes().filter(|&node| {
        let number = node.text().trim().parse().ok().filter(|_| node.is_leaf());
        number.is_some_and(|it| too_small.contains(&it)) && (is_size(node) || names_a_size(node))
    });
    edit(EditKind::Table, sizes.map(|it| Splice::replace(it.span(), enough.to_string())).collect())
}

fn is_size(node: Node) -> bool {
    const MAKERS: [&str; 5] = ["vector", "Array", "assign", "resize", "range"];
    match node.usage() {
        Usage::Argument(call) => {
            call.is(Tag::Declarator)
                || matches!(call.expression(), Expression::Call(name) if MAKERS.contains(&name))
        }
        Usage::Factor => node.previous().is_some_and(|it| it.is(Tag::List)),
        _ => node.is(Tag::Size),
    }
}

/// Gives 64 bits to whatever holds a sum of scores.
pub fn wider_types(source: &Source, used: &[Range<usize>]) -> Option<Edit> {
    let symbols = Symbols::new(source, used)?;
    let mut wide: BTreeSet<&str> = BTreeSet::new();
    let flows: Vec<(&str, Node, bool)> = (source.nodes_in(used))
        .filter_map(|node| match node.assignment() {
            Some((target, value)) => {
                let is_counter = symbols.variable(target).is_none_or(|it| it.is_counter);
                (!is_counter).then(|| {
                    (target.name().unwrap_or(target.head()), value, node.operator() == "+=")
                })
            }
            None if node.is(Tag::Return) => {
                Some((Function::of(node.function())?.name, node, false))
            }
            None => None,
        })
        .collect();
    // A sum goes through a few variables at most on its way to the answer.
    for _ in 0..3 {
        for &(name, value, is_added) in &flows {
            let is_large = |it: Node| {
                let is_a_sum = it.is_sum() && !counts(it) && it.all(Tag::Number).next().is_none();
                is_a_sum || it.text() == "accumulate" || it.is_leaf() && wide.contains(it.text())
            };
            if name != "main" && (is_added || value.descendants().any(is_large)) {
                wide.insert(name);
            }
        }
    }
    let holds_a_sum = |it: &Node| {
        let names = it.children().filter(|it| it.is(Tag::Declared)).filter_map(Node::name);
        let own = Function::of(*it)
            .map(|it| it.name)
            .or(it.assignment().map(|(target, _)| target.head()));
        names.chain(own).any(|name| wide.contains(name))
    };
    let words =
        source.nodes_in(used).filter(holds_a_sum).flat_map(|it| match it.is(Tag::Function) {
            true => it.get(Role::Type).unwrap_or(it).descendants(),
            false => it.descendants(),
        });
    let mut splices: Vec<Splice> = (words.filter(|it| it.is_leaf()))
        .filter_map(|word| {
            let is_a_start = word.text() == "0"
                && matches!(word.usage(), Usage::Argument(call) if call.head() == "accumulate");
            let is_part = word.line_before().trim_end().ends_with("long")
                || word.after().is_some_and(|it| it.text() == ".");
            let pair = symbols
                .spelling
                .wider
                .iter()
                .find(|[narrow, _]| *narrow == word.text() && !is_part);
            Some(Splice::replace(
                word.span(),
                pair.map(|[_, wide]| *wide).or(is_a_start.then_some("0LL"))?,
            ))
        })
        .collect();
    splices.sort_by_key(|it| it.span.start);
    splices.dedup();
    edit(EditKind::Width, splices)
}

/// Lets recursive functions keep their results, where the language has a short way to do that.
pub fn speedups(source: &Source, used: &[Range<usize>]) -> Option<Edit> {
    let Symbols { functions, spelling, .. } = Symbols::new(source, used)?;
    let recursive = source.nodes_in(used).filter(|&node| functions.is_recursive(node));
    edit(EditKind::Memo, recursive.flat_map(spelling.memoize).collect())
}
