//! Many files at once.

use std::io::Read;

use snapbox::str;

use super::*;

fn class() -> TempDir {
    let greedy = solution("wrong/greedy.py");
    let folder = folder_of(&[
        ("class/=1+1.py", &greedy),
        ("class/ben/answer.py", &greedy),
        ("class/ben/test_answer.py", &greedy),
        ("class/cy.py", &solution("broken/syntax.py")),
        ("class/di/test.py", RIGHT),
        ("class/ed.py", "print('hello')\n"),
        ("class/flo.kt", ""),
        ("class/gus.pdf", ""),
        ("class/README.md", "# Homework\n"),
        ("class/.hidden/old.py", ""),
    ]);
    fs::create_dir(folder.path().join("class/hal")).unwrap();
    folder
}

#[test]
fn a_folder_gets_a_line_for_each_file_and_a_summary() {
    need!("python3");
    let folder = class();
    check(&folder, &["class"]).assert().code(2).stdout_eq(str![[r#"
class/=1+1.py              486  wrong         greedy at line 7 on [2,8,4,1]
class/README.md              -  skipped       has no fenced code block with a solution in it
class/ben/answer.py        486  wrong         greedy at line 7 on [2,8,4,1]
class/ben/test_answer.py     -  skipped       is a test file
class/cy.py                486  build-failed  at line 4
class/di/test.py           877  passed        3,906 tests
class/ed.py                  -  not checked   has no function with a known name, such as `predictTheWinner`
class/flo.kt                 -  not checked   is in Kotlin, which is not supported. The languages are Python, C++, Java, JavaScript, TypeScript, Go, Rust, C
class/gus.pdf                -  skipped       is not a source file, a Markdown note or a notebook
class/hal                    -  skipped       is a folder with nothing to check

1 of 6 solutions passed.

These are solutions to different games: 3 to Predict the Winner (486), 1 to
Stone Game (877). The name of each function decided which game it was checked
for. Use --game to check them all for one game.

greedy (2): The code takes the end that looks better now.
  class/=1+1.py
  class/ben/answer.py

not checked (2): The list above gives the reason for each file.
  class/ed.py
  class/flo.kt

build-failed (1)
  class/cy.py

To see a full report, check one file alone.

"#]]);
}

#[test]
fn the_gradebook_has_a_row_for_each_file_and_no_formula() {
    need!("python3");
    let (folder, mut files) = (class(), vec!["--csv", "--game", "486"]);
    files.extend(["=1+1.py", "ben", "di", "ed.py", "hal"]);
    check(folder.path().join("class"), &files).assert().code(2).stdout_eq(str![[r#"
file,game,language,verdict,mistakes,line,input,note,expected,got,advice
"'=1+1.py","predict-the-winner","python","wrong","greedy",7,"[2,8,4,1]","Line 7 chooses a move only from the values that it sees now. Your code does not compare how the game would end after each move.","true","false","When you take an end, the opponent can take the number next to it. Compare whole games, not single numbers."
"ben/answer.py","predict-the-winner","python","wrong","greedy",7,"[2,8,4,1]","Line 7 chooses a move only from the values that it sees now. Your code does not compare how the game would end after each move.","true","false","When you take an end, the opponent can take the number next to it. Compare whole games, not single numbers."
"ben/test_answer.py","","python","","","","","is a test file","","",""
"di/test.py","predict-the-winner","python","wrong","constant","","[2,5,1]","`stoneGame` is the function name for Stone Game, but we checked it as a solution to Predict the Winner.","false","true","Is the code unfinished? Check that the function computes a result from its argument, and returns that result."
"ed.py","","python","","","","","has no function with a known name, such as `predictTheWinner`","","",""
"hal","","","","","","","is a folder with nothing to check","","",""

"#]]);
}

#[test]
fn a_summary_keeps_leftover_state_and_lends_no_game_another_games_wording() {
    need!("python3");
    let files = ["greedy.py", "i_greedy.py", "leftover.py"];
    check(solutions().join("wrong"), &files).assert().code(1).stdout_eq(str![[r#"
greedy.py     486  wrong         greedy at line 7 on [2,8,4,1]
i_greedy.py   877  wrong         greedy on [2,8,4,1]
leftover.py   486  wrong         leftover state at line 4

0 of 3 solutions passed.

These are solutions to different games: 2 to Predict the Winner (486), 1 to
Stone Game (877). The name of each function decided which game it was checked
for. Use --game to check them all for one game.

greedy (2)
  greedy.py
  i_greedy.py

leftover state (1): Correct on an input alone, but wrong after other inputs.
  leftover.py

To see a full report, check one file alone.

"#]]);
}

#[test]
fn a_reader_that_goes_away_does_not_hide_a_later_fault() {
    need!("python3");
    let folder =
        folder_of(&[("a.py", RIGHT), ("b.py", RIGHT), ("c.py", &solution("broken/syntax.py"))]);
    let mut ptw = running(&folder, &["."]).spawn().unwrap();
    ptw.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    assert_eq!(ptw.wait().unwrap().code(), Some(1));
}

#[test]
fn mixed_games_are_pointed_out_and_a_game_holds_them_all_to_one() {
    need!("python3");
    let other = "def stoneGameVII(stones):\n    return 1\n";
    let folder = folder_of(&[("a.py", RIGHT), ("b.py", other)]);
    let summary = String::from_utf8(check(&folder, &["."]).output().unwrap().stdout).unwrap();
    assert!(summary.contains("These are solutions to different games"), "{summary}");
    // Its 1 would pass for `true` in a function that had this game's name.
    assert_eq!(report(check(&folder, &["b.py", "--json", "--game", "877"]))["verdict"], "wrong");
}

#[test]
fn each_student_gets_a_report_and_none_is_replaced() {
    need!("python3");
    let folder = folder_of(&[
        ("class/ann.py", &solution("wrong/greedy.py")),
        ("class/bo.py", "def predictTheWinner(nums):\n    return nums['````']\n"),
        ("class/cy.kt", ""),
        ("class/di.pdf", ""),
    ]);
    let graded =
        || check(folder.path().join("class"), &["../class", "--csv", "--reports", "../out"]);
    graded().assert().code(2).stdout_eq("file,game,[..]\n...\n");
    let read = |name: &str| fs::read_to_string(folder.path().join("out/class").join(name));
    assert!(read("ann.py.md").unwrap().contains("The mistake is `greedy`."));
    assert!(read("bo.py.md").unwrap().starts_with("`````text\n../class/bo.py: Predict"));
    assert!(read("cy.kt.md").unwrap().contains("No verdict: ../class/cy.kt is in Kotlin"));
    assert!(read("di.pdf.md").is_err());
    assert!(
        refusal(graded()).contains("ann.py.md already exists, and --reports never replaces a file")
    );
}

#[test]
fn a_file_that_is_not_started_is_kept_apart_from_an_answer_that_is_written_in() {
    need!("python3");
    let with = |body: &str| format!("def predictTheWinner(nums):\n    {body}\n");
    let folder = folder_of(&[
        ("ann.py", &with("raise NotImplementedError")),
        ("bo.py", &with("pass")),
        ("cy.py", &with("return True")),
        ("di.py", &with("nums.sort()\n    raise NotImplementedError")),
    ]);
    check(&folder, &["."]).assert().code(1).stdout_eq(str![[r#"
./ann.py   486  not started 
./bo.py    486  not started 
./cy.py    486  wrong         constant on [2,5,1]
./di.py    486  crashed       unfinished: constant

0 of 4 solutions passed.

constant (2): The answer does not depend on the input.
  ./cy.py
  ./di.py

not started (2): Nothing has been written yet.
  ./ann.py
  ./bo.py

To see a full report, check one file alone.

"#]]);
}

#[test]
fn the_output_is_the_same_with_any_number_of_jobs() {
    need!("python3");
    let folder = class();
    for format in ["--fix", "--json"] {
        let [one, many] = ["1", "5"]
            .map(|jobs| check(&folder, &["class", format, "--jobs", jobs]).output().unwrap());
        assert!(one.stdout.len() > 1_000);
        assert_eq!(one, many);
    }
}

#[test]
fn a_later_file_is_checked_while_an_earlier_one_waits_and_is_printed_after_it() {
    need!("python3");
    let waits = "while not os.path.exists(os.environ['SIGN']): time.sleep(0.01)\n";
    let folder = folder_of(&[
        ("a.py", &format!("{waits}{RIGHT}")),
        ("b.py", RIGHT),
        ("c.py", &format!("open(os.environ['SIGN'], 'w')\n{RIGHT}")),
    ]);
    let command = check(&folder, &["a.py", "b.py", "c.py", "--json", "--jobs", "2"]);
    let reports = support::json_lines(command.env("SIGN", folder.path().join("sign")));
    assert!(reports.iter().map(|it| &it["file"]).eq(["a.py", "b.py", "c.py"]));
}
