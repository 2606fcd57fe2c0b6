//! What holds for the messages of every toolchain.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex_lite::Regex;

/// Why there is nothing to ask.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    /// The code is at fault, and this is the compiler's message.
    Rejected(String),
    /// This machine cannot tell, and this is why: a tool or a file is missing.
    CannotRun(String),
}

/// Matches `solution.EXT:LINE`, and captures the line. Every toolchain is given the user's file
/// under that name.
pub static USERS_LINE: LazyLock<Regex> = LazyLock::new(|| regex(r"\bsolution\.\w+:(\d+)"));

/// The first of the user's lines that some text names.
pub fn users_line(text: &str) -> Option<usize> {
    USERS_LINE.captures(text)?[1].parse().ok()
}

/// Compiles a pattern that is written in this program.
pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// The user's lines that the compiler says a certain kind of thing about.
pub fn lines_where(message: &str, says: impl Fn(&str) -> bool) -> BTreeSet<usize> {
    let remarks = message.lines().filter(|said| says(said) && !said.contains(": note:"));
    remarks.filter_map(users_line).collect()
}
