//! C++, which shares its harness and most of its build with C.

#[cfg(unix)]
mod build;
mod grammar;

use super::c;
use super::errors::ErrorPatterns;
use super::language::{Costs, Language};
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
        crash_report: &["(?m:^)terminate called", r"(?m:^)libc\+\+abi"],
        important_lines: &[r"what\(\)"],
        ..c::C.errors
    },
    grammar: &grammar::GRAMMAR,
    browser: None,
    #[cfg(unix)]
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
