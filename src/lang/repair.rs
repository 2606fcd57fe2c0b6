//! What to do when a file does not build away from its own repository.
//!
//! Imports that cannot be found, and functions that need them, are left out if the solution does
//! not use them. If it does, there is no verdict: the code may well be right.

use std::collections::BTreeSet;

use regex_lite::Regex;

use super::errors::BuildErrors;
use super::messages::{Obstacle, lines_where, regex};
use super::subject::Subject;
use crate::syntax::{Definition, Node, Source, Splice, Tag};

const MOST_REBUILDS: usize = 6;
/// An editor's plug-in sends the judge only what is between such comments.
const MARKERS: [[&str; 2]; 2] =
    [["@lc code=start", "@lc code=end"], ["submit region begin", "submit region end"]];

#[derive(Default)]
pub struct Repairs {
    rebuilds: usize,
    imports: Vec<String>,
    unused_functions: Vec<String>,
    kept_only_marked_code: bool,
}

impl Repairs {
    /// The source to try next, after a build that failed with `message`, or why there is none.
    /// `file_defining` looks beside the user's file for one that defines any of some names.
    pub fn attempt(
        &mut self,
        Subject { source, entry, .. }: Subject,
        errors: &BuildErrors,
        message: String,
        file_defining: impl FnOnce(&[&str]) -> Option<String>,
    ) -> Result<Source, Obstacle> {
        self.rebuilds += 1;
        let unknown = any_of(errors.unknown_name, "(?i)", "");
        let unused = entry.map(|entry| entry.split_by_use(source).1).unwrap_or_default();
        // A compiler may refuse an import that only a function left out earlier was using.
        let unused_import = any_of(errors.unused_import, "", "");
        let mut splices: Vec<Splice> = (lines_where(&message, |said| unused_import.is_match(said))
            .into_iter())
        .flat_map(|line| imports_on(source, line))
        .map(|import| source.blank(import.span()))
        .collect();
        for line in lines_where(&message, |said| unknown.is_match(said)) {
            splices.extend(self.leave_out(source, line, &unused));
        }
        if splices.is_empty() {
            splices = outside_the_markers(source, &lines_where(&message, |_| true));
            self.kept_only_marked_code |= !splices.is_empty();
        }
        if !splices.is_empty() && self.rebuilds <= MOST_REBUILDS {
            return Ok(source.with(splices));
        }
        let lacking = self.imports.iter().map(String::as_str);
        let lacking: Vec<_> =
            lacking.chain(message.lines().filter(|it| unknown.is_match(it))).collect();
        let lacking = lacking.join("\n");
        if let Some(name) =
            errors.judges_libraries.iter().find_map(|it| regex(it).captures(&lacking))
        {
            return Err(Obstacle::CannotRun(format!(
                "uses `{}`, which LeetCode supplies but this machine does not have. To check the \
                 code, write that part with the standard library",
                &name[1]
            )));
        }
        let needed = match &self.imports[..] {
            _ if !unknown.is_match(&message) => None,
            [] => {
                let named = any_of(errors.name_in_message, "", r"(\w+)");
                let names = named.captures_iter(&message).filter_map(|it| it.get(1));
                let names: Vec<_> = names.map(|name| name.as_str()).collect();
                file_defining(&names).map(|name| format!("the file {name}"))
            }
            imports => Some(format!("`{}`", imports.join("`, `"))),
        };
        Err(needed.map_or(Obstacle::Rejected(message), |needed| {
            Obstacle::CannotRun(format!(
                "needs {needed}, from its own repository or a library. Copy the code that it \
                 needs into the file, as you would for the judge"
            ))
        }))
    }

    pub fn note(&self) -> Option<String> {
        let parts = [&self.imports[..], &self.unused_functions].concat().join("`, `");
        if self.kept_only_marked_code {
            return Some("We checked only the code between the editor plug-in's markers.".into());
        }
        (!parts.is_empty()).then(|| {
            format!(
                "We skipped code that does not build here and that your solution does not use: \
                 `{parts}`."
            )
        })
    }

    fn leave_out(&mut self, source: &Source, line: usize, unused: &[Definition]) -> Vec<Splice> {
        let lines =
            |one: &Definition| source.line_of(one.span.start)..=source.line_of(one.span.end);
        if let Some(definition) = unused.iter().find(|one| lines(one).contains(&line)) {
            if !self.unused_functions.contains(&definition.name) {
                self.unused_functions.push(definition.name.clone());
            }
            return vec![source.blank(definition.span.clone())];
        }
        let mut gone = imports_on(source, line);
        self.imports.extend(gone.iter().map(|it| it.text().trim().to_owned()));
        if gone.iter().any(|it| it.is(Tag::Base)) {
            gone.extend(source.root().all(Tag::Override));
        }
        gone.iter().map(|it| source.blank(it.span())).collect()
    }
}

fn imports_on(source: &Source, line: usize) -> Vec<Node<'_>> {
    let is_on_it =
        |node: &Node| (node.line()..=source.line_of(node.span().end - 1)).contains(&line);
    let mut found: Vec<Node> = source.root().all(Tag::Import).filter(is_on_it).collect();
    found.dedup_by(|inner, outer| inner.span().end <= outer.span().end);
    found
}

/// Blanks for all that is outside a plug-in's markers, if the first faulty line is.
fn outside_the_markers(source: &Source, faulty_lines: &BTreeSet<usize>) -> Vec<Splice> {
    let comment =
        |words: &str| source.root().all(Tag::Comment).find(|it| it.text().contains(words));
    let marked = MARKERS.iter().find_map(|[first, last]| comment(first).zip(comment(last)));
    match (marked, faulty_lines.first()) {
        (Some((first, last)), Some(line)) if !(first.line()..=last.line()).contains(line) => {
            vec![
                source.blank(0..first.span().end),
                source.blank(last.span().start..source.text().len()),
            ]
        }
        _ => Vec::new(),
    }
}

/// Matches any of the patterns, between `before` and `after`. With no patterns it matches nothing.
fn any_of(patterns: &[&str], before: &str, after: &str) -> Regex {
    let patterns = if patterns.is_empty() { &[r"\b\B"] } else { patterns };
    regex(&format!("{before}(?:{}){after}", patterns.join("|")))
}
