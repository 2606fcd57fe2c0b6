//! Checks a short solution with a real compiler or interpreter, for the tests of the rules.

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use super::check::tested;
use super::diagnosis::{Diagnosis, diagnose};
use super::report::Report;
use super::rules::AnyRule;
use super::runner::Obstacle;
use super::verdict::Judgement;
use super::view::ReportView;
use super::{CheckOptions, Submission, rejected};
use crate::cases::Task;
use crate::game::QUIETLY;
use crate::game::judge::Judge;
use crate::games::CATALOGUE;
use crate::run::{Allowance, Budget, BuildInputs, Solution, SourceFile};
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
        let options = CheckOptions { time_limit: TIME_LIMIT, input: None, trace, fix: true };
        let budget = Budget::new(Allowance { time: TIME_LIMIT, memory: 2 << 30 }, Arc::default());
        let (file, entry, task) = (file.clone(), entry.clone(), task.clone());
        let inputs = BuildInputs { file, entry, task, budget, cache: Arc::default() };
        let report = Solution::build(inputs).and_then(|mut runner| {
            let report = tested(submission, &mut runner, &options, QUIETLY)?;
            let diagnosis = diagnose(
                submission,
                &report.judgement,
                &mut runner,
                &options,
                rules,
                &|_, _, _| {},
            );
            Ok(Report { diagnosis, ..report })
        });
        match report {
            Ok(report) => Some(report.view()),
            Err(Obstacle::Rejected(message)) => {
                let judgement = Judgement::Unbuilt(message.clone());
                let diagnosis = Diagnosis::without_running(submission, &judgement, rules);
                Some(Report { diagnosis, ..rejected(submission, message) }.view())
            }
            Err(Obstacle::CannotRun(reason)) => {
                assert!(reason.contains("install") && std::env::var_os("CI").is_none(), "{reason}");
                // Unlike `eprintln!`, this is shown when the test passes.
                writeln!(std::io::stderr(), "skipped: the example {reason}").unwrap();
                None
            }
        }
    }
}
