//! The two things about a child process that have no safe wrapper: setting it up between fork and
//! exec, and learning its CPU time.

use std::io;
use std::os::fd::RawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use rustix::process::{Pid, Resource, Rlimit, getrlimit, setrlimit};

use crate::lang::build::FULL_STACK;

const FILE_BYTES: u64 = 256 << 20;

/// Gives the command its limits, and any `channel` as descriptors 3 and 4.
pub fn prepare(command: &mut Command, channel: Option<[RawFd; 2]>) {
    let in_the_child = move || {
        for (resource, wanted) in
            [(Resource::Stack, FULL_STACK), (Resource::Fsize, FILE_BYTES), (Resource::Core, 0)]
        {
            let maximum = getrlimit(resource).maximum;
            let _ =
                setrlimit(resource, Rlimit { current: Some(at_most(resource, wanted)), maximum });
        }
        // Covers even a `kill -9` of ptw, which no handler sees.
        #[cfg(target_os = "linux")]
        rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::KILL))?;
        channel.map_or(Ok(()), renumber)
    };
    // SAFETY: the closure makes only system calls that are safe between fork and exec.
    unsafe { command.pre_exec(in_the_child) };
}

fn renumber(ends: [RawFd; 2]) -> io::Result<()> {
    // SAFETY: these calls take no pointers, and nothing in the child uses 3 or 4 before exec.
    let is_done = unsafe {
        // By way of higher numbers, since either end may already be 3 or 4.
        let moved = ends.map(|end| libc::fcntl(end, libc::F_DUPFD_CLOEXEC, 5));
        libc::dup2(moved[0], 3) >= 0 && libc::dup2(moved[1], 4) >= 0
    };
    if is_done { Ok(()) } else { Err(io::Error::last_os_error()) }
}

/// The stack that a child will have.
pub fn stack_bytes() -> u64 {
    at_most(Resource::Stack, FULL_STACK)
}

fn at_most(resource: Resource, wanted: u64) -> u64 {
    getrlimit(resource).maximum.map_or(wanted, |most| most.min(wanted))
}

/// How a child ended and the CPU time that it took, if it has ended.
pub fn reap(id: Pid, flags: i32) -> Option<(ExitStatus, Duration)> {
    let mut status = 0;
    // SAFETY: all zeros is a valid `rusage`, and both pointers are to live values.
    let (reaped, usage) = unsafe {
        let mut usage = std::mem::zeroed();
        (libc::wait4(id.as_raw_pid(), &mut status, flags, &mut usage), usage)
    };
    let time = |t: libc::timeval| Duration::new(t.tv_sec as u64, t.tv_usec as u32 * 1000);
    (reaped == id.as_raw_pid())
        .then(|| (ExitStatus::from_raw(status), time(usage.ru_utime) + time(usage.ru_stime)))
}
