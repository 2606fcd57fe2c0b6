//! How to read what a language's runtime says.

/// What a runtime says when a solution fails. An empty list means that it has no such words.
///
/// A command may be in any language, so a message is matched against the lists of all of them.
#[derive(Clone, Copy)]
pub struct ErrorPatterns {
    /// Phrases for a full heap. A runtime that was told the limit notices it before we do.
    pub out_of_memory: &'static [&'static str],
    /// Phrases for recursion that went too deep.
    pub deep_recursion: &'static [&'static str],
    /// Phrases that come just before the name of a missing module, which ends at a `'`.
    pub missing_module: &'static [&'static str],
    /// Phrases for a thread that died, and that left the exit status at 0.
    pub lost_thread: &'static [&'static str],
    /// Phrases for a runtime that is broken, or too old for the harness.
    pub broken_runtime: &'static [&'static str],
    /// Phrases by which code says that it has yet to be written, beside "not implemented".
    pub unfinished: &'static [&'static str],
    /// Phrases for how an empty body ends. Other bugs end in the same way.
    pub empty_body: &'static [&'static str],
    /// Regular expressions for errors that no input causes: the line is wrong as it stands.
    pub wrong_line: &'static [&'static str],
    /// Regular expressions for how the runtime begins its report on a crash.
    pub crash_report: &'static [&'static str],
    /// Regular expressions for lines that are about the tools, and not about the user's code.
    pub tool_lines: &'static [&'static str],
    /// Regular expressions for lines that matter, though they name no line and say no "error".
    pub important_lines: &'static [&'static str],
    /// Regular expressions for parts of a line that change from run to run, or that say nothing.
    pub noise: &'static [&'static str],
    /// Regular expressions and their replacements, which leave each of the user's frames as one
    /// line with `solution.EXT:LINE` on it.
    pub frames: &'static [(&'static str, &'static str)],
    /// None unless a method must name `self`, and the errors for a missing one do not mention it.
    pub missing_self: Option<SelfErrors>,
}

/// Regular expressions for what a missing `self` leads to. Each captures the method's name.
#[derive(Clone, Copy)]
pub struct SelfErrors {
    /// It is missing from the call.
    pub unknown_name: &'static str,
    /// It is missing from the parameters.
    pub too_many_arguments: &'static str,
}

/// What a compiler says, as regular expressions. An empty list means that it has no such words.
#[cfg(feature = "diagnose")]
#[derive(Clone, Copy)]
pub struct BuildErrors {
    /// The code is at fault, though no line of it is named.
    #[cfg_attr(
        not(all(feature = "cli", unix)),
        expect(dead_code, reason = "only the command asks")
    )]
    pub about_the_code: &'static [&'static str],
    /// A name is unknown, as opposed to misused. These match in any case.
    pub unknown_name: &'static [&'static str],
    /// What comes just before that name.
    pub name_in_message: &'static [&'static str],
    /// An import is refused because nothing uses it.
    pub unused_import: &'static [&'static str],
    /// An import or a message names a library that LeetCode supplies. The name is captured.
    pub judges_libraries: &'static [&'static str],
}
