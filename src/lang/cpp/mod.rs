//! C++, which shares its harness and most of its build with C.

mod browser;
#[cfg(all(feature = "cli", unix))]
mod build;
mod grammar;
mod text;

use super::c;
use super::errors::ErrorPatterns;
use super::language::{Costs, Language};
use super::script::InBrowser;
use super::sketch::Sketch;
use super::starter::{Starter, Stub};

pub static CPP: Language = Language {
    name: "cpp",
    title: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    other_names: &[],
    comment: "//",
    starter: Starter { function: stub, program: include_str!("runtime/starter.cpp") },
    sketch: Sketch::BRACES,
    costs: Costs { crash_needs_restart: true, ..Costs::COMPILED },
    errors: ErrorPatterns {
        empty_body: &["end of a value-returning"],
        important_lines: &[r"what\(\)"],
        ..c::errors::ERRORS
    },
    grammar: &grammar::GRAMMAR,
    browser: Some(InBrowser { script: browser::script, slowdown: 3, lacks_stack: true }),
    #[cfg(all(feature = "cli", unix))]
    toolchain: &build::TOOLCHAIN,
};

fn stub(function @ Stub { name, .. }: &Stub) -> String {
    let (parameters, returns) =
        function.typed(["vector<int>& _", "int _"], ["bool", "int", "string"]);
    format!(
        r#"#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>
using namespace std;

class Solution {{
public:
    {returns} {name}({parameters}) {{
        throw logic_error("not implemented");  // Your code goes here.
    }}
}};
"#
    )
}
