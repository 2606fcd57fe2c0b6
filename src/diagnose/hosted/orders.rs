//! What passes between a check and its host while the check runs.

use serde::{Deserialize, Serialize};

use crate::diagnose::report::Report;
use crate::diagnose::view::ReportView;
use crate::syntax::EntryPoint;

/// Carries out a [`HostOrder`], and replies with a list of [`HostReply`]s.
pub type Host = fn(&str) -> String;

/// The user's code, or a changed copy of it, as a harness needs it.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Program {
    pub text: String,
    pub prelude: Option<String>,
    pub is_python2: bool,
    /// For a compiler.
    pub flags: Vec<&'static str>,
    /// The offset of a variable, declared without a value, that starts at 0 and not with garbage.
    pub zeroed: usize,
    /// The classes that hold the function, and then the function.
    pub path: Vec<String>,
    pub arguments: &'static str,
    /// How deep it may recurse.
    pub depth: u64,
}

/// One solution, with its report.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CheckedSolution {
    /// LeetCode's number for the game that it was checked as.
    game: u16,
    /// Its function and line.
    name: String,
    report: ReportView,
}

/// What a check has its host do.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "order", rename_all = "lowercase")]
pub enum HostOrder<'a> {
    /// Compile a program, and reply as its harness would greet. This has no time limit.
    Compile { program: &'a Program },
    /// Run a program's top level, in a state of its own that `id` then stands for.
    Start { id: u32, program: &'a Program, milliseconds: f64 },
    /// Call it on each case line, with that edit on, up to the first fatal reply.
    Answer {
        id: u32,
        #[cfg_attr(test, ts(type = "[string, number][]"))]
        cases: Vec<(String, u64)>,
        milliseconds: f64,
        is_heard: bool,
    },
    /// Forget it.
    End { id: u32 },
    /// Show the user how far the check has come.
    Tell { news: HostNews<'a> },
}

/// What the user can be shown before the check ends.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "news", rename_all = "lowercase")]
pub enum HostNews<'a> {
    Progress {
        doing: &'static str,
        done: u64,
        total: u64,
    },
    /// The last of these has its verdict, and does not have its cause yet.
    Verdict {
        solutions: Vec<&'a CheckedSolution>,
    },
}

/// What came of starting a program, or of one call.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HostReply {
    /// The lines of its harness, or else `late`, `asleep` or `full` if it ran out of time, slept
    /// through it, or ran out of memory. `bottomless MESSAGE` is a `too-deep` that went further than
    /// any right code does on a small input. All five are fatal.
    pub reply: String,
    pub printed: String,
}

impl CheckedSolution {
    pub fn of(entry: &EntryPoint, report: &Report) -> Self {
        let name = format!("{} at line {}", entry.path().join("."), entry.line);
        Self { game: report.task.game.map_or(0, |it| it.info.number), name, report: report.view() }
    }
}

impl HostOrder<'_> {
    pub fn give(&self, host: Host) -> Vec<HostReply> {
        let order = serde_json::to_string(self).expect("an order has only text for keys");
        serde_json::from_str(&host(&order)).expect("the host replies with outcomes")
    }
}
