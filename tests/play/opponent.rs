//! The opponent and the dealer, held to plain minimax.

use predict_the_winner::unstable::CATALOGUE;
use predict_the_winner::unstable::Input;
use predict_the_winner::unstable::Position;
use predict_the_winner::unstable::Takes;
use predict_the_winner::unstable::{AnyGame, QUIETLY};
use predict_the_winner::unstable::{Contest, Move};
use predict_the_winner::{Score, Table};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use super::{play, transcript};
use crate::support::{json_lines, seeded};

/// Whatever the game and the position, at least one of these is a legal move.
const MOVES: [&str; 10] = ["l", "r", "0", "1", "2", "3", "4", "5", "6", "9"];

fn minimax(at: &dyn Position) -> Score {
    let values = at.moves().map(|chosen| minimax_of_move(at, chosen));
    values.max().unwrap_or_else(|| at.value().unwrap())
}

fn minimax_of_move(at: &dyn Position, chosen: Move) -> Score {
    let mut next = at.fork();
    next.play(chosen).gain - minimax(next.as_ref())
}

/// The game's input made from a row, and it as arguments.
fn input_for(game: &AnyGame, row: Vec<i64>) -> (Input, String) {
    let other: Vec<_> = row.iter().rev().map(|value| value / 2).collect();
    let pile = 3 * row.len() as i64 + row[0].rem_euclid(3);
    match game.info.signature.takes {
        Takes::Row => (Input::Row(row.clone()), format!("{row:?}")),
        Takes::Pair => (Input::Pair(row.clone(), other.clone()), format!("{row:?} {other:?}")),
        Takes::Number => (Input::Number(pile), pile.to_string()),
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_opponent_never_gives_up_a_point(
        game in select(CATALOGUE.iter().filter(|g| g.contest != Contest::Solo).collect::<Vec<_>>()),
        row in prop::collection::vec(prop_oneof![9 => -4..=9_i64, 1 => any::<i64>()], 2..=7),
        typed in prop::collection::vec(select([&MOVES[..], &["undo", "hint"]].concat()), 0..40),
        second: bool,
    ) {
        let (input, numbers) = input_for(game, row);
        let side = if second { "--second" } else { "" };
        let lines = [typed, MOVES.repeat(24)].concat().join(",");
        let arguments = format!("--json --game {} {side} {numbers}", game.info.number);
        let end = json_lines(play(&arguments, &lines)).remove(0);

        let mut at = game.open(input, QUIETLY).unwrap();
        for turn in end["line"].as_array().unwrap() {
            let spelling = turn["move"].to_string().replace('"', "");
            let chosen = at.moves().find(|chosen| chosen.to_string() == spelling).unwrap();
            if turn["player"] == if second { 1 } else { 2 } {
                prop_assert_eq!(minimax_of_move(at.as_ref(), chosen), minimax(at.as_ref()));
            }
            prop_assert_eq!(&turn["gain"], &json!(at.play(chosen).gain));
        }
        prop_assert!(at.is_over());
        prop_assert_eq!(&end["scores"], &json!(at.scores()));
    }
}

/// The numbers of a finished game of Predict the Winner, in their places.
fn row_of(line: &[Value]) -> Vec<i64> {
    let taken = |end: &'static str| {
        line.iter()
            .filter(move |turn| turn["move"] == end)
            .map(|turn| turn["gain"].as_i64().unwrap())
    };
    taken("left").chain(taken("right").rev()).collect()
}

#[test]
fn a_dealt_row_can_be_won_but_not_by_greed() {
    for (seed, user) in (0..20).flat_map(|seed| [(seed, 0), (seed, 1)]) {
        let arguments = format!("--json --seed {seed} {}", ["", "--second"][user]);
        let end = json_lines(play(&arguments, &"l,".repeat(9))).remove(0);
        let row = row_of(end["line"].as_array().unwrap());
        let dp = Table::new(&row).unwrap();
        let sign = [1, -1][user];
        assert!(sign * dp.margin() > 0, "{row:?}");

        let (mut i, mut j, mut lead) = (0, row.len() - 1, 0);
        for turn in 0..row.len() {
            let is_users = turn % 2 == user;
            let left = match is_users {
                true => row[i] >= row[j],
                false => i == j || Score::from(row[i]) - dp[(i + 1, j)] == dp[(i, j)],
            };
            lead += row[if left { i } else { j }] * if is_users { 1 } else { -1 };
            (i, j) = if left { (i + 1, j) } else { (i, j - 1) };
        }
        assert!(lead < 0, "{row:?}");
    }
}

#[test]
fn every_game_deals_to_either_side_and_a_seed_repeats() {
    for game in CATALOGUE {
        let sides = if game.contest == Contest::Solo { &[""][..] } else { &["", "--second"] };
        for side in sides {
            let deal =
                || transcript(play(&format!("--game {} --seed 3 {side}", game.info.number), "q"));
            assert_eq!(deal(), deal());
        }
    }
}
