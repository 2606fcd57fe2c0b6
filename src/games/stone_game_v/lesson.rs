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
                "Only Alice makes choices. dp[i][j] is the most that she can still score on stones \
                 i to j. Each cut keeps its lighter part, or either part if they are equal. She \
                 scores that part, and then plays on it herself, so its cell is added.",
            ),
            formula("dp[i][i] = 0"),
            formula("dp[i][j] = max over cuts of (sum of the part kept + dp[the part kept])"),
            prose(
                "Every cut must be tried. The most even one scores most now, but a lighter part \
                 may split better later. A part never earns as much as twice its sum, so a recursion \
                 can skip a part that is too light to beat the best cut so far.",
            ),
        ];
        let reading = vec![prose(format!(
            "The last cell is the whole row, so the answer is {value}. Nobody wins or loses."
        ))];
        let kinship = vec![prose(
            "The intervals, shorter ones first, are those of Predict the Winner. The score \
             difference is not: with no opponent, nothing is subtracted. A cell weighs every cut, \
             not two ends, so the table takes O(n³). Keeping a running maximum on each side of \
             the balance point brings that to O(n²).",
        )];
        Ok(Lesson { method, grid, reading, kinship, follow_ups: Vec::new(), value })
    }
}
