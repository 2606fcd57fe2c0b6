//! What gets no verdict.

use super::*;

#[test]
fn what_cannot_be_checked_gets_a_reason_and_no_verdict() {
    need!("python3");
    let needy = "from my_tables import wins\ndef stoneGame(piles):\n    return wins(piles)\n";
    let huge = "#".repeat(2 << 20);
    let folder = folder_of(&[
        ("right.py", RIGHT),
        ("needy.py", needy),
        ("huge.py", &huge),
        ("binary.py", "\0\0"),
        ("program.py", "print(input())"),
        ("other/answer.kt", ""),
    ]);
    for (arguments, reason) in [
        (&["needy.py"][..], "needs the module `my_tables`"),
        (&["huge.py"], "the limit is 1 MB"),
        (&["binary.py"], "not a text file"),
        (&["absent.py"], "absent.py: cannot be read"),
        (&["program.py"], "give --judge"),
        (&["other/answer.kt"], "Kotlin"),
        (&["right.py", "--input", "1 x"], "--input is not a valid input for Stone Game"),
        (&["right.py", "--game", "1510"], "cannot take the input"),
        (&["right.py", "--judge", "cses"], "leave out --judge"),
        (&["right.py", "--judge", "cses", "--game", "877"], "does not have Stone Game"),
        (&["right.py", "--time-limit", "0"], "from 0.1"),
        (&["--", "cat"], "Give --judge"),
        (&["--judge", "cses", "--", "./absent"], "`./absent` was not found"),
    ] {
        let error = refusal(check(&folder, arguments));
        assert!(error.contains(reason), "{arguments:?}: {error}");
    }
}

#[test]
fn a_file_that_needs_its_repository_is_not_failed() {
    need!("gcc");
    let uses = "bool stoneGame(int *piles, int n) { return wins(n); }\n";
    let included = format!("#include \"../lib/wins.h\"\n{uses}");
    let wins = "int wins(int n) { return 1; }\n";
    let folder =
        folder_of(&[("a/linked.c", uses), ("a/wins.c", wins), ("b/included.c", &included)]);
    assert!(refusal(check(&folder, &["a/linked.c"])).contains("needs the file wins.c"));
    assert!(refusal(check(&folder, &["b/included.c"])).contains("lib/wins.h"));
    fs::create_dir(folder.path().join("lib")).unwrap();
    fs::write(folder.path().join("lib/wins.h"), wins).unwrap();
    check(&folder, &["b/included.c"]).assert().success();
}

#[test]
fn a_crate_that_leetcode_supplies_fails_nothing() {
    need!("rustc");
    let solution = |import, value| {
        format!(
            "{import}\nimpl Solution {{ fn stone_game(a: Vec<i32>) -> bool {{ {value} > 0 }} }}"
        )
    };
    let folder = folder_of(&[
        ("trait.rs", &solution("use itertools::Itertools;", "a.iter().sorted().count()")),
        ("path.rs", &solution("", "itertools::sorted(a).count()")),
        ("unused.rs", &solution("use rand::Rng;", "a.len()")),
        ("typo.rs", &solution("", "a.length()")),
    ]);
    for name in ["trait.rs", "path.rs"] {
        assert!(refusal(check(&folder, &[name])).contains("`itertools`, which LeetCode supplies"));
    }
    check(&folder, &["unused.rs", "--input", "1,2"]).assert().success();
    assert_eq!(report(check(&folder, &["typo.rs", "--json"]))["verdict"], "build-failed");
}

#[test]
fn a_missing_compiler_is_named() {
    for (file, install) in [
        ("greedy.py", "Python 3"),
        ("greedy.cpp", "g++"),
        ("no_diagonal.c", "gcc"),
        ("adds.java", "JDK"),
        ("greedy_after_shortcut.js", "Node.js"),
        ("other_cell.ts", "Node.js"),
        ("top_down.go", "Go"),
        ("tie.rs", "rustup"),
    ] {
        let error =
            refusal(check(solutions().join("wrong"), &[file, "--json"]).env("PATH", "/absent"));
        assert!(
            error.split_once("install").is_some_and(|(_, what)| what.contains(install)),
            "{error}"
        );
    }
}

#[test]
fn an_error_asks_for_no_flag_that_was_given_or_cannot_help() {
    let folder = folder_of(&[
        ("empty.py", "x = 1\n"),
        ("program.py", "print(input())\n"),
        ("named.py", "def f(a):\n    return 1\n"),
    ]);
    for (arguments, asked_for) in [
        (&["empty.py"][..], [false, false]),
        (&["named.py"], [true, false]),
        (&["program.py"], [false, true]),
        (&["program.py", "--game", "486"], [false, true]),
        (&["program.py", "--game", "1140"], [false, false]),
        (&["program.py", "--judge", "gfg"], [false, false]),
        (&["--judge", "gfg", "--", "cat"], [false, false]),
    ] {
        let error = refusal(check(&folder, arguments));
        assert_eq!(
            ["--game", "--judge"].map(|flag| error.contains(flag)),
            asked_for,
            "{arguments:?}: {error}"
        );
    }
}
