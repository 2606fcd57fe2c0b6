//! One pass over what was named.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Result, ensure};

use super::against::Variation;
use super::args::CheckArgs;
use super::files::{Found, find};
use super::jobs;
use super::printer::Printer;
use super::render::printable;
use super::submission::{Checker, News, Unchecked};
use super::watch;
use crate::cli::{Status, cores};
use crate::run::Workshop;

pub fn run(args: CheckArgs) -> Result<Status> {
    if let (Some(game), Some(judge)) = (args.game, args.judge) {
        crate::cli::generate::ensure_sets(judge, game)?;
    }
    ensure!(
        args.command.is_empty() || args.judge.is_some_and(|judge| !judge.calls_a_function()),
        "a command gets its tests on standard input, as programs do on {}",
        if args.judge.is_some() {
            "cses, atcoder and usaco. The judge that you chose calls a function instead"
        } else {
            "some judges. Give --judge cses, atcoder or usaco"
        }
    );
    let workshop = Workshop::new();
    let round = |is_stale: &Arc<AtomicBool>| round(&args, &workshop, is_stale);
    if args.watch { watch::run(&args, round) } else { round(&Arc::default()) }
}

fn round(args: &CheckArgs, workshop: &Arc<Workshop>, is_stale: &Arc<AtomicBool>) -> Result<Status> {
    let variation = |path| Variation::new(path, args, workshop, is_stale);
    let variation = match args.against.as_deref().map(variation).transpose() {
        Err(_) if is_stale.load(Relaxed) => return Ok(Status::NotDone),
        variation => variation?,
    };
    let found = find(&args.paths, args.against.as_deref());
    if let Some(first) = args.paths.first() {
        let name = printable(&first.to_string_lossy());
        let is_empty = found.iter().all(|one| one.is_named && one.skipped.is_some());
        ensure!(!is_empty, "there is no file to check in {name}");
    }
    let jobs = jobs::count(args, found.iter().filter(|one| one.skipped.is_none()).count());
    let has_a_free_core = jobs < cores();
    let checker = Checker { args, variation, workshop, has_a_free_core, is_stale };
    let mut printer = Printer::new(args, &found)?;
    // A command comes with no files.
    jobs::run(jobs, found.len().max(1), is_stale, &mut printer, |index, listener| {
        match found.get(index) {
            None => checker.command(listener),
            Some(Found { path, skipped: Some(reason), .. }) => {
                listener(News::Done(Err(Unchecked::skipped(path, reason)).into()))
            }
            Some(found) => checker.file(found, listener),
        }
    })?;
    if is_stale.load(Relaxed) || printer.has_nobody_to_tell() {
        return Ok(printer.status);
    }
    printer.conclude()
}
