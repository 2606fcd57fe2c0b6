//! The forms that input takes, and the errors for those that cannot be read safely.

mod pastes;

use crate::support::{json_lines, ptw};
use serde_json::Value;

/// Each row that was read, recovered from its perfect game.
fn rows(flags: &[&str], text: impl Into<Vec<u8>>) -> Vec<Vec<i64>> {
    let row = |result: &Value| {
        let (mut left, mut right) = (Vec::new(), Vec::new());
        for turn in result["line"].as_array().unwrap() {
            let side = if turn["move"] == "left" { &mut left } else { &mut right };
            side.push(turn["gain"].as_i64().unwrap());
        }
        left.into_iter().chain(right.into_iter().rev()).collect()
    };
    json_lines(ptw(["solve", "--json", "--line"]).args(flags).stdin(text.into()))
        .iter()
        .map(row)
        .collect()
}

/// What a run that exits with 2 prints: its results, and its errors.
fn refusal(flags: &[&str], text: impl Into<Vec<u8>>) -> (String, String) {
    let run = ptw(["solve"]).args(flags).stdin(text.into()).assert().code(2);
    let text = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).unwrap();
    (text(&run.get_output().stdout), text(&run.get_output().stderr))
}

#[test]
fn every_form_gives_the_same_row() {
    for text in [
        "1000 -5 2",
        "1000\t-5\t2\n",
        "1000,-5,2,\n",
        "1000; -5; 2;",
        "[1000,-5,2]",
        "{1000, -5, 2}",
        "(1000, -5, 2)",
        "nums = [1000,-5,2]",
        "nums = 1000 -5 2",
        "Input: nums = [1000,-5,2]",
        "Example 1:\n\nInput: nums = [1000,-5,2]\nOutput: true\nExplanation: Choose\nfrom [5, 2].\n",
        "Input\nnums =\n[1000,-5,2]\nOutput\ntrue\n",
        "int[] nums = {1000, -5, 2}; // the row",
        "let nums = vec![1000, -5, 2];",
        "array([1000, -5, 2])",
        "int[] nums = new int[]{1000, -5, 2};",
        "var nums = new int[3] {1000, -5, 2};",
        "vector<int> nums{1000, -5, 2};",
        "nums := []int{1000, -5, 2}",
        "var nums = List.of(1000, -5, 2);",
        "{\"nums\": [1000,-5,2]}",
        "{\n  \"id\": 7,\n  \"name\": \"a [b]\",\n  \"nums\": [\n    1000,\n    -5,\n    2\n  ]\n}\n",
        "[\"1000\", \"-5\", \"2\"]",
        "{\"1000\", \"-5\", \"2\"}",
        "```json\n[1000,-5,2]\n```\n",
        "1000\n-5\n2",
        "1000\r\n\r\n-5\r\n2\r\n",
        "1000\r-5\r2\r",
        "score\n1000\n-5\n2\n",
        "Game 3 results\n\n\"score\"\n\"1,000\"\n\"-5\"\n\"2\"\n",
        "Report,,\n,,\n# a comment\n1000,-5,2\n",
        "3\n1000 -5 2\n",
        "3\n1000\n-5 2\n",
        "n = 3\nnums = [1000,-5,2]\n",
        "name,score\nann,\"1,000\"\n\"b, \"\"o\"\"\nb\",-5\n\n,\n# a comment\n#3,2\n",
        "Scores, week one\nname,score\nann,1000\nbob,-5\ncy,2\n",
        "Report,\nsource,me\n\nname,score\nann,1000\nbob,-5\ncy,2\n",
        "name;score\nann;1 000\nbob;-5,0\ncy;2\n",
        "name\tscore\nann\t1000\nbob\t-5\ncy\t2\n",
        "\u{feff}# the row\n1000 -5 2 # done\n",
        "1e3 −5 +2",
        "1000.0\u{a0}-5.\u{a0}0.2e1",
        "１０００，-5，2",
    ] {
        assert_eq!(rows(&[], text), [[1000, -5, 2]], "{text:?}");
    }
}

#[test]
fn a_row_is_found_in_what_people_paste() {
    for text in [
        "**Input:** nums = [1,5,233]\n**Output:** true\n",
        "> **Input:** `nums = [1,5,233]`\n> **Output:** `true`\n",
        "### Example 1\n\n**Input:** nums = \\[1,5,233\\]\n",
        "示例 1：\n\n输入：nums = [1,5,233]\n输出：true\n解释：从 [5, 233] 中选择。\n",
        "Wrong Answer\n45 / 62 testcases passed\nInput\nnums =\n[1,5,233]\nStdout\n[0, 0]\nOutput\nfalse\n",
        "Sample Input 1\n3\n1 5 233\nSample Output 1\n229\n",
        "Why does [1,5,233] give true (and not false)?",
        "self.assertEqual(s.predictTheWinner([1, 5, 233]), 229)",
        "assert_eq!(Solution::predict_the_winner(vec![1, 5, 233]), true);",
        "def test():\n    nums = [1,5,233]\n    assert solve(nums) == 229\n",
        "class Main {\n  void main() {\n    int[] nums = {1, 5, 233};\n  }\n}\n",
        "([1,5,233], 229),",
        "nums = [1,5,233], n = 3",
        "let a: [i32; 3] = [1,5,233];",
        "long[] a = {1L,5L,233L};",
        "nums := [3]int{1,5,233}",
        "nums := [...]int{1,5,233}",
        "std::array<int, 3> a{{1, 5, 233}};",
        "Out[3]: array([  1,   5,\n       233], shape=(3,), dtype=int32)",
        "[np.int64(1), np.int64(5), np.int64(233)]",
        "(3) [1, 5, 233]",
        "| name | v |\n|---|--:|\n| a | 1 |\n| b | 5 |\n| c | 233 |\n",
        ",nums\n0,1\n1,5\n2,233\n",
        "   nums\n0     1\n1     5\n2   233\n",
        "0      1\n1      5\n2    233\nName: nums, dtype: int64",
        "1. 1\n2. 5\n3. 233\n",
        "v\n1,00\n5,00\n233,00\n",
    ] {
        assert_eq!(rows(&[], text), [[1, 5, 233]], "{text:?}");
    }
}

#[test]
fn every_encoding_gives_the_same_row() {
    let units = || "\u{feff}Größe\r\n1000\r\n−5\r\n2".encode_utf16();
    let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
    for bytes in [little, big, b"Gr\xf6\xdfe\n1000\xa0\n-5\n2".to_vec()] {
        assert_eq!(rows(&[], bytes), [[1000, -5, 2]]);
    }
    assert_eq!(rows(&["--column", "Größe"], *b"n,Gr\xf6\xdfe\n1,7\n2,8\n"), [[7, 8]]);
}

#[test]
fn several_rows_are_read_in_order() {
    for text in [
        "1 5 2\n7 8\n",
        "[[1,5,2],[7,8]]",
        "[1,5,2]\n[7,8]",
        "{\"a\":[1,5,2]}\n{\"a\":[7,8]}\n",
        "a = [1,5,2], b = [7,8]",
        "vector<int> a{1,5,2}, b{7,8};",
        "input:\n[1,5,2]\noutput:\nfalse\n\ninput:\n[7,8]\noutput:\n",
        "id,nums,expected\n1,\"[1,5,2]\",false\n2,\"[7, 8]\",true",
        "| nums | margin |\n|---|---|\n| [1,5,2] | -2 |\n| `[7,8]` | 1 |",
        "1. [1,5,2]\n2. [7,8]",
    ] {
        assert_eq!(rows(&[], text), [&[1, 5, 2][..], &[7, 8]], "{text:?}");
    }
}

#[test]
fn commas_that_cannot_be_thousands_marks_separate() {
    assert_eq!(rows(&[], "1,5,233"), [[1, 5, 233]]);
    assert_eq!(rows(&[], "[1,500]"), [[1, 500]]);
    assert_eq!(rows(&[], "100, 200"), [[100, 200]]);
    assert_eq!(rows(&[], "1,5\n100,200"), [[1, 5], [100, 200]]);
    assert_eq!(rows(&[], ["123"; 8].join(",")), [[123; 8]]);
}

#[test]
fn the_ends_of_the_range_are_exact() {
    assert_eq!(rows(&[], "-9223372036854775808 9.223372036854775807e18"), [[i64::MIN, i64::MAX]]);
}

#[test]
fn flags_settle_what_the_input_does_not() {
    assert_eq!(rows(&["--layout", "one"], "2\n5\n7"), [[2, 5, 7]]);
    assert_eq!(rows(&["--layout", "counted"], "2\n5\n7"), [[5, 7]]);
    assert_eq!(rows(&["--layout", "lines"], "2\n5\n7"), [[2], [5], [7]]);
    for text in ["2\n2\n3 8\n1\n7\n", "2 2 3\n8 1 7", "2\nn = 2\n[3,8]\nn = 1\n[7]"] {
        assert_eq!(rows(&["--layout", "cases"], text), [&[3, 8][..], &[7]], "{text:?}");
    }
    assert_eq!(rows(&[], "score\n2\n5\n7"), [[2, 5, 7]]);
    for column in ["b", "B", "2"] {
        assert_eq!(rows(&["--column", column], "a,b\n1,2\n3,4"), [[2, 4]]);
    }
    assert_eq!(rows(&["--column", "2"], "ann,2\nbob,4"), [[2, 4]]);
    assert_eq!(rows(&["--column", "2024"], "name,2023,2024\nann,1,2\nbob,3,4"), [[2, 4]]);
}

#[test]
fn bad_input_is_refused_with_its_place_and_text() {
    for (text, expected) in [
        ("1 1.5 2", "line 1, column 3: \"1.5\" is not a whole number"),
        ("1.5\n2\n3", "line 1, column 1: \"1.5\" is not a whole number"),
        ("1 1e-1", "line 1, column 3: \"1e-1\" is not a whole number"),
        ("1,000", "line 1, column 1: \"1,000\" could be one number"),
        ("2,500 7,250", "line 1, column 1: \"2,500\" could be one number"),
        ("[2,500, 7,250]", "line 1, column 2: \"2,500\" could be one number"),
        ("5\n-1,234,567\n", "line 2, column 1: \"-1,234,567\" could be one number"),
        ("1,5,000", "line 1, column 5: \",000\" could be one number"),
        ("7 10 000", "line 1, column 6: \"000\" could be part of one number"),
        ("5\n12\u{202f}345", "line 2, column 1: \"12\u{202f}345\" could be part of one number"),
        ("5 1.000", "line 1, column 3: \"1.000\" could have a thousands separator"),
        ("1 five 2", "line 1, column 3: \"five\" is not a number"),
        ("é 1 5 2", "line 1, column 1: \"é\" is not a number"),
        ("1\n5\nx\n2", "line 3, column 1: \"x\" is not a number"),
        ("1\n#N/A\n2", "line 2, column 1: \"#N/A\" is not a number"),
        ("NaN\n1\n7", "line 1, column 1: \"NaN\" is not a number"),
        ("score\nabout 12\n7", "line 2, column 1: \"about 12\" is not a number"),
        ("l 5\n2 3", "line 1, column 1: \"l 5\" is not a number"),
        (
            "score\n3\n10\n15\nTotal: 28",
            "line 5, column 8: \"Total\" is the label of a single number",
        ),
        ("Mon: 3\nTue: 7", "line 1, column 1: \"Mon: 3\" is not a number"),
        ("9\n8\n7 6\n5", "line 3, column 1: this line is not a single plain number"),
        ("score\n10\n(5)\n2", "line 3, column 1: this line is not a single plain number"),
        ("score\n\"\"\n5\n2", "line 2, column 1: \"\" leaves an empty cell"),
        ("9\n8 7\n6 5", "line 2 has more than one number"),
        ("vec![7; 3]", "line 1, column 7: \";\" is Rust syntax for repeating"),
        ("nums = [1,5,2], k = 3", "line 1, column 21: \"k\" is the label of a single number"),
        ("[1,5] * 2", "line 1, column 7: \"*\" does arithmetic on a list"),
        ("nums = [1,5] + [2]", "line 1, column 14: \"+\" does arithmetic on a list"),
        ("[1,5,2][1:]", "line 1, column 10: \":\" is not a number"),
        ("[1] 1 5 2", "line 1, column 5: \"1\" is outside the brackets of a row"),
        ("array([0, 1, ..., 9], shape=(10,))", "line 1, column 14: \"...\" is not a number"),
        ("list(range(1, 5))", "no numbers were found"),
        ("v\n1,50\n5,25", "line 2, column 1: \"1,50\" could be one number with a decimal comma"),
        ("   a  b\n0  1  2\n1  3  4", "is the header of a table with several columns"),
        ("name,v\na,1\nb,5\n,6", "line 4, column 2: \"6\" has no label, and is the total"),
        ("nums = []", "line 1, column 8: \"[]\" is a row with no numbers"),
        ("row 1 2 {3, 4}", "line 1, column 1: \"row\" is not a number"),
        ("name,2023,2024\nann,1,2\nbob,3,4", "or pass --column with a heading"),
        ("[1,000,000]", "line 1, column 2: \"1,000,000\" could be one number"),
        ("1,000,5", "line 1, column 1: \"1,000\" could be one number"),
        ("1 2-3", "line 1, column 3: \"2-3\" is not a number"),
        ("1,,2", "line 1, column 3: \",,\" leaves an empty cell"),
        ("1\t\t2", "line 1, column 3: \"\\t\\t\" leaves an empty cell"),
        ("[,1]", "line 1, column 2: \",\" leaves an empty cell"),
        ("1 9223372036854775808", "line 1, column 3: \"9223372036854775808\" does not fit"),
        ("18446744073709551615 1\nx", "line 1, column 1: \"18446744073709551615\" does not fit"),
        ("1 1e999999999999", "line 1, column 3: \"1e999999999999\" does not fit"),
        ("\n [1,5,2", "line 2, column 2: \"[\" is never closed"),
        ("[[1,5,2]", "line 1, column 1: \"[\" is never closed"),
        ("[1,5,2}", "line 1, column 7: \"}\" has no matching opening bracket"),
        ("[1,[5],2]", "line 1, column 4: \"[\" opens a bracket in the middle"),
        ("[]", "line 1, column 1: \"[]\" is a row with no numbers"),
        ("\"1 5 2\"", "line 1, column 1: \"1 5 2\" is several numbers"),
        ("", "line 1, column 1: no numbers were found"),
        ("score\n", "line 1, column 1: \"score\" is only text"),
        ("2\n5\n7", "--layout counted for a row of 2, or --layout one for a row of 3"),
        ("4\n1 5 2", "line 1, column 1: \"4\" looks like a count, but 3 numbers follow"),
        ("a,b\n1,2\n3,4", "the columns that hold numbers are \"a\", \"b\""),
        ("name,score\nann,\nbob,5", "line 2, column 5: \"ann,\" leaves an empty cell"),
        ("name,score\nann,ten\nbob,5", "line 2, column 5: \"ten\" is not a number"),
        ("name,score\nann,5\nbob,1,000", "line 3, column 7: \"000\" is outside the table"),
        ("name,score\nann,5\nTotal,5", "line 3, column 1: \"Total\" looks like a total"),
        ("score,name\n1,a\n5,\"b\n2,c", "line 3, column 3: \"\"b\\n2,c\" opens a quote"),
        ("PK\u{3}\u{4}", "is a workbook"),
        ("1 \u{1b}[2J", "line 1, column 3: \"\\u{1b}\" is not text"),
    ] {
        let (results, errors) = refusal(&[], text);
        assert!(
            errors.contains(expected) && errors.contains("\n  help: "),
            "{text:?} gave {errors}"
        );
        assert!(
            errors.starts_with("error: standard input: ") || errors.starts_with("note: "),
            "{errors}"
        );
        assert_eq!(results, "", "{text:?}");
    }
}

#[test]
fn a_bad_row_does_not_stop_the_others() {
    for text in [
        "1 5 2\n1 x\n3 4\n",
        "[1,5,2]\n[1,x]\n[3,4]\n",
        "[1,5,2]\n[1,\n[3,4]\n",
        "{\"a\":[1,5,2]}\n{\"a\":[1\n{\"a\":[3,4]}",
    ] {
        let (results, errors) = refusal(&[], text);
        let solved = "line 1: Player 1 loses, 3 to 5, by a margin of 2.\nline 3: Player 1 wins, 4 to 3, by a margin of 1.\n";
        assert_eq!(results, solved, "{text:?}");
        assert!(
            errors.contains("line 2, column") && errors.matches("error:").count() == 1,
            "{errors}"
        );
    }
}

#[test]
fn what_could_be_read_another_way_gets_a_note() {
    for (flags, text, note) in [
        (&[][..], "five\n5\n2", "line 1: skipped \"five\", which looks like a title"),
        (&[], "print(f([1,5,2]), 7)", "line 1: read the lists of numbers"),
        (&["--game", "486"], "piles = [1,5]", "using the game that you chose"),
        (&["--column", "3"], "name,2023,2024\nann,1,2", "read line 1 as data"),
    ] {
        let run = ptw(["solve"]).args(flags).stdin(text).assert().success();
        assert!(String::from_utf8_lossy(&run.get_output().stderr).contains(note), "{text:?}");
    }
}

#[test]
fn labels_say_whose_row_is_whose() {
    let margin = |arguments: &[&str], text: &str| {
        let solve = ptw(["solve", "--json", "--game", "vi"]).args(arguments);
        json_lines(solve.stdin(text))[0]["margin"].as_i64().unwrap()
    };
    for text in [
        "[1,9]\n[2,1]",
        "alice: [1,9]\nbob: [2,1]",
        "bob: [2,1]\nalice: [1,9]",
        "bobValues = [2,1], aliceValues = [1,9]",
        "Bob's values: [2,1]\nAlice's values: [1,9]",
        "int[] bob = new int[]{2,1};\nalice := []int{1,9}",
        "{\"bob_values\": [2,1], \"alice_values\": [1,9]}",
        "BOB,ALICE\n2,1\n1,9",
        "Bob's homework\n1 9\n2 1",
    ] {
        assert_eq!(margin(&[], text), 7, "{text:?}");
    }
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("first");
    std::fs::write(&path, "bob\n2\n1").unwrap();
    assert_eq!(margin(&[path.to_str().unwrap(), "-"], "alice\n1\n9"), 7);
}

#[test]
fn a_labelled_empty_row_keeps_later_pairs_together() {
    let (results, errors) = refusal(&["--game", "vi"], "a = [], b = [5]\na = [1,9], b = [2,1]");
    assert_eq!(results, "line 2: Alice wins by a margin of 7.\n");
    assert_eq!(errors.matches("error:").count(), 1, "{errors}");
}

#[test]
fn a_row_past_its_games_limit_does_not_stop_the_others() {
    let (results, errors) = refusal(&["--game", "ii"], "1 ".repeat(70_000) + "\n2 7 9 4 4");
    assert!(results.starts_with("line 2: ") && results.lines().count() == 1, "{results}");
    assert!(errors.contains("fewer than 64,000 numbers, but this row has 70,000"), "{errors}");
    let (_, errors) = refusal(&["--game", "ii"], "1\n".repeat(70_000));
    assert!(errors.contains("this row has 70,000"), "{errors}");
}

#[test]
fn a_huge_token_or_nesting_gets_a_short_message() {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("huge");
    for (start, filler) in
        [("", "7"), ("", "x"), ("1 ", "7"), ("", "["), ("\"", "a"), ("a,b\nx,1\ny,", "7")]
    {
        std::fs::write(&path, start.to_owned() + &filler.repeat(10_000_000)).unwrap();
        let (results, errors) = refusal(&[path.to_str().unwrap()], "");
        assert!(results.is_empty() && errors.len() < 500, "{errors}");
        assert!(errors.contains("65,536 bytes") || errors.contains("32 brackets"), "{errors}");
    }
}
