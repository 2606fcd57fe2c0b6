//! Tests as numbered `.in` and `.out` files, which most testers read.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use crate::cases::{Task, write_count, write_input};
use crate::game::QUIETLY;
use crate::model::input::Input;
use crate::model::words::{counted, excerpt, grouped};
use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use crate::cli::interrupt::{self, Stoppable};
use crate::cli::progress::Bar;
use crate::cli::{output, system};

const MOST_FILES: u64 = 100_000;
/// A row is held in memory to be solved.
const LONGEST_ROW: u64 = 100_000_000;

pub fn ensure_fits(length: Option<u64>) -> Result<()> {
    ensure!(
        length.is_none_or(|length| length <= LONGEST_ROW),
        "--out takes inputs of up to {} numbers; for a longer input, redirect the output with >",
        grouped(LONGEST_ROW)
    );
    Ok(())
}

pub fn write(
    folder: &Path,
    task: &Task,
    count: u64,
    inputs: impl Iterator<Item = Result<Input, crate::Error>>,
) -> Result<()> {
    ensure!(count <= MOST_FILES, "--out writes at most {} tests", grouped(MOST_FILES));
    let pair =
        |number: u64| ["in", "out"].map(|extension| folder.join(format!("{number}.{extension}")));
    if let Some(taken) = (1..=count).flat_map(pair).find(|path| path.symlink_metadata().is_ok()) {
        anyhow::bail!(
            "{} already exists, so nothing was written; give --out a new folder",
            shown(&taken)
        );
    }
    system::refuse_overcommit();
    let bar = Bar::new("writing");
    for (input, number) in inputs.zip(1..) {
        let help = "help: give a smaller --length, or remove --out and redirect the output with >";
        let input = input.map_err(|refusal| anyhow::anyhow!("{refusal}\n  {help}"))?;
        let game = task.game.context("only a known game has tests")?;
        let answer = task.judge.output(&game.solve(&input, QUIETLY)?);
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", shown(folder)))?;

        // Half a test would be read as a whole one, so its files get their names only at the end.
        let [input_path, answer_path] = pair(number);
        interrupt::defer(|| {
            let input_file = draft(&input_path, |out| {
                write_count(out, task.judge, 1)?;
                write_input(out, task.judge, &input)
            })?;
            let answer_file = draft(&answer_path, |out| writeln!(out, "{answer}"))?;
            for (file, path) in [(answer_file, answer_path), (input_file, input_path)] {
                file.persist_noclobber(&path).with_context(|| cannot_write(&path))?;
            }
            anyhow::Ok(())
        })?;
        bar.set(number, count);
    }
    drop(bar);
    output::note(format_args!("wrote {} to {}", counted(count, "test"), shown(folder)));
    Ok(())
}

/// Writes what `path` is to hold to a hidden file beside it, which is removed if it is dropped.
fn draft(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<Stoppable<&File>>) -> std::io::Result<()>,
) -> Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    let written =
        tempfile::Builder::new().make_in(folder, |path| File::create_new(path)).and_then(|file| {
            let mut out = BufWriter::new(Stoppable(file.as_file()));
            write(&mut out).and_then(|()| out.flush())?;
            drop(out);
            Ok(file)
        });
    written.with_context(|| cannot_write(path))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", shown(path))
}

fn shown(path: &Path) -> String {
    excerpt(&path.to_string_lossy(), 300)
}

pub fn stdout_is_a_file() -> bool {
    Path::new("/dev/stdout").is_file()
}
