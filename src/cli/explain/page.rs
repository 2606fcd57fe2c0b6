//! A lesson as one page that works offline.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use base64::Engine;

use crate::Error;
use crate::cli::command_line::command_line;
use crate::model::words::excerpt;
use crate::teach::contrast::Exhibit;
use crate::teach::explanation::Explanation;
use crate::view::{Commands, PageView};

/// Built from `web/page` by `npm run page`.
const TEMPLATE: &str = include_str!("../../../assets/page.html");

pub fn render(explanation: &Explanation) -> anyhow::Result<String> {
    let view = PageView::of(explanation, commands(explanation)).map_err(|error| match error {
        Error::OverLimit(limit) => anyhow!("{limit}; remove --html to see a shortened lesson"),
        error => error.into(),
    })?;
    // Long numbers recur many times over, so this keeps the page small whatever the values are.
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&serde_json::to_vec(&view)?, 6);
    Ok(TEMPLATE.replace("{{data}}", &base64::engine::general_purpose::STANDARD.encode(packed)))
}

fn commands(Explanation { game, input, contrast, .. }: &Explanation) -> Commands {
    let example = contrast.as_ref().and_then(|contrast| {
        let explain = format!("explain --mistake {}", contrast.flaw);
        contrast.exhibits.iter().find_map(|exhibit| match exhibit {
            Exhibit::Example(better) => Some(command_line(&explain, game, better)),
            _ => None,
        })
    });
    Commands { play: command_line("play", game, input), example }
}

/// Writes the whole file or none of it, and replaces one only if told to.
pub fn save(page: &str, path: &Path, replace: bool) -> anyhow::Result<()> {
    let name = excerpt(&path.to_string_lossy(), 200);
    let exists = || anyhow!("{name} already exists; add --force to replace it");
    // A link is followed, so that replacing the file does not cut it.
    let target = path.canonicalize().unwrap_or_else(|_| path.into());
    if let Ok(found) = target.symlink_metadata() {
        ensure!(
            found.is_file(),
            "{name} is not an ordinary file; give a file name, or - for standard output"
        );
        ensure!(replace, exists());
    }
    match crate::cli::interrupt::defer(|| write_beside_and_rename(page, &target, replace)) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Err(exists()),
        result => result.with_context(|| format!("cannot write {name}")),
    }
}

fn write_beside_and_rename(page: &str, target: &Path, replace: bool) -> io::Result<()> {
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
    // Unlike the usual temporary file, this gets the permissions of any new file.
    let mut draft = tempfile::Builder::new()
        .prefix(".ptw-")
        .make_in(folder.unwrap_or(Path::new(".")), |path| std::fs::File::create_new(path))?;
    draft.as_file_mut().write_all(page.as_bytes())?;
    if let Ok(old) = target.metadata() {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    if replace { draft.persist(target) } else { draft.persist_noclobber(target) }?;
    Ok(())
}
