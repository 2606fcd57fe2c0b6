//! `--reports`: each file's full report, as Markdown, in a folder.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::args::CheckArgs;
use super::files::Found;
use super::render::{printable, text};
use super::submission::FileResult;
use crate::cli::explain::sheet::{PLAIN, Sheet};

pub struct Reports<'a> {
    folder: &'a Path,
    /// The reports that this run has made. A file of several solutions adds to its report.
    begun: HashSet<PathBuf>,
}

impl<'a> Reports<'a> {
    /// Refuses at once if a report would replace a file, or another report.
    pub fn new(folder: &'a Path, found: &[Found]) -> Result<Self> {
        let (reports, mut taken) = (Self { folder, begun: HashSet::new() }, HashSet::new());
        for one in found.iter().filter(|one| one.skipped.is_none()) {
            let path = reports.path_for(&one.path);
            let name = printable(&path.to_string_lossy());
            ensure!(
                path.symlink_metadata().is_err(),
                "{name} already exists, and --reports never replaces a file; give a new folder"
            );
            ensure!(
                taken.insert(path),
                "two of these files would have the same report file, {name}"
            );
        }
        Ok(reports)
    }

    /// `class/ann.py` has the report `class/ann.py.md`. No path leads out of the folder.
    fn path_for(&self, file: &Path) -> PathBuf {
        let names = file.components().filter(|part| matches!(part, Component::Normal(_)));
        self.folder.join(names.collect::<PathBuf>()).with_added_extension("md")
    }

    pub fn add(&mut self, record: &FileResult, args: &CheckArgs) -> Result<()> {
        let mut sheet = Sheet::default();
        let (file, patch) = match record {
            Ok(checked) => {
                text::opening(&mut sheet, &checked.view, checked.solution.as_deref());
                text::findings(&mut sheet, checked, args);
                (&checked.view.file, checked.patch.as_deref())
            }
            Err(unchecked) if unchecked.is_submission => {
                let reason = format!("{} {}", unchecked.file, unchecked.reason);
                sheet.say(PLAIN, &format!("No verdict: {}", printable(&reason)));
                (&unchecked.file, None)
            }
            Err(_) => return Ok(()),
        };
        let mut markdown = fenced("text", &sheet.into_plain());
        markdown.extend(patch.map(|diff| fenced("diff", text::patch(diff).trim_start())));
        let path = self.path_for(Path::new(file));
        let is_new = self.begun.insert(path.clone());
        fs::create_dir_all(path.parent().unwrap_or(self.folder))
            .and_then(|()| File::options().append(true).create_new(is_new).open(&path))
            .and_then(|mut file| file.write_all(markdown.as_bytes()))
            .with_context(|| format!("cannot write {}", printable(&path.to_string_lossy())))
    }
}

/// A block that no backticks in a student's code can close.
fn fenced(language: &str, text: &str) -> String {
    let longest = text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(3.max(longest + 1));
    format!("{fence}{language}\n{text}{fence}\n")
}
