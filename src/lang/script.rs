//! A solution as a browser loads it.

use super::messages::Obstacle;
use super::subject::Subject;

/// How a browser runs a language.
pub struct InBrowser {
    pub script: fn(&ScriptJob) -> Result<Script, Obstacle>,
    /// It is up to this many times slower there.
    pub slowdown: u32,
    /// Whether the judge gives it far more stack than a browser does.
    pub lacks_stack: bool,
}

/// What a language needs to make a [`Script`].
pub struct ScriptJob<'a> {
    pub subject: Subject<'a>,
    /// Whether this is a copy that comes with support code.
    pub has_prelude: bool,
    /// The [way](Script::way) in which the user's own text was built, if this is a copy of it.
    pub way: Option<usize>,
    /// Has the browser compile a script. An interpreter needs no such step.
    pub compile: &'a dyn Fn(&Script) -> Result<(), Obstacle>,
}

/// A solution as an interpreter or a compiler is given it.
#[derive(Default)]
pub struct Script {
    /// The code, with every line where the user's is.
    pub text: String,
    /// Whether it needs Python 2's built-ins and arithmetic.
    pub is_python2: bool,
    /// For a compiler.
    pub flags: Vec<&'static str>,
    /// Which of a language's ways to build it this is.
    pub way: usize,
    /// What a user should know about how it was read.
    pub notes: Vec<String>,
}
