//! How the languages with C's statements spell their edits.

use crate::syntax::grammar::{Phrases, SwitchChoice, SwitchSpelling};
use crate::syntax::{Node, Wrap};

pub const PHRASES: Phrases = Phrases {
    either: |test, then, otherwise| format!("({test} ? {then} : {otherwise})"),
    guarded: |test, statement| format!("if ({test}) {statement};"),
    for_each_k: |count, statement, is_typed| {
        let declares = if is_typed { "int" } else { "let" };
        format!("for ({declares} k = 0; k < {count}; k++) {statement};")
    },
    store_and_return: |cell, value| format!("return {cell} = {value};"),
};

/// The switch of a `runtime` whose names have this `prefix`.
pub const fn switch(runtime: &'static str, prefix: &'static str) -> SwitchSpelling {
    SwitchSpelling { runtime, prefix, then: ",", around_body, choice }
}

fn around_body(body: Node, step: Option<&str>) -> Option<Wrap> {
    Some(Wrap { span: body.span(), before: format!("{{ {}; ", step?), after: "\n}".into() })
}

fn choice(SwitchChoice { prefix, is_statement, arms, unedited, .. }: &SwitchChoice) -> String {
    let arm = |(number, code): &(usize, String)| match is_statement {
        true => format!("\nif ({prefix}on[{number}]) {{ {code}\n}} else"),
        false => format!("\n{prefix}on[{number}] ? ({code}\n) :"),
    };
    let (arms, last) = (arms.iter().map(arm).collect::<String>(), format!("/* {prefix}on[0] */"));
    match is_statement {
        true => format!("{{{arms}\n{last} {{ {unedited}\n}}}}"),
        false => format!("({arms}\n{last} ({unedited}\n))"),
    }
}
