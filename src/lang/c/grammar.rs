//! How C is read and rewritten.

pub use super::unset::unset_variables;
use crate::lang::braces;
use crate::syntax::grammar::{Division, EditSpelling, InstrumentSpelling, Overrun};
#[cfg(feature = "cli")]
use crate::syntax::{grammar::Grammar, grammar::Recovery, grammar::Redefinition, tree::NodeQuery};

#[cfg(feature = "cli")]
pub static GRAMMAR: Grammar = Grammar {
    query: NodeQuery::new(|| tree_sitter_c::LANGUAGE.into(), include_str!("nodes.scm")),
    recovery: Recovery::WithoutBodies,
    redefinition: Redefinition::Never,
    methods_take_self: false,
    passes_lengths: true,
    has_snake_case: false,
    unset_variables,
    edits: Some(&EDITS),
    instrument: Some(&INSTRUMENT),
};

pub const EDITS: EditSpelling = EditSpelling {
    is_typed: true,
    has_references: true,
    assignment_declares: false,
    not: "!",
    max: |_| None,
    infinity: ["1000000000", "1000000000000000000LL"],
    sum: None,
    length: None,
    range_sum: |_, _, _| None,
    wider: &[["int", "long long"]],
    truths: ["0", "1"],
    prints: &["printf", "puts", "cout", "std::cout"],
    division: Division::ByType,
    this: "this",
    phrases: braces::PHRASES,
    reversed: |_| None,
    separate_rows: |_| None,
    memoize: |_| Vec::new(),
    switch: braces::switch(include_str!("runtime/switch.h"), "ptw_"),
};

pub const INSTRUMENT: InstrumentSpelling = InstrumentSpelling {
    runtime: include_str!("runtime/instrument.h"),
    prefix: "ptw_",
    frame: ["PTW_FRAME($);", ""],
    is_indented: false,
    assignment_has_value: true,
    has_constant_globals: true,
    has_caches: false,
    overrun: Overrun::Unchecked,
};
