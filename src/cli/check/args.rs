//! The arguments of `ptw check`.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use crate::game::AnyGame;
use crate::game::judge::Judge;
use crate::game::lesson::Formulation;
use crate::lang::Language;

/// Test your solution. If it fails, look for a small failing input and for the bug
///
/// This command runs the code with your compiler or interpreter, and with your permissions. It
/// limits time, memory and output, but it is not a sandbox. Check only code that you trust.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct CheckArgs {
    #[arg(value_name = "PATH", required_unless_present = "command", help = paths_help())]
    pub(super) paths: Vec<PathBuf>,
    /// The game's LeetCode number or name. Without this option, your function's name decides
    #[arg(long, short, value_parser = crate::cli::games::parse)]
    pub(super) game: Option<&'static AnyGame>,
    /// Use this judge's limits and format [default: leetcode, or the site that uses your function's
    /// name]
    #[arg(long)]
    pub(super) judge: Option<Judge>,
    /// Check a variation of a game against your own brute force. FILE gives the correct answers,
    /// and it may be slow
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "judge", "form", "command"])]
    pub(super) against: Option<PathBuf>,
    /// With --against: the smallest and the largest value in an input
    #[arg(long, value_name = "LOW..HIGH", default_value = "1..100", requires = "against")]
    #[arg(allow_hyphen_values = true, value_parser = |text: &str| parse_range(text, VALUES))]
    pub(super) values: RangeInclusive<i64>,
    /// With --against: the smallest and the largest length of an input
    #[arg(long, value_name = "LOW..HIGH", default_value = "1..12", requires = "against")]
    #[arg(allow_hyphen_values = true, value_parser = |text: &str| parse_range(text, SIZES))]
    pub(super) sizes: RangeInclusive<u64>,
    /// Run only this input, such as "[1,5,2]", and show what your code prints
    #[arg(long, value_name = "INPUT", allow_hyphen_values = true)]
    pub(super) input: Option<String>,
    /// Show your code's whole table or all its calls, even if your code is correct
    #[arg(long)]
    pub(super) trace: bool,
    /// Say what your cells or calls should hold. The report then shows the correct values next to
    /// yours
    #[arg(long = "as", value_name = "FORM", conflicts_with = "command", value_parser = crate::cli::explain::formulations())]
    pub(super) form: Option<Formulation>,
    /// Show the first N hints. Hint 1 asks a question, hint 2 gives the idea, and hint 3 gives an
    /// outline of the step
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=3))]
    pub(super) hint: Option<u8>,
    /// Look for a fix of up to three small changes, and print it as a diff. Your file stays the
    /// same
    #[arg(long)]
    pub(super) fix: bool,
    /// Check again each time you save
    #[arg(long, conflicts_with_all = ["command", "csv"])]
    pub(super) watch: bool,
    /// Print a JSON object for each solution
    #[arg(long)]
    pub(super) json: bool,
    /// Print the results as CSV for grading, with one line for each file
    #[arg(long, conflicts_with_all = ["json", "trace", "fix"])]
    pub(super) csv: bool,
    /// Also save each file's full report in this folder, as Markdown. Existing files are never
    /// replaced
    #[arg(long, value_name = "DIR", conflicts_with_all = ["command", "watch"])]
    pub(super) reports: Option<PathBuf>,
    /// How many files to check at once [default: one per core, if there is enough memory]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub(super) jobs: Option<u16>,
    /// The time limit for one test [default: 10, or 60 for Python and for a command]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub(super) time_limit: Option<Duration>,
    /// The memory limit for the solution
    #[arg(long, value_name = "MB", default_value_t = 2048)]
    #[arg(value_parser = clap::value_parser!(u64).range(16..=1 << 20))]
    pub(super) memory_limit: u64,
    /// A program to run instead of a source file, with its arguments
    #[arg(last = true, value_name = "COMMAND", conflicts_with = "paths")]
    pub(super) command: Vec<OsString>,
}

const EXAMPLES: &str = "\
Examples:
  ptw check solution.py                    Check a LeetCode solution to any of the ten games
  ptw check solution.py --watch            Check it each time you save
  ptw check solution.py --hint 1           Get a first hint
  ptw check solution.py --input 1,5,2      Run one input, and see what your code prints
  ptw check solution.py --trace            See your own table or calls
  ptw check solution.py --fix              Ask for a fix
  ptw check fast.cpp --against slow.py     Check a variation against your own brute force
  ptw check --judge cses main.cpp          Check a program that reads standard input
  ptw check --judge atcoder -- ./a.out     Check such a program in any language
  ptw check homework/ --csv > grades.csv   Grade all the files in a folder

This command runs the code, and it is not a sandbox.

Exit status:
  0  Every solution passed.
  1  A solution did not pass.
  2  Something could not be checked.";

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
        format!("give two whole numbers from {least} to {most}, the smaller first, as in 1..20")
    })
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.1..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.1 to 86400".into())
}

fn paths_help() -> String {
    let titles = Language::titles("or", |_| true);
    format!(
        "Files or folders to check. The code can be in {titles}. Markdown files and Jupyter \
         notebooks also work"
    )
}
