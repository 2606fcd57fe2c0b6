//! `ptw solve`: the result of perfect play, for each game in the input.

mod line;
mod pen;
mod report;
mod wording;

use crate::game::judge::Judge;
use crate::model::cpu;
use crate::read::{Inputs, Keep, Layout, Scanner};
use anyhow::{Context, Result, ensure};

use crate::cli::source::{self, InputArgs};
use crate::cli::{Status, output, system};
use report::ResultPrinter;
use wording::{ResultFormat, Wording};

/// Show who wins with perfect play, and by how much
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct SolveArgs {
    #[command(flatten)]
    input: InputArgs,
    /// Show a perfect game, move by move
    #[arg(long)]
    line: bool,
    /// Print one JSON object for each input
    #[arg(long)]
    json: bool,
    /// Read this judge's input format, and print exactly the output that the judge expects
    #[arg(long, value_name = "JUDGE", conflicts_with_all = ["json", "line"])]
    judge: Option<Judge>,
    /// The maximum number of threads [default: one per core, up to 8]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

const EXAMPLES: &str = "\
Examples:
  ptw solve 1 5 2                         Solve Predict the Winner
  ptw solve \"nums = [1,5,233,7]\"          Paste an input from LeetCode
  ptw solve --line 1 5 233 7              Also show the moves of a perfect game
  ptw solve --game iii 1 2 3 7            Solve Stone Game III
  ptw solve --game vi \"[1,3]\" \"[2,1]\"     Give Alice's values, then Bob's
  ptw solve --json inputs.txt             Solve every input in a file, and print JSON
  ptw solve --column score results.csv    Read one column of a CSV file
  ptw solve --judge cses < 1.in           Print the answer that CSES expects";

pub fn run(args: SolveArgs) -> Result<Status> {
    let game = args.input.game();
    let origins = args.input.origins()?;
    let mut options = args.input.options(&origins);
    options.threads = args.threads.map_or(options.threads, usize::from);
    if let Some(name) = std::env::var_os("PTW_SCANNER") {
        let scanner = scanner_called(&name.to_string_lossy())?;
        cpu::limit_vectors(scanner.bits());
        options.scanner = Some(scanner);
    }
    if let Some(judge) = args.judge {
        ensure!(
            judge.sets(&game.info),
            "{} does not have {}\n  help: use --judge leetcode, or leave out --game",
            judge.name(),
            game.info.title
        );
        let layout = match judge {
            Judge::Leetcode => Layout::Lines,
            Judge::Gfg => Layout::Cases,
            _ => Layout::Counted,
        };
        options.layout = options.layout.or(Some(layout));
        options.commas_separate = true;
        // The other judges set only one game.
        options.is_game_chosen |= judge != Judge::Leetcode;
    }
    system::refuse_overcommit();

    let format = match args.judge {
        Some(judge) => ResultFormat::Judge(judge),
        None if args.json => ResultFormat::Json,
        None => ResultFormat::Text,
    };
    let wording = Wording::new(&game.info, format, origins.len() > 1);
    let mut report = ResultPrinter::new(output::plain(), game, wording, args.line);
    let keep = if args.line { Keep::Row { longest: u64::MAX } } else { Keep::Ending };
    let inputs = Inputs::new(game, keep);
    source::read_all(&origins, &options, inputs, &mut |origin, found| report.take(origin, found))?;
    report.finish()
}

fn scanner_called(wanted: &str) -> Result<Scanner> {
    let here = || Scanner::all().filter_map(|(name, scanner)| Some((name, scanner?)));
    here().find_map(|(name, scanner)| (name == wanted).then_some(scanner)).with_context(|| {
        let names = here().map(|(name, _)| name).collect::<Vec<_>>().join(", ");
        format!("PTW_SCANNER is {wanted:?}, but this processor supports only these: {names}")
    })
}
