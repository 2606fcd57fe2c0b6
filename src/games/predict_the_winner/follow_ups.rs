//! What an interviewer asks once the table works.

use super::parity::sums;
use crate::game::lesson::{FollowUp, Formulation, Grid, formula, prose, shown, worked};

/// The one row is shown as it changes for a row of up to this many numbers.
const MOST_ROWS: usize = 8;

pub fn even_length(row: &[i64]) -> FollowUp {
    let is_even = row.len().is_multiple_of(2) && !row.is_empty();
    let mut answer = vec![prose(
        "One end then has an even index and the other an odd one. If Player 1 takes the even end, \
         both ends that Player 2 sees are odd, and either uncovers an even one again. So Player 1 \
         can have all the even indices, or all the odd ones. One of those sums is at least half.",
    )];
    if is_even {
        sums(row, 0..row.len(), &mut answer);
        answer.push(prose("That settles who wins. Only the table says by how much."));
    } else {
        answer
            .push(prose("On a row of odd length the choice is Player 2's, after the first move."));
    }
    FollowUp { question: "Why does an even length always win?", answer, is_raised: is_even }
}

pub fn variations() -> FollowUp {
    let answer = vec![
        prose(
            "An interviewer often changes one rule. The numbers may lie in a circle. A move may take \
             one or two of them. The opponent may always take the larger end. Or you may have to \
             return Player 1's score.",
        ),
        prose(
            "Ask the same three questions each time: what describes a position, what does one move \
             do, and where does it stop? To test your answer, write a slow solution that tries every \
             game, and check your fast one against it with `ptw check FAST --against SLOW`. The \
             manual's page docs/variations.md has a slow solution for each of these four.",
        ),
    ];
    FollowUp { question: "What if the rules change?", answer, is_raised: false }
}

/// The questions about a table, answered in that table's own numbers.
pub fn of_table(grid: &Grid, formulation: Formulation) -> [FollowUp; 2] {
    [moves(grid), space(grid, formulation)]
}

fn moves(grid: &Grid) -> FollowUp {
    let mut answer = vec![prose(
        "Keep the whole table, and start at the cell for the whole input. A cell chooses between \
         two values, one for each end. Take the end whose value the cell holds. Go to the cell \
         for the numbers that are left, and repeat. That is n steps, with nothing more stored.",
    )];
    let first = grid.root().map(|root| &grid.cells[root]);
    let best = first.and_then(|cell| Some((cell, cell.choices.iter().find(|choice| choice.best)?)));
    answer.extend(best.map(|(cell, best)| {
        formula(format!("{} = {}, so {}", cell.name, worked(&best.working, best.value), best.words))
    }));
    FollowUp { question: "How do I recover the moves?", answer, is_raised: false }
}

fn space(grid: &Grid, formulation: Formulation) -> FollowUp {
    let question = "How do I get to O(n) space?";
    if formulation == Formulation::TwoMoves {
        let answer = vec![prose(
            "Row i of this table reads only itself and rows i+1 and i+2, so three arrays will do. \
             Run i downwards and j upwards. The time stays O(n²), and the moves can no longer be \
             read back.",
        )];
        return FollowUp { question, answer, is_raised: false };
    }
    let mut answer = vec![prose(
        "Row i of the table reads only itself and row i+1, so one array will do. Run i downwards \
         and j upwards: just before dp[j] is written it still holds dp[i+1][j], and dp[j−1] \
         already holds dp[i][j−1]. The time stays O(n²), and the moves can no longer be read back.",
    )];
    let n = grid.rows.len();
    for i in (0..n).rev().filter(|_| n <= MOST_ROWS) {
        // Left of i, the array still holds the diagonal that it started as.
        let held = |j: usize| grid.cells.iter().find(|cell| cell.place == (i.min(j), j));
        let array: Vec<_> = (0..n).filter_map(held).map(|cell| shown(cell.value)).collect();
        let when = if i + 1 == n { "at the start".into() } else { format!("after i = {i} ") };
        answer.push(formula(format!("{when}  [{}]", array.join(", "))));
    }
    FollowUp { question, answer, is_raised: false }
}
