//! The words for a verdict, and for the tests that it rests on.

use std::time::Duration;

use super::Limit;
use super::parts::text_of;
use crate::cases::{Effort, Shape, Stage};
use crate::diagnose::report::Report;
use crate::diagnose::runner::Response;
use crate::diagnose::trial::{Attempt, is_short};
use crate::diagnose::verdict::growth::{Cost, Growth, Pace, Sample, Series};
use crate::diagnose::verdict::{Judgement, Provenance};
use crate::game::info::Takes;
use crate::game::mistakes::MistakeKind;
use crate::model::input::Input;
use crate::model::words::{counted, grouped, signed};

impl Report {
    pub(super) fn headline(&self) -> String {
        match &self.judgement {
            judgement if judgement.is_unfinished() => "Your code is unfinished.".into(),
            Judgement::Passed => format!("Passed all {}.", counted(self.coverage.tests, "test")),
            Judgement::RightOn(_) => "Correct on this input. No other input was tried.".into(),
            Judgement::Failed(failure) => self.what_went_wrong(&failure.attempt),
            Judgement::Slow(growth) => {
                let pace = match growth.pace {
                    Pace::Exponential => "exponentially",
                    Pace::Power(..2.5) => "at least as fast as n²",
                    Pace::Power(..3.5) => "at least as fast as n³",
                    Pace::Power(_) => "at least as fast as n⁴",
                };
                format!("Slow: the answers so far are correct, but the time grows {pace}.")
            }
            Judgement::Unbuilt(_) => "Your code does not build.".into(),
        }
    }

    fn what_went_wrong(&self, attempt: &Attempt) -> String {
        let of_cpu = if self.has_cpu_clock { " of CPU time" } else { "" };
        match attempt.response {
            Response::Answered { .. } => "Wrong answer.".into(),
            Response::Crashed(_) | Response::TooDeep(_) | Response::OutOfSteps => {
                "Your code crashed.".into()
            }
            Response::OutOfMemory => "Out of memory.".into(),
            Response::Asleep(limit) => {
                format!("Your code hung: it waited for {} and did nothing.", time(limit))
            }
            Response::OutOfTime(limit) if is_short(&attempt.input) => format!(
                "Your code hung: it gave no answer after {}{of_cpu} on a short input. Look for a \
                 loop that never ends.",
                time(limit)
            ),
            Response::OutOfTime(limit) => format!(
                "Out of time: no answer after {}{of_cpu} at n = {}. The limit for n is {}.",
                time(limit),
                grouped(attempt.input.size()),
                grouped(*self.task.limits.size.end()),
            ),
        }
    }

    pub(super) fn limit(&self) -> Option<Limit> {
        let Judgement::Failed(failure) = &self.judgement else { return None };
        match failure.attempt.response {
            Response::OutOfMemory => Some(Limit::Memory),
            Response::OutOfTime(_) if !is_short(&failure.attempt.input) => Some(Limit::Time),
            _ => None,
        }
    }

    pub(super) fn introduction(&self) -> String {
        match &self.judgement {
            judgement if judgement.is_unfinished() => {
                "It stops at the place where you still need to write the solution.".into()
            }
            _ if self.original().is_some() => "Your code fails on this input:".into(),
            Judgement::Failed(failure) => self.provenance(&failure.provenance),
            Judgement::Slow(growth) => self.what_was_measured(growth),
            _ => String::new(),
        }
    }

    /// The failing input that the tests found, where an easier one is shown in its place.
    pub(super) fn original(&self) -> Option<(&Input, &Provenance)> {
        let Judgement::Failed(failure) = &self.judgement else { return None };
        Some((failure.original.as_ref()?, &failure.provenance))
    }

    fn smallest(&self) -> String {
        let values = Effort::of(self.task.judge).listing(&self.task).values();
        let (least, most) = (signed(*values.start()), signed(*values.end()));
        format!("Among inputs with values {least} to {most}, the smallest one that fails is")
    }

    fn what_was_measured(&self, growth: &Growth) -> String {
        let cost = match growth.is_counted() {
            true => "Steps (calls and loop iterations)",
            false if self.has_cpu_clock => "CPU time",
            false => "Time",
        };
        let is_plain = self.task.takes() == Takes::Number || growth.pace != Pace::Exponential;
        let rows = match growth.series {
            Series::Worth(marker, _) => &format!(
                "inputs that are designed to give many positions the value {}",
                signed(marker)
            ),
            _ if is_plain => return format!("{cost}:"),
            Series::Shaped(Shape::Zeros) if self.task.limits.values.contains(&0) => {
                "inputs of all zeros"
            }
            Series::Shaped(Shape::Zeros) => "inputs of equal values",
            Series::Shaped(Shape::Zigzag) => "inputs that alternate between low and high values",
            Series::Shaped(Shape::Steep) => "inputs whose values rise quickly",
            Series::Shaped(_) => "random inputs",
        };
        format!("{cost} on {rows}:")
    }

    fn provenance(&self, provenance: &Provenance) -> String {
        match provenance {
            Provenance::Listed if self.task.takes() == Takes::Number => {
                "This is the smallest n that fails:".into()
            }
            Provenance::Listed => format!("{} this:", self.smallest()),
            Provenance::Shrunk(size) => format!(
                "Your code passed {}. It failed on an input with n = {}. We simplified that input \
                 to this one, which also fails:",
                self.listing(),
                grouped(*size)
            ),
            Provenance::AsFound => {
                format!(
                    "Your code passed {} before it failed on this one:",
                    counted(self.coverage.tests - 1, "test")
                )
            }
            Provenance::After(earlier) => format!(
                "This input passes alone, but fails after {}. The cause is leftover state. The \
                 judge makes a new object for each test, but it keeps the same process. So you \
                 must reset global variables, static variables and default arguments on every \
                 call.",
                if earlier.len() == 1 {
                    "another input".into()
                } else {
                    counted(earlier.len() as u64, "other input")
                }
            ),
            Provenance::Unrepeatable => {
                "Your code failed on this input once, but passed when it ran again. Look for \
                 memory that is read before it is set, or for anything else that is random."
                    .into()
            }
            Provenance::Chosen => String::new(),
        }
    }

    /// What the listing covered in full.
    fn listing(&self) -> String {
        let Some((sizes, values)) = &self.coverage.listed else {
            return "the shortest inputs".into();
        };
        let values = format!("values {} to {}", signed(*values.start()), signed(*values.end()));
        let numbers = counted(*sizes.end(), "number");
        match self.task.takes() {
            Takes::Number => format!("every n up to {}", sizes.end()),
            Takes::Row => format!("every valid input of up to {numbers} with {values}"),
            Takes::Pair => format!("every pair of lists of up to {numbers} with {values}"),
        }
    }

    pub(super) fn figures(&self) -> Vec<[String; 2]> {
        match &self.judgement {
            Judgement::Passed => {
                let stages = &self.coverage.stages;
                let listed =
                    self.coverage.tests - stages.iter().map(|(_, count)| count).sum::<u64>();
                let stages = stages.iter().filter(|(_, count)| *count > 0);
                let stages = stages.map(|&(stage, count)| [grouped(count), self.purpose(stage)]);
                [[grouped(listed), self.listing()]].into_iter().chain(stages).collect()
            }
            Judgement::Slow(growth) => growth.samples.iter().map(figure).collect(),
            _ => Vec::new(),
        }
    }

    fn purpose(&self, stage: Stage) -> String {
        match stage {
            Stage::Edges => "ties, zeros, extreme values and other special cases".into(),
            Stage::Traps => "inputs that show the known mistakes".into(),
            Stage::Random => "short random inputs".into(),
            Stage::Longer => "longer random inputs".into(),
            Stage::Largest => {
                format!("the largest inputs, up to n = {}", grouped(self.coverage.largest))
            }
        }
    }

    pub(super) fn remarks(&self) -> Vec<String> {
        match &self.judgement {
            Judgement::Passed => {
                let is_a_sure_win = self.task.limits.even_length_odd_total;
                let remarks = ["The running time showed no exponential growth."].into_iter();
                let sure_win = "Even `return true` is correct here. The number of piles is even. \
                    So the first player can take all the piles at odd indices, or all the piles at \
                    even indices. The total is odd, so one of these two sets has more stones.";
                remarks.chain(is_a_sure_win.then_some(sure_win)).map(String::from).collect()
            }
            Judgement::Slow(growth) => {
                let mut named = self.diagnosis.ranked.mistakes.iter();
                if named.any(|it| it.flaw.mistake.kind == MistakeKind::CarriesScores) {
                    return vec![growth.evidence(&self.task)];
                }
                let advice = match growth.pace {
                    // The mistake says it all, though it is named only after the verdict is shown.
                    Pace::Exponential if self.task.mistake(MistakeKind::NoMemo).is_some() => {
                        return Vec::new();
                    }
                    Pace::Exponential if self.task.game.is_none() => {
                        "If your code reaches the same position many times, a memo can store its \
                         value."
                    }
                    Pace::Exponential => {
                        "A memo will not be enough: this game has too many positions to visit \
                         them all. Find what really matters about each stone, so that you need no \
                         search."
                    }
                    Pace::Power(_) if self.task.needs_no_table() => {
                        "Your code is too slow. Find what really matters about each stone, so \
                         that one pass or one sort is enough."
                    }
                    Pace::Power(_) => {
                        "Your code is too slow. Look for an inner loop, a sum, a slice or a \
                         search that repeats earlier work."
                    }
                };
                vec![format!("{} {advice}", growth.evidence(&self.task))]
            }
            judgement if judgement.is_unfinished() => Vec::new(),
            _ => Vec::from_iter(self.original().map(|(input, provenance)| match provenance {
                Provenance::Listed => format!("{} {}.", self.smallest(), text_of(input)),
                _ => format!("Your code passed {}.", self.listing()),
            })),
        }
    }
}

fn figure(sample: &Sample) -> [String; 2] {
    let over = if sample.is_cut_off() { "over " } else { "" };
    let cost = match sample.cost {
        Cost::Steps(steps) => counted(steps, "step"),
        Cost::Time(cpu) => time(cpu),
    };
    [format!("n = {}", grouped(sample.size())), format!("{over}{cost}")]
}

fn time(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds if seconds >= 1.0 => format!("{} s", (seconds * 10.0).round() / 10.0),
        seconds if seconds >= 0.01 => format!("{:.0} ms", seconds * 1e3),
        seconds => format!("{:.2} ms", seconds * 1e3),
    }
}
