//! The lesson of Stone Game VII.

use super::rules::StoneGameVII;
use crate::Error;
use crate::game::lesson::{Lesson, Teach, formula, prose};
use crate::game::worksheet::{Worksheet, headings};
use crate::model::integer::total;
use crate::model::words::{operand, signed};
use crate::solvers::ends;

impl Teach for StoneGameVII {
    fn lesson(&self) -> Result<Lesson, Error> {
        let n = self.stones.len();
        let mut sheet = Worksheet::new(self);
        sheet.intervals(n, |stones| self.remaining(stones));
        let (grid, value) = sheet.finish(headings("i", 0..n), headings("j", 0..n))?;
        let method = vec![
            prose(
                "dp[i][j] is the margin of the player to move on stones i to j: their score minus \
                 the opponent's. A move scores the sum of the remaining stones. Then it is the \
                 opponent's turn. So the next cell holds the opponent's margin, and you subtract \
                 it.",
            ),
            formula("dp[i][i] = 0"),
            formula("dp[i][j] = max(sum(i+1, j) − dp[i+1][j], sum(i, j−1) − dp[i][j−1])"),
            prose(
                "Removing the last stone leaves nothing, so the diagonal is 0. With prefix sums, \
                 each sum(i, j) needs only one subtraction.",
            ),
        ];
        let reading = vec![prose(format!(
            "The last cell covers the whole input with Alice to move. Her margin, {}, is the \
             answer.",
            signed(value)
        ))];
        let (sum, negated) = (total(&self.stones), ends::negated_margin(&self.stones)?);
        let kinship = vec![
            prose(format!(
                "The table, its order and the subtraction are the same as in Predict the Winner. \
                 Only the points for a move differ. In fact, you can turn one game into the \
                 other. Alice's move scores more than Bob's reply by exactly the stone that he \
                 removes. So each player wants to remove small stones. If you change the sign of \
                 every stone, Predict the Winner gives a margin of {}. Add the total, {}, and \
                 divide by 2 to get the answer:",
                signed(negated),
                signed(sum)
            )),
            formula(format!("({} + {}) / 2 = {}", signed(sum), operand(negated), signed(value))),
        ];
        Ok(Lesson { method, grid, reading, kinship, follow_ups: Vec::new(), value })
    }
}
