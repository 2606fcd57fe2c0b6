//! A report in words and plain values. Text, JSON, the gradebook and the browser all render this.

mod advice;
mod headline;
mod parts;

use serde::Serialize;
use serde_json::Value;

use super::evidence::trace::TraceView;
use super::hints::Hint;
use super::verdict::Verdict;
use crate::game::lesson::Formulation;
use crate::game::mistakes::MistakeKind;

/// A report, with its parts in the order in which they are best shown.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReportView {
    /// The path as it was given, or the command.
    pub file: String,
    /// The game's slug, or `custom` for a variation.
    pub game: &'static str,
    /// The language's name, or `command`.
    pub language: &'static str,
    /// The game, the judge and the language in prose.
    pub title: String,
    /// How the check ended.
    pub verdict: Verdict,
    /// How many tests were judged, the failing one included.
    #[cfg_attr(test, ts(type = "number"))]
    pub tests: u64,
    /// The verdict as a sentence.
    pub headline: String,
    /// Whether it says itself that it has yet to be written. Its case and mistake then add nothing.
    pub is_unfinished: bool,
    /// Whether it is still the starter, or has an empty body.
    pub is_not_started: bool,
    /// The limit that it ran into, which the user may raise.
    pub limit: Option<Limit>,
    /// What leads up to the case or the figures. It may be empty.
    pub introduction: String,
    /// For leftover state, the inputs that must come first.
    pub after: Vec<InputView>,
    /// The test that the verdict rests on.
    pub case: Option<CaseView>,
    /// In place of the case: counts of tests with their purposes, or sizes with their times.
    pub figures: Vec<[String; 2]>,
    /// The smallest input that it fails on, where the case is another that is easier to follow.
    pub smallest: Option<InputView>,
    /// Paragraphs that follow the case or the figures.
    pub remarks: Vec<String>,
    /// What the compiler or the runtime said.
    pub message: Vec<String>,
    /// Up to three lines, in the order in which to take them.
    #[serde(rename = "where")]
    pub findings: Vec<FindingView>,
    /// What a run showed, where that is not enough to accuse a line.
    pub observations: Vec<String>,
    /// Its own table or calls.
    pub trace: Option<TraceView>,
    /// The mistakes that were named.
    pub mistakes: Vec<NamedMistake>,
    /// What can be said in their place.
    pub unnamed: Option<String>,
    /// Sentences that are true of all its wrong answers.
    pub patterns: Vec<String>,
    /// What it printed on the case.
    pub output: String,
    /// Perfect play on the failing input.
    pub perfect_game: Option<PerfectGame>,
    /// For a fault, three hints, the gentlest first.
    pub hints: Vec<Hint>,
    /// What to do next.
    pub suggestions: Vec<Suggestion>,
    /// If a fix was found, a sentence that says how the code does with it.
    pub fix: Option<&'static str>,
    /// The text with that fix, if it was asked for.
    pub fixed: Option<String>,
    /// Things that are worth knowing, and are no fault.
    pub notes: Vec<String>,
}

/// A limit on one test.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    /// CPU time.
    Time,
    /// Memory.
    Memory,
}

/// An input, in each form that it is wanted in.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct InputView {
    /// The list of arguments.
    #[cfg_attr(test, ts(type = "(number | number[])[]"))]
    pub arguments: Value,
    /// All of it, as the reader takes it: `[1,5,2]`.
    pub text: String,
    /// As the judge shows it, cut short if it is long: `nums = [1,5,2]`. It may have several lines.
    pub shown: String,
    /// Whether `shown` leaves some of it out.
    pub is_cut: bool,
}

/// One test.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CaseView {
    /// The input.
    pub input: InputView,
    /// The solution's answer, if it gave one.
    pub got: Option<String>,
    /// The right answer, unless the input is too long for the brute force that gives them.
    pub expected: Option<String>,
}

/// A line of the user's file, and what was seen there.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FindingView {
    /// Its number, from 1.
    pub line: usize,
    /// The id of the rule that found it. A second rule may have added to the words.
    pub rule: &'static str,
    /// What was seen.
    pub finding: String,
    /// Its text, without the indentation.
    pub source: String,
}

/// A mistake that was named.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NamedMistake {
    /// Its name.
    pub name: MistakeKind,
    /// What the name means.
    pub summary: &'static str,
    /// Whether the code was seen to make it. Otherwise it only gives the same answers, and the
    /// summary need not be true of it.
    pub is_seen: bool,
    /// Why it was named, unless a finding or an observation has said so already.
    pub evidence: Option<String>,
    /// How to go about fixing it, unless the report has found a fault that it may not suit.
    pub advice: Option<&'static str>,
}

/// A game in which both players always make the best move.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PerfectGame {
    /// The input, on one line.
    pub input: String,
    /// Each move, with the scores after it.
    pub moves: Vec<[String; 2]>,
    /// How it ends.
    pub result: String,
}

/// Something to do next: a command in a terminal, and a link in the app. An `input` is as the
/// reader takes it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Suggestion {
    /// See the method worked, or a mistake beside it.
    Explain {
        /// The input. Without one, the mistake's own example is used.
        input: Option<String>,
        /// The address of the form that was found.
        mistake: Option<String>,
        /// The user's own formulation.
        formulation: Option<Formulation>,
    },
    /// Play the failing input.
    Play {
        /// The input.
        input: String,
    },
    /// Check it again for the judge that it was written for.
    Judge {
        /// That judge's name.
        judge: &'static str,
    },
    /// Solve it in less space.
    LessSpace {
        /// The name of the stage that does.
        stage: &'static str,
    },
    /// See the stages that lead from a recursion like this one to the table.
    Stages {
        /// The input.
        input: Option<String>,
    },
    /// See how an interviewer may change the rules.
    Variations {
        /// An input to see the lesson on.
        input: &'static str,
    },
    /// Go on to the next game in the order of study.
    NextGame {
        /// Its LeetCode number.
        number: u16,
        /// Its slug.
        slug: &'static str,
        /// Its title.
        title: &'static str,
    },
}
