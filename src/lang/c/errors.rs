//! What the compilers and runtimes of C and C++ say.

use crate::lang::errors::{BuildErrors, ErrorPatterns};

pub const ERRORS: ErrorPatterns = ErrorPatterns {
    out_of_memory: &[],
    deep_recursion: &[],
    missing_module: &[],
    lost_thread: &[],
    broken_runtime: &[],
    unfinished: &[],
    empty_body: &[],
    wrong_line: &[],
    crash_report: &[
        r"={65}\n==\d+==",
        r"(?m:^)(==\d+==|AddressSanitizer)",
        r"(?m:^)\S*\.\w+:\d+:\d+: runtime error",
        r"(?m:^)\S+: \S+:\d+: .*Assertion",
        "(?m:^)terminate called",
        r"(?m:^)libc\+\+",
    ],
    tool_lines: &[": note:", ": In ", r"^[\s\d]*\|", "^SUMMARY", r"^(In file included|\s+) ?from "],
    important_lines: &[],
    noise: &[r"==\d+==", r"#\d+ 0x\w+ ", "( on| at)?( unknown)? address 0x.*"],
    // GCC puts an error in a macro's text at its `#define`, and only a note where it is used.
    frames: &[(
        r"(?m)^\S*solution\.\w+:\d+:\d+(: error: .*)(?:\n(?: .*|.*: note: in .* of macro.*))*\n(\S*solution\.\w+:\d+:\d+): note: in expansion of macro.*",
        "$2$1",
    )],
    missing_self: None,
};

pub const BUILD_ERRORS: BuildErrors = BuildErrors {
    about_the_code: &["[Uu]ndefined (reference|symbols)"],
    unknown_name: &[
        "cannot find",
        "not found",
        "no such file",
        "cannot open file",
        "undefined",
        "undeclared",
        "not declared",
        "not been declared",
        "not name a type",
        "unknown type",
        "expected namespace name",
    ],
    name_in_message: &["reference to [`‘']", "error: [`‘']", "identifier '"],
    unused_import: &[],
    judges_libraries: &[],
};

/// What Clang says of code that uses an extension of GCC's.
pub const NEEDS_GCC: &str = r"variable-sized object may not be init|'__gnu_(pbds|cxx)'|'(ext|bits|tr[12])/.*not found|'(__gcd|__lg|_Find_\w+)'";
