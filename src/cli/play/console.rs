//! Where the moves come from, and where the commentary goes.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use crate::model::words::excerpt;
use anyhow::Context;
use rustyline::error::ReadlineError;
use rustyline::{Behavior, Config, DefaultEditor};

use crate::cli::explain::sheet::Sheet;
use crate::cli::output;

/// No move is near this many bytes, so a longer line means that the pipe holds something else.
const LONGEST_LINE: u64 = 4096;

pub struct Console {
    /// The line editor, if the moves are typed at a terminal.
    editor: Option<DefaultEditor>,
    out: Box<dyn Write>,
}

impl Console {
    /// Where standard output is kept for JSON, the commentary goes to standard error.
    pub fn new(json: bool) -> anyhow::Result<Self> {
        let config = Config::builder().auto_add_history(true).behavior(Behavior::PreferTerm);
        let editor = io::stdin().is_terminal().then(|| DefaultEditor::with_config(config.build()));
        Ok(Self {
            editor: editor.transpose().context("cannot use the terminal")?,
            out: if json { Box::new(anstream::stderr()) } else { Box::new(output::styled()) },
        })
    }

    pub fn show(&mut self, sheet: &mut Sheet) -> io::Result<()> {
        sheet.print(&mut self.out)
    }

    /// The next line, or none at the end of input or on Ctrl-C.
    pub fn ask(&mut self, prompt: &str) -> anyhow::Result<Option<String>> {
        let Some(editor) = &mut self.editor else { return self.ask_pipe(prompt) };
        match editor.readline(prompt) {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(error) => Err(error).context("cannot read a move"),
        }
    }

    /// Echoes the line, so that the output reads as it would at a terminal.
    fn ask_pipe(&mut self, prompt: &str) -> anyhow::Result<Option<String>> {
        let mut bytes = Vec::new();
        let read = io::stdin().lock().take(LONGEST_LINE + 1).read_until(b'\n', &mut bytes);
        anyhow::ensure!(
            read.context("cannot read a move")? as u64 <= LONGEST_LINE,
            "standard input has a line of over {LONGEST_LINE} bytes; give one move per line"
        );
        if bytes.is_empty() {
            return Ok(None);
        }
        let line = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned();
        writeln!(self.out, "{}", format!("{prompt}{}", excerpt(&line, 20)).trim_end())?;
        Ok(Some(line))
    }
}
