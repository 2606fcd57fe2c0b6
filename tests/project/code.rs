//! The code that `start` and `explain --code` hand out gets the verdict that it should.

use std::io::BufRead;

use serde_json::{Value, json};

use crate::support::{has_tools, ptw};

const STONE_GAMES: [&str; 9] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
const LESSON_LANGUAGES: [&str; 4] = ["python", "cpp", "java", "javascript"];

fn solutions_get_their_verdicts(language: &str, extension: &str) {
    let stages =
        ["scores", "recursion", "memo", "table", "one-row"].map(|it| format!("--stage {it}"));
    let forms = ["total", "two-moves", "turns", "pair"].map(|it| format!("--as {it}"));
    let games = STONE_GAMES.into_iter().flat_map(|game| {
        let stages = if ["vi", "ix"].contains(&game) { &["table"][..] } else { &["memo", "table"] };
        stages.iter().map(move |stage| format!("--game {game} --stage {stage}"))
    });
    let folder = tempfile::tempdir().unwrap();
    // All hundred take minutes. So each language takes its turn, and every method is checked in one.
    let turn = LESSON_LANGUAGES.iter().position(|it| *it == language).unwrap();
    let wants_all = std::env::var_os("PTW_ALL_FIXTURES").is_some();
    let (skipped, step) = if wants_all { (0, 1) } else { (turn, LESSON_LANGUAGES.len()) };
    let all = stages.into_iter().chain(forms).chain(games);
    let wanted: Vec<String> = all.skip(skipped).step_by(step).collect();
    for (place, flags) in wanted.iter().enumerate() {
        let code = ptw(["explain", "--code", language]).args(flags.split(' ')).assert().success();
        let file = folder.path().join(format!("{place:02}.{extension}"));
        std::fs::write(&file, &code.stderr_eq("").get_output().stdout).unwrap();
    }
    // One check of them all shares what it learns of the compiler.
    let ran = ptw(["check", "--json"]).arg(folder.path()).output().unwrap();
    let reports: Vec<Value> =
        ran.stdout.lines().map(|it| serde_json::from_str(&it.unwrap()).unwrap()).collect();
    assert_eq!(reports.len(), wanted.len(), "{ran:?}");
    for (flags, report) in wanted.iter().zip(reports) {
        let flags: Vec<&str> = flags.split(' ').collect();
        // Each stage is what the advice on the one before leads to.
        let result = match flags[1] {
            "scores" => json!(["slow", ["carries-scores"]]),
            "recursion" => json!(["slow", ["no-memo"]]),
            _ => json!(["passed", []]),
        };
        assert_eq!(json!([report["verdict"], report["mistakes"]]), result, "{flags:?}: {report}");
        let numeral = report["game"].as_str().unwrap().strip_prefix("stone-game");
        let numeral = numeral.map(|end| end.strip_prefix('-').unwrap_or("i"));
        assert_eq!(numeral, (flags[0] == "--game").then_some(flags[1]));
    }
}

/// Between them these take each kind of argument, and return each kind of answer.
const STARTERS: [[&str; 2]; 5] = [
    ["--game", "iii"],
    ["--game", "iv"],
    ["--game", "vi"],
    ["--judge", "gfg"],
    ["--judge", "cses"],
];

fn starters_are_unfinished(extension: &str) {
    for flags in STARTERS {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(format!("mine.{extension}"));
        ptw(["start"]).arg(&file).args(flags).assert().success();
        let judge = if flags[0] == "--judge" { &flags[..] } else { &[] };
        let ran = ptw(["check", "--csv"]).args(judge).arg(&file).assert().code(1);
        ran.stdout_eq(
            "...\n[..],\"crashed\",\"constant\",[..],\"This solution is not started.\",[..]\n",
        );
    }
}

macro_rules! languages {
    ($($language:ident: $extension:literal, $tools:expr $(, $has_code:ident)?;)*) => {
        #[test]
        fn every_language_is_listed() {
            crate::support::assert_every_language(&[$($extension),*]);
        }

        $(mod $language {
            #[test]
            fn starters_build_and_are_unfinished() {
                if super::has_tools(&$tools) {
                    super::starters_are_unfinished($extension);
                }
            }

            $(#[test]
            fn $has_code() {
                if super::has_tools(&$tools) {
                    super::solutions_get_their_verdicts(stringify!($language), $extension);
                }
            })?
        })*
    };
}

languages! {
    python: "py", ["python3"], solutions_pass_unless_they_have_no_memo;
    cpp: "cpp", ["g++"], solutions_pass_unless_they_have_no_memo;
    java: "java", ["javac", "java"], solutions_pass_unless_they_have_no_memo;
    javascript: "js", ["node"], solutions_pass_unless_they_have_no_memo;
    typescript: "ts", ["node", "tsc"];
    go: "go", ["go"];
    rust: "rs", ["rustc"];
    c: "c", ["gcc"];
}

#[test]
fn start_names_the_file_after_the_game_and_never_replaces_it() {
    let folder = tempfile::tempdir().unwrap();
    let start = || ptw(["start", "--game", "1690"]).current_dir(folder.path()).assert();
    start().success().stdout_eq("...\n  ptw check stone-game-vii.py\n...");
    let file = folder.path().join("stone-game-vii.py");
    let text = std::fs::read_to_string(&file).unwrap();
    assert!(
        text.contains("2 to 1,000 numbers") && text.contains("[5, 3, 1, 4, 2]  ->  6"),
        "{text}"
    );

    std::fs::write(&file, "my work").unwrap();
    start().code(2).stderr_eq("error: stone-game-vii.py already exists; [..]\n");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "my work");
}

#[test]
fn start_writes_nothing_for_a_language_or_a_judge_that_it_lacks() {
    let folder = tempfile::tempdir().unwrap();
    for words in
        [&["mine.kt"][..], &["mine"], &["--judge", "cses", "--game", "ii"], &["no/such.py"]]
    {
        ptw(["start"]).args(words).current_dir(folder.path()).assert().code(2).stdout_eq("");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn every_starter_is_plain_ascii() {
    let folder = tempfile::tempdir().unwrap();
    for game in STONE_GAMES.into_iter().chain(["486"]) {
        let file = folder.path().join(format!("{game}.java"));
        ptw(["start", "--game", game]).arg(&file).assert().success();
        assert!(std::fs::read(&file).unwrap().is_ascii(), "{game}");
    }
}

#[test]
fn code_that_does_not_exist_is_refused() {
    for flags in [
        ["-g", "vi", "--stage", "memo"],
        ["-g", "ii", "--stage", "scores"],
        ["-g", "ii", "--as", "pair"],
    ] {
        ptw(["explain", "--code", "java"]).args(flags).assert().code(2).stdout_eq("");
    }
}

#[test]
fn the_walk_counts_the_work_on_the_users_row() {
    let walk = ptw(["explain", "--stages", "1", "5", "233", "7"]).assert().success();
    let text = String::from_utf8(walk.get_output().stdout.clone()).unwrap();
    let mut rest = &*text.split_whitespace().collect::<Vec<_>>().join(" ");
    for fact in [
        "234 to 7 true",
        "8 to 233 false",
        "15 keys for 10 positions",
        "15 calls.",
        "10 intervals",
        "4 numbers",
    ] {
        rest = rest.split_once(fact).unwrap_or_else(|| panic!("no {fact:?} in: {text}")).1;
    }
}
