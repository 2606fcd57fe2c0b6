//! The arguments of `ptw check`.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use crate::game::AnyGame;
use crate::game::judge::Judge;
use crate::game::lesson::Formulation;
use crate::lang::Language;

/// Run your own solution, find a small input that it fails on, and show where the fault is
///
/// This runs the code, with your own compiler or interpreter and with your own permissions. Time,
/// memory and output are capped, but it is no sandbox: check only code that you would run yourself.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct CheckArgs {
    #[arg(value_name = "PATH", required_unless_present = "command", help = paths_help())]
    pub(super) paths: Vec<PathBuf>,
    /// A LeetCode number or slug, whatever the function is called
    #[arg(long, short, value_parser = crate::cli::games::parse)]
    pub(super) game: Option<&'static AnyGame>,
    /// Whose limits and format to test [default: leetcode, or the site that the function's name is from]
    #[arg(long)]
    pub(super) judge: Option<Judge>,
    /// Check a variation of your own: the right answers come from this solution, which may be slow
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "judge", "form", "command"])]
    pub(super) against: Option<PathBuf>,
    /// With --against: the least and the greatest number in a row
    #[arg(long, value_name = "LOW..HIGH", default_value = "1..100", requires = "against")]
    #[arg(allow_hyphen_values = true, value_parser = |text: &str| parse_range(text, VALUES))]
    pub(super) values: RangeInclusive<i64>,
    /// With --against: the least and the greatest length of a row
    #[arg(long, value_name = "LOW..HIGH", default_value = "1..12", requires = "against")]
    #[arg(allow_hyphen_values = true, value_parser = |text: &str| parse_range(text, SIZES))]
    pub(super) sizes: RangeInclusive<u64>,
    /// Run only this input, such as "[1,5,2]", and show what the solution prints
    #[arg(long, value_name = "ROW", allow_hyphen_values = true)]
    pub(super) input: Option<String>,
    /// Show all of the solution's own table or calls, even if it is right
    #[arg(long)]
    pub(super) trace: bool,
    /// What your cells or calls are meant to hold, so that the right values are shown beside them
    #[arg(long = "as", value_name = "FORM", conflicts_with = "command", value_parser = crate::cli::explain::formulations())]
    pub(super) form: Option<Formulation>,
    /// Add the first N hints: 1 asks a question, 2 gives the idea, and 3 shows the shape of the step
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=3))]
    pub(super) hint: Option<u8>,
    /// Print up to three small changes that fix it, as a diff; the file is never written
    #[arg(long)]
    pub(super) fix: bool,
    /// Check again at each save
    #[arg(long, conflicts_with_all = ["command", "csv"])]
    pub(super) watch: bool,
    /// Print a JSON object for each solution
    #[arg(long)]
    pub(super) json: bool,
    /// Print a gradebook, with a row for each file
    #[arg(long, conflicts_with_all = ["json", "trace", "fix"])]
    pub(super) csv: bool,
    /// Also write each file's full report, as Markdown, under this folder; no file is replaced
    #[arg(long, value_name = "DIR", conflicts_with_all = ["command", "watch"])]
    pub(super) reports: Option<PathBuf>,
    /// How many files to check at once [default: one for each core, if there is memory for them]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub(super) jobs: Option<u16>,
    /// CPU time for one test [default: 10, or 60 for Python and for a command]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub(super) time_limit: Option<Duration>,
    /// Memory for the solution
    #[arg(long, value_name = "MB", default_value_t = 2048)]
    #[arg(value_parser = clap::value_parser!(u64).range(16..=1 << 20))]
    pub(super) memory_limit: u64,
    /// A program to run in place of a file, with its arguments
    #[arg(last = true, value_name = "COMMAND", conflicts_with = "paths")]
    pub(super) command: Vec<OsString>,
}

const EXAMPLES: &str = "\
Examples:
  ptw check solution.py                    A LeetCode solution to any of the ten games
  ptw check solution.py --watch            The same, at each save
  ptw check solution.py --input 1,5,2      One input, with what it prints
  ptw check solution.py --hint 1           A first hint, if you are stuck
  ptw check fast.cpp --against slow.py     A variation, against your own brute force
  ptw check --judge cses main.cpp          A program that reads standard input
  ptw check --judge atcoder -- ./a.out     The same, in any language
  ptw check homework/ --csv > grades.csv   A row for each file

It runs the code, and it is no sandbox.
Exit status: 0 all passed; 1 a fault was found; 2 something could not be checked.";

/// Every language is given its rows as 32-bit integers.
const VALUES: RangeInclusive<i64> = -2_000_000_000..=2_000_000_000;
/// No judge of these games has longer rows.
const SIZES: RangeInclusive<u64> = 1..=100_000;

fn parse_range<T>(text: &str, within: RangeInclusive<T>) -> Result<RangeInclusive<T>, String>
where
    T: std::str::FromStr + std::fmt::Display + PartialOrd,
{
    let end = |text: &str| text.trim().parse().ok().filter(|it| within.contains(it));
    let range = text.split_once("..").and_then(|(low, high)| Some(end(low)?..=end(high)?));
    range.filter(|it| !it.is_empty()).ok_or_else(|| {
        let (least, most) = (within.start(), within.end());
        format!("give two whole numbers from {least} to {most}, the lower first, as in 1..20")
    })
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.1..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.1 to 86400".into())
}

fn paths_help() -> String {
    let titles = Language::titles("or", |_| true);
    format!("Solutions in {titles}, notes and notebooks that hold them, or folders")
}
