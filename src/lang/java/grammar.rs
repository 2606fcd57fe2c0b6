//! How Java is read and rewritten.

use crate::lang::braces;
use crate::syntax::grammar::{
    Division, EditSpelling, Grammar, InstrumentSpelling, Overrun, Recovery, Redefinition,
};
use crate::syntax::tree::NodeQuery;

pub static GRAMMAR: Grammar = Grammar {
    query: NodeQuery::new(|| tree_sitter_java::LANGUAGE.into(), include_str!("nodes.scm")),
    recovery: Recovery::None,
    redefinition: Redefinition::Overloads,
    methods_take_self: false,
    passes_lengths: false,
    has_snake_case: false,
    unset_variables: |_| Vec::new(),
    edits: Some(&EDITS),
    instrument: Some(&INSTRUMENT),
};

const EDITS: EditSpelling = EditSpelling {
    is_typed: true,
    has_references: false,
    assignment_declares: false,
    not: "!",
    max: |_| Some("Math.max"),
    infinity: ["1000000000", "1000000000000000000L"],
    sum: Some("Arrays.stream({}).sum()"),
    length: Some("{}.length"),
    range_sum: |row, from, to| Some(format!("Arrays.stream({row}, {from}, {to}).sum()")),
    wider: &[["int", "long"], ["Integer", "Long"]],
    truths: ["false", "true"],
    prints: &["System.out.print", "out.print", "pw.print"],
    division: Division::ByType,
    this: "this",
    phrases: braces::PHRASES,
    reversed: |_| None,
    separate_rows: |_| None,
    memoize: |_| Vec::new(),
    switch: braces::switch(include_str!("runtime/switch.java"), "Ptw."),
};

const INSTRUMENT: InstrumentSpelling = InstrumentSpelling {
    runtime: include_str!("runtime/instrument.java"),
    prefix: "Ptw.",
    frame: ["try {", "} finally { Ptw.see($, 0); }"],
    is_indented: false,
    assignment_has_value: true,
    has_constant_globals: false,
    has_caches: false,
    overrun: Overrun::Stops,
};
