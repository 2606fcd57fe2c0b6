//! `ptw generate`.

mod files;

use std::io::Write;
use std::path::PathBuf;

use crate::cases::{
    Effort, Random, SHORT, Shape, Stage, Task, candidates, defeating, write_count, write_input,
    write_row,
};
use crate::game::AnyGame;
use crate::game::info::Takes;
use crate::game::judge::Judge;
use crate::game::mistakes::Flaw;
use crate::game::table::LARGEST;
use crate::model::input::Input;
use crate::model::words::{counted, grouped};
use anyhow::{Result, bail, ensure};

use crate::cli::progress::Bar;
use crate::cli::{Status, output};

const USUAL_LENGTH: u64 = 10;
const LONGEST: u64 = 10_u64.pow(15);
const MOST_DEFEATING: u64 = 10_000;
/// How many table cells' worth of rows to try when looking for ones that show a mistake.
const SEARCH_CELLS: u64 = 40_000_000;

/// Generate test inputs that have a given shape or that show a mistake
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct GenerateArgs {
    /// The game's LeetCode number or name. `ptw games` lists them
    #[arg(long, short, default_value = "486", value_parser = crate::cli::games::parse)]
    game: &'static AnyGame,
    /// Use this judge's input format and limits [default: leetcode, but with any length]
    #[arg(long)]
    judge: Option<Judge>,
    /// The pattern of the values
    #[arg(long, default_value = "random")]
    shape: Shape,
    /// Generate inputs that show this mistake, such as greedy or tie
    #[arg(long, value_name = "MISTAKE", conflicts_with = "shape")]
    defeats: Option<String>,
    /// Generate the tests that `ptw check` runs, without its list of all short inputs
    #[arg(long, conflicts_with_all = ["shape", "defeats", "length", "count", "seed"])]
    suite: bool,
    /// How many numbers each input has [default: 10, but --defeats chooses its own length]. In
    /// Stone Game IV this is the number of stones, and by default --shape chooses it
    #[arg(long, short = 'n', value_name = "N", value_parser = parse_count)]
    length: Option<u64>,
    /// How many inputs to generate
    #[arg(long, value_name = "K", default_value = "1", value_parser = parse_count)]
    count: u64,
    /// The random seed. The same seed gives the same inputs [default: 0]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Write the inputs and their answers to this folder, as 1.in, 1.out, 2.in and so on. Existing
    /// files are never replaced
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

const EXAMPLES: &str = "\
Examples:
  ptw generate --count 5                            Five random inputs
  ptw generate --defeats greedy                     A short input where a greedy solution fails
  ptw generate --game 1406 --shape zigzag -n 12     12 numbers that alternate low and high
  ptw generate --judge cses --suite --out tests     Tests with answers, for another testing tool
  ptw generate --length 1e9 | ptw solve             A very long input, sent directly to solve";

pub fn run(args: GenerateArgs) -> Result<Status> {
    let judge = args.judge.unwrap_or(Judge::Leetcode);
    ensure_sets(judge, args.game)?;
    let task = Task::new(args.game, judge);
    if let Some(length) = args.length {
        check_length(&task, length, &args)?;
    }
    let mut random = Random::new(args.seed.unwrap_or(0));
    let chosen = match &args.defeats {
        Some(name) => Some(showing(&task, args.game.flaw(name)?, &args)?),
        None if args.suite => {
            Some(Stage::ALL.iter().flat_map(|stage| stage.inputs(&task)).collect())
        }
        None => None,
    };
    match (&args.out, chosen) {
        (Some(folder), Some(inputs)) => {
            files::write(folder, &task, inputs.len() as u64, inputs.into_iter().map(Ok))?
        }
        (Some(folder), None) => {
            files::ensure_fits(args.length.filter(|_| task.takes() != Takes::Number))?;
            let inputs = (0..args.count)
                .map(|_| task.try_deal(args.shape, size(&task, &args, &mut random), &mut random));
            files::write(folder, &task, args.count, inputs)?;
        }
        (None, Some(inputs)) => {
            let mut out = output::plain();
            write_count(&mut out, judge, inputs.len() as u64)?;
            inputs.iter().try_for_each(|input| write_input(&mut out, judge, input))?;
            out.flush()?;
        }
        (None, None) => stream(&task, &args, &mut random)?,
    }
    Ok(Status::Done)
}

pub fn ensure_sets(judge: Judge, game: &AnyGame) -> Result<()> {
    let (judge_name, title) = (judge.name(), game.info.title);
    ensure!(judge.sets(&game.info), "{judge_name} does not have {title}; use --judge leetcode");
    Ok(())
}

/// A count, which may be written `1000000`, `1_000_000` or `1e6`.
fn parse_count(text: &str) -> Result<u64, String> {
    let text = text.replace('_', "");
    let (digits, power) = text.split_once(['e', 'E']).unwrap_or((&text, "0"));
    let count =
        || digits.parse::<u64>().ok()?.checked_mul(10_u64.checked_pow(power.parse().ok()?)?);
    count()
        .filter(|count| (1..=LONGEST).contains(count))
        .ok_or("give a whole number from 1 to 1e15".into())
}

fn check_length(task: &Task, length: u64, args: &GenerateArgs) -> Result<()> {
    let (least, most) = task.limits.size.clone().into_inner();
    let title = args.game.info.title;
    ensure!(
        length >= least,
        "--length must be at least {least} for {title} on {}",
        task.judge.name()
    );
    ensure!(
        !task.limits.even_length_odd_total || length.is_multiple_of(2),
        "--length must be even for {title}"
    );
    let beyond = format!("{} tests {title} only up to n = {}", task.judge.name(), grouped(most));
    if length > most {
        ensure!(args.judge.is_none(), "{beyond}; leave out --judge for a longer input");
        output::note(format_args!("{beyond}; this input is longer"));
    }
    Ok(())
}

/// A game of one number has no row to vary, so the number itself is drawn.
fn size(task: &Task, args: &GenerateArgs, random: &mut Random) -> u64 {
    match args.length {
        Some(length) => length,
        None if task.takes() == Takes::Number => {
            args.shape.values(&task.limits, 1, random).sum::<i64>() as u64
        }
        None => task.size_near(USUAL_LENGTH),
    }
}

/// Writes the inputs that [`Task::deal`] would make, without keeping any row.
fn stream(task: &Task, args: &GenerateArgs, random: &mut Random) -> Result<()> {
    let (mut out, bar) = (output::plain(), Bar::new("generating"));
    let rows = args.game.info.signature.arguments.len() as u64;
    // Rows at a terminal show their own progress, and so may whatever reads a pipe.
    let shows_progress = files::stdout_is_a_file();
    write_count(&mut out, task.judge, args.count)?;
    for input in 0..args.count {
        let length = size(task, args, random);
        if task.takes() == Takes::Number {
            writeln!(out, "{length}")?;
            continue;
        }
        for row in 0..rows {
            let before = (input * rows + row).saturating_mul(length);
            let values = args.shape.values(&task.limits, length, random).zip(before..).map(
                |(value, done)| {
                    if shows_progress && done % (1 << 20) == 0 {
                        bar.set(done, (args.count * rows).saturating_mul(length));
                    }
                    value
                },
            );
            write_row(&mut out, task.judge, length, values)?;
        }
    }
    Ok(out.flush()?)
}

/// Inputs that show a mistake: the shortest, unless a length or a seed asks for others.
fn showing(task: &Task, flaw: Flaw, args: &GenerateArgs) -> Result<Vec<Input>> {
    let forms = flaw.forms(task.mistakes());
    ensure!(
        args.count <= MOST_DEFEATING,
        "--defeats makes at most {} inputs",
        grouped(MOST_DEFEATING)
    );
    let (count, seed) = (args.count as usize, args.seed.unwrap_or(0));
    let most = *task.limits.size.end();
    let length = args.length.unwrap_or(if forms.is_empty() { task.size_near(most - 1) } else { 0 });
    ensure!(
        length <= most.max(LARGEST) && length * args.count <= SEARCH_CELLS,
        "--defeats goes up to n = {}, and up to {} numbers in total",
        grouped(most.max(LARGEST)),
        grouped(SEARCH_CELLS)
    );
    let mut wider = task.clone();
    wider.limits.size = *task.limits.size.start()..=most.max(length);
    let mut random = Random::new(seed);
    // A mistake that gives right answers shows in its time, on a long and close game.
    if forms.is_empty() {
        let shapes = [Shape::Zigzag, Shape::Zeros, Shape::Random].into_iter().cycle();
        return Ok(shapes.take(count).map(|shape| task.deal(shape, length, &mut random)).collect());
    }
    if let Some(length) = args.length {
        let sample = wider.deal(Shape::Random, length, &mut random);
        ensure!(
            forms.iter().any(|form| form.solve(&sample).is_some()),
            "the known wrong solutions for `{}` cannot handle n = {}; try a --length of up to {}",
            flaw,
            grouped(length),
            grouped(most.min(LARGEST))
        );
    }
    let sizes = args.length.map_or(SHORT, |length| length..=length);
    let tries = (SEARCH_CELLS / sizes.end().pow(2)).clamp(40, 20_000) + 20 * args.count;
    let listing = Effort::Thorough.listing(task);
    let shortest = listing.inputs().take_while(|_| args.length.is_none() && args.seed.is_none());
    let pool = shortest.chain(candidates(&wider, sizes, seed).take(tries as usize));
    let found = defeating(task, forms, pool, count);
    let name = flaw;
    let among = args.length.map_or_else(String::new, |length| format!(" at n = {length}"));
    match found.len() {
        0 => bail!(
            "found no input{among} within {}'s limits that shows `{name}`; try another --length or --judge",
            task.judge.name()
        ),
        some if some < count => bail!(
            "found only {}{among} that show `{name}`; try a lower --count or another --length",
            counted(some as u64, "input")
        ),
        _ => Ok(found),
    }
}
