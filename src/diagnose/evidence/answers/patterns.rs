//! What all of a solution's wrong answers have in common. This needs no source.

use super::inquiry::ENOUGH_WRONG;
use crate::Score;
use crate::cases::{Task, rows};
use crate::diagnose::trial::Attempt;
use crate::model::ending::Ending;
use crate::model::words::excerpt;

/// A pattern is told only if wrong answers that fell anywhere would show it more rarely than this.
const BY_CHANCE: f64 = 1e-4;

/// An attempt, with how its game ends if that is known.
struct SolvedAttempt<'a> {
    attempt: &'a Attempt,
    ending: Option<Ending>,
}

type Quantity = fn(&SolvedAttempt) -> Option<Score>;
type Condition<'a> = &'a dyn Fn(&SolvedAttempt) -> bool;

/// Sentences that are true of every wrong answer among `attempts`, the most useful first.
pub fn of(task: &Task, attempts: &[Attempt]) -> Vec<String> {
    let cases = cases(task, attempts);
    if wrong(&cases).count() < ENOUGH_WRONG {
        return Vec::new();
    }
    let gives = if task.judge.calls_a_function() { "returns" } else { "prints" };
    if let Some(what) = other_quantity(task, attempts, true) {
        return vec![format!("Your code {gives} {what}.")];
    }
    let first =
        attempts[0].got().filter(|_| attempts.iter().all(|it| it.got() == attempts[0].got()));
    if let Some(only) = first.filter(|it| it.parse::<f64>().is_ok()) {
        return vec![format!("Your code {gives} {only} on all {} short tests.", attempts.len())];
    }
    let words = |text: &str| text.split(' ').count();
    let says_more =
        |it: &SolvedAttempt| it.attempt.got().map_or(0, words) > words(&it.attempt.expected);
    if !task.judge.calls_a_function() && wrong(&cases).all(says_more) {
        return vec!["Your code prints more than the answer.".into()];
    }
    let about_answers = never_gives(&cases, gives).or_else(|| errs_one_way(&cases));
    about_answers.into_iter().chain(fails_only_on(&cases)).collect()
}

/// What every answer is, where that is another number of the same game, or perhaps `the_sum` of the
/// row.
pub fn other_quantity(task: &Task, attempts: &[Attempt], the_sum: bool) -> Option<String> {
    let cases = cases(task, attempts);
    let [first, second] = task.game?.info.players;
    let mut quantities: Vec<(String, Quantity)> = vec![
        ("the margin".into(), |case| case.margin()),
        (format!("{first}'s total"), |case| Some(case.ending?.scores?[0])),
        (format!("{second}'s total"), |case| Some(case.ending?.scores?[1])),
        (format!("{second}'s margin"), |case| Some(-case.margin()?)),
    ];
    if the_sum {
        quantities.push(("the sum of the input".into(), |case| Some(case.attempt.input.total())));
    }
    let quantity = |read: Quantity| {
        let is_always = |value: Quantity| {
            cases.iter().all(|case| value(case).is_some_and(|it| Some(it) == read(case)))
        };
        quantities.iter().find(|(_, value)| is_always(*value)).map(|(name, _)| name.as_str())
    };
    let got = quantity(|case| case.got())?;
    let wanted = quantity(|case| case.expected()).unwrap_or("the answer that the problem asks for");
    (wrong(&cases).count() >= ENOUGH_WRONG).then(|| format!("{got}, not {wanted}"))
}

fn cases<'a>(task: &Task, attempts: &'a [Attempt]) -> Vec<SolvedAttempt<'a>> {
    let case =
        |attempt: &'a Attempt| SolvedAttempt { attempt, ending: task.ending(&attempt.input) };
    attempts.iter().map(case).collect()
}

fn wrong<'a, 'b>(cases: &'a [SolvedAttempt<'b>]) -> impl Iterator<Item = &'a SolvedAttempt<'b>> {
    cases.iter().filter(|case| !case.attempt.is_right())
}

impl SolvedAttempt<'_> {
    fn margin(&self) -> Option<Score> {
        self.ending?.margin
    }

    fn got(&self) -> Option<Score> {
        self.attempt.answer.as_ref()?.parse().ok()
    }

    fn expected(&self) -> Option<Score> {
        self.attempt.expected.parse().ok()
    }
}

/// Where a game has only two or three answers, one that is often right and never given.
fn never_gives(cases: &[SolvedAttempt], gives: &str) -> Option<String> {
    let answered = || cases.iter().map(|case| case.attempt).filter(|it| it.answer.is_some());
    let mut answers: Vec<&String> = cases.iter().map(|case| &case.attempt.expected).collect();
    answers.sort();
    answers.dedup();
    if answers.len() > 3 {
        return None;
    }
    answers.retain(|&answer| {
        answered().filter(|it| it.expected == *answer).count() >= ENOUGH_WRONG
            && answered().all(|it| it.answer.as_ref() != Some(answer))
    });
    let answers: Vec<String> = answers.iter().map(|answer| excerpt(answer, 20)).collect();
    (!answers.is_empty()).then(|| format!("Your code never {gives} {}.", answers.join(" or ")))
}

fn errs_one_way(cases: &[SolvedAttempt]) -> Option<String> {
    let first = wrong(cases).next()?.attempt.answer.as_ref()?;
    let is_beyond_chance = 0.5_f64.powi(wrong(cases).count() as i32 - 1) < BY_CHANCE;
    let errors: Option<Vec<Score>> =
        wrong(cases).map(|case| case.got()?.checked_sub(case.expected()?)).collect();
    let Some(errors) = errors else {
        let is_same = wrong(cases).all(|case| case.attempt.answer.as_ref() == Some(first));
        return (is_same && is_beyond_chance).then(|| {
            format!(
                "Whenever your code is wrong, it gives {}.",
                if matches!(&**first, "" | "null") { "nothing".into() } else { excerpt(first, 20) }
            )
        });
    };
    let way = if errors[0] > 0 { "high" } else { "low" };
    if errors.iter().all(|&error| error == errors[0]) && is_beyond_chance {
        Some(format!("Every wrong answer is too {way} by {}.", errors[0].unsigned_abs()))
    } else {
        let is_one_way = errors.iter().all(|error| error.signum() == errors[0].signum());
        (is_one_way && is_beyond_chance).then(|| format!("Every wrong answer is too {way}."))
    }
}

/// The rarest kind of input that every failure is of.
fn fails_only_on(cases: &[SolvedAttempt]) -> Option<String> {
    let size = |case: &SolvedAttempt| case.attempt.input.size();
    let has = |case: &SolvedAttempt, test: fn(i64) -> bool| {
        rows(&case.attempt.input).flatten().any(|&value| test(value))
    };
    let only = size(wrong(cases).next()?);
    let when_n_is_only = format!("when n is {only}");
    let kinds: [(&str, Condition); 8] = [
        ("when the scores are equal", &|case| case.margin() == Some(0)),
        ("when the scores differ by at most 1", &|case| {
            case.margin().is_some_and(|it| it.abs() <= 1)
        }),
        (&when_n_is_only, &|case| size(case) == only),
        ("when n is odd", &|case| size(case) % 2 == 1),
        ("when n is even", &|case| size(case) % 2 == 0),
        ("when the total is odd", &|case| case.attempt.input.total() % 2 != 0),
        ("when a value is negative", &|case| has(case, |value| value < 0)),
        ("when a value is 0", &|case| has(case, |value| value == 0)),
    ];
    // Where every wrong answer is the same one, the inputs that it suits could not have failed.
    let expected = &wrong(cases).next()?.attempt.expected;
    let is_one_sided = wrong(cases).all(|case| case.attempt.expected == *expected);
    let at_risk: Vec<&SolvedAttempt> =
        cases.iter().filter(|case| !is_one_sided || case.attempt.expected == *expected).collect();
    let failures = wrong(cases).count();
    let shares = kinds.iter().filter(|(_, is_so)| wrong(cases).all(is_so)).map(|(when, is_so)| {
        let pool = if at_risk.len() > failures { at_risk.clone() } else { cases.iter().collect() };
        (when, pool.iter().filter(|case| is_so(case)).count() as f64 / pool.len() as f64)
    });
    let (when, share) = shares.min_by(|a, b| a.1.total_cmp(&b.1))?;
    (share.powi(failures as i32) < BY_CHANCE).then(|| format!("Your code failed only {when}."))
}
