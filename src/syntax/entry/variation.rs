//! Finds the function to call in a solution to a variation, which may have any name.

use super::choice::Candidate;
use super::file::{File, prefer};
use super::sites::{GFG, Purpose};
use super::{EntryPoint, NoEntry, entry_point};
use crate::cases::Task;
use crate::syntax::source::Source;

/// The name that settles which of several functions is meant.
const PREFERRED: &str = "solve";

/// The function of one row that has a judge's name, or else the one that no other calls.
pub fn variation_entry_points(source: &Source, task: &Task) -> Result<Vec<EntryPoint>, NoEntry> {
    let file = File::with_hidden_definitions(source);
    // GeeksforGeeks has the same arguments: a row, and perhaps its length.
    let purpose = Purpose::Score(&GFG);
    let mut found: Vec<Candidate> =
        file.named().into_iter().map(|(_, one)| (purpose, one)).collect();
    file.keep_solutions(&mut found);
    if found.is_empty() {
        found = file.outermost_callers(purpose);
    }
    found.retain(|&(_, one)| match file.all[one].parameters() {
        [first, second] => names_a_length(first) || names_a_length(second),
        _ => file.takes_arguments_of(one, purpose),
    });
    let name = |&(_, one): &Candidate| file.all[one].name.clone();
    prefer(&mut found, |it| name(it) == PREFERRED);
    let mut names: Vec<String> = found.iter().map(name).collect();
    names.dedup();
    if names.len() != 1 {
        names.truncate(5);
        let broken_at =
            source.nodes().find(|it| it.is_error() || it.is_missing()).map(|it| it.line());
        let several = NoEntry::Several { names, expected: PREFERRED };
        return Err(if found.is_empty() {
            NoEntry::NoFunctionOfARow { broken_at }
        } else {
            several
        });
    }
    let functions: Vec<usize> = found.iter().map(|&(_, one)| one).collect();
    let entry = |one| EntryPoint {
        task: task.clone(),
        has_fixed_types: false,
        ..entry_point(&file, one, &functions, Vec::new())
    };
    Ok(found.into_iter().take(super::MOST_SOLUTIONS).map(entry).collect())
}

/// Any other second number, such as a `k`, is part of a problem that has more than a row.
fn names_a_length(parameter: &str) -> bool {
    let is_length = |word: &str| {
        word == "n" || ["size", "len", "length", "count"].iter().any(|it| word.ends_with(it))
    };
    parameter.to_lowercase().split([' ', ':', '&']).any(is_length)
}
