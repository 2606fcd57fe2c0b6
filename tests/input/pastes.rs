//! Pastes that could be misread: another game's, or one with a total, counts or rounded numbers.

use super::{refusal, rows};
use crate::support::{self, json_lines, ptw};

/// LeetCode's answer to each game in the text.
fn answers(flags: &[&str], text: &str) -> String {
    let results = json_lines(ptw(["solve", "--json"]).args(flags).stdin(text));
    results.iter().map(|result| result["answer"].to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_paste_of_another_game_is_refused_with_a_flag_that_reads_it() {
    for (text, numeral, answer) in [
        ("877. Stone Game\nInput: [5,3,4,5]\nSimilar Questions\nStone Game V", "", "true"),
        ("piles = [2,7,9,4,4]", "-ii", "10"),
        ("https://leetcode.com/problems/stone-game-ii/\n[2,7,9,4,4]", "-ii", "10"),
        ("1406. Stone Game III\n1 2 3 7", "-iii", "\"Bob\""),
        ("1406. 石子游戏 III\n输入：values = [1,2,3,7]\n输出：\"Bob\"", "-iii", "\"Bob\""),
        ("stoneValue,expected\n\"[1,2,3,7]\",Bob", "-iii", "\"Bob\""),
        ("Input: n = 7\nOutput: false\nExplanation: (7 -> 3)", "-iv", "false"),
        ("assert s.winnerSquareGame(4) == True", "-iv", "true"),
        ("assert!(Solution::winner_square_game(4));", "-iv", "true"),
        ("LeetCode 1510\n4", "-iv", "true"),
        ("{\"stone_value\": [6,2,3,4,5,5]}", "-v", "18"),
        ("Input: aliceValues = [1,3], bobValues = [2,1]\nOutput: 1", "-vi", "1"),
        ("nums = [5,3,1,4,2]\nprint(stone_game_vii(nums))", "-vii", "6"),
        ("// TestStoneGame8\n[-1,2,-3,4,-5]", "-viii", "5"),
        ("# lc2029\n[2,1]", "-ix", "true"),
        ("vector<int> stones{2, 1};", "-ix", "true"),
    ] {
        let slug = format!("stone-game{numeral}");
        let (results, errors) = refusal(&[], text);
        assert_eq!(results, "", "{text:?}");
        assert!(errors.contains(&format!("--game {slug} for")), "{text:?} gave {errors}");
        assert_eq!(answers(&["--game", &slug], text), answer, "{text:?}");
    }
    let (results, errors) = refusal(&[], "predictTheWinner([1,5])\r\né = stoneGameV([1,5])");
    assert!(results.is_empty() && errors.contains("line 2, column 5: \"stoneGameV\""), "{errors}");
    assert_eq!(rows(&["--game", "predict-the-winner"], "stoneGameV([1,5])"), [[1, 5]]);
}

#[test]
fn every_command_that_reads_refuses_another_game() {
    let paste = "1406. Stone Game III\nInput: stoneValue = [1,2,3,7]";
    for command in [&["solve"][..], &["explain"], &["play"]] {
        let run = || ptw(command).arg(paste).stdin("quit\n");
        run().assert().code(2).stdout_eq("").stderr_eq("...\n[..]--game stone-game-iii [..]\n");
        run().args(["--game", "stone-game-iii"]).assert().success();
    }
    if cfg!(unix) && support::has_tools(&["python3"]) {
        let check = || ptw(["check", "tests/solutions/wrong/greedy.py", "--input", paste]);
        check().assert().code(2).stderr_eq("[..]--game predict-the-winner [..]\n");
        let chosen = check().args(["--game", "predict-the-winner"]).assert().success();
        chosen.stdout_eq("...\n[..]nums = [1,2,3,7]\n...");
    }
}

#[test]
fn text_that_only_resembles_another_game_is_read() {
    for text in [
        "stones\n1\n5\n2",
        "Stones: [1,5,2]",
        "n = 3, nums = (1, 5, 2)",
        "n=3\n1.0 5.0 2.0",
        "A milestone game, from the Stone Games\n1 5 2",
        "piles = [1,5,2]\npredictTheWinner(piles)",
        "486. Predict the Winner\nIt is like Stone Game.\nnums = [1,5,2]",
        "Input: nums = [1,5,2]\nOutput: false\nSimilar Questions\nStone Game",
    ] {
        assert_eq!(rows(&[], text), [[1, 5, 2]], "{text:?}");
    }
    assert_eq!(rows(&[], "877 1406"), [[877, 1406]]);
}

#[test]
fn the_testcase_panel_is_read() {
    for (game, text, expected) in [
        ("486", "Case 1\nCase 2\nnums =\n[1,5,2]\n", "false"),
        (
            "486",
            "Testcase\nCase 1\nCase 2\nCase 3\nnums =\n[1,5]\nOutput\n[2]\nExpected\ntrue",
            "true",
        ),
        ("486", "Case 1\nnums =\n[1,5,2]\nOutput\ntrue\nCase 2\nnums =\n[1,5]", "false true"),
        ("486", "Case 1\n1 5 2\nCase 2\n1 5", "false true"),
        ("486", "Input: [1,5,2]\nExplanation:\nCase 1: [5,2] is left", "false"),
        ("iv", "Case 1\nCase 2\nCase 3\nn =\n7", "false"),
        ("iv", "Case 1\nn =\n7\nExpected\nfalse\nCase 2\nn =\n4", "false true"),
        ("vi", "Case 1\nCase 2\naliceValues =\n[1,3]\nbobValues =\n[2,1]\nOutput\n0", "1"),
    ] {
        assert_eq!(answers(&["--game", game], text), expected, "{text:?}");
    }
}

#[test]
fn a_total_is_refused_unless_the_user_keeps_it() {
    for (flags, text, place) in [
        (&[][..], "v\n1\n5\n2\n\n8\n", "line 6, column 1"),
        (&[], "name,v\na,1\nb,5\nc,2\nSumme,8", "line 5, column 7"),
        (&[], "| v |\n|---|\n| 1 |\n| 5 |\n| 2 |\n| **8** |", "line 6, column 3"),
        (&["--column", "v"], "u,v\n4,1\n4,5\n4,2\n4,8", "line 5, column 3"),
    ] {
        let (results, errors) = refusal(flags, text);
        assert!(errors.contains(&format!("{place}: \"8\" is the sum")), "{text:?} gave {errors}");
        assert!(results.is_empty() && errors.contains("--layout one"), "{text:?}");
        assert_eq!(rows(&[flags, &["--layout", "one"]].concat(), text), [[1, 5, 2, 8]]);
    }
    assert_eq!(rows(&[], "v\n[1,5,2,8]"), [[1, 5, 2, 8]]);
    assert_eq!(refusal(&["--game", "vi"], "alice,bob\n1,1\n5,1\n2,1\n8,3").0, "");
    assert_eq!(answers(&["--game", "vi"], "alice,bob\n1,1\n5,1\n2,1\n8,4"), "1");
    assert_eq!(answers(&["--game", "iv"], "n\n1\n2\n4\n7"), "true false true false");
}

#[test]
fn lines_that_begin_with_counts_or_indices_are_refused_unless_the_user_keeps_them() {
    for (text, what, kept) in [
        ("3 1 5 2\n2 7 8", "count", &[&[3, 1, 5, 2][..], &[2, 7, 8]][..]),
        ("2,7,8 # first\r\n1,9\r\n", "count", &[&[2, 7, 8], &[1, 9]]),
        ("0 7 8\n1 9\n2 4", "index", &[&[0, 7, 8], &[1, 9], &[2, 4]]),
        ("My rows\n\n1\t7\n2\t9\n3\t4", "index", &[&[1, 7], &[2, 9], &[3, 4]]),
    ] {
        let (results, errors) = refusal(&[], text);
        assert!(errors.contains(what) && errors.contains("--layout lines"), "{errors}");
        assert_eq!(results, "", "{text:?}");
        assert_eq!(rows(&["--layout", "lines"], text), kept);
    }
    let long = format!("40000{}\n", " 17".repeat(40_000)).repeat(3);
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("long");
    std::fs::write(&path, long).unwrap();
    assert_eq!(refusal(&[path.to_str().unwrap()], "").0, "");
    assert_eq!(refusal(&["--game", "vi"], "2 4 3\n2 6 7").0, "");
    assert_eq!(answers(&["--game", "vi", "2 4 3", "2 6 7"], ""), "-1");
}

#[test]
fn what_fits_by_chance_is_read_as_it_stands() {
    assert_eq!(rows(&[], "3 1 5 2"), [[3, 1, 5, 2]]);
    assert_eq!(rows(&[], "1 5 2\n2 7 9"), [[1, 5, 2], [2, 7, 9]]);
    assert_eq!(rows(&[], "[2,7,8]\n[2,5,1]"), [[2, 7, 8], [2, 5, 1]]);
    assert_eq!(rows(&[], "v\n1\n2\n3"), [[1, 2, 3]]);
    assert_eq!(rows(&[], "v\n0\n0\n0\n0"), [[0; 4]]);
    assert_eq!(rows(&[], "1\n5\n2\n8"), [[1, 5, 2, 8]]);
    assert_eq!(rows(&[], "a,v\nw,1\nx,5\ny,2\nz,8\nq,3"), [[1, 5, 2, 8, 3]]);
    assert_eq!(rows(&[], "2 7 8\n".repeat(150) + "3 7 8").len(), 151);
}

#[test]
fn a_rounded_number_is_refused_and_an_exact_one_is_read() {
    for text in [
        "v\n1.23457E+11\n5",
        "5 -1.2E+11",
        "[1E+12, 5]",
        "5 1.23457e+06",
        "5 1.23457e11",
        "a;v\nx;1,23457E+11\ny;5",
        "id,nums\n1,\"[5, 1.23457E+11]\"",
    ] {
        let (results, errors) = refusal(&[], text);
        assert!(results.is_empty() && errors.contains("may have been rounded"), "{text:?}");
    }
    let exact = "1e3 1E+03 2.5e6 1.25e+3 1.234E+03 1e12 123457000000";
    let values = [1000, 1000, 2_500_000, 1250, 1234, 1_000_000_000_000, 123_457_000_000];
    assert_eq!(rows(&[], exact), [values]);
}

#[test]
fn no_part_of_a_computed_list_is_solved() {
    for text in ["[[1] + [2]]", "x + [1,5]", "f([1,5]) * 2", "[1,5,2][i:j]", "[1,5,2][::-1]"] {
        assert_eq!(refusal(&[], text).0, "", "{text:?}");
    }
}

#[test]
fn a_bad_item_of_an_outer_list_does_not_stop_the_others() {
    for text in ["[[1,5], null, [3]]", "[[1,5], 2, [3]]", "[[1,5], [x], [3]]", "[[1,5], [], [3]]"] {
        let (results, errors) = refusal(&[], text);
        assert_eq!((results.lines().count(), errors.matches("error:").count()), (2, 1), "{text:?}");
    }
}

#[test]
fn a_file_longer_than_the_head_is_read_in_every_encoding() {
    let row: Vec<i64> = (0..20_000).map(|index| index * index % 1_009).collect();
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("long");
    for (header, label) in [("Größe", ""), ("name,Größe", "\"a\r\nb\",")] {
        let lines: String = row.iter().map(|value| format!("{label}{value}\r\n")).collect();
        let text = format!("\u{feff}{header}\r\n{lines}");
        let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let windows_1252 = text.chars().filter_map(|letter| u8::try_from(letter).ok()).collect();
        for bytes in [text.into_bytes(), utf16, windows_1252] {
            std::fs::write(&path, bytes).unwrap();
            assert!(rows(&[path.to_str().unwrap()], "") == [&row[..]], "{header}");
        }
    }
}
