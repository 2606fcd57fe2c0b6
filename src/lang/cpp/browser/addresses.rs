//! Lets code name the place just past a vector's end, as in `accumulate(&row[0], &row[n], 0)`.
//!
//! A judge stops only a read or a write there, but the library's check would stop the index itself.

use crate::syntax::{Node, Source, Splice};

/// Makes each such index one into a plain pointer.
pub fn unchecked(source: &Source) -> Vec<Splice> {
    let cells =
        source.nodes().filter(|it| it.kind() == "subscript_expression" && is_only_named(*it));
    let around = |table: Node| {
        [Splice::insert(table.span().start, " ptw_cells("), Splice::insert(table.span().end, ")")]
    };
    cells.filter_map(|it| it.field("argument")).flat_map(around).collect()
}

/// Whether its address is taken, or a reference is bound to it.
fn is_only_named(cell: Node) -> bool {
    cell.parent().is_some_and(|outer| match outer.kind() {
        "pointer_expression" => outer.text().starts_with('&'),
        "init_declarator" => outer.field_text("declarator").is_some_and(|it| it.starts_with('&')),
        _ => false,
    })
}
