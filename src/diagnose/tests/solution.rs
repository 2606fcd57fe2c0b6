//! Checks a short solution with a real compiler or interpreter, for the tests of the rules.

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use crate::cases::Task;
use crate::diagnose::check::{check_by, rejected_by};
use crate::diagnose::rules::AnyRule;
use crate::diagnose::runner::Obstacle;
use crate::diagnose::view::ReportView;
use crate::diagnose::{CheckOptions, Submission};
use crate::game::judge::Judge;
use crate::games::CATALOGUE;
use crate::run::{Allowance, Budget, BuildInputs, Builder, Solution, SourceFile, Workshop};
use crate::syntax::entry_points;

const TIME_LIMIT: Duration = Duration::from_secs(1);

pub struct TestSolution<'a> {
    pub extension: &'a str,
    pub judge: Judge,
    pub code: &'a str,
}

impl TestSolution<'_> {
    /// The report that these rules give. None if the test is skipped for want of a tool.
    pub fn checked(&self, rules: &[AnyRule], trace: bool) -> Option<ReportView> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("mine").with_extension(self.extension);
        std::fs::write(&path, self.code).unwrap();
        let file = SourceFile::read(&path).unwrap().remove(0);
        let entry = (self.judge.calls_a_function())
            .then(|| entry_points(&file.source, None, None).unwrap().remove(0));
        let task = entry.as_ref().map_or(Task::new(&CATALOGUE[0], self.judge), |it| it.task());
        let submission = Submission {
            file: "mine",
            task: &task,
            source: Some(&file.source),
            entry: entry.as_ref(),
        };
        let options =
            CheckOptions { time_limit: TIME_LIMIT, input: None, trace, form: None, fix: true };
        let budget = Budget::new(Allowance { time: TIME_LIMIT, memory: 2 << 30 }, Arc::default());
        let (file, entry, task) = (file.clone(), entry.clone(), task.clone());
        let workshop = Workshop::new();
        let inputs = BuildInputs { file, entry, task, budget, workshop, has_a_free_core: true };
        let check = |mut runner: Solution| {
            check_by(rules, submission, &mut runner, &options, &mut |_| {})
                .map_err(Obstacle::CannotRun)
        };
        match Solution::build(Builder::new(inputs)).and_then(check) {
            Ok(report) => Some(report.view()),
            Err(Obstacle::Rejected(message)) => {
                Some(rejected_by(rules, submission, message).view())
            }
            Err(Obstacle::CannotRun(reason)) => {
                skip(&reason);
                None
            }
        }
    }
}

/// Says that a test is skipped, if this is the want of a tool. In CI that is a failure.
pub fn skip(reason: &str) {
    assert!(reason.contains("install") && std::env::var_os("CI").is_none(), "{reason}");
    // Unlike `eprintln!`, this is shown when the test passes.
    std::io::stderr().write_all(format!("skipped: the example {reason}\n").as_bytes()).unwrap();
}
