//! The lines that pass between a runner and the harness around a LeetCode solution.
//!
//! - A case is a line. Each argument is a count and that many numbers, and `;` parts two arguments.
//!   Where there is a prelude, a line `@SWITCH` comes before each case, and gets no reply.
//! - A reply is a line, with U+001F for any newline within it. First come any `note TEXT` and then
//!   `ready`, or else `unbuilt MESSAGE`. Then each case gets `answer COST VALUE`,
//!   `crash MESSAGE` or `too-deep MESSAGE`. The cost is `NANOSECONDS` or `NANOSECONDS/STEPS`.
//! - `needs MESSAGE`, at any point, says what this machine lacks. The solution then gets no verdict.
//!
//! A whole program has no harness. If it counts its steps, it ends by writing a line
//! `ptw-steps STEPS` on standard error.

use std::time::Duration;

use super::runner::{Obstacle, Response};
use crate::cases::{joined, rows};
use crate::model::input::Input;

/// An input as a harness reads it, with its newline.
pub fn case_line(input: &Input) -> String {
    let arguments: Vec<_> =
        rows(input).map(|row| format!("{} {}", row.len(), joined(row, " "))).collect();
    arguments.join(";") + "\n"
}

/// What a harness's reply to a case means.
pub fn parse_reply(line: &str) -> Result<Response, Obstacle> {
    let line = line.replace('\x1f', "\n");
    Ok(match line.split_once(' ').unwrap_or(("", &line)) {
        ("answer", rest) => {
            let (cost, text) = rest.split_once(' ').unwrap_or_default();
            let (nanoseconds, steps) = cost.split_once('/').unwrap_or((cost, ""));
            let cpu = Duration::from_nanos(nanoseconds.parse().unwrap_or(0));
            Response::Answered { text: text.to_owned(), cpu, steps: steps.parse().unwrap_or(0) }
        }
        ("needs", message) => return Err(Obstacle::CannotRun(message.to_owned())),
        ("too-deep", message) => Response::TooDeep(message.to_owned()),
        (_, message) if is_out_of_memory(message) => Response::OutOfMemory,
        (_, message) => Response::Crashed(message.to_owned()),
    })
}

/// Takes a whole program's count of steps out of what it wrote on standard error.
#[cfg(all(feature = "cli", unix))]
pub fn take_steps(errors: &mut String) -> u64 {
    let Some((before, steps)) = errors.rsplit_once("\nptw-steps ") else { return 0 };
    let (steps, after) = steps.split_once('\n').unwrap_or((steps, ""));
    let steps = steps.parse().unwrap_or(0);
    *errors = format!("{before}{after}");
    steps
}

/// The module for want of which a solution crashed. Such a crash says nothing about the solution.
pub fn missing_module(response: &Response) -> Option<&str> {
    let Response::Crashed(message) = response else { return None };
    let signs = ["No module named '", "Cannot find module '"];
    signs.iter().find_map(|sign| message.split_once(sign))?.1.split('\'').next()
}

/// Runtimes that were told the limit notice it before we do.
pub fn is_out_of_memory(message: &str) -> bool {
    ["OutOfMemoryError: Java heap", "heap out of memory"].iter().any(|sign| message.contains(sign))
}
