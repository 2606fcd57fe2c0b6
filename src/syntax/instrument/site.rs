//! What an instrumented copy reports.

use crate::syntax::grammar::Overrun;

/// What starts the line of a mark.
pub const MARKER: char = '\x1e';
/// A mark's number is this many times the index of its site, plus the index of its part.
pub const MOST_PARTS: usize = 20;

/// An instrumented copy of a solution.
pub struct Instrumented {
    /// The whole file. In Python, each function has gained a line.
    pub text: String,
    /// What the text calls.
    pub runtime: &'static str,
    /// What the marks stand for.
    pub sites: Vec<Site>,
    /// What the language does with an index that is out of range.
    pub overrun: Overrun,
}

/// A place in the user's code that reports.
#[derive(Clone, Debug, PartialEq)]
pub struct Site {
    /// What happens there.
    pub action: Action,
    /// The table or function concerned.
    pub name: String,
    /// The line in the user's file.
    pub line: usize,
    /// What it reports. The last part is always printed last.
    pub parts: Vec<SitePart>,
    /// Other lines that bear on it.
    pub origins: Origins,
}

/// What happens at a [`Site`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A function starts.
    Enter,
    /// A function gives its value.
    Return,
    /// A function ends, with a value or without.
    Leave,
    /// A call has come back. Where a cache answered it, no function started.
    Call,
    /// A cell is read.
    Read,
    /// A cell is written.
    Write {
        /// What the cell holds beyond the value reported, as after `cell++`.
        more: i8,
    },
    /// Two values are compared, or the best of some is taken.
    Compare,
    /// A sum that uses a cell or a call is worked out. It may be what one move is worth.
    Term,
}

/// One thing that a [`Site`] reports.
#[derive(Clone, Debug, PartialEq)]
pub enum SitePart {
    /// The table, or the row of it, that the next key goes into.
    Table,
    /// An index, a key, or an argument of a call.
    Key,
    /// A field, which is a key that is known without printing it.
    Field(String),
    /// What a function was given.
    Parameter {
        /// Its name.
        name: String,
        /// Whether the function does more with it than pass it on to itself.
        is_used: bool,
    },
    /// What was read, written or returned. A pair in braces has two.
    Value,
}

/// The lines on which the names at a [`Site`] got their values.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Origins {
    /// Where the table was made, or the function defined.
    pub name: Option<usize>,
    /// Where the key was put together, if it is one variable.
    pub key: Option<usize>,
    /// Where the value started at 0, if it is a best value so far that did.
    pub zero: Option<usize>,
    /// Where the loops around it start, the innermost first.
    pub loops: Vec<usize>,
    /// The names that go into the value, each with the line that last set it, if one did.
    pub ingredients: Vec<(String, Option<usize>)>,
}
