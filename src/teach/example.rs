//! A short input that shows a mistake.

use super::histories::Histories;
use super::play::Dealer;
use super::recursion::{calls, distinct_cells};
use crate::cases::{Task, edited, smallest_defeating};
use crate::game::info::Takes;
use crate::game::judge::Judge;
use crate::game::mistakes::{Flaw, Form, MistakeKind};
use crate::game::{AnyGame, QUIETLY};
use crate::model::input::Input;

/// Rows that readers know from the problem's page.
const FAMILIAR: [&[i64]; 2] = [&[1, 5, 2], &[1, 5, 233, 7]];
const DRAWS_OF_EACH_LENGTH: usize = 300;

/// How much of a wrong solver's fault an input brings out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shows {
    Nothing,
    /// A margin or a score, which only some judges ask for.
    WrongNumber,
    WrongAnswer,
}

/// A short input that shows the mistake. The very smallest is mostly zeros and hard to follow, so
/// it is the last resort.
pub fn example(game: &'static AnyGame, flaw: Flaw) -> Option<Input> {
    let small = || dealt(game).filter(|input| game.info.limits.allow(input));
    if flaw.mistake.kind == MistakeKind::CarriesScores {
        return small()
            .find(|input| Histories::of(game, input).is_ok_and(|it| it.meeting.is_some()));
    }
    let Some(form) = flaw.forms(game.mistakes()).first() else {
        return small().find(|input| repeats_a_call(game, input));
    };
    let tasks: Vec<_> = judges(game).map(|judge| Task::new(game, judge)).collect();
    let large = || dealt(game).map(|input| enlarged(&input));
    let large = || large().filter(|input| tasks.iter().any(|task| task.limits.allow(input)));
    let find = |wanted| small().chain(large()).find(|input| shows(game, form, input) == wanted);
    find(Shows::WrongAnswer)
        .or_else(|| find(Shows::WrongNumber))
        .or_else(|| smallest_defeating(game, form))
}

/// The [`example`], if it shows more than an input on which the mistake gives the right answer.
pub fn better_example(game: &'static AnyGame, flaw: Flaw, input: &Input) -> Option<Input> {
    let form = flaw.forms(game.mistakes()).first();
    example(game, flaw)
        .filter(|other| form.is_none_or(|form| shows(game, form, other) > shows(game, form, input)))
}

fn dealt(game: &'static AnyGame) -> impl Iterator<Item = Input> {
    let familiar = FAMILIAR.into_iter().filter(|_| game.info.signature.takes == Takes::Row);
    let mut dealer = Dealer::new(game, 0);
    let lengths = (3..=8).flat_map(|length| std::iter::repeat_n(length, DRAWS_OF_EACH_LENGTH));
    familiar.map(|row| Input::Row(row.into())).chain(lengths.map(move |length| dealer.draw(length)))
}

/// The input with its larger numbers near 10⁹, so that sums overflow. Round numbers are easy to add.
fn enlarged(input: &Input) -> Input {
    let enlarge = |value: &mut i64| *value *= if *value > 10 { 50_000_000 } else { 1 };
    edited(input, |rows| rows.iter_mut().flatten().for_each(enlarge))
}

fn judges(game: &AnyGame) -> impl Iterator<Item = Judge> {
    Judge::ALL.into_iter().filter(|judge| judge.sets(&game.info))
}

fn shows(game: &AnyGame, form: &Form, input: &Input) -> Shows {
    match form.solve(input).zip(game.solve(input, QUIETLY).ok()) {
        Some((wrong, right)) if wrong.answer != right.answer => Shows::WrongAnswer,
        Some((wrong, right)) if judges(game).any(|it| it.output(&wrong) != it.output(&right)) => {
            Shows::WrongNumber
        }
        _ => Shows::Nothing,
    }
}

fn repeats_a_call(game: &AnyGame, input: &Input) -> bool {
    // A tree of three has only a leaf to repeat, and that wastes too little to notice.
    let lesson = game.lesson(input, None).ok().filter(|_| input.size() > 3);
    lesson.map(|lesson| lesson.grid).is_some_and(|grid| {
        grid.root().is_some_and(|root| calls(&grid)[root].0 > distinct_cells(&grid, root))
    })
}
