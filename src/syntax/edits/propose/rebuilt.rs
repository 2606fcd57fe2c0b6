//! Edits that no switch can turn on, since they change a declaration. Each needs its own build.

use std::ops::{Range, RangeInclusive};

use crate::syntax::edits::edit::{Change, Edit, EditKind};
use crate::syntax::edits::symbols::Symbols;
use crate::syntax::source::Source;
use crate::syntax::splice::Splice;
use crate::syntax::tree::{Expression, Node, Tag, Usage};

fn edit(kind: EditKind, splices: Vec<Splice>) -> Option<Edit> {
    let changes: Vec<_> = splices.into_iter().map(|splice| Change { splice, host: None }).collect();
    (!changes.is_empty()).then_some(Edit { kind, rarity: 0, changes })
}

/// Gives every table whose fixed size is `too_small` the size `enough`.
pub fn wider_tables(source: &Source, too_small: RangeInclusive<i64>, enough: i64) -> Option<Edit> {
    Symbols::new(source)?;
    // A constant's name may stand for the size.
    let names_a_size = |node: Node| {
        node.previous().is_some_and(|name| source.root().uses_of(name.text()).any(is_size))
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

/// Lets recursive functions keep their results, where the language has a short way to do that.
pub fn speedups(source: &Source, used: &[Range<usize>]) -> Option<Edit> {
    let Symbols { functions, spelling, .. } = Symbols::new(source)?;
    let recursive = source.nodes_in(used).filter(|&node| functions.is_recursive(node));
    edit(EditKind::Memo, recursive.flat_map(spelling.memoize).collect())
}
