//! Whether one meaning clearly fits a solution's steps.
//!
//! Values alone can mislead: a wrong index may make a table right for some other reading of
//! its indices. So a reading must also find the whole game where the answer is taken from, unless
//! it is right in every step.

use super::indexing::IndexedRun;
use super::meaning::{Grade, Meaning};
use super::observed::Observed;
use super::work::StepKind;
use crate::game::AnyGame;
use crate::game::lesson::Formulation;

/// Fewer steps than this could fit a meaning by chance.
const FEWEST_EXPLAINED: usize = 6;
/// A meaning must score this much more than any rival.
const LEAD: usize = 3;

struct Fit {
    meaning: Meaning,
    /// The right value of every step of every run.
    rights: Vec<Option<i64>>,
    /// The steps that are right, or that follow from what they read.
    explained: usize,
    score: usize,
    is_clear: bool,
}

/// The meaning that clearly fits, if one does, and how many steps it explains.
pub fn clear_meaning(game: &'static AnyGame, runs: &[IndexedRun]) -> Option<(Meaning, usize)> {
    // Where the game's own table weighs several cells, one that never does is no search.
    if runs.iter().any(|run| run.positions.branches())
        && !runs.iter().any(|run| run.work.branches())
    {
        return None;
    }
    let meanings = Meaning::all(game, runs, false).into_iter();
    let fits: Vec<Fit> = meanings.filter_map(|meaning| Fit::of(meaning, runs)).collect();
    let best = fits.iter().rev().max_by_key(|fit| fit.score)?;
    let is_rival = |other: &Fit| {
        let mut both = best.rights.iter().zip(&other.rights);
        other.score + LEAD > best.score && both.any(|(a, b)| a.zip(*b).is_some_and(|(a, b)| a != b))
    };
    (best.is_clear && !fits.iter().any(is_rival)).then_some((best.meaning, best.explained))
}

/// Of the meanings that are of this `form`, the one that fits best, however badly.
pub fn nearest_meaning(
    game: &'static AnyGame,
    runs: &[IndexedRun],
    form: Formulation,
) -> Option<(Meaning, usize)> {
    let fit = |meaning: Meaning| {
        let grades: Vec<_> = runs.iter().map(|run| meaning.grades(run)).collect();
        let is_start = |(run, grades): &(&IndexedRun, &Vec<_>)| {
            answers(run, grades)
                .any(|(_, it)| it.position.is_like(run.positions.start) && it.sign == 1)
        };
        let all = || grades.iter().flatten().flatten();
        let explained = all().filter(|it| it.is_right || it.follows).count();
        (meaning, (runs.iter().zip(&grades).filter(is_start).count(), explained, all().count()))
    };
    let fits = Meaning::all(game, runs, true).into_iter().filter(|it| it.is_of(form)).map(fit);
    let (meaning, (_, explained, graded)) = fits.rev().max_by_key(|&(_, fit)| fit)?;
    (graded > 0).then_some((meaning, explained + 1))
}

impl Fit {
    /// None if the runs rule the meaning out.
    fn of(meaning: Meaning, runs: &[IndexedRun]) -> Option<Self> {
        let grades: Vec<_> = runs.iter().map(|run| meaning.grades(run)).collect();
        let graded_runs = || runs.iter().zip(&grades).filter(|(run, _)| run.work.steps.len() > 1);
        let informative: Vec<Grade> =
            graded_runs().flat_map(|(run, grades)| informative(meaning, run, grades)).collect();
        let is_anchored = graded_runs().all(|(run, grades)| ends_on_the_start(run, grades));
        let is_flawless = informative.iter().all(|grade| grade.is_right);
        if !is_anchored && !is_flawless || graded_runs().any(|(run, grades)| refutes(run, grades)) {
            return None;
        }
        // With only a win and a loss to choose from, any value would match some move.
        let explains = |grade: &&Grade| {
            grade.is_right || grade.follows || grade.is_a_move && !meaning.is_outcome()
        };
        let explained = informative.iter().filter(explains).count();
        let is_returned =
            is_anchored && graded_runs().all(|(run, grades)| is_the_answer(run, grades));
        let least = informative.iter().map(|grade| grade.position.size()).min();
        let mut simplest = informative.iter().filter(|grade| Some(grade.position.size()) == least);
        let is_plain = meaning.is_the_movers() && !meaning.is_outcome();
        let tenths = if meaning.is_outcome() { 8 } else { 6 };
        let is_enough = 10 * explained >= tenths * informative.len()
            || is_plain && simplest.all(|it| it.is_right);
        let is_given = is_returned && meaning.is_the_movers();
        Some(Self {
            meaning,
            rights: grades.iter().flatten().map(|grade| grade.map(|it| it.right)).collect(),
            explained,
            score: explained + LEAD * usize::from(is_given),
            is_clear: explained >= FEWEST_EXPLAINED && (is_enough || is_given),
        })
    }
}

/// The grades that say something. A 0 fits any meaning, and so does a best value that stayed at 0.
fn informative(meaning: Meaning, run: &IndexedRun, grades: &[Option<Grade>]) -> Vec<Grade> {
    let steps =
        run.work.steps.iter().zip(grades).filter_map(|(step, grade)| Some((step, (*grade)?)));
    let informative = steps.filter(|(step, grade)| {
        let is_final = meaning.is_one_row() || step.successor.is_none();
        let is_zero = grade.right == 0 || grade.right < 0 && step.value == Observed::Number(0);
        meaning.is_outcome() || step.kind != StepKind::Unwritten && !is_zero && is_final
    });
    informative.map(|(_, grade)| grade).collect()
}

fn answers<'a>(
    run: &'a IndexedRun,
    grades: &'a [Option<Grade>],
) -> impl Iterator<Item = (usize, Grade)> {
    run.work.answers.iter().filter_map(|&step| Some((step, grades[step]?)))
}

/// Whether the answer is taken from the whole game, or from where its first moves lead.
fn ends_on_the_start(run: &IndexedRun, grades: &[Option<Grade>]) -> bool {
    let start = run.positions.start;
    let firsts = answers(run, grades).filter(|(_, it)| run.positions.is_near(start, it.position));
    firsts.count() > 1 || answers(run, grades).any(|(_, it)| it.position.is_like(start))
}

/// Whether the whole game's step is returned as it is, and should be the right answer.
fn is_the_answer(run: &IndexedRun, grades: &[Option<Grade>]) -> bool {
    let attempt = &run.work.run.recording.attempt;
    let number = |text: &str| Observed::parse(text).number();
    answers(run, grades).any(|(step, grade)| {
        let given = attempt.answer.as_deref().and_then(number);
        run.work.steps[step].value.number() == given
            && Some(grade.right) == number(&attempt.expected)
    })
}

/// A number that comes out right cannot have been drawn from a wrong value.
fn refutes(run: &IndexedRun, grades: &[Option<Grade>]) -> bool {
    let attempt = &run.work.run.recording.attempt;
    let is_exact = attempt.is_right() && attempt.expected.parse().is_ok_and(|it: i64| it.abs() > 1);
    is_exact
        && answers(run, grades).any(|(_, it)| it.position == run.positions.start && !it.is_right)
}
