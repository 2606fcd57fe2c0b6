//! An assignment to a table, as a cell with its arithmetic. All of that comes from the assignment's
//! own record, so one method's numbers cannot be shown with another's operators.

use std::collections::HashMap;

use crate::Score;
use crate::game::lesson::{Cell, Choice, Value, best_of, shown};
use crate::game::mistakes::fill::{Weighed, Write};
use crate::game::mistakes::recipe::Pick;
use crate::game::mistakes::recurrence::Recurrence;
use crate::game::table::Key;
use crate::model::rules::Contest;
use crate::model::words::{operand, signed};

/// The cell that `write` fills.
pub fn cell(table: &dyn Recurrence, write: &Write, index_of: &HashMap<Key, usize>) -> Cell {
    let contest = table.contest();
    let picked = pick(write.pick, write.terms.iter().map(|weighed| weighed.value));
    let choice = |weighed: &Weighed| {
        let reads = weighed.reads.iter().flatten();
        let mut reads = reads.filter_map(|read| index_of.get(&read.key).copied());
        Choice {
            chosen: None,
            words: String::new(),
            reads: reads.next(),
            also_reads: reads.next(),
            working: term(contest, weighed),
            value: Value::of(contest, weighed.value),
            best: weighed.value == picked,
        }
    };
    let choices: Vec<_> = write.terms.iter().map(choice).collect();
    let value = Value::of(contest, write.value);
    let terms = best_of(&choices, |choice| choice.working.clone());
    let working = match (write.borrowed, contest, write.pick) {
        (Some(other), ..) => table.label(other).name,
        _ if terms.iter().all(|term| *term == shown(value)) => String::new(),
        (_, Contest::WinOrLose, Pick::Max) => terms.join(" or "),
        (_, Contest::WinOrLose, Pick::Min) => terms.join(" and "),
        _ => stored(call(write.pick, &terms), picked, write.value),
    };
    Cell { choices, ..table.label(write.key).holding(working, value) }
}

fn term(contest: Contest, Weighed { term, reads, reply, value }: &Weighed) -> String {
    let rests: Vec<_> = reads.iter().map(|read| read.map_or(0, |read| read.value)).collect();
    let (gain, rest) = (signed(term.gain), pick(*reply, rests.iter().copied()));
    let (sign, exact) =
        if term.subtracts { ('−', term.gain - rest) } else { ('+', term.gain + rest) };
    let working = match rests[..] {
        _ if reads.iter().all(Option::is_none) => shown(Value::of(contest, term.gain)),
        [_] if contest == Contest::WinOrLose => format!("not {}", rest > 0),
        [_] if term.gain == 0 && !term.subtracts => signed(rest),
        [_] => format!("{gain} {sign} {}", operand(rest)),
        _ => {
            let rests: Vec<_> = rests.into_iter().map(signed).collect();
            format!("{gain} {sign} {}", call(*reply, &rests))
        }
    };
    stored(working, exact, *value)
}

/// Some arithmetic, with the cast that changed its value if one did.
fn stored(working: String, exact: Score, kept: Score) -> String {
    if exact == kept { working } else { format!("int32({working})") }
}

fn pick(pick: Pick, values: impl Iterator<Item = Score>) -> Score {
    values.fold(None, |best, value| pick.of(best, value)).unwrap_or(0)
}

fn call(pick: Pick, terms: &[String]) -> String {
    match terms {
        [only] => only.clone(),
        _ => format!("{}({})", if pick == Pick::Max { "max" } else { "min" }, terms.join(", ")),
    }
}
