//! `ptw check`: how soon its verdict comes, what the search for a line adds, and what `--watch` saves.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::measure::{self, ratio, shown};

const ROUNDS: usize = 5;
/// Each with its extension, and a solution in `tests/solutions/wrong` that is wrong in another way.
const LANGUAGES: [(&str, &str, &str); 4] = [
    ("python", "py", "greedy.py"),
    ("cpp", "cpp", "greedy.cpp"),
    ("java", "java", "adds.java"),
    ("javascript", "js", "greedy_after_shortcut.js"),
];

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let saved = |name: String, code: &str| {
        let path = folder.path().join(name);
        fs::write(&path, code).unwrap();
        path
    };
    measure::table(
        "`ptw check` on Predict the Winner",
        &["Solution", "Verdict", "Whole report", "Ratio to a right one"],
    );
    let mut right_ones = Vec::new();
    for (language, extension, other) in LANGUAGES {
        let code = measure::ptw(&["explain", "--code", language]).output().unwrap().stdout;
        let code = String::from_utf8(code).unwrap();
        let right = saved(format!("right.{extension}"), &code);
        if !measure::ptw(&["check"]).arg(&right).output().unwrap().status.success() {
            eprintln!("skipped {language}: its toolchain is not installed");
            continue;
        }
        let one_bug = code.replace("max(", "min(");
        let two_bugs = one_bug.replace(">= 0", ">= 2");
        compare(&[
            right.clone(),
            saved(format!("one_bug.{extension}"), &one_bug),
            saved(format!("two_bugs.{extension}"), &two_bugs),
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions/wrong").join(other),
        ]);
        right_ones.push(right);
    }
    measure::table("`ptw check --watch`", &["Solution", "First check", "A later one", "Ratio"]);
    for right in right_ones {
        let (first, later): (Vec<_>, Vec<_>) = (0..ROUNDS).map(|_| watched(&right)).unzip();
        let (first, later) = (median(first), median(later));
        measure::row(&[name(&right), shown(first), shown(later), ratio(later, first)]);
    }
}

/// Prints a row for each file. The first is right, and the others are wrong.
fn compare(files: &[PathBuf; 4]) {
    let mut times: [Vec<(Duration, Duration)>; 4] = Default::default();
    // They take turns, so that a change in the machine's speed falls on them all.
    for _ in 0..ROUNDS {
        for (index, times) in times.iter_mut().enumerate() {
            times.push(checked(&files[index], index == 0));
        }
    }
    let medians = times.map(|times| <[_; 2]>::from(times.into_iter().unzip()).map(median));
    for (file, [verdict, whole]) in files.iter().zip(medians) {
        measure::row(&[name(file), shown(verdict), shown(whole), ratio(whole, medians[0][1])]);
    }
}

/// The time until the verdict and its input are printed, and until the command ends.
fn checked(file: &Path, is_right: bool) -> (Duration, Duration) {
    let start = Instant::now();
    let mut child = measure::ptw(&["check"]).arg(file).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let sign = if is_right { "Passed" } else { "  Expected" };
    assert!(lines.any(|line| line.starts_with(sign)), "{} has another verdict", file.display());
    let verdict = start.elapsed();
    lines.for_each(drop);
    child.wait().unwrap();
    (verdict, start.elapsed())
}

/// The time of the first check, and from a save to its report. Each save changes the file, and
/// follows a pause of ten seconds, as for a small edit.
fn watched(file: &Path) -> (Duration, Duration) {
    let mut start = Instant::now();
    let mut ptw = measure::ptw(&["check", "--watch", "--json"]);
    let mut child = ptw.arg(file).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut reports = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut passed = || assert!(reports.next().unwrap().unwrap().contains(r#""passed""#));
    passed();
    let first = start.elapsed();
    std::thread::sleep(Duration::from_secs(10));
    start = Instant::now();
    fs::write(file, fs::read_to_string(file).unwrap() + "\n").unwrap();
    passed();
    let later = start.elapsed();
    // A signal that it can catch, so that it removes its scratch folders.
    Command::new("kill").arg(child.id().to_string()).status().unwrap();
    child.wait().unwrap();
    (first, later)
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

fn name(file: &Path) -> String {
    file.file_name().unwrap().to_string_lossy().into_owned()
}
