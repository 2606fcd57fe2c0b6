//! Chooses the columns of a table to read.

use crate::read::fault::{Fault, Note, OptionHint, quoted};
use crate::read::fields::{self, Field};
use crate::read::lines::InputLine;
use crate::read::number::{looks_numeric, marks_missing_value};
use crate::read::options::ReadOptions;

/// An error lists at most this many columns.
const MOST_LISTED: usize = 12;

/// The form of a table, and what to take from it.
pub struct TableFormat {
    pub delimiter: char,
    pub has_header: bool,
    pub width: usize,
    /// Each wanted column's index and heading.
    pub chosen: Vec<(usize, String)>,
    /// Whether each of their fields is a row, rather than one number of a row.
    pub holds_lists: bool,
}

impl TableFormat {
    /// One column with no header, in which a comma is a decimal point.
    pub fn column(name: String) -> Self {
        Self {
            delimiter: ';',
            has_header: false,
            width: 1,
            chosen: vec![(0, name)],
            holds_lists: false,
        }
    }

    /// Picks the columns from the table's first `lines`, and says which if the user did not.
    pub fn choose(
        lines: &[InputLine<'_>],
        delimiter: char,
        has_header: bool,
        options: &ReadOptions,
    ) -> Result<(Self, Option<Note>), Fault> {
        let headings: Vec<_> = (fields::split(&lines[0].text, delimiter).enumerate())
            .map(|(index, field)| {
                if has_header && !field.text.is_empty() {
                    field.text.into()
                } else {
                    (index + 1).to_string()
                }
            })
            .collect();
        let listed = |columns: &[usize]| {
            let names: Vec<_> =
                columns.iter().take(MOST_LISTED).map(|&index| quoted(&headings[index])).collect();
            names.join(", ") + if columns.len() > MOST_LISTED { ", …" } else { "" }
        };
        let all: Vec<_> = (0..headings.len()).collect();
        let refuse = |cause: String| {
            let (help, effect) = match options.rows_per_game {
                1 => (
                    "give one column of numbers",
                    "with a heading or a column number (the first is 1)",
                ),
                _ => ("give two columns of numbers", "twice, for Alice's column and then Bob's"),
            };
            Fault::new(lines[0].place(), cause, help).hint(OptionHint::column(effect))
        };

        let records = &lines[usize::from(has_header)..];
        let columns = |test: &dyn Fn(&Field<'_>) -> bool| {
            columns_of(records, delimiter, headings.len(), test)
        };
        let lists = columns(&|field| field.is_list(delimiter));

        let note;
        let chosen: Vec<_> = if options.columns.is_empty() {
            let mut numeric = if lists.is_empty() {
                columns(&|field| looks_numeric(field.text.trim_matches(['$', '€', '£', '%', ' '])))
            } else {
                lists.clone()
            };
            // A DataFrame saves its index first, with no heading.
            if numeric.len() > 1 && numeric[0] == 0 && headings[0] == "1" {
                numeric.remove(0);
            }
            if numeric.is_empty() {
                return Err(refuse(format!("none of the columns {} holds numbers", listed(&all))));
            }
            if numeric.len() != options.rows_per_game {
                return Err(refuse(format!(
                    "the columns that hold numbers are {}",
                    listed(&numeric)
                )));
            }
            note = Some(format!("read the numbers under {}", listed(&numeric)).into());
            numeric
        } else {
            let find = |name: &String| match find_column(&headings, name)[..] {
                [index] => Ok(index),
                [] => Err(refuse(format!(
                    "no column is called {}; the columns are {}",
                    quoted(name),
                    listed(&all)
                ))),
                _ => Err(refuse(format!("more than one column is called {}", quoted(name)))),
            };
            let first = lines[0].place().line;
            note = (!has_header).then(|| {
                Note::from(format!("read line {first} as data"))
                    .hint(OptionHint::column("with a heading if that line is a header"))
            });
            options.columns.iter().map(find).collect::<Result<_, _>>()?
        };
        let holds_lists = chosen.iter().all(|index| lists.contains(index));
        let chosen = chosen.into_iter().map(|index| (index, headings[index].clone())).collect();
        Ok((Self { delimiter, has_header, width: headings.len(), chosen, holds_lists }, note))
    }
}

/// The columns in which at least half of the fields that say anything pass the `test`.
fn columns_of(
    lines: &[InputLine<'_>],
    delimiter: char,
    width: usize,
    test: &dyn Fn(&Field<'_>) -> bool,
) -> Vec<usize> {
    let mut counts = vec![(0, 0); width];
    for line in lines {
        for (field, (numbers, others)) in fields::split(&line.text, delimiter).zip(&mut counts) {
            if test(&field) {
                *numbers += 1;
            } else if !field.text.is_empty() && !marks_missing_value(&field.text) {
                *others += 1;
            }
        }
    }
    (0..width).filter(|&index| counts[index].0 >= counts[index].1.max(1)).collect()
}

/// The columns with this heading, or else with it in any case, or else at this position.
fn find_column(headings: &[String], name: &str) -> Vec<usize> {
    let tests: [&dyn Fn(usize) -> bool; 3] = [
        &|index| headings[index] == name,
        &|index| headings[index].to_lowercase() == name.to_lowercase(),
        &|index| name.parse() == Ok(index + 1),
    ];
    let mut matches = tests
        .iter()
        .map(|test| (0..headings.len()).filter(|&index| test(index)).collect::<Vec<_>>());
    matches.find(|found| !found.is_empty()).unwrap_or_default()
}
