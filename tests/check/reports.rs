//! The report on one solution.

use serde_json::json;
use snapbox::str;

use super::*;

#[test]
fn a_wrong_answer_is_shown_named_and_followed_by_commands_that_work() {
    need!("python3");
    let ran =
        check(solutions().join("wrong"), &["greedy.py"]).assert().code(1).stdout_eq(str![[r#"
greedy.py: Predict the Winner (486) in Python

Wrong answer.
Your code fails on this input:

  Input     nums = [2,8,4,1]
  Yours     false
  Expected  true

Among inputs with values 0 to 3, the smallest one that fails is [0,1,0,0].

Line 7 | scores[turn] += nums.pop(0) if nums[0] >= nums[-1] else nums.pop()
  Line 7 chooses a move only from the values that it sees now. Your code does
  not compare how the game would end after each move.

The mistake is `greedy`. The code takes the end that looks better now.
  Evidence  On all 372 tests, your code gave the same answers as a known wrong
            solution. That solution always takes the larger end. Your code was
            wrong on 29 of the tests.
  Advice    When you take an end, the opponent can take the number next to it.
            Compare whole games, not single numbers.

See an explanation, or play this input:
  ptw explain --mistake greedy 2 8 4 1
  ptw play 2 8 4 1

If you are stuck, --hint 1 gives a first hint.

"#]]);
    let text = String::from_utf8(ran.get_output().stdout.clone()).unwrap();
    for command in text.lines().filter_map(|line| line.strip_prefix("  ptw ")) {
        support::ptw(command.split(' ')).stdin("quit\n").assert().success();
    }
}

#[test]
fn a_pass_says_what_was_covered() {
    need!("python3");
    let folder = folder_of(&[("stone.py", RIGHT)]);
    check(&folder, &["stone.py"]).assert().success().stderr_eq("").stdout_eq(str![[r#"
stone.py: Stone Game (877) in Python

Passed all 3,906 tests.

  2,184  every valid input of up to 6 numbers with values 1 to 4
     75  ties, zeros, extreme values and other special cases
     19  inputs that show the known mistakes
  1,468  short random inputs
    150  longer random inputs
     10  the largest inputs, up to n = 500

The running time showed no exponential growth.

Even `return true` is correct here. The number of piles is even. So the first
player can take all the piles at odd indices, or all the piles at even indices.
The total is odd, so one of these two sets has more stones.

What to try next:
  Continue with Stone Game VII:
    ptw start --game 1690

"#]]);
}

#[test]
fn a_crash_quotes_the_users_line() {
    need!("python3");
    check(solutions().join("broken"), &["index.py"]).assert().code(1).stdout_eq(str![[r#"
index.py: Predict the Winner (486) in Python

Your code crashed.
Your code fails on this input:

  Input     nums = [1]
  Expected  true

Among inputs with values 0 to 3, the smallest one that fails is [0].

  IndexError: list index out of range
    at index.py:5 in predictTheWinner

Line 5 | return nums[0] >= nums[1]
  Line 5 uses `nums[1]`, but the indices of `nums` go from 0 to 0.

If you are stuck, --hint 1 gives a first hint.

"#]]);
}

#[test]
fn json_has_the_fixed_keys() {
    need!("python3");
    assert_eq!(
        report(check(solutions().join("wrong"), &["greedy.py", "--json"])),
        json!({
            "file": "greedy.py", "game": "predict-the-winner", "language": "python", "tests": 88,
            "verdict": "wrong", "mistakes": ["greedy"],
            "input": [[2, 8, 4, 1]], "smallest": [[0, 1, 0, 0]], "expected": true, "got": false,
            "output": "", "patterns": [],
            "where": [{"line": 7, "rule": "no-search",
                "finding": "Line 7 chooses a move only from the values that it sees now. \
                Your code does not compare how the game would end after each move."}],
        })
    );
}

#[test]
fn names_and_encodings_do_not_matter_and_nothing_is_left_behind() {
    need!("python3");
    let name = "1140. 石子 $(touch x); 'a' \x1b[31m.py";
    let text =
        format!("\u{feff}import shared  # 游戏\n{RIGHT}open('log', 'w')\n").replace('\n', "\r\n");
    let (folder, scratch) = (folder_of(&[(name, &text), ("shared.py", "")]), folder_of(&[]));
    let ran = check(&folder, &[name]).env("TMPDIR", scratch.path()).assert().success();
    let output = String::from_utf8(ran.get_output().stdout.clone()).unwrap();
    assert!(output.contains("Stone Game (877)") && !output.contains(['\x1b']), "{output}");
    assert!(!output.contains("was skipped"), "{output}");
    assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    assert_eq!([&folder, &scratch].map(|it| it.path().read_dir().unwrap().count()), [2, 0]);
}

#[test]
fn a_command_gets_its_arguments_as_typed_and_runs_where_it_was_started() {
    let folder = folder_of(&[("say it.sh", "echo \"$1\"\n")]);
    let arguments = ["--judge", "atcoder", "--json", "--", "sh", "say it.sh", "-1,2"];
    let report = report(check(&folder, &arguments));
    assert_eq!([&report["got"], &report["input"]], [&json!("-1,2"), &json!([[3, 1, 5]])]);
    assert_eq!(report["mistakes"], json!(["constant"]));
}

#[test]
fn the_help_says_that_it_is_no_sandbox() {
    for flag in ["-h", "--help"] {
        let help = support::ptw(["check", flag]).output().unwrap().stdout;
        assert!(String::from_utf8(help).unwrap().contains("it is not a sandbox."));
    }
}

#[test]
fn a_fix_is_given_only_when_asked_for_and_applies_to_the_file_as_saved() {
    need!("python3");
    need!("patch");
    let saved = format!("\u{feff}{}", solution("wrong/slip.py").trim_end().replace('\n', "\r\n"));
    let folder = folder_of(&[("slip.py", &saved)]);
    let plain = report(check(&folder, &["slip.py", "--json"]));
    assert!(plain.get("patch").is_none() && plain["where"][0]["line"] == 12, "{plain}");
    let text = check(&folder, &["slip.py", "--fix"]).assert().code(1).get_output().stdout.clone();
    assert_eq!(fs::read_to_string(folder.path().join("slip.py")).unwrap(), saved);
    let patch = snapbox::cmd::Command::new("patch").args(["--binary", "-p0"]).current_dir(&folder);
    patch.stdin(text).assert().success();
    check(&folder, &["slip.py"]).assert().success();
}

#[test]
fn a_fix_is_of_the_text_that_was_checked_though_the_file_is_saved_meanwhile() {
    need!("python3");
    let saves = "open(os.environ['OWN'], 'w').write('# Another text.\\n' * 20)\n";
    let folder = folder_of(&[("slip.py", &(solution("wrong/slip.py") + saves))]);
    let command = check(&folder, &["slip.py", "--json", "--fix"]);
    let report = report(command.env("OWN", folder.path().join("slip.py")));
    let changes = report["patch"].as_str().unwrap().lines().skip(2);
    let changes: Vec<_> =
        changes.filter_map(|it| it.strip_prefix(['-', '+'])).map(str::trim).collect();
    assert_eq!(changes, ["right = nums[j] - dp[i][j]", "right = nums[j] - dp[i][j - 1]"]);
    assert!(report["notes"][0].as_str().unwrap().contains("saved again"), "{report}");
}

#[test]
fn growth_is_counted_so_that_every_run_gives_the_same_figures() {
    need!("python3");
    let figures =
        "...\n  n = 17  6,966 steps\n  n = 21  74,446 steps\n  n = 25  855,242 steps\n...";
    check(solutions().join("slow"), &["ii_plain.py"]).assert().code(1).stdout_eq(figures);
}

#[test]
fn a_whole_program_has_its_steps_counted_too() {
    for (tool, name, code) in [
        (
            "python3",
            "a.py",
            "input()\na = list(map(int, input().split()))\n\
            f = lambda i, j: 0 if i > j else max(a[i] - f(i + 1, j), a[j] - f(i, j - 1))\nprint(f(0, len(a) - 1))",
        ),
        (
            "node",
            "a.js",
            "const [n, ...a] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);\n\
            const f = (i, j) => i > j ? 0 : Math.max(a[i] - f(i + 1, j), a[j] - f(i, j - 1));\nconsole.log(f(0, n - 1));",
        ),
        (
            "gcc",
            "a.c",
            "#include <stdio.h>\nlong n, a[3000];\nlong f(int i, int j) { if (i > j) return 0;\n\
            long l = a[i] - f(i + 1, j), r = a[j] - f(i, j - 1); return l > r ? l : r; }\n\
            int main() { scanf(\"%ld\", &n); for (int i = 0; i < n; i++) scanf(\"%ld\", a + i); printf(\"%ld\", f(0, n - 1)); }",
        ),
    ] {
        need!(tool);
        let folder = folder_of(&[(name, code)]);
        let ran = check(&folder, &[name, "--judge", "atcoder"]).assert().code(1);
        ran.stdout_eq("...\n  n = 19  1,048,[..] steps\n...");
    }
}

#[test]
fn the_fixed_code_settles_what_a_table_means() {
    need!("python3");
    let tables = "...\n  Yours │  0   1   2     Correct │  0   1   2\n      0 │  2   5  [1]          0 │  2      -2\n...";
    check(solutions().join("wrong"), &["slip.py"]).assert().code(1).stdout_eq(tables);
}

#[test]
fn one_input_shows_what_each_language_printed() {
    for (tool, name, text) in [
        ("python3", "a.py", "def stoneGame(p):\n    print('saw', p[0], end='')\n    return True"),
        ("node", "a.js", "function stoneGame(p) { console.log('saw', p[0]); return true; }"),
        ("gcc", "a.c", "bool stoneGame(int *p, int n) { printf(\"saw %d\", p[0]); return p[n]; }"),
        (
            "javac",
            "a.java",
            "class Solution { boolean stoneGame(int[] p) { System.out.print(\"saw \" + p[0]); return true; } }",
        ),
        (
            "rustc",
            "a.rs",
            "impl Solution { fn stone_game(p: Vec<i32>) -> bool { print!(\"saw {}\", p[0]); true } }",
        ),
    ] {
        need!(tool);
        let folder = folder_of(&[(name, text)]);
        let report = report(check(&folder, &[name, "--json", "--input", "[7, 2]"]));
        assert_eq!(
            (report["output"].as_str().map(str::trim_end), &report["tests"]),
            (Some("saw 7"), &json!(1)),
            "{report}"
        );
    }
}

#[test]
fn what_start_writes_is_unfinished_and_a_pass_leads_to_the_next_start() {
    need!("python3");
    let folder = folder_of(&[("stone.py", RIGHT)]);
    let passed = String::from_utf8(check(&folder, &["stone.py"]).output().unwrap().stdout).unwrap();
    let next = passed.lines().find_map(|line| line.trim().strip_prefix("ptw start")).unwrap();
    support::ptw(["start"]).args(next.split_whitespace()).current_dir(&folder).assert().success();
    let report = report(check(&folder, &["stone-game-vii.py", "--json"]));
    assert_eq!([&report["mistakes"], &report["where"]], [&json!(["constant"]), &json!([])]);
}

#[test]
fn a_starter_is_called_unfinished_and_not_a_crash() {
    need!("python3");
    let folder = folder_of(&[]);
    support::ptw(["start", "a.py"]).current_dir(&folder).assert().success();
    check(&folder, &["a.py"]).assert().code(1).stdout_eq(str![[r#"
a.py: Predict the Winner (486) in Python

Your code is unfinished.
It stops at the place where you still need to write the solution.

  NotImplementedError:
    at a.py:20 in predictTheWinner
      20 | raise NotImplementedError  # Your code goes here.

To get started, play a game, and then see it solved step by step:
  ptw play 5 2 1 7
  ptw explain 5 2 1 7

If you are stuck, --hint 1 gives a first hint.

"#]]);
}

#[test]
fn a_notebook_is_told_its_lines_by_cell() {
    need!("python3");
    let code = |lines: &[&str]| json!({"cell_type": "code", "source": lines});
    let cells = [code(&["x = 1"]), code(&["def stoneGame(piles):\n", "    return piles[7] > 0"])];
    let saved = serde_json::to_string_pretty(&json!({"cells": cells})).unwrap();
    let folder = folder_of(&[("a.ipynb", &saved)]);
    let shown = "...\nCell 2, line 2 | return piles[7] > 0\n  Line 2 of cell 2 [..]\n...";
    check(&folder, &["a.ipynb"]).assert().code(1).stdout_eq(shown);
}
