//! The languages that solutions are written in. Each is one folder, and one [`Language`].
//!
//! | In a language's folder | Holds |
//! |---|---|
//! | `mod.rs` | Its names, its costs, its error patterns, its starter and how hints are spelled |
//! | `nodes.scm` | The query that classifies its nodes, and `sample.txt` the code that tests it |
//! | `grammar.rs` | How it is read, and how edits and instrumentation are spelled in it |
//! | `build.rs` | How it is built, on a [`Machine`](build::Machine) that `run/` supplies |
//! | `runtime/` | What is written in the language itself: the harness, the switch and so on |
//!
//! Grammars are large, so a browser gets only the languages that it can run.

#[cfg(feature = "diagnose")]
mod braces;
#[cfg(all(feature = "cli", unix))]
pub mod build;
mod errors;
mod language;
#[cfg(feature = "diagnose")]
mod messages;
#[cfg(feature = "diagnose")]
mod repair;
#[cfg(feature = "diagnose")]
mod script;
mod sketch;
mod starter;
#[cfg(feature = "diagnose")]
mod subject;
#[cfg(all(test, feature = "cli"))]
mod tests;

#[cfg(feature = "diagnose")]
mod c;
#[cfg(feature = "diagnose")]
mod cpp;
#[cfg(feature = "cli")]
mod go;
#[cfg(feature = "cli")]
mod java;
mod javascript;
mod python;
#[cfg(feature = "cli")]
mod rust;
#[cfg(feature = "cli")]
mod typescript;

pub use language::Language;
#[cfg(all(feature = "cli", unix))]
pub use repair::Repairs;
pub use starter::Stub;
#[cfg(feature = "diagnose")]
pub use {
    errors::ErrorPatterns,
    messages::*,
    script::{InBrowser, Script, ScriptJob},
    subject::Subject,
};
// Tests name the languages of their samples.
#[cfg(all(test, feature = "cli"))]
pub use {c::C, go::GO, java::JAVA, rust::RUST, typescript::TYPESCRIPT};
#[cfg(all(test, feature = "diagnose"))]
pub use {cpp::CPP, javascript::JAVASCRIPT, python::PYTHON};

/// Every language, with the most used first.
static ALL: &[&Language] = &[
    &python::PYTHON,
    #[cfg(feature = "diagnose")]
    &cpp::CPP,
    #[cfg(feature = "cli")]
    &java::JAVA,
    &javascript::JAVASCRIPT,
    #[cfg(feature = "cli")]
    &typescript::TYPESCRIPT,
    #[cfg(feature = "cli")]
    &go::GO,
    #[cfg(feature = "cli")]
    &rust::RUST,
    #[cfg(feature = "cli")]
    &c::C,
];

impl Language {
    /// Every language, with the most used first.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        ALL.iter().copied()
    }

    /// The language to assume where none is named.
    pub fn usual() -> &'static Self {
        ALL[0]
    }

    /// The language with this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|language| language.name == name)
    }

    /// The language whose files end in `extension`, in any case and without its dot.
    pub fn of_extension(extension: &str) -> Option<&'static Self> {
        let extension = extension.to_lowercase();
        Self::all().find(|language| language.extensions.contains(&&*extension))
    }

    /// The language that a Markdown fence or a notebook means by this word, in any case.
    pub fn labelled(label: &str) -> Option<&'static Self> {
        let label = label.to_lowercase();
        let other = || Self::all().find(|language| language.other_names.contains(&&*label));
        Self::named(&label).or_else(|| Self::of_extension(&label)).or_else(other)
    }

    /// Every language, in the order in which to try them on code that has no label.
    #[cfg(feature = "cli")]
    pub fn to_guess_from() -> impl Iterator<Item = &'static Self> {
        // C++'s grammar takes some Java, but not the other way round.
        std::iter::once(&java::JAVA).chain(Self::all())
    }

    /// The titles of the languages that pass a test, with this `word` before the last.
    #[cfg(feature = "cli")]
    pub fn titles(word: &str, passes: fn(&Self) -> bool) -> String {
        let mut titles: Vec<_> = Self::all().filter(|it| passes(it)).map(|it| it.title).collect();
        let last = titles.pop().unwrap_or_default();
        format!("{} {word} {last}", titles.join(", "))
    }

    /// The language that a source was parsed as.
    #[cfg(feature = "diagnose")]
    pub fn of(source: &crate::syntax::Source) -> &'static Self {
        let is_it = |language: &&Self| std::ptr::eq(language.grammar, source.grammar());
        Self::all().find(is_it).expect("every grammar is that of a listed language")
    }

    /// One kind of error pattern, from every language. A command may be written in any of them.
    #[cfg(feature = "diagnose")]
    pub fn patterns(
        kind: fn(&ErrorPatterns) -> &'static [&'static str],
    ) -> impl Iterator<Item = &'static str> {
        Self::all().flat_map(move |language| kind(&language.errors)).copied()
    }

    /// Whether a message has one of the phrases of that kind.
    #[cfg(feature = "diagnose")]
    pub fn any_says(kind: fn(&ErrorPatterns) -> &'static [&'static str], message: &str) -> bool {
        Self::patterns(kind).any(|phrase| message.contains(phrase))
    }
}
