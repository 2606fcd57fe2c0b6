//! `--against`: a variation whose right answers come from the user's own slow solution.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};

use super::args::CheckArgs;
use super::render::printable;
use crate::cases::Task;
use crate::diagnose::brute_force::{BruteForce, does_not_build};
use crate::diagnose::runner::Obstacle;
use crate::game::info::Limits;
use crate::run::{Allowance, Budget, BuildInputs, Builder, Solution, SourceFile, Workshop};
use crate::syntax::variation_entry_points;

/// For the brute force to start. Each of its answers gets far less.
const TIME: Duration = Duration::from_secs(10);

/// One brute force serves every file, so that all of them get the same tests.
pub struct Variation {
    task: Task,
    budget: Arc<Budget>,
}

impl Variation {
    pub fn new(
        path: &Path,
        args: &CheckArgs,
        workshop: &Arc<Workshop>,
        is_stale: &Arc<AtomicBool>,
    ) -> Result<Self> {
        let name = format!("the brute force {}", path.to_string_lossy());
        let mut task = Task::variation(Limits::new(args.sizes.clone(), args.values.clone()));
        let limits = Allowance { time: TIME, memory: args.memory_limit << 20 };
        let budget = Budget::new(limits, is_stale.clone());
        let brute_force = tested(path, &task, &budget, workshop);
        let brute_force =
            brute_force.map_err(|error| anyhow!(printable(&format!("{name} {error:#}"))))?;
        task.oracle = Some(Arc::new(brute_force));
        Ok(Self { task, budget })
    }

    /// The task for one more file, for which the brute force has all its time again.
    pub fn task(&self) -> &Task {
        self.budget.renew();
        &self.task
    }
}

fn tested(
    path: &Path,
    task: &Task,
    budget: &Arc<Budget>,
    workshop: &Arc<Workshop>,
) -> Result<BruteForce> {
    let files = SourceFile::read(path)?;
    let [file] = &files[..] else { bail!("has several blocks of code, but must have only one") };
    let entries = variation_entry_points(&file.source, task)?;
    let [entry] = &entries[..] else { bail!("has several solutions, but must have only one") };
    let (name, source) = (path.to_string_lossy(), &file.source);
    let built = Solution::build(Builder::new(BuildInputs {
        file: file.clone(),
        entry: Some(entry.clone()),
        task: task.clone(),
        budget: budget.clone(),
        workshop: workshop.clone(),
        has_a_free_core: false,
    }));
    match built {
        Ok(runner) => BruteForce::new(&name, source, task, Box::new(runner)),
        Err(Obstacle::Rejected(said)) => Err(does_not_build(&name, source, &said)),
        Err(Obstacle::CannotRun(reason)) => Err(reason),
    }
    .map_err(|fault| anyhow!(fault))
}
