//! An edit as a puzzle: the changed lines, with `___` for what has changed.

use std::ops::Range;

use regex_lite::Regex;
use similar::{Algorithm, DiffTag, capture_diff_slices};

const BLANK: &str = "___";
const MOST_LINES: usize = 4;

/// The lines of `after` that are not in `before`. None if they would show nothing, or the whole change.
pub fn blanked(before: &str, after: &str) -> Option<String> {
    let [before, after] = [before, after].map(|it| it.lines().map(str::trim).collect::<Vec<_>>());
    let mut lines = Vec::new();
    for change in capture_diff_slices(Algorithm::Myers, &before, &after) {
        let (old, new) = (&before[change.old_range()], &after[change.new_range()]);
        match change.tag() {
            DiffTag::Equal => {}
            _ if old.len() == new.len() => {
                lines.extend(old.iter().zip(new).map(|(old, new)| with_blanks(old, new)));
            }
            _ => lines.extend(
                new.iter()
                    .map(|it| if old.contains(it) { (*it).into() } else { without_value(it) }),
            ),
        }
    }
    let text = lines.join("\n");
    (lines.len() <= MOST_LINES && text.contains(BLANK) && text != BLANK).then_some(text)
}

/// A new statement, less what it returns or assigns.
fn without_value(line: &str) -> String {
    let value = Regex::new(r"^(.*?(?:\breturn|\s=) )[^;]*").expect("the pattern is valid");
    value.replace(line, format!("${{1}}{BLANK}")).into_owned()
}

fn with_blanks(old: &str, new: &str) -> String {
    let token = Regex::new(r"\w+|\s+|[-+*/%<>=!&|]+|.").expect("the pattern is valid");
    let [old, new] =
        [old, new].map(|line| token.find_iter(line).map(|it| it.as_str()).collect::<Vec<_>>());
    let mut is_blank = vec![false; new.len()];
    for change in capture_diff_slices(Algorithm::Myers, &old, &new) {
        let Range { start, end } = change.new_range();
        match change.tag() {
            DiffTag::Equal => {}
            // What is taken away leaves no place of its own, so its neighbour stands for it.
            DiffTag::Delete => {
                let is_word = |at: &usize| {
                    new.get(*at).is_some_and(|it| it.starts_with(char::is_alphanumeric))
                };
                let beside = [start.wrapping_sub(1), start].into_iter().find(is_word);
                is_blank
                    .iter_mut()
                    .skip(beside.unwrap_or(start.saturating_sub(1)))
                    .take(1)
                    .for_each(|it| *it = true);
            }
            _ => is_blank[start..end].fill(true),
        }
    }
    // Brackets and commas show how many parts the blank has.
    let is_layout = |token: &str| token.trim().is_empty() || "()[]{},;".contains(token);
    let shown = new
        .iter()
        .zip(is_blank)
        .map(|(&it, is_blank)| if is_blank && !is_layout(it) { BLANK } else { it });
    let runs = Regex::new(r"___(\s*___)+").expect("the pattern is valid");
    runs.replace_all(&shown.collect::<String>(), BLANK).into_owned()
}

#[cfg(test)]
mod tests {
    use super::blanked;

    #[test]
    fn what_changed_is_hidden_and_the_rest_is_the_users_own() {
        for (before, after, shown) in [
            ("x = a[i] + f(i)", "x = a[i] - f(i)", Some("x = a[i] ___ f(i)")),
            ("  return d[i][j] > 0;", "  return d[i][j - 1] > 0;", Some("return d[i][j ___] > 0;")),
            ("f(i + 1, j)", "f(i, j)", Some("f(___, j)")),
            ("return -x", "return x", Some("return ___")),
            ("go();", "if (i == j) return a[i];\ngo();", Some("if (i == j) return ___;")),
            ("range(n):", "range(n - 1, -1, -1):", Some("range(n ___, ___, ___):")),
            ("a\nb", "b", None),
            ("def f():", "@cache\ndef f():", None),
        ] {
            assert_eq!(blanked(before, after).as_deref(), shown, "{after}");
        }
    }
}
