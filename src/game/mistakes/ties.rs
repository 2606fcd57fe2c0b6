//! The mistakes in the last comparison, which only a level or nearly level game shows.

use super::{Form, Mistake, MistakeKind};
use crate::Score;
use crate::game::lesson::{Passage, prose};
use crate::game::solve::Solve;
use crate::model::ending::{Answer, Ending, share};
use crate::model::input::Input;
use crate::model::progress::QUIETLY;
use crate::model::words::signed;

/// Getting only a level game wrong.
pub fn tie<G: Solve>() -> Mistake {
    let all = Mistake {
        kind: MistakeKind::Tie,
        summary: "The answer is wrong when the scores are equal.",
        advice: "Check what the problem says about equal scores. Then look at your last \
                 comparison.",
        forms: vec![
            Form::reasoning(
                "loss",
                "counts equal scores as a loss",
                |input| break_tie::<G>(input, -1),
                last_step::<G>,
            ),
            Form::reasoning(
                "win",
                "counts equal scores as a win",
                |input| break_tie::<G>(input, 1),
                last_step::<G>,
            ),
        ],
    };
    let is_the_rule = G::conclude(0, 0).answer == G::conclude(1, 1).answer;
    if is_the_rule { all.without("win") } else { all }
}

/// Comparing with half of the total, in a game where every point goes to someone.
pub fn rounded_half<G: Solve>() -> Mistake {
    let half = Form::reasoning(
        "half",
        "compares the first player's score with half of the total, rounded to a whole number",
        |input| judged::<G>(input, |margin, total| (total + margin) / 2 - total / 2),
        halving::<G>,
    );
    Mistake {
        kind: MistakeKind::RoundedHalf,
        summary: "Half of an odd total is rounded. So a game that is won by 1 point looks like a \
                  tie.",
        advice: "Look at your last comparison, and try it with an odd total. Integer division \
                 loses the half point.",
        forms: vec![half],
    }
}

fn break_tie<G: Solve>(input: &Input, instead: Score) -> Option<Ending> {
    judged::<G>(input, |value, _| if value == 0 { instead } else { value })
}

/// The right ending, but with the answer for what `compared` makes of the value and the total.
fn judged<G: Solve>(input: &Input, compared: impl Fn(Score, Score) -> Score) -> Option<Ending> {
    let (value, total) = (G::solve(input, QUIETLY).ok()?, input.total());
    Some(Ending {
        answer: G::conclude(compared(value, total), total).answer,
        ..G::conclude(value, total)
    })
}

fn last_step<G: Solve>(input: &Input) -> Option<Vec<Passage>> {
    let level = G::conclude(0, 0).answer;
    let test = if level == Answer::Bool(true) {
        " So the test must be margin ≥ 0, and not margin > 0."
    } else {
        ""
    };
    Some(vec![prose(format!(
        "Both methods find the same margin, {}. They differ only in the last step, and only when \
         the margin is 0. The scores are then equal, and the correct answer is {level}.{test}",
        signed(G::solve(input, QUIETLY).ok()?),
    ))])
}

fn halving<G: Solve>(input: &Input) -> Option<Vec<Passage>> {
    let (total, [first, second]) = (input.total(), G::INFO.players);
    let [own, other] = share(total, G::solve(input, QUIETLY).ok()?).map(signed);
    let half = signed(total / 2);
    let halved = if total % 2 == 0 {
        format!("The total is even, so half of it is exactly {half}. Nothing is rounded.")
    } else {
        let sign = if total < 0 { "−" } else { "" };
        let whole = total.abs() / 2;
        format!("Half of it is {sign}{whole}.5, but integer division gives {half}.")
    };
    Some(vec![prose(format!(
        "Both methods find that {first} scores {own}. The total is {}. {halved} The wrong method \
         compares {own} with {half}. The correct method compares {own} with {second}'s score, \
         {other}.",
        signed(total)
    ))])
}
