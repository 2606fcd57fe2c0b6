//! Every `console` example in the README and the docs is real output.
//!
//! The commands of a block must succeed, unless the line above it is `<!-- status N -->`, which
//! readers do not see. `TRYCMD=overwrite` brings the examples up to date.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The page as trycmd wants it, with the status on a line after each command.
fn with_statuses(page: &str) -> String {
    let (mut text, mut status) = (String::new(), None);
    for line in page.lines() {
        assert!(!is_a_status(line), "`{line}` would show as output; write <!-- status N --> above");
        text += &format!("{line}\n");
        if let Some(given) = line.strip_prefix("<!-- status ") {
            status = given.strip_suffix(" -->");
        } else if line == "```" {
            status = None;
        } else if line.starts_with("$ ") {
            text.extend(status.map(|status| format!("? {status}\n")));
        }
    }
    text
}

fn is_a_status(line: &str) -> bool {
    line.strip_prefix("? ").is_some_and(|status| status.parse::<u8>().is_ok() || status == "failed")
}

fn run_examples(pages: &[PathBuf]) {
    let folder = tempfile::tempdir().unwrap();
    let copy_of = |page: &Path| folder.path().join(page.file_name().unwrap());
    let cases = trycmd::TestCases::new();
    cases.register_bin("ptw", Path::new(env!("CARGO_BIN_EXE_ptw")));
    for page in pages {
        fs::write(copy_of(page), with_statuses(&fs::read_to_string(page).unwrap())).unwrap();
        cases.case(copy_of(page));
    }
    cases.run();
    for page in pages.iter().filter(|_| std::env::var("TRYCMD").is_ok_and(|it| it == "overwrite")) {
        let text = fs::read_to_string(copy_of(page)).unwrap();
        let lines = text.split_inclusive('\n').filter(|line| !is_a_status(line.trim_end()));
        fs::write(page, lines.collect::<String>()).unwrap();
    }
}

#[test]
fn the_readme_and_the_docs_show_real_output() {
    // Some examples check a solution in Python.
    if std::process::Command::new("python3").arg("--version").output().is_err() {
        return support::skip("python3");
    }
    let docs = Path::new(ROOT).join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut pages: Vec<_> =
        docs.filter(|path| path.extension().is_some_and(|it| it == "md")).collect();
    pages.push(Path::new(ROOT).join("README.md"));
    run_examples(&pages);
}
