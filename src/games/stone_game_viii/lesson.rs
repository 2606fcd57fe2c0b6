//! The lesson of Stone Game VIII.

use super::rules::StoneGameVIII;
use crate::game::lesson::{Cell, Choice, Grid, Lesson, Teach, Value, formula, prose};
use crate::game::solve::Solve;
use crate::game::table::{Label, Tabled};
use crate::game::worksheet::headings;
use crate::model::rules::Rules;
use crate::model::words::{operand, signed};
use crate::{Error, Score};

impl Teach for StoneGameVIII {
    fn lesson(&self) -> Result<Lesson, Error> {
        let (grid, value) = self.table()?;
        let method = vec![
            prose(
                "The value of a merged stone is the sum of its original stones. So a move that \
                 ends at stone i always scores prefix[i], the sum of stones 0 to i. The earlier \
                 moves do not matter. Each player simply chooses a prefix sum that is further to \
                 the right than the previous one.",
            ),
            prose(
                "Suppose that the next move must end at stone i or later. dp[i] is then the \
                 margin of the player to move: their score minus the opponent's. There are two \
                 choices. The move can end at i, and then the opponent's move must end at i+1 or \
                 later. Or the move can go further, and dp[i+1] already holds the best value for \
                 that.",
            ),
            formula("dp[n−1] = prefix[n−1]"),
            formula("dp[i] = max(prefix[i] − dp[i+1], dp[i+1])"),
        ];
        let reading = vec![prose(if self.len() < 2 {
            "A move needs at least two stones. So no move is possible, and the margin is 0.".into()
        } else {
            format!(
                "Alice must merge at least two stones, so her move ends at stone 1 or later. The \
                 answer is dp[1] = {}. There is no dp[0].",
                signed(value)
            )
        })];
        let kinship = vec![prose(
            "As in Predict the Winner, a cell holds a margin, and you subtract the next cell. But \
             one index describes a position, so there are no intervals. Trying every move from \
             every position would still take O(n²) time. Instead, the recurrence reads dp[i+1] a \
             second time, which makes the time O(n). That second value is not subtracted, because \
             it is still the same player's turn.",
        )];
        Ok(Lesson { method, grid, reading, kinship, follow_ups: Vec::new(), value })
    }
}

impl StoneGameVIII {
    /// The prefix sums, then `dp` from the right, and the value of `dp[1]`.
    fn table(&self) -> Result<(Grid, Score), Error> {
        let n = self.len();
        let mut cells: Vec<Cell> = (0..n).map(|i| self.prefix_cell(i)).collect();
        let mut next = None;
        for i in (1..n).rev() {
            let (cell, value) = self.dp_cell(i, next);
            next = Some((cells.len(), value));
            cells.push(cell);
        }
        let mut merged = self.start();
        let trace = self.line()?.map(|chosen| {
            let cell = 2 * n - 1 - merged;
            self.play(&mut merged, chosen);
            cell
        });
        let (rows, columns) = (vec!["prefix".into(), "dp".into()], headings("i", 0..n));
        let grid = Grid { rows, columns, cells, trace: trace.collect() };
        Ok((grid, next.map_or(0, |(_, value)| value)))
    }

    fn prefix_cell(&self, i: usize) -> Cell {
        let (name, keys) = (format!("prefix[{i}]"), vec![("prefix", i)]);
        let working = match i {
            0 => String::new(),
            _ => format!("{} + {}", signed(self.prefix[i]), operand(self.stone(i))),
        };
        let label = Label { name, keys, place: (0, i), stones: 0..i + 1 };
        let cell = label.holding(working, Value::Number(self.prefix[i + 1]));
        Cell { stage: (i == 0).then(|| "Prefix sums".into()), ..cell }
    }

    /// The cell `dp[i]` and its value, given the index and value of `dp[i+1]` if there is one.
    fn dp_cell(&self, i: usize, next: Option<(usize, Score)>) -> (Cell, Score) {
        let label = self.label((i, 0));
        let gain = self.prefix[i + 1];
        let Some((next, further)) = next else {
            let cell = label.holding(String::new(), Value::Number(gain));
            return (Cell { stage: Some("From the last stone backwards".into()), ..cell }, gain);
        };
        let most = further.max(gain - further);
        let choice = |words: String, working: String, value: Score| Choice {
            chosen: None,
            words,
            reads: Some(next),
            also_reads: None,
            working,
            value: Value::Number(value),
            best: value == most,
        };
        let stop = format!("{} − {}", signed(gain), operand(further));
        let cell = label.holding(format!("max({stop}, {})", signed(further)), Value::Number(most));
        let choices = vec![
            choice(format!("stop at stone {i}"), stop, gain - further),
            choice("go further".into(), signed(further), further),
        ];
        (Cell { choices, ..cell }, most)
    }
}
