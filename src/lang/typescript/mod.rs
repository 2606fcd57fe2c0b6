//! TypeScript, which runs as JavaScript.

#[cfg(unix)]
mod build;
mod grammar;

use super::javascript::{JAVASCRIPT, THROW, TYPES};
use super::language::{Costs, Language};
use super::sketch::Sketch;
use super::starter::{Starter, Stub};

pub static TYPESCRIPT: Language = Language {
    name: "typescript",
    title: "TypeScript",
    extensions: &["ts", "mts", "cts"],
    other_names: &[],
    comment: "//",
    starter: Starter { function: stub, program: include_str!("runtime/starter.ts") },
    sketch: Sketch { math: "Math.", ..Sketch::BRACES },
    costs: Costs { start: 30_000, ..Costs::COMPILED },
    errors: JAVASCRIPT.errors,
    grammar: &grammar::GRAMMAR,
    browser: None,
    #[cfg(unix)]
    toolchain: &build::TOOLCHAIN,
};

fn stub(function @ Stub { name, .. }: &Stub) -> String {
    let (parameters, returns) = function.typed(["_: number[]", "_: number"], TYPES);
    format!("function {name}({parameters}): {returns} {{\n    {THROW}\n}}\n")
}
