//! One input, with all that there is to say about it.

use super::contrast::{Columns, Contrast};
use super::narration::{NarratedMove, perfect_game, tally};
use crate::Error;
use crate::game::lesson::{Formulation, Lesson, shown};
use crate::game::position::Position;
use crate::game::{AnyGame, QUIETLY};
use crate::model::ending::Ending;
use crate::model::input::Input;
use crate::model::rules::Contest;

/// What text, JSON and the page all render.
pub struct Explanation {
    /// The game.
    pub game: &'static AnyGame,
    /// Its input.
    pub input: Input,
    /// Its first position.
    pub start: Box<dyn Position>,
    /// How it ends.
    pub ending: Ending,
    /// How the table is written, if not in the usual way.
    pub formulation: Option<Formulation>,
    /// The method, worked.
    pub lesson: Lesson,
    /// A perfect game.
    pub line: Vec<NarratedMove>,
    /// A wrong method beside the right one, if one was asked for.
    pub contrast: Option<Contrast>,
}

impl Explanation {
    /// Works out an input that is within the game's lesson limit.
    pub fn new(
        game: &'static AnyGame,
        input: Input,
        formulation: Option<Formulation>,
    ) -> Result<Self, Error> {
        let start = game.open(input.clone(), QUIETLY)?;
        let line = perfect_game(start.as_ref())?;
        let (ending, lesson) = (game.solve(&input, QUIETLY)?, game.lesson(&input, formulation)?);
        Ok(Self { game, input, start, ending, formulation, lesson, line, contrast: None })
    }

    /// The perfect game, with the cell that each move is made from.
    pub fn perfect_game(&self) -> Columns {
        let grid = &self.lesson.grid;
        let rows = self.line.iter().enumerate().map(|(index, step)| {
            let cell = grid.trace.get(index).map(|&cell| &grid.cells[cell]);
            vec![
                format!("{}.", index + 1),
                cell.map_or_else(String::new, |cell| {
                    format!("{} = {}", cell.name, shown(cell.value))
                }),
                step.sentence(&self.game.info),
                tally(self.game.contest, step.scores),
            ]
        });
        let cell = if grid.trace.is_empty() { "" } else { "Cell" };
        let score = if self.game.contest == Contest::WinOrLose { "" } else { "Score" };
        Columns::new(&["", cell, "Move", score], rows)
    }
}
