//! Lets a file that is being written be finished or removed before a signal ends the process.

use std::ffi::c_int;
use std::io::{self, Write};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::signal;
use signal_hook::{flag, low_level};

use super::system;

#[cfg(unix)]
const SIGNALS: [c_int; 4] = [signal::SIGINT, signal::SIGTERM, signal::SIGHUP, signal::SIGQUIT];
#[cfg(not(unix))]
const SIGNALS: [c_int; 2] = [signal::SIGINT, signal::SIGTERM];

struct Flags {
    /// The signal that has come, or 0.
    pending: Arc<AtomicUsize>,
    ends_at_once: Arc<AtomicBool>,
}

static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let flags = Flags { pending: Arc::default(), ends_at_once: Arc::new(true.into()) };
    system::survive_file_size_limit();
    // One that is ignored, as under `nohup`, must stay so.
    for signal in SIGNALS.into_iter().filter(|&signal| !system::is_ignored(signal)) {
        // Without the handlers a file is still written, so a failure is no error.
        let _ = flag::register_conditional_default(signal, flags.ends_at_once.clone())
            .and_then(|_| flag::register_usize(signal, flags.pending.clone(), signal as usize));
    }
    flags
});

/// Runs `write`, which must remove its files if it fails. A signal takes effect only after it.
pub fn defer<T>(write: impl FnOnce() -> T) -> T {
    FLAGS.ends_at_once.store(false, SeqCst);
    let result = write();
    FLAGS.ends_at_once.store(true, SeqCst);
    if let signal @ 1.. = FLAGS.pending.load(SeqCst) {
        let _ = low_level::emulate_default_handler(signal as c_int);
    }
    result
}

/// A writer that fails once a signal is [deferred](defer), so that a long write does not delay it.
pub struct Stoppable<W>(pub W);

impl<W: Write> Write for Stoppable<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match FLAGS.pending.load(SeqCst) {
            0 => self.0.write(bytes),
            _ => Err(io::Error::other("stopped by a signal")),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
