//! Naming a mistake, or one form of it.

use std::fmt;

use super::{Form, Mistake, MistakeKind};
use crate::model::words::excerpt;

/// A mistake, in one form or in any. It displays as its address: `recurrence:other-end`.
#[derive(Clone, Copy, Debug)]
pub struct Flaw {
    /// The mistake.
    pub mistake: &'static Mistake,
    /// Which of its forms is meant, if a particular one is.
    pub form: Option<&'static Form>,
}

/// An address that a game does not have. The text lists those that it does.
#[derive(Debug, thiserror::Error)]
#[error("{owner} has no {what} \"{}\"; it has {}", excerpt(.asked, 30), if .known.is_empty() { "none".into() } else { .known.join(", ") })]
pub struct UnknownMistake {
    owner: &'static str,
    what: &'static str,
    asked: String,
    known: Vec<&'static str>,
}

impl Flaw {
    /// The flaw at an address, among the mistakes of the game with this title.
    pub fn find(
        title: &'static str,
        mistakes: &'static [Mistake],
        address: &str,
    ) -> Result<Self, UnknownMistake> {
        let (name, form) = address.split_once(':').unzip();
        let mistake =
            named((title, "mistake"), name.unwrap_or(address), mistakes, |m| m.kind.name())?;
        let owner = (mistake.kind.name(), "version");
        let form = form.map(|name| named(owner, name, &mistake.forms, |form| form.name));
        Ok(Self { mistake, form: form.transpose()? })
    }

    /// The forms that show it in a game with these mistakes, the commonest first. Greed stands in
    /// for `no-search`, as the commonest rule. Only a mistake that gives right answers has none.
    pub fn forms(self, mistakes: &'static [Mistake]) -> &'static [Form] {
        let greedy = || mistakes.iter().find(|mistake| mistake.kind == MistakeKind::Greedy);
        let stand_in = (self.mistake.kind == MistakeKind::NoSearch).then(greedy).flatten();
        self.form.map_or(&stand_in.unwrap_or(self.mistake).forms, std::slice::from_ref)
    }
}

fn named<T>(
    (owner, what): (&'static str, &'static str),
    asked: &str,
    items: &'static [T],
    name: fn(&T) -> &'static str,
) -> Result<&'static T, UnknownMistake> {
    items.iter().find(|item| name(item) == asked).ok_or_else(|| UnknownMistake {
        owner,
        what,
        asked: asked.into(),
        known: items.iter().map(name).collect(),
    })
}

impl From<&'static Mistake> for Flaw {
    fn from(mistake: &'static Mistake) -> Self {
        Self { mistake, form: None }
    }
}

impl fmt::Display for Flaw {
    /// The commonest form goes by the name of its mistake.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.form.filter(|form| form.name != self.mistake.forms[0].name) {
            Some(form) => write!(f, "{}:{}", self.mistake.kind, form.name),
            None => write!(f, "{}", self.mistake.kind),
        }
    }
}
