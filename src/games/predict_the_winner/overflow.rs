//! The mistake of keeping a sum in 32 bits.

use super::rules::PredictTheWinner as Game;
use crate::Score;
use crate::game::lesson::{Passage, formula, prose};
use crate::game::mistakes::recipe::{Holds, in_32_bits};
use crate::game::mistakes::{Form, Mistake, MistakeKind, Recipe, fill, recurrence};
use crate::game::solve::Solve;
use crate::game::table::LARGEST;
use crate::model::ending::Ending;
use crate::model::input::Input;
use crate::model::words::{operand, signed};

const INT32: &str = "A 32-bit integer holds only values from −2147483648 to 2147483647. Any other \
                     value overflows and wraps around. Here, int32(x) is the value of x after it \
                     is stored in 32 bits.";
const NARROW: Recipe = Recipe { why: INT32, narrow: true, ..Recipe::RIGHT };

pub fn mistake() -> Mistake {
    let table =
        |name, does, holds| Form::filling::<Game>(&[NARROW.called(name, does).holding(holds)]);
    let does = "keeps the table and the total in 32 bits";
    Mistake {
        kind: MistakeKind::Overflow,
        summary: "A sum is kept in 32 bits.",
        advice: "Compute the largest sum that the limits allow. Then check the types of the \
                 table, the total, and every intermediate value.",
        forms: vec![Form::reasoning("both", does, both, both_steps)],
    }
    .and(table("table", "keeps the table in 32 bits", Holds::Margin))
    .and([
        Form::reasoning("total", "keeps the total in 32 bits", total, total_steps),
        Form::reasoning("answer", "keeps only its final result in 32 bits", answer, answer_steps),
    ])
    .and(table("table-total", "keeps a table of scores in 32 bits", Holds::Total))
    .and(table(
        "table-two-moves",
        "keeps a table of two moves at a time in 32 bits",
        Holds::TwoMoves,
    ))
}

fn solved(input: &Input) -> Option<Ending> {
    (input.size() <= LARGEST)
        .then(|| Game::conclude(crate::solve(input.row()).margin(), input.total()))
}

fn both(input: &Input) -> Option<Ending> {
    let table = recurrence::open::<Game>(input)?;
    let (margin, total) =
        (fill::value(table.as_ref(), input.row(), &NARROW), in_32_bits(input.total()));
    let scores = [margin, -margin].map(|margin| in_32_bits(total + margin) / 2);
    Some(Ending { scores: Some(scores), ..Game::conclude(margin, total) })
}

fn both_steps(input: &Input) -> Option<Vec<Passage>> {
    let (wrong, right) = (both(input)?, solved(input)?.margin?);
    let (margin, [score, _]) = wrong.margin.zip(wrong.scores)?;
    let table = if margin == right {
        format!("The table gives the correct margin, {}.", signed(right))
    } else {
        let [margin, right] = [margin, right].map(signed);
        format!(
            "Values in the table overflow, so the table gives a margin of {margin} instead of \
             {right}."
        )
    };
    let sum = format!("{} + {}", signed(in_32_bits(input.total())), operand(margin));
    Some(vec![
        prose(format!("{INT32} {table} Player 1's score comes from the total and the margin:")),
        cast("total", input.total()),
        formula(format!("score = int32({sum}) / 2 = {}", signed(score))),
    ])
}

fn total(input: &Input) -> Option<Ending> {
    Some(Game::conclude(solved(input)?.margin?, in_32_bits(input.total())))
}

fn total_steps(input: &Input) -> Option<Vec<Passage>> {
    let wrong = total(input)?;
    let (margin, [score, _]) = wrong.margin.zip(wrong.scores)?;
    let sum = format!("{} + {}", signed(in_32_bits(input.total())), operand(margin));
    Some(vec![
        prose(format!(
            "{INT32} The margin is correct, but Player 1's score needs the total as well:"
        )),
        cast("total", input.total()),
        formula(format!("score = ({sum}) / 2 = {}", signed(score))),
    ])
}

fn answer(input: &Input) -> Option<Ending> {
    let right = solved(input)?;
    let scores = right.scores.map(|scores| scores.map(in_32_bits));
    Some(Ending { margin: right.margin.map(in_32_bits), scores, ..right })
}

fn answer_steps(input: &Input) -> Option<Vec<Passage>> {
    let right = solved(input)?;
    let (margin, [score, _]) = right.margin.zip(right.scores)?;
    Some(vec![
        prose(format!(
            "{INT32} Every value is correct until Player 1's margin or score is returned:"
        )),
        cast("margin", margin),
        cast("score", score),
    ])
}

fn cast(name: &str, value: Score) -> Passage {
    formula(format!("{name} = int32({}) = {}", signed(value), signed(in_32_bits(value))))
}
