//! How Rust is read. It gets no edits and no instrumentation.

use crate::syntax::grammar::{Grammar, Recovery, Redefinition};
use crate::syntax::tree::NodeQuery;

pub static GRAMMAR: Grammar = Grammar {
    query: NodeQuery::new(|| tree_sitter_rust::LANGUAGE.into(), include_str!("nodes.scm")),
    recovery: Recovery::None,
    redefinition: Redefinition::Reopens,
    methods_take_self: false,
    passes_lengths: false,
    has_snake_case: true,
    unset_variables: |_| Vec::new(),
    edits: None,
    instrument: None,
};
