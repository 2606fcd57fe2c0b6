//! Lines such as `5,00`, which may be one number with a decimal comma, or two numbers.

use crate::read::fault::{Fault, OptionHint, quoted};
use crate::read::lines::InputLine;
use crate::read::options::Layout;

/// Whether each of the first `lines` is one whole number with a decimal comma.
pub fn are_used(
    lines: &[InputLine<'_>],
    has_heading: bool,
    mut note: impl FnMut(&str),
) -> Result<bool, Fault> {
    let all: Option<Vec<_>> = lines.iter().map(|line| decimals(&line.text)).collect();
    let Some(all) = all.filter(|all| all.len() > 1 && all.iter().any(|it| !it.is_empty())) else {
        return Ok(false);
    };
    if !has_heading && !all.iter().any(|digits| digits.len() == 2 && digits.starts_with('0')) {
        if all.iter().all(|digits| digits.len() == 2) {
            note("read each line as two numbers, not as one number with a decimal comma");
        }
        return Ok(false);
    }
    if let Some(at) = all.iter().position(|digits| digits.bytes().any(|digit| digit != b'0')) {
        let text = quoted(lines[at].text.trim());
        let cause = format!("{text} could be one number with a decimal comma, or two numbers");
        let help = "give whole numbers, or put a space after each comma";
        return Err(
            Fault::new(lines[at].place(), cause, help).hint(OptionHint::layout(Layout::Lines))
        );
    }
    note("read each comma as a decimal point");
    Ok(true)
}

/// The digits after the comma, if the line could be one number with a decimal comma, or none.
fn decimals(line: &str) -> Option<&str> {
    let (whole, decimals) = line.trim().split_once(',').unwrap_or((line.trim(), ""));
    let is_short = decimals.len() <= 2 && decimals.bytes().all(|digit| digit.is_ascii_digit());
    (is_short && whole.parse::<i64>().is_ok()).then_some(decimals)
}
