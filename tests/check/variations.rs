//! `--against`: the user's own brute force in the place of a game.

use serde_json::json;

use super::*;

const SUM: &str = "def total(row):\n    return sum(row)\n";

/// The brute force under a heading of the manual's page.
fn brute_force(heading: &str) -> &'static str {
    let (_, section) = include_str!("../../docs/variations.md").split_once(heading).unwrap();
    section.split_once("```python\n").unwrap().1.split_once("```").unwrap().0
}

fn against(name: &str, code: &str, brute_force: &str, flags: &[&str]) -> Value {
    let folder = folder_of(&[(name, code), ("slow.py", brute_force)]);
    report(check(&folder, &[name, "--against", "slow.py", "--json"]).args(flags))
}

#[test]
fn each_variation_in_the_manual_agrees_with_a_table_in_another_language() {
    for (heading, name, tool) in [
        ("### Return the score", "score.java", "javac"),
        ("### A greedy opponent", "greedy.js", "node"),
        ("### One or two numbers", "one_or_two.py", "python3"),
        ("### A circle", "circle.cpp", "g++"),
    ] {
        if support::has_tools(&["python3", tool]) {
            let code = solution(&format!("variations/{name}"));
            let report = against(name, &code, brute_force(heading), &["--sizes", "1..6"]);
            assert_eq!([&report["verdict"], &report["game"]], ["passed", "custom"], "{report}");
        }
    }
}

#[test]
fn a_bug_gets_its_input_its_prints_its_line_and_its_fix() {
    need!("python3");
    let code = solution("variations/one_or_two.py")
        .replace("dp[i + 2]", "dp[i + 1]")
        .replace("    return", "    print(n)\n    return");
    let flags = ["--sizes", "1..7", "--fix", "--hint", "3"];
    let report = against("mine.py", &code, brute_force("### One or two numbers"), &flags);
    let found =
        ["smallest", "input", "expected", "got", "output", "mistakes"].map(|key| &report[key]);
    assert_eq!(json!(found), json!([[[2, 1, 1]], [[5, 1, 2]], 4, 3, "3\n", []]));
    assert_eq!(report["where"][0]["line"], 8);
    assert!(report["patch"].as_str().unwrap().contains("- dp[i + 2][end]"), "{report}");
    assert!(report["hints"][2].as_str().unwrap().ends_with("dp[i + ___][end]"), "{report}");
}

#[test]
fn growth_is_judged_beyond_the_reach_of_the_brute_force() {
    need!("python3");
    let slow = brute_force("### Return the score");
    let report = against("mine.py", slow, slow, &["--sizes", "7..500"]);
    assert_eq!(json!([report["verdict"], report["mistakes"]]), json!(["slow", []]));
    assert!(
        report["notes"][0]
            .as_str()
            .unwrap()
            .contains("slow.py, which is fast enough only up to n =")
    );
}

#[test]
fn no_test_is_outside_the_limits() {
    need!("python3");
    for (values, sizes) in [([0, 0], [1, 1]), ([-9, -3], [2, 3]), ([20_000, 30_000], [20, 30])] {
        let test = format!("{} <= min(row) <= max(row) <= {}", values[0], values[1]);
        let test = format!("{test} and {} <= len(row) <= {}", sizes[0], sizes[1]);
        let strict = format!("def total(row):\n    assert {test}\n    return sum(row)\n");
        let [values, sizes] = [values, sizes].map(|[low, high]| format!("{low}..{high}"));
        for (code, verdict) in [(SUM, "passed"), (&SUM.replace("row)\n", "row) + 1\n"), "wrong")] {
            let report =
                against("mine.py", code, &strict, &["--values", &values, "--sizes", &sizes]);
            assert_eq!(report["verdict"], verdict, "{values} {sizes}");
        }
    }
}

#[test]
fn a_fraction_from_c_is_not_cut_to_a_whole_number() {
    if support::has_tools(&["python3", "gcc"]) {
        let code = "double mean(int *a, int n) { return (a[0] + a[n - 1]) / 2.0; }\n";
        let mean = "def mean(row):\n    return (row[0] + row[-1]) / 2\n";
        assert_eq!(against("mine.c", code, mean, &["--sizes", "1..3"])["verdict"], "passed");
    }
}

#[test]
fn a_faulty_brute_force_is_named_and_there_is_no_verdict() {
    need!("python3");
    for (body, fault) in [
        ("return row[1]", "crashed on ["),
        ("return 1 // (row != [4, 1, 2]) * sum(row)", "crashed on [4,1,2]"),
        ("return random.random() < 0.5", "gives different answers"),
        ("return seen.setdefault(len(row), sum(row))", "gives different answers"),
        ("print(1)", "returns nothing"),
        ("return [1, 2]", "returns [1, 2]"),
        ("while True: pass", "ran out of time"),
        ("return 1\ndef other(row): return 2", "has several functions"),
    ] {
        let slow = format!("import random\nseen = {{}}\ndef total(row):\n    {body}\n");
        let folder = folder_of(&[("mine.py", SUM), ("slow.py", &slow)]);
        let error = refusal(check(&folder, &["mine.py", "--against", "slow.py"]));
        assert!(error.contains(&format!("the brute force slow.py {fault}")), "{error}");
    }
}

#[test]
fn what_cannot_be_compared_is_refused() {
    need!("python3");
    let folder = folder_of(&[("mine.py", SUM), ("k.py", "def best(row, k):\n    return k\n")]);
    for (words, cause) in [
        (["k.py", "--values", "1..9"], "no function whose only argument is a list"),
        (["mine.py", "--input", "0,2"], "outside the limits"),
        (["mine.py", "--sizes", "5..2"], "the smaller first"),
        (["mine.py", "--values", "1..9999999999"], "to 2000000000"),
    ] {
        let error = refusal(check(&folder, &words).args(["--against", "mine.py"]));
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_class_is_graded_without_the_brute_force_that_lies_among_it() {
    need!("python3");
    let wrong = "def best(row):\n    return -1\n";
    let folder = folder_of(&[("ann.py", SUM), ("bo.py", wrong), ("slow.py", SUM)]);
    let graded = check(&folder, &[".", "--csv", "--against", "slow.py", "--sizes", "1..3"]);
    graded.assert().code(1).stdout_eq(snapbox::str![[r#"
file,[..]
"./ann.py","custom","python","passed",[..]
"./bo.py","custom","python","wrong","","","[..]",[..],-1,"Give each position[..]"
"./slow.py","","python","","","","","is the brute force","","",""

"#]]);
}
