//! All that is known of a language. Nothing here has a default, so nothing can be forgotten.

#[cfg(all(feature = "cli", unix))]
use super::build::Toolchain;
use super::errors::ErrorPatterns;
#[cfg(feature = "diagnose")]
use super::script::InBrowser;
use super::sketch::Sketch;
use super::starter::Starter;
#[cfg(feature = "diagnose")]
use crate::syntax::{Grammar, Source};

/// A language that solutions are written in.
pub struct Language {
    /// As JSON gives it. Its folder has this name.
    pub name: &'static str,
    /// As people write it.
    pub title: &'static str,
    /// What its files' names end in, with the usual one first.
    pub extensions: &'static [&'static str],
    /// What a Markdown fence may call it, beside its name and its extensions.
    pub other_names: &'static [&'static str],
    /// What starts a comment that ends with its line.
    pub comment: &'static str,
    /// The code that `ptw start` writes.
    pub starter: Starter,
    /// How the code in a hint is spelled.
    pub sketch: Sketch,
    /// How slow it is.
    pub costs: Costs,
    /// What its runtime says when a solution fails.
    pub errors: ErrorPatterns,
    /// How it is read and rewritten.
    #[cfg(feature = "diagnose")]
    pub grammar: &'static Grammar,
    /// None if a browser cannot run it.
    #[cfg(feature = "diagnose")]
    pub browser: Option<InBrowser>,
    /// How it is built.
    #[cfg(all(feature = "cli", unix))]
    pub toolchain: &'static Toolchain,
}

/// What it costs to run a solution.
pub struct Costs {
    /// The usual limit for one test.
    pub seconds: u64,
    /// About how many nanoseconds a call or a turn of a loop takes, in a copy that holds many edits.
    pub step: u64,
    /// The steps that a second of the limit stands for, where no CPU time can be measured.
    pub steps_a_second: f64,
    /// The most steps that a solution may take on any input, as in clearing a table of fixed size.
    pub most_fixed_steps: u64,
    /// About how many microseconds a whole program takes to start.
    pub start: u64,
    /// Whether a crash ends the harness, which must then be started again.
    pub crash_needs_restart: bool,
}

impl Costs {
    /// Those of a language that is compiled, even if only as it runs.
    pub(super) const COMPILED: Self = Self {
        seconds: 10,
        step: 60,
        steps_a_second: 2e7,
        most_fixed_steps: 1 << 26,
        start: 3_000,
        crash_needs_restart: false,
    };
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl std::fmt::Debug for Language {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.title)
    }
}

impl Language {
    /// The usual extension of its files.
    pub fn extension(&self) -> &'static str {
        self.extensions[0]
    }

    /// Parses a user's code.
    #[cfg(feature = "diagnose")]
    pub fn parse(&self, text: impl Into<String>) -> Source {
        let mut text = text.into();
        // Tools that export submissions head each with `// https://…`, whatever its language.
        if text.starts_with("//") {
            text.replace_range(..2, &self.comment.repeat(2 / self.comment.len()));
        }
        Source::new(self.grammar, text)
    }
}
