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
                "The exact margin takes a table. dp[i][j] is how far ahead the player to move ends \
                 up on piles i to j. After a move the opponent is the one to move, so the cell \
                 that is read is the opponent's lead, and is subtracted.",
            ),
            formula("dp[i][i] = piles[i]"),
            formula("dp[i][j] = max(piles[i] − dp[i+1][j], piles[j] − dp[i][j−1])"),
        ]);
        let kinship = vec![prose(
            "The moves and the table are those of Predict the Winner. There a tie is a win, and \
             the row can be odd, so the table is needed. Here the judge promises an even number \
             of piles and an odd total, so `return true` passes every test.",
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
            "But this row has {}, so both ends have even indices and Alice has no such choice. \
             The argument fails, and she can lose.",
            counted(piles.len() as u64, "pile")
        )
    } else if even_sum == odd_sum {
        "Here the two sets are equal, so the argument promises Alice only a draw. The judge rules \
         this out by making the total odd."
            .into()
    } else {
        let (set, end) = if even_sum > odd_sum { ("even", "left") } else { ("odd", "right") };
        format!(
            "She picks the {set} set by starting at the {end}, and wins by at least {}. The judge \
             makes the total odd, so that the sets never tie: on its rows the answer is always \
             true.",
            even_sum.abs_diff(odd_sum)
        )
    };
    vec![
        prose(
            "With an even number of piles, one end has an even index and the other an odd one. If \
             Alice takes the even end, both ends that Bob sees are odd, and whichever he takes \
             uncovers an even pile for her. So she can have all the even piles, or in the same \
             way all the odd ones.",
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
            "That beats the {promised} that parity promised: Alice may choose her set afresh on \
             every turn. Parity proves who wins, and not by how much."
        )));
    }
    reading
}
