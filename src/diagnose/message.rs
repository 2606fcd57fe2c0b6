//! What a compiler or a runtime said, cut down to what concerns the user's own lines.

use std::collections::HashSet;

use regex_lite::{Captures, Regex};

use super::scene::{Clue, Weight};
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
const IS_TELLING: &str = r"(?i)error|exception|panic|fault|symbol:|undefined|what\(\)|^It ";
/// Addresses and process numbers change from run to run.
const NOISE: &str = r"==\d+==|#\d+ 0x\w+ |( on| at)?( unknown)? address 0x.*| \+0x\w+|\./|file://";
/// How a runtime that is about to die begins its report.
const LAST_WORDS: &str = r"(?m)={65}\n==\d+==|^(==\d+==|AddressSanitizer|\S*solution\.\w+:\d+:\d+: runtime error|terminate called|libc\+\+abi|fatal error:|runtime: |thread '.*(panicked|overflowed)|<--- Last few GCs|\S+: \S+:\d+: .*Assertion)";
/// Errors that no input causes: the line is wrong as it stands.
const OF_THE_LANGUAGE: &str = r"^(NameError|UnboundLocalError|ReferenceError|AttributeError: 'Solution')|^TypeError: .*(positional argument|is not a function|to constant variable)";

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
        let [place, is_ours, is_telling, noise] = [PLACE, IS_OURS, IS_TELLING, NOISE].map(regex);
        let mut lines: Vec<&str> = said.lines().filter(|line| !line.trim().is_empty()).collect();
        let is_brief = lines.len() <= BRIEF && !said.contains('^');
        if source.is_some() {
            lines.retain(|line| {
                let is_an_error_of_ours =
                    line.contains("error") && place.is_match(line) && !line.starts_with("SUMMARY");
                (is_an_error_of_ours || !is_ours.is_match(line))
                    && (is_brief || place.is_match(line) || is_telling.is_match(line))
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

/// The line at which the compiler gave up.
pub fn refusal(said: &str, source: &Source) -> Option<Clue> {
    let message = Message::new(said, Some(source));
    let named =
        message.lines.iter().find_map(|line| regex(PLACE).captures(line)?[1].parse().ok())?;
    // What is missing at the end of the code is reported on a later line that has none.
    let code = source.tokens().filter(|token| !token.span().is_empty());
    let line = code.map(|token| token.line()).take_while(|&line| line <= named).last()?;
    let what = if line == named { "this line" } else { "what follows this line" };
    let finding = format!("The compiler's first complaint is about {what}.");
    Some(Clue { line, finding, weight: Weight::Symptom })
}

/// The line at which a solution crashed, and any other that the error points to.
pub fn crash(said: &str, source: &Source) -> Vec<Clue> {
    let Some(line) = Message::new(said, Some(source)).line() else {
        return missing_self(said, source, None).into_iter().collect();
    };
    let (finding, weight) = if regex(OF_THE_LANGUAGE).is_match(said) {
        ("It stops here, on an error of the language and not of the method.", Weight::Cause)
    } else {
        ("It crashes here.", Weight::Symptom)
    };
    let crash = Clue { line, finding: finding.into(), weight };
    missing_self(said, source, Some(line)).into_iter().chain([crash]).collect()
}

/// Python's errors for a forgotten `self` do not mention it.
fn missing_self(said: &str, source: &Source, crashed_at: Option<usize>) -> Option<Clue> {
    let pattern =
        r"^TypeError: (?:\S+\.)?(\w+)\(\) takes .* given|^NameError: name '(\w+)' is not defined";
    let found = regex(pattern).captures(said).filter(|_| source.grammar().methods_take_self)?;
    let name = found.get(1).or(found.get(2))?.as_str();
    let method = source.nodes().find(|node| {
        let holder = node
            .ancestors()
            .find(|up| up.kind().ends_with("_definition") && up.kind() != "decorated_definition");
        node.kind() == "function_definition"
            && node.field_text("name") == Some(name)
            && holder.is_some_and(|holder| holder.kind() == "class_definition")
    })?;
    let (line, finding) = if found.get(2).is_some() {
        (crashed_at?, format!("`{name}` is a method, so Python finds it only as `self.{name}`."))
    } else {
        let first = method.field("parameters")?.children().next();
        let is_static = method.parent().is_some_and(|up| up.text().starts_with("@staticmethod"));
        if is_static || first.is_some_and(|first| first.text().starts_with("self")) {
            return None;
        }
        (
            method.line(),
            format!(
                "`{name}` is a method, so it is handed `self` first, but has no parameter for it."
            ),
        )
    };
    Some(Clue { line, finding, weight: Weight::Cause })
}

/// What a solution printed, less the report of its runtime on a crash.
pub fn without_last_words(printed: &str) -> &str {
    &printed[..regex(LAST_WORDS).find(printed).map_or(printed.len(), |found| found.start())]
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}
