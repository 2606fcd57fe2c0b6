//! Chunks are read and scanned on several threads, and reach the plain reader in order.
//!
//! No thread waits for its turn. It leaves its finished chunk in a queue, and whichever thread
//! finds the reader idle feeds it every chunk that is due.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Condvar, Mutex, MutexGuard};

use super::chunks::{Chunk, Chunks};
use super::reader::{Reader, Scanned};
use super::threads;
use crate::Score;
use crate::model::memory;
use crate::model::stream::{Piece, Stream};
use crate::read::fault::Result;
use crate::read::options::ReadOptions;
use crate::read::scan::{Scan, Scanner, Stretch};

/// This many chunks' worth is read before any thread is started, so that small inputs start none.
const CHUNKS_ALONE: usize = 4;
/// Chunks that may wait in the queue, besides the one that each thread holds.
const SLACK: usize = 2;
/// More than a thread's stack and its chunk's buffers take.
const MEMORY_OF_JOB: usize = 12 << 20;
/// The address space that glibc reserves at a thread's first allocation. A cap counts it as used.
const HEAP_OF_THREAD: usize = 128 << 20;

/// Feeds all the `chunks` to `reader`.
pub fn run(
    chunks: Chunks<'_>,
    options: &ReadOptions,
    chunk_len: usize,
    helper: Option<fn() -> Box<dyn Stream>>,
    reader: &mut Reader<'_>,
) -> Result<()> {
    let new_job = || ChunkJob { helper: helper.map(|new| new()), ..ChunkJob::default() };
    let spare = std::iter::repeat_with(new_job).take(options.threads + SLACK).collect();
    let ready = BTreeMap::new();
    let queue = Queue { reader: Some(reader), by_lines: false, due: 0, ready, spare, result: None };
    let pipeline = Pipeline {
        chunks,
        chunk_len,
        scanner: options.scanner,
        queue: Mutex::new(queue),
        freed: Condvar::new(),
    };

    pipeline.work(Some(CHUNKS_ALONE * chunk_len));
    if pipeline.lock().result.is_none() {
        // A thread that could not have its buffers would end the process.
        let is_affordable = |threads: &usize| {
            let others = (threads - 1).saturating_mul(HEAP_OF_THREAD + MEMORY_OF_JOB);
            memory::has_room(others.saturating_add((1 + SLACK) * MEMORY_OF_JOB))
        };
        let threads = (2..=options.threads).rev().find(is_affordable).unwrap_or(1);
        threads::run(threads, || pipeline.work(None));
    }
    pipeline.lock().result.take().unwrap_or(Ok(()))
}

/// A chunk and what was found in it. Its buffers are used again and again.
#[derive(Default)]
struct ChunkJob {
    chunk: Chunk,
    failure: Option<io::Error>,
    stretch: Option<Stretch>,
    scan: Scan,
    helper: Option<Box<dyn Stream>>,
    short: Vec<i64>,
    original_total: Option<Score>,
    solved: Vec<(Score, Score)>,
}

impl ChunkJob {
    /// Does all that can be done for a chunk without the text before it.
    fn prepare(&mut self, scanner: Scanner, by_lines: bool) {
        let text = self.chunk.text();
        let lines = by_lines.then(|| scanner.scan_lines(text, &mut self.scan)).flatten();
        self.stretch = lines.or_else(|| scanner.scan_within(text, &mut self.scan));
        self.short.clear();
        self.solved.clear();
        let (Some(stretch), Some(helper)) = (&self.stretch, &mut self.helper) else { return };
        if let Stretch::Within { count, .. } = *stretch {
            let shorten = helper.shortener();
            self.original_total =
                shorten.and_then(|shorten| shorten(self.scan.within(count), &mut self.short));
        } else if helper.solve_each(self.scan.lines(), &mut self.solved).is_err() {
            // The reader will try each row itself, and report what goes wrong.
            (self.helper, self.solved, self.original_total) = Default::default();
        }
    }

    fn feed(&mut self, reader: &mut Reader<'_>) -> Result<()> {
        if let Some(failure) = self.failure.take() {
            return Err(failure.into());
        }
        let Self { scan, solved, original_total, .. } = &*self;
        let shortened =
            original_total.map(|_| Piece { values: &self.short, original_total: *original_total });
        let scanned =
            self.stretch.as_ref().map(|stretch| Scanned { stretch, scan, shortened, solved });
        reader.read(self.chunk.text(), scanned)
    }
}

struct Queue<'r, 's> {
    /// Gone while a thread is feeding it.
    reader: Option<&'r mut Reader<'s>>,
    /// Whether the reader was last taking a row from each line.
    by_lines: bool,
    /// The number of the chunk that the reader needs next.
    due: u64,
    ready: BTreeMap<u64, ChunkJob>,
    spare: Vec<ChunkJob>,
    result: Option<Result<()>>,
}

struct Pipeline<'t, 'r, 's> {
    chunks: Chunks<'t>,
    chunk_len: usize,
    scanner: Option<Scanner>,
    queue: Mutex<Queue<'r, 's>>,
    freed: Condvar,
}

impl<'r, 's> Pipeline<'_, 'r, 's> {
    /// Takes chunks until the reading is over, or it has taken its `share` of bytes.
    fn work(&self, mut share: Option<usize>) {
        let mut queue = self.lock();
        while share != Some(0) {
            let is_stalled =
                |queue: &mut Queue<'_, '_>| queue.spare.is_empty() && queue.result.is_none();
            queue = self
                .freed
                .wait_while(queue, is_stalled)
                .unwrap_or_else(|poisoned| poisoned.into_inner());
            let Some(mut job) = queue.spare.pop().filter(|_| queue.result.is_none()) else {
                return;
            };
            let by_lines = queue.by_lines;
            drop(queue);
            let (number, read) = self.chunks.next(&mut job.chunk, self.chunk_len);
            job.failure = read.err();
            share = share.map(|share| share.saturating_sub(job.chunk.text().len()));
            if let Some(scanner) = self.scanner {
                job.prepare(scanner, by_lines);
            }
            queue = self.lock();
            queue.ready.insert(number, job);
            queue = self.feed_due(queue);
        }
    }

    fn feed_due<'g>(
        &'g self,
        mut queue: MutexGuard<'g, Queue<'r, 's>>,
    ) -> MutexGuard<'g, Queue<'r, 's>> {
        let Some(reader) = queue.reader.take() else { return queue };
        while queue.result.is_none()
            && let due = queue.due
            && let Some(mut job) = queue.ready.remove(&due)
        {
            drop(queue);
            let result = job.feed(reader);
            queue = self.lock();
            queue.by_lines = reader.parser.rows.is_by_lines();
            if result.is_err() || job.chunk.is_last {
                queue.result = Some(result);
            }
            queue.due += 1;
            if queue.spare.is_empty() || queue.result.is_some() {
                self.freed.notify_all();
            }
            queue.spare.push(job);
        }
        queue.reader = Some(reader);
        queue
    }

    fn lock(&self) -> MutexGuard<'_, Queue<'r, 's>> {
        self.queue.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }
}
