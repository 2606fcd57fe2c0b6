//! How C++ is read and rewritten.

use crate::lang::c::grammar as c;
use crate::syntax::grammar::{EditSpelling, Grammar, Recovery, Redefinition};
use crate::syntax::tree::NodeQuery;
use crate::syntax::{Node, Role, Splice};

pub static GRAMMAR: Grammar = Grammar {
    query: NodeQuery::new(
        || tree_sitter_cpp::LANGUAGE.into(),
        concat!(include_str!("../c/nodes.scm"), include_str!("nodes.scm")),
    ),
    recovery: Recovery::WithoutBodies,
    redefinition: Redefinition::Overloads,
    methods_take_self: false,
    passes_lengths: false,
    has_snake_case: false,
    unset_variables: c::unset_variables,
    edits: Some(&EDITS),
    instrument: Some(&c::INSTRUMENT),
};

const EDITS: EditSpelling = EditSpelling {
    // Both arguments must have one type.
    max: |file| Some(if file.contains("long") { "max<long long>" } else { "max" }),
    sum: Some("accumulate({}.begin(), {}.end(), 0)"),
    length: Some("(int){}.size()"),
    range_sum: |row, from, to| Some(format!("accumulate(&{row}[0] + {from}, &{row}[0] + {to}, 0)")),
    memoize: share_tables,
    ..c::EDITS
};

/// A memo that is passed by value is copied at each call, and what is stored in the copy is lost.
fn share_tables(function: Node) -> Vec<Splice> {
    let is_copied = |it: &Node| it.text().contains('<') && !it.text().contains(['&', '*']);
    let copied = function.parameters().into_iter().filter(is_copied);
    copied.filter_map(|it| Some(Splice::insert(it.get(Role::Type)?.span().end, "&"))).collect()
}
