//! The four other ways in which people write the table. Each has its own recurrence, so the lessons
//! check each other.

use super::follow_ups;
use super::rules::PredictTheWinner;
use crate::Score;
use crate::game::interval::Interval;
use crate::game::lesson::{
    Cell, Choice, Formulation, Lesson, Passage, Value, formula, prose, shown,
};
use crate::game::table::Key;
use crate::model::integer::total;
use crate::model::rules::{Move, Rules};
use crate::model::words::{operand, signed};

/// Rewrites the lesson on margins, whose cells keep their order and their trace.
pub fn rewritten(
    game: &PredictTheWinner,
    mut lesson: Lesson,
    formulation: Formulation,
    words: &Words,
) -> Lesson {
    let Some(method) = method(formulation, words) else { return lesson };
    let mut table =
        FormTable { row: &game.row, formulation, players: words.players, scores: Vec::new() };
    for cell in &mut lesson.grid.cells {
        table.fill(game, cell);
    }
    let last = lesson.grid.cells.last();
    lesson.reading = last.map_or(lesson.reading, |last| table.reading(last, lesson.value, words));
    for new in follow_ups::of_table(&lesson.grid, formulation) {
        if let Some(old) = lesson.follow_ups.iter_mut().find(|old| old.question == new.question) {
            *old = new;
        }
    }
    Lesson { method, ..lesson }
}

/// What a game calls things.
pub struct Words {
    /// The row.
    pub row: &'static str,
    /// The players.
    pub players: [&'static str; 2],
    /// What the answer is, given the first player's margin.
    pub answer: fn(Score) -> String,
}

struct FormTable<'a> {
    row: &'a [i64],
    formulation: Formulation,
    players: [&'static str; 2],
    /// The number in each cell so far, and the second if it holds a pair.
    scores: Vec<[Score; 2]>,
}

impl FormTable<'_> {
    /// The index of a cell: by length, then from the left.
    fn index(&self, (i, j): Key) -> usize {
        let shorter_lengths = j - i;
        shorter_lengths * (2 * self.row.len() + 1 - shorter_lengths) / 2 + i
    }

    fn at(&self, stones: Interval) -> [Score; 2] {
        stones.key().map_or([0, 0], |key| self.scores[self.index(key)])
    }

    fn value(&self, scores: [Score; 2]) -> Value {
        if self.formulation == Formulation::Pair {
            Value::Pair(scores)
        } else {
            Value::Number(scores[0])
        }
    }

    fn fill(&mut self, game: &PredictTheWinner, cell: &mut Cell) {
        let stones = Interval { start: cell.stones.start, end: cell.stones.end };
        let is_opponents =
            self.formulation == Formulation::Turns && (self.row.len() - cell.stones.len()) % 2 == 1;
        let weighed: Vec<_> =
            stones.moves().map(|chosen| self.weigh(game, stones, chosen, is_opponents)).collect();
        let scores = weighed.iter().map(|(scores, ..)| *scores);
        let best = if is_opponents { scores.min() } else { scores.max() }.unwrap_or_default();
        for (choice, (scores, working, reads)) in cell.choices.iter_mut().zip(weighed) {
            let [reads, also_reads] = reads.map(|key| key.map(|key| self.index(key)));
            *choice = Choice {
                working,
                reads,
                also_reads,
                value: self.value(scores),
                best: scores == best,
                ..choice.clone()
            };
        }
        if let ([left, right], 2..) = (&cell.choices[..], cell.stones.len()) {
            cell.working = format!(
                "{}({}, {})",
                if is_opponents { "min" } else { "max" },
                left.working,
                right.working
            );
        }
        if let (Some(stage), Formulation::Turns) = (&mut cell.stage, self.formulation) {
            *stage += &format!(": {}'s turn", self.players[usize::from(is_opponents)]);
        }
        cell.value = self.value(best);
        self.scores.push(best);
    }

    /// What a move comes to, its arithmetic, and the cells that it reads.
    fn weigh(
        &self,
        game: &PredictTheWinner,
        stones: Interval,
        chosen: Move,
        is_opponents: bool,
    ) -> ([Score; 2], String, [Option<Key>; 2]) {
        let mut rest = stones;
        let taken = game.play(&mut rest, chosen);
        let [next, other] = self.at(rest);
        let reads = [rest.key(), None];
        let plus = |value| format!("{} + {}", signed(taken), operand(value));
        match self.formulation {
            Formulation::Turns if is_opponents => ([next, 0], signed(next), reads),
            _ if rest.key().is_none() => ([taken, 0], shown(self.value([taken, 0])), reads),
            Formulation::Total => {
                let sum = total(&self.row[stones.range()]);
                ([sum - next, 0], format!("{} − {}", signed(sum), operand(next)), reads)
            }
            Formulation::TwoMoves => {
                let after = [
                    Interval { start: rest.start + 1, ..rest },
                    Interval { end: rest.end - 1, ..rest },
                ];
                let [one, two] = after.map(|stones| self.at(stones)[0]);
                let working = format!("{} + min({}, {})", signed(taken), signed(one), signed(two));
                ([taken + one.min(two), 0], working, after.map(Interval::key))
            }
            Formulation::Pair => {
                ([taken + other, next], format!("({}, {})", plus(other), signed(next)), reads)
            }
            Formulation::Turns | Formulation::Margin => ([taken + next, 0], plus(next), reads),
        }
    }

    fn reading(
        &self,
        last: &Cell,
        margin: Score,
        Words { players: [first, _], answer, .. }: &Words,
    ) -> Vec<Passage> {
        let (name, sum) = (&last.name, total(self.row));
        let [own, other] = self.scores[self.scores.len() - 1];
        let (holds, other) = match self.formulation {
            Formulation::Pair => (format!("holds both scores. The first one is {first}'s."), other),
            _ => (
                format!(
                    "is {first}'s score. The total is {}, and the opponent gets the rest of it.",
                    signed(sum)
                ),
                sum - own,
            ),
        };
        vec![
            prose(format!("{name} covers the whole input, so it {holds}")),
            formula(format!(
                "margin = {} − {} = {}",
                signed(own),
                operand(other),
                signed(own - other)
            )),
            prose(answer(margin)),
        ]
    }
}

fn method(
    formulation: Formulation,
    Words { row, players: [first, _], .. }: &Words,
) -> Option<Vec<Passage>> {
    let stones = format!("when only {row}[i] to {row}[j] remain");
    let (meaning, formulas, why, relation): (_, _, _, String) = match formulation {
        Formulation::Margin => return None,
        Formulation::Total => (
            format!("dp[i][j] is the most that the player to move can score {stones}."),
            vec![
                format!("dp[i][i] = {row}[i]"),
                "dp[i][j] = max(sum(i, j) − dp[i+1][j], sum(i, j) − dp[i][j−1])".into(),
            ],
            "Every number goes to one of the players. So you get the sum of the interval, minus \
             the opponent's score after your move. With prefix sums, each sum needs only one \
             subtraction.",
            "margin(i, j) = 2 × dp[i][j] − sum(i, j)".into(),
        ),
        Formulation::TwoMoves => (
            format!("dp[i][j] is the most that the player to move can score {stones}."),
            vec![
                format!("dp[i][i] = {row}[i], and an empty interval is 0"),
                format!("left = {row}[i] + min(dp[i+2][j], dp[i+1][j−1])"),
                format!("right = {row}[j] + min(dp[i+1][j−1], dp[i][j−2])"),
                "dp[i][j] = max(left, right)".into(),
            ],
            "Each step covers your move and the opponent's reply. So it is your turn again in \
             every cell that the step reads. The opponent chooses the reply, and gets every \
             number that you do not get. So the opponent leaves you the smaller cell.",
            "margin(i, j) = 2 × dp[i][j] − sum(i, j)".into(),
        ),
        Formulation::Turns => (
            format!(
                "dp[i][j] is what {first} will still score {stones}. The cell has this meaning on \
                 both players' turns."
            ),
            vec![
                format!("own turn: dp[i][j] = max({row}[i] + dp[i+1][j], {row}[j] + dp[i][j−1])"),
                "opponent's turn: dp[i][j] = min(dp[i+1][j], dp[i][j−1])".into(),
                "an empty interval is 0".into(),
            ],
            "The opponent's numbers add nothing to this score, and the opponent chooses the \
             smaller cell. You do not need an index for the turn. It is the opponent's turn after \
             an odd number of moves.",
            format!("{first}'s margin(i, j) = 2 × dp[i][j] − sum(i, j)"),
        ),
        Formulation::Pair => (
            format!(
                "dp[i][j] is a pair of scores for the rest of the game, {stones}. The first is \
                 for the player to move, and the second is for the other player."
            ),
            vec![
                format!("dp[i][i] = ({row}[i], 0)"),
                format!("left = ({row}[i] + dp[i+1][j].second, dp[i+1][j].first)"),
                format!("right = ({row}[j] + dp[i][j−1].second, dp[i][j−1].first)"),
                "dp[i][j] = the pair with the larger first score".into(),
            ],
            "After your move, the opponent is the player to move. So you must swap the two scores \
             of the cell that you read.",
            "margin(i, j) = dp[i][j].first − dp[i][j].second".into(),
        ),
    };
    let mut method = vec![prose(meaning)];
    method.extend(formulas.into_iter().map(formula));
    method.extend([
        prose(why),
        prose(
            "The usual table holds a margin instead: one player's score minus the other's. Both \
             tables choose the same moves, because you can compute the margin from each cell:",
        ),
        formula(relation),
    ]);
    Some(method)
}
