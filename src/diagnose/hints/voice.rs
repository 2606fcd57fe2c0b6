//! The learner's own names and language, to put into a hint.
//!
//! | In a hint | Stands for |
//! |---|---|
//! | `$line`, `$input` | The report's first line, and the input that shows its fault |
//! | `$name` | The variable at fault on that line |
//! | `$scores` | The parameters that carry the scores, in backticks |
//! | `$got`, `$expected` | The two answers to the failing input |
//! | `$entry`, `$row` | The function that the judge calls, and its input |
//! | `$own`, `$called` | The learner's recursion, without backticks and with them |
//! | `$f`, `$i`, `$j` | The function of the game's method, and its indices, in the learner's names if they fit |
//! | `$subject` | The recursion or the table, in backticks |
//! | `$stone`, `$stones` | What the players take: "number" in a game that has no stones |
//! | `$key`, `$indices` | The arguments that a memo needs |

use std::collections::BTreeMap;

use regex_lite::Captures;

use super::recursion::Recursion;
use crate::diagnose::evidence::Evidence;
use crate::diagnose::evidence::trace::observed::{Observed, listed};
use crate::diagnose::examples::in_words;
use crate::diagnose::rank::Ranked;
use crate::lang::{Language, regex};
use crate::model::words::excerpt;
use crate::syntax::tree::Function;

pub struct Voice {
    pub language: &'static Language,
    /// See [`Recursion::lacks_indices`].
    pub lacks_indices: bool,
    names: BTreeMap<&'static str, String>,
}

impl Voice {
    pub fn new(evidence: &Evidence, ranked: &Ranked) -> Self {
        let language = evidence.source.map_or(Language::usual(), Language::of);
        let mut voice = Self { language, lacks_indices: false, names: BTreeMap::new() };
        let line = ranked.findings.first().map(|it| format!("line {}", it.line));
        voice.set("line", line.unwrap_or("your code".into()));
        let mut diagnostics = ranked.findings.iter().take(1).flat_map(|it| &it.diagnostics);
        voice.set("name", diagnostics.find_map(|it| it.variable.as_deref()).unwrap_or("variable"));
        if let Some(attempt) = evidence.judgement.attempt() {
            voice.set("input", excerpt(&in_words(&attempt.input), 50));
            voice.set("got", excerpt(attempt.got().unwrap_or("nothing"), 30));
            voice.set("expected", &attempt.expected);
        }
        let entry = evidence.entry.map(|it| &it.function);
        voice.set("entry", entry.map_or("your program", |it| &it.name));
        let own = evidence.source.zip(entry).and_then(|(source, entry)| {
            let function =
                source.node_at(entry.span.clone()).descendants().find_map(Function::of)?;
            function.parameters().into_iter().find(|it| *it != "n")
        });
        let usual = evidence.task.game.map_or("row", |it| it.info.signature.arguments[0]);
        voice.set("row", own.unwrap_or(usual));

        let has_stones = evidence.task.game.is_some_and(|it| it.info.title.contains("Stone"));
        let piece = if has_stones { "stone" } else { "number" };
        voice.set("stone", piece);
        voice.set("stones", format!("{piece}s"));

        let usual = evidence.task.game.map_or(&[][..], |it| it.exercise.approach.names);
        voice.name_the_recursion(usual);
        voice.set("own", "your function");
        voice.set("called", "your function");
        let subject = evidence.trace.analysis.map(|it| it.subject.title());
        voice.set("subject", subject.unwrap_or("your table or your recursion".into()));
        voice.set("key", "___");
        voice.set("indices", "[___]");
        voice.set("scores", "its arguments");
        if let Some(recursion) = Recursion::of(evidence.trace.runs) {
            let scores = evidence.carried_scores().map(|it| it.names(recursion.call));
            voice.learn_from(&recursion, &scores.unwrap_or_default(), usual.len());
        }
        voice
    }

    fn name_the_recursion(&mut self, names: &[&str]) {
        ["f", "i", "j"].into_iter().zip(names).for_each(|(name, own)| self.set(name, own));
    }

    fn learn_from(&mut self, recursion: &Recursion, scores: &[&str], usual_names: usize) {
        let Recursion { call, keys, .. } = recursion;
        self.lacks_indices = recursion.lacks_indices();
        if !self.lacks_indices {
            let key = listed(keys.iter().map(|(name, _)| name));
            self.set("key", if keys.len() > 1 { format!("({key})") } else { key });
            let index = |(name, value): &(&str, &Observed)| match value {
                Observed::Bool(_) => format!("[{name} ? 1 : 0]"),
                _ => format!("[{name}]"),
            };
            self.set("indices", keys.iter().map(index).collect::<String>());
        }
        if !scores.is_empty() {
            self.set("scores", format!("`{}`", scores.join("` and `")));
        }
        let numbers = keys.iter().filter(|(_, value)| matches!(value, Observed::Number(_)));
        let indices = numbers.map(|&(name, _)| name).filter(|name| !scores.contains(name));
        let names: Vec<&str> = [call.name()].into_iter().chain(indices).collect();
        self.set("own", call.name());
        self.set("called", format!("`{}`", call.name()));
        // The judge's own function cannot be given other arguments.
        if self.names["entry"] == call.name() {
            return;
        }
        // With an index more or fewer than the usual method has, it is not clear which is which.
        self.name_the_recursion(if names.len() == usual_names { &names } else { &names[..1] });
    }

    pub fn set(&mut self, name: &'static str, value: impl ToString) {
        self.names.insert(name, value.to_string());
    }

    pub fn say(&self, text: &str) -> String {
        let own =
            |found: &Captures| self.names.get(&found[1]).map_or(found[0].into(), String::clone);
        regex(r"\$([a-z]+)").replace_all(text, own).into_owned()
    }

    pub fn code(&self, python: &str) -> String {
        self.say(&self.language.sketch.respelled(python, self.language.comment))
    }
}
