//! The lesson of Stone Game VI.

use super::rules::StoneGameVI;
use crate::game::lesson::{Cell, Grid, Lesson, Passage, Teach, Value, formula, prose};
use crate::game::table::Label;
use crate::game::worksheet::headings;
use crate::model::words::{operand, signed};
use crate::{Error, Score};

impl Teach for StoneGameVI {
    fn lesson(&self) -> Result<Lesson, Error> {
        let (grid, value) = self.table();
        let reading = vec![prose(format!(
            "Alice's final margin is {}. The answer is the sign of that margin: 1 for a win, −1 \
             for a loss and 0 for a tie.",
            signed(value)
        ))];
        let kinship = vec![prose(
            "As in Predict the Winner, the margin decides the game. But here you can always take \
             any stone, so a move never makes a new stone available. So a greedy rule works here, \
             although it fails in Predict the Winner. You only need to sort. A table would need a \
             cell for each of the 2ⁿ sets of stones.",
        )];
        Ok(Lesson { method: self.method(), grid, reading, kinship, follow_ups: Vec::new(), value })
    }
}

impl StoneGameVI {
    fn method(&self) -> Vec<Passage> {
        let mut method = vec![
            prose(
                "Alice's margin is her score minus Bob's. Suppose that Alice's value for a stone \
                 is a, and Bob's value is b. If she takes the stone, her margin goes up by a. If \
                 he takes it, her margin goes down by b. The two results differ by a + b. Call \
                 this the worth of the stone. It is the same for both players: the points that \
                 you get, plus the points that your opponent cannot get.",
            ),
            formula("worth[i] = aliceValues[i] + bobValues[i]"),
            prose(
                "So each player takes the remaining stone with the highest worth. Alice starts, \
                 with a margin of 0.",
            ),
            formula("margin = margin so far + aliceValues[i], if Alice takes stone i"),
            formula("margin = margin so far − bobValues[i], if Bob takes it"),
        ];
        let lower = |x| self.order.iter().copied().find(|&y| self.worth(y) < self.worth(x));
        if let Some((x, y)) = self.order.first().and_then(|&x| Some((x, lower(x)?))) {
            let lead = |hers: usize, his: usize| {
                let (a, b) = (self.gain(hers, true), self.gain(his, false));
                let working = format!("{} − {} = {}", signed(a), operand(b), signed(a - b));
                formula(format!("Alice takes stone {hers} and Bob stone {his}: {working}"))
            };
            let [first, second] = [x, y].map(|stone| self.worth(stone));
            method.extend([
                prose(
                    "To see why the highest worth is best, give one stone to each player. Then \
                     swap the two stones:",
                ),
                lead(x, y),
                lead(y, x),
                prose(format!(
                    "Alice's two margins differ by {}. This is exactly the difference in worth, \
                     {} − {}. The same is true for any two stones. So it is never better to skip \
                     the stone with the higher worth.",
                    first - second,
                    signed(first),
                    operand(second)
                )),
            ]);
        }
        method
    }

    /// Each stone's worth, then Alice's lead after each move, and her last lead.
    fn table(&self) -> (Grid, Score) {
        let n = self.order.len();
        let mut cells = Vec::new();
        for i in 0..n {
            let (name, keys) = (format!("worth[{i}]"), vec![("i", i)]);
            let working = format!("{} + {}", signed(self.alice[i]), operand(self.bob[i]));
            let label = Label { name, keys, place: (0, i), stones: i..i + 1 };
            let cell = label.holding(working, Value::Number(self.worth(i)));
            cells.push(Cell { stage: (i == 0).then(|| "The worth of each stone".into()), ..cell });
        }
        let mut lead = 0;
        for (turn, &i) in self.order.iter().enumerate() {
            let gain = self.gain(i, turn % 2 == 0);
            let (sign, after) =
                if turn % 2 == 0 { ('+', lead + gain) } else { ('−', lead - gain) };
            let name = format!("margin after stone {i}");
            let keys = vec![("i", i), ("turn", turn)];
            let working = format!("{} {sign} {}", signed(lead), operand(gain));
            let label = Label { name, keys, place: (1, i), stones: i..i + 1 };
            let stage = (turn == 0)
                .then(|| "Alice's margin, when the players take the highest worth first".into());
            cells.push(Cell { stage, ..label.holding(working, Value::Number(after)) });
            lead = after;
        }
        let (rows, columns) = (vec!["worth".into(), "margin".into()], headings("i", 0..n));
        (Grid { rows, columns, cells, trace: (n..2 * n).collect() }, lead)
    }
}
