//! A file to begin with: the problem, its limits, two examples, and the judge's signature.

use super::comment::comment;
use crate::cases::{Task, input_text, joined};
use crate::game::AnyGame;
use crate::game::info::{Returns, Takes};
use crate::game::judge::Judge;
use crate::lang::{Language, Stub};
use crate::model::input::Input;
use crate::model::words::grouped;

/// The starter in a language, for a judge that sets the game.
pub fn starter(game: &'static AnyGame, judge: Judge, language: &Language) -> String {
    let (task, signature) = (Task::new(game, judge), &game.info.signature);
    let (site, question, function) = match judge {
        Judge::Leetcode => (
            format!("LeetCode {}", game.info.number),
            game.exercise.question,
            Some(Stub {
                name: signature.names[0],
                rust_name: signature.rust_name,
                arguments: signature.arguments,
                takes: signature.takes,
                returns: signature.returns,
                is_always_a_method: false,
            }),
        ),
        Judge::Cses => ("CSES 1097, Removal Game".into(), "Print Player 1's score.", None),
        Judge::Atcoder => {
            ("AtCoder DP contest, L".into(), "Print Player 1's score minus Player 2's.", None)
        }
        Judge::Usaco => (
            "USACO, A Game".into(),
            "Print both scores on one line, Player 1's first. This program uses standard input \
             and output. On USACO's own site, you must use the files game1.in and game1.out.",
            None,
        ),
        _ => (
            "GeeksforGeeks, Optimal Strategy for a Game".into(),
            "Return Player 1's score.",
            Some(Stub {
                name: "maximumAmount",
                rust_name: "maximum_amount",
                arguments: &["arr"],
                takes: Takes::Row,
                returns: Returns::Number,
                is_always_a_method: true,
            }),
        ),
    };
    let arguments = function.as_ref().map(|function| function.arguments);
    let reads = if function.is_some() { "" } else { "Read n, and then the n numbers. " };
    let examples = game.exercise.examples.map(|rows| example(&task, arguments, rows));
    let problem = format!(
        "{} ({site})\n\n{}\n\n{reads}{question}\n\nLimits: {}.\n\nExamples:\n{}",
        game.info.title,
        game.exercise.statement,
        limits(&task),
        examples.join("\n"),
    );
    let code = function
        .map_or_else(|| language.starter.program.to_owned(), |it| (language.starter.function)(&it));
    comment(language.comment, &problem) + "\n" + &code
}

fn limits(task: &Task) -> String {
    let number = |value: i64| {
        format!("{}{}", if value < 0 { "-" } else { "" }, grouped(value.unsigned_abs()))
    };
    let (size, values) = (&task.limits.size, &task.limits.values);
    let sizes = format!("{} to {}", grouped(*size.start()), grouped(*size.end()));
    let each = format!("each from {} to {}", number(*values.start()), number(*values.end()));
    let parity = if task.limits.even_length_odd_total {
        ". Their count is even, and their total is odd"
    } else {
        ""
    };
    match task.takes() {
        Takes::Row => format!("{sizes} numbers, {each}{parity}"),
        Takes::Pair => format!("two lists of the same length, with {sizes} numbers, {each}"),
        Takes::Number => format!("n is from {sizes}"),
    }
}

/// An input as a function's named `arguments`, or else as a program reads it, and its answer.
fn example(task: &Task, arguments: Option<&[&str]>, rows: &[&[i64]]) -> String {
    let input = match task.takes() {
        Takes::Row => Input::Row(rows[0].to_vec()),
        Takes::Pair => Input::Pair(rows[0].to_vec(), rows[1].to_vec()),
        Takes::Number => Input::Number(rows[0][0]),
    };
    let named = |(name, row): (&&str, &&[i64])| match input {
        Input::Number(number) => format!("{name} = {number}"),
        _ => format!("{name} = [{}]", joined(row, ", ")),
    };
    let given = match arguments {
        Some(names) => names.iter().zip(rows).map(named).collect::<Vec<_>>().join(", "),
        None => input_text(task.judge, &input).trim_end().replace('\n', "\n  "),
    };
    format!("  {given}  ->  {}", task.expected(&input).unwrap_or_default())
}
