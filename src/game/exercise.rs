//! A game as a problem to solve in code: its statement, and the solutions to learn from.

use super::approach::Approach;
use super::lesson::Formulation;
use super::mistakes::MistakeKind;

/// A game as a problem to solve in code.
pub struct Exercise {
    /// The rules in full.
    pub statement: &'static str,
    /// What LeetCode's function is to return.
    pub question: &'static str,
    /// The rows of two inputs. A number is a row of one.
    pub examples: [&'static [&'static [i64]]; 2],
    /// The way in, for someone who has no method yet.
    pub approach: Approach,
    /// The usual solution.
    pub solution: ModelSolution,
    /// The steps from a first solution to the best, if the game is taught in steps.
    pub stages: &'static [CodeStage],
    /// The code of each formulation but the usual solution's.
    pub formulations: &'static [(Formulation, ModelSolution)],
}

impl Exercise {
    /// An exercise with one solution.
    pub const fn new(
        statement: &'static str,
        question: &'static str,
        examples: [&'static [&'static [i64]]; 2],
        approach: Approach,
        solution: ModelSolution,
    ) -> Self {
        Self { statement, question, examples, approach, solution, stages: &[], formulations: &[] }
    }

    /// The solution in a formulation other than the usual one's, if there is one.
    pub fn code_in(&self, formulation: Formulation) -> Option<ModelSolution> {
        self.formulations.iter().find(|(known, _)| *known == formulation).map(|&(_, code)| code)
    }
}

/// One step on the way to the best solution.
pub struct CodeStage {
    /// The name that asks for it.
    pub name: &'static str,
    /// The name in prose.
    pub title: &'static str,
    /// What changes from the stage before, and why that helps.
    pub change: &'static str,
    /// Its time and space.
    pub cost: &'static str,
    /// What that comes to on a row of this length.
    pub work: fn(u64) -> String,
    /// The code.
    pub code: ModelSolution,
    /// The mistake that it makes, if that is worth showing on the user's row.
    pub mistake: Option<MistakeKind>,
}

impl CodeStage {
    /// The two stages of a Stone Game that has a table. `work` counts its positions.
    pub const fn memo_and_table(
        [memo, table]: [ModelSolution; 2],
        cost: &'static str,
        work: fn(u64) -> String,
    ) -> [Self; 2] {
        let change = "Write the recurrence as a recursive function. Store the value of each \
                      position in a memo when you first compute it.";
        let memo =
            Self { name: "memo", title: "A memo", change, cost, work, code: memo, mistake: None };
        let change = "Compute the same values with loops. Each call becomes a cell. Fill each \
                      cell after the cells that it reads. There is no recursion, so the stack \
                      cannot overflow.";
        let table = Self { name: "table", title: "A table", change, code: table, ..memo };
        [memo, table]
    }
}

/// One solution, in each [`CodeLanguage`] in order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ModelSolution(pub [&'static str; 4]);

impl ModelSolution {
    /// The solution in one language.
    pub fn text(&self, language: CodeLanguage) -> &'static str {
        self.0[language as usize]
    }
}

/// A language that the model solutions are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeLanguage {
    Python,
    Cpp,
    Java,
    Javascript,
}

impl CodeLanguage {
    pub const ALL: [Self; 4] = [Self::Python, Self::Cpp, Self::Java, Self::Javascript];

    /// The language of this name, if there are solutions in it.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.name() == name)
    }

    /// The name that asks for it.
    pub fn name(self) -> &'static str {
        ["python", "cpp", "java", "javascript"][self as usize]
    }

    /// The name in prose.
    pub fn title(self) -> &'static str {
        ["Python", "C++", "Java", "JavaScript"][self as usize]
    }
}

/// The text of a file in `assets/solutions`.
macro_rules! model_solution {
    ($($path:literal),+) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/solutions/", $($path),+))
    };
}

/// The [`ModelSolution`] of the four files with this name.
macro_rules! listing {
    ($name:literal) => {
        $crate::game::exercise::ModelSolution([
            $crate::game::exercise::model_solution!("python/", $name, ".py"),
            $crate::game::exercise::model_solution!("cpp/", $name, ".cpp"),
            $crate::game::exercise::model_solution!("java/", $name, ".java"),
            $crate::game::exercise::model_solution!("javascript/", $name, ".js"),
        ])
    };
}

pub(crate) use {listing, model_solution};
