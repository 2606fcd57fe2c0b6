//! `ptw games`, and the `--game` flag of the other commands.

use std::io::Write;

use crate::game::AnyGame;
use crate::game::info::Info;
use crate::games::{CATALOGUE, bare, find, names, spellings};

use crate::cli::Status;
use crate::cli::output::{self, STRONG};

const WIDTH: usize = 80;
/// How alike a name and a game's must be for a suggestion, from 0 to 1.
const LEAST_LIKENESS: f64 = 0.75;
/// No name is near this long, and comparing a longer one is slow.
const LONGEST_NAME: usize = 200;

/// List the ten games in a suggested study order
#[derive(clap::Args)]
pub struct GamesArgs {}

pub fn run(_: GamesArgs) -> anyhow::Result<Status> {
    let mut out = output::styled();
    writeln!(out, "The ten games, in a suggested study order:\n")?;
    for (place, game) in (1..).zip(CATALOGUE) {
        let Info { title, rule, technique, cost: [usual, ours], .. } = &game.info;
        let names = names(&game.info).collect::<Vec<_>>().join(", ");
        writeln!(out, "{place:>2}. {STRONG}{title}{STRONG:#} ({names})")?;
        let cost = if usual == ours {
            usual.to_string()
        } else {
            format!("{usual}; `ptw solve` takes {ours}")
        };
        let indented =
            textwrap::Options::new(WIDTH).initial_indent("    ").subsequent_indent("    ");
        writeln!(out, "{}", textwrap::fill(rule, indented))?;
        writeln!(out, "    Technique: {technique}\n    Time: {cost}\n")?;
    }
    writeln!(out, "To choose a game, give --game any of the names in brackets. For example:")?;
    writeln!(out, "  ptw explain --game iii 1 2 3 7")?;
    out.flush()?;
    Ok(Status::Done)
}

/// The value of a `--game` flag.
pub fn parse(name: &str) -> Result<&'static AnyGame, String> {
    find(name).ok_or_else(|| match nearest(name) {
        Some(Info { slug, number, .. }) => {
            format!("no such game; did you mean {slug} ({number})? `ptw games` lists them all")
        }
        None => "no such game; `ptw games` lists them all".into(),
    })
}

fn nearest(name: &str) -> Option<&'static Info> {
    let name = bare(name);
    if name.len() > LONGEST_NAME {
        return None;
    }
    // A number that is nearly a game's is some other problem's, so only "3" or "0486" gets a guess.
    if name.bytes().all(|letter| letter.is_ascii_digit()) {
        let is_meant =
            |game: &&Info| spellings(game).any(|known| known == name.trim_start_matches('0'));
        return CATALOGUE.iter().map(|game| &game.info).find(is_meant);
    }
    let likeness = |game: &Info| {
        let alike = |known: String| strsim::normalized_damerau_levenshtein(&name, &known);
        spellings(game).map(alike).fold(0.0, f64::max)
    };
    // Reversed, so that of equally near games the earlier is chosen.
    let scored = CATALOGUE.iter().rev().map(|game| (likeness(&game.info), &game.info));
    let (most, game) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (most >= LEAST_LIKENESS).then_some(game)
}
