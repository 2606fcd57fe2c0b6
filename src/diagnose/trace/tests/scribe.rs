//! Lets a Rust closure stand in for an instrumented solution, so that the analysis needs no process.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::cases::Task;
use crate::diagnose::runner::Response;
use crate::diagnose::scene::Trouble;
use crate::diagnose::trace::board::Family;
use crate::diagnose::trace::findings::Evidence;
use crate::diagnose::trace::recording::Recording;
use crate::diagnose::trace::study::Study;
use crate::diagnose::trace::work::Run;
use crate::diagnose::trace::{Watched, analyse};
use crate::diagnose::trial::Attempt;
use crate::game::judge::Judge;
use crate::model::input::Input;
use crate::syntax::instrument::{
    Action, Instrumented, MARKER, MOST_PARTS, Method, Origins, Overrun, Part, Site,
};

/// The line on which every table is said to be made.
pub const MADE_ON: usize = 2;

/// Prints marks as a runtime would, and keeps one table, `dp`, which starts at 0.
#[derive(Default)]
pub struct Scribe {
    sites: Vec<Site>,
    marks: String,
    cells: BTreeMap<Vec<i64>, i64>,
}

impl Scribe {
    fn event(&mut self, action: Action, name: &str, line: usize, keys: &[i64], value: i64) {
        let key = |index| match action {
            Action::Enter => Part::Parameter { name: format!("p{index}"), is_used: true },
            _ => Part::Key,
        };
        let parts = (0..keys.len()).map(key).chain([Part::Value]).collect();
        let origins = Origins { name: Some(MADE_ON), ..Origins::default() };
        let site = Site { action, name: name.into(), line, parts, origins };
        let index = self.sites.iter().position(|known| *known == site).unwrap_or_else(|| {
            self.sites.push(site);
            self.sites.len() - 1
        });
        for (mark, seen) in (index * MOST_PARTS..).zip(keys.iter().chain([&value])) {
            self.marks += &format!("the user's own print {MARKER}{mark} {seen}\n");
        }
    }

    pub fn read(&mut self, line: usize, keys: &[i64]) -> i64 {
        let value = self.cells.get(keys).copied().unwrap_or(0);
        self.event(Action::Read, "dp", line, keys, value);
        value
    }

    pub fn write(&mut self, line: usize, keys: &[i64], value: i64) -> i64 {
        self.cells.insert(keys.to_vec(), value);
        self.event(Action::Write { more: 0 }, "dp", line, keys, value);
        value
    }

    /// A call of `name`, defined on line 1, whose body gives the line and the value of its return.
    pub fn call(
        &mut self,
        name: &str,
        arguments: &[i64],
        body: impl FnOnce(&mut Self) -> (usize, i64),
    ) -> i64 {
        self.event(Action::Enter, name, 1, arguments, 0);
        let (line, value) = body(self);
        self.event(Action::Return, name, line, &[], value);
        self.event(Action::Leave, name, 1, &[], 0);
        value
    }
}

/// What the analysis makes of `solve` on some rows. It gives a line and a number, of which a game
/// that asks who wins takes only the sign.
pub fn watched(
    game: &str,
    trouble: Trouble,
    rows: &[&[i64]],
    solve: impl Fn(&mut Scribe, &[i64]) -> (usize, i64),
) -> Watched {
    let task = Task::new(crate::games::find(game).unwrap(), Judge::Leetcode);
    let (mut scribe, mut printed) = (Scribe::default(), Vec::new());
    for &row in rows {
        scribe.cells.clear();
        let value = scribe.call("solve", &[], |scribe| solve(scribe, row));
        let input = Input::Row(row.to_vec());
        let expected = task.expected(&input).unwrap();
        let text = match expected.parse::<i64>() {
            Ok(_) => value.to_string(),
            Err(_) => task.judge.output(&task.game.conclude(value.into(), input.total())),
        };
        let response = Response::Answered { text: text.clone(), cpu: Duration::ZERO, steps: 0 };
        let attempt = Attempt { input, expected, response, answer: Some(text) };
        printed.push((attempt, std::mem::take(&mut scribe.marks)));
    }
    let instrumented = Instrumented {
        text: String::new(),
        runtime: "",
        sites: scribe.sites,
        overrun: Overrun::Stops,
    };
    let recordings: Vec<_> =
        printed.into_iter().map(|(it, marks)| Recording::new(&instrumented, it, &marks)).collect();
    let runs: Vec<Run> = recordings.iter().map(Run::new).collect();
    let (study, method) = (Study::of(Family::of(task.game), &runs), &Method::default());
    let (overrun, study) = (instrumented.overrun, study.as_ref());
    analyse(&Evidence { task: &task, method, overrun, runs: &runs, study }, trouble)
}
