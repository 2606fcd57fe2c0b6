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
            "Alice's last lead, {}, is her margin. The answer is its sign: 1 for a win, −1 for a \
             loss and 0 for a draw.",
            signed(value)
        ))];
        let kinship = vec![prose(
            "As in Predict the Winner, what matters is the score difference. But a move uncovers \
             nothing, since every stone is always on offer. So a greedy rule, which fails there, \
             works here, and a sort replaces a table that would need a cell for each of the 2ⁿ \
             sets of stones.",
        )];
        Ok(Lesson { method: self.method(), grid, reading, kinship, follow_ups: Vec::new(), value })
    }
}

impl StoneGameVI {
    fn method(&self) -> Vec<Passage> {
        let mut method = vec![
            prose(
                "Say Alice values a stone at a, and Bob at b. Her lead goes up by a if she takes \
                 it, and down by b if he does. The gap between the two is a + b, and it is the \
                 same for both players: what you gain plus what you deny.",
            ),
            formula("worth[i] = aliceValues[i] + bobValues[i]"),
            prose(
                "So each player takes the stone of the highest worth that remains. Alice starts, \
                 with a lead of 0.",
            ),
            formula("lead = lead so far + aliceValues[i], if Alice takes stone i"),
            formula("lead = lead so far − bobValues[i], if Bob takes it"),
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
                prose("To see why the highest is best, share out two stones both ways round:"),
                lead(x, y),
                lead(y, x),
                prose(format!(
                    "Her leads differ by {}, which is just the difference in worth, {} − {}. That \
                     holds for any two stones, so passing over the higher never pays.",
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
            let name = format!("lead after stone {i}");
            let keys = vec![("i", i), ("turn", turn)];
            let working = format!("{} {sign} {}", signed(lead), operand(gain));
            let label = Label { name, keys, place: (1, i), stones: i..i + 1 };
            let stage = (turn == 0).then(|| "Alice's lead, taking the highest worth first".into());
            cells.push(Cell { stage, ..label.holding(working, Value::Number(after)) });
            lead = after;
        }
        let (rows, columns) = (vec!["worth".into(), "lead".into()], headings("i", 0..n));
        (Grid { rows, columns, cells, trace: (n..2 * n).collect() }, lead)
    }
}
