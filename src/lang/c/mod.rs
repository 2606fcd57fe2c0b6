//! C.

#[cfg(unix)]
pub(super) mod build;
#[cfg(unix)]
mod compile;
pub(super) mod grammar;
#[cfg(unix)]
pub(super) mod text;
mod unset;

use super::errors::ErrorPatterns;
use super::language::{Costs, Language};
use super::sketch::Sketch;
use super::starter::{Starter, Stub};

pub static C: Language = Language {
    name: "c",
    title: "C",
    extensions: &["c"],
    other_names: &[],
    comment: "//",
    starter: Starter { function: stub, program: include_str!("runtime/starter.c") },
    sketch: Sketch::BRACES,
    costs: Costs { crash_needs_restart: true, ..Costs::COMPILED },
    errors: ErrorPatterns {
        out_of_memory: &[],
        deep_recursion: &[],
        missing_module: &[],
        lost_thread: &[],
        broken_runtime: &[],
        unfinished: &[],
        empty_body: &[],
        wrong_line: &[],
        crash_report: &[
            r"={65}\n==\d+==",
            r"(?m:^)(==\d+==|AddressSanitizer)",
            r"(?m:^)\S*solution\.\w+:\d+:\d+: runtime error",
            r"(?m:^)\S+: \S+:\d+: .*Assertion",
        ],
        tool_lines: &[
            ": note:",
            ": In ",
            r"^[\s\d]*\|",
            "^SUMMARY",
            r"^(In file included|\s+) ?from ",
        ],
        important_lines: &[],
        noise: &[r"==\d+==", r"#\d+ 0x\w+ ", "( on| at)?( unknown)? address 0x.*"],
        // GCC puts an error in a macro's text at its `#define`, and only a note where it is used.
        frames: &[(
            r"(?m)^\S*solution\.\w+:\d+:\d+(: error: .*)(?:\n(?: .*|.*: note: in .* of macro.*))*\n(\S*solution\.\w+:\d+:\d+): note: in expansion of macro.*",
            "$2$1",
        )],
        missing_self: None,
    },
    grammar: &grammar::GRAMMAR,
    browser: None,
    #[cfg(unix)]
    toolchain: &build::TOOLCHAIN,
};

fn stub(function @ Stub { name, .. }: &Stub) -> String {
    let (parameters, returns) =
        function.typed(["int* _, int _Size", "int _"], ["bool", "int", "char*"]);
    format!(
        r#"#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

{returns} {name}({parameters}) {{
    // Your code goes here, in place of these two lines.
    fputs("not implemented\n", stderr);
    abort();
}}
"#
    )
}
