//! One record of a CSV or TSV file, cut into fields that remember where they stood.

use std::borrow::Cow;

use super::number::begins_like_number;

/// The delimiters of a table, in the order that they are tried.
pub const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

#[derive(Clone, Debug)]
pub struct Field<'a> {
    /// Without its quotes, or spaces around it.
    pub text: Cow<'a, str>,
    /// The byte of the record at which it starts.
    pub offset: usize,
    pub quoted: bool,
    /// Its quote is still open at the end of the record.
    pub unclosed: bool,
}

impl Field<'_> {
    /// Whether it holds a whole row. Between commas only quotes can show that.
    pub fn is_list(&self, delimiter: char) -> bool {
        let inside = self.text.strip_prefix('[').filter(|_| self.quoted || delimiter != ',');
        inside
            .is_some_and(|inside| begins_like_number(inside.trim_start()) && inside.ends_with(']'))
    }
}

/// Whether a line only draws a table's border, as `|---|:-:|` does.
pub fn is_border(line: &str) -> bool {
    line.bytes().all(|byte| b"|+-=: ".contains(&byte))
        && (line.contains("--") || line.contains(":-") || line.contains("-|"))
        && line.contains(['|', '+'])
}

/// The fields of a record.
pub fn split(record: &str, delimiter: char) -> impl Iterator<Item = Field<'_>> {
    // Markdown draws a border before the first field.
    let has_border = delimiter == '|' && record.trim_start().starts_with('|');
    let mut next = if has_border { record.find('|').map(|at| at + 1) } else { Some(0) };
    std::iter::from_fn(move || {
        let rest = record[next?..].trim_start_matches(' ');
        let offset = record.len() - rest.len();
        let closing = rest.strip_prefix('"').map(closing_quote);
        // The delimiter is looked for only after the quotes.
        let searched = match closing {
            None => 0,
            Some(None) => rest.len(),
            Some(Some(at)) => at + 2,
        };
        let len = rest[searched..].find(delimiter).map(|at| searched + at);
        next = len.map(|len| offset + len + delimiter.len_utf8());

        let raw = rest[..len.unwrap_or(rest.len())].trim();
        let inside = raw.strip_prefix('"').and_then(|raw| raw.strip_suffix('"'));
        let text = match inside {
            Some(inside) if inside.contains('"') => inside.replace("\"\"", "\"").into(),
            None if has_border => raw.trim_matches(['`', '*']).into(),
            _ => inside.unwrap_or(raw).trim().into(),
        };
        Some(Field { text, offset, quoted: inside.is_some(), unclosed: closing == Some(None) })
    })
}

/// Where the quote that ends a quoted field is. A doubled quote is part of the text.
fn closing_quote(text: &str) -> Option<usize> {
    let mut at = text.find('"')?;
    while text[at + 1..].starts_with('"') {
        at += 2 + text[at + 2..].find('"')?;
    }
    Some(at)
}
