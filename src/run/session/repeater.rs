//! Runs a whole program many times in one runtime, which takes longer to start than most tests do.
//!
//! Each run must start as a new process would: Python's harness forks, and Java's loads the classes
//! again. The [protocol](crate::diagnose::protocol) has the lines that they exchange.

use std::fs::File;
use std::io::Seek;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use crate::run::process::{Allowance, Finished, Process, Stop};

pub struct Repeater {
    process: Process,
    /// Its standard input, whose position is shared with it.
    input: File,
}

impl Repeater {
    pub fn new(process: Process, input: File) -> Self {
        Self { process, input }
    }

    /// One run, on what the input file now holds. None if the program took the harness down with
    /// it, as `System.exit` does. After a run that is stopped at a limit, it is of no more use.
    pub fn run(&mut self, switch: u64, allowance: Allowance) -> Option<Finished> {
        self.input.rewind().ok()?;
        self.process.send(format!("{switch}\n").as_bytes());
        match self.process.next_line(allowance) {
            Ok(line) => {
                let (status, nanoseconds) = line.split_once(' ')?;
                let stop = Stop::Exited(ExitStatus::from_raw(status.parse().ok()?));
                Some(self.process.take_run(stop, Duration::from_nanos(nanoseconds.parse().ok()?)))
            }
            Err(Stop::Exited(_)) => None,
            Err(stop) => {
                let cpu = if stop == Stop::OutOfTime { allowance.time } else { Duration::ZERO };
                Some(self.process.take_run(stop, cpu))
            }
        }
    }
}
