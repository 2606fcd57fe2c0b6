//! The text around lists: a label, a line of code or a sentence.
//!
//! Such text is passed over. It is a fault only where it may be a row with a slip in it.

use super::page;
use crate::read::fault::{Fault, Place, Problem};
use crate::read::names;
use crate::read::number::begins_like_number;

/// A name is forgotten past this many bytes, so that a line of prose cannot fill memory.
const LONGEST_NAME: usize = 200;

/// The kind of the latest token on a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Last {
    #[default]
    Nothing,
    /// A word that could be indexed or called.
    Name,
    /// One whose arguments are a list, as in `List.of(1, 5, 2)`.
    ListMaker,
    /// `+` or `*`, which would change a list beside it.
    Operator,
    Number,
    /// The `=` or `:` after a name.
    Label,
    /// The bracket that opens a call or an index.
    Call,
    /// The end of a list.
    List,
    Other,
}

/// What is known of the current line.
#[derive(Debug, Default)]
pub struct Line {
    pub last: Last,
    /// Its latest `=` or `:`.
    pub sign: char,
    /// Whether it has a list, good or bad.
    pub has_list: bool,
    /// Whether it is wrong unless it has one.
    pub needs_list: bool,
    /// Whether it began with a labelled number, which any other text may be a slip after.
    pub follows_number: bool,
    /// Whether it has words after which no heading can come.
    pub is_past_headings: bool,
    /// In Rust's `[7; 3]`, a semicolon repeats a number.
    pub is_rust: bool,
    /// Its first text that is no label, as the fault that it may turn out to be.
    pub passed: Option<Fault>,
    /// Whether that text has numbers side by side, as a row has.
    pub hides_numbers: bool,
}

#[derive(Debug, Default)]
pub struct Prose {
    pub line: Line,
    /// The latest words or key, until a group takes them as its name.
    pub name: String,
    /// Whether `=` or `:` has followed them, so that bare numbers may too.
    pub is_label: bool,
    /// Whether the next word begins another name.
    is_name_complete: bool,
}

impl Prose {
    pub fn word(&mut self, word: &str, problem: Problem, place: Place) {
        let line = &mut self.line;
        line.needs_list |=
            matches!(line.last, Last::Nothing | Last::Label) && begins_like_number(word);
        line.is_past_headings |= !page::may_lead(word);
        line.is_rust |= word == "let" || word.ends_with("vec!");
        line.last = match word {
            _ if is_operator(word) && line.last != Last::Nothing => Last::Operator,
            _ if makes_list(word) => Last::ListMaker,
            _ if word.ends_with(|end: char| end.is_ascii_alphanumeric() || "_>".contains(end)) => {
                Last::Name
            }
            _ => Last::Other,
        };
        self.pass(word, problem, place);

        if std::mem::take(&mut self.is_name_complete) || self.name.len() > LONGEST_NAME {
            self.name.clear();
        } else if !self.name.is_empty() {
            self.name.push(' ');
        }
        self.name.push_str(word);
        self.is_label = false;
    }

    /// Meets a number that is part of the text. Only a call's `arguments` stand side by side there.
    pub fn number(&mut self, value: i64, place: Place, arguments: bool) {
        self.line.hides_numbers |= self.line.last == Last::Number && !arguments;
        self.line.last = Last::Number;
        self.pass(&value.to_string(), Problem::AmongWords, place);
    }

    /// Meets `=` or `:`, which makes a label of the words before it.
    pub fn assign(&mut self, sign: char, place: Place) {
        let line = &mut self.line;
        line.needs_list |= line.last == Last::Nothing && self.name.is_empty();
        let compares = std::mem::replace(&mut line.sign, sign) == '=' && line.last == Last::Label;
        self.is_label = !self.name.is_empty() && !line.needs_list && !compares;
        if self.is_label {
            (line.last, line.passed, line.hides_numbers) = (Last::Label, None, false);
        } else {
            line.last = Last::Other;
            self.pass(&sign.to_string(), Problem::NotANumber, place);
        }
    }

    /// A list has ended, or a bad one is being passed over.
    pub fn end_list(&mut self) {
        self.name.clear();
        self.is_label = false;
        (self.line.last, self.line.has_list, self.line.is_past_headings) =
            (Last::List, true, false);
    }

    /// Ends the line. A name is kept for a row on the next.
    pub fn end_line(&mut self) -> Line {
        if page::Heading::of_line(&self.name).is_some() {
            self.is_label = false;
        }
        self.is_name_complete = true;
        std::mem::take(&mut self.line)
    }

    fn pass(&mut self, text: &str, problem: Problem, place: Place) {
        self.line.passed.get_or_insert_with(|| problem.at(place, text));
    }
}

/// Whether a word begins with arithmetic that would change a list. Two stars are Markdown.
pub fn is_operator(word: &str) -> bool {
    word.starts_with(['+', '*', '×']) && !word.starts_with("**")
}

/// Whether a function's arguments are a list. Those of `range(1, 5)` or `vector<int>(3, 7)` are not.
pub fn makes_list(function: &str) -> bool {
    matches!(function, "array" | "np.array" | "c" | "vec!")
        || [".of", "asList", "istOf", "rrayOf"].iter().any(|end| function.ends_with(end))
        || names::takes_number(function)
}
