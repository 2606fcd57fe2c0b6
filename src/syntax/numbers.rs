//! The whole numbers that some code spells out.

use super::source::Source;

/// Each of them, with its sign, in the order of the text.
pub fn numbers_in(source: &Source) -> impl Iterator<Item = i64> {
    source.tokens().filter_map(|token| {
        // The value of a macro is one token, brackets and all.
        let text = token.text().trim_matches([' ', '(', ')']).replace(['_', '\''], "");
        let digits = text.trim_end_matches(['l', 'L']);
        let number: f64 = digits.parse().ok().filter(|it: &f64| it.fract() == 0.0)?;
        let is_negated =
            token.before().is_some_and(|sign| sign.text() == "-" && sign.before().is_none());
        Some(if is_negated { -number } else { number } as i64)
    })
}

#[cfg(feature = "cli")]
#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::{CPP, JAVA, PYTHON};

    #[test]
    fn a_sign_counts_and_a_subtraction_does_not() {
        for (language, code) in [
            (&PYTHON, "a = [-7] * (n - 2) + [1e3, 0.5, -inf] # 9"),
            (&CPP, "#define NONE (-7)\nint a = n - 2, b = 1'000LL;"),
            (&JAVA, "class A { long a = -7L, b = n - 2, c = 1_000; }"),
        ] {
            let numbers: Vec<i64> = numbers_in(&language.parse(code)).collect();
            assert_eq!(numbers, [-7, 2, 1000], "{code}");
        }
    }
}
