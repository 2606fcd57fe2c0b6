//! What to do when a file does not build away from its own repository.
//!
//! Imports that cannot be found, and functions that need them, are left out if the solution does
//! not use them. If it does, there is no verdict: the code may well be right.

use std::collections::BTreeSet;
use std::path::Path;

use super::build::{Job, Obstacle};
use super::{SourceFile, regex};
use crate::syntax::{Definition, Node, Source, Splice, Walk, has_entry_point, outline};

const MOST_REBUILDS: usize = 6;
const MOST_NEIGHBOURS: usize = 200;
/// How compilers say that a name is unknown, as opposed to misused.
const UNKNOWN_NAME: &str = "(?i)cannot find|could not find|not found|no such file|does not exist|\
    undefined|undeclared|not declared|not been declared|unresolved|failed to resolve|too many leading|\
    not name a type|unknown type|not in (goroot|std)|no required module|static import only|no method named";
/// How an import or a compiler's message names a library that LeetCode has for Rust or for Go.
const JUDGES_LIBRARIES: &str =
    r"(?:use (?:::)?|crate `?|module `|github.com/\w+/)(itertools|rand|regex|gods)\b";
/// What brings in a name from elsewhere, and can be left out with no change to the rest.
#[rustfmt::skip]
const BORROWINGS: [&str; 11] = [
    "preproc_include", "using_declaration", "import_declaration", "import_spec", "use_declaration",
    "extern_crate_declaration", "mod_item", "superclass", "super_interfaces", "annotation",
    "marker_annotation",
];
/// An editor's plug-in sends the judge only what is between such comments.
const MARKERS: [[&str; 2]; 2] =
    [["@lc code=start", "@lc code=end"], ["submit region begin", "submit region end"]];

#[derive(Default)]
pub struct Repairs {
    rebuilds: usize,
    borrowings: Vec<String>,
    unused_functions: Vec<String>,
    kept_only_marked_code: bool,
}

impl Repairs {
    /// The source to try next, after a build that failed with `message`, or why there is none.
    pub fn attempt(&mut self, job: &Job, message: String) -> Result<Source, Obstacle> {
        self.rebuilds += 1;
        let (source, unknown) = (&job.source, regex(UNKNOWN_NAME));
        let unused = job.entry.map(|entry| entry.split_by_use(source).1).unwrap_or_default();
        // Go refuses an import that only a function left out earlier was using.
        let is_unused_import = |said: &str| said.contains("imported") && said.contains("not used");
        let mut splices: Vec<Splice> = (lines_where(&message, is_unused_import).into_iter())
            .flat_map(|line| borrowings_on(source, line))
            .map(|import| source.blank(import.byte_range()))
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
        let lacking = self.borrowings.iter().map(String::as_str);
        let lacking: Vec<_> =
            lacking.chain(message.lines().filter(|it| unknown.is_match(it))).collect();
        if let Some(name) = regex(JUDGES_LIBRARIES).captures(&lacking.join("\n")) {
            return Err(Obstacle::CannotRun(format!(
                "uses `{}`, which LeetCode supplies and this machine lacks. To have it checked, write \
                 that part with the standard library",
                &name[1]
            )));
        }
        let needed = match &self.borrowings[..] {
            _ if !unknown.is_match(&message) => None,
            [] => defining_neighbour(job.path, &message).map(|name| format!("the file {name}")),
            imports => Some(format!("`{}`", imports.join("`, `"))),
        };
        Err(needed.map_or(Obstacle::Rejected(message), |needed| {
            Obstacle::CannotRun(format!(
                "needs {needed}, from its own repository or a library. Copy what it uses into the \
                 file, as you would for the judge"
            ))
        }))
    }

    pub fn note(&self) -> Option<String> {
        let parts = [&self.borrowings[..], &self.unused_functions].concat().join("`, `");
        if self.kept_only_marked_code {
            return Some("Took only the code between the editor plug-in's markers.".into());
        }
        (!parts.is_empty()).then(|| {
            format!("Left out what does not build here and is not used by the solution: `{parts}`.")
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
        let mut gone = borrowings_on(source, line);
        self.borrowings.extend(gone.iter().map(|it| source.text_of(*it).trim().to_owned()));
        if gone.iter().any(|it| it.kind().starts_with("super")) {
            let annotations = source.nodes_of(&["marker_annotation"]);
            gone.extend(annotations.filter(|it| source.text_of(*it) == "@Override"));
        }
        gone.iter().map(|it| source.blank(it.byte_range())).collect()
    }
}

fn borrowings_on(source: &Source, line: usize) -> Vec<Node<'_>> {
    let is_on_it =
        |node: &Node| (node.line()..=source.line_of(node.end_byte() - 1)).contains(&line);
    let is_a_group = |node: &Node| {
        node.field("body").is_some() || node.parts().any(|it| it.kind() == "import_spec_list")
    };
    let mut found: Vec<Node> =
        source.nodes_of(&BORROWINGS).filter(is_on_it).filter(|it| !is_a_group(it)).collect();
    found.dedup_by(|inner, outer| inner.end_byte() <= outer.end_byte());
    found
}

/// Blanks for all that is outside a plug-in's markers, if the first faulty line is.
fn outside_the_markers(source: &Source, faulty_lines: &BTreeSet<usize>) -> Vec<Splice> {
    let comment = |words: &str| {
        source
            .nodes()
            .find(|it| it.kind().contains("comment") && source.text_of(*it).contains(words))
    };
    let marked = MARKERS.iter().find_map(|[first, last]| comment(first).zip(comment(last)));
    match (marked, faulty_lines.first()) {
        (Some((first, last)), Some(line)) if !(first.line()..=last.line()).contains(line) => {
            vec![
                source.blank(0..first.end_byte()),
                source.blank(last.start_byte()..source.text().len()),
            ]
        }
        _ => Vec::new(),
    }
}

/// The user's lines that the compiler says a certain kind of thing about.
pub fn lines_where(message: &str, says: impl Fn(&str) -> bool) -> BTreeSet<usize> {
    let place = regex(r"solution\.\w+:(\d+)");
    (message.lines().filter(|said| says(said) && !said.contains(": note:")))
        .filter_map(|said| place.captures(said)?[1].parse().ok())
        .collect()
}

/// A file beside the user's, not itself a solution, that defines a name in the message.
fn defining_neighbour(path: &Path, message: &str) -> Option<String> {
    let unknown =
        regex(r"(?:undefined: |symbol: +\w+ |reference to [`‘']|error: [`‘']|identifier ')(\w+)");
    let names: Vec<_> = unknown.captures_iter(message).map(|found| found[1].to_owned()).collect();
    let neighbours = path.parent()?.read_dir().ok()?.flatten().map(|entry| entry.path());
    let mut neighbours: Vec<_> =
        neighbours.filter(|it| it.extension() == path.extension()).collect();
    neighbours.sort();
    let defines = |SourceFile { source, .. }: &SourceFile| {
        let defined = outline(source);
        !has_entry_point(source)
            && defined.iter().all(|one| one.name != "main")
            && defined.iter().any(|one| names.contains(&one.name))
    };
    let others = neighbours.iter().take(MOST_NEIGHBOURS).flat_map(|path| SourceFile::read(path));
    Some(others.flatten().find(defines)?.path.file_name()?.to_string_lossy().into_owned())
}
