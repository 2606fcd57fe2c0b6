//! Checks several files at once, and prints their results as if it had taken them one by one.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::Result;
use parking_lot::Mutex;

use super::args::CheckArgs;
use super::printer::Printer;
use super::submission::{FileResult, News};
use crate::cli::cores;
use crate::cli::progress::Bar;
use crate::diagnose::Event;

const REDRAW_EVERY: Duration = Duration::from_millis(100);
/// Beside the solution's own limit, for its runtime or its compiler.
const BYTES_FOR_TOOLS: u64 = 512 << 20;

/// How many of these `files` to check at once.
pub fn count(args: &CheckArgs, files: usize) -> usize {
    // What a brute force has learnt from one file holds for the next, so their order matters.
    if files <= 1 || args.against.is_some() {
        return 1;
    }
    let fitting = || available_memory() / ((args.memory_limit << 20) + BYTES_FOR_TOOLS);
    args.jobs.map_or_else(|| cores().min(fitting() as usize), usize::from).clamp(1, files)
}

fn available_memory() -> u64 {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    let in_a_container = system.cgroup_limits().map(|it| it.total_memory.saturating_sub(it.rss));
    system.available_memory().min(in_a_container.unwrap_or(u64::MAX))
}

/// Has `check` called for each number up to `files`, on this many threads.
pub fn run(
    jobs: usize,
    files: usize,
    is_stale: &AtomicBool,
    printer: &mut Printer,
    check: impl Fn(usize, &mut dyn FnMut(News)) + Sync,
) -> Result<()> {
    let bar = &Bar::new("building");
    let unprinted = VecDeque::new();
    let queue = Mutex::new(Queue { printer, bar, is_stale, printed: 0, unprinted, error: None });
    let next_file = || queue.lock().take(files);
    let work = || {
        while let Some(index) = next_file() {
            check(index, &mut |news| queue.lock().hear(index, news));
            queue.lock().finish(index);
        }
    };
    let (working, done) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let queue = &queue;
        // From a thread of its own, so that the bar appears during a long build or test too.
        scope.spawn(move || {
            while done.recv_timeout(REDRAW_EVERY) == Err(RecvTimeoutError::Timeout) {
                queue.lock().show_progress(files);
            }
        });
        let _working = working;
        std::thread::scope(|workers| {
            // If a thread is refused, the others do its share.
            (1..jobs).for_each(|_| drop(crate::run::thread().spawn_scoped(workers, work)));
            work();
        });
    });
    queue.into_inner().error.map_or(Ok(()), Err)
}

struct Queue<'a, 'b> {
    printer: &'a mut Printer<'b>,
    bar: &'a Bar,
    is_stale: &'a AtomicBool,
    /// How many files are done with.
    printed: usize,
    /// The files after those that have been begun. Only the first may print.
    unprinted: VecDeque<Begun>,
    error: Option<anyhow::Error>,
}

struct Begun {
    progress: (&'static str, u64, u64),
    records: Vec<FileResult>,
    is_finished: bool,
}

impl Queue<'_, '_> {
    fn is_wanted(&self) -> bool {
        self.error.is_none() && !self.is_stale.load(Relaxed)
    }

    /// The number of the next file to check.
    fn take(&mut self, files: usize) -> Option<usize> {
        let index = self.printed + self.unprinted.len();
        (index < files && self.is_wanted() && !self.printer.has_nobody_to_tell()).then(|| {
            let progress = ("building", 0, 1);
            self.unprinted.push_back(Begun { progress, records: Vec::new(), is_finished: false });
            index
        })
    }

    fn hear(&mut self, index: usize, news: News) {
        let file = &mut self.unprinted[index - self.printed];
        match news {
            News::Event(Event::Progress { doing, done, total }, _) => {
                file.progress = (doing, done, total)
            }
            News::Event(Event::Verdict(report), solution) if index == self.printed => {
                self.print(|printer| printer.verdict(report, solution))
            }
            // Its record opens with the same words.
            News::Event(Event::Verdict(_), _) => {}
            News::Done(record) => {
                file.records.push(*record);
                self.print_what_is_due();
            }
        }
    }

    fn finish(&mut self, index: usize) {
        self.unprinted[index - self.printed].is_finished = true;
        self.print_what_is_due();
    }

    fn print_what_is_due(&mut self) {
        while let Some(first) = self.unprinted.front_mut() {
            let (records, is_finished) = (std::mem::take(&mut first.records), first.is_finished);
            records.iter().for_each(|record| self.print(|printer| printer.record(record)));
            if !is_finished {
                return;
            }
            self.unprinted.pop_front();
            self.printed += 1;
        }
    }

    fn print(&mut self, print: impl FnOnce(&mut Printer) -> Result<()>) {
        if self.is_wanted() {
            self.error = self.bar.suspend(|| print(self.printer)).err();
        }
    }

    /// That of the file which is printed next.
    fn show_progress(&self, files: usize) {
        let Some(&Begun { progress: (doing, done, total), .. }) = self.unprinted.front() else {
            return;
        };
        self.bar.set(done, total.max(1));
        self.bar.relabel(match files {
            1 => doing.to_owned(),
            _ => format!("file {} of {files}: {doing}", self.printed + 1),
        });
    }
}
