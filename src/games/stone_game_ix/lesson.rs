//! The lesson of Stone Game IX.

use super::rules::StoneGameIX;
use crate::game::lesson::{Cell, Grid, Lesson, Passage, Teach, Value, formula, prose};
use crate::game::table::Label;
use crate::game::worksheet::headings;
use crate::model::ending::win_value;
use crate::model::words::{counted, signed};
use crate::solvers::stone_game_ix::{Tally, remainder};
use crate::{Error, Score};

impl Teach for StoneGameIX {
    fn lesson(&self) -> Result<Lesson, Error> {
        let tally = Tally::of(&self.stones);
        let mut cells: Vec<_> = (0..3).map(|r| self.count_cell(r)).collect();
        let mut reading = Vec::new();
        for r in 1..3 {
            let (cell, reason) = opening(tally, r);
            cells.push(cell);
            reading.push(prose(reason));
        }
        let wins = cells.iter().any(|cell| cell.value == Value::Bool(true));
        reading.push(prose(if wins {
            "One winning opening is enough for Alice."
        } else {
            "No opening wins for Alice."
        }));
        let grid = Grid {
            rows: vec!["count".into(), "wins".into()],
            columns: headings("r", 0..3),
            cells,
            trace: tally.best_remainder().filter(|&r| r > 0).map(|r| 2 + r).into_iter().collect(),
        };
        let kinship = vec![prose(
            "It shares little with Predict the Winner: no points, no ends and no table. Even the \
             trick of one value for whoever is to move needs care, because the rules favour Bob \
             when the stones run out. The skill is to see how little of the input matters.",
        )];
        Ok(Lesson {
            method: method(),
            grid,
            reading,
            kinship,
            follow_ups: Vec::new(),
            value: win_value(wins),
        })
    }
}

impl StoneGameIX {
    fn count_cell(&self, r: usize) -> Cell {
        const MOST_LISTED: usize = 6;
        let stones = || self.stones.iter().copied().filter(|&stone| remainder(stone) == r);
        let count = stones().count();
        let mut listed: Vec<_> = stones().take(MOST_LISTED).map(signed).collect();
        listed.extend((count > MOST_LISTED).then(|| "…".into()));
        let (name, keys) = (format!("count[{r}]"), vec![("remainder", r)]);
        let label = Label { name, keys, place: (0, r), stones: 0..0 };
        let working = format!("len([{}])", listed.join(", "));
        let stage = (r == 0).then(|| "The stones with each remainder".into());
        Cell { stage, ..label.holding(working, Value::Number(count as Score)) }
    }
}

fn method() -> Vec<Passage> {
    vec![
        prose(
            "Only a stone's remainder modulo 3 matters, so call the stones 0s, 1s and 2s, and \
             count them. Alice cannot open with a 0. After that, a sum with remainder 1 can safely \
             take only a 1, which makes it 2, and a sum with remainder 2 only a 2, which makes it \
             1. So the opening fixes the whole chain:",
        ),
        formula("open with a 1:  1, 1, 2, 1, 2, 1, 2, …"),
        formula("open with a 2:  2, 2, 1, 2, 1, 2, 1, …"),
        prose(
            "A 0 leaves the sum alone, so it just passes the turn. The safe moves are the chain, \
             as far as the stones allow, and all the 0s. Alice wins if they are odd in number, so \
             that Bob moves next, and a stone is left that he must take.",
        ),
        formula("count[r] = how many stones have remainder r"),
        formula("wins = (chain + count[0] is odd) and (chain < count[1] + count[2])"),
    ]
}

/// The cell that says whether Alice wins by opening with a 1 or a 2, and the reason in prose.
fn opening(tally: Tally, r: usize) -> (Cell, String) {
    let cell = |working: String, wins: bool| {
        let (name, keys) = (format!("wins[{r}]"), vec![("opening", r)]);
        let stage = (r == 1).then(|| "Whether Alice wins by opening with a 1, or a 2".into());
        let label = Label { name, keys, place: (1, r), stones: 0..0 };
        Cell { stage, ..label.holding(working, Value::Bool(wins)) }
    };
    let [zeros, ones, twos] = tally.counts();
    if tally.counts()[r] == 0 {
        return (cell(String::new(), false), format!("There is no {r} to open with."));
    }
    let chain = 1 + tally.after(r).chain();
    let (safe, spare) = (chain + zeros, ones + twos - chain);
    let links = (0..chain.min(7)).map(|link| if link > 0 && link % 2 == 0 { 3 - r } else { r });
    let mut links: Vec<_> = links.map(|link| link.to_string()).collect();
    links.extend((chain > 7).then(|| "…".into()));
    let ending = match (spare, safe % 2) {
        (0, _) => "That uses up every stone, so Bob wins.",
        (_, 0) => "Alice moves next, and whatever is left makes a multiple of 3. She loses.",
        _ => "Bob moves next, and whatever is left makes a multiple of 3. He loses.",
    };
    let reason = format!(
        "Opening with a {r}, the chain has {} ({}). With {} of remainder 0, that makes {}. {ending}",
        counted(chain, "stone"),
        links.join(", "),
        counted(zeros, "stone"),
        counted(safe, "safe move"),
    );
    let working = format!("({chain} + {zeros} is odd) and ({chain} < {ones} + {twos})");
    (cell(working, safe % 2 == 1 && spare > 0), reason)
}
