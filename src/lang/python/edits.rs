//! How edits are spelled in Python.

use crate::syntax::edits::shifted;
use crate::syntax::grammar::{Division, EditSpelling, Phrases, SwitchChoice, SwitchSpelling};
use crate::syntax::tree::Expression;
use crate::syntax::{Node, Role, Splice, Tag, Wrap};

pub const EDITS: EditSpelling = EditSpelling {
    is_typed: false,
    has_references: false,
    assignment_declares: true,
    not: "not ",
    max: |_| Some("max"),
    infinity: ["float(\"inf\")"; 2],
    sum: Some("sum({})"),
    length: Some("len({})"),
    range_sum: |row, from, to| Some(format!("sum({row}[{from} : {to}])")),
    wider: &[],
    truths: ["False", "True"],
    prints: &["print(", "print ", "sys.stdout.write"],
    division: Division::Operator("//"),
    this: "self",
    phrases: Phrases {
        either: |test, then, otherwise| format!("({then} if {test} else {otherwise})"),
        guarded: |test, statement| format!("if {test}: {statement}"),
        for_each_k: |count, statement, _| format!("for k in range({count}): {statement}"),
        store_and_return: |cell, value| format!("{cell} = {value}; return {cell}"),
    },
    reversed: |values| Some(reversed(values)),
    separate_rows,
    memoize: |function| Vec::from_iter(cached(function)),
    switch: SwitchSpelling {
        runtime: include_str!("runtime/switch.py"),
        prefix: "ptw_",
        then: " or",
        around_body,
        choice,
    },
};

fn reversed(values: Node) -> String {
    let is_down = |step: Node| matches!(step.expression(), Expression::Literal(-1));
    match (values.expression(), &values.arguments()[..]) {
        (Expression::Call("reversed"), &[inner]) => inner.text().to_owned(),
        (Expression::Call(range @ ("range" | "xrange")), &[end]) => {
            format!("{range}({}, -1, -1)", shifted(end, -1))
        }
        (Expression::Call(range @ ("range" | "xrange")), &[start, end]) => {
            format!("{range}({}, {}, -1)", shifted(end, -1), shifted(start, -1))
        }
        (Expression::Call(range @ ("range" | "xrange")), &[start, end, step]) if is_down(step) => {
            format!("{range}({}, {})", shifted(end, 1), shifted(start, 1))
        }
        _ => format!("reversed({})", values.text()),
    }
}

/// `[row] * n` makes a table whose rows are all one row.
fn separate_rows(node: Node) -> Option<String> {
    let Expression::Binary(list, "*", count) = node.expression() else { return None };
    let row = list.children().next().filter(|row| list.kind() == "list" && row.next().is_none())?;
    row.all(Tag::List).next()?;
    Some(format!("[{} for _ in range({})]", row.text(), count.text()))
}

/// Gives a function a cache with no limit.
fn cached(function: Node) -> Option<Splice> {
    if function.is(Tag::Lambda) {
        return None;
    }
    let Some(decorator) = function.previous().filter(|it| it.kind() == "decorator") else {
        let decorator = format!("@lru_cache(None)\n{}", function.line_before());
        return Some(Splice::insert(function.span().start, decorator));
    };
    let call = decorator.children().next()?;
    let name = call.get(Role::Callee).unwrap_or(call).text();
    let is_limited = name.ends_with("lru_cache") && !call.text().contains("None");
    is_limited.then(|| Splice::replace(call.span(), format!("{name}(None)")))
}

/// Every block starts a line, so that a choice can stand in it.
fn around_body(block: Node, step: Option<&str>) -> Option<Wrap> {
    let first = block.children().next()?;
    let newline = newline_for(first);
    let before = step.map_or_else(|| newline.clone(), |step| format!("{newline}{step}{newline}"));
    Some(Wrap { span: first.span().start..block.span().end, before, after: String::new() })
}

/// A newline, and the indentation of the block that a statement is in.
fn newline_for(statement: Node) -> String {
    let Some(block) = statement.ancestors().find(|node| node.is(Tag::Block)) else {
        return "\n".to_owned();
    };
    match block.children().next().map(Node::line_before) {
        Some(spaces) if spaces.trim().is_empty() => format!("\n{spaces}"),
        _ => format!("\n{} ", block.parent().map_or("", Node::line_before)),
    }
}

fn choice(SwitchChoice { prefix, node, is_statement, arms, unedited }: &SwitchChoice) -> String {
    // Trying every arm would be slow, so one look in a set comes first.
    let numbers: Vec<String> = arms.iter().map(|(number, _)| number.to_string()).collect();
    let is_off = format!("{prefix}edits.isdisjoint(({},))", numbers.join(", "));
    let arms = arms.iter().map(|(number, code)| (format!("{prefix}on[{number}]"), code));
    if !is_statement {
        let arms: String = arms.map(|(test, code)| format!("\n({code}) if {test} else")).collect();
        return format!("(({unedited}) if {is_off} else{arms} None)");
    }
    let newline = newline_for(*node);
    let deeper = format!("{newline} ");
    let arm = |test: String, code: &str| {
        format!("{newline}{test}:{deeper}pass{deeper}{}", code.replace(&newline, &deeper))
    };
    let arms: String = arms.map(|(test, code)| arm(format!("elif {test}"), code)).collect();
    // A `pass` at each end suits statements that share a line. A new statement has another after it.
    let end = if unedited.is_empty() { &newline } else { "" };
    format!("pass{}{arms}{newline}pass{end}", arm(format!("if {is_off}"), unedited))
}
