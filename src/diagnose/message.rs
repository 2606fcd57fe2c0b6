//! What a compiler or a runtime said, cut down to what concerns the user's own lines.

use std::collections::HashSet;

use regex_lite::{Captures, Regex};

use crate::model::words::excerpt;
use crate::syntax::Source;

/// A message of this many lines is shown whole.
const BRIEF: usize = 5;
const MOST_LINES: usize = 12;
const MOST_QUOTES: usize = 3;
const WIDEST: usize = 240;
/// Every toolchain is given the user's file under this name.
const PLACE: &str = r"\bsolution\.\w+:(\d+)";
const IS_OURS: &str = r"ptw_|ptw[A-Z]|harness\.|: note:|^[\s\d]*\||^\s*\^|^SUMMARY|^\d+ errors?$|aborting due|: In |^# ";
const IS_IMPORTANT: &str = r"(?i)error|exception|panic|fault|symbol:|undefined|what\(\)|^It ";
/// Addresses and process numbers change from run to run.
const NOISE: &str = r"==\d+==|#\d+ 0x\w+ |( on| at)?( unknown)? address 0x.*| \+0x\w+|\./|file://";
/// How a runtime that is about to die begins its report.
const LAST_WORDS: &str = r"(?m)={65}\n==\d+==|^(==\d+==|AddressSanitizer|\S*solution\.\w+:\d+:\d+: runtime error|terminate called|libc\+\+abi|fatal error:|runtime: |thread '.*(panicked|overflowed)|<--- Last few GCs|\S+: \S+:\d+: .*Assertion)";
const OF_THE_LANGUAGE: &str = r"^(NameError|UnboundLocalError|ReferenceError|AttributeError: 'Solution')|^TypeError: .*(positional argument|is not a function|to constant variable)";
/// How code says that it has yet to be written.
const UNFINISHED: [&str; 3] = ["NotImplemented", "ot implemented", "ot yet implemented"];
/// How an empty body ends in Java and C++. So do a change to a fixed list and a missing `return`.
const PERHAPS_UNFINISHED: [&str; 2] = ["UnsupportedOperation", "end of a value-returning"];

/// The lines of a message that are worth showing.
pub struct Message<'a> {
    lines: Vec<String>,
    source: Option<&'a Source>,
}

impl<'a> Message<'a> {
    /// Without a `source` there is no telling which lines matter, so the last are kept.
    pub fn new(said: &str, source: Option<&'a Source>) -> Self {
        if said.is_empty() {
            return Self { lines: Vec::new(), source };
        }
        let said = said.replace('\t', "  ");
        // Go gives a frame two lines, and those of the harness and of its own runtime say nothing.
        let said = regex(r"(?m)^(main\.ptw|panic\(|runtime[./]).*\n.*$").replace_all(&said, "");
        let said = regex(r#"File "(solution\.py)", line (\d+),"#).replace_all(&said, "at $1:$2");
        let [place, is_ours, is_important, noise] =
            [PLACE, IS_OURS, IS_IMPORTANT, NOISE].map(regex);
        let mut lines: Vec<&str> = said.lines().filter(|line| !line.trim().is_empty()).collect();
        let is_brief = lines.len() <= BRIEF && !said.contains('^');
        if source.is_some() {
            lines.retain(|line| {
                let is_an_error_of_ours =
                    line.contains("error") && place.is_match(line) && !line.starts_with("SUMMARY");
                (is_an_error_of_ours || !is_ours.is_match(line))
                    && (is_brief || place.is_match(line) || is_important.is_match(line))
            });
        } else {
            lines.drain(..lines.len().saturating_sub(MOST_LINES));
        }
        let mut seen = HashSet::new();
        let lines = lines.into_iter().map(|line| noise.replace_all(line, "").into_owned());
        Self {
            lines: lines.filter(|line| seen.insert(line.clone())).take(MOST_LINES).collect(),
            source,
        }
    }

    /// The first line number that it names, whether or not that line has code.
    pub fn first_number(&self) -> Option<usize> {
        self.lines.iter().find_map(|line| regex(PLACE).captures(line)?[1].parse().ok())
    }

    /// The first of the user's lines that it names.
    pub fn line(&self) -> Option<usize> {
        self.lines.iter().find_map(|line| Some(self.code_at(line)?.0))
    }

    /// The lines, safe to print, with the name of the user's `file` and the code that they mean.
    pub fn shown(&self, file: &str) -> Vec<String> {
        let (name, place) = (file.rsplit('/').next().unwrap_or(file), regex(PLACE));
        let rename = |found: &Captures| format!("{name}:{}", &found[1]);
        let (mut shown, mut quoted) = (Vec::new(), HashSet::new());
        for line in &self.lines {
            shown.push(excerpt(&place.replace_all(line, rename), WIDEST));
            if let Some((number, code)) = self.code_at(line)
                && quoted.len() < MOST_QUOTES
                && quoted.insert(number)
            {
                shown.push(format!("{number:>6} | {}", excerpt(&code.replace('\t', " "), WIDEST)));
            }
        }
        shown
    }

    /// The number and the code of the user's line that a line of the message names.
    fn code_at(&self, said: &str) -> Option<(usize, &str)> {
        let number = regex(PLACE).captures(said)?[1].parse().ok()?;
        Some((number, self.source?.line(number)?.trim())).filter(|(_, code)| !code.is_empty())
    }
}

/// Whether a solution that stopped with this message says itself that it is not finished.
pub fn says_it_is_unfinished(said: &str) -> bool {
    UNFINISHED.iter().any(|sign| said.contains(sign))
}

/// Whether an empty body could have ended with this message.
pub fn may_be_unfinished(said: &str) -> bool {
    PERHAPS_UNFINISHED.iter().any(|sign| said.contains(sign))
}

/// Whether no input causes this error: the line is wrong as it stands.
pub fn is_of_the_language(said: &str) -> bool {
    regex(OF_THE_LANGUAGE).is_match(said)
}

/// What a solution printed, less the report of its runtime on a crash.
pub fn without_last_words(printed: &str) -> &str {
    &printed[..regex(LAST_WORDS).find(printed).map_or(printed.len(), |found| found.start())]
}

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}
