//! Files that are kept from one run of `ptw` to the next, such as precompiled headers.
//!
//! An entry is a folder, named after all that went into it. It is made in place, since clang records
//! its paths, and counts only while its checksum is right. Nothing here is an error: a build that gets
//! no entry only takes longer.

use std::collections::HashMap;
use std::fs::{self, DirBuilder, File, TryLockError};
use std::hash::{BuildHasher, Hash, Hasher};
use std::io::{self, Read};
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant, SystemTime};

use parking_lot::Mutex;
use rustc_hash::{FxBuildHasher, FxHasher};

/// Past this size, the entries that were used longest ago are removed. The largest take 75 MB.
const MOST_BYTES: u64 = 500 << 20;
/// No entry is made on a disk that has less room than this.
const ROOM_TO_SPARE: u64 = 1 << 30;
/// Another check may be making the entry, but it may also have been suspended.
const LONGEST_WAIT: Duration = Duration::from_secs(15);
const LOOK_EVERY: Duration = Duration::from_millis(20);
/// Whoever makes or removes an entry holds a lock on this file in it.
const LOCK: &str = "lock";
/// This is written last. Its time is that of the entry's last use.
const CHECKSUM: &str = "checksum";

pub struct Cache {
    /// It is made only when the first entry is wanted.
    folder: Option<PathBuf>,
    most_bytes: u64,
    /// Whether each entry that this run has asked for is there.
    known: Mutex<HashMap<PathBuf, bool>>,
}

impl Cache {
    pub fn of_this_user() -> Self {
        let given = std::env::var_os("PTW_CACHE_DIR").map(PathBuf::from);
        let folder = given.or_else(|| Some(dirs::cache_dir()?.join("ptw")));
        // An empty path has no absolute form, and so keeps nothing.
        Self::under(folder.and_then(|it| std::path::absolute(it).ok()), MOST_BYTES)
    }

    /// It takes a folder of its own there, so that it never removes another's files.
    fn under(parent: Option<PathBuf>, most_bytes: u64) -> Self {
        Self { folder: parent.map(|it| it.join("ptw-builds")), most_bytes, known: Mutex::default() }
    }

    /// The entry for a key. If there is none, `make` fills an empty folder, and says if that worked.
    pub fn entry(
        &self,
        key: impl Hash,
        is_unwanted: &AtomicBool,
        make: impl FnOnce(&Path) -> bool,
    ) -> Option<PathBuf> {
        let folder = self.folder.as_deref().filter(|it| is_made_private(it))?;
        let entry = folder.join(format!("{:016x}", FxBuildHasher.hash_one(key)));
        let known = self.known.lock().get(&entry).copied();
        let is_there = match known {
            Some(false) => false,
            Some(true) if entry.join(CHECKSUM).exists() => true,
            _ => is_whole(&entry) || self.fill(folder, &entry, is_unwanted, make).is_some(),
        };
        if !is_unwanted.load(Relaxed) {
            self.known.lock().insert(entry.clone(), is_there);
        }
        let _ = File::open(entry.join(CHECKSUM)).and_then(|it| it.set_modified(SystemTime::now()));
        is_there.then_some(entry)
    }

    /// Has a later run make this entry again.
    pub fn discard(&self, entry: &Path) {
        self.known.lock().insert(entry.to_owned(), false);
        let _ = fs::remove_file(entry.join(CHECKSUM));
    }

    fn fill(
        &self,
        folder: &Path,
        entry: &Path,
        is_unwanted: &AtomicBool,
        make: impl FnOnce(&Path) -> bool,
    ) -> Option<()> {
        let start = Instant::now();
        fs::create_dir_all(entry).ok()?;
        let _lock = lock(entry, || start.elapsed() < LONGEST_WAIT && !is_unwanted.load(Relaxed))?;
        if is_whole(entry) {
            return Some(());
        }
        empty(entry).ok()?;
        if super::room::free_bytes(entry)? < ROOM_TO_SPARE || !make(entry) {
            let _ = empty(entry);
            return None;
        }
        fs::write(entry.join(CHECKSUM), checksum(entry).ok()?).ok()?;
        self.trim(folder);
        Some(())
    }

    fn trim(&self, folder: &Path) {
        let mut entries = paths_in(folder);
        let last_use = |entry: &PathBuf| entry.join(CHECKSUM).metadata().ok()?.modified().ok();
        entries.sort_by_cached_key(|entry| std::cmp::Reverse(last_use(entry)));
        let mut bytes = 0;
        for entry in entries {
            bytes += paths_in(&entry).iter().flat_map(fs::metadata).map(|it| it.len()).sum::<u64>();
            if bytes > self.most_bytes
                && let Some(_lock) = lock(&entry, || false)
            {
                let _ = fs::remove_dir_all(&entry);
            }
        }
    }
}

/// What is kept here is run, so nobody else may be able to write it.
fn is_made_private(folder: &Path) -> bool {
    let _ = DirBuilder::new().recursive(true).mode(0o700).create(folder);
    let me = rustix::process::geteuid().as_raw();
    folder
        .symlink_metadata()
        .is_ok_and(|it| it.is_dir() && it.uid() == me && it.mode() & 0o077 == 0)
}

fn lock(entry: &Path, keeps_waiting: impl Fn() -> bool) -> Option<File> {
    let file = File::create(entry.join(LOCK)).ok()?;
    loop {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) if keeps_waiting() => std::thread::sleep(LOOK_EVERY),
            locked => return locked.ok().map(|()| file),
        }
    }
}

fn is_whole(entry: &Path) -> bool {
    let written = fs::read_to_string(entry.join(CHECKSUM));
    written.is_ok_and(|written| checksum(entry).is_ok_and(|found| found == written))
}

fn checksum(entry: &Path) -> io::Result<String> {
    const CHUNK: u64 = 256 << 10;
    let (mut hasher, mut chunk) = (FxHasher::default(), Vec::new());
    for path in paths_in(entry).iter().filter(|it| !it.ends_with(LOCK) && !it.ends_with(CHECKSUM)) {
        path.hash(&mut hasher);
        let file = File::open(path)?;
        while (&file).take(CHUNK).read_to_end(&mut chunk)? > 0 {
            hasher.write(&chunk);
            chunk.clear();
        }
    }
    Ok(format!("{:016x}", hasher.finish()))
}

/// Removes all but the lock.
fn empty(entry: &Path) -> io::Result<()> {
    let remove = |path: &PathBuf| fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
    paths_in(entry).iter().filter(|it| !it.ends_with(LOCK)).try_for_each(remove)
}

pub fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        folder.read_dir().into_iter().flatten().flatten().map(|it| it.path()).collect();
    paths.sort();
    paths
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::PermissionsExt;
    use std::sync::atomic::AtomicUsize;

    use super::*;

    /// Each call stands for a run of `ptw`, with room for two entries.
    #[derive(Default)]
    struct Runs {
        made: AtomicUsize,
    }

    impl Runs {
        fn entry(&self, parent: &Path, key: &str) -> Option<PathBuf> {
            Cache::under(Some(parent.into()), 2_500).entry(key, &AtomicBool::new(false), |folder| {
                self.made.fetch_add(1, Relaxed);
                std::thread::sleep(2 * LOOK_EVERY);
                fs::write(folder.join("made"), key.repeat(1_000)).is_ok()
            })
        }

        fn made(&self) -> usize {
            self.made.load(Relaxed)
        }
    }

    #[test]
    fn runs_that_start_together_make_an_entry_once() {
        let (parent, runs) = (tempfile::tempdir().unwrap(), Runs::default());
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| {
                    assert!(runs.entry(parent.path(), "a").unwrap().join("made").exists())
                });
            }
        });
        assert_eq!(runs.made(), 1);
    }

    #[test]
    fn a_damaged_entry_is_made_again() {
        let (parent, runs) = (tempfile::tempdir().unwrap(), Runs::default());
        let file = runs.entry(parent.path(), "a").unwrap().join("made");
        let damages: [&dyn Fn() -> io::Result<()>; 4] = [
            &|| fs::write(&file, "a".repeat(999) + "b"),
            &|| fs::remove_file(&file),
            &|| fs::write(file.with_file_name(CHECKSUM), ""),
            &|| fs::create_dir(file.with_file_name("stray")),
        ];
        for (damage, made) in damages.iter().zip(2..) {
            damage().unwrap();
            runs.entry(parent.path(), "a").unwrap();
            assert_eq!(
                (runs.made(), fs::read_to_string(&file).unwrap()),
                (made, "a".repeat(1_000))
            );
        }
    }

    #[test]
    fn the_entry_that_was_used_longest_ago_goes_first() {
        let (parent, runs) = (tempfile::tempdir().unwrap(), Runs::default());
        let others = parent.path().join("not ours");
        fs::write(&others, "x".repeat(9_000)).unwrap();
        let [a, b, _, c] = ["a", "b", "a", "c"].map(|key| runs.entry(parent.path(), key).unwrap());
        assert_eq!([a, b, c, others].map(|it| it.exists()), [true, false, true, true]);
    }

    #[test]
    fn a_folder_that_others_can_use_is_left_alone() {
        let (parent, runs) = (tempfile::tempdir().unwrap(), Runs::default());
        let entry = runs.entry(parent.path(), "a").unwrap();
        fs::set_permissions(entry.parent().unwrap(), fs::Permissions::from_mode(0o777)).unwrap();
        assert_eq!(runs.entry(parent.path(), "a"), None);
    }
}
