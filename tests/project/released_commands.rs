//! The commands of a release keep their exit statuses, their JSON keys and values, and their data.
//!
//! `released.jsonl` is what the release's own binary printed. To record it again, name that binary:
//! `PTW_RELEASED=path/to/ptw cargo test released_commands`.

use serde_json::{Value, json};
use snapbox::cmd::Command;

const RECORD: &str = "tests/project/released.jsonl";
/// Keys whose values are prose, or depend on which tests `check` runs.
const FREE_KEYS: [&str; 3] = ["message", "notes", "tests"];

const GAMES: [(&str, &str, &str); 10] = [
    ("486", "[1,5,233,7]", "r l"),
    ("stone-game", "[5,3,4,5]", "l l"),
    ("ii", "[2,7,9,4]", "1 1"),
    ("1406", "[1,-2,3,7]", "1 1"),
    ("iv", "7", "1 1 1 1"),
    ("v", "[6,2,3,4]", "1"),
    ("vi", "[2,4,3]\n[1,6,7]", "0 1 2"),
    ("vii", "[5,3,1,4]", "l l"),
    ("viii", "[-1,2,-3,4]", "2 2"),
    ("ix", "[5,1,2,3]", "0 1 2 3"),
];
const SHAPES: &str = "random small equal zeros min max extremes sorted reversed valley peak zigzag \
                      spikes steep";
const PASTES: [&str; 16] = [
    "1 5 2\n4 4\n",
    "3\n1 5 2\n",
    "1\n5\n2\n",
    "nums = [1, 5, 2]",
    "[[1,5,2],[4,4]]",
    "{\"nums\": [1, 5, 233, 7]}",
    "\u{feff}stones\r\n1\r\n5\r\n2\r\n",
    "name,value\na,1\nb,5\nc,2\n",
    "int a[] = {1, 5, 2};",
    "# a comment\n1, 5, −2\n",
    "9223372036854775807 -9223372036854775808 9223372036854775807",
    "9223372036854775808",
    "1 5.5 2",
    "[1, 5",
    "1 5 2\n1 x 2\n4 4\n",
    "",
];
const OTHERS: [&str; 20] = [
    "solve --json --threads 2 1 -5 2",
    "solve --json --layout lines 3 1 5 2",
    "solve --judge cses 3 1 -5 2",
    "solve --judge atcoder 3 1 5 2",
    "solve --judge usaco 3 1 5 2",
    "solve --judge cses 4 1 5 2",
    "solve --json -g v 1 -1",
    "solve --json -g iv 2000000000",
    "solve --json -g 292 1",
    "solve --json --judge cses 1 1",
    "solve --json no-such-file.txt",
    "generate --judge cses --game ii",
    "generate --judge usaco --length 101",
    "generate --defeats no-such-mistake",
    "explain --json --mistake no-such-mistake 1",
    "check --json no-such-file.py",
    "check --json tests/solutions/wrong/greedy.py",
    "check --json --game 486 --time-limit 20 --memory-limit 512 tests/solutions/broken/index.py",
    "check --json tests/solutions/broken/syntax.py",
    "no-such-command",
];

/// Each command line, with its standard input.
fn commands() -> Vec<(String, String)> {
    let mut all = Vec::new();
    let mut add = |command: String, input: &str| all.push((command, input.to_owned()));
    for (game, input, moves) in GAMES {
        for command in ["solve --json --line", "solve --judge leetcode", "explain --json"] {
            add(format!("{command} --game {game}"), input);
        }
        let row = input.replace('\n', " ");
        add(format!("play --json -g {game} {row}"), &moves.replace(' ', "\n"));
        for (seed, shape) in SHAPES.split(' ').enumerate() {
            add(format!("generate -g {game} --shape {shape} -n 8 --count 2 --seed {seed}"), "");
        }
        add(format!("generate -g {game} --count 3"), "");
    }
    for judge in ["leetcode", "cses", "atcoder", "usaco"] {
        for shape in SHAPES.split(' ') {
            add(format!("generate --judge {judge} --shape {shape} --length 20 --seed 7"), "");
        }
    }
    for mistake in "greedy no-memo recurrence loop-order tie base-case".split(' ') {
        add(format!("explain --json --mistake {mistake} 1 5 2"), "");
    }
    PASTES.iter().for_each(|paste| add("solve --json".into(), paste));
    add("solve --json --column b".into(), "a,b\n1,4\n5,4\n");
    OTHERS.iter().for_each(|&command| add(command.into(), ""));
    all
}

fn run(ptw: &str, command: &str, input: &str) -> Value {
    let ran = Command::new(ptw).args(command.split(' ')).stdin(input.to_owned()).output().unwrap();
    let text = String::from_utf8(ran.stdout).unwrap();
    let output = match command.contains("--json") {
        true => text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect(),
        false => Value::from(text),
    };
    json!({"command": command, "input": input, "status": ran.status.code(), "output": output})
}

/// Whether `now` has all that `released` had. It may have more keys.
fn keeps(now: &Value, released: &Value) -> bool {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => released.iter().all(|(key, old)| {
            // As CHANGELOG.md says, the input that was shown is now under `smallest`.
            match (now.get("smallest"), key.as_str()) {
                (Some(smallest), "input") => return smallest == old,
                (Some(_), "expected" | "got") => return now.contains_key(key),
                _ => {}
            }
            now.get(key).is_some_and(|new| FREE_KEYS.contains(&key.as_str()) || keeps(new, old))
        }),
        (Value::Array(now), Value::Array(released)) => {
            now.len() == released.len()
                && now.iter().zip(released).all(|(new, old)| keeps(new, old))
        }
        _ => now == released,
    }
}

#[test]
fn a_key_may_be_added_but_not_lost_or_changed() {
    let released = json!([{"margin": 1}]);
    assert!(keeps(&json!([{"margin": 1, "new": 2}]), &released));
    for now in [json!([{"new": 1}]), json!([{"margin": 2}]), json!([])] {
        assert!(!keeps(&now, &released));
    }
}

#[test]
fn every_recorded_command_gives_what_it_gave() {
    if let Ok(released) = std::env::var("PTW_RELEASED") {
        let line =
            |(command, input): &(String, String)| format!("{}\n", run(&released, command, input));
        std::fs::write(RECORD, commands().iter().map(line).collect::<String>()).unwrap();
    }
    let can_check = crate::support::has_tools(&["python3"]);
    let record = std::fs::read_to_string(RECORD).unwrap();
    assert_eq!(record.lines().count(), commands().len());
    let mut faults = Vec::new();
    for ((command, input), line) in commands().iter().zip(record.lines()) {
        if can_check || !command.starts_with("check") {
            let now = run(env!("CARGO_BIN_EXE_ptw"), command, input);
            if !keeps(&now, &serde_json::from_str(line).unwrap()) {
                faults.push(format!("released: {line}\n     now: {now}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
