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
            "Alice needs only one winning first move."
        } else {
            "Alice has no winning first move."
        }));
        let grid = Grid {
            rows: vec!["count".into(), "wins".into()],
            columns: headings("r", 0..3),
            cells,
            trace: tally.best_remainder().filter(|&r| r > 0).map(|r| 2 + r).into_iter().collect(),
        };
        let kinship = vec![prose(
            "This game is very different from Predict the Winner. It has no points, no ends and \
             no table. Be careful if you use one value for the player to move. The rules are not \
             the same for both players: Bob wins when no stones are left. The main idea is that \
             only three counts matter.",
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
            "Only a stone's remainder modulo 3 matters. So call the stones 0s, 1s and 2s, and \
             count them. A move is safe if it does not make the sum a multiple of 3. Alice cannot \
             safely start with a 0. Ignore the 0s for now. If the sum has remainder 1, only a 1 \
             is safe, and the remainder becomes 2. If the sum has remainder 2, only a 2 is safe, \
             and the remainder becomes 1. So the first move decides the whole chain of safe moves:",
        ),
        formula("start with a 1:  1, 1, 2, 1, 2, 1, 2, …"),
        formula("start with a 2:  2, 2, 1, 2, 1, 2, 1, …"),
        prose(
            "A 0 does not change the remainder, so it only gives the turn to the other player. \
             The chain continues until the stone that it needs is missing. The safe moves are the \
             chain and all the 0s. If the number of safe moves is odd, Bob must move next. Alice \
             then wins if a stone is left for him to take.",
        ),
        formula("count[r] = how many stones have remainder r"),
        formula("wins = (chain + count[0] is odd) and (chain < count[1] + count[2])"),
    ]
}

/// The cell that says whether Alice wins by opening with a 1 or a 2, and the reason in prose.
fn opening(tally: Tally, r: usize) -> (Cell, String) {
    let cell = |working: String, wins: bool| {
        let (name, keys) = (format!("wins[{r}]"), vec![("opening", r)]);
        let stage =
            (r == 1).then(|| "Whether Alice wins if she starts with a 1, or with a 2".into());
        let label = Label { name, keys, place: (1, r), stones: 0..0 };
        Cell { stage, ..label.holding(working, Value::Bool(wins)) }
    };
    let [zeros, ones, twos] = tally.counts();
    if tally.counts()[r] == 0 {
        return (
            cell(String::new(), false),
            format!("Alice cannot start with a {r}, because there is none."),
        );
    }
    let chain = 1 + tally.after(r).chain();
    let (safe, spare) = (chain + zeros, ones + twos - chain);
    let links = (0..chain.min(7)).map(|link| if link > 0 && link % 2 == 0 { 3 - r } else { r });
    let mut links: Vec<_> = links.map(|link| link.to_string()).collect();
    links.extend((chain > 7).then(|| "…".into()));
    let ending = match (spare, safe % 2) {
        (0, _) => "Then no stones are left, so Bob wins.",
        (_, 0) => {
            "Alice moves next, and any remaining stone makes the sum a multiple of 3. She loses."
        }
        _ => "Bob moves next, and any remaining stone makes the sum a multiple of 3. He loses.",
    };
    let reason = format!(
        "If Alice starts with a {r}, the chain has {} ({}). Adding {} with remainder 0 gives {}. \
         {ending}",
        counted(chain, "stone"),
        links.join(", "),
        counted(zeros, "stone"),
        counted(safe, "safe move"),
    );
    let working = format!("({chain} + {zeros} is odd) and ({chain} < {ones} + {twos})");
    (cell(working, safe % 2 == 1 && spare > 0), reason)
}
