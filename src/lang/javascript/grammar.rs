//! How JavaScript is read and rewritten.

use crate::lang::braces;
use crate::syntax::grammar::{
    Division, EditSpelling, Grammar, InstrumentSpelling, Overrun, Recovery, Redefinition,
};
use crate::syntax::tree::NodeQuery;
use crate::syntax::{Node, Role, Tag};

pub static GRAMMAR: Grammar = Grammar {
    query: NodeQuery::new(
        || tree_sitter_javascript::LANGUAGE.into(),
        concat!(include_str!("shared.scm"), include_str!("nodes.scm")),
    ),
    recovery: Recovery::InAClass,
    redefinition: Redefinition::Never,
    methods_take_self: false,
    passes_lengths: false,
    has_snake_case: false,
    unset_variables: |_| Vec::new(),
    edits: Some(&EDITS),
    instrument: Some(&INSTRUMENT),
};

pub const EDITS: EditSpelling = EditSpelling {
    is_typed: false,
    has_references: false,
    assignment_declares: false,
    not: "!",
    max: |_| Some("Math.max"),
    infinity: ["Infinity"; 2],
    sum: Some("{}.reduce((a, b) => a + b)"),
    length: Some("{}.length"),
    range_sum: |row, from, to| Some(format!("{row}.slice({from}, {to}).reduce((a, b) => a + b)")),
    wider: &[],
    truths: ["false", "true"],
    prints: &["console.log", "process.stdout.write"],
    division: Division::Function("Math.floor"),
    this: "this",
    phrases: braces::PHRASES,
    reversed: |_| None,
    separate_rows,
    memoize: |_| Vec::new(),
    switch: braces::switch(include_str!("runtime/switch.js"), "ptw_"),
};

pub const INSTRUMENT: InstrumentSpelling = InstrumentSpelling {
    runtime: include_str!("runtime/instrument.js"),
    prefix: "ptw_",
    frame: ["try {", "} finally { ptw_see($, 0); }"],
    is_indented: false,
    assignment_has_value: true,
    has_constant_globals: false,
    has_caches: true,
    overrun: Overrun::Undefined,
};

/// `fill(row)` makes a table whose rows are all one row.
fn separate_rows(node: Node) -> Option<String> {
    let is_row = |row: &Node| row.descendants().any(|it| it.is(Tag::List) || it.text() == "Array");
    let row = node.call().filter(|call| call.name == "fill")?.arguments.into_iter().find(is_row)?;
    Some(format!("{}().map(() => {})", node.get(Role::Callee)?.text(), row.text()))
}
