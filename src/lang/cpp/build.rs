//! What a build of C++ adds to one of C.

use super::text::to_build;
use crate::lang::build::{BuildJob, Toolchain};
use crate::lang::c::build::{self as c, Family};
use crate::syntax::Tag;

pub static TOOLCHAIN: Toolchain = Toolchain {
    build: |job| c::build(job, &CPP),
    install: "g++ or clang++",
    errors: c::TOOLCHAIN.errors,
};

const CPP: Family = Family {
    compilers: ["g++", "clang++", "c++"],
    standards: ["-std=gnu++2b", "-std=gnu++17"],
    has_classes: true,
    text: |job, is_wrapped| to_build(job.subject(), is_wrapped, Vec::new()),
    needs_only_common_headers,
};

/// Everyday words that only the rest of the library declares. A global of the user's with such a
/// name clashes with it on the judge, and must do so here too.
#[rustfmt::skip]
const OTHER_NAMES: [&str; 38] = [
    "align", "any", "arg", "async", "atomic", "barrier", "bitset", "chrono", "complex", "conj",
    "expected", "future", "giga", "imag", "kilo", "latch", "launch", "list", "lock", "mega", "micro",
    "milli", "mutex", "nano", "norm", "polar", "proj", "promise", "ratio", "real", "regex",
    "slice", "span", "tera", "thread", "variant", "views", "visit",
];

fn needs_only_common_headers(job: &BuildJob) -> bool {
    let first = job.source.root().children().find(|it| !it.is(Tag::Comment));
    let path =
        first.filter(|it| it.kind() == "preproc_include").and_then(|it| it.field_text("path"));
    // A whole program gets no header that it does not ask for, and none ahead of its own macros.
    let starts_with_the_library = path.is_some_and(|it| it.contains("bits/stdc++.h"));
    (job.entry.is_some() || starts_with_the_library)
        && !OTHER_NAMES.iter().any(|name| job.source.mentions(name))
}
