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

/// Create a starter file with the problem, two examples and code to complete
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct StartArgs {
    /// The file to create. Its extension chooses the language [default: a Python file named after
    /// the game]
    file: Option<PathBuf>,
    /// The game's LeetCode number or name. `ptw games` lists them
    #[arg(long, short, default_value = "486", value_parser = super::games::parse)]
    game: &'static AnyGame,
    /// Use the problem as this judge states it
    #[arg(long, default_value = "leetcode")]
    judge: Judge,
}

const EXAMPLES: &str = "\
This command never replaces an existing file.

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
        format!("{name} does not have a supported extension; use one of .{known}")
    })?;
    let flag = if judge == Judge::Leetcode { "" } else { &format!(" --judge {}", judge.name()) };
    let check = format!("ptw check{flag} {}", shell_word(&path));
    interrupt::defer(|| create(&path, &text)).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => {
            anyhow!("{name} already exists; choose another name, or check it with `{check}`")
        }
        _ => anyhow!("cannot write {name}: {error}"),
    })?;
    let mut out = output::styled();
    writeln!(out, "Wrote {name}. The problem is at the top. Add your code, then run:")?;
    writeln!(out, "  {check}\nAdd --watch to check the file each time you save it.")?;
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
