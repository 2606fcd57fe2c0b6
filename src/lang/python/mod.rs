//! Python 3, and the Python 2 that LeetCode still offers as plain "Python".

#[cfg(all(feature = "cli", unix))]
mod build;
#[cfg(feature = "diagnose")]
mod edits;
#[cfg(feature = "diagnose")]
mod grammar;
#[cfg(feature = "diagnose")]
mod version;

use super::errors::{ErrorPatterns, SelfErrors};
use super::language::{Costs, Language};
#[cfg(feature = "diagnose")]
use super::script::InBrowser;
use super::sketch::Sketch;
use super::starter::{Starter, Stub};

pub static PYTHON: Language = Language {
    name: "python",
    title: "Python",
    extensions: &["py", "py3", "python3"],
    other_names: &["python2"],
    comment: "#",
    starter: Starter { function: stub, program: include_str!("runtime/starter.py") },
    sketch: Sketch {
        guard: "if $test:\n    $then",
        end: "",
        math: "",
        logic: ["not ", "and", "or"],
        memo: "\
# In $entry, before the first call:
memo = {}
# In $own, after the base case:
if $key in memo: return ___
# After you compute the result, before you return it:
memo[$key] = ___",
    },
    costs: Costs {
        seconds: 60,
        step: 2_000,
        steps_a_second: 5e5,
        most_fixed_steps: 1 << 20,
        start: 20_000,
        crash_needs_restart: false,
    },
    errors: ErrorPatterns {
        out_of_memory: &[],
        deep_recursion: &["Recursion"],
        missing_module: &["No module named '"],
        lost_thread: &["Exception in thread"],
        broken_runtime: &["harness.py"],
        unfinished: &["NotImplemented"],
        empty_body: &[],
        wrong_line: &[
            "^(NameError|UnboundLocalError)",
            "^AttributeError: 'Solution'",
            "^TypeError: .*positional argument",
        ],
        crash_report: &[],
        tool_lines: &[],
        important_lines: &[],
        noise: &[],
        frames: &[(r#"File "(solution\.py)", line (\d+),"#, "at $1:$2")],
        missing_self: Some(SelfErrors {
            unknown_name: r"^NameError: name '(\w+)' is not defined",
            too_many_arguments: r"^TypeError: (?:\S+\.)?(\w+)\(\) takes .* given",
        }),
    },
    #[cfg(feature = "diagnose")]
    grammar: &grammar::GRAMMAR,
    // It runs in WebAssembly there, with a cache that is written in Python.
    #[cfg(feature = "diagnose")]
    browser: Some(InBrowser {
        script: |job| Ok(version::script(job.subject.source)),
        slowdown: 4,
        lacks_stack: false,
    }),
    #[cfg(all(feature = "cli", unix))]
    toolchain: &build::TOOLCHAIN,
};

fn stub(function @ Stub { name, .. }: &Stub) -> String {
    let (parameters, returns) = function.typed(["_: List[int]", "_: int"], ["bool", "int", "str"]);
    format!(
        "from typing import List


class Solution:
    def {name}(self, {parameters}) -> {returns}:
        raise NotImplementedError  # Your code goes here.
"
    )
}
