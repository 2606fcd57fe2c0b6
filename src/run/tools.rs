//! The compilers and runtimes of this machine.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::cleanup::Scratch;

/// How many builds have read the library's headers, and a folder with them compiled.
type Headers = (usize, Option<Scratch>);

/// What one build leaves for the next.
#[derive(Default)]
pub struct BuildCache {
    answers: Mutex<HashMap<Vec<OsString>, String>>,
    headers: Mutex<HashMap<Vec<OsString>, Headers>>,
    cannot_sanitize: Mutex<HashSet<OsString>>,
}

impl BuildCache {
    /// What tools have said about themselves, by the command that asked.
    pub(super) fn answers(&self) -> MutexGuard<'_, HashMap<Vec<OsString>, String>> {
        self.answers.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The compilers whose sanitizers are missing, or do not start.
    pub(super) fn cannot_sanitize(&self) -> MutexGuard<'_, HashSet<OsString>> {
        self.cannot_sanitize.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// By the compiler and its options, which must be the same wherever they are used.
    pub(super) fn headers(&self) -> MutexGuard<'_, HashMap<Vec<OsString>, Headers>> {
        self.headers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn folders() -> Vec<PathBuf> {
    std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect()
}

/// Every program with this name on the `PATH`, in its order.
pub fn on_path(name: &str) -> impl Iterator<Item = PathBuf> {
    let is_program = |path: &PathBuf| {
        path.metadata()
            .is_ok_and(|about| about.is_file() && about.permissions().mode() & 0o111 != 0)
    };
    let found = folders().into_iter().map(move |folder| folder.join(name)).filter(is_program);
    found.flat_map(std::path::absolute)
}

/// The programs on the `PATH` that are named `prefix` and a number, as `g++-14` is, newest first.
pub fn versions_of(prefix: &str) -> Vec<PathBuf> {
    let entries = folders().into_iter().flat_map(|folder| folder.read_dir()).flatten().flatten();
    let version = |name: OsString| name.to_str()?.strip_prefix(prefix)?.parse::<u32>().ok();
    let mut versions: Vec<u32> = entries.filter_map(|entry| version(entry.file_name())).collect();
    versions.sort_unstable();
    versions.dedup();
    versions.iter().rev().filter_map(|it| on_path(&format!("{prefix}{it}")).next()).collect()
}
