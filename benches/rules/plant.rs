//! Plants bugs in right code. These are slips of the text, written apart from the changes that
//! `check` tries, so some of them have no change that undoes them.

use regex_lite::Regex;

/// What is right, and what someone wrote in its place.
const SLIPS: [(&str, &str); 24] = [
    (r" \+ 1\b", ""),
    (r" - 1\b", ""),
    (r" \+ 1\b", " - 1"),
    (r" - 1\b", " - 2"),
    (r" \+ ([a-z])", " - $1"),
    (r" - ([a-z])", " + $1"),
    (r" <= ", " < "),
    (r" >= ", " > "),
    (r" < ", " <= "),
    (r" > ", " >= "),
    (r" == ", " != "),
    (r"\bmax\(", "min("),
    (r"\bmin\(", "max("),
    (r"\[i\]", "[j]"),
    (r"\[j\]", "[i]"),
    (r"\[(\w+)\]\[(\w+)\]", "[$2][$1]"),
    (r"\b0\b", "1"),
    (r"\b1\b", "0"),
    (r"\b2 \* ", ""),
    (r" \+= ", " = "),
    (r"(return|=) \w+\[\w+\](;?)$", "$1 0$2"),
    (r"(?:Math\.|std::)?max\((\w+), ([^()]+)\)", "$2"),
    (r"\w+\[[^\]]+\] - ", ""),
    (r"\bnot |!([a-z])", "$1"),
];

/// A line, from 1, and its text with a bug.
#[derive(Clone)]
pub struct Bug {
    pub line: usize,
    text: String,
}

/// Every slip at every place in the code, outside its comments.
pub fn all(code: &str) -> Vec<Bug> {
    let mut bugs = Vec::new();
    for (pattern, slip) in SLIPS {
        let pattern = Regex::new(pattern).unwrap();
        for (text, line) in code.lines().zip(1..) {
            let end = ["# ", "// ", "/*", " * @"].iter().filter_map(|it| text.find(it)).min();
            for found in pattern.captures_iter(text[..end.unwrap_or(text.len())].trim_end()) {
                let whole = found.get(0).unwrap();
                let mut changed = text[..whole.start()].to_owned();
                found.expand(slip, &mut changed);
                bugs.push(Bug { line, text: changed + &text[whole.end()..] });
            }
        }
    }
    bugs
}

pub fn with(code: &str, bugs: &[Bug]) -> String {
    let mut lines: Vec<&str> = code.lines().collect();
    bugs.iter().for_each(|bug| lines[bug.line - 1] = &bug.text);
    lines.join("\n") + "\n"
}
