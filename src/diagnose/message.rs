//! What a compiler or a runtime said, cut down to what concerns the user's own lines.

use std::collections::HashSet;

use regex_lite::{Captures, Regex};

use crate::lang::{ErrorPatterns, Language, USERS_LINE, regex, users_line};
use crate::model::words::excerpt;
use crate::syntax::Source;

/// A message of this many lines is shown whole.
const BRIEF: usize = 5;
const MOST_LINES: usize = 12;
const MOST_QUOTES: usize = 3;
const WIDEST: usize = 240;
// These hold for every language. Each adds its own patterns, in `ErrorPatterns`.
const TOOL_LINES: &str = r"ptw_|ptw[A-Z]|harness\.|^\s*\^|^Note: ";
const IMPORTANT_LINES: &str = "(?i)error|exception|panic|fault|undefined|^It |^The program ";
const UNFINISHED: [&str; 2] = ["ot implemented", "ot yet implemented"];

/// The lines of a message that are worth showing.
pub struct Message<'a> {
    lines: Vec<String>,
    source: Option<&'a Source>,
}

impl<'a> Message<'a> {
    /// Without a `source` it is not known which lines matter, so the last are kept.
    pub fn new(said: &str, source: Option<&'a Source>) -> Self {
        if said.is_empty() {
            return Self { lines: Vec::new(), source };
        }
        let mut said = said.replace('\t', "  ");
        for &(frame, plain) in Language::all().flat_map(|language| language.errors.frames) {
            said = regex(frame).replace_all(&said, plain).into_owned();
        }
        let is_ours = any_of(Some(TOOL_LINES), |it| it.tool_lines);
        let is_important = any_of(Some(IMPORTANT_LINES), |it| it.important_lines);
        let (place, noise) = (&*USERS_LINE, any_of(None, |it| it.noise));
        let mut lines: Vec<&str> = said.lines().filter(|line| !line.trim().is_empty()).collect();
        let is_brief = lines.len() <= BRIEF && !said.contains('^');
        if let Some(source) = source {
            lines.retain(|line| {
                let is_an_error_of_ours =
                    line.contains("error") && place.is_match(line) && !line.starts_with("SUMMARY");
                (is_an_error_of_ours || !is_ours.is_match(line) && !is_past_the_end(line, source))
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
        self.lines.iter().find_map(|line| users_line(line))
    }

    /// The first of the user's lines that it names.
    pub fn line(&self) -> Option<usize> {
        self.lines.iter().find_map(|line| Some(self.code_at(line)?.0))
    }

    /// The lines, safe to print, with the name of the user's `file` and the code that they mean.
    pub fn shown(&self, file: &str) -> Vec<String> {
        let name = file.rsplit('/').next().unwrap_or(file);
        let rename = |found: &Captures| format!("{name}:{}", &found[1]);
        let (mut shown, mut quoted) = (Vec::new(), HashSet::new());
        for line in &self.lines {
            shown.push(excerpt(&USERS_LINE.replace_all(line, rename), WIDEST));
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
        let number = users_line(said)?;
        Some((number, self.source?.line(number)?.trim())).filter(|(_, code)| !code.is_empty())
    }
}

/// Whether it names a column beyond the user's line, where only code that we added can be.
fn is_past_the_end(said: &str, source: &Source) -> bool {
    let column = || {
        let rest = &said[USERS_LINE.find(said)?.end()..];
        rest.strip_prefix(':')?.split(':').next()?.parse::<usize>().ok()
    };
    // A compiler counts a tab as up to eight columns.
    let width = |code: &str| code.len() + 7 * code.matches('\t').count();
    let code = users_line(said).and_then(|line| source.line(line));
    said.contains("required from")
        && code.zip(column()).is_some_and(|(code, at)| at > width(code) + 1)
}

/// Whether a solution that stopped with this message says itself that it is not finished.
pub fn says_it_is_unfinished(said: &str) -> bool {
    UNFINISHED.iter().any(|sign| said.contains(sign))
        || Language::any_says(|it| it.unfinished, said)
}

/// Whether an empty body could have ended with this message.
pub fn may_be_unfinished(said: &str) -> bool {
    Language::any_says(|it| it.empty_body, said)
}

/// Whether no input causes this error: the line is wrong as it stands.
pub fn is_of_the_language(said: &str) -> bool {
    any_of(None, |it| it.wrong_line).is_match(said)
}

/// What a solution printed, less the report of its runtime on a crash.
pub fn without_last_words(printed: &str) -> &str {
    let report = any_of(None, |it| it.crash_report).find(printed);
    &printed[..report.map_or(printed.len(), |found| found.start())]
}

/// Matches a `common` pattern, or any language's pattern of one kind.
fn any_of(
    common: Option<&'static str>,
    kind: fn(&ErrorPatterns) -> &'static [&'static str],
) -> Regex {
    regex(&common.into_iter().chain(Language::patterns(kind)).collect::<Vec<_>>().join("|"))
}
