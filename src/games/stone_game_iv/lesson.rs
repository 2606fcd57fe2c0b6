//! The lesson of Stone Game IV.

use super::rules::{PILES_A_LINE, StoneGameIV};
use crate::Error;
use crate::game::lesson::{Lesson, Passage, Teach, formula, prose};
use crate::game::worksheet::Worksheet;

impl Teach for StoneGameIV {
    fn lesson(&self) -> Result<Lesson, Error> {
        let n = self.pile;
        let mut sheet = Worksheet::new(self);
        sheet.stage("An empty pile: the player has no move, and loses", [0]);
        for root in 1..=n.isqrt() {
            let square = root * root;
            let heading = format!("Piles where the largest move is {square}");
            sheet.stage(&heading, square..=n.min(square + 2 * root));
        }
        let rows = (0..=n).step_by(PILES_A_LINE).map(|first| format!("n={first}")).collect();
        let columns = (0..PILES_A_LINE.min(n + 1)).map(|step| format!("+{step}")).collect();
        let (grid, value) = sheet.finish(rows, columns)?;
        let method = vec![
            prose(
                "There are no points here. win[n] says whether the player to move wins with n \
                 stones left. A pile is winning if at least one move leaves the opponent a losing \
                 pile. A pile is losing if every move leaves a winning pile, or if there is no \
                 move.",
            ),
            formula("win[0] = false"),
            formula("win[n] = not win[n−1] or not win[n−4] or not win[n−9] or …"),
        ];
        let kinship = vec![prose(
            "As in Predict the Winner, a cell holds the result for the player to move, so both \
             players use one table. Here `not` replaces the minus sign, and `or` replaces max. \
             There is no list of numbers, no interval and no margin. Losing piles are rare, so \
             there is a faster method. For each losing pile, add each square number, and mark the \
             result as winning.",
        )];
        Ok(Lesson { method, grid, reading: self.reading(), kinship, follow_ups: Vec::new(), value })
    }
}

impl StoneGameIV {
    fn reading(&self) -> Vec<Passage> {
        const MOST_LISTED: usize = 15;
        let n = self.pile;
        let losing: Vec<_> = (0..=n).filter(|&pile| self.sieve.loses(pile)).collect();
        let mut listed: Vec<_> = losing.iter().take(MOST_LISTED).map(usize::to_string).collect();
        if losing.len() > MOST_LISTED {
            listed.push(format!("and {} more", losing.len() - MOST_LISTED));
        }
        let outcome = match self.winning_square(n) {
            Some(square) => format!(
                "Alice takes {square} and leaves {}, which is a losing pile for Bob. After any \
                 move by Bob, she can leave him another losing pile, until the pile is empty.",
                n - square
            ),
            None => format!(
                "Alice starts with {n}, which is a losing pile. After any move by Alice, Bob can \
                 leave her another losing pile, until the pile is empty."
            ),
        };
        vec![prose(format!("The losing piles up to {n}: {}. {outcome}", listed.join(", ")))]
    }
}
