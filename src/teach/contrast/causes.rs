//! Why a wrong table is wrong, in words.

use super::Exhibit;
use crate::game::lesson::Cell;
use crate::game::mistakes::Tables;
use crate::game::mistakes::fill::{Read, Write};
use crate::game::table::Key;
use crate::model::words::signed;

/// The cells that an assignment wanted, and that were not there.
pub fn misreads(write: &Write) -> impl Iterator<Item = &Read> {
    write.reads().filter(|read| read.found != Some(read.key))
}

/// The first cell that the two methods fill differently. `write` is the wrong one's assignment.
pub fn of_cell(tables: &Tables<'_>, write: &Write, own: &Cell, right: &Cell) -> Vec<Exhibit> {
    let name = |key| tables.table.label(key).name;
    let rightly = |key| {
        let write = tables.right.iter().find(|write| write.key == key);
        write.expect("the right table has every cell that the wrong one reads")
    };
    let is_wrong = own.value != right.value;
    // A cell that is read too early may happen to hold its right value already.
    let harmful = misreads(write).find(|read| read.value != rightly(read.key).value);
    let cause = match (write.borrowed, harmful) {
        (Some(other), _) => format!(
            "This cell has the same key as {}, which is already in the memo. So the memo gives \
             that cell's value for this one.",
            name(other)
        ),
        (None, Some(&Read { key, found: None, .. })) => format!(
            "The wrong method reads {} before that cell is filled. So it gets the 0 that the table \
             started with, instead of {}.",
            name(key),
            signed(rightly(key).value)
        ),
        (None, Some(&Read { key, found: Some(other), .. })) => {
            let (wanted, other) = (name(key), name(other));
            format!(
                "The wrong method needs {wanted}. It keeps only one row of the table, so {wanted} \
                 and {other} share one place. At this moment, that place holds {other}."
            )
        }
        (None, None) if is_wrong && !tables.recipe.why.is_empty() => tables.recipe.why.into(),
        (None, None) => other_cells(write, rightly(write.key), name),
    };
    let place = if is_wrong {
        format!("The tables first differ at {}.", right.name)
    } else {
        format!("No cell has a wrong value, but the two methods compute {} differently.", own.name)
    };
    vec![
        Exhibit::prose(format!("{place} {cause}").trim_end()),
        Exhibit::formula(format!("wrong:   {}", own.equation())),
        Exhibit::formula(format!("correct: {}", right.equation())),
    ]
}

/// Which cells only one of two assignments reads, since their equations show only numbers.
fn other_cells(own: &Write, right: &Write, name: impl Fn(Key) -> String) -> String {
    let lacks = |write: &Write, key: Key| write.reads().all(|read| read.key != key);
    let extra = own.reads().find(|read| lacks(right, read.key)).map(|read| {
        format!("The wrong method reads {}, but the correct method does not.", name(read.key))
    });
    let best = right.terms.iter().filter(|term| term.value == right.value);
    let mut best = best.flat_map(|term| term.reads.iter().flatten());
    let missed = best.find(|read| lacks(own, read.key)).map(|read| {
        format!(
            "A best move leads to {}, but the wrong method does not read that cell.",
            name(read.key)
        )
    });
    extra.into_iter().chain(missed).collect::<Vec<_>>().join(" ")
}

/// What is wrong with the answer, when every cell that was filled is right.
pub fn of_answer(tables: &Tables<'_>, root: Key) -> Vec<Exhibit> {
    let name = |key| tables.table.label(key).name;
    let fault = match (tables.recipe.answers_from)(root) {
        Some(key) if key != root => format!("it takes its answer from {}", name(key)),
        None => "it has no cell for the answer, so it uses 0".into(),
        Some(_) if tables.wrong.iter().any(|write| write.key == root) => return Vec::new(),
        Some(_) => "it never fills the last cell, so it uses the 0 that is still there".into(),
    };
    vec![Exhibit::prose(format!(
        "The wrong method computes no wrong value. But {fault}. The cell for the whole game is {}.",
        name(root)
    ))]
}
