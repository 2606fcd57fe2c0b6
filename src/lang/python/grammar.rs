//! How Python is read and rewritten.

use super::edits::EDITS;
use crate::syntax::grammar::{Grammar, InstrumentSpelling, Overrun, Recovery, Redefinition};
use crate::syntax::tree::NodeQuery;

pub static GRAMMAR: Grammar = Grammar {
    query: NodeQuery::new(|| tree_sitter_python::LANGUAGE.into(), include_str!("nodes.scm")),
    recovery: Recovery::None,
    redefinition: Redefinition::Never,
    methods_take_self: true,
    passes_lengths: false,
    has_snake_case: false,
    unset_variables: |_| Vec::new(),
    edits: Some(&EDITS),
    instrument: Some(&INSTRUMENT),
};

const INSTRUMENT: InstrumentSpelling = InstrumentSpelling {
    runtime: include_str!("runtime/instrument.py"),
    prefix: "ptw_",
    frame: ["ptw_frame = PtwFrame($)", ""],
    is_indented: true,
    assignment_has_value: false,
    has_constant_globals: false,
    has_caches: true,
    overrun: Overrun::Wraps,
};
