//! JavaScript as a plain script, which is what a judge loads.

use crate::syntax::{Node, Source, Splice, in_a_class};

/// The text without `import` and `export`, and with each statement of the top level guarded, so
/// that a test there cannot hide what follows it. A guard calls `ptwSkip(error, line)`.
pub fn as_script(source: &Source) -> String {
    if let Some(wrapped) = in_a_class(source) {
        return wrapped.text().to_owned();
    }
    let statements = source.root().children();
    source.spliced(statements.flat_map(|statement| rewritten(source, statement)))
}

fn rewritten(source: &Source, statement: Node) -> Vec<Splice> {
    let span = statement.span();
    let handler =
        format!(" }} catch (error) {{ globalThis.ptwSkip?.(error, {}) }}", statement.line());
    let guard = |node: Node, before: &str, after: &str| {
        let after = format!("{handler}{after}");
        [Splice::insert(node.span().start, before), Splice::insert(node.span().end, after)]
    };
    match statement.kind() {
        "import_statement" => vec![Splice::replace(span, as_require(statement))],
        "export_statement" => match statement.field("declaration") {
            Some(declaration) => vec![source.blank(span.start..declaration.span().start)],
            None => vec![source.blank(span)],
        },
        // A guard would move the line that a syntax error is reported at.
        _ if source.root().has_error() => Vec::new(),
        "expression_statement" if !acts(statement) => Vec::new(),
        "expression_statement"
        | "if_statement"
        | "for_statement"
        | "for_in_statement"
        | "while_statement" => guard(statement, "; try { ", "").into(),
        "lexical_declaration" | "variable_declaration" => (statement.children())
            .filter(|it| it.field("name").is_some_and(|name| name.kind() == "identifier"))
            .filter_map(|declarator| declarator.field("value"))
            .filter(|value| matches!(value.kind(), "call_expression" | "new_expression"))
            .flat_map(|value| guard(value, "(() => { try { return ", " })()"))
            .collect(),
        _ => Vec::new(),
    }
}

/// Whether a statement is more than `"use strict"` or a namespace, which must stay where they are.
fn acts(statement: Node) -> bool {
    statement.children().all(|part| !matches!(part.kind(), "string" | "internal_module"))
}

fn as_require(import: Node) -> String {
    let module = import.field_text("source").unwrap_or("''");
    let is_only_a_type = |node: Node| node.text().starts_with("type ");
    let declaration = |node: Node| {
        let (name, member) = match node.kind() {
            "import_specifier" if !is_only_a_type(node) => {
                let name = node.field_text("name")?;
                let member = if name == "default" { String::new() } else { format!(".{name}") };
                (node.field_text("alias").unwrap_or(name), member)
            }
            "identifier" if node.parent()?.kind() != "import_specifier" => {
                (node.text(), String::new())
            }
            _ => return None,
        };
        Some(format!("var {name} = require({module}){member}; "))
    };
    if import.text().starts_with("import type ") {
        return String::new();
    }
    import.descendants().filter_map(declaration).collect()
}
