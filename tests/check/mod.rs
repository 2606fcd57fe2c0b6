//! `ptw check` as a command: its reports, its errors, and what it leaves behind.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

use crate::support;

const RIGHT: &str = "class Solution:\n    def stoneGame(self, piles):\n        return True\n";

macro_rules! need {
    ($tool:expr) => {
        if Command::new($tool).arg("--version").output().is_err() {
            return support::skip($tool);
        }
    };
}

mod cache;
mod class;
mod errors;
mod hints;
mod located;
mod processes;
mod reports;
mod variations;
mod watch;

fn solutions() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions")
}

fn solution(name: &str) -> String {
    fs::read_to_string(solutions().join(name)).unwrap()
}

fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn check(folder: impl AsRef<Path>, arguments: &[&str]) -> snapbox::cmd::Command {
    support::ptw(["check"]).args(arguments).current_dir(folder)
}

fn report(command: snapbox::cmd::Command) -> Value {
    serde_json::from_slice(&command.output().unwrap().stdout).unwrap()
}

/// The error of a check that gives no verdict.
fn refusal(command: snapbox::cmd::Command) -> String {
    let ran = command.assert().code(2).stdout_eq("");
    String::from_utf8(ran.get_output().stderr.clone()).unwrap()
}

fn eventually(what: &str, is_so: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < Duration::from_secs(60), "never: {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// The command itself, for a test that needs it while it runs.
fn running(folder: &TempDir, arguments: &[&str]) -> Command {
    let mut ptw = Command::new(env!("CARGO_BIN_EXE_ptw"));
    ptw.arg("check").args(arguments).current_dir(folder).stdout(std::process::Stdio::piped());
    ptw
}

fn signal(child: &std::process::Child, name: &str) {
    Command::new("kill").args([&format!("-{name}"), &child.id().to_string()]).status().unwrap();
}
