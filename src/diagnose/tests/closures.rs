//! The diagnosis of solutions that are closures, with a clock of their own and no process.

use std::time::Duration;

use crate::cases::Task;
use crate::diagnose::runner::{Obstacle, Question, Response, Rewrite, Runner};
use crate::diagnose::verdict::Verdict;
use crate::diagnose::view::{ReportView, Suggestion};
use crate::diagnose::{CheckOptions, Event, Submission, check};
use crate::game::judge::Judge;
use crate::game::mistakes::MistakeKind;
use crate::lang::PYTHON;
use crate::model::ending::Ending;
use crate::model::input::Input;
use crate::syntax::entry_points;

const OPTIONS: CheckOptions = CheckOptions {
    time_limit: Duration::from_secs(10),
    input: None,
    trace: false,
    form: None,
    fix: false,
};

/// One question, as a fake solution sees it.
struct Call<'a> {
    input: &'a Input,
    right: Ending,
    /// How many its process has answered before.
    earlier: usize,
}

struct Fake<F> {
    task: Task,
    respond: F,
    earlier: usize,
    sleep: Duration,
    asleep: Duration,
}

impl<F: Fn(Call) -> Response> Runner for Fake<F> {
    fn answer(
        &mut self,
        questions: &[Question],
        time: Duration,
    ) -> Result<Vec<Response>, Obstacle> {
        let input = questions[0].input;
        let right = self.task.ending(input).unwrap();
        self.earlier += 1;
        self.asleep += self.sleep;
        Ok(vec![match (self.respond)(Call { input, right, earlier: self.earlier - 1 }) {
            Response::Answered { cpu, .. } if cpu > time => Response::OutOfTime(time),
            other => other,
        }])
    }

    fn capture(
        &mut self,
        question: Question,
        time: Duration,
    ) -> Result<(Response, String), Obstacle> {
        Ok((self.answer(&[question], time)?.remove(0), format!("{:?}\n", question.input.row())))
    }

    fn restart(&mut self) {
        self.earlier = 0;
    }

    fn is_fresh(&self) -> bool {
        self.earlier == 0
    }

    fn rewritten(&self, _: Rewrite) -> Result<Box<dyn Runner>, Obstacle> {
        Err(Obstacle::CannotRun("a closure has no text".into()))
    }

    fn time_asleep(&self) -> Duration {
        self.asleep
    }
}

fn fake<F: Fn(Call) -> Response>(game: &str, respond: F) -> Fake<F> {
    let task = Task::new(crate::games::find(game).unwrap(), Judge::Leetcode);
    Fake { task, respond, earlier: 0, sleep: Duration::ZERO, asleep: Duration::ZERO }
}

fn says(answer: impl ToString) -> Response {
    says_after(answer, 1e3)
}

fn says_after(answer: impl ToString, nanoseconds: f64) -> Response {
    Response::Answered {
        text: answer.to_string(),
        cpu: Duration::from_secs_f64(nanoseconds.min(1e15) / 1e9),
        tally: Default::default(),
    }
}

/// The report on a fake that passes for this Python, if any is given.
fn examined<F: Fn(Call) -> Response>(
    fake: &mut Fake<F>,
    python: &str,
    options: &CheckOptions,
) -> Result<ReportView, String> {
    let (task, source) = (fake.task.clone(), PYTHON.parse(python));
    let entry = entry_points(&source, None, None).ok().map(|mut entries| entries.remove(0));
    let source = entry.as_ref().map(|_| &source);
    let submission = Submission { file: "own/mine.py", task: &task, source, entry: entry.as_ref() };
    let mut early = Vec::new();
    let mut listener = |event: Event| {
        if let Event::Verdict(report) = event {
            early.push(report.view());
        }
    };
    let view = check(submission, fake, options, &mut listener)?.view();
    let verdict =
        |view: &ReportView| (view.verdict, view.case.as_ref().map(|case| case.input.text.clone()));
    assert_eq!(early.iter().map(verdict).collect::<Vec<_>>(), [verdict(&view)]);
    // The app shows these with the verdict, before any mistake is named.
    assert_eq!(early[0].remarks, view.remarks);
    Ok(view)
}

fn report(game: &str, respond: impl Fn(Call) -> Response) -> ReportView {
    examined(&mut fake(game, respond), "", &OPTIONS).unwrap()
}

fn names(view: &ReportView) -> Vec<MistakeKind> {
    view.mistakes.iter().map(|mistake| mistake.name).collect()
}

fn lines(view: &ReportView) -> Vec<usize> {
    view.findings.iter().map(|place| place.line).collect()
}

#[test]
fn a_known_wrong_solver_is_named_and_explained_in_its_own_form() {
    let recurrence = crate::games::CATALOGUE[0].mistake(MistakeKind::Recurrence).unwrap();
    let form = recurrence.forms.iter().find(|form| form.name == "other-end").unwrap();
    let view = report("486", |call| says(form.solve(call.input).unwrap().answer));
    assert_eq!(names(&view), [MistakeKind::Recurrence]);
    let Suggestion::Explain { mistake, input: Some(_), .. } = &view.suggestions[0] else {
        panic!("{view:?}")
    };
    assert_eq!(mistake.as_deref(), Some("recurrence:other-end"));
}

#[test]
fn the_input_that_is_shown_has_distinct_values_and_its_prints() {
    let view = report("486", |call| says(call.right.margin > Some(0) || call.input.size() == 1));
    let row: Vec<i64> = serde_json::from_str(&view.case.unwrap().input.text).unwrap();
    assert_eq!(
        (view.smallest.unwrap().text.as_str(), view.output),
        ("[0,0]", format!("{row:?}\n"))
    );
    assert!(matches!(row[..], [a, b, c] if a != c && a + c == b), "{row:?}");
    assert!(
        view.patterns.last().unwrap().ends_with("only when the scores are equal."),
        "{:?}",
        view.patterns
    );
}

#[test]
fn patterns_are_told_only_where_they_hold() {
    let patterns = |game, respond: fn(Call) -> Response| report(game, respond).patterns.join(" ");
    fn off(call: &Call, by: i128) -> Response {
        says(call.right.answer.to_string().parse::<i128>().unwrap() + by)
    }
    assert_eq!(
        patterns("ii", |call| says(call.right.margin.unwrap())),
        "Your code returns the margin, not Alice's total."
    );
    assert_eq!(patterns("ii", |call| off(&call, 1)), "Every wrong answer is too high by 1.");
    let odd =
        patterns("vii", |call| off(&call, -i128::from(call.input.size() % 2) * call.input.total()));
    assert!(
        odd.starts_with("Every wrong answer is too low. Your code failed")
            && odd.ends_with("when n is odd."),
        "{odd}"
    );
    assert_eq!(patterns("vii", |call| off(&call, i128::from(call.input.row()[0] % 3) - 1)), "");
}

#[test]
fn a_constant_answer_is_a_stub_only_in_code_that_does_nothing() {
    let always_true =
        |python| examined(&mut fake("486", |_| says(true)), python, &OPTIONS).unwrap();
    let stub = always_true("def predictTheWinner(nums):\n    return True\n");
    assert_eq!(names(&stub), [MistakeKind::Constant]);
    for working in [
        "def predictTheWinner(nums):\n    for x in nums:\n        best = max(0, x)\n    return best >= 0\n",
        "def predictTheWinner(nums):\n    return not nums or predictTheWinner(nums[1:])\n",
    ] {
        let view = always_true(working);
        assert!(!names(&view).contains(&MistakeKind::Constant));
        assert_eq!(view.patterns[0], "Your code never returns false.");
    }
}

#[test]
fn a_crash_has_its_line_and_a_missing_self_has_another() {
    let python = "class Solution:\n    def best(i):\n        return i\n\n    def predictTheWinner(self, nums):\n        return self.best(0)\n";
    let crashing = |error: &str| {
        let message = format!("{error}\n  at solution.py:6 in predictTheWinner");
        examined(&mut fake("486", |_| Response::Crashed(message.clone())), python, &OPTIONS)
            .unwrap()
    };
    let index = crashing("IndexError: list index out of range");
    assert_eq!(
        (lines(&index), index.findings[0].source.as_str()),
        (vec![6], "return self.best(0)")
    );
    assert_eq!(index.message[1], "  at mine.py:6 in predictTheWinner");
    let arguments =
        crashing("TypeError: Solution.best() takes 1 positional argument but 2 were given");
    assert_eq!(lines(&arguments), [2, 6]);
    let name = crashing("NameError: name 'best' is not defined");
    assert!(name.findings[0].finding.contains("`self.best`"), "{:?}", name.findings);
    let stub = crashing("NotImplementedError: ");
    assert_eq!((names(&stub), lines(&stub)), (vec![MistakeKind::Constant], vec![]));
    assert!(stub.is_unfinished && stub.tests == 1 && !index.is_unfinished);
    let missing_return = crashing("execution reached the end of a value-returning function");
    assert_eq!((names(&missing_return), lines(&missing_return)), (vec![], vec![6]));
}

#[test]
fn leftover_state_is_shown_with_one_earlier_input() {
    let view = report("877", |call| says(call.earlier == 0));
    assert_eq!((view.verdict, view.after.len()), (Verdict::Wrong, 1));
    assert_eq!(view.patterns, ["Your code gives two different answers for the same input."]);
}

#[test]
fn time_is_judged_by_how_it_grows() {
    let timed = |game, cost: fn(f64) -> f64| {
        report(game, |call| says_after(call.right.answer, 1e3 + cost(call.input.size() as f64)))
    };
    assert_eq!(names(&timed("877", f64::exp2)), [MistakeKind::NoMemo]);
    let quadratic = timed("viii", |n| 0.1 * n * n);
    assert!(
        quadratic.headline.ends_with("grows at least as fast as n²."),
        "{}",
        quadratic.headline
    );
    assert_eq!((quadratic.verdict, quadratic.figures.len()), (Verdict::Slow, 3));
    // Each of these takes longer than that one, at an order that its judge allows.
    assert_eq!(timed("viii", |n| 2e4 * n).verdict, Verdict::Passed);
    assert_eq!(timed("iv", |n| 50.0 * n.powf(1.6)).verdict, Verdict::Passed);
    assert_eq!(timed("877", |n| 20.0 * n.powi(3)).verdict, Verdict::Passed);
    let late = timed("viii", |n| 2e5 * n);
    assert!(late.headline.starts_with("Out of time"), "{}", late.headline);
}

#[test]
fn sleep_is_charged_to_the_budgets() {
    let mut sleeper = fake("486", |call| says(call.right.answer));
    sleeper.sleep = Duration::from_millis(200);
    assert_eq!(examined(&mut sleeper, "", &OPTIONS).unwrap().verdict, Verdict::Passed);
    assert!(sleeper.asleep < Duration::from_secs(60), "{:?}", sleeper.asleep);
}

#[test]
fn a_chosen_input_is_run_alone_and_fails_nothing_beyond_the_limits() {
    let on = |row: &[i64]| {
        let options = CheckOptions { input: Some(Input::Row(row.into())), ..OPTIONS };
        examined(&mut fake("486", |_| says(true)), "", &options)
    };
    let right = on(&[1, 2]).unwrap();
    assert_eq!(
        (right.verdict, right.tests, right.output.as_str()),
        (Verdict::Passed, 1, "[1, 2]\n")
    );
    assert_eq!(on(&[1, 5, 2]).unwrap().verdict, Verdict::Wrong);
    assert!(on(&[-1]).unwrap_err().contains("outside the judge's limits"));
}

#[test]
fn a_pass_leads_to_less_space_and_to_the_next_game() {
    let next = |python| {
        examined(&mut fake("486", |call| says(call.right.answer)), python, &OPTIONS)
            .unwrap()
            .suggestions
    };
    let game = Suggestion::NextGame { number: 877, slug: "stone-game", title: "Stone Game" };
    let table = next("def predictTheWinner(nums):\n    return dp[0][-1] >= 0\n");
    let variations = Suggestion::Variations { input: "[1,5,2]" };
    let less_space = Suggestion::LessSpace { stage: "one-row" };
    assert_eq!(table, [less_space, variations.clone(), game.clone()]);
    assert_eq!(next("def predictTheWinner(nums):\n    return dp[0] >= 0\n"), [variations, game]);
}
