//! The copy of a C++ file that is compiled.

use crate::game::info::Takes;
use crate::lang::c::text::{arguments, call, common_splices};
use crate::lang::subject::Subject;
use crate::syntax::{EntryPoint, Node, Source, Splice, outline};

/// The class that is put around methods that were saved without one.
const OUTER: &str = "ptw_file";

/// The text after some `splices`, and those that every build needs.
pub fn to_build(subject: Subject, is_wrapped: bool, mut splices: Vec<Splice>) -> String {
    let source = subject.source;
    splices.splice(0..0, common_splices(subject));
    splices.extend(recursive_lambdas(source));
    let Some(entry) = subject.entry else { return source.spliced(splices) };
    let all = outline(source);
    // InterviewBit declares the class, and the user writes only `int Solution::maxcoin(…)`.
    for method in all.iter().filter(|_| entry.holders.is_empty()) {
        let scope = method.function().and_then(|function| function.scope.as_deref());
        let scope = scope.filter(|scope| all.iter().all(|other| other.name != *scope));
        let start = scope.and_then(|scope| source.text()[..method.name_at].rfind(scope));
        splices.extend(start.map(|start| source.blank(start..method.name_at)));
    }
    if is_wrapped {
        let is_preamble =
            |part: &Node| part.kind().starts_with("preproc") || part.kind() == "using_declaration";
        let first = source.root().children().find(|part| !is_preamble(part));
        let start = first.map_or(0, |it| it.span().start);
        splices.insert(0, Splice::insert(start, format!("struct {OUTER} {{ ")));
        splices.push(Splice::insert(source.text().len(), "\n};"));
    }
    let replies = ["ptw_exactly(ptw_value);", "ptw_text(std::string(ptw_value).c_str());"];
    source.spliced(splices)
        + &call(subject, entry, &body_of_call(subject, entry, is_wrapped), replies)
}

/// Marks each `f = [&](this auto&& f, …)`, so that start.h can supply it to an older compiler.
fn recursive_lambdas(source: &Source) -> Vec<Splice> {
    let tokens: Vec<Node> = source.tokens().collect();
    let words: Vec<&str> = tokens.iter().map(|token| token.text()).collect();
    let marks = |closing: usize| {
        let opening = words[..closing].iter().rposition(|&word| word == "[")?;
        words[..opening].ends_with(&["="]).then(|| {
            let before = Splice::insert(tokens[opening].span().start, " PTW_RECURSIVE ");
            [before, Splice::replace(tokens[closing + 2].span(), "PTW_THIS")]
        })
    };
    let takes_itself =
        |&at: &usize| matches!(words[at..], ["]", "(", "this", "auto" | "const", ..]);
    (0..words.len()).filter(takes_itself).filter_map(marks).flatten().collect()
}

fn body_of_call(subject: Subject, entry: &EntryPoint, is_wrapped: bool) -> String {
    let (name, path, arguments) =
        (&entry.function.name, entry.path(), arguments(subject, |i| format!("ptw_{i}")));
    let is_a_template =
        entry.function.parameters().iter().any(|it| it.contains("auto") || it.contains("span"))
            || subject
                .source
                .text()
                .get(entry.function.span.start..)
                .is_some_and(|it| it.starts_with("template"));
    let declare = |i| match format!("ptw_rows[{i}]") {
        row if entry.has_fixed_types || is_a_template => {
            format!("std::vector<int> ptw_{i}({row}.values, {row}.values + {row}.length); ")
        }
        row => format!("ptw_any_row ptw_{i}{{{row}}}; "),
    };
    let rows: String =
        (0..1 + usize::from(subject.task.takes() == Takes::Pair)).map(declare).collect();
    let class = if is_wrapped { OUTER.to_owned() } else { path[..path.len() - 1].join("::") };
    let (instance, callee) = if is_wrapped || entry.has_class() {
        (format!("ptw_instance<{class}> ptw_it;"), format!("ptw_it.it->{name}"))
    } else {
        (String::new(), path.join("::"))
    };
    format!("{rows}{instance} auto ptw_value = {callee}({arguments});")
}
