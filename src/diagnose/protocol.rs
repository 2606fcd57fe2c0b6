//! The lines that pass between a runner and the harness around a LeetCode solution.
//!
//! - A case is a line. Each argument is a count and that many numbers, and `;` separates two arguments.
//!   Where there is a prelude, a line `@SWITCH` comes before each case, and gets no reply.
//! - A reply is a line, with U+001F for any newline within it. First come any `note TEXT` and then
//!   `ready`, or else `unbuilt MESSAGE`. Then each case gets `answer COST VALUE`,
//!   `crash MESSAGE`, `too-deep MESSAGE` or `out-of-steps`. The cost is `NANOSECONDS` or
//!   `NANOSECONDS/TALLY`, with a [`RunTally`].
//! - `needs MESSAGE`, at any point, says what this machine lacks. The solution then gets no verdict.
//!
//! A whole program uses its standard streams. If it counts its steps, it ends by writing a line
//! `ptw-tally TALLY` on standard error. With `PTW_REPEAT` set, a harness runs it once for each line
//! `SWITCH`, and replies `STATUS NANOSECONDS`, where the status is as `wait` gives it.
//!
//! A copy that has used up its steps throws an error whose message is `ptw_stop`. A harness that
//! catches it replies `out-of-steps`. Otherwise the process ends with that word on standard error.

use std::time::Duration;

use super::runner::{Obstacle, Response};
use crate::cases::{joined, rows};
use crate::lang::Language;
use crate::model::input::Input;
use crate::syntax::edits::RunTally;

/// What is on the standard error of a copy that ended because it had used up its steps.
#[cfg(all(feature = "cli", unix))]
pub const OUT_OF_STEPS: &str = "ptw_stop";

/// One of the lines with which a harness starts.
#[derive(Debug, PartialEq)]
pub enum Greeting {
    /// More lines follow.
    Note,
    /// It waits for cases.
    Ready,
    /// It failed as it might on a case, and the line is a reply that says how.
    Other,
}

/// What such a line means. A note is added to `notes`, unless an earlier start gave it too.
pub fn parse_greeting(line: &str, notes: &mut Vec<String>) -> Result<Greeting, Obstacle> {
    match word_and_text(line) {
        ("ready", _) => Ok(Greeting::Ready),
        ("note", note) => {
            notes.extend((!notes.contains(&note)).then_some(note));
            Ok(Greeting::Note)
        }
        ("unbuilt", message) => Err(Obstacle::Rejected(message)),
        ("needs", message) => Err(Obstacle::CannotRun(message)),
        _ => Ok(Greeting::Other),
    }
}

fn word_and_text(line: &str) -> (&str, String) {
    let (word, text) = line.split_once(' ').unwrap_or((line, ""));
    (word, text.replace('\x1f', "\n"))
}

/// An input as a harness reads it, with its newline.
pub fn case_line(input: &Input) -> String {
    let arguments: Vec<_> =
        rows(input).map(|row| format!("{} {}", row.len(), joined(row, " "))).collect();
    arguments.join(";") + "\n"
}

/// What a harness's reply to a case means.
pub fn parse_reply(line: &str) -> Result<Response, Obstacle> {
    Ok(match word_and_text(line) {
        ("answer", rest) => {
            let (cost, text) = rest.split_once(' ').unwrap_or_default();
            let (nanoseconds, tally) = cost.split_once('/').unwrap_or((cost, ""));
            let cpu = Duration::from_nanos(nanoseconds.parse().unwrap_or(0));
            Response::Answered { text: text.to_owned(), cpu, tally: RunTally::parse(tally) }
        }
        ("needs", message) => return Err(Obstacle::CannotRun(message)),
        ("out-of-steps", _) => Response::OutOfSteps,
        ("too-deep", message) => Response::TooDeep(message),
        (_, message) if is_out_of_memory(&message) => Response::OutOfMemory,
        (_, message) => Response::Crashed(message),
    })
}

/// Takes a whole program's tally out of what it wrote on standard error.
#[cfg(all(feature = "cli", unix))]
pub fn take_tally(errors: &mut String) -> RunTally {
    let Some((before, rest)) = errors.rsplit_once("\nptw-tally ") else {
        return RunTally::default();
    };
    let (tally, after) = rest.split_once('\n').unwrap_or((rest, ""));
    let tally = RunTally::parse(tally);
    *errors = format!("{before}{after}");
    tally
}

/// The module for want of which a solution crashed. Such a crash says nothing about the solution.
pub fn missing_module(response: &Response) -> Option<&str> {
    let Response::Crashed(message) = response else { return None };
    Language::patterns(|it| it.missing_module)
        .find_map(|sign| message.split_once(sign))?
        .1
        .split('\'')
        .next()
}

/// Runtimes that were told the limit notice it before we do.
pub fn is_out_of_memory(message: &str) -> bool {
    Language::any_says(|it| it.out_of_memory, message)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_its_own_reply_says_that_a_copy_is_out_of_steps() {
        assert_eq!(parse_reply("out-of-steps "), Ok(Response::OutOfSteps));
        let own = "ValueError: stopped";
        assert_eq!(parse_reply(&format!("crash {own}")), Ok(Response::Crashed(own.into())));
    }

    #[test]
    fn a_note_is_kept_once_however_often_the_harness_starts() {
        let mut notes = Vec::new();
        for _ in 0..2 {
            assert_eq!(parse_greeting("note a\x1fb", &mut notes), Ok(Greeting::Note));
            assert_eq!(parse_greeting("ready ", &mut notes), Ok(Greeting::Ready));
        }
        assert_eq!(notes, ["a\nb"]);
    }
}
