//! The lesson of Stone Game II.

use std::collections::BTreeSet;

use super::rules::{Front, StoneGameII};
use crate::Error;
use crate::game::lesson::{Lesson, Teach, formula, prose};
use crate::game::worksheet::{Worksheet, headings};
use crate::model::rules::Rules;
use crate::model::words::{operand, signed};

impl Teach for StoneGameII {
    fn lesson(&self) -> Result<Lesson, Error> {
        let n = self.piles.len();
        let positions = self.reachable();
        let mut sheet = Worksheet::new(self);
        for same_pile in positions.chunk_by(|a, b| a.i == b.i).rev() {
            let i = same_pile[0].i;
            let heading = format!("From pile {i}, where suffix[{i}] = {}", signed(self.suffix(i)));
            sheet.stage(&heading, same_pile.iter().copied());
        }
        let largest_m = positions.iter().map(|at| at.m).max().unwrap_or(0);
        let (grid, alice) = sheet.finish(headings("M", 1..=largest_m), headings("i", 0..n))?;
        let method = vec![
            prose(
                "Two numbers describe a position: the index i of the first remaining pile, and \
                 the limit M. dp[i][M] is the most that the player to move can still collect. \
                 suffix[i] is the sum of the piles from i to the end. Every pile goes to one of \
                 the players. So the player to move gets suffix[i], minus what the opponent \
                 collects after the move.",
            ),
            formula("dp[i][M] = max over X = 1 … 2M of (suffix[i] − dp[i+X][max(M, X)])"),
            prose(
                "Taking many piles raises M for the opponent too, and M never decreases. If you \
                 take all the remaining piles, the opponent gets 0. This lesson fills only the \
                 positions that a game can reach.",
            ),
        ];
        let sum = self.suffix(0);
        let reading = vec![prose(format!(
            "Alice starts at pile 0 with M = 1, so the answer is her score, dp[0][1] = {}. Bob \
             gets the rest: {} − {} = {}.",
            signed(alice),
            signed(sum),
            operand(alice),
            signed(sum - alice)
        ))];
        let kinship = vec![prose(
            "As in Predict the Winner, both players use one table, and you subtract the \
             opponent's cell. But piles are taken only from the front. So the second index is M, \
             not the right end. The cells hold scores instead of margins, because the problem \
             asks for a score.",
        )];
        Ok(Lesson {
            method,
            grid,
            reading,
            kinship,
            follow_ups: Vec::new(),
            value: 2 * alice - sum,
        })
    }
}

impl StoneGameII {
    /// The unfinished positions that play can reach, in order of `i`.
    fn reachable(&self) -> Vec<Front> {
        let (mut waiting, mut found) = (BTreeSet::from([self.start()]), Vec::new());
        while let Some(at) = waiting.pop_first().filter(|at| at.i < self.piles.len()) {
            found.push(at);
            for chosen in self.moves(&at) {
                let mut next = at;
                self.play(&mut next, chosen);
                waiting.insert(next);
            }
        }
        found
    }
}
