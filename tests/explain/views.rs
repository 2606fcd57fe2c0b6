//! The views that the app and the page render, and inputs to ask for them on.

use predict_the_winner::unstable::{AnyGame, Input, Takes, respond};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde_json::{Value, json};

pub fn ask(request: Value) -> Value {
    let mut response: Value = serde_json::from_str(&respond(&request.to_string())).unwrap();
    assert_eq!(response["ask"], request["ask"], "{request}: {response}");
    response["view"].take()
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

pub fn string(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// An input as the command and the app both take it.
pub fn typed(input: &Input) -> String {
    match input {
        Input::Row(row) => format!("{row:?}"),
        Input::Pair(first, second) => format!("{first:?} {second:?}"),
        Input::Number(number) => number.to_string(),
    }
}

pub fn mistake(game: &AnyGame, address: &str, row: &str) -> Value {
    ask(json!({ "ask": "mistake", "game": game.info.number, "row": row, "mistake": address }))
}

/// The first exhibit of a kind in the view of a mistake.
pub fn exhibit<'a>(view: &'a Value, kind: &str) -> Option<&'a Value> {
    items(&view["exhibits"]).find(|exhibit| exhibit["kind"] == kind)
}

/// The address of every form of every mistake, or of the mistake if it has no forms.
pub fn addresses(game: &AnyGame) -> Vec<String> {
    let mut all = Vec::new();
    for mistake in game.mistakes() {
        all.extend(mistake.forms.iter().map(|form| format!("{}:{}", mistake.kind, form.name)));
        all.extend(mistake.forms.is_empty().then(|| mistake.kind.to_string()));
    }
    all
}

/// The input that `explain` picks for a mistake.
pub fn example(game: &AnyGame, address: &str) -> Input {
    let json = super::object(&format!("--game {} --mistake {address}", game.info.number));
    let given = &json["mistake"]["input"];
    let row = |index: usize| items(&given[index]).map(|value| value.as_i64().unwrap()).collect();
    match game.info.signature.takes {
        Takes::Row => Input::Row(row(0)),
        Takes::Pair => Input::Pair(row(0), row(1)),
        Takes::Number => Input::Number(given[0].as_i64().unwrap()),
    }
}

/// Seeded inputs: short and long, with zeros, with negative values, and with sums past 32 bits.
pub fn inputs(game: &AnyGame) -> Vec<Input> {
    const HUGE: i64 = 4_000_000_000;
    let mut random = Pcg32::new(486, game.info.number.into());
    let shapes = [(1, 1, 9), (2, -9, 9), (4, 0, 2), (5, -9, 9), (6, -HUGE, HUGE), (9, -5, 20)];
    let input = |(length, low, high): (i64, i64, i64)| {
        // Stone Game V refuses negative stones.
        let low = if game.info.number == 1563 { low.max(0) } else { low };
        let mut value = || low + (random.next_u64() % (high - low + 1) as u64) as i64;
        let mut row = || (0..length).map(|_| value()).collect();
        match game.info.signature.takes {
            Takes::Row => Input::Row(row()),
            Takes::Pair => Input::Pair(row(), row()),
            Takes::Number => Input::Number(length * length / 2),
        }
    };
    shapes.map(input).into()
}
