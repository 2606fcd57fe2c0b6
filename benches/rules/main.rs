//! Plants one, two and three bugs in the model solutions, and counts how often each rule of `check`
//! points to a line that has one. `cargo bench --bench rules -- python` takes one language.

mod plant;

use std::collections::BTreeMap;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use plant::Bug;
use serde_json::Value;

/// Each with how many files are made from a solution, with one, two and three bugs.
const LANGUAGES: [(&str, [usize; 3]); 4] =
    [("python", [3, 1, 1]), ("javascript", [2, 1, 0]), ("java", [2, 1, 0]), ("cpp", [2, 1, 0])];

/// A file with bugs on these lines, and its report.
struct Sample {
    path: PathBuf,
    planted: Vec<usize>,
    report: Value,
}

/// A line that a report points to.
struct Finding<'a> {
    rule: &'a str,
    /// The first is the one that it is shown at. It may offer others.
    lines: Vec<usize>,
}

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let mut solutions = Vec::new();
    for (language, counts) in LANGUAGES {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/solutions").join(language);
        let files = folder.read_dir().unwrap().map(|entry| (entry.unwrap().path(), counts));
        solutions
            .extend(files.filter(|_| wanted.is_empty() || wanted.iter().any(|it| it == language)));
    }
    let (waiting, samples) = (Mutex::new(solutions), Mutex::new(Vec::new()));
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some((path, counts)) = { waiting.lock().unwrap().pop() } {
                    let made = samples_of(&path, counts);
                    samples.lock().unwrap().extend(made);
                }
            });
        }
    });
    let mut samples = samples.into_inner().unwrap();
    samples.sort_by(|a, b| a.path.cmp(&b.path));
    print_rules(&samples);
    print_coverage(&samples);
}

/// Only bugs that fail alone, each on a line of its own, are planted together.
fn samples_of(solution: &Path, counts: [usize; 3]) -> Vec<Sample> {
    let code = fs::read_to_string(solution).unwrap();
    let mut bugs = plant::all(&code);
    let seed = std::env::var("SEED").unwrap_or_default();
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    bugs.sort_by_cached_key(|bug| {
        hasher.hash_one((&seed, plant::with(&code, std::slice::from_ref(bug))))
    });
    let (mut samples, mut failing): (Vec<Sample>, Vec<Bug>) = Default::default();
    for bug in bugs {
        if failing.len() < counts[0] && failing.iter().all(|other| other.line != bug.line) {
            let sample = checked(solution, &code, std::slice::from_ref(&bug));
            failing.extend(sample.is_some().then_some(bug));
            samples.extend(sample);
        }
    }
    for size in [2, 3] {
        let groups = failing.windows(size).step_by(2).take(counts[size - 1]);
        samples.extend(groups.filter_map(|group| checked(solution, &code, group)));
    }
    samples
}

/// None unless it gives a wrong answer or crashes.
fn checked(solution: &Path, code: &str, bugs: &[Bug]) -> Option<Sample> {
    let planted: Vec<usize> = bugs.iter().map(|bug| bug.line).collect();
    let lines: String = planted.iter().map(|line| format!("{line}-")).collect();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("planted");
    let path = folder.join(lines + solution.file_name()?.to_str()?);
    fs::create_dir_all(folder).unwrap();
    fs::write(&path, plant::with(code, bugs)).unwrap();
    let mut check = Command::new(env!("CARGO_BIN_EXE_ptw"));
    let output = check.args(["check", "--json", "--fix"]).arg(&path).output().unwrap().stdout;
    fs::write(path.with_added_extension("json"), &output).unwrap();
    let report: Value = serde_json::from_slice(&output).ok()?;
    matches!(report["verdict"].as_str()?, "wrong" | "crashed").then_some(Sample {
        path,
        planted,
        report,
    })
}

impl Sample {
    fn findings(&self) -> impl Iterator<Item = Finding<'_>> {
        let offered =
            regex_lite::Regex::new(r"(?:change on|or|and to `[^`]*` on) line (\d+)").unwrap();
        self.report["where"].as_array().unwrap().iter().map(move |place| {
            let others = offered.captures_iter(place["finding"].as_str().unwrap());
            let first = place["line"].as_u64().unwrap() as usize;
            let lines = [first].into_iter().chain(others.map(|it| it[1].parse().unwrap()));
            Finding { rule: place["rule"].as_str().unwrap(), lines: lines.collect() }
        })
    }

    fn has_a_bug(&self, lines: &[usize]) -> bool {
        lines.iter().any(|line| self.planted.contains(line))
    }
}

fn print_rules(samples: &[Sample]) {
    let mut counts: BTreeMap<&str, [usize; 3]> = BTreeMap::new();
    for sample in samples {
        for Finding { rule, lines } in sample.findings() {
            let [fired, first, any] = counts.entry(rule).or_default();
            *fired += 1;
            *first += usize::from(sample.has_a_bug(&lines[..1]));
            *any += usize::from(sample.has_a_bug(&lines));
            if !sample.has_a_bug(&lines[..1]) {
                eprintln!("{rule} points to {lines:?} in {}", sample.path.display());
            }
        }
    }
    println!(
        "\n| Rule | Fired | Named a line with a bug | Named that line first |\n|---|---|---|---|"
    );
    for (rule, [fired, first, any]) in counts {
        println!("| `{rule}` | {fired} | {any} | {first} |");
    }
}

fn print_coverage(samples: &[Sample]) {
    println!(
        "\n| Bugs | Files | Every line was named | Some were | `--fix` had a change |\n|---|---|---|---|---|"
    );
    for size in 1..=3 {
        let files: Vec<&Sample> = samples.iter().filter(|it| it.planted.len() == size).collect();
        let found = |sample: &Sample| {
            sample
                .planted
                .iter()
                .filter(|line| sample.findings().any(|it| it.lines.contains(line)))
                .count()
        };
        let count = |holds: &dyn Fn(&Sample) -> bool| files.iter().filter(|it| holds(it)).count();
        let (all, some) =
            (count(&|it| found(it) == size), count(&|it| (1..size).contains(&found(it))));
        println!(
            "| {size} | {} | {all} | {some} | {} |",
            files.len(),
            count(&|it| it.report["patch"].is_string())
        );
    }
}
