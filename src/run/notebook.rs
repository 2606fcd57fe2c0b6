//! The code of a Jupyter notebook.

use serde::Deserialize;

use crate::lang::Language;
use crate::syntax::{Source, has_entry_point};

/// A notebook's code cells, with each line where the saved file has it.
#[derive(Clone, Debug)]
pub struct Notebook {
    /// The code. Every other line is empty.
    pub source: Source,
    /// The first line of each cell that is in `source`, and its number among all the cells.
    pub cells: Vec<(usize, usize)>,
}

#[derive(Deserialize)]
struct Saved {
    cells: Vec<NotebookCell>,
    #[serde(default)]
    metadata: serde_json::Value,
}

#[derive(Deserialize)]
struct NotebookCell {
    cell_type: String,
    /// One string, or a list of them.
    #[serde(default)]
    source: serde_json::Value,
}

impl Notebook {
    /// Reads a saved notebook, or says what is wrong with it.
    pub fn read(text: &str) -> Result<Self, String> {
        let saved: Saved = serde_json::from_str(text)
            .map_err(|error| format!("is not a Jupyter notebook: {error}"))?;
        let name = ["/language_info/name", "/kernelspec/language"]
            .iter()
            .find_map(|path| saved.metadata.pointer(path)?.as_str());
        let name = name.unwrap_or(Language::usual().name);
        let language = Language::labelled(name)
            .ok_or_else(|| format!("is a notebook in {name}, which is not supported"))?;
        // Jupyter saves each line of a cell on a line of its own, after this key.
        let is_key = |(_, line): &(usize, &str)| line.trim_start().starts_with("\"source\":");
        let mut keys = text.lines().enumerate().filter(is_key).map(|(number, _)| number + 1);
        let (mut lines, mut cells) = (Vec::new(), Vec::new());
        for (number, cell) in (1..).zip(&saved.cells) {
            let (code, first) = (cell.code(), keys.next().unwrap_or(0).max(lines.len()));
            let parsed = language.parse(code.join("\n") + "\n");
            // A scrap in another cell must not stop the solution from loading.
            if cell.cell_type == "code" && (!parsed.root().has_error() || has_entry_point(&parsed))
            {
                lines.resize(first, String::new());
                lines.extend(code);
                cells.push((first + 1, number));
            }
        }
        Ok(Self { source: language.parse(lines.join("\n") + "\n"), cells })
    }
}

impl NotebookCell {
    /// Its lines, without the magics and shell commands that only Jupyter knows.
    fn code(&self) -> Vec<String> {
        let parts =
            self.source.as_array().map_or(std::slice::from_ref(&self.source), Vec::as_slice);
        let text: String = parts.iter().filter_map(|part| part.as_str()).collect();
        let is_magic = |line: &str| line.starts_with(['%', '!']);
        text.lines()
            .map(|line| if is_magic(line) { String::new() } else { line.replace('\u{a0}', " ") })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_stays_on_the_lines_of_the_saved_file() {
        let cell = |kind, source| serde_json::json!({ "cell_type": kind, "source": source });
        let saved = serde_json::json!({ "cells": [
            cell("markdown", vec!["def stoneGame(a): pass"]),
            cell("code", vec!["for x in"]),
            cell("code", vec!["%%time\n", "a = 1\n", "b = 2"]),
        ]});
        let text = serde_json::to_string_pretty(&saved).unwrap();
        let notebook = Notebook::read(&text).unwrap();
        let line = text.lines().position(|line| line.contains("b = 2")).unwrap() + 1;
        assert_eq!(notebook.source.line(line), Some("b = 2"));
        assert_eq!(notebook.source.text().trim(), "a = 1\nb = 2");
        assert_eq!(notebook.cells, [(line - 2, 3)]);
        assert_eq!(Notebook::read(&saved.to_string()).unwrap().source.text(), "\na = 1\nb = 2\n");
        assert!(Notebook::read("{").unwrap_err().contains("line 1"));
    }
}
