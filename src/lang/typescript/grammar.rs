//! How TypeScript is read and rewritten.

use crate::lang::javascript::grammar::{EDITS, INSTRUMENT};
use crate::syntax::grammar::{Grammar, Recovery, Redefinition};
use crate::syntax::tree::NodeQuery;

pub static GRAMMAR: Grammar = Grammar {
    query: NodeQuery::new(
        || tree_sitter_typescript::LANGUAGE_TYPESCRIPT.into(),
        concat!(include_str!("../javascript/shared.scm"), include_str!("nodes.scm")),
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
