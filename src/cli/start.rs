//! `ptw start`.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use super::generate::ensure_sets;
use super::{Status, interrupt, output};
use crate::game::AnyGame;
use crate::game::judge::Judge;
use crate::lang::Language;
use crate::model::words::excerpt;
use crate::teach::code::starter;

/// Write a file to begin with: the problem, two examples and the judge's signature
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct StartArgs {
    /// The file to make; its extension gives the language [default: Python, named after the game]
    file: Option<PathBuf>,
    /// A LeetCode number or slug; `ptw games` lists them
    #[arg(long, short, default_value = "486", value_parser = super::games::parse)]
    game: &'static AnyGame,
    /// Whose form of the problem to write
    #[arg(long, default_value = "leetcode")]
    judge: Judge,
}

const EXAMPLES: &str = "\
It never replaces a file.

Examples:
  ptw start                           Predict the Winner, in Python
  ptw start Solution.java --game iii  Stone Game III, in Java
  ptw start main.cpp --judge cses     A program that reads standard input";

pub fn run(StartArgs { file, game, judge }: StartArgs) -> Result<Status> {
    ensure_sets(judge, game)?;
    // With underscores, the file would hide our Python module from the scripts beside it.
    let path = file
        .unwrap_or_else(|| format!("{}.{}", game.info.slug, Language::usual().extension()).into());
    let name = excerpt(&path.to_string_lossy(), 200);
    let text = (path.extension().and_then(|extension| Language::of_extension(extension.to_str()?)))
        .map(|language| starter(game, judge, language));
    let text = text.with_context(|| {
        let known = Language::all().map(Language::extension).collect::<Vec<_>>().join(", .");
        format!("{name} does not name a language that ptw supports; end it in one of .{known}")
    })?;
    let flag = if judge == Judge::Leetcode { "" } else { &format!(" --judge {}", judge.name()) };
    let check = format!("ptw check{flag} {}", shell_word(&path));
    interrupt::defer(|| create(&path, &text)).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => {
            anyhow!("{name} already exists; give another name, or go on with `{check}`")
        }
        _ => anyhow!("cannot write {name}: {error}"),
    })?;
    let mut out = output::styled();
    writeln!(out, "Wrote {name}, with the problem at its top. Fill it in, then run:")?;
    writeln!(out, "  {check}\nAdd --watch to check it again at each save.")?;
    out.flush()?;
    Ok(Status::Done)
}

/// Writes the whole of a new file, or none of it.
fn create(path: &Path, text: &str) -> std::io::Result<()> {
    File::create_new(path)?.write_all(text.as_bytes()).inspect_err(|_| {
        let _ = std::fs::remove_file(path);
    })
}

/// A path as one word of a command, which no shell expands and no flag is mistaken for.
pub fn shell_word(path: &Path) -> String {
    let path = path.to_string_lossy();
    let path = if path.starts_with('-') { format!("./{path}") } else { path.into_owned() };
    excerpt(&shlex::try_quote(&path).unwrap_or_default(), usize::MAX)
}
