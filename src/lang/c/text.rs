//! The copy of a C file that is compiled, and the parts of it that C++ shares.

use crate::game::info::Returns;
use crate::lang::subject::Subject;
use crate::syntax::{EntryPoint, Node, Role, Splice, outline};

#[cfg(all(feature = "cli", unix))]
pub fn to_build(subject: Subject) -> String {
    let text = subject.source.spliced(common_splices(subject));
    let Some(entry) = subject.entry else { return text };
    let arguments = arguments(subject, |i| format!("ptw_rows[{i}].values"));
    let body = format!("__auto_type ptw_value = {}({arguments});", entry.function.name);
    text + &call(subject, entry, &body, ["PTW_EXACTLY(ptw_value);", "ptw_text(ptw_value);"])
}

/// Gives each variable that is declared without a value one that cannot be lucky, and leaves out
/// a `main` that the harness replaces.
pub fn common_splices(subject: Subject) -> Vec<Splice> {
    let fill = |name: Node| {
        let is_boolean =
            name.parent().and_then(|it| it.get(Role::Type)).map(Node::text) == Some("bool");
        let (span, test) = (name.span(), if is_boolean { " > 0" } else { "" });
        Splice::insert(span.end, format!(" = ptw_garbage({}){test}", span.start))
    };
    let all = subject.entry.map(|_| outline(subject.source)).unwrap_or_default();
    let mains = all.into_iter().filter(|one| one.name == "main" && one.parent.is_none());
    let garbage = subject.source.unset_variables().into_iter().map(fill);
    garbage.chain(mains.map(|main| subject.source.blank(main.span))).collect()
}

/// The arguments of the entry point, given how to spell a row.
pub fn arguments(subject: Subject, row: impl Fn(usize) -> String) -> String {
    subject.arguments(row, |i| format!("ptw_rows[{i}].length"), "ptw_rows[0].values[0]")
}

/// The function that the harness calls, whose `body` sets `ptw_value`. The last argument has the
/// statements that reply with a value of any type, and with a word. An error in this function is
/// reported at the entry point's line.
pub fn call(subject: Subject, entry: &EntryPoint, body: &str, [any, word]: [&str; 2]) -> String {
    let reply = match subject.task.returns() {
        _ if !subject.task.is_lenient => any,
        Returns::Word => word,
        Returns::Bool => "ptw_boolean(!!ptw_value);",
        Returns::Number => "ptw_integer(ptw_value);",
    };
    let line = entry.line;
    format!("\n#line {line}\nstatic void ptw_call(ptw_row *ptw_rows) {{ {body} {reply} }}\n")
}
