//! `ptw check`, against one plain compile and run of the same code.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::measure::{self, ratio, shown};

const ROUNDS: usize = 5;
/// With the right solution and the one with a bug, these make a class of eight.
const CLASSMATES: [&str; 6] =
    ["both_maximise", "greedy", "look_ahead", "one_short", "parity", "slip"];

/// A language, and what it takes to try a solution in it by hand.
struct Language {
    name: &'static str,
    extension: &'static str,
    /// What goes before the solution and after it, to make a program that calls it once.
    around: [&'static str; 2],
    /// A shell command that builds and runs that program.
    by_hand: &'static str,
}

const CPP: Language = Language {
    name: "cpp",
    extension: "cpp",
    around: [
        "#include <bits/stdc++.h>\n",
        "int main() { vector<int> a{1, 5, 2}; cout << Solution().predictTheWinner(a); }",
    ],
    by_hand: "g++ -std=gnu++2b -O2 Main.cpp && ./a.out",
};
const JAVA: Language = Language {
    name: "java",
    extension: "java",
    around: [
        "",
        "class Main { public static void main(String[] args) {
            System.out.print(new Solution().predictTheWinner(new int[] {1, 5, 2})); } }",
    ],
    by_hand: "javac Main.java && java Main",
};
const PYTHON: Language = Language {
    name: "python",
    extension: "py",
    around: ["", "print(Solution().predictTheWinner([1, 5, 2]))"],
    by_hand: "python3 Main.py",
};
const JAVASCRIPT: Language = Language {
    name: "javascript",
    extension: "js",
    around: ["", "console.log(predictTheWinner([1, 5, 2]));"],
    by_hand: "node Main.js",
};

pub fn run() {
    let columns = ["Solution", "First check", "Verdict", "Whole report", "By hand", "Ratio"];
    measure::table("`ptw check` on Predict the Winner", &columns);
    for language in [CPP, JAVA, PYTHON, JAVASCRIPT] {
        let [right, one_bug] = right_and_wrong(&language);
        for (name, code) in [("right", right), ("one_bug", one_bug)] {
            let name = format!("{name}.{}", language.extension);
            let program = [language.around[0], &code, language.around[1]].concat();
            compare(&name, &[(name.clone(), code)], &[], &language, &program);
        }
    }

    let program = fixture("programs/right.java");
    let files = [("cses.java".into(), program.clone())];
    let by_hand = Language { by_hand: "javac Main.java && echo 3 1 5 2 | java Main", ..JAVA };
    compare("cses.java, a correct program", &files, &["--judge", "cses"], &by_hand, &program);

    let others = CLASSMATES.map(|name| fixture(&format!("wrong/{name}.py")));
    let codes = right_and_wrong(&PYTHON).into_iter().chain(others);
    let files: Vec<_> = (1..).map(|number| format!("{number}.py")).zip(codes).collect();
    let program = files[0].1.clone() + PYTHON.around[1];
    let by_hand = Language { by_hand: "for _ in ?.py; do python3 Main.py; done", ..PYTHON };
    compare("Eight Python files", &files, &[], &by_hand, &program);
    compare("The same, with `--jobs 1`", &files, &["--jobs", "1"], &by_hand, &program);
}

fn right_and_wrong(language: &Language) -> [String; 2] {
    let code = measure::ptw(&["explain", "--code", language.name]).output().unwrap().stdout;
    let right = String::from_utf8(code).unwrap();
    let wrong = right.replace("max(", "min(");
    [right, wrong]
}

fn fixture(name: &str) -> String {
    let solutions = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions");
    fs::read_to_string(solutions.join(name)).unwrap()
}

/// Prints the row for these files.
fn compare(
    title: &str,
    files: &[(String, String)],
    flags: &[&str],
    language: &Language,
    program: &str,
) {
    let folder = tempfile::tempdir().unwrap();
    let main = (format!("Main.{}", language.extension), program.to_owned());
    for (name, code) in files.iter().chain([&main]) {
        fs::write(folder.path().join(name), code).unwrap();
    }
    let mut times: [Vec<Duration>; 4] = Default::default();
    // They take turns, so that a change in the machine's speed falls on them all.
    for _ in 0..ROUNDS {
        let start = Instant::now();
        let mut shell = Command::new("sh");
        let ran = shell.args(["-c", language.by_hand]).current_dir(&folder).output().unwrap();
        let by_hand = start.elapsed();
        if !ran.status.success() {
            return eprintln!("skipped {title}: `{}` failed", language.by_hand);
        }
        let cache = tempfile::tempdir().unwrap();
        let mut check = measure::ptw(&["check"]);
        check.args(files.iter().map(|(name, _)| name)).args(flags);
        check.current_dir(&folder).env("PTW_CACHE_DIR", cache.path());
        let is_right = title.contains("right");
        let [(_, first), (verdict, whole)] = [(); 2].map(|()| timed(&mut check, is_right));
        times.iter_mut().zip([first, verdict, whole, by_hand]).for_each(|(all, one)| all.push(one));
    }
    let medians @ [.., whole, by_hand] =
        times.map(|mut all| *all.select_nth_unstable(ROUNDS / 2).1);
    measure::row(&[&[title.into()], &medians.map(shown)[..], &[ratio(whole, by_hand)]].concat());
}

/// The time until the first verdict is printed, and until the command ends.
fn timed(check: &mut Command, is_right: bool) -> (Duration, Duration) {
    let start = Instant::now();
    let mut child = check.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.next().unwrap().unwrap();
    let verdict = start.elapsed();
    lines.for_each(drop);
    assert_eq!(child.wait().unwrap().code(), Some((!is_right).into()), "{check:?}");
    (verdict, start.elapsed())
}
