//! What the runs show. Right code also reads zeros that it later overwrites, and shares a key
//! between calls, so each finding also needs a reason to think that it bears on the failure.

mod cells;
mod memo;
mod method;
mod slips;
mod speed;
mod values;

pub use method::no_search;

use super::recording::Recording;
use super::study::Study;
use super::work::Run;
use crate::cases::Task;
use crate::diagnose::scene::{Clue, Trouble, Weight};
use crate::game::mistakes::MistakeKind;
use crate::model::input::Input;
use crate::syntax::instrument::{Method, Overrun};

pub struct Finding {
    pub clue: Clue,
    /// The mistake that it proves, if any.
    pub mistake: Option<MistakeKind>,
    /// The input that it speaks of.
    pub input: Input,
}

/// All that was seen. The first run is on the input that the report shows.
pub struct Evidence<'a> {
    pub task: &'a Task,
    pub method: &'a Method,
    pub overrun: Overrun,
    pub runs: &'a [Run<'a>],
    pub study: Option<&'a Study<'a>>,
}

pub use cells::leftover;

impl Evidence<'_> {
    /// The most telling finding. The later kinds are often only effects of the earlier.
    pub fn finding(&self, trouble: Trouble) -> Option<Finding> {
        let kinds: &[fn(&Evidence) -> Option<Finding>] = match trouble {
            Trouble::Wrong => &[
                cells::aliased,
                cells::out_of_range,
                memo::shared_key,
                cells::read_too_early,
                memo::nothing_stored,
                cells::never_reached,
                cells::answer_unwritten,
                values::starts_at_zero,
                slips::in_a_formula,
                values::first_wrong,
                values::last_step,
            ],
            Trouble::Crashed => &[cells::out_of_range],
            Trouble::Slow => &[speed::repeated, speed::endless, speed::busiest],
            Trouble::None => &[],
        };
        kinds.iter().find_map(|kind| kind(self))
    }

    fn wrong_runs(&self) -> impl Iterator<Item = &Run<'_>> {
        self.runs.iter().filter(|run| run.recording.is_wrong())
    }

    fn is_shown(&self, recording: &Recording) -> bool {
        recording.attempt.input == self.runs[0].recording.attempt.input
    }

    /// A finding that names its input, unless that is the one in the report.
    fn found(&self, on: &Recording, line: usize, weight: Weight, words: &str) -> Finding {
        let finding = match self.is_shown(on) {
            true => words[..1].to_uppercase() + &words[1..],
            false => format!("On {}, {words}", on.input_text()),
        };
        Finding {
            clue: Clue { line, finding, weight },
            mistake: None,
            input: on.attempt.input.clone(),
        }
    }
}

impl Finding {
    fn proving(self, mistake: impl Into<Option<MistakeKind>>) -> Self {
        Self { mistake: mistake.into(), ..self }
    }
}
