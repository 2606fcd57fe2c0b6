//! One child process, held to limits on time, memory and output.
//!
//! Time is CPU time, plus time spent asleep. Waiting for a core costs nothing, so a loaded machine
//! does not change a verdict.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Write};
use std::os::fd::{AsFd, AsRawFd, BorrowedFd};
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use rustix::buffer::spare_capacity;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::Pid;

use super::{child, cleanup, usage};

/// The most that a program may print for one test.
pub const OUTPUT_LIMIT: usize = 1 << 20;
/// Of standard error, this much is kept from each end.
const ERRORS_KEPT: usize = 32 << 10;
/// More than this on standard error, for one test, is a flood.
const ERRORS_LIMIT: usize = 256 << 20;
const WATCH_EVERY: Duration = Duration::from_millis(40);
/// Waking for one reply costs both sides more than a short test does. So with at least this many to
/// come, they are left to gather, for about the least time that each can take.
const WORTH_GATHERING: u32 = 16;
const QUICKEST_REPLY: Duration = Duration::from_micros(4);

/// What one wait may use.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub time: Duration,
    pub memory: u64,
}

/// Why a process is over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Exited(ExitStatus),
    OutOfTime,
    Asleep,
    OutOfMemory,
    TooMuchOutput,
    TooManyErrors,
    /// Its result is no longer wanted.
    Dropped,
}

/// How a process is talked to.
pub enum Wiring {
    /// Cases on descriptor 3 and replies on 4. What it prints is discarded.
    Channel,
    /// A file, or nothing, on standard input, and the reply on standard output.
    Standard(Option<File>),
    /// The channel, and those standard streams too.
    Both(File),
}

/// All that a finished process left.
pub struct Finished {
    pub stop: Stop,
    pub output: String,
    pub errors: String,
    pub cpu: Duration,
    pub asleep: Duration,
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        matches!(self.stop, Stop::Exited(status) if status.success())
    }
}

pub struct Process {
    /// It is stopped once this is set.
    pub is_unwanted: Arc<AtomicBool>,
    /// For how long it has slept while a reply was awaited.
    pub asleep: Duration,
    /// The time that it and its children have used or slept, since this was last taken.
    pub unbilled: Duration,
    cpu_seen: Duration,
    id: Pid,
    exit: Option<(ExitStatus, Duration)>,
    requests: Option<PipeWriter>,
    unsent: Vec<u8>,
    replies: Inbox,
    output: Inbox,
    errors: Inbox,
    last_watched: Instant,
}

#[derive(Default)]
struct Inbox {
    pipe: Option<PipeReader>,
    bytes: Vec<u8>,
}

/// What is charged to one wait.
#[derive(Default)]
struct Meter {
    last_cpu: Option<Duration>,
    busy: Duration,
    asleep: Duration,
    errors: usize,
}

impl Process {
    pub fn start(command: Command, wiring: Wiring) -> io::Result<Self> {
        Self::start_logged(command, wiring, None)
    }

    /// With a `log`, all that the process prints goes there, but for a reply.
    pub fn start_logged(
        mut command: Command,
        wiring: Wiring,
        log: Option<&File>,
    ) -> io::Result<Self> {
        let log_or = |other| log.map_or(Ok(other), |log| log.try_clone().map(Stdio::from));
        let (errors, their_errors) = io::pipe()?;
        let (mut requests, mut channel, mut replies) = (None, None, Inbox::default());
        if let Wiring::Channel | Wiring::Both(_) = wiring {
            let ((their_requests, ours), (reader, their_replies)) = (io::pipe()?, io::pipe()?);
            rustix::io::ioctl_fionbio(&ours, true)?;
            (requests, replies) = (Some(ours), Inbox::new(reader));
            channel = Some((their_requests, their_replies));
        }
        let mut output = Inbox::default();
        if let Wiring::Channel = wiring {
            command.stdout(log_or(Stdio::null())?);
        } else {
            let (reader, theirs) = io::pipe()?;
            output = Inbox::new(reader);
            command.stdout(theirs);
        }
        command.stdin(match wiring {
            Wiring::Standard(Some(input)) | Wiring::Both(input) => input.into(),
            Wiring::Standard(None) | Wiring::Channel => Stdio::null(),
        });
        let ends = channel.as_ref().map(|(a, b)| [a.as_raw_fd(), b.as_raw_fd()]);
        command.stderr(log_or(their_errors.into())?).process_group(0);
        child::prepare(&mut command, ends);
        let id = Pid::from_child(&cleanup::spawn(&mut command)?);
        Ok(Self {
            is_unwanted: Arc::default(),
            asleep: Duration::ZERO,
            unbilled: Duration::ZERO,
            cpu_seen: Duration::ZERO,
            id,
            exit: None,
            requests,
            unsent: Vec::new(),
            replies,
            output,
            errors: Inbox::new(errors),
            last_watched: Instant::now(),
        })
    }

    /// Queues bytes for the channel. They are written while replies are awaited.
    pub fn send(&mut self, bytes: &[u8]) {
        self.unsent.extend_from_slice(bytes);
    }

    /// Lets some of the replies that are `due` come in, unless one is here already.
    pub fn gather(&mut self, due: u32) {
        if due >= WORTH_GATHERING && self.unsent.is_empty() && self.replies.bytes.is_empty() {
            std::thread::sleep(due * QUICKEST_REPLY);
        }
    }

    pub fn next_line(&mut self, allowance: Allowance) -> Result<String, Stop> {
        let mut meter = Meter::default();
        loop {
            if let Some(end) = self.replies.bytes.iter().position(|&byte| byte == b'\n') {
                let line = String::from_utf8_lossy(&self.replies.bytes[..end]).into_owned();
                self.replies.bytes.drain(..=end);
                return Ok(line);
            }
            self.advance(allowance, &mut meter)?;
        }
    }

    pub fn finish(mut self, allowance: Allowance) -> Finished {
        let mut meter = Meter::default();
        let stop = loop {
            if let Err(stop) = self.advance(allowance, &mut meter) {
                break stop;
            }
        };
        self.take_run(stop, self.exit.map_or(meter.busy, |(_, cpu)| cpu))
    }

    /// All that it has printed since the last call, as what is left of a run that ended so.
    pub fn take_run(&mut self, mut stop: Stop, cpu: Duration) -> Finished {
        // After an exit, the pipes have been read to their ends. After a reply, they may hold more.
        let mut meter = Meter::default();
        while matches!(stop, Stop::Exited(_)) && self.exchange(Duration::ZERO, &mut meter) {
            stop = self.flood(&meter).unwrap_or(stop);
        }
        let [output, errors] = [&mut self.output, &mut self.errors]
            .map(|inbox| String::from_utf8_lossy(&std::mem::take(&mut inbox.bytes)).into_owned());
        Finished { stop, output, errors, cpu, asleep: std::mem::take(&mut self.asleep) }
    }

    fn flood(&self, meter: &Meter) -> Option<Stop> {
        let longest = self.replies.bytes.len().max(self.output.bytes.len());
        let too_much_output = (longest > OUTPUT_LIMIT).then_some(Stop::TooMuchOutput);
        too_much_output.or((meter.errors > ERRORS_LIMIT).then_some(Stop::TooManyErrors))
    }

    pub fn errors(&self) -> String {
        String::from_utf8_lossy(&self.errors.bytes).into_owned()
    }

    /// Moves what bytes it can, or waits a moment. An exit is reported once its output is read.
    fn advance(&mut self, allowance: Allowance, meter: &mut Meter) -> Result<(), Stop> {
        if let Some(stop) = self.flood(meter) {
            return Err(stop);
        } else if self.is_unwanted.load(Relaxed) {
            return Err(Stop::Dropped);
        }
        // Looking by the clock, and not when a reply comes, catches even short sleeps in proportion.
        let Some(until_next_look) = WATCH_EVERY.checked_sub(self.last_watched.elapsed()) else {
            return self.watch(allowance, meter);
        };
        let closing =
            self.replies.pipe.is_none() && self.output.pipe.is_none() || self.exit.is_some();
        let moved =
            self.exchange(if closing { Duration::from_millis(1) } else { until_next_look }, meter);
        match self.exit {
            Some((status, _)) if !moved => return Err(Stop::Exited(status)),
            None if closing || !moved => {
                self.exit = child::reap(self.id, libc::WNOHANG);
                if self.exit.is_some() {
                    cleanup::end(self.id, || {});
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn exchange(&mut self, wait: Duration, meter: &mut Meter) -> bool {
        let writer = self.requests.as_ref().filter(|_| !self.unsent.is_empty());
        let [replied, printed, complained, has_room] = ready(
            [
                (self.replies.pipe.as_ref().map(AsFd::as_fd), PollFlags::IN),
                (self.output.pipe.as_ref().map(AsFd::as_fd), PollFlags::IN),
                (self.errors.pipe.as_ref().map(AsFd::as_fd), PollFlags::IN),
                (writer.map(AsFd::as_fd), PollFlags::OUT),
            ],
            wait,
        );
        if replied {
            self.replies.read();
        }
        if printed {
            self.output.read();
        }
        if complained {
            meter.errors += self.errors.read();
            if self.errors.bytes.len() > 2 * ERRORS_KEPT {
                let tail = self.errors.bytes.len() - ERRORS_KEPT;
                self.errors.bytes.drain(ERRORS_KEPT..tail);
            }
        }
        if let Some(requests) = self.requests.as_mut().filter(|_| has_room) {
            match requests.write(&self.unsent) {
                Ok(written) => drop(self.unsent.drain(..written)),
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.requests = None,
                Err(_) => {}
            }
        }
        replied || printed || complained || has_room
    }

    fn watch(&mut self, allowance: Allowance, meter: &mut Meter) -> Result<(), Stop> {
        // Capped, since `ptw` itself may have been kept waiting.
        let passed = self.last_watched.elapsed().min(2 * WATCH_EVERY);
        let family = usage::family(self.id);
        let cpu: Duration = family.iter().map(|member| member.cpu).sum();
        let used = cpu - meter.last_cpu.replace(cpu).unwrap_or(cpu).min(cpu);
        meter.busy += used;
        self.unbilled += cpu.saturating_sub(std::mem::replace(&mut self.cpu_seen, cpu));
        // A process that has left us bytes to move is waiting for us, and is not asleep.
        let is_idle = !family.iter().any(usage::Member::is_runnable);
        if !self.exchange(Duration::ZERO, meter) && is_idle {
            for clock in [&mut meter.asleep, &mut self.asleep, &mut self.unbilled] {
                *clock += passed.saturating_sub(used);
            }
        }
        self.last_watched = Instant::now();
        if family.iter().map(|member| member.memory).sum::<u64>() > allowance.memory {
            Err(Stop::OutOfMemory)
        } else if meter.busy + meter.asleep <= allowance.time {
            Ok(())
        } else if meter.asleep > meter.busy {
            Err(Stop::Asleep)
        } else {
            Err(Stop::OutOfTime)
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.exit.is_none() {
            let id = self.id;
            cleanup::end(id, || self.exit = child::reap(id, 0));
        }
    }
}

/// Which of the open pipes are ready, once one is or `wait` has passed.
fn ready(pipes: [(Option<BorrowedFd>, PollFlags); 4], wait: Duration) -> [bool; 4] {
    let open =
        pipes.iter().filter_map(|&(pipe, flags)| Some(PollFd::from_borrowed_fd(pipe?, flags)));
    let mut polled: Vec<PollFd> = open.collect();
    // An interrupted wait leaves nothing ready, and is made again.
    let _ = poll(&mut polled, Some(&Timespec::try_from(wait).unwrap_or_default()));
    let mut events = polled.iter().map(|pipe| !pipe.revents().is_empty());
    pipes.map(|(pipe, _)| pipe.and_then(|_| events.next()).unwrap_or(false))
}

impl Inbox {
    fn new(pipe: PipeReader) -> Self {
        Self { pipe: Some(pipe), bytes: Vec::new() }
    }

    /// Reads once, and says how many bytes came.
    fn read(&mut self) -> usize {
        self.bytes.reserve(16 << 10);
        match self.pipe.as_ref().map(|pipe| rustix::io::read(pipe, spare_capacity(&mut self.bytes)))
        {
            Some(Ok(length @ 1..)) => return length,
            Some(Err(rustix::io::Errno::INTR)) => {}
            _ => self.pipe = None,
        }
        0
    }
}
