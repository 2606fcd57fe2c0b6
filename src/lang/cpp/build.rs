//! What a build of C++ adds to one of C.

use crate::game::info::Takes;
use crate::lang::build::{BuildJob, Toolchain};
use crate::lang::c::build::{self as c, Family};
use crate::lang::c::text::{arguments, call, common_splices};
use crate::syntax::{EntryPoint, Node, Source, Splice, Tag, outline};

pub static TOOLCHAIN: Toolchain = Toolchain {
    build: |job| c::build(job, &CPP),
    install: "g++ or clang++",
    errors: c::TOOLCHAIN.errors,
};

const CPP: Family = Family {
    compilers: ["g++", "clang++", "c++"],
    standards: ["-std=gnu++2b", "-std=gnu++17"],
    has_classes: true,
    text: to_build,
    needs_only_common_headers,
};

/// The class that is put around methods that were saved without one.
const OUTER: &str = "ptw_file";

/// Everyday words that only the rest of the library declares. A global of the user's with such a name
/// clashes with it on the judge, and must do so here too.
#[rustfmt::skip]
const OTHER_NAMES: [&str; 39] = [
    "align", "any", "arg", "async", "atomic", "barrier", "bitset", "chrono", "complex", "conj",
    "expected", "future", "giga", "imag", "kilo", "latch", "launch", "list", "lock", "mega", "micro",
    "milli", "mutex", "nano", "norm", "optional", "polar", "proj", "promise", "ratio", "real", "regex",
    "slice", "span", "tera", "thread", "variant", "views", "visit",
];

fn needs_only_common_headers(job: &BuildJob) -> bool {
    let first = job.source.root().children().find(|it| !it.is(Tag::Comment));
    let path =
        first.filter(|it| it.kind() == "preproc_include").and_then(|it| it.field_text("path"));
    // A whole program gets no header that it does not ask for, and none ahead of its own macros.
    let starts_with_the_library = path.is_some_and(|it| it.contains("bits/stdc++.h"));
    (job.entry.is_some() || starts_with_the_library)
        && !OTHER_NAMES.iter().any(|name| job.source.mentions(name))
}

fn to_build(job: &BuildJob, is_wrapped: bool) -> String {
    let source = &job.source;
    let mut splices = common_splices(job);
    splices.extend(recursive_lambdas(source));
    let Some(entry) = job.entry else { return source.spliced(splices) };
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
        splices.push(Splice::insert(
            first.map_or(0, |it| it.span().start),
            format!("struct {OUTER} {{ "),
        ));
        splices.push(Splice::insert(source.text().len(), "\n};"));
    }
    let replies = ["ptw_exactly(ptw_value);", "ptw_text(std::string(ptw_value).c_str());"];
    source.spliced(splices) + &call(job, entry, &body_of_call(job, entry, is_wrapped), replies)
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

fn body_of_call(job: &BuildJob, entry: &EntryPoint, is_wrapped: bool) -> String {
    let (name, path, arguments) =
        (&entry.function.name, entry.path(), arguments(job, |i| format!("ptw_{i}")));
    let is_a_template =
        entry.function.parameters().iter().any(|it| it.contains("auto") || it.contains("span"))
            || job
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
    let rows: String = (0..1 + usize::from(job.task.takes() == Takes::Pair)).map(declare).collect();
    let class = if is_wrapped { OUTER.to_owned() } else { path[..path.len() - 1].join("::") };
    let (instance, callee) = if is_wrapped || entry.has_class() {
        (format!("ptw_instance<{class}> ptw_it;"), format!("ptw_it.it->{name}"))
    } else {
        (String::new(), path.join("::"))
    };
    format!("{rows}{instance} auto ptw_value = {callee}({arguments});")
}
