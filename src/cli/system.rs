//! What reading input asks of the operating system, beyond the standard library.

use std::fs::File;
use std::io;

use crate::read::ByteSource;

/// What is known of a source besides its bytes.
#[derive(Default)]
pub struct About {
    /// How many bytes it has, or 0 if that is not known.
    pub len: u64,
    /// Its pipe or terminal, whose writer may wait for each answer.
    pub pipe: Option<File>,
}

/// A file from its current position.
pub fn source(file: File) -> (ByteSource<'static>, About) {
    let len = file.metadata().ok().filter(|about| about.is_file()).map_or(0, |about| about.len());
    let about = About { len, pipe: (len == 0).then(|| file.try_clone().ok()).flatten() };
    #[cfg(unix)]
    if len > 0
        && let Ok(start) = io::Seek::stream_position(&mut &file)
    {
        use std::os::unix::fs::FileExt;
        let read_at = move |space: &mut [u8], offset| file.read_at(space, start + offset);
        return (ByteSource::Placed(Box::new(read_at)), about);
    }
    // With the default 64 KiB, a pipe's writer and reader spend their time waking each other.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(&file, 1 << 20);
    (ByteSource::Stream(Box::new(file)), about)
}

/// The same for standard input.
pub fn standard_input() -> (ByteSource<'static>, About) {
    #[cfg(unix)]
    if let Ok(copy) = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned() {
        return source(copy.into());
    }
    (ByteSource::Stream(Box::new(io::stdin())), About::default())
}

/// Whether a pipe stays open and silent for longer than its writer would take to exit.
#[cfg(unix)]
pub fn stays_silent(pipe: &File) -> bool {
    !is_ready(pipe, 300)
}

#[cfg(not(unix))]
pub fn stays_silent(_pipe: &File) -> bool {
    false
}

/// Whether a pipe or a file on standard input has anything to read.
///
/// It waits only a moment, because a script's standard input may be a pipe that no one writes to.
#[cfg(unix)]
pub fn has_piped_input() -> bool {
    let input = io::stdin();
    !io::IsTerminal::is_terminal(&input)
        && is_ready(&input, 200)
        && rustix::io::ioctl_fionread(&input).is_ok_and(|waiting| waiting > 0)
}

/// Waits up to this many milliseconds, below 1,000, for something to read or for the end.
#[cfg(unix)]
fn is_ready(input: &impl std::os::fd::AsFd, milliseconds: i32) -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    let patience = Timespec { tv_sec: 0, tv_nsec: (milliseconds * 1_000_000).into() };
    poll(&mut [PollFd::new(input, PollFlags::IN)], Some(&patience)) != Ok(0)
}

#[cfg(not(unix))]
pub fn has_piped_input() -> bool {
    false
}

/// Makes the system refuse memory that it does not have, instead of granting it and then killing us.
pub fn refuse_overcommit() {
    #[cfg(target_os = "linux")]
    linux::limit_data_to_available_memory();
}

/// Makes a write past the limit on a file's size fail with an error, instead of ending the process.
#[allow(unsafe_code)]
pub fn survive_file_size_limit() {
    // SAFETY: ignoring a signal installs no handler.
    #[cfg(unix)]
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
}

/// Whether this signal was set to be ignored.
#[cfg(unix)]
#[allow(unsafe_code)]
pub fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
pub fn is_ignored(_signal: std::ffi::c_int) -> bool {
    false
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::read_to_string;

    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    pub fn limit_data_to_available_memory() {
        let limit = getrlimit(Resource::Data);
        let current = available_memory().into_iter().chain(limit.current).min();
        // Without the limit only the message is lost.
        let _ = setrlimit(Resource::Data, Rlimit { current, ..limit });
    }

    fn available_memory() -> Option<u64> {
        let report = read_to_string("/proc/meminfo").ok()?;
        let kilobytes = |name: &str| -> Option<u64> {
            let line = report.lines().find_map(|line| line.strip_prefix(name))?;
            line.split_whitespace().next()?.parse().ok()
        };
        let machine = (kilobytes("MemAvailable:")? + kilobytes("SwapFree:")?).saturating_mul(1024);
        let container = read_to_string("/sys/fs/cgroup/memory.max")
            .ok()
            .and_then(|text| text.trim().parse().ok());
        Some(container.map_or(machine, |most| machine.min(most)))
    }
}
