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
    #[error("{0} has one solution, and no stages")]
    OnlyOne(&'static str),
    #[error("{title} has no stage `{asked}`; it has {}", .known.join(" and "))]
    OtherStages { title: &'static str, asked: String, known: Vec<&'static str> },
    #[error("{0} has no code in the `{1}` form")]
    NoFormulation(&'static str, Formulation),
}

/// A whole solution that the judge would take, under a comment that says what it is.
pub fn solution(game: &AnyGame, language: CodeLanguage, wanted: Wanted) -> Result<String, NoCode> {
    let (exercise, title) = (&game.exercise, game.info.title);
    let heading = format!("{title} (LeetCode {})", game.info.number);
    let mark = if language == CodeLanguage::Python { "#" } else { "//" };
    let stages = (1..).zip(exercise.stages);
    let stage = match wanted {
        Wanted::Usual | Wanted::Formulation(Formulation::Margin) => {
            stages.clone().find(|(_, stage)| stage.code == exercise.solution)
        }
        Wanted::Stage(_) if exercise.stages.is_empty() => return Err(NoCode::OnlyOne(title)),
        Wanted::Stage(name) => {
            let known = exercise.stages.iter().map(|stage| stage.name).collect();
            let missing = NoCode::OtherStages { title, asked: name.into(), known };
            Some(stages.clone().find(|(_, stage)| stage.name == name).ok_or(missing)?)
        }
        Wanted::Formulation(formulation) => {
            let code =
                exercise.code_in(formulation).ok_or(NoCode::NoFormulation(title, formulation))?;
            let about = format!("{heading}, in the `{formulation}` form.");
            return Ok(comment(mark, &about) + "\n" + code.text(language));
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
    Ok(comment(mark, &about) + "\n" + code.text(language))
}
