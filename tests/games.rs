//! What each Stone Game does beyond the conformance suite: known answers, limits and names.

use std::cell::RefCell;

use predict_the_winner::unstable::Input;
use predict_the_winner::unstable::QUIETLY;
use predict_the_winner::unstable::smallest_defeating;
use predict_the_winner::unstable::{CATALOGUE, find};
use predict_the_winner::{Error, Player, Score, stone_game};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{json_lines, ptw, seeded};

fn stdout(arguments: &[&str], input: &str) -> String {
    let run = ptw(arguments).stdin(input.to_owned()).assert().success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

fn refusal(arguments: &[&str]) -> String {
    let run = ptw(arguments).assert().code(2).stdout_eq("");
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

/// Search and solver share the rules, so only answers from outside can show a wrong rule. These are
/// the examples in LeetCode's problem statements.
#[test]
fn the_statements_examples_get_their_answers() {
    for (game, input, answers) in [
        ("i", "[5,3,4,5]\n[3,7,2,3]", "true true"),
        ("ii", "[2,7,9,4,4]\n[1,2,3,4,5,100]", "10 104"),
        ("iii", "[1,2,3,7]\n[1,2,3,-9]\n[1,2,3,6]", r#""Bob" "Alice" "Tie""#),
        ("iv", "1\n2\n4", "true false true"),
        ("v", "[6,2,3,4,5,5]\n[7,7,7,7,7,7,7]\n[4]", "18 28 0"),
        ("vi", "[1,3]\n[2,1]\n[1,2]\n[3,1]\n[2,4,3]\n[1,6,7]", "1 0 -1"),
        ("vii", "[5,3,1,4,2]\n[7,90,5,1,100,10,10,2]", "6 122"),
        ("viii", "[-1,2,-3,4,-5]\n[7,-6,5,10,5,-2,-6]\n[-10,-12]", "5 13 -22"),
        ("ix", "[2,1]\n[2]\n[5,1,2,4,3]", "true false false"),
    ] {
        let output = stdout(&["solve", "--judge", "leetcode", "--game", game], input);
        assert_eq!(output.lines().collect::<Vec<_>>().join(" "), answers, "{game}");
    }
}

#[test]
fn input_can_be_pasted_from_the_problem_page() {
    let answer = |game, pasted| json_lines(ptw(["solve", "--json", "--game", game, pasted]));
    assert_eq!(answer("vi", "aliceValues = [1,3], bobValues = [2,1]")[0]["answer"], 1);
    assert_eq!(answer("iv", "n = 7")[0]["answer"], false);
    assert_eq!(answer("iii", "Input: stoneValue = [1,2,3,7]")[0]["answer"], "Bob");
}

#[test]
fn games_without_points_never_show_a_margin() {
    for (game, input) in [("iv", "7"), ("ix", "[5,1,2,4,3]")] {
        for command in [&["solve", "--line"][..], &["solve", "--json"], &["play"]] {
            let output = stdout(&[command, &["--game", game, input]].concat(), "hint\n1\nquit\n");
            assert!(!output.contains("margin") && !output.contains("score"), "{output}");
        }
    }
}

#[test]
fn stone_game_i_is_decided_on_odd_and_tied_rows() {
    let solved = |row| json_lines(ptw(["solve", "--json", "--game", "i", row])).remove(0);
    assert_eq!(solved("[1,5,2]")["winner"], 2);
    assert_eq!(solved("[4,4]")["answer"], false);
    assert!(solved("[4,4]")["winner"].is_null());
}

#[test]
fn unsigned_extremes_stay_exact() {
    let (row, most) = ([u64::MAX; 4], Score::from(u64::MAX));
    assert_eq!(stone_game::ii(&row), Ok(2 * most));
    assert_eq!(stone_game::iii(&row), Some(Player::First));
    assert_eq!(stone_game::v(&row), Ok(3 * most));
    assert_eq!(stone_game::vi(&row, &[u64::MAX - 1; 4]), Ok(Some(Player::First)));
    assert_eq!(stone_game::vii(&row), 2 * most);
    assert_eq!(stone_game::viii(&row), 4 * most);
    assert!(stone_game::ix(&[u64::MAX - 1, u64::MAX - 2]));
}

#[test]
fn the_losing_piles_of_stone_game_iv_have_their_known_counts() {
    let game = find("iv").unwrap();
    let loses = |pile: &i64| stone_game::iv(*pile) == Ok(false);
    assert_eq!([10, 100, 1_000].map(|most| (0..=most).filter(loses).count()), [5, 21, 115]);
    assert!([99_919, 999_960].iter().all(loses));
    // The line comes from the whole sieve, and the one-call answer from only as much as it needs.
    for pile in 99_900..99_930 {
        let value = game.open(Input::Number(pile), QUIETLY).unwrap().value().unwrap();
        assert_eq!(value < 0, loses(&pile), "{pile}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// The conformance suite's rows for VI fit in one block of the histogram.
    #[test]
    fn counting_agrees_with_sorting_in_stone_game_vi(
        stones in vec((0..1_024_i64, 0..1_024_i64), 200..800),
        last in 1_022..1_026_i64,
    ) {
        let (alice, bob) = stones.into_iter().chain([(last, last)]).unzip();
        let (game, input) = (find("vi").unwrap(), Input::Pair(alice, bob));
        let counted = game.solve(&input, QUIETLY)?.margin;
        prop_assert_eq!(counted, Some(game.open(input, QUIETLY)?.value()?));
    }

    /// Rows this long reach the search, which hands some parts on to the table.
    #[test]
    fn a_long_line_of_stone_game_v_scores_what_the_quadratic_table_says(
        stones in prop_oneof![
            vec(0..1_000, 600..900),
            vec(0..3, 600..900),
            vec(prop_oneof![99 => Just(1), 1 => Just(1_000_000)], 600..900),
        ]
    ) {
        let input = Input::Row(stones.iter().map(|&stone| stone.into()).collect());
        let mut position = find("v").unwrap().open(input, QUIETLY)?;
        while let Some(chosen) = position.best_move()? {
            prop_assert!(position.moves().any(|legal| legal == chosen));
            position.play(chosen);
        }
        let positive: Vec<i32> = stones.iter().copied().filter(|&stone| stone > 0).collect();
        prop_assert_eq!(position.scores()[0], usual::v(&positive).into());
        prop_assert_eq!(stone_game::v(&stones), Ok(position.scores()[0]));
    }
}

#[path = "../benches/speed/games/usual/v.rs"]
mod usual;

#[test]
fn unplayable_input_is_refused_with_the_reason() {
    assert!(refusal(&["solve", "--game", "v", "[3,-2,5]"]).contains("at index 1 is −2"));
    assert!(refusal(&["solve", "--game", "vi", "[1,2]", "[3]"]).contains("Bob's has 1 value"));
    assert!(refusal(&["explain", "--game", "vi", "[1,2]", "[3]"]).contains("Bob's has 1 value"));
    assert!(refusal(&["solve", "--game", "iv", "-3"]).contains("cannot hold −3"));
}

#[test]
fn work_past_a_limit_is_refused() {
    let limit = |result: Result<Score, Error>| match result {
        Err(Error::OverLimit(message)) => message,
        other => panic!("{other:?}"),
    };
    assert!(limit(stone_game::ii(&vec![1; 64_000])).contains("about 63,000 piles"));
    assert!(limit(stone_game::ii(&vec![i64::MAX; 32_000])).contains("about 31,000 piles"));
    assert!(limit(stone_game::iv(1_000_000_001).map(Score::from)).contains("1,000,000,000"));
    assert!(limit(stone_game::iv(u64::MAX).map(Score::from)).contains("1,000,000,000"));
}

#[test]
fn long_work_reports_its_progress() {
    let rare_huge = (0..600).map(|i| if i % 97 == 50 { 1_000_000 } else { 1 }).collect();
    for (game, input) in [
        ("ii", Input::Row(vec![1; 500])),
        ("iv", Input::Number(999_960)),
        ("v", Input::Row(rare_huge)),
    ] {
        let shares = RefCell::new(Vec::new());
        let hear = |done, total| shares.borrow_mut().push(done as f64 / total as f64);
        find(game).unwrap().solve(&input, &hear).unwrap();
        let shares = shares.into_inner();
        assert!(shares.len() > 50 && shares.is_sorted(), "{game}");
        assert!((0.99..=1.0).contains(shares.last().unwrap()), "{game}");
    }
}

#[test]
fn the_known_rows_show_the_games_own_mistakes() {
    for (game, name, row, right, wrong) in [
        ("iii", "negative-stones", &[-1, -2, -3][..], "\"Tie\"", "\"Bob\""),
        ("iii", "zero-start", &[-1], "\"Bob\"", "\"Tie\""),
        ("v", "balanced-cut", &[24, 1, 1, 1, 1, 1, 4, 13, 13], "39", "37"),
        ("ix", "missing-remainder", &[2, 2, 2, 3, 3, 3], "true", "false"),
    ] {
        let (game, input) = (find(game).unwrap(), Input::Row(row.into()));
        let mistake = game.mistakes().iter().find(|mistake| mistake.kind.name() == name).unwrap();
        assert_eq!(game.solve(&input, QUIETLY).unwrap().answer.to_string(), right);
        assert_eq!(mistake.forms[0].solve(&input).unwrap().answer.to_string(), wrong);
    }
}

#[test]
fn every_wrong_solver_family_has_an_input_that_shows_it() {
    for game in CATALOGUE {
        for mistake in game.mistakes().iter().filter(|mistake| !mistake.forms.is_empty()) {
            assert!(
                smallest_defeating(game, &mistake.forms[0]).is_some(),
                "{game:?} {}",
                mistake.kind.name()
            );
        }
    }
}

#[test]
fn the_list_gives_each_games_rule_technique_and_cost_in_80_columns() {
    let list = stdout(&["games"], "");
    assert!(list.lines().all(|line| line.chars().count() <= 80));
    let mut rest = &*list.split_whitespace().collect::<Vec<_>>().join(" ");
    for info in CATALOGUE.iter().map(|game| &game.info) {
        for fact in [info.title, info.slug, info.rule, info.technique, info.cost[0]] {
            rest = rest.split_once(fact).unwrap_or_else(|| panic!("no {fact:?}")).1;
        }
    }
}

#[test]
fn a_game_goes_by_its_number_slug_or_numeral() {
    for name in ["1690", "stone-game-vii", "vii", "VII"] {
        assert_eq!(find(name).map(|game| game.info.number), Some(1690));
    }
    assert_eq!(find("i").map(|game| game.info.number), Some(877));
}

#[test]
fn an_unknown_name_suggests_the_nearest() {
    for (typed, meant) in [
        ("stone-game-7", "stone-game-vii (1690)"),
        ("stoneGameII", "stone-game-ii (1140)"),
        ("Stone Game 1", "stone-game (877)"),
        ("stone-gmae-ix", "stone-game-ix (2029)"),
        ("winnerSquareGame", "stone-game-iv (1510)"),
        ("predict-winner", "predict-the-winner (486)"),
        ("5", "stone-game-v (1563)"),
    ] {
        assert!(refusal(&["solve", "--game", typed, "1"]).contains(meant), "{typed}");
    }
    for other_problem in ["chess", "292", "468", "nim-game", "coin-change"] {
        let unlike = refusal(&["solve", "--game", other_problem, "1"]);
        assert!(unlike.contains("ptw games") && !unlike.contains("did you mean"), "{unlike}");
    }
}
