//! How the languages with C's statements spell a switch between edits.

use crate::syntax::grammar::{SwitchChoice, SwitchSpelling};
use crate::syntax::{Node, Wrap};

/// The switch of a `runtime` that defines this `variable` and this `step`.
pub const fn switch(
    runtime: &'static str,
    variable: &'static str,
    step: &'static str,
) -> SwitchSpelling {
    SwitchSpelling { runtime, variable, step, then: ",", around_body, choice }
}

pub fn store_and_return(cell: &str, value: &str) -> String {
    format!("return {cell} = {value};")
}

fn around_body(body: Node, step: Option<&str>) -> Option<Wrap> {
    Some(Wrap { span: body.span(), before: format!("{{ {}; ", step?), after: "\n}".into() })
}

fn choice(SwitchChoice { variable, is_statement, arms, unedited, .. }: &SwitchChoice) -> String {
    let arm = |(number, code): &(usize, String)| match is_statement {
        true => format!("\nif ({variable} == {number}) {{ {code}\n}} else"),
        false => format!("\n{variable} == {number} ? ({code}\n) :"),
    };
    let (arms, last) = (arms.iter().map(arm).collect::<String>(), format!("/* {variable} == 0 */"));
    match is_statement {
        true => format!("{{{arms}\n{last} {{ {unedited}\n}}}}"),
        false => format!("({arms}\n{last} ({unedited}\n))"),
    }
}
