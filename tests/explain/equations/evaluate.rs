//! The arithmetic that lessons print, worked out with none of the product's code.

use std::collections::HashMap;

#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub enum Value {
    Number(i128),
    Truth(bool),
    /// A pair of scores, or a row.
    List(Vec<Value>),
    /// The `…` that stands for more terms.
    More,
    /// What a sum or a count can be, whose terms are not all printed.
    OneOf(Vec<i128>),
    /// Something that reads outside the table or the input.
    Outside,
}

use Value::{List, More, Number, OneOf, Outside, Truth};

/// What the names in a text stand for.
#[derive(Clone, Default)]
pub struct Names {
    pub row: Vec<i128>,
    /// By whole name: `dp[0][2]`, `nums[1]`, `i`.
    pub values: HashMap<String, Value>,
    /// Names such as `left`, which an earlier line has given a formula.
    pub formulas: HashMap<String, Vec<String>>,
}

/// Words, numbers and single signs. A function's name keeps its opening bracket.
pub fn tokens(text: &str) -> Vec<String> {
    let mut tokens: Vec<String> = Vec::new();
    let mut is_in_word = false;
    for letter in text.chars() {
        match tokens.last_mut() {
            Some(word) if is_in_word && (letter.is_ascii_alphanumeric() || letter == '(') => {
                word.push(letter)
            }
            _ if letter.is_whitespace() => {}
            _ => tokens.push(letter.into()),
        }
        is_in_word = letter.is_ascii_alphanumeric();
    }
    tokens
}

/// The value of exactly these tokens, unless they are not an expression.
pub fn evaluate(tokens: &[String], names: &Names) -> Option<Value> {
    let mut parser = Parser { rest: tokens, names };
    parser.logic().filter(|_| parser.rest.is_empty())
}

struct Parser<'a> {
    rest: &'a [String],
    names: &'a Names,
}

impl Parser<'_> {
    fn eat(&mut self, token: &str) -> bool {
        let is_next = self.rest.first().is_some_and(|next| next == token);
        self.rest = &self.rest[usize::from(is_next)..];
        is_next
    }

    fn logic(&mut self) -> Option<Value> {
        let mut value = self.negation()?;
        while let Some(word) = ["or", "and"].into_iter().find(|word| self.eat(word)) {
            value = match (value, self.negation()?) {
                (Truth(a), Truth(b)) => Truth(if word == "or" { a || b } else { a && b }),
                (Truth(a), More) => Truth(a),
                _ => return None,
            };
        }
        Some(value)
    }

    fn negation(&mut self) -> Option<Value> {
        if self.eat("not") {
            let Truth(truth) = self.negation()? else { return None };
            return Some(Truth(!truth));
        }
        let value = self.sum()?;
        Some(match value {
            Number(a) if self.eat("<") => Truth(a < number(&self.sum()?)?),
            Number(a) if self.eat("is") => self.eat("odd").then_some(Truth(a % 2 != 0))?,
            _ => value,
        })
    }

    fn sum(&mut self) -> Option<Value> {
        let mut terms = vec![self.product()?];
        while let Some(sign) = ["+", "−"].into_iter().find(|sign| self.eat(sign)) {
            let term = self.product()?;
            terms.push(if sign == "+" { term } else { apply(&[term], |n| Some(-n[0]))? });
        }
        match &terms[..] {
            [only] => Some(only.clone()),
            [Number(a), Number(b), More, Number(z)] => Some(self.sums_of_runs([*a, *b], *z)),
            _ => apply(&terms, |terms| Some(terms.iter().sum())),
        }
    }

    /// The sums of the input's runs that begin and end so, of every number or of every other one.
    fn sums_of_runs(&self, start: [i128; 2], end: i128) -> Value {
        let (row, mut sums) = (&self.names.row, Vec::new());
        for (first, step) in (0..row.len()).flat_map(|first| [(first, 1), (first, 2)]) {
            let all: Vec<_> = row[first..].iter().copied().step_by(step).collect();
            let runs = (4..=all.len()).map(|length| &all[..length]);
            let runs = runs.filter(|run| run.starts_with(&start) && run.ends_with(&[end]));
            sums.extend(runs.map(|run| run.iter().sum::<i128>()));
        }
        OneOf(sums)
    }

    fn product(&mut self) -> Option<Value> {
        let mut value = self.atom()?;
        while let Some(sign) = ["×", "/"].into_iter().find(|sign| self.eat(sign)) {
            value = apply(&[value, self.atom()?], |n| match sign {
                "×" => Some(n[0] * n[1]),
                _ => (n[0] % n[1] == 0).then(|| n[0] / n[1]),
            })?;
        }
        Some(value)
    }

    fn list(&mut self, close: &str) -> Option<Vec<Value>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            (items.is_empty() || self.eat(",")).then_some(())?;
            items.push(self.logic()?);
        }
        Some(items)
    }

    fn atom(&mut self) -> Option<Value> {
        // Some names have several words: "Player 1", "margin after stone 3".
        for length in 2..=self.rest.len().min(4) {
            if let Some(value) = self.names.values.get(&self.rest[..length].join(" ")) {
                self.rest = &self.rest[length..];
                return Some(value.clone());
            }
        }
        let (token, rest) = self.rest.split_first()?;
        self.rest = rest;
        match token.as_str() {
            "−" => apply(&[self.atom()?], |n| Some(-n[0])),
            "…" => Some(More),
            "true" | "false" => Some(Truth(token == "true")),
            "[" => self.list("]").map(List),
            "(" => self.list(")").map(|items| match &items[..] {
                [only] => only.clone(),
                _ if items.contains(&Outside) => Outside,
                _ => List(items),
            }),
            _ if token.starts_with(char::is_numeric) => token.parse().ok().map(Number),
            _ => match token.strip_suffix('(') {
                Some(function) => self.list(")").and_then(|items| self.call(function, items)),
                None => self.name(token),
            },
        }
    }

    fn call(&self, function: &str, mut items: Vec<Value>) -> Option<Value> {
        items.retain(|item| *item != More);
        let order = |a: &Value, b: &Value| a.partial_cmp(b).unwrap();
        match (function, &items[..]) {
            ("max" | "min", _) if items.contains(&Outside) => Some(Outside),
            ("max", _) => items.into_iter().max_by(order),
            ("min", _) => items.into_iter().min_by(order),
            ("int32", &[Number(n)]) => Some(Number((n as i32).into())),
            ("len", [List(listed)]) if listed.contains(&More) => {
                Some(OneOf((listed.len() as i128..=self.names.row.len() as i128).collect()))
            }
            ("len", [List(listed)]) => Some(Number(listed.len() as i128)),
            ("sum", &[Number(i), Number(j)]) => {
                let part = self.names.row.get(i as usize..(j + 1) as usize);
                Some(part.map_or(Outside, |part| Number(part.iter().sum())))
            }
            ("margin", &[Number(i), Number(j)]) => {
                let part = self.names.row.get(i as usize..(j + 1) as usize);
                Some(part.map_or(Outside, |part| Number(margin(part))))
            }
            _ => None,
        }
    }

    fn name(&mut self, word: &str) -> Option<Value> {
        if let Some(formula) = self.names.formulas.get(word) {
            return evaluate(formula, self.names);
        }
        let mut name = word.to_owned();
        while self.eat("[") {
            name += &format!("[{}]", number(self.list("]")?.first()?)?);
        }
        let has_cells = || self.names.values.keys().any(|key| key.starts_with(&format!("{word}[")));
        // A game with no move has an empty table.
        let is_array = || word == "dp" || has_cells();
        let value = self.names.values.get(&name).cloned();
        let value = value.or_else(|| (name != word && is_array()).then_some(Outside))?;
        let is_field =
            |field: &&str| matches!(self.rest, [dot, next, ..] if dot == "." && next == field);
        let Some(field) = ["first", "second"].iter().position(is_field) else { return Some(value) };
        self.rest = &self.rest[2..];
        match value {
            List(pair) => pair.get(field).cloned(),
            Outside => Some(Outside),
            _ => None,
        }
    }
}

fn number(value: &Value) -> Option<i128> {
    if let Number(number) = value { Some(*number) } else { None }
}

fn apply(values: &[Value], work: impl Fn(&[i128]) -> Option<i128>) -> Option<Value> {
    if values.contains(&Outside) {
        return Some(Outside);
    }
    work(&values.iter().map(number).collect::<Option<Vec<_>>>()?).map(Number)
}

/// The mover's margin in Predict the Winner.
fn margin(row: &[i128]) -> i128 {
    match *row {
        [first, .., last] => (first - margin(&row[1..])).max(last - margin(&row[..row.len() - 1])),
        _ => row.iter().sum(),
    }
}
