//! The code that a learner starts from.

use crate::game::info::{Returns, Takes};

/// An unfinished function and an unfinished program. Each builds as it is, and stops with the words
/// by which `check` knows unfinished code.
pub struct Starter {
    pub function: fn(&Stub) -> String,
    pub program: &'static str,
}

/// The function that a judge asks for.
pub struct Stub {
    pub name: &'static str,
    pub rust_name: &'static str,
    pub arguments: &'static [&'static str],
    pub takes: Takes,
    pub returns: Returns,
    /// GeeksforGeeks puts it in a class in JavaScript too.
    pub is_always_a_method: bool,
}

impl Stub {
    /// The parameters, each written as `row` or `number` with its name in place of `_`.
    pub(super) fn parameters(&self, row: &str, number: &str) -> Vec<String> {
        let pattern = if self.takes == Takes::Number { number } else { row };
        self.arguments.iter().map(|name| pattern.replace('_', name)).collect()
    }

    /// The parameter list, and the return type out of those for a boolean, a number and a word.
    pub(super) fn typed(
        &self,
        [row, number]: [&str; 2],
        returns: [&'static str; 3],
    ) -> (String, &'static str) {
        let kinds = [Returns::Bool, Returns::Number, Returns::Word];
        let kind = kinds.iter().position(|&kind| kind == self.returns).unwrap_or(0);
        (self.parameters(row, number).join(", "), returns[kind])
    }
}
