//! Compares a solution's answer with that of a brute force, which may be in another language.

/// Two fractions that are this near, for their size, are one answer.
const TOLERANCE: f64 = 1e-6;

/// Whether two answers are the same, though two languages may spell them differently.
pub fn agree(got: &str, expected: &str) -> bool {
    let (got, expected) = (whole(got), whole(expected));
    match (number(got), number(expected)) {
        _ if got.parse::<i128>().is_ok() && expected.parse::<i128>().is_ok() => got == expected,
        (Some(got), Some(expected)) => {
            (got - expected).abs() <= TOLERANCE * expected.abs().max(1.0)
        }
        _ => got == expected,
    }
}

/// `7` for `7.0`.
pub fn whole(text: &str) -> &str {
    text.strip_suffix(".0").filter(|it| *it != "-0").unwrap_or(text)
}

/// True and false count as 1 and 0, as they do in C and in Python.
pub fn number(text: &str) -> Option<f64> {
    let truth = text.parse::<bool>().ok().map(f64::from);
    truth.or(text.parse().ok()).filter(|it| it.is_finite())
}

#[cfg(test)]
mod tests {
    use super::agree;

    #[test]
    fn spelling_does_not_matter_and_every_digit_of_an_integer_does() {
        for [a, b] in [["7.0", "7"], ["1", "true"], ["-0.0", "0"], ["0.3333333", "0.333333333"]] {
            assert!(agree(a, b) && agree(b, a), "{a} {b}");
        }
        for [a, b] in [["1000000008.0", "1000000007"], ["2", "true"], ["\"7\"", "7"], ["7.5", "7"]]
        {
            assert!(!agree(a, b) && !agree(b, a), "{a} {b}");
        }
    }
}
