//! What this layer must be told about a language. Each folder of `lang/` fills it in.

use super::splice::{Splice, Wrap};
use super::tree::{Node, NodeQuery};

/// How a language is read and rewritten.
pub struct Grammar {
    pub query: NodeQuery,
    pub recovery: Recovery,
    pub redefinition: Redefinition,
    /// Whether a method's first parameter is its object, whatever its name.
    pub methods_take_self: bool,
    /// Whether the judge passes a length after each row.
    pub passes_lengths: bool,
    /// Whether the judge's function is `stone_game`, and not `stoneGame`.
    pub has_snake_case: bool,
    /// The names, where they are declared, of the numbers that start with whatever was in memory.
    pub unset_variables: for<'t> fn(root: Node<'t>) -> Vec<Node<'t>>,
    /// None if small edits are not tried in the language.
    pub edits: Option<&'static EditSpelling>,
    /// None if it is not instrumented.
    pub instrument: Option<&'static InstrumentSpelling>,
}

/// How to find the definitions in a file that the grammar cannot read, though its compiler may.
#[derive(Clone, Copy, PartialEq)]
pub enum Recovery {
    None,
    /// Methods that were saved without their class are read inside one.
    InAClass,
    /// The bodies of functions are left out, since macros in them confuse the grammar.
    WithoutBodies,
}

/// When two definitions in one place may have the same name.
#[derive(Clone, Copy, PartialEq)]
pub enum Redefinition {
    Never,
    /// If their parameters differ.
    Overloads,
    /// If they are not functions, as with two `impl` blocks.
    Reopens,
}

/// How a language spells what the edits write. In a template, `{}` stands for code.
pub struct EditSpelling {
    /// Whether a compiler refuses an edit of the wrong type.
    pub is_typed: bool,
    /// Whether an argument or a new variable may be a reference to what it is given.
    pub has_references: bool,
    /// Whether assigning to a name makes it local to its function.
    pub assignment_declares: bool,
    pub not: &'static str,
    /// False and true.
    pub truths: [&'static str; 2],
    /// How the statements start that print to standard output.
    pub prints: &'static [&'static str],
    pub phrases: Phrases,
    /// The function for the larger of two numbers, given the whole file.
    pub max: fn(file: &str) -> Option<&'static str>,
    /// Beyond any score, in a variable of 32 bits and in one of 64. Negating it cannot overflow.
    pub infinity: [&'static str; 2],
    /// A template for the sum of a row.
    pub sum: Option<&'static str>,
    /// A template for the length of a row.
    pub length: Option<&'static str>,
    /// The sum of the stones `from..to`.
    pub range_sum: fn(row: &str, from: &str, to: &str) -> Option<String>,
    /// Each type of 32 bits, with the one of 64 that can take its place.
    pub wider: &'static [[&'static str; 2]],
    pub division: Division,
    /// What a method calls its object.
    pub this: &'static str,
    /// What a `for` over these values would run over, to run the other way.
    pub reversed: fn(values: Node) -> Option<String>,
    /// For an expression that makes a table of one shared row, another that makes separate rows.
    pub separate_rows: fn(Node) -> Option<String>,
    /// The changes that let a recursive function keep its results.
    pub memoize: fn(function: Node) -> Vec<Splice>,
    pub switch: SwitchSpelling,
}

/// How a language spells new statements. Each is one line, and is given its parts without a `;`.
pub struct Phrases {
    /// An expression that is one of two.
    pub either: fn(test: &str, then: &str, otherwise: &str) -> String,
    /// A statement that is run only if a test holds.
    pub guarded: fn(test: &str, statement: &str) -> String,
    /// A statement that is run for each `k` below a count.
    pub for_each_k: fn(count: &str, statement: &str, is_typed: bool) -> String,
    /// Code that stores a value in a cell, and returns it.
    pub store_and_return: fn(cell: &str, value: &str) -> String,
}

/// How a language divides whole numbers.
#[derive(Clone, Copy)]
pub enum Division {
    /// By `/`, if both operands have whole types.
    ByType,
    /// By this operator, in place of `/`.
    Operator(&'static str),
    /// By this function of the exact quotient.
    Function(&'static str),
}

/// How a language spells a text that holds many edits, and that counts its steps.
pub struct SwitchSpelling {
    pub runtime: &'static str,
    /// What comes before the runtime's names: `on`, `step`, `keep` and `took`.
    pub prefix: &'static str,
    /// What stands between a step and an expression that is worked out after it.
    pub then: &'static str,
    /// What goes around a block or a body, to take the `step` first if there is one.
    pub around_body: fn(body: Node, step: Option<&str>) -> Option<Wrap>,
    pub choice: fn(&SwitchChoice) -> String,
}

/// A piece of code, in each form that an edit gives it.
pub struct SwitchChoice<'a> {
    /// The runtime's [prefix](SwitchSpelling::prefix). Each arm must begin a line that has
    /// `on[number]` on it, since that is how a compiler's error is traced to its edit.
    pub prefix: &'a str,
    pub node: Node<'a>,
    pub is_statement: bool,
    /// Each edit's number, and the code as it leaves it.
    pub arms: Vec<(usize, String)>,
    pub unedited: String,
}

/// How a language spells an instrumented copy.
pub struct InstrumentSpelling {
    pub runtime: &'static str,
    /// What comes before `see` and `table`, the runtime's two functions.
    pub prefix: &'static str,
    /// What goes before and after a function's body so that the mark `$` is printed when it ends.
    pub frame: [&'static str; 2],
    /// Whether blocks are marked by indentation, and not by braces.
    pub is_indented: bool,
    /// Whether an assignment is an expression.
    pub assignment_has_value: bool,
    /// Whether the compiler may need to know the value of an expression outside any function.
    pub has_constant_globals: bool,
    /// Whether a call may be answered by a cache that the source does not show.
    pub has_caches: bool,
    pub overrun: Overrun,
}

/// What a language does with an index that is out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overrun {
    /// It stops, unless the index is negative: that counts from the end.
    Wraps,
    /// It stops.
    Stops,
    /// A read gives `undefined`, and a write makes room.
    Undefined,
    /// It touches other memory.
    Unchecked,
}
