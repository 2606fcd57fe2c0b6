//! Checks again at each save.
//!
//! Paths are looked at a few times a second. Unlike a subscription to a file, that survives an editor
//! that replaces it, and works on shared and network folders.

use std::io::Write;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{scope, sleep};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};

use super::args::CheckArgs;
use super::files::list;
use super::render::printable;
use crate::cli::{Status, output};

const LOOK_EVERY: Duration = Duration::from_millis(100);
const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";

/// Each file, with what changes when it is saved. A file that is missing has nothing.
type Snapshot = Vec<(PathBuf, Option<(SystemTime, u64, u64)>)>;

/// Runs `round` after every save, until a signal ends it. Its flag is set when it is out of date.
pub fn run(args: &CheckArgs, round: impl Fn(&Arc<AtomicBool>) -> Result<Status>) -> Result<Status> {
    for path in &args.paths {
        path.metadata()
            .with_context(|| format!("{}: cannot be read", printable(&path.to_string_lossy())))?;
    }
    let mut checked = snapshot(args);
    loop {
        let is_stale = Arc::new(AtomicBool::new(false));
        let is_over = AtomicBool::new(false);
        scope(|scope| {
            scope.spawn(|| {
                while !is_over.load(Relaxed) && snapshot(args) == checked {
                    sleep(LOOK_EVERY);
                }
                is_stale.store(true, Relaxed);
            });
            match round(&is_stale) {
                Err(error) if error.is::<std::io::Error>() => {
                    is_over.store(true, Relaxed);
                    return Err(error);
                }
                Err(error) => output::error(format_args!("{error:#}")),
                Ok(_) => {}
            }
            if !is_stale.load(Relaxed) {
                output::note("waiting for the next save; Ctrl-C stops");
            }
            Ok(())
        })?;
        checked = settled(args);
        if !args.json {
            let mut out = output::plain();
            let rule = format!("\n{}\n\n", "─".repeat(crate::cli::explain::sheet::WIDTH));
            out.write_all(if output::is_terminal() { CLEAR_SCREEN } else { &rule }.as_bytes())?;
            out.flush()?;
        }
    }
}

/// Waits until every file is there and has stopped changing. Editors save in several steps.
fn settled(args: &CheckArgs) -> Snapshot {
    let mut last = snapshot(args);
    loop {
        sleep(LOOK_EVERY);
        let now = snapshot(args);
        if now == last && args.paths.iter().all(|path| path.exists()) {
            return now;
        }
        last = now;
    }
}

fn snapshot(args: &CheckArgs) -> Snapshot {
    let state = |path: &PathBuf| {
        let about = path.metadata().ok()?;
        Some((about.modified().ok()?, about.len(), about.ino()))
    };
    let paths = list(&args.paths).into_iter().map(|found| found.path).chain(args.against.clone());
    paths.map(|path| (path.clone(), state(&path))).collect()
}
