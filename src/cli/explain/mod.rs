//! `ptw explain`.

mod code;
mod exhibits;
mod grid;
mod input;
mod page;
pub mod sheet;
mod text;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::game::lesson::Formulation;
use crate::game::mistakes::Mistake;
use crate::model::words::excerpt;
use crate::teach::example::example;
use crate::teach::explanation::Explanation;
use crate::view::Record;
use anyhow::{Context, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::cli::source::InputArgs;
use crate::cli::{Status, output, system};
use sheet::Sheet;

/// Show how the answer is computed for your input, step by step
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ExplainArgs {
    #[command(flatten)]
    source: InputArgs,
    /// Compare a mistake with the correct method. Give greedy, no-memo, recurrence, loop-order,
    /// tie, base-case, or another mistake that `ptw check` names. If you give no INPUT, ptw chooses
    /// one. A mistake can have several versions: `recurrence:` lists them, and
    /// `recurrence:other-end` shows one
    #[arg(long, value_name = "MISTAKE")]
    mistake: Option<String>,
    /// Choose what each cell of the table holds
    #[arg(long = "as", value_name = "FORM", conflicts_with = "mistake", value_parser = formulations())]
    formulation: Option<Formulation>,
    /// Add the questions that an interviewer may ask next, with their answers
    #[arg(long, conflicts_with_all = ["mistake", "json"])]
    follow_ups: bool,
    /// Print the result, the perfect game and every cell as JSON
    #[arg(long)]
    json: bool,
    /// Save the lesson as a web page with steps, a quiz and a game. In Predict the Winner, the
    /// input can have up to 100 numbers
    #[arg(long, value_name = "FILE", conflicts_with = "json")]
    html: Option<PathBuf>,
    /// Let --html replace an existing file
    #[arg(long, requires = "html")]
    force: bool,
    #[command(flatten)]
    code: code::CodeArgs,
}

const EXAMPLES: &str = "\
For a long input, only some of the steps are shown. In Predict the Winner, the input can have up
to 500 numbers. Use `ptw solve` for a longer input.

Examples:
  ptw explain 1 5 2                       Fill the table, and read the answer from it
  ptw explain --code python               Print a complete solution
  ptw explain --mistake greedy            See why taking the larger end can lose
  ptw explain --stages                    Improve the code from plain recursion to a 1D array
  ptw explain --code cpp --stage memo     Print one of those stages in C++
  ptw explain 1 5 2 --as two-moves        Use another form of the table
  ptw explain --game 1510 7               Explain Stone Game IV for n = 7
  ptw explain 1 5 233 7 --html game.html  Save a web page that works offline";

pub(super) fn formulations() -> impl TypedValueParser<Value = Formulation> {
    let values = Formulation::ALL.map(|one| PossibleValue::new(one.name()).help(one.meaning()));
    PossibleValuesParser::new(values).try_map(|name| name.parse::<Formulation>())
}

pub fn run(args: ExplainArgs) -> anyhow::Result<Status> {
    let game = args.source.game();
    if args.code.is_asked_for() {
        return args.code.run(&args.source, args.formulation).map(|()| Status::Done);
    }
    if let Some(name) = args.mistake.as_deref().and_then(|it| it.strip_suffix(':')) {
        return list_versions(game.flaw(name)?.mistake).map(|()| Status::Done);
    }
    let flaw = args.mistake.as_deref().map(|address| game.flaw(address)).transpose()?;
    let input = match flaw {
        Some(flaw) if !args.source.is_given() && !system::has_piped_input() => {
            example(game, flaw).context("no short input shows this mistake; give your own input")?
        }
        _ => input::read(&args.source)?,
    };
    let mut explanation = Explanation::new(game, input, args.formulation)?;
    let title = game.info.title;
    ensure!(
        !args.follow_ups || !explanation.lesson.follow_ups.is_empty(),
        "the lesson of {title} has no follow-up questions; leave out --follow-ups"
    );
    if let Some(flaw) = flaw {
        explanation = explanation.contrasted(flaw)?;
    }

    if let Some(path) = &args.html {
        write_page(&page::render(&explanation)?, path, args.force)?;
    } else if args.json {
        let mut out = output::plain();
        // As an I/O error, a closed pipe ends the command quietly.
        serde_json::to_writer(&mut out, &Record::of(&explanation)).map_err(io::Error::from)?;
        writeln!(out)?;
        out.flush()?;
    } else {
        let mut sheet = Sheet::default();
        match &explanation.contrast {
            Some(contrast) => {
                text::title(&mut sheet, &explanation);
                exhibits::contrast(&mut sheet, &explanation, contrast);
            }
            None => text::lesson(&mut sheet, &explanation, args.follow_ups),
        }
        sheet.print(&mut output::styled())?;
    }
    Ok(Status::Done)
}

fn list_versions(Mistake { kind, forms, .. }: &Mistake) -> anyhow::Result<()> {
    ensure!(!forms.is_empty(), "{kind} has no versions; leave out the colon");
    let mut sheet = Sheet::default();
    for form in forms {
        sheet.say(output::STRONG, &format!("{kind}:{}", form.name));
        sheet.hanging(2, 0, sheet::PLAIN, &format!("The wrong method {}.", form.does));
    }
    Ok(sheet.print(&mut output::styled())?)
}

fn write_page(page: &str, path: &Path, replace: bool) -> anyhow::Result<()> {
    if path == "-" {
        let mut out = output::plain();
        out.write_all(page.as_bytes())?;
        return Ok(out.flush()?);
    }
    page::save(page, path, replace)?;
    let name = excerpt(&path.to_string_lossy(), 200);
    output::note(format_args!("wrote {name}; open it in a browser"));
    Ok(())
}
