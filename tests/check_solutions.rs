//! Every file in tests/solutions gets the verdict and the mistake that its first lines state.

use std::cell::LazyCell;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support;

/// These double the time, and shorter tests cover most of what they do: `project/code.rs` checks
/// every game in the first four languages. They run when `PTW_ALL_FIXTURES` is set.
const LONG: [&str; 10] = [
    "right/all.cpp",
    "right/all.java",
    "right/all.js",
    "right/all.py",
    "programs/greedy.java",
    "programs/no_diagonal.ts",
    "programs/one_line.py",
    "slow/iv_plain.java",
    "slow/plain.cpp",
    "slow/v_plain.py",
];

fn is_wanted(path: &Path) -> bool {
    std::env::var_os("PTW_ALL_FIXTURES").is_some() || !LONG.iter().any(|long| path.ends_with(long))
}

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions").join(folder);
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|own| own == extension) && is_wanted(path))
        .collect()
}

/// The values of the comments that start with `key`.
fn stated<'a>(source: &'a str, key: &str) -> Vec<&'a str> {
    let comments =
        source.lines().filter_map(|line| line.strip_prefix("# ").or(line.strip_prefix("// ")));
    comments.filter_map(|comment| comment.strip_prefix(key)?.strip_prefix(": ")).collect()
}

fn result(report: &Value) -> String {
    let words = [&report["verdict"]].into_iter().chain(report["mistakes"].as_array().unwrap());
    words.map(|word| word.as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

/// What is amiss with the report on one file, if anything.
fn complaint(path: &Path) -> Option<String> {
    let source = std::fs::read_to_string(path).unwrap();
    let check = |format: &[&str]| {
        let flags = stated(&source, "flags").into_iter().flat_map(str::split_whitespace);
        let ran = support::ptw(["check"]).arg(path).args(flags).args(format).output().unwrap();
        (ran.status.code(), String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap())
    };
    let expected: Vec<&str> = (stated(&source, "expect").into_iter())
        .flat_map(|line| {
            let (result, times) = line.split_once(" x").unwrap_or((line, "1"));
            std::iter::repeat_n(result, times.parse().unwrap())
        })
        .collect();
    assert!(!expected.is_empty(), "{} states no verdict", path.display());
    let (status, output) = check(&["--json"]);
    let reports: Vec<Value> = output.lines().flat_map(serde_json::from_str).collect();
    let is_as_stated = reports.iter().map(result).eq(expected.iter().copied())
        && status == Some(i32::from(expected.iter().any(|&result| result != "passed")))
        && stated(&source, "input")
            .iter()
            .all(|input| output.contains(&format!("\"input\":{input},")));
    // Notes and messages are in the JSON too, which saves most second runs.
    let text = LazyCell::new(|| check(&[]).1.split_whitespace().collect::<Vec<_>>().join(" "));
    let is_said = |words: &&str| output.contains(words) || text.contains(words);
    let is_fine = is_as_stated && stated(&source, "says").iter().all(is_said);
    (!is_fine).then(|| format!("{}\n{output:.2000}", path.display()))
}

fn check_all(tools: &[&str], extension: &str, folders: &[&str]) {
    if !support::has_tools(tools) {
        return;
    }
    let paths: Vec<_> = folders.iter().flat_map(|folder| files(folder, extension)).collect();
    assert!(!paths.is_empty());
    let complaints: Vec<_> = paths.iter().filter_map(|path| complaint(path)).collect();
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
}

macro_rules! languages {
    ($($language:ident: $extension:literal, $tools:expr;)*) => {$(
        mod $language {
            #[test]
            fn faults_are_found_and_named() {
                super::check_all(&$tools, $extension, &["wrong", "slow", "broken"]);
            }

            #[test]
            fn right_code_passes_and_files_are_taken_as_people_save_them() {
                super::check_all(&$tools, $extension, &["right", "quirks", "programs", "sites"]);
            }
        }
    )*};
}

languages! {
    python: "py", ["python3"];
    cpp: "cpp", ["g++"];
    c: "c", ["gcc"];
    java: "java", ["javac", "java"];
    javascript: "js", ["node"];
    typescript: "ts", ["node", "tsc"];
    go: "go", ["go"];
    rust: "rs", ["rustc"];
}
