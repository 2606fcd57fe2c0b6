//! What an interviewer asks once the table works.

use super::parity::sums;
use crate::game::lesson::{FollowUp, Formulation, Grid, formula, prose, shown, worked};

/// The one row is shown as it changes for a row of up to this many numbers.
const MOST_ROWS: usize = 8;

pub fn even_length(row: &[i64]) -> FollowUp {
    let is_even = row.len().is_multiple_of(2) && !row.is_empty();
    let mut answer = vec![prose(
        "With an even length, one end has an even index and the other has an odd index. Suppose \
         that Player 1 takes the even end. Then both ends have odd indices. After Player 2 takes \
         one, Player 1 can take an even index again. So Player 1 can get all the even indices or, \
         in the same way, all the odd ones. One of those two sums is at least half of the total.",
    )];
    if is_even {
        sums(row, 0..row.len(), &mut answer);
        answer.push(prose(
            "This proves that Player 1 wins, but it does not give the exact margin. The table \
             gives the margin, and so does the O(n) method that `ptw solve` uses.",
        ));
    } else {
        answer.push(prose(
            "If the length is odd, an even length remains after the first move. Then Player 2 can \
             use this strategy.",
        ));
    }
    FollowUp {
        question: "Why does Player 1 always win if the length is even?",
        answer,
        is_raised: is_even,
    }
}

pub fn variations() -> FollowUp {
    let answer = vec![
        prose(
            "An interviewer often changes one rule. The numbers may be in a circle. A move may \
             take one or two of them. The opponent may always take the larger end. Or you may \
             have to return Player 1's score.",
        ),
        prose(
            "Ask the same three questions each time. What describes a position? What does one move \
             do? Where does the game stop? To test your solution, write a brute force that tries \
             every game. Then compare the two with `ptw check FAST --against SLOW`. In the manual, \
             the page Variations has a brute force for each of these four variations.",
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
         two values, one for each end. Take the end that gives the value in the cell. Go to the \
         cell for the remaining numbers, and repeat. This takes n steps, and you do not need to \
         store anything else.",
    )];
    let first = grid.root().map(|root| &grid.cells[root]);
    let best = first.and_then(|cell| Some((cell, cell.choices.iter().find(|choice| choice.best)?)));
    answer.extend(best.map(|(cell, best)| {
        formula(format!("{} = {}, so {}", cell.name, worked(&best.working, best.value), best.words))
    }));
    FollowUp { question: "How do I find the best moves?", answer, is_raised: false }
}

fn space(grid: &Grid, formulation: Formulation) -> FollowUp {
    let question = "How do I get to O(n) space?";
    if formulation == Formulation::TwoMoves {
        let answer = vec![prose(
            "Row i of this table reads only itself and rows i+1 and i+2, so three arrays are \
             enough. Let i count down and j count up. The time is still O(n²). But you can no \
             longer read the moves from the table.",
        )];
        return FollowUp { question, answer, is_raised: false };
    }
    let mut answer = vec![prose(
        "Row i of the table reads only itself and row i+1, so one array is enough. Let i count \
         down and j count up. Just before you write dp[j], it still holds dp[i+1][j]. At that \
         moment, dp[j−1] already holds dp[i][j−1]. The time is still O(n²). But you can no longer \
         read the moves from the table.",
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
