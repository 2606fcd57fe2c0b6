//! How Go is read. It gets no edits and no instrumentation.

use crate::syntax::grammar::{Grammar, Recovery, Redefinition};
use crate::syntax::tree::NodeQuery;

pub static GRAMMAR: Grammar = Grammar {
    query: NodeQuery::new(|| tree_sitter_go::LANGUAGE.into(), include_str!("nodes.scm")),
    recovery: Recovery::None,
    redefinition: Redefinition::Never,
    methods_take_self: false,
    passes_lengths: false,
    has_snake_case: false,
    unset_variables: |_| Vec::new(),
    edits: None,
    instrument: None,
};
