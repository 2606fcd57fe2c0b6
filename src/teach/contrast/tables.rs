//! The table that a wrong recipe fills, beside the right one.

use std::collections::{HashMap, HashSet};

use super::equations::cell;
use super::{Columns, Exhibit, TablePair, WrongCell, causes};
use crate::game::lesson::{Cell, Grid};
use crate::game::mistakes::Tables;
use crate::game::mistakes::fill::Write;
use crate::game::mistakes::recipe::{Holds, Order};
use crate::game::table::Key;
use crate::model::rules::Contest;

pub fn exhibit(lesson: &Grid, mut tables: Tables<'_>, exhibits: &mut Vec<Exhibit>) {
    let Some(root) = tables.table.root() else { return };
    let index_of = keep_to_the_lesson(&mut tables, lesson, root);
    let Tables { table, recipe, wrong: writes, right } = &tables;
    let cell = |write: &Write| cell(table.as_ref(), write, &index_of);

    let right: Vec<Cell> = right.iter().map(cell).collect();
    let written: Vec<Cell> = writes.iter().map(cell).collect();
    let first = |differs: fn(&Cell, &Cell) -> bool| {
        let mut pairs = written.iter().zip(writes);
        pairs.position(|(own, write)| differs(own, &right[index_of[&write.key]]))
    };
    let step = first(|own, right| own.value != right.value)
        .or_else(|| first(|own, right| own.working != right.working));
    let focus = index_of[&step.map_or(root, |step| writes[step].key)];
    let story = match step {
        Some(step) => causes::of_cell(&tables, &writes[step], &written[step], &right[focus]),
        None => causes::of_answer(&tables, root),
    };

    // A recursion may meet a cell many times.
    let mut wrong = vec![None; right.len()];
    for (turn, (write, cell)) in writes.iter().zip(written).enumerate() {
        let empty = write.reads().filter(|read| read.found.is_none());
        let unfilled = empty.map(|read| index_of[&read.key]).collect();
        let place = &mut wrong[index_of[&write.key]];
        if place.is_none() || Some(turn) == step {
            *place = Some(WrongCell { cell, turn, unfilled });
        }
    }

    exhibits.extend(holds(table.contest(), recipe.holds).map(Exhibit::prose));
    if !recipe.code.is_empty() {
        let lines = recipe.code.iter().map(|pair| pair.map(String::from).into());
        exhibits.push(Exhibit::Columns(Columns::new(&["Wrong method", "Correct method"], lines)));
    }
    let (rows, columns) = (lesson.rows.clone(), lesson.columns.clone());
    let right = Grid { rows, columns, cells: right, trace: vec![index_of[&root]] };
    let too_early = step.filter(|&step| causes::misreads(&writes[step]).next().is_some());
    exhibits.push(Exhibit::Tables(TablePair { right, wrong, focus, too_early }));
    exhibits.extend(story);
}

/// These cells, and all that their values depend on.
fn needed<'a>(writes: impl Iterator<Item = &'a Write>, mut waiting: Vec<Key>) -> HashSet<Key> {
    let mut reads: HashMap<Key, Vec<Key>> = HashMap::new();
    for write in writes {
        let wanted = write.reads().map(|read| read.key);
        reads.entry(write.key).or_default().extend(wanted.chain(write.borrowed));
    }
    let mut needed = HashSet::new();
    while let Some(key) = waiting.pop() {
        needed.insert(key);
        waiting.extend(reads.remove(&key).into_iter().flatten());
    }
    needed
}

/// Leaves out the cells that neither the lesson nor the wrong answer needs, and puts the rest in
/// the lesson's order wherever order is not the mistake. Returns each one's index.
fn keep_to_the_lesson(tables: &mut Tables<'_>, lesson: &Grid, root: Key) -> HashMap<Key, usize> {
    let Tables { table, recipe, wrong, right } = tables;
    let answer = (recipe.answers_from)(root);
    // A method that answers from another cell stops once it has that one.
    if answer != Some(root) {
        let filled = needed(wrong.iter(), answer.into_iter().collect());
        wrong.retain(|write| filled.contains(&write.key));
    }
    let places: HashSet<_> = lesson.cells.iter().map(|cell| cell.place).collect();
    let keys = right.iter().map(|write| write.key);
    let taught = keys.filter(|&key| places.contains(&table.label(key).place));
    let kept = needed(wrong.iter().chain(right.iter()), taught.chain(answer).collect());
    right.retain(|write| kept.contains(&write.key));
    wrong.retain(|write| kept.contains(&write.key));
    right.sort_by_cached_key(|write| (table.label(write.key).stones.len(), write.key));
    let index_of: HashMap<_, _> = right.iter().map(|write| write.key).zip(0..).collect();
    if !matches!(recipe.order, Order::Loops(_) | Order::Recursion) {
        wrong.sort_by_key(|write| index_of[&write.key]);
    }
    index_of
}

/// What a cell holds. A mistake may be made in another table than the one that the lesson fills.
fn holds(contest: Contest, holds: Holds) -> Option<&'static str> {
    (contest == Contest::Points).then_some(match holds {
        Holds::Margin => {
            "Each cell holds the margin of the player to move: their score minus the opponent's."
        }
        Holds::Total => {
            "Each cell holds the score of the player to move, not a margin. That score is the sum \
             of everything that is left, minus the opponent's score."
        }
        Holds::TwoMoves => {
            "Each cell holds the score of the player to move, not a margin. Each step covers two \
             moves: that player's move, and the opponent's reply."
        }
    })
}
