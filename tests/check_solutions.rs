//! Every file in tests/solutions gets the verdict and the mistake that its first lines state. One
//! that fails gets the report in tests/reports, so that no accusation comes or goes unnoticed.

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;
use serde_json::Value;

use crate::support;

/// What is left out of a report: the hints, which many files share, and what varies with the load on
/// the machine.
const VARYING: [(&str, &str); 7] = [
    (r"(?m)^Hint \d\n(( .*)?\n)*", ""),
    (r"[\d,]+(\s+tests?\b)", "N$1"),
    (r"(?m)^ +[\d,]+(  [a-z])", "  N$1"),
    (r"(every\s+n\s+up\s+to|(?:input|lists)\s+of\s+up\s+to)\s+\d+(\s+numbers?)?", "$1 N"),
    (r"(wrong\s+on\s+)[\d,]+", "${1}N"),
    (r"(?m)^ +n = .* m?s\n", ""),
    (r"(the\s+time\s+by\s+about\s+)[\d.]*\d", "${1}N"),
];

fn tests() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests")
}

/// Each as a path within tests/solutions.
fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries = tests().join("solutions").join(folder).read_dir().unwrap();
    let paths = entries.map(|entry| Path::new(folder).join(entry.unwrap().file_name()));
    paths.filter(|path| path.extension().is_some_and(|own| own == extension)).collect()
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

fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A report without what depends on the machine, such as the words of its compiler.
fn steady(text: &str, reports: &[Value]) -> String {
    let messages = reports.iter().filter_map(|report| report["message"].as_str());
    let said: Vec<&str> = messages.flat_map(str::lines).map(str::trim).collect();
    let is_ours = |line: &&str| !line.starts_with("```") && !said.contains(&line.trim());
    let text: String = text.split_inclusive('\n').filter(is_ours).collect();
    VARYING.iter().fold(text, |text, &(varying, steady)| {
        Regex::new(varying).unwrap().replace_all(&text, steady).into_owned()
    })
}

fn matches_its_snapshot(path: &Path, report: &str) -> bool {
    let snapshot = tests().join("reports").join(path).with_added_extension("txt");
    if std::env::var("SNAPSHOTS").is_ok_and(|action| action == "overwrite") {
        fs::create_dir_all(snapshot.parent().unwrap()).unwrap();
        fs::write(&snapshot, report).unwrap();
    }
    // A count with more digits moves the ends of the lines.
    fs::read_to_string(snapshot).is_ok_and(|saved| words(&saved) == words(report))
}

/// A fault gets three. The first asks something, and none holds a line of the fix.
fn has_sound_hints(report: &Value) -> bool {
    let hints: Vec<&str> =
        report["hints"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
    let patch = report["patch"].as_str().unwrap_or("").lines().skip(2);
    let mut fixed =
        patch.filter_map(|line| Some(line.strip_prefix('+')?.trim()).filter(|it| it.len() > 15));
    match hints[..] {
        [question, ..] => {
            let all = hints.concat();
            hints.len() == 3
                && question.contains('?')
                && !all.contains('$')
                && !fixed.any(|it| all.contains(it))
        }
        [] => report["verdict"] == "passed",
    }
}

/// What is amiss with the report on one file, if anything.
fn complaint(path: &Path) -> Option<String> {
    let (solutions, folder) = (tests().join("solutions"), tempfile::tempdir().unwrap());
    let source = fs::read_to_string(solutions.join(path)).unwrap();
    let expected: Vec<&str> = (stated(&source, "expect").into_iter())
        .flat_map(|line| {
            let (result, times) = line.split_once(" x").unwrap_or((line, "1"));
            std::iter::repeat_n(result, times.parse().unwrap())
        })
        .collect();
    assert!(!expected.is_empty(), "{} states no verdict", path.display());
    let flags = stated(&source, "flags").into_iter().flat_map(str::split_whitespace);
    let check =
        support::ptw(["check", "--json", "--fix", "--hint", "3", "--reports"]).arg(folder.path());
    let ran = check.arg(path).args(flags).current_dir(solutions).output().unwrap();
    let json = String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap();
    let reports: Vec<Value> = json.lines().flat_map(serde_json::from_str).collect();
    let text = fs::read_to_string(folder.path().join(path).with_added_extension("md"));
    let text = text.unwrap_or_default();

    let fails = expected.iter().any(|&result| result != "passed");
    let has_input = |input: &&str| {
        let input: Value = serde_json::from_str(input).unwrap();
        reports.iter().any(|it| *it.get("smallest").unwrap_or(&it["input"]) == input)
    };
    let is_said = |said: &&str| json.contains(said) || words(&text).contains(said);
    let is_fine = reports.iter().map(result).eq(expected)
        && ran.status.code() == Some(fails.into())
        && reports.iter().all(has_sound_hints)
        && stated(&source, "input").iter().all(has_input)
        && stated(&source, "says").iter().all(is_said)
        && (!fails || matches_its_snapshot(path, &steady(&text, &reports)));
    (!is_fine).then(|| format!("{}\n{json:.2000}\n{text}", path.display()))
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
    ($($language:ident: $extension:literal, $tools:expr;)*) => {
        #[test]
        fn every_language_is_listed() {
            crate::support::assert_every_language(&[$($extension),*]);
        }

        $(mod $language {
            #[test]
            fn faults_are_found_and_named() {
                super::check_all(&$tools, $extension, &["wrong", "slow", "broken"]);
            }

            #[test]
            fn right_code_passes_and_files_are_taken_as_people_save_them() {
                super::check_all(&$tools, $extension, &["right", "quirks", "programs", "sites"]);
            }
        })*
    };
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
