//! The time that one solution and its copies may use in all.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use parking_lot::Mutex;

use super::process::{Allowance, Process, Stop};

/// With three times the limit for one test, all the time that a solution and its copies may run.
const TIME_IN_ALL: Duration = Duration::from_secs(120);

/// What a solution shares with every copy of it.
pub struct Budget {
    pub limits: Allowance,
    spent: Mutex<Duration>,
    pub(super) is_unwanted: Arc<AtomicBool>,
}

impl Budget {
    /// Setting `is_unwanted`, from any thread, ends the check.
    pub fn new(limits: Allowance, is_unwanted: Arc<AtomicBool>) -> Arc<Self> {
        Arc::new(Self { limits, spent: Mutex::default(), is_unwanted })
    }

    /// Gives it all its time again.
    pub fn renew(&self) {
        *self.spent.lock() = Duration::ZERO;
    }

    /// Whether anything more may be built or asked.
    pub fn allows_more(&self) -> anyhow::Result<()> {
        anyhow::ensure!(!self.is_unwanted.load(Relaxed), "is no longer wanted");
        let most = TIME_IN_ALL + 3 * self.limits.time;
        anyhow::ensure!(
            *self.spent.lock() < most,
            "was stopped after running for {} s in total. No bug was found in that time",
            most.as_secs()
        );
        Ok(())
    }

    /// Charges what the system saw, since a harness knows nothing of the solution's children.
    pub(super) fn next_line(
        &self,
        process: &mut Process,
        allowance: Allowance,
    ) -> Result<String, Stop> {
        let line = process.next_line(allowance);
        self.charge(std::mem::take(&mut process.unbilled));
        line
    }

    pub(super) fn charge(&self, time: Duration) {
        *self.spent.lock() += time;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::build::Invocation;
    use crate::run::machine::command;
    use crate::run::process::Wiring;

    #[test]
    fn the_total_time_counts_a_solutions_children_and_its_sleep() {
        let limits = Allowance { time: Duration::from_secs(60), memory: 1 << 30 };
        for script in ["(ulimit -t 1; while :; do :; done) & wait; echo >&4", "sleep 2; echo >&4"] {
            let budget = Budget::new(limits, Arc::default());
            budget.charge(TIME_IN_ALL + 3 * limits.time - Duration::from_millis(200));
            assert!(budget.allows_more().is_ok());
            let command = command(&Invocation::default().with(["sh", "-c", script]));
            let mut process = Process::start(command, Wiring::Channel).unwrap();
            budget.next_line(&mut process, limits).unwrap();
            assert!(budget.allows_more().is_err(), "{script}");
        }
    }
}
