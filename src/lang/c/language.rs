//! C as a language of its own.

use super::{errors, grammar};
use crate::lang::language::{Costs, Language};
use crate::lang::sketch::Sketch;
use crate::lang::starter::{Starter, Stub};

pub static C: Language = Language {
    name: "c",
    title: "C",
    extensions: &["c"],
    other_names: &[],
    comment: "//",
    starter: Starter { function: stub, program: include_str!("runtime/starter.c") },
    sketch: Sketch::BRACES,
    costs: Costs { crash_needs_restart: true, ..Costs::COMPILED },
    errors: errors::ERRORS,
    grammar: &grammar::GRAMMAR,
    browser: None,
    #[cfg(unix)]
    toolchain: &super::build::TOOLCHAIN,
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
