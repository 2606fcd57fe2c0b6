//! Whether the words on the command line are numbers or the names of files.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use crate::cli::system::{self, About};
use crate::game::info::{Info, Takes};
use crate::model::words::excerpt;
use crate::read::ByteSource;
use anyhow::{Result, bail};

/// What hides a leading minus sign from the argument parser.
const SHIELD: char = ' ';

/// Somewhere to read rows from.
pub enum Origin {
    Arguments(String),
    File(PathBuf),
    StandardInput,
}

impl Origin {
    /// What these `INPUT` words stand for. The first decides whether all are text or all are files.
    pub fn all(words: &[OsString], game: &Info) -> Result<Vec<Self>> {
        let words: Vec<_> = words.iter().map(|word| unshielded(word)).collect();
        if words.is_empty() {
            if io::stdin().is_terminal() {
                let example = match game.signature.takes {
                    Takes::Row => "1 5 2",
                    Takes::Pair => "[1,3] [2,1]",
                    Takes::Number => "7",
                };
                bail!(
                    "no input was given\n  \
                     help: add numbers such as {example}, give a file, or use a pipe"
                );
            }
            return Ok(vec![Self::StandardInput]);
        }
        if !are_numbers(&words) {
            let is_stray = |word: &&&OsStr| is_integer(word) && !Path::new(word).exists();
            if let Some(number) =
                words.iter().find(is_stray).filter(|_| Path::new(words[0]).exists())
            {
                bail!(
                    "the number {} is mixed with file names\n  help: give either numbers or files",
                    number.display()
                );
            }
            let origin = |&word: &&OsStr| {
                if word == "-" { Self::StandardInput } else { Self::File(word.into()) }
            };
            return Ok(words.iter().map(origin).collect());
        }
        let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
        let is_a_row_each = game.signature.takes == Takes::Pair && words.len() == 2;
        Ok(vec![Self::Arguments(words.join(if is_a_row_each { "\n" } else { " " }))])
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        match self {
            Self::Arguments(_) => "arguments".into(),
            Self::File(path) => excerpt(&path.to_string_lossy(), 200),
            Self::StandardInput => "standard input".into(),
        }
    }

    /// Its bytes, and what else is known of it.
    pub fn open(&self) -> io::Result<(ByteSource<'_>, About)> {
        match self {
            Self::Arguments(text) => {
                Ok((ByteSource::Stream(Box::new(text.as_bytes())), About::default()))
            }
            Self::File(path) => File::open(path).map(system::source),
            Self::StandardInput => Ok(system::standard_input()),
        }
    }
}

fn are_numbers(words: &[&OsStr]) -> bool {
    let first = words[0].to_string_lossy();
    // A file that is called 5 can be given as ./5.
    if is_integer(words[0]) {
        return true;
    }
    let extension = Path::new(&*first).extension().and_then(OsStr::to_str).unwrap_or_default();
    let is_like_a_path =
        first.contains('/') || !extension.is_empty() && extension.chars().all(char::is_alphabetic);
    let has_label_or_array =
        words.iter().any(|word| word.to_string_lossy().contains(['=', ':', '[', '{', '(']));
    first != "-"
        && !Path::new(words[0]).exists()
        && !is_like_a_path
        && (has_label_or_array || !first.starts_with(char::is_alphabetic))
}

fn is_integer(word: &OsStr) -> bool {
    word.to_str().is_some_and(|text| text.parse::<i128>().is_ok())
}

/// Keeps words such as `-1,2` from being taken for flags, in the commands that read numbers.
pub fn shield_negatives(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut arguments: Vec<_> = arguments.collect();
    if arguments
        .get(1)
        .is_some_and(|command| ["solve", "explain", "play"].map(OsStr::new).contains(&&**command))
    {
        for argument in &mut arguments {
            if let Some(text) = argument.to_str().filter(|text| is_negative(text)) {
                *argument = format!("{SHIELD}{text}").into();
            }
        }
    }
    arguments
}

fn unshielded(word: &OsStr) -> &OsStr {
    let text = word.to_str().and_then(|text| text.strip_prefix(SHIELD));
    text.filter(|text| is_negative(text)).map_or(word, OsStr::new)
}

fn is_negative(text: &str) -> bool {
    matches!(text.as_bytes(), [b'-', b'0'..=b'9' | b'.', ..])
}
