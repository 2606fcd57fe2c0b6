//! `ptw solve` as users run it.

use std::fmt::Write;

use serde_json::json;

use crate::support::{json_lines, ptw};

fn says(arguments: &[&str], expected: &str) {
    ptw(["solve"]).args(arguments).assert().success().stdout_eq(expected).stderr_eq("");
}

fn refuses(command: snapbox::cmd::Command, expected: &str) {
    let errors = String::from_utf8(command.assert().code(2).get_output().stderr.clone()).unwrap();
    assert!(errors.contains(expected), "{errors}");
}

/// A row that is long enough to start threads, and its text.
fn long_row(value: impl Fn(i64) -> i64, separator: &str) -> (Vec<i64>, String) {
    let row: Vec<i64> = (0..300_001).map(value).collect();
    let mut text = String::new();
    row.iter().for_each(|value| write!(text, "{value}{separator}").unwrap());
    (row, text)
}

#[test]
fn the_result_is_in_plain_words() {
    says(&["1", "5", "2"], "Player 1 loses, 3 to 5, by a margin of 2.\n");
    says(&["[1,5,233,7]"], "Player 1 wins, 234 to 12, by a margin of 222.\n");
    says(&["4", "4"], "Player 1 wins, 4 to 4: the scores are equal, and a tie goes to Player 1.\n");
}

#[test]
fn negative_arguments_are_numbers_and_not_flags() {
    for arguments in
        [&["-1", "2"][..], &["-1,2"], &["-1e0,", "2", "--threads", "1"], &["--", "-1", "2"]]
    {
        says(arguments, "Player 1 wins, 2 to -1, by a margin of 3.\n");
    }
}

#[test]
fn rows_on_one_line_are_told_apart() {
    says(
        &["[1]", "[2]"],
        "line 1: Player 1 wins, 1 to 0[..]\nline 1, column 5: Player 1 wins, 2 to 0[..]\n",
    );
}

#[test]
fn json_is_exact_past_64_bits() {
    let largest = i64::MAX.to_string();
    says(
        &["--json", &largest, &largest, &largest],
        "{\"game\":\"predict-the-winner\",\"answer\":true,\"winner\":1,\"margin\":9223372036854775807,\
         \"scores\":[18446744073709551614,9223372036854775807]}\n",
    );
}

#[test]
fn the_line_lists_every_move_in_json_and_the_ends_in_text() {
    let line = json!([
        {"player": 1, "move": "left", "gain": 8},
        {"player": 2, "move": "right", "gain": 3},
        {"player": 1, "move": "left", "gain": 1},
    ]);
    assert_eq!(json_lines(ptw(["solve", "--json", "--line", "8,1,3"]))[0]["line"], line);

    let run = ptw(["solve", "--line"]).stdin("1 ".repeat(1_001)).assert().success();
    let text = String::from_utf8_lossy(&run.get_output().stdout);
    assert_eq!(text.lines().count(), 42);
    assert!(text.contains("961 moves not shown") && text.ends_with("501 to 500\n"), "{text}");
}

#[test]
fn each_judge_gets_its_own_output() {
    for (judge, input, output) in [
        ("leetcode", "[1,5,2]\n[1,500, 233,7]\n", "false\ntrue\n"),
        ("cses", "4\n4 5 1 3\n", "8\n"),
        ("atcoder", "3\n10\n100\n10\n", "-80\n"),
        ("usaco", "6\n4 7 2 9\n5 2\n", "18 11\n"),
    ] {
        ptw(["solve", "--judge", judge]).stdin(input).assert().success().stdout_eq(output);
    }
    refuses(
        ptw(["solve", "--judge", "cses"]).stdin("4\n1 5 2"),
        "the count is \"4\", but 3 numbers follow",
    );
    refuses(ptw(["solve", "--judge", "cses", "--game", "877", "1", "1"]), "cses does not have");
}

#[test]
fn long_rows_give_the_librarys_margin_from_files_and_pipes_on_any_threads() {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("row");
    for (row, text) in [
        long_row(|index| index * index % 9_999_991, " "),
        long_row(|index| index * index % 1_999_999_973 - 999_999_999, "\r\n"),
        long_row(|index| (index - 100_000).abs(), ", "),
        long_row(|index| index.wrapping_mul(0x5851_f42d_4c95_7f2d), ","),
    ] {
        std::fs::write(&path, &text).unwrap();
        let scores =
            predict_the_winner::solve(&row).scores().map(|score| score.to_string()).join(",");
        for threads in ["1", "2", "3", "16"] {
            let solve = || ptw(["solve", "--json", "--threads", threads]);
            for command in [solve().arg(&path), solve().stdin(text.clone())] {
                assert_eq!(json_lines(command)[0]["scores"].to_string(), format!("[{scores}]"));
            }
        }
    }
}

#[test]
fn many_short_rows_keep_their_results_and_errors_in_order_on_any_threads() {
    let row = |line: i64| -> Vec<_> {
        (0..=line % 23).map(|at| (line + at).pow(3) % 9_999_991).collect()
    };
    let is_bad = |line: &i64| line % 9_001 == 0;
    let text = |line| if is_bad(&line) { "[1, x]\n".into() } else { format!("{:?}\n", row(line)) };
    let text: String = (1..20_000).map(text).collect();
    type Margin = fn(&[i64]) -> i128;
    let games: [(&str, Margin); 2] = [
        ("486", |row| predict_the_winner::solve(row).margin()),
        ("vii", |row| predict_the_winner::stone_game::vii(row)),
    ];
    for ((game, margin), threads) in games.into_iter().zip(["3", "1"]) {
        let solve = ptw(["solve", "--json", "--game", game, "--threads", threads]);
        let run = solve.stderr_to_stdout().stdin(text.clone()).assert().code(2);
        let said = String::from_utf8_lossy(&run.get_output().stdout).into_owned();
        let said: Vec<_> = said.lines().filter(|said| !said.contains("help:")).collect();
        assert_eq!(said.len(), 19_999);
        for (said, line) in said.into_iter().zip(1..) {
            let is_right = if is_bad(&line) {
                said.contains(&format!("line {line}, column 5"))
            } else {
                said.contains(&format!("\"margin\":{},", margin(&row(line))))
                    && said.ends_with(&format!("\"input_line\":{line}}}"))
            };
            assert!(is_right, "line {line}: {said}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_program_that_writes_a_row_and_waits_gets_its_answer() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};

    let mut solve = Command::new(env!("CARGO_BIN_EXE_ptw"));
    let mut solve = solve
        .args(["solve", "--json"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut rows, answers) = (solve.stdin.take().unwrap(), solve.stdout.take().unwrap());
    let (sender, answer) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(answers).lines().try_for_each(|line| sender.send(line))
    });
    for (row, margin) in [("nums = [1,5,2]", -2), ("[7]", 7), ("1 5 233 7", 222)].repeat(5) {
        writeln!(rows, "{row}").unwrap();
        let answer = answer.recv_timeout(std::time::Duration::from_secs(60)).unwrap().unwrap();
        assert!(answer.contains(&format!("\"margin\":{margin},")), "{answer}");
    }
    drop(rows);
    assert!(solve.wait().unwrap().success());
}

#[test]
fn a_scanner_can_be_chosen_by_name() {
    let solve =
        |name| ptw(["solve", "--judge", "leetcode"]).env("PTW_SCANNER", name).stdin("[1,5,2]");
    solve("portable").assert().success().stdout_eq("false\n");
    refuses(solve("mmx"), "portable");
}

#[test]
fn several_files_are_named_and_a_missing_one_stops_no_other() {
    let scratch = tempfile::tempdir().unwrap();
    std::fs::write(scratch.path().join("1.in"), "1 5 2").unwrap();
    ptw(["solve", "1.in", "2.in", "-"])
        .current_dir(scratch.path())
        .stdin("7")
        .assert()
        .code(2)
        .stdout_eq(
            "1.in: line 1: Player 1 loses, [..]\nstandard input: line 1: Player 1 wins, [..]\n",
        )
        .stderr_eq("error: 2.in: no such file[..]\n...");
    refuses(ptw(["solve"]).arg(scratch.path()), "error: ");
}

#[test]
fn two_rows_and_one_number_are_read_as_problem_pages_show_them() {
    let answers = |game: &str, text: &str| -> Vec<_> {
        json_lines(ptw(["solve", "--json", "--game", game]).stdin(text))
            .iter()
            .map(|result| result["answer"].clone())
            .collect()
    };
    for text in [
        "aliceValues = [1,3], bobValues = [2,1]",
        "bobValues = [2,1]\naliceValues = [1,3]",
        "{\"aliceValues\": [1,3], \"bobValues\": [2,1]}",
        "1 3\n2 1",
        "alice,bob\n1,2\n3,1",
    ] {
        assert_eq!(answers("1686", text), [1], "{text}");
    }
    for text in [
        "n = 7\nn = 4",
        "7\n4",
        "{\"n\": 7}\n{\"n\": 4}",
        "Input: n = 7\nOutput: false\n\nInput: n = 4",
    ] {
        assert_eq!(answers("1510", text), [false, true], "{text}");
    }
    refuses(ptw(["solve", "--game", "1686", "[1,3]"]), "takes two rows");
    refuses(ptw(["solve", "--game", "1510", "1", "3"]), "takes one number");
}

#[test]
fn completions_and_man_pages_cover_the_flags() {
    for arguments in
        [["completions", "bash"], ["completions", "zsh"], ["completions", "fish"], ["man", "solve"]]
    {
        let run = ptw(arguments).assert().success();
        assert!(String::from_utf8_lossy(&run.get_output().stdout).contains("threads"));
    }
}

#[cfg(target_os = "linux")]
mod when_the_system_says_no {
    use super::refuses;

    fn shell(script: &str) -> snapbox::cmd::Command {
        snapbox::cmd::Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_ptw")])
    }

    #[test]
    fn a_full_disk_is_an_error() {
        refuses(shell("\"$0\" solve 1 5 2 > /dev/full"), "cannot write to standard output");
    }

    #[test]
    fn a_closed_pipe_ends_quietly() {
        let script = "yes 1 5 2 | { \"$0\" solve; echo $? >&2; } | head -n 1";
        shell(script).assert().success().stdout_eq("line 1: [..]\n").stderr_eq("0\n");
    }

    #[test]
    fn threads_that_do_not_fit_in_memory_are_not_started() {
        for cap in ["-d 30000", "-d 200000", "-v 300000"] {
            let rows = "yes 1 5 2 | head -n 2000000";
            let script =
                format!("{rows} | (ulimit {cap}; \"$0\" solve --layout one --threads 256)");
            shell(&script).assert().success().stdout_eq("Player 1 [..]\n");
        }
    }

    #[test]
    fn threads_start_under_valgrind() {
        if !crate::support::has_tools(&["valgrind"]) {
            return;
        }
        let solve = "valgrind -q --tool=none \"$0\" solve --threads 2";
        shell(&format!("seq 300000 | {solve}")).assert().success().stdout_eq("Player 1 [..]\n");
    }

    #[test]
    fn a_test_that_cannot_be_made_is_an_error_and_leaves_no_file() {
        for (cap, length, cause) in
            [("-d 100000", "1e8", "memory"), ("-f 10", "1e5", "cannot write")]
        {
            let scratch = tempfile::tempdir().unwrap();
            let script = format!("ulimit {cap}; \"$0\" generate -n {length} --out .");
            refuses(shell(&script).current_dir(scratch.path()), cause);
            assert_eq!(scratch.path().read_dir().unwrap().count(), 0);
        }
    }

    #[test]
    fn a_row_that_outgrows_memory_is_an_error() {
        for flags in ["--threads 1", "--threads 2", "--line"] {
            let script = format!("seq 100000000 | (ulimit -d 60000; \"$0\" solve {flags})");
            refuses(shell(&script), "does not fit in memory");
        }
    }
}
