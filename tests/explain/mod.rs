//! `ptw explain` in the terminal and as JSON. `SNAPSHOTS=overwrite` rewrites the snapshots.

mod equations;
mod forms;
mod mistakes;
mod views;

use std::path::Path;

use crate::support::{json_lines, ptw, seeded};
use predict_the_winner::unstable::AnyGame;
use predict_the_winner::unstable::CATALOGUE;
use predict_the_winner::unstable::Contest;
use predict_the_winner::unstable::Takes;
use predict_the_winner::{Table, move_values};
use proptest::prelude::*;
use serde_json::{Value, json};
use snapbox::Data;
use snapbox::cmd::Command;

fn explain(arguments: &str) -> Command {
    ptw(["explain"]).args(arguments.split_whitespace())
}

fn text(arguments: &str) -> String {
    String::from_utf8(explain(arguments).assert().success().get_output().stdout.clone()).unwrap()
}

fn object(arguments: &str) -> Value {
    json_lines(explain(arguments).arg("--json")).remove(0)
}

fn assert_snapshot(name: &str, arguments: &str) {
    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/explain/snapshots/{name}.txt"));
    explain(arguments)
        .assert()
        .success()
        .stderr_eq("")
        .stdout_eq(Data::read_from(&path, None).raw());
}

/// The arguments for a game on `length` numbers, all at most `largest`.
fn game_on(game: &AnyGame, length: i64, largest: i64) -> String {
    let value = |k: i64| (largest - k * k * 37 % 97 % largest).to_string();
    let row = |from: i64| (from..from + length).map(value).collect::<Vec<_>>().join(",");
    let input = match game.info.signature.takes {
        Takes::Row => format!("[{}]", row(0)),
        Takes::Pair => format!("[{}] [{}]", row(0), row(5)),
        Takes::Number => length.to_string(),
    };
    format!("--game {} {input}", game.info.number)
}

fn assert_fits_a_terminal(text: &str) {
    let too_wide = text.lines().find(|line| line.chars().count() > 80);
    assert_eq!(too_wide, None);
    assert!(text.lines().count() < 300, "{text}");
    assert!(!text.contains('\x1b'), "{text}");
}

#[test]
fn the_text_is_as_recorded() {
    assert_snapshot("negative", "-3 4 -1 -7");
    assert_snapshot("one-number", "0");
    assert_snapshot("extremes", "9223372036854775807 -9223372036854775808 5");
    assert_snapshot("digest", &game_on(&CATALOGUE[0], 30, 99));
}

#[test]
fn every_game_fits_a_terminal_at_every_size() {
    for game in CATALOGUE {
        for (length, largest) in
            [(1, 9), (2, 9), (7, 99), (8, 10_000_000), (7, i64::MAX), (100, 99)]
        {
            let text = text(&game_on(game, length, largest));
            assert_fits_a_terminal(&text);
            if game.contest == Contest::WinOrLose {
                // Only the comparison with Predict the Winner may speak of one.
                let (own, rest) = text.split_once("── Compared with").unwrap();
                let answer = rest.split_once("── The answer").unwrap().1;
                assert!(!own.contains("margin") && !answer.contains("margin"), "{text}");
            }
        }
    }
}

#[test]
fn the_json_extends_that_of_solve() {
    for game in CATALOGUE {
        let arguments = game_on(game, 7, 20);
        let solved = json_lines(ptw(["solve", "--line", "--json"]).args(arguments.split(' ')));
        let mut explained = object(&arguments);
        let cells = explained.as_object_mut().unwrap().remove("cells").unwrap();
        assert_eq!(explained, solved[0]);
        assert!(cells[0]["best"].is_array(), "{cells}");
    }
}

#[test]
fn piped_input_is_read() {
    let piped = json_lines(explain("--json").stdin("nums = [1,5,2]\n"));
    assert_eq!(
        piped[0]["cells"][5],
        json!({"i": 0, "j": 2, "value": -2, "best": ["left", "right"]})
    );
}

#[test]
fn a_mistake_is_shown_on_a_piped_row_if_there_is_one() {
    let input = |piped: &str| {
        json_lines(explain("--json --mistake tie").stdin(piped))[0]["mistake"]["input"].to_string()
    };
    assert_eq!(input("9 9"), "[[9,9]]");
    assert_eq!(input(""), object("--mistake tie")["mistake"]["input"].to_string());
}

#[test]
fn past_its_limit_it_points_to_solve() {
    assert_fits_a_terminal(&text(&"7 ".repeat(500)));
    explain("").stdin("7 ".repeat(501)).assert().code(2).stdout_eq("").stderr_eq(
        "error: explain goes up to n = 500 in Predict the Winner, and this input is larger; \
         use `ptw solve` to get the answer\n",
    );
    let pile = explain("--game 1510 99999999");
    pile.assert().code(2).stderr_eq("error: [..] use `ptw solve --game 1510` to get the answer\n");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn cells_are_the_table_in_order_with_every_best_move(
        row in prop::collection::vec(prop_oneof![4 => -2..=3_i64, 1 => any::<i64>()], 1..9),
    ) {
        let (dp, n) = (Table::new(&row).unwrap(), row.len());
        let places = (0..n).flat_map(|span| (0..n - span).map(move |i| (i, i + span)));
        let cells = places.map(|(i, j)| {
            let values = move_values(&row[i..=j]).unwrap();
            let moves = [("left", values.left), ("right", values.right)];
            let best: Vec<_> = moves.iter().filter(|m| m.1 == dp[(i, j)]).map(|m| m.0).collect();
            json!({"i": i, "j": j, "value": dp[(i, j)], "best": best})
        });
        prop_assert_eq!(&object(&format!("{row:?}"))["cells"], &cells.collect::<Value>());
    }
}
