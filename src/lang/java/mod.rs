//! Java.

#[cfg(unix)]
mod build;
mod grammar;

use super::errors::ErrorPatterns;
use super::language::{Costs, Language};
use super::sketch::Sketch;
use super::starter::{Starter, Stub};

pub static JAVA: Language = Language {
    name: "java",
    title: "Java",
    extensions: &["java"],
    other_names: &[],
    comment: "//",
    starter: Starter { function: stub, program: include_str!("runtime/starter.java") },
    sketch: Sketch { math: "Math.", ..Sketch::BRACES },
    costs: Costs { start: 30_000, ..Costs::COMPILED },
    errors: ErrorPatterns {
        out_of_memory: &["OutOfMemoryError: Java heap"],
        deep_recursion: &["StackOverflow"],
        missing_module: &[],
        lost_thread: &["Exception in thread"],
        broken_runtime: &["UnsupportedClassVersion", "initialization of VM"],
        unfinished: &[],
        empty_body: &["UnsupportedOperation"],
        wrong_line: &[],
        crash_report: &[],
        tool_lines: &[r"^\d+ errors?$"],
        important_lines: &["symbol:"],
        noise: &[],
        frames: &[],
        missing_self: None,
    },
    grammar: &grammar::GRAMMAR,
    browser: None,
    #[cfg(unix)]
    toolchain: &build::TOOLCHAIN,
};

fn stub(function @ Stub { name, .. }: &Stub) -> String {
    let (parameters, returns) = function.typed(["int[] _", "int _"], ["boolean", "int", "String"]);
    format!(
        r#"import java.util.*;

class Solution {{
    public {returns} {name}({parameters}) {{
        throw new UnsupportedOperationException("not implemented"); // Your code goes here.
    }}
}}
"#
    )
}
