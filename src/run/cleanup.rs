//! Processes and scratch folders that must not outlive `ptw`, even when a signal ends it.

use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::Once;
use std::{fs, io};

use anyhow::{Context, Result};
use parking_lot::{Mutex, MutexGuard};
use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use tempfile::TempDir;

use super::usage;

const INTERRUPTED: i32 = 130;
/// Each round of killing can leave only the children of the last, so few are ever needed.
const MOST_ROUNDS: usize = 100;

struct Live {
    leaders: Vec<Pid>,
    folders: Vec<PathBuf>,
}

fn live() -> MutexGuard<'static, Live> {
    static LIVE: Mutex<Live> = Mutex::new(Live { leaders: Vec::new(), folders: Vec::new() });
    static WATCHING: Once = Once::new();
    WATCHING.call_once(watch_over_children);
    LIVE.lock()
}

/// The checks work without either step, so a failure of one is no error.
fn watch_over_children() {
    // A process that loses its parent then becomes our child, wherever it has gone.
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
    let Ok(mut signals) = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT]) else { return };
    std::thread::spawn(move || {
        signals.forever().next();
        // The lock is kept until the exit, so that nothing starts or is reported meanwhile.
        let live = live();
        live.leaders.iter().for_each(|&leader| kill_family(leader));
        kill_strays(&[]);
        for folder in &live.folders {
            let _ = fs::remove_dir_all(folder);
        }
        std::process::exit(INTERRUPTED);
    });
}

/// Starts a command that leads its own process group.
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    let mut live = live();
    let child = command.spawn()?;
    live.leaders.push(Pid::from_child(&child));
    Ok(child)
}

/// Kills whatever is left of a command that [`spawn`] started. `reap` waits for its leader.
pub fn end(leader: Pid, reap: impl FnOnce()) {
    let mut live = live();
    kill_family(leader);
    reap();
    live.leaders.retain(|&other| other != leader);
    kill_strays(&live.leaders);
}

fn kill_family(leader: Pid) {
    // Stopped first, so that none forks between being listed and being killed.
    if process::kill_process_group(leader, Signal::STOP).is_ok() {
        for member in usage::family(leader) {
            let _ = process::kill_process(member.id, Signal::KILL);
        }
        let _ = process::kill_process_group(leader, Signal::KILL);
    }
}

/// Ends the children that came to us as orphans, but for those in the groups of `leaders`.
fn kill_strays(leaders: &[Pid]) {
    let only_look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    for _ in 0..MOST_ROUNDS {
        let has_children = process::waitid(WaitId::All, only_look).is_ok();
        let strays = if has_children { usage::strays(leaders) } else { Vec::new() };
        if strays.is_empty() {
            return;
        }
        for stray in strays {
            if process::kill_process(stray, Signal::KILL).is_ok() {
                let _ = process::waitpid(Some(stray), WaitOptions::empty());
            }
        }
    }
}

/// A private folder for one build and its runs.
pub struct Scratch {
    path: PathBuf,
    _removed_on_drop: TempDir,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        let mut live = live();
        let folder = tempfile::Builder::new().prefix("ptw-").tempdir();
        let folder = folder.context("cannot make a scratch folder; check TMPDIR")?;
        let path = folder.path().canonicalize()?;
        live.folders.push(path.clone());
        Ok(Self { path, _removed_on_drop: folder })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A tool's message, with this folder left out of its paths.
    pub fn hide_in(&self, message: &str) -> String {
        message.replace(&format!("{}/", self.path.display()), "")
    }

    pub fn write(&self, name: &str, contents: &str) -> Result<PathBuf> {
        write_in(&self.path, name, contents)
    }
}

/// Writes a file under a folder, and gives its path.
pub fn write_in(folder: &Path, name: &str, contents: &str) -> Result<PathBuf> {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap_or(folder))
        .and_then(|()| fs::write(&path, contents))
        .with_context(|| format!("cannot write {}", path.display()))?;
    Ok(path)
}

impl Drop for Scratch {
    fn drop(&mut self) {
        live().folders.retain(|folder| *folder != self.path);
    }
}
