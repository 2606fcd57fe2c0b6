//! `ptw explain --code` and `--stages`: the code behind the table.

use std::io::Write;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser};

use super::exhibits;
use super::sheet::{PLAIN, Sheet};
use crate::cli::output::{self, STRONG};
use crate::cli::source::InputArgs;
use crate::game::AnyGame;
use crate::game::exercise::CodeLanguage;
use crate::game::lesson::Formulation;
use crate::game::mistakes::Flaw;
use crate::games::CATALOGUE;
use crate::model::input::Input;
use crate::teach::code::{NoCode, Wanted, solution};
use crate::teach::example::example;
use crate::teach::explanation::Explanation;

impl clap::ValueEnum for CodeLanguage {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let aliases: &[&str] = match self {
            Self::Python => &["py", "python3"],
            Self::Cpp => &["c++"],
            Self::Java => &[],
            Self::Javascript => &["js"],
        };
        Some(PossibleValue::new(self.name()).aliases(aliases))
    }
}

/// The stage that a game without stages has.
const DEFAULT_STAGE: &str = "table";

/// LeetCode's longest row, on which the stages are compared if no row is given.
fn usual_size(game: &AnyGame) -> u64 {
    *game.info.limits.size.end()
}

#[derive(clap::Args)]
#[group(id = "in-code", multiple = true, conflicts_with_all = ["mistake", "json", "html"])]
pub struct CodeArgs {
    /// Print only the code of a complete solution, in this language
    #[arg(long, value_name = "LANGUAGE", ignore_case = true)]
    code: Option<CodeLanguage>,
    /// Print this stage of the solution. Without --code, the language is Python [default: the usual
    /// solution]
    #[arg(long, value_parser = stage_names())]
    stage: Option<String>,
    /// Show every stage of the solution: what changes, the code, and its cost
    #[arg(long, conflicts_with = "stage")]
    stages: bool,
}

impl CodeArgs {
    pub fn is_asked_for(&self) -> bool {
        self.code.is_some() || self.stage.is_some() || self.stages
    }

    pub fn run(&self, source: &InputArgs, formulation: Option<Formulation>) -> Result<()> {
        let (game, language) = (source.game(), self.code.unwrap_or(CodeLanguage::Python));
        let input = source.is_given().then(|| super::input::read(source)).transpose()?;
        let formulation = formulation.filter(|&it| it != Formulation::Margin);
        let wanted = match (formulation, self.stage.as_deref(), self.stages) {
            (None, _, true) => return walk(game, language, input.as_ref()),
            (None, None, _) => Wanted::Usual,
            (None, Some(DEFAULT_STAGE), _) if game.exercise.stages.is_empty() => Wanted::Usual,
            (None, Some(stage), _) => Wanted::Stage(stage),
            (Some(formulation), None, false) => Wanted::Formulation(formulation),
            (Some(_), ..) => {
                anyhow::bail!(
                    "only the `margin` form has stages; remove --as, or do not ask for stages"
                )
            }
        };
        let mut out = output::plain();
        out.write_all(solution(game, language, wanted)?.as_bytes())?;
        Ok(out.flush()?)
    }
}

fn stage_names() -> PossibleValuesParser {
    // The first game has every stage that any has.
    CATALOGUE[0].exercise.stages.iter().map(|stage| stage.name).into()
}

/// Walks through the stages: what changes at each, and what it then costs on the user's input.
fn walk(game: &'static AnyGame, language: CodeLanguage, input: Option<&Input>) -> Result<()> {
    let (stages, size) = (game.exercise.stages, input.map_or(usual_size(game), Input::size));
    anyhow::ensure!(!stages.is_empty(), NoCode::OnlyOne(game.info.title));
    let mut sheet = Sheet::default();
    sheet.say(STRONG, &format!("{} in {}, stage by stage", game.info.title, language.title()));
    for (number, stage) in (1..).zip(stages) {
        sheet.heading(&format!("{number}. {}", stage.title));
        sheet.paragraph(stage.change);
        stage.code.text(language).lines().for_each(|line| sheet.verbatim(0, PLAIN, line));
        let work = (stage.work)(size);
        sheet.paragraph(&format!("This takes {}. At n = {size}: {work}.", stage.cost));
        if let Some(flaw) = stage.mistake.and_then(|kind| game.mistake(kind)).map(Flaw::from)
            && let Some(input) = input.cloned().or_else(|| example(game, flaw))
        {
            let explanation = Explanation::new(game, input, None)?.contrasted(flaw)?;
            explanation.contrast.iter().for_each(|it| exhibits::all(&mut sheet, &explanation, it));
        }
    }
    sheet.say(PLAIN, "To print only the code of one stage:");
    let (language, last) = (language.name(), stages[stages.len() - 1].name);
    let explain = crate::cli::command_line::command("explain", game);
    sheet.verbatim(2, PLAIN, &format!("{explain} --code {language} --stage {last}"));
    Ok(sheet.print(&mut output::styled())?)
}
