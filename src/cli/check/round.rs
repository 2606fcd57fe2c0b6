//! One pass over what was named.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Result, ensure};

use super::against::Variation;
use super::args::CheckArgs;
use super::files::{Found, find};
use super::printer::Printer;
use super::render::printable;
use super::submission::{Checker, News, Unchecked};
use super::watch;
use crate::cli::Status;
use crate::cli::progress::Bar;
use crate::diagnose::Event;
use crate::run::BuildCache;

const REDRAW_EVERY: Duration = Duration::from_millis(100);

pub fn run(args: CheckArgs) -> Result<Status> {
    if let (Some(game), Some(judge)) = (args.game, args.judge) {
        crate::cli::generate::ensure_sets(judge, game)?;
    }
    ensure!(
        args.command.is_empty() || args.judge.is_some_and(|judge| !judge.calls_a_function()),
        "a command gets its tests on standard input, as programs do on {}",
        if args.judge.is_some() {
            "cses, atcoder and usaco; that judge calls a function"
        } else {
            "other judges, so give --judge cses, atcoder or usaco"
        }
    );
    let cache = Arc::new(BuildCache::default());
    let round = |is_stale: &Arc<AtomicBool>| {
        let variation = |path| Variation::new(path, &args, &cache, is_stale);
        match args.against.as_deref().map(variation).transpose() {
            Err(_) if is_stale.load(Relaxed) => Ok(Status::NotDone),
            variation => {
                round(&Checker { args: &args, variation: variation?, cache: &cache, is_stale })
            }
        }
    };
    if !args.watch {
        return round(&Arc::default());
    }
    std::thread::scope(|scope| {
        watch::run(&args, |is_stale| {
            let status = round(is_stale)?;
            // The processor is idle while the user edits.
            scope.spawn(|| cache.prepare_ahead());
            Ok(status)
        })
    })
}

fn round(checker: &Checker) -> Result<Status> {
    let args = checker.args;
    let found = find(&args.paths, args.against.as_deref());
    if let Some(first) = args.paths.first() {
        let name = printable(&first.to_string_lossy());
        let is_empty = found.iter().all(|one| one.is_named && one.skipped.is_some());
        ensure!(!is_empty, "there is no file to check in {name}");
    }
    let mut printer = Printer::new(args, &found)?;
    if !args.command.is_empty() {
        with_progress(checker, &mut printer, |listener| checker.command(listener))?;
    }
    for one in &found {
        if checker.is_stale.load(Relaxed) || printer.has_nobody_to_tell() {
            return Ok(printer.status);
        }
        with_progress(checker, &mut printer, |listener| check(checker, one, listener))?;
    }
    printer.conclude()
}

fn check(checker: &Checker, found: &Found, listener: &mut dyn FnMut(News)) {
    match found.skipped {
        Some(reason) => listener(News::Done(&Err(Unchecked::skipped(&found.path, reason)))),
        None => checker.file(found, listener),
    }
}

/// The bar is redrawn from another thread, so it appears during a long build or test too.
fn with_progress(
    checker: &Checker,
    printer: &mut Printer,
    work: impl FnOnce(&mut dyn FnMut(News)),
) -> Result<()> {
    let (bar, progress) = (&Bar::new("building"), &Mutex::new(("building", 0, 1)));
    let progress = || progress.lock().unwrap_or_else(PoisonError::into_inner);
    let (working, done) = mpsc::channel::<()>();
    let mut printed = Ok(());
    std::thread::scope(|scope| {
        scope.spawn(move || {
            while done.recv_timeout(REDRAW_EVERY) == Err(RecvTimeoutError::Timeout) {
                let (doing, done, total) = *progress();
                bar.set(done, total.max(1));
                bar.relabel(doing);
            }
        });
        let _working = working;
        work(&mut |news| match news {
            News::Event(Event::Progress { doing, done, total }, _) => {
                *progress() = (doing, done, total)
            }
            _ if printed.is_err() || checker.is_stale.load(Relaxed) => {}
            News::Event(Event::Verdict(report), solution) => {
                printed = bar.suspend(|| printer.verdict(report, solution));
            }
            News::Done(record) => printed = bar.suspend(|| printer.record(record)),
        });
    });
    printed
}
