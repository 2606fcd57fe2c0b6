//! Code for a learner: a file to start from, and the solutions to compare theirs with.

mod comment;
mod starter;

use comment::comment;
pub use starter::starter;

use crate::game::AnyGame;
use crate::game::exercise::CodeLanguage;
use crate::game::lesson::Formulation;

/// Which of a game's solutions is wanted.
#[derive(Clone, Copy, Debug)]
pub enum Wanted<'a> {
    /// The one that the lesson teaches.
    Usual,
    /// The stage of this name.
    Stage(&'a str),
    /// The one whose cells hold this.
    Formulation(Formulation),
}

/// Why there is no such solution.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoCode {
    #[error("{0} has one solution, and no stages or other formulations")]
    OnlyOne(&'static str),
    #[error("the code of the `{0}` formulation is in Python only")]
    OnlyPython(Formulation),
}

/// A whole solution that the judge would take, under a comment that says what it is.
pub fn solution(game: &AnyGame, language: CodeLanguage, wanted: Wanted) -> Result<String, NoCode> {
    let (exercise, only_one) = (&game.exercise, NoCode::OnlyOne(game.info.title));
    let heading = format!("{} (LeetCode {})", game.info.title, game.info.number);
    let stages = (1..).zip(exercise.stages);
    let stage = match wanted {
        Wanted::Usual | Wanted::Formulation(Formulation::Margin) => {
            stages.clone().find(|(_, stage)| stage.code == exercise.solution)
        }
        Wanted::Stage(name) => {
            Some(stages.clone().find(|(_, stage)| stage.name == name).ok_or(only_one)?)
        }
        Wanted::Formulation(formulation) => {
            let (_, code) = (exercise.formulations.iter())
                .find(|(known, _)| *known == formulation)
                .ok_or(only_one)?;
            if language != CodeLanguage::Python {
                return Err(NoCode::OnlyPython(formulation));
            }
            let about = format!("{heading}, in the `{formulation}` formulation.");
            return Ok(comment("#", &about) + "\n" + code);
        }
    };
    let (about, code) = match stage {
        Some((number, stage)) => {
            let (count, title) = (stages.count(), stage.title.to_lowercase());
            let place = format!("{heading}, stage {number} of {count}: {title}.");
            (format!("{place}\n\n{}\nIt takes {}.", stage.change, stage.cost), stage.code)
        }
        None => (format!("{heading}\n{}", game.info.rule), exercise.solution),
    };
    let mark = if language == CodeLanguage::Python { "#" } else { "//" };
    Ok(comment(mark, &about) + "\n" + code.text(language))
}
