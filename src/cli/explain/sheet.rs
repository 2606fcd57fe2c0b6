//! Text laid out for a terminal of 80 columns. Styles only repeat what the words already say.

use std::io::{self, Write};

use crate::game::lesson::Passage;
use clap::builder::styling::Style;
use textwrap::core::display_width;

use crate::cli::output::STRONG;

pub const WIDTH: usize = 80;
pub const PLAIN: Style = Style::new();
const GAP: usize = 2;
/// Narrow columns would break a number that is longer than this.
const LONG_WORD: usize = 15;

/// One line of [`Sheet::columns`].
pub struct Row {
    pub cells: Vec<String>,
    pub style: Style,
}

impl Row {
    pub fn new(cells: impl IntoIterator<Item = impl Into<String>>, style: Style) -> Self {
        Self { cells: cells.into_iter().map(Into::into).collect(), style }
    }
}

/// Text that is being put together.
#[derive(Default)]
pub struct Sheet(String);

impl Sheet {
    /// Text that is wrapped to fit. Lines after the first are indented by `hang` more.
    pub fn hanging(&mut self, indent: usize, hang: usize, style: Style, text: &str) {
        for (index, line) in wrap(text, WIDTH - indent, hang).iter().enumerate() {
            self.verbatim(indent + if index == 0 { 0 } else { hang }, style, line);
        }
    }

    /// A line that is never wrapped: a diagram, or a command to paste.
    pub fn verbatim(&mut self, indent: usize, style: Style, line: &str) {
        self.0 += &format!("{:indent$}{style}{}{style:#}\n", "", line.trim_end());
    }

    pub fn say(&mut self, style: Style, text: &str) {
        self.hanging(0, 0, style, text);
    }

    /// An empty line, unless there is one already or nothing comes before it.
    pub fn gap(&mut self) {
        if !self.0.is_empty() && !self.0.ends_with("\n\n") {
            self.0.push('\n');
        }
    }

    pub fn heading(&mut self, title: &str) {
        self.gap();
        let rule = "─".repeat(WIDTH.saturating_sub(display_width(title) + 4));
        self.verbatim(0, STRONG, &format!("── {title} {rule}"));
        self.gap();
    }

    pub fn paragraph(&mut self, text: &str) {
        self.gap();
        self.say(PLAIN, text);
        self.gap();
    }

    pub fn passages(&mut self, passages: &[Passage]) {
        for passage in passages {
            match passage {
                Passage::Prose(text) => self.paragraph(text),
                Passage::Formula(text) => self.hanging(4, 4, STRONG, text),
            }
        }
    }

    /// Aligned columns. The widest are wrapped until they all fit, and empty ones are left out.
    pub fn columns(&mut self, indent: usize, rows: &[Row]) {
        let (mut widths, room) = measure(indent, rows);
        let words = rows.iter().flat_map(|row| &row.cells).flat_map(|cell| cell.split(' '));
        if widths.iter().sum::<usize>() > room && words.map(display_width).any(|w| w > LONG_WORD) {
            return rows.iter().for_each(|row| self.run_on(indent, row));
        }
        while widths.iter().sum::<usize>() > room {
            widths.iter_mut().max().into_iter().for_each(|width| *width -= 1);
        }
        for row in rows {
            let cells = row.cells.iter().zip(&widths).filter(|&(_, &width)| width > 0);
            let cells: Vec<_> = cells.map(|(cell, &width)| (wrap(cell, width, 0), width)).collect();
            for line in 0..cells.iter().map(|(lines, _)| lines.len()).max().unwrap_or(0) {
                let padded = cells.iter().map(|(lines, width)| {
                    format!("{:1$}", lines.get(line).map_or("", String::as_str), width + GAP)
                });
                self.verbatim(indent, row.style, &padded.collect::<String>());
            }
        }
    }

    fn run_on(&mut self, indent: usize, row: &Row) {
        let cells: Vec<_> = row.cells.iter().filter(|cell| !cell.is_empty()).cloned().collect();
        self.hanging(indent, 4, row.style, &cells.join(" | "));
    }

    /// The text without its styles.
    #[cfg(unix)]
    pub fn into_plain(self) -> String {
        anstream::adapter::strip_str(&self.0).to_string()
    }

    /// Writes out the text so far, and starts afresh.
    pub fn print(&mut self, out: &mut impl Write) -> io::Result<()> {
        out.write_all(std::mem::take(&mut self.0).as_bytes())?;
        out.flush()
    }
}

/// Whether [`Sheet::columns`] can set these rows with no cell wrapped.
pub fn fits(indent: usize, rows: &[Row]) -> bool {
    let (widths, room) = measure(indent, rows);
    widths.iter().sum::<usize>() <= room
}

/// The width that each column wants, and the room that they share.
fn measure(indent: usize, rows: &[Row]) -> (Vec<usize>, usize) {
    let count = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let widest = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.cells.get(column));
        cells.map(|cell| display_width(cell)).max().unwrap_or(0)
    };
    let widths: Vec<_> = (0..count).map(widest).collect();
    let gaps = GAP * widths.iter().skip(1).filter(|&&width| width > 0).count();
    (widths, WIDTH - indent - gaps)
}

/// Breaks only at spaces, where it can, so that names and numbers stay whole.
fn wrap(text: &str, width: usize, hang: usize) -> Vec<String> {
    let margin = " ".repeat(hang);
    let options = textwrap::Options::new(width)
        .subsequent_indent(&margin)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(text, options).into_iter().enumerate();
    lines.map(|(index, line)| line[if index == 0 { 0 } else { hang }..].to_owned()).collect()
}

/// The indices of `count` items to show: all if there are at most `most`, or else the first and
/// the last few, with `None` where the others are left out.
pub fn ends_of(count: usize, most: usize) -> Vec<Option<usize>> {
    if count <= most {
        return (0..count).map(Some).collect();
    }
    let (first, last) = (0..most / 2, count - most / 4..count);
    first.map(Some).chain([None]).chain(last.map(Some)).collect()
}
