//! The lesson of Stone Game.

use super::rules::StoneGameI;
use crate::game::lesson::{Formulation, Lesson, Passage, Teach, formula, prose};
use crate::games::common::{ALICE_AND_BOB, addition};
use crate::games::predict_the_winner::follow_ups;
use crate::games::predict_the_winner::formulations::{Words, rewritten};
use crate::model::ending::share;
use crate::model::words::{counted, operand, signed};
use crate::{Error, Score};

impl Teach for StoneGameI {
    const FORMULATIONS: &'static [Formulation] = &Formulation::ALL;

    fn lesson_as(&self, formulation: Formulation) -> Result<Lesson, Error> {
        let answer =
            |margin| format!("Alice needs a margin above 0, so the answer is {}.", margin > 0);
        let words = Words { row: "piles", players: ALICE_AND_BOB, answer };
        Ok(rewritten(&self.0, self.lesson()?, formulation, &words))
    }

    fn lesson(&self) -> Result<Lesson, Error> {
        let Lesson { grid, value, .. } = self.0.lesson()?;
        let piles: Vec<Score> = self.0.row.iter().map(|&pile| pile.into()).collect();
        let mut method = parity_argument(&piles);
        method.extend([
            prose(
                "To find the exact margin, you can use a table. dp[i][j] is the margin of the \
                 player to move on piles i to j: their score minus the opponent's. After a move, \
                 it is the opponent's turn. So the next cell holds the opponent's margin, and you \
                 subtract it.",
            ),
            formula("dp[i][i] = piles[i]"),
            formula("dp[i][j] = max(piles[i] − dp[i+1][j], piles[j] − dp[i][j−1])"),
        ]);
        let kinship = vec![prose(
            "The moves and the table are the same as in Predict the Winner. In that game, a tie \
             is a win and the length can be odd, so you must compute the answer. Here the judge \
             promises an even number of piles and an odd total. So `return true` passes every \
             test.",
        )];
        let follow_ups = follow_ups::of_table(&grid, Formulation::Margin).into();
        Ok(Lesson { method, grid, reading: reading(&piles, value), kinship, follow_ups, value })
    }
}

fn total(piles: &[Score]) -> Score {
    piles.iter().sum()
}

/// The piles at even indices and those at odd ones.
fn by_parity(piles: &[Score]) -> [Vec<Score>; 2] {
    [0, 1].map(|first| piles.iter().copied().skip(first).step_by(2).collect())
}

fn parity_argument(piles: &[Score]) -> Vec<Passage> {
    let [even, odd] = by_parity(piles);
    let (even_sum, odd_sum) = (total(&even), total(&odd));
    let outcome = if piles.len() % 2 == 1 {
        format!(
            "But this input has {}. So both ends have even indices, and Alice does not have this \
             choice. With an odd number of piles, she can lose.",
            counted(piles.len() as u64, "pile")
        )
    } else if even_sum == odd_sum {
        "Here the two sums are equal, so this strategy guarantees Alice only a tie. This never \
         happens in the judge's tests, because their total is odd."
            .into()
    } else {
        let (set, end) = if even_sum > odd_sum { ("even", "left") } else { ("odd", "right") };
        format!(
            "Alice chooses the {set} indices by starting at the {end}. She wins by at least {}. \
             In the judge's tests the total is odd, so the two sums are never equal. So the \
             answer to those tests is always true.",
            even_sum.abs_diff(odd_sum)
        )
    };
    vec![
        prose(
            "With an even number of piles, one end has an even index and the other has an odd \
             index. Suppose that Alice takes the even end. Then both ends have odd indices. After \
             Bob takes one, Alice can take an even index again. So she can get all the even \
             indices or, in the same way, all the odd ones.",
        ),
        formula(format!("even indices: {}", addition(&even, even_sum))),
        formula(format!("odd indices:  {}", addition(&odd, odd_sum))),
        prose(outcome),
    ]
}

fn reading(piles: &[Score], margin: Score) -> Vec<Passage> {
    let sum = total(piles);
    let [alice, bob] = share(sum, margin).map(signed);
    let mut reading = vec![
        prose(format!(
            "The last cell is Alice's margin, {}. The two scores add up to {}, so:",
            signed(margin),
            signed(sum)
        )),
        formula(format!("Alice = ({} + {}) / 2 = {alice}", signed(sum), operand(margin))),
        formula(format!("Bob = ({} − {}) / 2 = {bob}", signed(sum), operand(margin))),
    ];
    let [even, odd] = by_parity(piles);
    let promised = (total(&even) - total(&odd)).abs();
    if piles.len().is_multiple_of(2) && margin > promised {
        reading.push(prose(format!(
            "Taking only even or only odd indices guarantees a margin of {promised}. Alice does \
             better, because she can choose between even and odd again on every turn. So the two \
             sums do not give the exact margin."
        )));
    }
    reading
}
