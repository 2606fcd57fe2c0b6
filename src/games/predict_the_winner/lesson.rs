//! The lesson of Predict the Winner.

use super::follow_ups;
use super::formulations::{Words, rewritten};
use super::rules::PredictTheWinner;
use crate::game::lesson::{Formulation, Lesson, Passage, Teach, formula, prose};
use crate::game::worksheet::{Worksheet, headings};
use crate::model::ending::share;
use crate::model::integer::total;
use crate::model::words::{operand, signed};
use crate::{Error, Score};

const WORDS: Words = Words { row: "nums", players: ["Player 1", "Player 2"], answer };

impl Teach for PredictTheWinner {
    const FORMULATIONS: &'static [Formulation] = &Formulation::ALL;

    fn lesson(&self) -> Result<Lesson, Error> {
        let n = self.row.len();
        let mut sheet = Worksheet::new(self);
        sheet.intervals(n, |stones| stones);
        let (grid, value) = sheet.finish(headings("i", 0..n), headings("j", 0..n))?;
        let mut follow_ups = vec![follow_ups::even_length(&self.row)];
        follow_ups.extend(follow_ups::of_table(&grid, Formulation::Margin));
        follow_ups.push(follow_ups::variations());
        let reading = reading(&self.row, value);
        Ok(Lesson { method: method(), grid, reading, kinship: Vec::new(), follow_ups, value })
    }

    fn lesson_as(&self, formulation: Formulation) -> Result<Lesson, Error> {
        Ok(rewritten(self, self.lesson()?, formulation, &WORDS))
    }
}

fn method() -> Vec<Passage> {
    vec![
        prose(
            "dp[i][j] is the margin of the player to move when only nums[i] to nums[j] remain. \
             The margin is that player's score from these numbers, minus the opponent's score \
             from them.",
        ),
        formula("dp[i][i] = nums[i]"),
        formula("dp[i][j] = max(nums[i] − dp[i+1][j], nums[j] − dp[i][j−1])"),
        prose(
            "Why subtract? After you take an end, it is your opponent's turn. So the cell for the \
             remaining numbers holds their margin. Their gain is your loss.",
        ),
        prose(
            "A cell reads two intervals that are one number shorter. So fill the shorter \
             intervals first.",
        ),
    ]
}

fn reading(row: &[i64], margin: Score) -> Vec<Passage> {
    let total = total(row);
    let [first, second] = share(total, margin).map(signed);
    let (sum, lead) = (signed(total), operand(margin));
    let last = row.len().saturating_sub(1);
    vec![
        prose(format!(
            "dp[0][{last}] covers the whole input, so it is Player 1's margin: {}. The two scores \
             differ by this margin, and they add up to the total, {sum}.",
            signed(margin)
        )),
        formula(format!("Player 1 = ({sum} + {lead}) / 2 = {first}")),
        formula(format!("Player 2 = ({sum} − {lead}) / 2 = {second}")),
        prose(answer(margin)),
    ]
}

fn answer(margin: Score) -> String {
    let (test, outcome) = if margin >= 0 { ("≥", "true") } else { ("<", "false") };
    let margin = signed(margin);
    format!(
        "Player 1 needs a margin of at least 0. Here {margin} {test} 0, so the answer is {outcome}."
    )
}
