//! What a process and everything it started are using, as the system reports it.

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::DirEntryExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use parking_lot::Mutex;
use rustix::process::{self, Pid};

/// One line of the system's process table.
#[derive(Debug)]
pub struct Member {
    pub id: Pid,
    parent: i32,
    group: i32,
    pub cpu: Duration,
    pub memory: u64,
    running: bool,
    /// When it started, in ticks since the system did.
    started: u64,
}

impl Member {
    /// Whether it would use a core if it were given one. On a loaded machine that is not a hang.
    pub fn is_runnable(&self) -> bool {
        let threads = fs::read_dir(format!("/proc/{}/task", self.id.as_raw_pid()));
        self.running
            || (threads.into_iter().flatten().flatten())
                .filter_map(|thread| from_procfs(&thread.path()))
                .any(|thread| thread.running)
    }
}

/// The process group of `leader`, with any descendants that have left it.
pub fn family(leader: Pid) -> Vec<Member> {
    let (mut family, mut others): (Vec<_>, Vec<_>) =
        table().into_iter().partition(|member| member.group == leader.as_raw_pid());
    let is_child = |family: &[Member], other: &Member| {
        family.iter().any(|m| m.id.as_raw_pid() == other.parent)
    };
    while let Some(child) = others.iter().position(|other| is_child(&family, other)) {
        family.push(others.swap_remove(child));
    }
    family
}

/// Our own children that are neither in our process group nor in that of one of the `leaders`.
pub fn strays(leaders: &[Pid]) -> Vec<Pid> {
    let (me, our_group) = (process::getpid().as_raw_pid(), process::getpgrp());
    let is_known = |member: &Member| {
        leaders
            .iter()
            .chain([&our_group])
            .any(|&known| known.as_raw_pid() == member.group || known == member.id)
    };
    let strays = table().into_iter().filter(|member| member.parent == me && !is_known(member));
    strays.map(|member| member.id).collect()
}

/// Every process that we may have started, and perhaps others.
fn table() -> Vec<Member> {
    if Path::new("/proc/self/stat").exists() { procfs_table() } else { ps_table() }
}

fn procfs_table() -> Vec<Member> {
    /// The processes that are older than ours, and so need not be read again. A number may be given
    /// to another process later, but that gets a new inode.
    static OLDER: Mutex<BTreeSet<(u32, u64)>> = Mutex::new(BTreeSet::new());
    let our_start = from_procfs(Path::new("/proc/self")).map_or(0, |it| it.started);
    let (mut older, mut table) = (OLDER.lock(), Vec::new());
    for entry in fs::read_dir("/proc").into_iter().flatten().flatten() {
        let id = entry.file_name().to_str().and_then(|name| name.parse().ok());
        let Some(key) = id.map(|id| (id, entry.ino())).filter(|it| !older.contains(it)) else {
            continue;
        };
        match from_procfs(&entry.path()) {
            Some(member) if member.started < our_start => drop(older.insert(key)),
            member => table.extend(member),
        }
    }
    table
}

fn from_procfs(folder: &Path) -> Option<Member> {
    let stat = fs::read(folder.join("stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    // The command's name, in brackets, may itself hold spaces and brackets.
    let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
    let number = |field: usize| fields.get(field - 3)?.parse::<u64>().ok();
    let (ticks_a_second, page) =
        (rustix::param::clock_ticks_per_second(), rustix::param::page_size());
    let ticks = number(14)? + number(15)? + number(16)? + number(17)?;
    Some(Member {
        id: Pid::from_raw(stat.split(' ').next()?.parse().ok()?)?,
        parent: number(4)? as i32,
        group: number(5)? as i32,
        cpu: Duration::from_secs_f64(ticks as f64 / ticks_a_second as f64),
        memory: number(24)? * page as u64,
        running: matches!(fields[0], "R" | "D"),
        started: number(22)?,
    })
}

/// For systems without `/proc`, such as macOS.
fn ps_table() -> Vec<Member> {
    let mut ps = Command::new("ps");
    ps.arg("-A");
    for column in ["pid=", "ppid=", "pgid=", "time=", "rss=", "state="] {
        ps.args(["-o", column]);
    }
    let listing = ps.output().map(|ran| ran.stdout).unwrap_or_default();
    let listing = String::from_utf8_lossy(&listing);
    listing.lines().filter_map(from_ps).collect()
}

fn from_ps(line: &str) -> Option<Member> {
    let [id, parent, group, time, kilobytes, state] =
        line.split_whitespace().collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let seconds = (time.split(':'))
        .try_fold(0.0, |sum, part| part.parse::<f64>().ok().map(|part| sum * 60.0 + part))?;
    Some(Member {
        id: Pid::from_raw(id.parse().ok()?)?,
        parent: parent.parse().ok()?,
        group: group.parse().ok()?,
        cpu: Duration::try_from_secs_f64(seconds).ok()?,
        memory: kilobytes.parse::<u64>().ok()? << 10,
        running: state.starts_with(['R', 'D', 'U']),
        started: 0,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_lines_of_both_kinds_of_ps() {
        let linux = from_ps("  12   1  12 00:01:05  2048 R").unwrap();
        assert_eq!((linux.cpu.as_secs(), linux.memory), (65, 2 << 20));
        let mac = from_ps("12 1 12 0:00.25 16 Ss").unwrap();
        assert_eq!((mac.cpu.as_millis(), mac.running), (250, false));
    }

    #[test]
    fn finds_this_process_in_its_group() {
        let family = family(process::getpgrp());
        let me = family.iter().find(|m| m.id == process::getpid());
        assert!(me.is_some_and(|me| me.memory > 0 && me.is_runnable()));
    }
}
