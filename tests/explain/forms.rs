//! What the lesson of each form of a mistake says, beyond its equations.

use std::collections::HashSet;

use predict_the_winner::unstable::{CATALOGUE, Judge, Task};
use serde_json::{Value, json};

use super::views::{addresses, ask, example, exhibit, inputs, items, mistake, string, typed};
use super::{explain, text};

/// The terminal's text, with single spaces.
fn words(arguments: &str) -> String {
    text(arguments).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn assert_says(arguments: &str, phrases: &[&str]) {
    let words = words(arguments);
    for phrase in phrases {
        assert!(words.contains(phrase), "no {phrase:?} in: {words}");
    }
}

#[test]
fn every_form_that_is_offered_has_an_example_that_a_judge_rejects() {
    for game in CATALOGUE {
        let judges = Judge::ALL.into_iter().filter(|judge| judge.sets(&game.info));
        let tasks: Vec<_> = judges.map(|judge| Task::new(game, judge)).collect();
        for address in addresses(game) {
            let Some(form) = game.flaw(&address).unwrap().form else { continue };
            let input = example(game, &address);
            let rejects = |task: &Task| task.limits.allow(&input) && task.defeats(form, &input);
            assert!(tasks.iter().any(rejects), "{game:?} {address} on {input:?}");
        }
    }
}

#[test]
fn a_colon_lists_the_versions_of_a_mistake() {
    let listed = "tie:loss\n  The wrong method counts equal scores as a loss.\n";
    explain("--mistake tie:").assert().success().stdout_eq(listed);
    explain("--mistake no-memo:").assert().code(2).stdout_eq("");
}

#[test]
fn only_the_second_player_is_a_weak_opponent() {
    assert_says(
        "--mistake weak-opponent",
        &["Player 1 plays the best moves against that opponent"],
    );
}

#[test]
fn a_right_rule_is_not_offered_as_a_mistake() {
    for (arguments, error) in [
        ("--mistake tie:win", "error: tie has no version \"win\"; it has loss\n"),
        (
            "--game i --mistake constant:win",
            "error: constant has no version \"win\"; it has same\n",
        ),
    ] {
        explain(arguments).assert().code(2).stderr_eq(error);
    }
    assert_says("--game iii --mistake tie:win 1 -1 0 0", &["counts equal scores as a win"]);
}

#[test]
fn the_app_lists_each_form_under_its_own_address_and_words() {
    for (game, view) in CATALOGUE.iter().zip(items(&ask(json!({ "ask": "games" })))) {
        for (mistake, entry) in game.mistakes().iter().zip(items(&view["mistakes"])) {
            let mut said = HashSet::new();
            assert_eq!(items(&entry["forms"]).count(), mistake.forms.len());
            for (form, listed) in mistake.forms.iter().zip(items(&entry["forms"])) {
                let asked = game.flaw(string(&listed[0])).unwrap().form;
                assert_eq!(asked.map(|form| form.name), Some(form.name));
                assert!(said.insert(string(&listed[1])), "{game:?}: {listed} twice");
            }
        }
    }
}

#[test]
fn a_constant_form_names_the_answer_that_it_gives() {
    for game in CATALOGUE {
        let input = inputs(game).remove(1);
        for form in &game.flaw("constant").unwrap().mistake.forms {
            let answer = form.solve(&input).unwrap().answer;
            let said = form.does.split(',').next().unwrap().replace('−', "-");
            assert_eq!(said, format!("always answers {answer}"));
        }
    }
}

#[test]
fn tables_first_differ_at_the_first_wrong_cell_that_is_filled() {
    assert_says("--game iii --mistake base-case -8 7 -7", &["first differ at dp[1]."]);
    for game in CATALOGUE {
        // The other mistakes fill the cells in the lesson's order, which is that of the view.
        let is_in_order =
            |it: &String| !it.starts_with("loop-order") && !it.starts_with("memo-key");
        for address in addresses(game).into_iter().filter(is_in_order) {
            let view = mistake(game, &address, &typed(&example(game, &address)));
            let Some(tables) = exhibit(&view, "tables") else { continue };
            let differs = |(wrong, right): &(&Value, &Value)| {
                !wrong["value"].is_null() && wrong["value"] != right["value"]
            };
            let first = items(&tables["wrong"]).zip(items(&tables["right"])).find(differs);
            let view = view.to_string();
            let named = view.split_once("first differ at ").and_then(|it| it.1.split('.').next());
            assert_eq!(named, first.map(|(cell, _)| string(&cell["name"])), "{game:?} {address}");
        }
    }
}

#[test]
fn a_cell_with_the_right_value_is_not_called_wrong() {
    let words = words("--mistake zero-start 3 3");
    assert!(words.contains("No cell has a wrong value"), "{words}");
    assert!(!words.contains("first differ") && !words.contains("a negative value"), "{words}");
}

#[test]
fn the_cell_that_is_blamed_is_one_that_gave_a_wrong_value() {
    // dp[0][2] reads both its cells too early, but dp[1][2] is 0 anyway.
    let arguments = "--game vii --mistake loop-order:longest-first 5 0 0";
    assert_says(arguments, &["reads dp[0][1] before that cell is filled", "instead of 5."]);
}

#[test]
fn the_page_shows_a_zero_only_where_one_was_read_and_no_value_that_was_never_found() {
    let wrong = |address, row| {
        exhibit(&mistake(&CATALOGUE[0], address, row), "tables").unwrap()["wrong"].clone()
    };
    for (address, row) in
        [("loop-order:one-row-inner", "11 17 4 3"), ("memo-key:sum", "8 11 19 5 9")]
    {
        assert!(items(&wrong(address, row)).all(|cell| cell["unfilled"] == json!([])), "{address}");
    }
    for (address, row, unfilled) in [
        ("memo-key:sum", "8 11 19 5 9", ["dp[0][0]", "dp[0][1]", "dp[0][2]"]),
        ("base-case:last-dropped", "1 5 2", ["dp[2][2]", "dp[1][2]", "dp[0][2]"]),
    ] {
        let cells = wrong(address, row);
        let blank = items(&cells).filter(|cell| cell["value"].is_null());
        assert_eq!(blank.map(|cell| string(&cell["name"])).collect::<Vec<_>>(), unfilled);
    }
}

#[test]
fn a_table_that_is_not_the_lessons_says_what_it_holds() {
    assert_says("--game ii --mistake recurrence:adds 1 5 2", &["Each cell holds the margin"]);
    assert_says("--mistake loop-order:top-down-total 1 5 2", &["Each cell holds the score"]);
}

#[test]
fn a_search_ends_on_the_right_methods_figure_whoever_makes_the_bad_move() {
    let mut by_second_player = 0;
    for game in CATALOGUE.iter().filter(|game| game.flaw("no-search").is_ok()) {
        for row in inputs(game).iter().map(typed).chain([game.info.example.into()]) {
            let view = mistake(game, "no-search", &row);
            let columns = || items(&view["exhibits"]).filter(|it| it["kind"] == "columns");
            let Some(moves) = columns().find(|it| it["rows"][1][0] == "A search") else { continue };
            let result = string(&columns().last().unwrap()["rows"][0][2]);
            let expected = match result {
                "true" => "Alice",
                "false" => "Bob",
                figure => figure,
            };
            assert_eq!(moves["rows"][1][3], expected, "{game:?} {row}");
            by_second_player += usize::from(view.to_string().contains("makes this move"));
        }
    }
    assert!(by_second_player > 0);
}

#[test]
fn parity_shows_both_sums() {
    let sums = ["even indices: 7 + 18 = 25", "odd indices: 19 + 8 = 27"];
    for form in ["odd-or-even", "every-other", "better-half"] {
        assert_says(&format!("--mistake parity:{form} 7 19 18 8"), &sums);
    }
    assert_says(
        "--mistake parity:odd-or-even 1 5 2",
        &["2 odd indices: 5 margin = 1 + 2 − 5 = −2"],
    );
}

#[test]
fn a_form_with_no_table_and_no_game_shows_its_reasoning() {
    for (arguments, phrase) in [
        ("rounded-half 15 20 4", "Half of it is 19.5, but integer division gives 19."),
        ("overflow:total 2000000000 2000000000", "total = int32(4000000000) = −294967296"),
        (
            "memo-key:no-turn --game ii 2 3 8 11 1 11 18",
            "scores 18 in the rest of the game, but the memo still gives 0",
        ),
        ("missing-remainder --game ix 11 8 12 20", "remainder 0, 1 and 2 are 1, 0 and 3"),
    ] {
        assert_says(&format!("--mistake {arguments}"), &[phrase]);
    }
}

#[test]
fn follow_ups_use_the_table_that_is_shown() {
    assert_says("--as total --follow-ups 1 5", &["dp[0][1] = 6 − 1 = 5, so", "i = 0 [1, 5]"]);
    assert_says("--as two-moves --follow-ups 1 5", &["three arrays are enough"]);
}
