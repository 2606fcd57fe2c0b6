//! `ptw play`.

mod console;
mod view;

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use crate::Player;
use crate::model::input::Input;
use crate::model::rules::Contest;
use crate::model::words::grouped;
use crate::teach::play::{Dealer, PlayRequest, Session};
use anyhow::{anyhow, ensure};

use crate::cli::explain::sheet::{PLAIN, Sheet};
use crate::cli::progress::Bar;
use crate::cli::source::{InputArgs, TooLong};
use crate::cli::{Status, json, output};
use console::Console;

/// Each reply reads what is left of the row a few times, which past this length is a real wait.
const LONGEST_ROW: u64 = 100_000_000;

/// Play against a perfect opponent, on your own input or a random one
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("words", |input| input.help(INPUT_HELP)))]
pub struct PlayArgs {
    #[command(flatten)]
    source: InputArgs,
    /// Let the opponent move first
    #[arg(long)]
    second: bool,
    /// The seed for the random input. The same seed gives the same input
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Print the scores and the moves as JSON at the end. All other text goes to standard error
    #[arg(long)]
    json: bool,
}

const INPUT_HELP: &str = "Numbers (1 5 2, or \"[1,5,2]\") or a file [default: a random input]";

const EXAMPLES: &str = "\
While playing, type a move (l or r in Predict the Winner), hint, undo or quit.
The moves are read from standard input, so give the numbers as arguments or in a file.

Examples:
  ptw play                              Play a random input. You can win, but greedy play loses
  ptw play 1 5 233 7 --second           Play your own input as Player 2
  ptw play --game iii                   Play Stone Game III
  printf 'l\\nr\\n' | ptw play 1 5 233 7  Read the moves from a pipe, one per line";

pub fn run(args: PlayArgs) -> anyhow::Result<Status> {
    let game = args.source.game();
    let user = if args.second { Player::Second } else { Player::First };
    ensure!(
        !(args.second && game.contest == Contest::Solo),
        "{} has only one player; leave out --second",
        game.info.title
    );
    let mut sheet = Sheet::default();
    view::opening(&mut sheet, game, user);
    let input = choose_input(&args, user, &mut sheet)?;
    let mut session = {
        let bar = Bar::new("Preparing the opponent");
        Session::new(game, input, user, &|done, total| bar.set(done, total))?
    };
    let mut console = Console::new(args.json)?;
    sheet.gap();
    let finished = converse(&mut session, &mut console, &mut sheet)?;
    let review = finished.then(|| session.review()).transpose()?;
    match &review {
        Some(review) => view::review(&mut sheet, &session, review),
        None => sheet.say(PLAIN, "The game was left unfinished."),
    }
    console.show(&mut sheet)?;
    if let Some(review) = review.filter(|_| args.json) {
        print_json(&session, review.winner)?;
    }
    Ok(Status::Done)
}

fn choose_input(args: &PlayArgs, user: Player, sheet: &mut Sheet) -> anyhow::Result<Input> {
    if args.source.is_given() {
        ensure!(
            !args.source.is_standard_input(),
            "standard input is used for the moves; give the numbers as arguments or in a file"
        );
        if args.seed.is_some() {
            output::note("--seed has no effect, because you gave your own input");
        }
        let instead = format!("play takes inputs of up to {} numbers", grouped(LONGEST_ROW));
        let explained =
            |error: anyhow::Error| if error.is::<TooLong>() { anyhow!(instead) } else { error };
        return args.source.read_one(LONGEST_ROW).map_err(explained);
    }
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let (input, promise) = Dealer::new(args.source.game(), seed).deal(user)?;
    sheet.say(PLAIN, &format!("{} (--seed {seed}).", promise.sentence()));
    Ok(input)
}

/// Plays until the game is over or the user leaves, and says whether it is over.
fn converse(
    session: &mut Session,
    console: &mut Console,
    sheet: &mut Sheet,
) -> anyhow::Result<bool> {
    let game = session.game;
    let mut moved = true;
    loop {
        if session.reply()?.is_some() {
            view::last_turn(sheet, session);
        }
        if session.at.is_over() {
            return Ok(true);
        }
        if std::mem::take(&mut moved) {
            view::position(sheet, session);
        }
        console.show(sheet)?;
        let Some(line) = console.ask("Your move> ")? else { return Ok(false) };
        match session.request(&line) {
            Ok(PlayRequest::Play(chosen)) => {
                session.play(chosen)?;
                view::last_turn(sheet, session);
                moved = true;
            }
            Ok(PlayRequest::Undo) => {
                moved = session.undo();
                let news = if moved { "Your last move is undone." } else { "Nothing to undo yet." };
                sheet.say(PLAIN, news);
            }
            Ok(PlayRequest::Hint(asked)) => view::hints(sheet, session.hints(asked)?),
            Ok(PlayRequest::Help) => view::help(sheet, game),
            Ok(PlayRequest::Quit) => return Ok(false),
            Err(why) => view::mistyped(sheet, game, &line, &why),
        }
    }
}

fn print_json(session: &Session, winner: Option<Player>) -> anyhow::Result<()> {
    let mut out = output::plain();
    let winner = winner.map_or("null", json::player);
    let [first, second] = session.at.scores();
    let slug = session.game.info.slug;
    write!(out, r#"{{"game":"{slug}","winner":{winner},"scores":[{first},{second}],"line":"#)?;
    json::line(&mut out, session.turns.iter().map(|turn| turn.step.played))?;
    writeln!(out, "}}")?;
    Ok(out.flush()?)
}
