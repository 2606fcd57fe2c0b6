//! `ptw explain --mistake`.

use predict_the_winner::unstable::CATALOGUE;
use predict_the_winner::unstable::Explanation;
use predict_the_winner::unstable::Input;
use predict_the_winner::unstable::calls;

use super::{assert_fits_a_terminal, assert_snapshot, explain, game_on, object, text};

#[test]
fn the_text_is_as_recorded() {
    for name in ["greedy", "no-memo", "recurrence", "loop-order", "tie", "base-case"] {
        assert_snapshot(name, &format!("--mistake {name}"));
    }
    assert_snapshot("hidden", "--mistake greedy 1 5 2");
    assert_snapshot("largest-square", "--mistake greedy --game 1510 13");
}

#[test]
fn with_no_input_every_mistake_of_every_game_gets_one_that_shows_it() {
    for game in CATALOGUE {
        for mistake in game.mistakes() {
            let arguments =
                format!("--game {} --mistake {}", game.info.number, mistake.kind.name());
            let json = object(&arguments);
            assert_eq!(json["mistake"]["shown"], true, "{arguments}");
            let is_only_slow = ["no-memo", "carries-scores"].contains(&mistake.kind.name());
            assert_eq!(json["mistake"]["got"] == json["answer"], is_only_slow);
            if mistake.kind.name() == "greedy" {
                assert!(text(&arguments).contains("The games first differ at move"), "{arguments}");
            }
        }
    }
}

#[test]
fn every_mistake_fits_a_terminal_at_every_size() {
    for game in CATALOGUE {
        for mistake in game.mistakes() {
            // The other games' wrong solvers may refuse values that their judges never use.
            let huge =
                if game.info.number == 486 { i64::MAX } else { *game.info.limits.values.end() };
            for (length, largest) in [(1, 9), (6, huge), (40, 99)] {
                let input = game_on(game, length, largest);
                assert_fits_a_terminal(&text(&format!(
                    "--mistake {} {input}",
                    mistake.kind.name()
                )));
            }
        }
    }
}

#[test]
fn the_command_offered_for_a_hidden_mistake_shows_it() {
    let hiding = ["greedy 4 4", "no-memo 1 2", "recurrence 4 4", "loop-order 4 4", "tie 1 5 2"];
    for arguments in hiding.into_iter().chain(["base-case 4 4", "tie --game 1686 [5] [1]"]) {
        let text = text(&format!("--mistake {arguments}"));
        assert!(text.contains("To see the mistake more clearly"), "{text}");
        let offer = text.lines().find_map(|line| line.trim().strip_prefix("ptw explain ")).unwrap();
        assert_eq!(object(&offer.replace('"', ""))["mistake"]["shown"], true);
    }
}

#[test]
fn a_later_move_can_be_the_one_that_throws_the_game_away() {
    let text = text("--mistake greedy 9 11 4 19 2 3").replace('\n', " ");
    assert!(
        text.contains("first differ at move 1") && text.contains("Move 3 changes the result"),
        "{text}"
    );
}

#[test]
fn the_count_of_calls_is_that_of_a_real_recursion() {
    fn margin(row: &[i64], calls: &mut u64) -> i64 {
        *calls += 1;
        match *row {
            [first, .., last] => {
                (first - margin(&row[1..], calls)).max(last - margin(&row[..row.len() - 1], calls))
            }
            _ => row[0],
        }
    }
    for length in 1..12 {
        let (row, mut made) = ((0..length).collect::<Vec<_>>(), 0);
        let margin = margin(&row, &mut made);
        let lesson = Explanation::new(&CATALOGUE[0], Input::Row(row), None).unwrap().lesson;
        assert_eq!((lesson.value, calls(&lesson.grid).last().unwrap().0), (margin.into(), made));
    }
}

#[test]
fn the_first_repeat_is_found_below_the_part_of_the_tree_that_is_drawn() {
    let text = text(&format!("--mistake no-memo {}", "1 ".repeat(40)));
    assert!(text.replace('\n', " ").contains("repeated call is for dp[38][38]."), "{text}");
}

#[test]
fn an_unknown_mistake_lists_the_known_ones() {
    explain("--mistake greed 1 2").assert().code(2).stderr_eq(
        "error: Predict the Winner has no mistake \"greed\"; it has greedy, no-memo, [..]\n",
    );
}

#[test]
fn a_wrong_solver_takes_any_values_and_names_its_limit() {
    let explain = |game, mistake, row: String| {
        crate::support::ptw(["explain", "--game", game, "--mistake", mistake, "-"])
            .stdin(row)
            .assert()
    };
    explain("v", "balanced-cut", "0 ".repeat(98) + "1 10000000000").success();
    explain("iii", "greedy", "1 ".repeat(2_000)).success();
    explain("iii", "greedy", "1 ".repeat(2_001))
        .code(2)
        .stderr_eq("error: [..] up to n = 2,000[..]\n");
}
