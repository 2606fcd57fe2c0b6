//! The `INPUT` arguments that `solve`, `explain` and `play` share.

mod flags;
mod origin;

use std::ffi::OsString;
use std::ops::ControlFlow;

use crate::game::AnyGame;
use crate::games::CATALOGUE;
use crate::model::input::Input;
use crate::read::{self, Case, Inputs, Keep, Layout, ReadEvent, ReadOptions};
use anyhow::{Context, Result, anyhow, bail, ensure};

#[cfg(unix)]
pub use flags::game_flags;
pub use flags::{describe_error, describe_fault, describe_note};
pub use origin::{Origin, shield_negatives};

use crate::cli::output;
use crate::cli::system::About;

/// The row is longer than the command can use.
#[derive(Debug, thiserror::Error)]
#[error("the row is too long")]
pub struct TooLong;

/// Hears what is found in an origin, or why the rest of it could not be read.
pub type Listener<'a> =
    dyn FnMut(&Opened, Result<ReadEvent<'_>, read::ReadError>) -> Result<()> + Send + 'a;

/// An origin that is being read.
pub struct Opened {
    pub name: String,
    pub about: About,
}

/// Reads every origin. Only an error from the listener stops it.
pub fn read_all(
    origins: &[Origin],
    options: &ReadOptions,
    mut inputs: Inputs,
    listener: &mut Listener<'_>,
) -> Result<()> {
    let mut opened = Opened { name: String::new(), about: About::default() };
    for origin in origins {
        opened.name = origin.name();
        let mut heard = Ok(());
        let result = origin.open().map_err(read::ReadError::Io).and_then(|(source, about)| {
            opened.about = about;
            inputs.read(source, options, &mut |found| {
                heard = listener(&opened, Ok(found));
                if heard.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })
        });
        heard?;
        match result {
            Ok(()) | Err(read::ReadError::Stopped) => {}
            Err(error) => {
                inputs.start_again();
                listener(&opened, Err(error))?;
            }
        }
    }
    inputs
        .finish()
        .or_else(|fault| listener(&opened, Ok(ReadEvent::Case(fault.place, Case::Bad(fault)))))
}

#[derive(clap::Args)]
pub struct InputArgs {
    /// Numbers (1 5 2, or "[1,5,2]"), files, or - for standard input
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    words: Vec<OsString>,
    /// The game's LeetCode number or name. `ptw games` lists them [default: 486]
    #[arg(long, short, value_name = "GAME", value_parser = crate::cli::games::parse)]
    game: Option<&'static AnyGame>,
    /// How to split the input into rows of numbers. You need this only if the input is ambiguous
    #[arg(long, value_name = "LAYOUT")]
    layout: Option<Layout>,
    /// Read this column of a CSV or TSV file. Give its heading or its number (the first is 1)
    #[arg(long, value_name = "COLUMN")]
    column: Vec<String>,
}

impl InputArgs {
    /// The game to read the input for.
    pub fn game(&self) -> &'static AnyGame {
        self.game.unwrap_or(&CATALOGUE[0])
    }

    /// Whether the command line holds any `INPUT`.
    pub fn is_given(&self) -> bool {
        !self.words.is_empty()
    }

    /// Whether the input is standard input, by `-` or for want of anything else.
    pub fn is_standard_input(&self) -> bool {
        self.words.is_empty() || self.words.iter().any(|word| word == "-")
    }

    /// Where to read from. At a terminal with no `INPUT`, the error says what is wanted.
    pub fn origins(&self) -> Result<Vec<Origin>> {
        ensure!(
            self.column.is_empty() || matches!(self.layout, None | Some(Layout::One)),
            "--column works only with the layout `one`\n  help: leave out --layout"
        );
        Origin::all(&self.words, &self.game().info)
    }

    /// How to read this game's input from these origins.
    pub fn options(&self, origins: &[Origin]) -> ReadOptions {
        let usual = ReadOptions::of(&self.game().info, origins.len());
        ReadOptions {
            is_game_chosen: self.game.is_some(),
            layout: self.layout,
            columns: self.column.clone(),
            // An argument of several lines has been pasted, and may have a title as a file may.
            headings: !matches!(origins, [Origin::Arguments(_)])
                || self.words.iter().any(|word| word.as_encoded_bytes().contains(&b'\n')),
            // Beyond this the reading of the file itself is the limit.
            threads: crate::cli::cores().min(8),
            ..usual
        }
    }

    /// Reads the input of exactly one game. It stops early with the error [`TooLong`] if a row has
    /// more than `longest` numbers.
    pub fn read_one(&self, longest: u64) -> Result<Input> {
        let origins = self.origins()?;
        let mut only = None;
        let mut keep_only = |Opened { name, .. }: &Opened, found: Result<ReadEvent<'_>, _>| {
            match found {
                Ok(ReadEvent::Progress(_) | ReadEvent::Lines(_)) => {}
                Ok(ReadEvent::Note(note)) => output::note(describe_note(name, &note)),
                Ok(ReadEvent::Case(_, Case::Whole(input))) if only.is_none() => only = Some(input),
                Ok(ReadEvent::Case(_, Case::Bad(fault))) => bail!(describe_fault(name, &fault)),
                Ok(ReadEvent::Case(place, _)) => {
                    bail!(
                        "{name}: {}, or use `ptw solve` to solve them all",
                        read::second_game(place)
                    )
                }
                Err(read::ReadError::TooLong) => bail!(TooLong),
                Err(error) => return Err(anyhow!(describe_error(name, &error))),
            }
            Ok(())
        };
        let inputs = Inputs::new(self.game(), Keep::Row { longest });
        read_all(&origins, &self.options(&origins), inputs, &mut keep_only)?;
        only.context("no numbers were found")
    }
}
