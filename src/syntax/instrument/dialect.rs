//! What differs between the languages that can be instrumented.

use crate::syntax::Language;

/// What a language does with an index that is out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overrun {
    /// It stops, unless the index is negative: that counts from the end.
    Wraps,
    /// It stops.
    Stops,
    /// A read gives `undefined`, and a write makes room.
    Undefined,
    /// It touches other memory.
    Unchecked,
}

pub struct Dialect {
    pub runtime: &'static str,
    /// What comes before `see` and `table`, the runtime's two functions.
    pub prefix: &'static str,
    /// What goes before and after a function's body so that the mark `$` is printed when it ends.
    pub frame: [&'static str; 2],
    /// Whether a call may be answered by a cache that the source does not show.
    pub has_caches: bool,
    pub overrun: Overrun,
}

macro_rules! runtime {
    ($name:literal) => {
        include_str!(concat!("../../../assets/probes/", $name))
    };
}

impl Dialect {
    pub fn of(language: Language) -> Option<Self> {
        Some(match language {
            Language::Python => Self {
                runtime: runtime!("probes.py"),
                prefix: "ptw_",
                frame: ["ptw_frame = PtwFrame($)", ""],
                has_caches: true,
                overrun: Overrun::Wraps,
            },
            Language::JavaScript | Language::TypeScript => Self {
                runtime: runtime!("probes.js"),
                prefix: "ptw_",
                frame: ["try {", "} finally { ptw_see($, 0); }"],
                has_caches: true,
                overrun: Overrun::Undefined,
            },
            Language::Java => Self {
                runtime: runtime!("Ptw.java"),
                prefix: "Ptw.",
                frame: ["try {", "} finally { Ptw.see($, 0); }"],
                has_caches: false,
                overrun: Overrun::Stops,
            },
            Language::Cpp | Language::C => Self {
                runtime: runtime!("probes.h"),
                prefix: "ptw_",
                frame: ["PTW_FRAME($);", ""],
                has_caches: false,
                overrun: Overrun::Unchecked,
            },
            Language::Go | Language::Rust => return None,
        })
    }
}
