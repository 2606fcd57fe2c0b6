//! A model solution, and the stages that lead to it.

use serde::{Deserialize, Serialize};

use super::problem::Problem;
use crate::game::AnyGame;
use crate::game::exercise::CodeLanguage;
use crate::game::judge::Judge;
use crate::game::lesson::Formulation;
use crate::game::mistakes::MistakeKind;
use crate::lang::Language;
use crate::teach::code::{self, Wanted};

/// Which solution is wanted. What a game does not have gives way to what it does.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CodeRequest {
    language: Option<String>,
    stage: Option<String>,
    formulation: Option<Formulation>,
    /// The n at which to count each stage's work.
    size: u64,
}

/// A solution to read and copy.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CodeView {
    code: String,
    language: &'static str,
    /// The name and the title of each language that there is code in.
    languages: Vec<(&'static str, &'static str)>,
    stages: Vec<StageView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct StageView {
    name: &'static str,
    title: &'static str,
    cost: &'static str,
    /// What that comes to on the user's row.
    work: String,
    /// The name of the mistake that it makes, if that is worth showing.
    mistake: Option<&'static str>,
    /// Whether this is the code on show.
    chosen: bool,
}

impl CodeView {
    pub fn of(game: &AnyGame, asked: &CodeRequest) -> Result<Self, Problem> {
        let formulation = asked.formulation.filter(|&it| game.exercise.code_in(it).is_some());
        let stages = if formulation.is_some() { &[] } else { game.exercise.stages };
        let stage = stages.iter().find(|stage| Some(stage.name) == asked.stage.as_deref());
        let wanted = (formulation.map(Wanted::Formulation))
            .unwrap_or(stage.map_or(Wanted::Usual, |stage| Wanted::Stage(stage.name)));
        let language =
            asked.language.as_deref().and_then(CodeLanguage::named).unwrap_or(CodeLanguage::Python);
        let listing = stage.map_or(game.exercise.solution, |stage| stage.code);
        let stages = stages.iter().map(|stage| StageView {
            name: stage.name,
            title: stage.title,
            cost: stage.cost,
            work: (stage.work)(asked.size),
            mistake: stage.mistake.map(MistakeKind::name),
            chosen: stage.code == listing,
        });
        Ok(Self {
            code: code::solution(game, language, wanted).map_err(Problem::new)?,
            language: language.name(),
            languages: CodeLanguage::ALL.map(|it| (it.name(), it.title())).into(),
            stages: stages.collect(),
        })
    }
}

/// The file to start from on LeetCode, in a language that the app can run.
pub fn starter(game: &'static AnyGame, language: &str) -> Result<String, Problem> {
    let code = Language::named(language).map(|it| code::starter(game, Judge::Leetcode, it));
    code.ok_or_else(|| Problem::new("the app runs only Python, C++ and JavaScript"))
}
