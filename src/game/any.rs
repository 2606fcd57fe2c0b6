//! A game with its type erased.

use std::sync::LazyLock;

use super::board::Show;
use super::exercise::Exercise;
use super::info::Info;
use super::lesson::{Formulation, Lesson, Teach};
use super::mistakes::{Flaw, Mistake, MistakeKind, UnknownMistake};
use super::position::{self, Position};
use super::positions::UsualTable;
use super::solve::Solve;
use crate::model::ending::Ending;
use crate::model::input::Input;
use crate::model::progress::{Progress, QUIETLY};
use crate::model::rules::Contest;
use crate::model::stream::Stream;
use crate::{Error, Score};

/// Sets up a game and returns its first position.
type Opener = fn(Input, Progress<'_>) -> Result<Box<dyn Position>, Error>;

/// A game as the catalogue lists it. The commands know games only in this form.
pub struct AnyGame {
    /// Its names, signature and limits.
    pub info: Info,
    /// Its statement, and its solutions in code.
    pub exercise: Exercise,
    /// What the players compete for.
    pub contest: Contest,
    /// See [`Teach::FORMULATIONS`].
    pub formulations: &'static [Formulation],
    /// See [`Solve::STREAM`].
    pub stream: Option<fn() -> Box<dyn Stream>>,
    /// See [`Solve::ROW_LIMIT`].
    pub row_limit: u64,
    /// The table that people solve it with, if they use one.
    pub table: Option<UsualTable>,
    value: fn(&Input, Progress<'_>) -> Result<Score, Error>,
    conclude: fn(Score, Score) -> Ending,
    open: Opener,
    lesson: fn(&Input, Option<Formulation>) -> Result<Lesson, Error>,
    mistakes: LazyLock<Vec<Mistake>>,
}

impl AnyGame {
    /// A game, with its exercise, its table and the wrong solutions that people write for it.
    pub const fn of<G: Solve + Show + Teach>(
        exercise: Exercise,
        table: Option<UsualTable>,
        mistakes: fn() -> Vec<Mistake>,
    ) -> Self {
        Self {
            info: G::INFO,
            exercise,
            contest: G::CONTEST,
            formulations: G::FORMULATIONS,
            stream: G::STREAM,
            row_limit: G::ROW_LIMIT,
            table,
            value: G::solve,
            conclude: G::conclude,
            open: position::open::<G>,
            lesson: |input, formulation| {
                let game = G::new(input.clone(), QUIETLY)?;
                formulation.map_or_else(|| game.lesson(), |formulation| game.lesson_as(formulation))
            },
            mistakes: LazyLock::new(mistakes),
        }
    }

    /// How the game ends under perfect play.
    pub fn solve(&self, input: &Input, progress: Progress<'_>) -> Result<Ending, Error> {
        Ok(self.conclude((self.value)(input, progress)?, input.total()))
    }

    /// See [`Solve::conclude`].
    pub fn conclude(&self, value: Score, total: Score) -> Ending {
        (self.conclude)(value, total)
    }

    /// The position before the first move.
    pub fn open(&self, input: Input, progress: Progress<'_>) -> Result<Box<dyn Position>, Error> {
        (self.open)(input, progress)
    }

    /// The method worked on an input within [`Info::lesson_limit`], in one of the game's
    /// formulations or else the usual way.
    pub fn lesson(&self, input: &Input, formulation: Option<Formulation>) -> Result<Lesson, Error> {
        if let Some(asked) = formulation.filter(|asked| !self.formulations.contains(asked)) {
            let title = self.info.title;
            return Err(Error::Unplayable(format!(
                "{title} has only one lesson, so it has no `{asked}` form"
            )));
        }
        (self.lesson)(input, formulation)
    }

    /// The wrong solutions that people write for it.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// Its mistake of this kind, if people make that one here.
    pub fn mistake(&self, kind: MistakeKind) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.kind == kind)
    }

    /// The mistake or form at an address such as `greedy` or `recurrence:other-end`.
    pub fn flaw(&'static self, address: &str) -> Result<Flaw, UnknownMistake> {
        Flaw::find(self.info.title, self.mistakes(), address)
    }
}

impl std::fmt::Debug for AnyGame {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.info.slug)
    }
}
