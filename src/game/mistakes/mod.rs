//! The wrong solvers that people write, shared by `explain`, `check` and `generate`.
//!
//! A game lists its [`Mistake`]s. It takes most from [`general`], which needs only its rules, and
//! from [`tables`], whose forms are [`Recipe`]s for filling its table wrongly.

pub mod fill;
mod flaw;
mod form;
pub mod general;
pub mod intervals;
mod kind;
pub mod opponents;
pub mod recipe;
pub mod recurrence;
pub mod tables;
pub mod ties;
pub mod turns;

pub use self::flaw::{Flaw, UnknownMistake};
pub use self::form::{Form, Tables, Working};
pub use self::kind::MistakeKind;
pub use self::recipe::Recipe;

/// A family of wrong solvers with one cause, in one game.
#[derive(Debug)]
pub struct Mistake {
    /// The cause.
    pub kind: MistakeKind,
    /// What is wrong, in a sentence.
    pub summary: &'static str,
    /// How to fix it, without giving the solution away.
    pub advice: &'static str,
    /// The forms that it takes, the commonest first. One that answers do not give away has none.
    pub forms: Vec<Form>,
}

impl Mistake {
    /// The same, with some rarer forms.
    #[must_use]
    pub fn and(mut self, forms: impl IntoIterator<Item = Form>) -> Self {
        self.forms.extend(forms);
        self
    }

    /// The same, without a form that is right in this game.
    #[must_use]
    pub fn without(mut self, name: &str) -> Self {
        self.forms.retain(|form| form.name != name);
        self
    }
}
