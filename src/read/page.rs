//! The headings and comments of a paste, which say what is input and what is only about it.

use super::number::marks_missing_value;

/// What a section holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Input,
    /// An answer, or an explanation, whose lists are not rows.
    Commentary,
}

const INPUT: [&str; 3] = ["input", "输入", "最后执行的输入"];
const COMMENTARY: [&str; 8] =
    ["output", "expected", "explanation", "stdout", "输出", "预期结果", "解释", "标准输出"];
const TABS: [&str; 4] = ["case", "testcase", "用例", "测试用例"];
const LEADS: [&str; 9] =
    ["sample", "example", "test", "case", "last", "executed", "your", "示例", "样例"];

impl Heading {
    /// The heading that this word is, in any case and with any emphasis.
    pub fn of_word(word: &str) -> Option<Self> {
        is_among(word, &INPUT)
            .then_some(Self::Input)
            .or(is_among(word, &COMMENTARY).then_some(Self::Commentary))
    }

    /// The heading that this line begins with.
    pub fn of_line(line: &str) -> Option<Self> {
        let mut words = line.split([' ', '\t', '\u{a0}', ':', '：', '=']);
        words.find(|word| !may_lead(word)).and_then(Self::of_word)
    }
}

/// Whether a heading may follow this word, as in `**Example 1:** Input` or `Sample Output`.
pub fn may_lead(word: &str) -> bool {
    !word.contains(char::is_alphabetic) || is_among(word, &LEADS)
}

/// Whether this only names cases, as the tabs `Case 1` and `Case 2` of LeetCode's panel do.
pub fn is_tab(text: &str) -> bool {
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    words.clone().any(|word| is_among(word, &TABS))
        && words.all(|word| may_lead(word) || is_among(word, &TABS))
}

/// Whether this word ends a page's commentary. After an `Input` heading only another can, because
/// an explanation may have cases of its own.
pub fn begins_example(word: &str, has_input_heading: bool) -> bool {
    Heading::of_word(word) == Some(Heading::Input) || !has_input_heading && is_tab(word)
}

/// A variable may have a heading's name, but it has no capital.
pub fn is_capitalised(word: &str) -> bool {
    !word.trim_start_matches(['*', '_']).starts_with(char::is_lowercase)
}

/// Whether this word begins a comment or a code fence. A spreadsheet's `#N/A` does not.
pub fn is_comment(word: &str) -> bool {
    word.starts_with("//")
        || word.starts_with("```")
        || word.starts_with('#') && !marks_missing_value(word)
}

fn is_among(word: &str, known: &[&str]) -> bool {
    let word = word.trim_matches(['*', '_', '`']);
    known.iter().any(|known| known.eq_ignore_ascii_case(word))
}
