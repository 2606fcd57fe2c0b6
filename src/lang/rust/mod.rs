//! Rust.

#[cfg(unix)]
mod build;
mod grammar;

use super::errors::ErrorPatterns;
use super::language::{Costs, Language};
use super::sketch::Sketch;
use super::starter::{Starter, Stub};

pub static RUST: Language = Language {
    name: "rust",
    title: "Rust",
    extensions: &["rs"],
    other_names: &[],
    comment: "//",
    starter: Starter { function: stub, program: include_str!("runtime/starter.rs") },
    sketch: Sketch { guard: "if $test { $then }", ..Sketch::BRACES },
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
        crash_report: &["(?m:^)thread '.*(panicked|overflowed)"],
        tool_lines: &["aborting due"],
        important_lines: &[],
        noise: &[],
        frames: &[],
        missing_self: None,
    },
    grammar: &grammar::GRAMMAR,
    browser: None,
    #[cfg(unix)]
    toolchain: &build::TOOLCHAIN,
};

fn stub(function @ Stub { rust_name, .. }: &Stub) -> String {
    let (parameters, returns) =
        function.typed(["_: Vec<i32>", "_: i32"], ["bool", "i32", "String"]);
    // Every argument of two words ends in this one.
    let parameters = parameters.replace("Value", "_value");
    format!(
        r#"impl Solution {{
    pub fn {rust_name}({parameters}) -> {returns} {{
        panic!("not implemented") // Your code goes here.
    }}
}}
"#
    )
}
