//! Prose at the top of a file of code.

/// Comments are wrapped to this many columns.
const WIDTH: usize = 80;

/// Text as wrapped lines that each begin with `mark`. It is ASCII, which every compiler reads.
pub fn comment(mark: &str, text: &str) -> String {
    let text = text.replace('≤', "<=");
    let lines = textwrap::wrap(&text, WIDTH - mark.len() - 1);
    lines.iter().map(|line| format!("{mark} {line}").trim_end().to_owned() + "\n").collect()
}
