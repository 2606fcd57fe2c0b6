//! The inputs that `check` and `generate` share, and the wrong solvers that they are aimed at.

use proptest::prelude::*;
use proptest::sample::select;

use super::rows::rows;
use super::*;
use crate::game::QUIETLY;
use crate::game::judge::Judge;
use crate::game::mistakes::MistakeKind;
use crate::games::{CATALOGUE, find};
use crate::model::input::Input;
use crate::solvers::ends::tests::seeded;

fn tasks() -> Vec<Task> {
    let judges = |game| Judge::ALL.map(|judge| Task::new(game, judge));
    let mut even = Task::new(&CATALOGUE[0], Judge::Gfg);
    even.limits.even_length = true;
    let all = CATALOGUE.iter().flat_map(judges).chain([even]);
    all.filter(|task| task.judge.sets(&task.game.unwrap().info)).collect()
}

fn dealt() -> impl Strategy<Value = (Task, Input)> {
    let choices = (select(tasks()), select(&Shape::ALL[..]), 1..40_u64, any::<u64>());
    choices.prop_map(|(task, shape, size, seed)| {
        let input = task.deal(shape, task.size_near(size), &mut Random::new(seed));
        (task, input)
    })
}

fn weight(input: &Input) -> (u64, u64) {
    (input.size(), rows(input).flatten().map(|value| value.unsigned_abs()).sum())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_shape_is_within_the_limits((task, input) in dealt()) {
        prop_assert!(task.limits.allow(&input));
    }

    #[test]
    fn shrinking_keeps_an_input_valid_and_failing((task, input) in dealt(), modulus in 1..6_u64) {
        // A fault with no pattern for the shrinker to follow.
        let symptom = |input: &Input| (weight(input).1 % modulus, task.expected(input).unwrap().len());
        let mut asked = 0;
        let shrunk = shrink(&task.limits, input.clone(), 300, |candidate| {
            asked += 1;
            assert!(task.limits.allow(candidate), "{candidate:?} was offered");
            symptom(candidate) == symptom(&input)
        });
        prop_assert!(asked <= 300 && task.limits.allow(&shrunk));
        prop_assert_eq!(symptom(&shrunk), symptom(&input));
        prop_assert!(weight(&shrunk) <= weight(&input));
    }

    #[test]
    fn shrinking_keeps_a_wrong_solver_wrong((task, input) in dealt()) {
        let forms = task.mistakes().iter().flat_map(|mistake| &mistake.forms);
        for form in forms.filter(|form| task.defeats(form, &input)).take(3) {
            let shrunk = shrink(&task.limits, input.clone(), 100, |row| task.defeats(form, row));
            prop_assert!(task.limits.allow(&shrunk) && task.defeats(form, &shrunk));
        }
    }

    #[test]
    fn borderline_inputs_are_neighbours_with_different_answers((task, input) in dealt()) {
        if let Some([low, high]) = task.borderline(&input, &mut Random::new(0)) {
            let gap: i64 = low.row().iter().zip(high.row()).map(|(a, b)| (a - b).abs()).sum();
            prop_assert_eq!(gap, 1);
            prop_assert_ne!(task.expected(&low), task.expected(&high));
        }
    }
}

#[test]
fn shrinking_finds_the_least_of_a_simple_fault() {
    let task = Task::new(&CATALOGUE[0], Judge::Cses);
    let input = task.deal(Shape::Random, 500, &mut Random::new(1));
    let shrunk = shrink(&task.limits, input, 500, |row| row.row().iter().any(|&v| v >= 12_345));
    assert_eq!(shrunk, Input::Row(vec![12_345]));
}

#[test]
fn every_test_is_within_the_limits_and_the_largest_reach_them() {
    for task in tasks() {
        let listing = Effort::of(task.judge).listing(&task);
        let staged = Stage::ALL.into_iter().flat_map(|stage| stage.inputs(&task));
        let inputs: Vec<Input> = listing.inputs().chain(staged).collect();
        assert!(inputs.iter().all(|input| task.limits.allow(input)), "{task:?}");
        assert_eq!(inputs.iter().map(Input::size).max(), Some(*task.limits.size.end()));
    }
}

#[test]
fn the_listing_holds_every_row_of_up_to_seven_values_below_four() {
    let task = Task::new(&CATALOGUE[0], Judge::Leetcode);
    let listing = Effort::Thorough.listing(&task);
    let distinct: std::collections::HashSet<Input> = listing.inputs().collect();
    assert_eq!((listing.sizes.clone(), listing.values()), (1..=7, 0..=3));
    assert_eq!(distinct.len(), (1..=7).map(|length| 4_usize.pow(length)).sum::<usize>());
}

#[test]
fn the_known_rows_show_their_mistakes() {
    let game = find("486").unwrap();
    for (judge, name, row) in [
        (Judge::Leetcode, "greedy", &[0, 1, 0, 0][..]),
        (Judge::Leetcode, "recurrence", &[1, 5, 2]),
        (Judge::Leetcode, "loop-order", &[0, 1, 0]),
        (Judge::Leetcode, "tie", &[0]),
        (Judge::Leetcode, "base-case", &[1, 2, 1]),
        (Judge::Leetcode, "base-case", &[1, 5, 2, 4, 6]),
        (Judge::Leetcode, "parity", &[0, 0, 1, 0, 0, 2, 2]),
        (Judge::Cses, "overflow", &[1_000_000_000; 6]),
    ] {
        let task = Task::new(game, judge);
        let mut forms = task.game.unwrap().flaw(name).unwrap().mistake.forms.iter();
        assert!(forms.any(|form| task.defeats(form, &Input::Row(row.into()))), "{name}");
    }
}

#[test]
fn every_mistake_of_predict_the_winner_that_gives_wrong_answers_has_a_short_row() {
    let game = find("486").unwrap();
    for mistake in game.mistakes() {
        let size = mistake
            .forms
            .first()
            .and_then(|form| smallest_defeating(game, form))
            .map(|input| input.size());
        assert_eq!(
            size.is_some_and(|size| size <= 7),
            !matches!(
                mistake.kind,
                MistakeKind::NoMemo | MistakeKind::CarriesScores | MistakeKind::NoSearch
            ),
            "{}",
            mistake.kind.name()
        );
    }
}

#[test]
fn a_borderline_is_found_wherever_one_value_can_change_the_winner() {
    let task = Task::new(&CATALOGUE[0], Judge::Leetcode);
    let found = |seed| task.borderline(&Input::Row(vec![1, 5, 2]), &mut Random::new(seed));
    let found: std::collections::HashSet<_> = (0..30).map(found).collect();
    // The ends must add up to the middle.
    let expected = [[[2, 5, 2], [3, 5, 2]], [[1, 3, 2], [1, 4, 2]], [[1, 5, 3], [1, 5, 4]]];
    assert_eq!(found, expected.map(|pair| Some(pair.map(|row| Input::Row(row.into())))).into());
}

#[test]
fn stone_game_iv_is_tested_on_a_pile_that_any_bound_on_the_squares_gets_wrong() {
    const MOST: usize = 100_000;
    let wins_with_roots_to = |bound: usize| {
        let mut wins = vec![false; MOST + 1];
        for pile in 0..=MOST {
            if !wins[pile] {
                (1..=bound.min((MOST - pile).isqrt())).for_each(|k| wins[pile + k * k] = true);
            }
        }
        wins
    };
    let task = Task::new(find("1510").unwrap(), Judge::Leetcode);
    let piles: Vec<Input> = Stage::ALL.iter().flat_map(|stage| stage.inputs(&task)).collect();
    let right = wins_with_roots_to(MOST);
    for bound in (10..250).step_by(15).chain(250..=316) {
        let wrong = wins_with_roots_to(bound);
        let shows = |pile: &Input| wrong[pile.size() as usize] != right[pile.size() as usize];
        assert!(wrong == right || piles.iter().any(shows), "roots up to {bound}");
    }
}

#[test]
fn usaco_rows_are_spread_over_lines_and_gfg_counts_its_cases() {
    let row = Input::Row(vec![4, 7, 2, 9, 5, 2]);
    let text = |judge| Task::new(&CATALOGUE[0], judge).test_text(&row);
    assert_eq!(text(Judge::Usaco), "6\n4 7 2 9\n5 2\n");
    assert_eq!(text(Judge::Cses), "6\n4 7 2 9 5 2\n");
    assert_eq!(text(Judge::Gfg), "1\n6\n4 7 2 9 5 2\n");
}

#[test]
fn the_usual_table_of_each_game_gives_its_answer() {
    for (game, table) in CATALOGUE.iter().filter_map(|game| Some((game, game.table?))) {
        for input in candidates(&Task::new(game, Judge::Leetcode), 2..=7, 1).take(40) {
            let positions = table.on(&input).unwrap();
            let ours = game.conclude(positions.margin(positions.start).into(), input.total());
            assert_eq!(ours, game.solve(&input, QUIETLY).unwrap(), "{game:?} on {input:?}");
        }
    }
}
