//! The mistakes that people make in Stone Game IX.

use super::rules::StoneGameIX;
use crate::game::greedy::line_of;
use crate::game::lesson::{Passage, Teach, prose};
use crate::game::mistakes::general;
use crate::game::mistakes::{Form, Mistake, MistakeKind};
use crate::game::solve::Solve;
use crate::game::table::LARGEST;
use crate::games::common::won_or_lost;
use crate::model::ending::win_value;
use crate::model::input::Input;
use crate::model::progress::QUIETLY;
use crate::model::rules::{Move, Rules};
use crate::solvers::stone_game_ix::Tally;

pub fn all() -> Vec<Mistake> {
    vec![missing_remainder(), general::constant::<StoneGameIX>(), greedy()]
}

fn greedy() -> Mistake {
    let first_safe = |game: &StoneGameIX| {
        line_of(game, |at| {
            let loses = |&chosen: &Move| {
                let mut next = at.clone();
                game.play(&mut next, chosen);
                next.tally.last_move_lost()
            };
            game.moves(at).find(|chosen| !loses(chosen)).or(game.moves(at).next())
        })
    };
    Mistake {
        kind: MistakeKind::Greedy,
        summary: "Each player takes any stone that does not lose immediately.",
        advice: "A stone that is safe now can lose later. Only its remainder modulo 3 matters. \
                 For each remainder that Alice can start with, ask which moves must follow.",
        forms: vec![Form::playing(
            "first-safe",
            "always takes the first stone that does not lose immediately",
            LARGEST / 10,
            first_safe,
        )],
    }
}

fn missing_remainder() -> Mistake {
    Mistake {
        kind: MistakeKind::MissingRemainder,
        summary: "The answer is false whenever no stone has remainder 1, or none has remainder 2.",
        advice: "A stone with remainder 0 only gives the turn to the other player. Suppose that \
                 all the other stones have the same remainder. What happens if the number of \
                 stones with remainder 0 is odd?",
        forms: vec![Form::reasoning(
            "false-if-absent",
            "answers false immediately if no stone has remainder 1, or if none has remainder 2",
            |input| {
                let tally = Tally::of(input.row());
                Some(won_or_lost(win_value(
                    !tally.counts()[1..].contains(&0) && tally.mover_wins(),
                )))
            },
            steps,
        )],
    }
}

fn steps(input: &Input) -> Option<Vec<Passage>> {
    let counts @ [zeros, ones, twos] = Tally::of(input.row()).counts();
    let next = if counts[1..].contains(&0) {
        "So the wrong method stops here. The correct method still tries each first move."
    } else {
        "Remainders 1 and 2 both appear, so both methods try each first move."
    };
    let mut steps = vec![prose(format!(
        "Divide each stone by 3. The numbers of stones with remainder 0, 1 and 2 are {zeros}, \
         {ones} and {twos}. {next}"
    ))];
    steps.extend(StoneGameIX::new(input.clone(), QUIETLY).ok()?.lesson().ok()?.reading);
    Some(steps)
}
