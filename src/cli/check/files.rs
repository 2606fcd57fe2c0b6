//! Finds the files under the paths that were named. Nothing that a student handed in goes unlisted.

use std::path::{Path, PathBuf};

use crate::run::{FileKind, SourceFile};
use crate::syntax::{has_entry_point, reads_input};

/// Folders of things that nobody wrote as a solution. Hidden ones are skipped too.
const SKIPPED_FOLDERS: [&str; 4] = ["node_modules", "target", "__pycache__", "venv"];
/// What goes before and after a name to make that of its tests.
const TEST_AFFIXES: [(&str, &str); 7] = [
    ("test_", ""),
    ("", "_test"),
    ("", ".test"),
    ("", ".spec"),
    ("", "tests"),
    ("", "test"),
    ("test", ""),
];

/// A file, or a folder that holds none.
pub struct Found {
    pub path: PathBuf,
    /// Whether the user named it, and so means it as a solution.
    pub is_named: bool,
    /// Why it is no submission.
    pub skipped: Option<&'static str>,
}

/// Everything under the paths, with the reason for whatever is no submission.
pub fn find(paths: &[PathBuf], brute_force: Option<&Path>) -> Vec<Found> {
    let brute_force = brute_force.and_then(|path| path.canonicalize().ok());
    let mut found = list(paths);
    for one in found.iter_mut().filter(|one| !one.is_named) {
        if brute_force.is_some() && one.path.canonicalize().ok() == brute_force {
            one.skipped = Some("is the brute force");
        }
        one.skipped = one.skipped.or_else(|| why_no_submission(&one.path));
    }
    found
}

/// Everything under the paths, with no file opened.
pub fn list(paths: &[PathBuf]) -> Vec<Found> {
    let mut found = Vec::new();
    paths.iter().for_each(|path| add(&mut found, path, true));
    found
}

fn add(found: &mut Vec<Found>, path: &Path, is_named: bool) {
    let listed = |skipped| Found { path: path.to_owned(), is_named, skipped };
    // A link to a folder is not followed, as it may lead back here.
    if !is_named && path.is_symlink() && path.is_dir() {
        return found.push(listed(Some(
            "is a link to a folder; to check that folder, name the link in the command",
        )));
    }
    let Ok(entries) = path.read_dir() else {
        return found.push(listed(None));
    };
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        !(name.starts_with('.') || SKIPPED_FOLDERS.contains(&&*name) && path.is_dir())
    });
    paths.sort();
    if paths.is_empty() {
        found.push(listed(Some("is a folder with nothing to check")));
    }
    paths.iter().for_each(|path| add(found, path, false));
}

fn why_no_submission(path: &Path) -> Option<&'static str> {
    match FileKind::of(path) {
        FileKind::Other if !path.is_dir() => {
            Some("is not a source file, a Markdown note or a notebook")
        }
        FileKind::Code(_) if is_a_test(path) => Some("is a test file"),
        _ => None,
    }
}

/// Whether a file is named as tests are, and either is beside what it tests or holds no solution.
/// A solution is often saved as `test.py`.
fn is_a_test(path: &Path) -> bool {
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let own = stem(path);
    let tested = TEST_AFFIXES
        .iter()
        .find_map(|(before, after)| own.strip_prefix(before)?.strip_suffix(after));
    let Some(tested) = tested else { return false };
    let neighbours =
        path.parent().and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten();
    let is_tested =
        |other: PathBuf| stem(&other) == tested && other.extension() == path.extension();
    let is_a_solution =
        |file: &SourceFile| has_entry_point(&file.source) || reads_input(&file.source);
    neighbours.map(|entry| entry.path()).any(is_tested)
        || SourceFile::read(path).is_ok_and(|files| !files.iter().any(is_a_solution))
}
