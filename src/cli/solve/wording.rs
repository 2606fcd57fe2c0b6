//! One result, as a sentence, as JSON or as a judge wants it.

use std::io::{self, Write};

use serde_json::Value;

use super::pen::{self, TextBuffer};
use crate::Player;
use crate::game::info::Info;
use crate::game::judge::Judge;
use crate::game::verdict::ascii_verdict;
use crate::model::ending::{Answer, Ending};
use crate::read::Place;

#[derive(Clone, Copy)]
pub enum ResultFormat {
    Text,
    Json,
    Judge(Judge),
}

/// Where a row is, if there are several to tell apart.
type RowLabel<'a> = Option<(&'a str, Place)>;

pub struct Wording {
    game: &'static Info,
    pub format: ResultFormat,
    pub names_origins: bool,
    /// The line on which the last row began.
    last_line: u64,
}

impl Wording {
    pub fn new(game: &'static Info, format: ResultFormat, names_origins: bool) -> Self {
        Self { game, format, names_origins, last_line: 0 }
    }

    /// Appends a result, all but its [end](Self::end).
    #[inline(always)]
    pub fn begin(
        &mut self,
        out: &mut TextBuffer,
        label: RowLabel<'_>,
        ending: &Ending,
    ) -> io::Result<()> {
        match self.format {
            ResultFormat::Judge(judge) => write!(out, "{}", judge.output(ending))?,
            ResultFormat::Text => self.sentence(out, label, ending)?,
            ResultFormat::Json => self.object(out, label, ending),
        }
        Ok(())
    }

    #[inline(always)]
    pub fn end(&self, out: &mut impl Write) -> io::Result<()> {
        match self.format {
            ResultFormat::Json => out.write_all(b"}\n"),
            _ => out.write_all(b"\n"),
        }
    }

    fn sentence(
        &mut self,
        out: &mut TextBuffer,
        label: RowLabel<'_>,
        ending: &Ending,
    ) -> io::Result<()> {
        if let Some((origin, place)) = label {
            if self.names_origins {
                write!(out, "{origin}: ")?;
            }
            let shares_line = std::mem::replace(&mut self.last_line, place.line) == place.line;
            if shares_line && place.column > 1 {
                write!(out, "{place}: ")?;
            } else {
                write!(out, "line {}: ", place.line)?;
            }
        }
        out.write_all(ascii_verdict(self.game, ending).as_bytes())
    }

    #[inline(always)]
    fn object(&self, out: &mut TextBuffer, label: RowLabel<'_>, ending: &Ending) {
        /// More than the keys, the punctuation and a game's words take.
        const FRAME_LEN: usize = 160;
        let file = label.filter(|_| self.names_origins);
        let file = file.map(|(origin, _)| format!(r#","file":{}"#, Value::from(origin)));
        let room = FRAME_LEN + 5 * pen::NUMBER_LEN + file.as_ref().map_or(0, String::len);
        out.append(
            room,
            #[inline(always)]
            |pen| {
                pen.text(r#"{"game":""#);
                pen.text(self.game.slug);
                pen.text(r#"","answer":"#);
                // Who wins cannot be guessed, so there is no branch on it.
                match ending.answer {
                    Answer::Bool(is) => {
                        pen.first([b"false", b"true "][usize::from(is)], 5 - usize::from(is))
                    }
                    Answer::Number(number) => pen.number(number),
                    word @ Answer::Word(_) => pen.text(&word.to_string()),
                }
                pen.text(r#","winner":"#);
                match ending.winner {
                    Some(winner) => pen.first(&[b'1' + u8::from(winner == Player::Second)], 1),
                    None => pen.text("null"),
                }
                if let Some(margin) = ending.margin {
                    pen.text(r#","margin":"#);
                    pen.number(margin);
                }
                if let Some([first, second]) = ending.scores {
                    pen.text(r#","scores":["#);
                    pen.number(first);
                    pen.text(",");
                    pen.number(second);
                    pen.text("]");
                }
                if let Some(file) = &file {
                    pen.text(file);
                }
                if let Some((_, place)) = label {
                    pen.text(r#","input_line":"#);
                    pen.number(place.line.into());
                }
            },
        );
    }
}
