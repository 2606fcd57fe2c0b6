//! Finds the equations in a text, and judges each.

use super::evaluate::{Names, Value, evaluate, tokens};

/// Rules that are partly words or code, and so have no value. They have no numbers from the input.
const RULES: [&str; 17] = [
    "then M = max(M, X)",
    "max over X = 1 … 2M of",
    "max over k = 1, 2, 3 of",
    "max over cuts of",
    "the pair with the larger first score",
    "own turn: ",
    "opponent's turn: ",
    "'s margin(i, j) = 2 × dp[i][j] − sum(i, j)",
    "win[n] = not win[n−1] or not win[n−4] or not win[n−9] or …",
    "margin = margin so far",
    "count[r] = how many",
    "wins = (chain + count[0] is odd)",
    "for i = 0 to n−2:",
    "for j = i+1 to n−1:",
    "for length = 2 to n:",
    "X = 2M",
    "after i = ",
];

/// Words that an equation gives a value, and that have none before it.
const LABELS: [&str; 7] = ["margin", "total", "score", "left", "right", "M", "i"];
const SIGNS: [&str; 10] = ["+", "−", "×", "/", "=", "<", ")", "[", "]", "not"];

/// How many equations a text has. It fails on one that is false, or that cannot be read.
pub fn judge(text: &str, names: &mut Names) -> Result<usize, String> {
    if !text.contains(" = ") || RULES.iter().any(|rule| text.contains(rule)) {
        return Ok(0);
    }
    let parts: Vec<_> = text.split(" = ").map(tokens).collect();
    if let [name, formula] = &parts[..]
        && let [name] = &name[..]
        && LABELS.contains(&name.as_str())
        && evaluate(formula, names).is_none()
        && evaluate(formula, &at(names, 0, 0)).is_some()
    {
        names.formulas.insert(name.clone(), formula.clone());
        return Ok(0);
    }
    let mut count = 0;
    for (index, pair) in parts.windows(2).enumerate() {
        let is_labelled = pair[0].last().is_some_and(|last| LABELS.contains(&last.as_str()));
        let places = if is_labelled { None } else { places(&pair[0], names) };
        for names in places.as_deref().unwrap_or(std::slice::from_ref(names)) {
            let unread = || format!("cannot read equation {} of {text:?}", index + 1);
            let right = start(&pair[1], names).ok_or_else(unread)?;
            if is_labelled {
                continue;
            }
            match (end(&pair[0], names).ok_or_else(unread)?, right) {
                (Value::Outside, _) | (_, Value::Outside) => continue,
                (Value::OneOf(all), Value::Number(n)) | (Value::Number(n), Value::OneOf(all))
                    if all.contains(&n) => {}
                (left, right) if left == right => {}
                (left, right) => return Err(format!("{left:?} is not {right:?} in {text:?}")),
            }
            count += 1;
        }
    }
    Ok(count)
}

/// Every choice of i and j, if this side of an equation is in those and not in numbers.
fn places(side: &[String], names: &Names) -> Option<Vec<Names>> {
    let (has, n) = (|name: &str| side.iter().any(|token| token == name), names.row.len() as i128);
    // A formula in both is for two numbers or more. One number is the base case.
    let ends = |i| (if has("j") { i + 1..n } else { i..i + 1 }).map(move |j| at(names, i, j));
    has("i").then(|| (0..n).flat_map(ends).collect())
}

fn at(names: &Names, i: i128, j: i128) -> Names {
    let mut names = names.clone();
    names.values.extend([("i".into(), Value::Number(i)), ("j".into(), Value::Number(j))]);
    names
}

/// Whether an expression can stop next to this token, with no part of it left unread.
fn is_edge(token: Option<&String>) -> bool {
    token.is_none_or(|token| {
        !SIGNS.contains(&token.as_str()) && !token.ends_with('(') && token.parse::<i128>().is_err()
    })
}

/// The longest expression that these tokens start with.
fn start(tokens: &[String], names: &Names) -> Option<Value> {
    let value = |end: usize| Some((end, evaluate(&tokens[..end], names)?));
    let (end, value) = (1..=tokens.len()).rev().find_map(value)?;
    is_edge(tokens.get(end)).then_some(value)
}

/// The longest expression that these tokens end with.
fn end(tokens: &[String], names: &Names) -> Option<Value> {
    let value = |start: usize| Some((start, evaluate(&tokens[start..], names)?));
    let (start, value) = (0..tokens.len()).find_map(value)?;
    is_edge(tokens[..start].last()).then_some(value)
}

#[test]
fn false_and_unreadable_equations_are_refused() {
    let mut names = Names { row: vec![1, 2, 3, 4, 5], ..Names::default() };
    names.values.insert("dp[0][1]".into(), Value::Number(4));
    let mut judged = |text| judge(text, &mut names);
    assert_eq!(judged("correct: dp[0][1] = max(1 − 5, 5 − 1) = 4"), Ok(2));
    assert_eq!(judged("Alice takes 1 + 2 + … + 5 = 15, raising M to 5"), Ok(1));
    for wrong in [
        "correct: dp[0][1] = min(1 − 5, 5 − 1) = 4",
        "dp[0][1] = 5",
        "dp[i][j] = sum(i, j)",
        "not true and not false = true",
        "takes 1 + 2 + … + 5 = 14",
        "2000000000 + 2000000000 = −294967296",
    ] {
        assert!(judged(wrong).unwrap_err().contains(" is not "), "{wrong}");
    }
    for unread in ["best(2) = 2", "x + 2 = 2", "4 = 4 + x", "4 = four", "7 / 2 = 3"] {
        assert!(judged(unread).unwrap_err().starts_with("cannot read"), "{unread}");
    }
}
