//! Go.

#[cfg(unix)]
mod build;
mod grammar;

use super::errors::ErrorPatterns;
use super::language::{Costs, Language};
use super::sketch::Sketch;
use super::starter::{Starter, Stub};

pub static GO: Language = Language {
    name: "go",
    title: "Go",
    extensions: &["go"],
    other_names: &["golang"],
    comment: "//",
    starter: Starter { function: stub, program: include_str!("runtime/starter.go") },
    sketch: Sketch { guard: "if $test { $then }", end: "", ..Sketch::BRACES },
    costs: Costs::COMPILED,
    errors: ErrorPatterns {
        out_of_memory: &[],
        deep_recursion: &[],
        missing_module: &[],
        lost_thread: &[],
        broken_runtime: &[],
        unfinished: &[],
        empty_body: &[],
        wrong_line: &[],
        crash_report: &["(?m:^)fatal error:", "(?m:^)runtime: "],
        tool_lines: &["^# "],
        important_lines: &[],
        noise: &[r" \+0x\w+", r"\./"],
        frames: &[
            // A frame has two lines, and those of the harness and of the runtime say nothing.
            (r"(?m)^(main\.ptw|panic\(|runtime[./]).*\n.*$", ""),
        ],
        missing_self: None,
    },
    grammar: &grammar::GRAMMAR,
    browser: None,
    #[cfg(unix)]
    toolchain: &build::TOOLCHAIN,
};

fn stub(function @ Stub { name, .. }: &Stub) -> String {
    let (parameters, returns) = function.typed(["_ []int", "_ int"], ["bool", "int", "string"]);
    format!(
        "func {name}({parameters}) {returns} {{
\tpanic(\"not implemented\") // Your code goes here.
}}
"
    )
}
