//! A report as one JSON object.

use serde_json::{Value, json};

use super::{hints, names};
use crate::cli::check::args::CheckArgs;
use crate::cli::check::submission::Checked;
use crate::diagnose::hints::Hint;
use crate::diagnose::verdict::Verdict;

pub fn object(Checked { view, solution, patch, .. }: &Checked, args: &CheckArgs) -> Value {
    let mut object = json!({
        "file": view.file,
        "game": view.game,
        "language": view.language,
        "tests": view.tests,
        "verdict": view.verdict,
        "mistakes": names(view),
    });
    if let Some(case) = &view.case {
        object["input"] = case.input.arguments.clone();
        object["expected"] = case.expected.as_deref().map_or(Value::Null, value);
        object["got"] = case.got.as_deref().map_or(Value::Null, value);
        object["output"] = json!(view.output);
    }
    if view.verdict != Verdict::Passed {
        let places = view
            .findings
            .iter()
            .map(|it| json!({"line": it.line, "rule": it.rule, "finding": it.finding}));
        object["where"] = places.collect();
        object["patterns"] = json!(view.patterns);
    }
    if args.hint.is_some() {
        let whole =
            |it: &Hint| it.code.iter().fold(it.text.clone(), |text, code| text + "\n\n" + code);
        object["hints"] = hints(view, args).map(whole).collect();
    }
    let after: Vec<_> = view.after.iter().map(|input| &input.arguments).collect();
    let optional = [
        ("after", json!(after)),
        ("smallest", json!(view.smallest.as_ref().map(|input| &input.arguments))),
        ("observations", json!(view.observations)),
        ("solution", json!(solution)),
        ("message", json!(view.message.join("\n"))),
        ("notes", json!(view.notes)),
        ("patch", json!(patch)),
    ];
    for (key, value) in optional {
        if ![json!(null), json!(""), json!([])].contains(&value) {
            object[key] = value;
        }
    }
    object
}

/// An answer as a JSON value if it is one, and otherwise as a string.
fn value(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_else(|_| json!(text))
}
