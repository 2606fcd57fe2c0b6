//! The lesson of Stone Game V.

use super::rules::StoneGameV;
use crate::Error;
use crate::game::lesson::{Lesson, Teach, formula, prose};
use crate::game::worksheet::{Worksheet, headings};

impl Teach for StoneGameV {
    fn lesson(&self) -> Result<Lesson, Error> {
        let n = self.stones.len();
        let mut sheet = Worksheet::new(self);
        sheet.intervals(n, |interval| interval);
        let (grid, value) = sheet.finish(headings("i", 0..n), headings("j", 0..n))?;
        let method = vec![
            prose(
                "Only Alice makes choices. dp[i][j] is the most that she can still score on \
                 stones i to j. After a cut, the part with the smaller sum stays. If the sums are \
                 equal, she chooses the part. She scores its sum, and then continues with that \
                 part herself. So you add the cell for that part.",
            ),
            formula("dp[i][i] = 0"),
            formula("dp[i][j] = max over cuts of (sum of the part kept + dp[the part kept])"),
            prose(
                "You must consider every cut. The most balanced cut scores most now, but a part \
                 with a smaller sum may give better cuts later. Each later score is at most half \
                 of the one before. So in total, a part never gives more than twice its sum. A \
                 recursion can therefore skip a part if twice its sum is not more than the best \
                 value so far.",
            ),
        ];
        let reading = vec![prose(format!(
            "The last cell covers the whole input, so the answer is {value}. Nobody wins or loses."
        ))];
        let kinship = vec![prose(
            "As in Predict the Winner, the cells are intervals, and you fill the shorter ones \
             first. But there is no opponent, so there is no margin and nothing is subtracted. A \
             cell tries every cut instead of two ends, so the table takes O(n³) time. The balance \
             point is where the left sum becomes larger than the right sum. If you keep a running \
             maximum on each side of that point, the time is O(n²).",
        )];
        Ok(Lesson { method, grid, reading, kinship, follow_ups: Vec::new(), value })
    }
}
