//! Tells a machine that is out of disk or memory from code that is at fault.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use rustix::process::{Resource, getrlimit};

use crate::lang::regex;

const OUT_OF_DISK: &str = "(?i)no space left on device|disk quota exceeded";
const OUT_OF_MEMORY: &str = "(?i)cannot allocate|(failed|unable) to (allocate|reserve|map|mmap|create)|\
    could not (allocate|reserve)|out of memory|memory exhausted|insufficient memory|MemoryError|\
    bad_alloc|memory allocation of|can't start new thread|temporarily unavailable|WouldBlock";
/// A compiler removes what it has half written, so a disk that stopped it has a little room after.
const ROOM_FOR_A_BUILD: u64 = 32 << 20;
const FULL: &str = "cannot be checked, because the temporary folder is full. Free some space \
    there, or set TMPDIR to another folder";
const LIMITED: &str = "cannot be checked under this shell's limit on memory, which is too low for \
    a compiler or a runtime. Remove the limit with `ulimit -v unlimited` and `ulimit -d \
    unlimited`";

/// An error if a build tool that failed, and `said` this, lacked room.
pub fn after_a_build(said: &str) -> Result<()> {
    ensure!(!regex(OUT_OF_DISK).is_match(said), FULL);
    if let Some(words) = regex(OUT_OF_MEMORY).find(said) {
        ensure!(!is_memory_limited(), LIMITED);
        bail!(
            "cannot be checked, because this machine does not have enough memory ({})",
            words.as_str()
        );
    }
    Ok(())
}

/// The same for a solution. With no limit of the shell's, to run out of memory is its own fault.
pub fn after_a_crash(said: &str) -> Result<()> {
    ensure!(!regex(OUT_OF_DISK).is_match(said), FULL);
    ensure!(!(is_memory_limited() && regex(OUT_OF_MEMORY).is_match(said)), LIMITED);
    Ok(())
}

/// An error if a tool that failed in this `folder`, and gave no reason, may have lacked room.
pub fn after_a_silent_failure(folder: &Path) -> Result<()> {
    ensure!(free_bytes(folder).unwrap_or(u64::MAX) >= ROOM_FOR_A_BUILD, FULL);
    ensure!(!is_memory_limited(), LIMITED);
    Ok(())
}

/// The room on the disk that holds this folder.
pub fn free_bytes(folder: &Path) -> Option<u64> {
    rustix::fs::statvfs(folder).ok().map(|disk| disk.f_bavail.saturating_mul(disk.f_frsize))
}

fn is_memory_limited() -> bool {
    [Resource::As, Resource::Data].into_iter().any(|it| getrlimit(it).current.is_some())
}
