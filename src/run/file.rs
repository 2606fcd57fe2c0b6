//! A user's file, read once: plain code, a note with fenced code, or a notebook.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::notebook::Notebook;
use super::notes::fenced_solutions;
use crate::lang::Language;
use crate::syntax::{Source, decode};

const MOST_CODE: u64 = 1 << 20;
/// A notebook holds its pictures too.
const MOST_NOTEBOOK: u64 = 64 << 20;
/// Languages that judges take and we do not, by their extensions.
#[rustfmt::skip]
const UNSUPPORTED: [(&str, &str); 14] = [
    ("cs", "C#"), ("kt", "Kotlin"), ("swift", "Swift"), ("rb", "Ruby"), ("scala", "Scala"),
    ("php", "PHP"), ("dart", "Dart"), ("rkt", "Racket"), ("erl", "Erlang"), ("ex", "Elixir"),
    ("hs", "Haskell"), ("jl", "Julia"), ("lua", "Lua"), ("pas", "Pascal"),
];

/// What a file's name says that it holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileKind {
    Code(&'static Language),
    Note,
    Notebook,
    /// Code in the language with this title.
    Unsupported(&'static str),
    Other,
}

impl FileKind {
    pub fn of(path: &Path) -> Self {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let unsupported = UNSUPPORTED.iter().find(|(known, _)| *known == extension);
        match (Language::of_extension(&extension), unsupported, &*extension) {
            (Some(language), ..) => Self::Code(language),
            (_, Some((_, title)), _) => Self::Unsupported(title),
            (.., "md" | "markdown") => Self::Note,
            (.., "ipynb") => Self::Notebook,
            _ => Self::Other,
        }
    }
}

/// A note that is only prose, as a folder's README is.
#[derive(Debug, thiserror::Error)]
#[error("has no fenced code block with a solution in it")]
pub struct NoFencedCode;

/// Some code from a file, with each line where the file has it.
#[derive(Clone)]
pub struct SourceFile {
    pub path: PathBuf,
    pub source: Source,
    /// The whole file as it was when it was read, if it is UTF-8 and a diff can be applied to it.
    pub saved: Option<String>,
    /// The first line of each of a notebook's cells, and its number.
    cells: Vec<(usize, usize)>,
}

impl SourceFile {
    /// The code in a file. Only a note can hold more than one piece.
    pub fn read(path: &Path) -> Result<Vec<Self>> {
        let (about, kind) = (path.metadata().context("cannot be read")?, FileKind::of(path));
        ensure!(about.is_file(), "is not an ordinary file");
        let read = || {
            let most = if kind == FileKind::Notebook { MOST_NOTEBOOK } else { MOST_CODE };
            ensure!(about.len() <= most, "is too large to check; the limit is {} MB", most >> 20);
            let bytes = std::fs::read(path).context("cannot be read")?;
            let text = decode(&bytes);
            ensure!(!text.contains('\0'), "is not a text file; if it is UTF-16, save it as UTF-8");
            Ok((text, String::from_utf8(bytes).ok()))
        };
        let path = std::path::absolute(path)?;
        let file = |source, saved, cells| Self { path: path.clone(), source, saved, cells };
        let files: Vec<Self> = match kind {
            FileKind::Code(language) => {
                let (text, saved) = read()?;
                vec![file(language.parse(text), saved, Vec::new())]
            }
            FileKind::Note => {
                let (text, saved) = read()?;
                let blocks = fenced_solutions(&text).into_iter();
                blocks.map(|source| file(source, saved.clone(), Vec::new())).collect()
            }
            FileKind::Notebook => {
                let Notebook { source, cells } =
                    Notebook::read(&read()?.0).map_err(|why| anyhow!(why))?;
                vec![file(source, None, cells)]
            }
            FileKind::Unsupported(title) => {
                let titles: Vec<_> = Language::all().map(|it| it.title).collect();
                bail!(
                    "is in {title}, which is not supported. The languages are {}",
                    titles.join(", ")
                )
            }
            FileKind::Other => {
                let ends: Vec<_> = Language::all().map(|it| it.extension()).collect();
                bail!("the name does not end in .{}, .md or .ipynb", ends.join(", ."))
            }
        };
        ensure!(!files.is_empty(), NoFencedCode);
        Ok(files)
    }

    /// The number of the notebook's cell that holds a line, and the line's number within it.
    pub fn cell_of(&self, line: usize) -> Option<(usize, usize)> {
        let (first, cell) = self.cells.iter().rfind(|(first, _)| *first <= line)?;
        Some((*cell, line - first + 1))
    }
}
