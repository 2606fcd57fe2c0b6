//! JavaScript.

#[cfg(all(feature = "cli", unix))]
pub(super) mod build;
#[cfg(feature = "diagnose")]
pub(super) mod grammar;
#[cfg(feature = "diagnose")]
pub(super) mod script;

use super::errors::ErrorPatterns;
use super::language::{Costs, Language};
#[cfg(feature = "diagnose")]
use super::script::{InBrowser, Script};
use super::sketch::Sketch;
use super::starter::{Starter, Stub};

pub static JAVASCRIPT: Language = Language {
    name: "javascript",
    title: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    other_names: &["node"],
    comment: "//",
    starter: Starter { function: stub, program: include_str!("runtime/starter.js") },
    sketch: Sketch { math: "Math.", ..Sketch::BRACES },
    costs: Costs { start: 30_000, ..Costs::COMPILED },
    errors: ErrorPatterns {
        out_of_memory: &["heap out of memory"],
        deep_recursion: &["call stack"],
        missing_module: &["Cannot find module '"],
        lost_thread: &[],
        broken_runtime: &["harness.js"],
        unfinished: &[],
        empty_body: &[],
        wrong_line: &["^ReferenceError", "^TypeError: .*(is not a function|to constant variable)"],
        crash_report: &["(?m:^)<--- Last few GCs"],
        tool_lines: &[],
        important_lines: &[],
        noise: &["file://"],
        frames: &[],
        missing_self: None,
    },
    #[cfg(feature = "diagnose")]
    grammar: &grammar::GRAMMAR,
    #[cfg(feature = "diagnose")]
    browser: Some(InBrowser {
        script: |job| {
            Ok(Script { text: script::as_script(job.subject.source), ..Script::default() })
        },
        slowdown: 1,
        lacks_stack: false,
    }),
    #[cfg(all(feature = "cli", unix))]
    toolchain: &build::TOOLCHAIN,
};

pub(super) const THROW: &str = r#"throw new Error("not implemented"); // Your code goes here."#;
pub(super) const TYPES: [&str; 3] = ["boolean", "number", "string"];

fn stub(function @ Stub { name, .. }: &Stub) -> String {
    let (parameters, returns) = function.typed(["_", "_"], TYPES);
    if function.is_always_a_method {
        return format!(
            "class Solution {{\n    {name}({parameters}) {{\n        {THROW}\n    }}\n}}\n"
        );
    }
    let types = function.parameters(" * @param {number[]} _\n", " * @param {number} _\n").concat();
    format!(
        "/**
{types} * @return {{{returns}}}
 */
var {name} = function({parameters}) {{
    {THROW}
}};
"
    )
}
