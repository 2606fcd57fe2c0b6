//! Builds C++ with the Clang that runs in a browser, whose programs are WebAssembly.
//!
//! That machine is not the judge's, and no difference may fail right code:
//!
//! | Difference | What is done |
//! |---|---|
//! | `long` and `size_t` have 32 bits | [`widths`] gives them 64 |
//! | The stack is short | [`stacks`] moves a recursion to new ones, where the browser has them |
//! | The library checks indices, where the judge checks reads | [`addresses`] lets `&row[n]` pass |
//! | Nothing can be caught | A throw in code that has a `catch` gets no verdict |
//! | The library is libc++, not GCC's | Common extensions are supplied, and others get no verdict |

mod addresses;
mod stacks;
#[cfg(test)]
mod tests;
mod widths;

use super::text::to_build;
use crate::game::judge::Judge;
use crate::lang::c::errors::{BUILD_ERRORS, NEEDS_GCC};
use crate::lang::messages::{Obstacle, lines_where, regex, users_line};
use crate::lang::repair::Repairs;
use crate::lang::script::{Script, ScriptJob};
use crate::lang::subject::Subject;
use crate::syntax::Splice;

const NO_ADDRESS_SANITIZER: &str = "In a browser, we can detect a bad index into a vector or an \
    array, but not a bad pointer or iterator. If your code has such a bug, LeetCode or `ptw check` \
    in a terminal can find it.";
/// Beside [`NEEDS_GCC`], what Clang says of code that may build for a judge's processor and
/// library.
const NEEDS_ANOTHER_MACHINE: &str = concat!(
    r"\basm\b|invalid instruction|^(In file included|\S*usr/)|in namespace 'std",
    r"|(identifier|named|name) '(_|generator|move_only_function|coroutine|suspend_|filesystem)",
);

/// How the code is put to the compiler.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    AsLeetCodeDoes,
    /// For methods that were saved without their class.
    InAClass,
    /// Without LeetCode's `using namespace std`.
    Alone,
}

pub fn script(job: &ScriptJob) -> Result<Script, Obstacle> {
    let (mut repairs, mut repaired) = (Repairs::default(), None);
    loop {
        let source = repaired.as_ref().unwrap_or(job.subject.source);
        let subject = Subject { source, ..job.subject };
        let said = match build(job, subject) {
            Err(Obstacle::Rejected(said)) => said,
            built => {
                let notes = repairs.note().into_iter().chain([NO_ADDRESS_SANITIZER.into()]);
                return Ok(Script { notes: notes.collect(), ..built? });
            }
        };
        match repairs.attempt(subject, &BUILD_ERRORS, said, |_| None) {
            Ok(next) => repaired = Some(next),
            Err(Obstacle::Rejected(said)) if job.way.is_none() => {
                return Err(blame(job, subject, said));
            }
            Err(other) => return Err(other),
        }
    }
}

/// The first script that compiles, or else what the compiler said of the most likely one.
fn build(job: &ScriptJob, subject: Subject) -> Result<Script, Obstacle> {
    let Subject { source, entry, .. } = subject;
    let is_worth_trying = |way: &Way| match way {
        _ if job.way.is_some() => job.way == Some(*way as usize),
        Way::AsLeetCodeDoes => true,
        Way::InAClass => entry.is_some_and(|it| it.holders.is_empty()),
        Way::Alone => source.nodes().any(|it| it.kind() == "preproc_include"),
    };
    let needed = [widths::widened(source), addresses::unchecked(source)].concat();
    let nested = stacks::nested(source);
    let mut reported = None;
    for way in [Way::AsLeetCodeDoes, Way::InAClass, Way::Alone].into_iter().filter(is_worth_trying)
    {
        // The new stacks are only a help, so code that does not build with them goes without.
        let with_stacks = nested.first().map(|_| [&nested[..], &needed].concat());
        let mut said = String::new();
        for splices in with_stacks.into_iter().chain([needed.clone()]) {
            let script = script_for(job, subject, way, splices);
            match (job.compile)(&script) {
                Err(Obstacle::Rejected(latest)) => said = latest,
                done => return done.map(|()| script),
            }
        }
        reported.get_or_insert(said);
    }
    Err(Obstacle::Rejected(reported.expect("there is always a way to try")))
}

/// Whose fault it is that the user's own text was refused.
fn blame(job: &ScriptJob, subject: Subject, said: String) -> Obstacle {
    let errors = |said: &str| lines_where(said, |it| it.contains("error"));
    let first = said.lines().find(|it| it.contains("error") || it.starts_with("In file"));
    let first = first.unwrap_or(&said);
    let is_refused_as_written = |line: &usize| {
        let script = script_for(job, subject, Way::AsLeetCodeDoes, Vec::new());
        matches!((job.compile)(&script), Err(Obstacle::Rejected(it)) if errors(&it).contains(line))
    };
    let is_foreign = regex(&format!("{NEEDS_GCC}|{NEEDS_ANOTHER_MACHINE}")).is_match(first);
    if !is_foreign && users_line(first).as_ref().is_some_and(is_refused_as_written) {
        return Obstacle::Rejected(said);
    }
    let place = users_line(&said).map_or_else(String::new, |line| format!(" at line {line}"));
    let error = said.lines().find_map(|it| it.split_once("error: ")).map_or(first, |it| it.1);
    Obstacle::CannotRun(format!(
        "does not build in a browser{place}, but it may build with the judge's compiler. To check \
         it, run `ptw check` in a terminal. The compiler said: {error}"
    ))
}

fn script_for(job: &ScriptJob, subject: Subject, way: Way, splices: Vec<Splice>) -> Script {
    let Subject { source, task, .. } = subject;
    // These follow the command's flags, in c/build.rs.
    let mut flags = vec!["-ftrivial-auto-var-init=pattern"];
    if job.has_prelude {
        flags.extend(["-O0", "-fwrapv"]);
    } else {
        flags.extend(["-O1", "-gline-tables-only"]);
        flags.push("-fsanitize=bounds,vla-bound,return,integer-divide-by-zero,shift-exponent");
        let is_leetcode = task.judge == Judge::Leetcode;
        flags.push(if is_leetcode { "-fsanitize=signed-integer-overflow" } else { "-fwrapv" });
        flags.extend(["-fno-sanitize-recover=all", "-fsanitize-recover=shift-exponent"]);
    }
    let prelude = job.has_prelude.then_some("prelude.h");
    let supplied = (way != Way::Alone).then_some("leetcode.h");
    let headers = [Some("start.h"), prelude, supplied, Some("harness.h")].into_iter().flatten();
    flags.extend(headers.flat_map(|header| ["-include", header]));
    let lacks_nodes = ["ListNode", "TreeNode"].iter().any(|it| source.lacks_definition_of(it));
    flags.extend(lacks_nodes.then_some("-DPTW_NODES"));
    let catches = regex(r"\bcatch\s*\(").is_match(source.text());
    flags.push(if catches { "-DPTW_CATCHES=1" } else { "-DPTW_CATCHES=0" });
    let text = to_build(subject, way == Way::InAClass, splices);
    Script { text, flags, way: way as usize, ..Script::default() }
}
