//! A solution, as the diagnosis sees it. Processes implement this, and so does a browser.

use std::time::Duration;

pub use crate::lang::Obstacle;
use crate::model::input::Input;
use crate::syntax::edits::RunTally;

/// Something that answers inputs, and that can be built again from a changed text.
pub trait Runner {
    /// The responses to a leading part of `questions`: at least one, and none after the process
    /// dies. Each is allowed `time`.
    fn answer(&mut self, questions: &[Question], time: Duration)
    -> Result<Vec<Response>, Obstacle>;

    /// One response, and what was printed on the way to it. A whole program's standard output is
    /// its answer, so only its standard error counts.
    ///
    /// This may restart a process that was not being listened to. Later calls share the process.
    fn capture(
        &mut self,
        question: Question,
        time: Duration,
    ) -> Result<(Response, String), Obstacle>;

    /// Makes the next question the first that its process sees.
    fn restart(&mut self);

    /// Whether the next question will be the first that its process sees.
    fn is_fresh(&self) -> bool;

    /// The same solution, built from another text.
    fn rewritten(&self, rewrite: Rewrite) -> Result<Box<dyn Runner>, Obstacle>;

    /// Says that this text is likely to be [asked for](Self::rewritten), so that its build can begin.
    fn expect_rewrite(&self, _rewrite: Rewrite) {}

    /// A fresh copy of the solution. If a variable is declared without a value at this
    /// offset, it starts at 0 and not with garbage.
    fn with_zeroed_variable(&self, _offset: Option<usize>) -> Option<Box<dyn Runner>> {
        None
    }

    /// Whether its times are CPU time. A browser can tell only how much time has passed, and that
    /// includes any wait for the processor.
    fn has_cpu_clock(&self) -> bool {
        true
    }

    /// For how long it has slept in all, while it owed an answer.
    fn time_asleep(&self) -> Duration {
        Duration::ZERO
    }

    /// What the user should know about how the solution was built and loaded.
    fn notes(&self) -> Vec<String> {
        Vec::new()
    }
}

/// An input, and the edits that are on while it is answered.
#[derive(Clone, Copy, Debug)]
pub struct Question<'a> {
    /// The arguments.
    pub input: &'a Input,
    /// Passed to the hook of the [prelude](Rewrite::prelude), if there is one.
    pub switch: u64,
}

impl<'a> From<&'a Input> for Question<'a> {
    fn from(input: &'a Input) -> Self {
        Self { input, switch: 0 }
    }
}

/// A changed copy of a solution.
#[derive(Clone, Copy, Debug)]
pub struct Rewrite<'a> {
    /// The whole file, with every line where the user's is.
    pub text: &'a str,
    /// Support code, kept apart so that it moves no line. It is the language's own switch or
    /// instrumentation runtime, whose hook is given the [switch](Question::switch) before each input.
    pub prelude: Option<&'a str>,
}

/// What came of one input.
#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    /// It returned or printed something.
    Answered {
        /// A returned value as JSON spells it, or the words that a program printed.
        text: String,
        /// The time that it took.
        cpu: Duration,
        /// What it counted, if it is a copy that does.
        tally: RunTally,
    },
    /// The error, and then the user's frames as `solution.EXT:LINE`, innermost first.
    Crashed(String),
    /// It was still computing at this limit.
    OutOfTime(Duration),
    /// It had waited for something for this long.
    Asleep(Duration),
    /// It is a copy that counts its steps or its marks, and it used all that it was allowed.
    OutOfSteps,
    /// It used more memory than it may.
    OutOfMemory,
    /// The interpreter cannot recurse as deep as the judge's does. A last line that starts with
    /// `Note: ` is what the user is told about that.
    TooDeep(String),
}
