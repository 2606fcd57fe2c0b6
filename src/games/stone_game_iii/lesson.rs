//! The lesson of Stone Game III.

use super::rules::StoneGameIII;
use crate::Error;
use crate::game::lesson::{Lesson, Teach, formula, prose};
use crate::game::worksheet::{Worksheet, headings};
use crate::model::words::signed;

impl Teach for StoneGameIII {
    fn lesson(&self) -> Result<Lesson, Error> {
        let n = self.stones.len();
        let mut sheet = Worksheet::new(self);
        sheet.stage("No stones left", [n]);
        sheet.stage("From the last stone back to the first", (0..n).rev());
        let (grid, value) = sheet.finish(vec!["dp".into()], headings("i", 0..=n))?;
        let method = vec![
            prose(
                "Stones are taken only from the front, so one index describes a position. dp[i] \
                 is the margin of the player to move on the stones from i to the end: their score \
                 minus the opponent's. After a move, it is the opponent's turn. So the next cell \
                 holds the opponent's margin, and you subtract it.",
            ),
            formula("dp[n] = 0"),
            formula("dp[i] = max over k = 1, 2, 3 of (the next k stones − dp[i+k])"),
            prose(
                "Try a move only if enough stones are left. Stones can be negative, so even the \
                 best move can have a negative value. Taking a bad stone can be a good move, if \
                 the opponent then gets a worse one.",
            ),
        ];
        let reading = vec![prose(format!(
            "dp[0] covers the whole input with Alice to move, so her margin is {}. The answer is \
             \"Alice\" if the margin is positive, \"Bob\" if it is negative, and \"Tie\" if it is \
             0.",
            signed(value)
        ))];
        let kinship = vec![prose(
            "As in Predict the Winner, a cell holds a margin, and you subtract the next cell. But \
             the right end never moves, so you need only n cells instead of n². Each cell reads \
             only the next three cells, so three variables can replace the table.",
        )];
        Ok(Lesson { method, grid, reading, kinship, follow_ups: Vec::new(), value })
    }
}
