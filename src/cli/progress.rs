//! A progress bar that appears only at a terminal, and only once the work has proved long.

use std::io::IsTerminal;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(300);

/// A bar on standard error. It is wiped when dropped.
pub struct Bar {
    label: &'static str,
    counts_bytes: bool,
    /// When the work began, if there is a terminal to tell.
    started: Option<Instant>,
    shown: OnceLock<ProgressBar>,
}

impl Bar {
    /// A bar for work that is measured in any unit.
    pub fn new(label: &'static str) -> Self {
        let started = std::io::stderr().is_terminal().then(Instant::now);
        Self { label, counts_bytes: false, started, shown: OnceLock::new() }
    }

    /// A bar for work that is measured in bytes.
    pub fn of_bytes(label: &'static str) -> Self {
        let mut bar = Self::new(label);
        bar.counts_bytes = true;
        bar
    }

    /// Shows how much is done. A `total` of 0 is one that is not known.
    pub fn set(&self, done: u64, total: u64) {
        if self.started.is_some_and(|started| started.elapsed() > PATIENCE) {
            let bar = self.shown.get_or_init(|| self.appear(total));
            bar.set_length(total);
            bar.set_position(done);
        }
    }

    /// Says what is being done now, if the bar is showing.
    #[cfg(unix)]
    pub fn relabel(&self, label: String) {
        if let Some(bar) = self.shown.get() {
            bar.set_message(label);
        }
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn suspend<R>(&self, print: impl FnOnce() -> R) -> R {
        match self.shown.get() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    fn appear(&self, total: u64) -> ProgressBar {
        let template = match (self.counts_bytes, total) {
            (true, 0) => "{msg} {decimal_bytes} at {decimal_bytes_per_sec}",
            (true, _) => "{msg} [{bar:30}] {decimal_bytes} of {decimal_total_bytes}",
            (false, _) => "{msg} [{bar:30}] {percent}%",
        };
        let style =
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        ProgressBar::new(total).with_style(style.progress_chars("=> ")).with_message(self.label)
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        if let Some(bar) = self.shown.get() {
            bar.finish_and_clear();
        }
    }
}
