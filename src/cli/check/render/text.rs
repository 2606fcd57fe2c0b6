//! The full report on one solution, in two parts: the verdict, and what was found after it.

use super::{next_steps, printable, trace};
use crate::cli::check::args::CheckArgs;
use crate::cli::check::submission::Checked;
use crate::cli::explain::sheet::{PLAIN, Row, Sheet, ends_of};
use crate::cli::output::{BAD, GOOD, STRONG};
use crate::diagnose::verdict::Verdict;
use crate::diagnose::view::{Limit, NamedMistake, PerfectGame, ReportView};
use crate::model::words::{counted, excerpt};
use clap::builder::styling::Style;

const MOST_MOVES: usize = 12;
/// Lines of prints that are shown unasked, and with `--input`.
const MOST_PRINTS: [usize; 2] = [8, 400];
const WIDEST: usize = 240;

/// The verdict, and the input or the figures that it rests on.
pub fn opening(sheet: &mut Sheet, view: &ReportView, solution: Option<&str>) {
    let which = solution.map_or_else(String::new, |name| format!(", {name}"));
    sheet.verbatim(0, STRONG, &printable(&format!("{}{which}: {}", view.file, view.title)));
    sheet.gap();
    let flag = match view.limit {
        Some(Limit::Time) => " Use --time-limit to allow more time.",
        Some(Limit::Memory) => " Use --memory-limit to allow more memory.",
        None => "",
    };
    let style = if view.verdict == Verdict::Passed { GOOD } else { BAD };
    sheet.say(style, &format!("{}{flag}", view.headline));
    if !view.introduction.is_empty() {
        sheet.say(PLAIN, &view.introduction);
    }
    if view.is_unfinished {
        return;
    }
    if view.case.is_some() || !view.figures.is_empty() {
        sheet.gap();
    }
    let width = view.figures.iter().map(|[figure, _]| figure.len()).max().unwrap_or(0);
    for [figure, meaning] in &view.figures {
        sheet.hanging(2, width + 2, PLAIN, &format!("{figure:>width$}  {meaning}"));
    }
    if let Some(case) = view.case.as_ref().filter(|_| view.figures.is_empty()) {
        view.after.iter().take(3).for_each(|input| labelled(sheet, "After", PLAIN, &input.shown));
        labelled(sheet, "Input", STRONG, &case.input.shown);
        case.yours().iter().for_each(|yours| labelled(sheet, "Yours", style, yours));
        case.expected.iter().for_each(|expected| labelled(sheet, "Expected", GOOD, expected));
    }
}

fn labelled(sheet: &mut Sheet, label: &str, style: Style, value: &str) {
    let value = value.replace('\n', &format!("\n{:12}", ""));
    sheet.verbatim(2, PLAIN, &format!("{label:10}{style}{value}{style:#}"));
}

/// The rest, the most useful first. It follows on from the opening.
pub fn findings(sheet: &mut Sheet, checked: &Checked, args: &CheckArgs) {
    let view = &checked.view;
    let mut parts = Parts(sheet);
    view.remarks.iter().for_each(|remark| parts.next().say(PLAIN, remark));
    if !view.message.is_empty() {
        let sheet = parts.next();
        // These lines of code follow anyway.
        let is_quoted = |said: &&String| {
            view.findings.iter().any(|it| said.trim_start().starts_with(&format!("{} | ", it.line)))
        };
        view.message
            .iter()
            .filter(|said| !is_quoted(said))
            .for_each(|line| sheet.verbatim(2, PLAIN, line));
    }
    for (place, label) in view.findings.iter().zip(&checked.labels) {
        let sheet = parts.next();
        sheet.verbatim(
            0,
            PLAIN,
            &format!("{BAD}{label}{BAD:#} | {STRONG}{}{STRONG:#}", excerpt(&place.source, WIDEST)),
        );
        sheet.hanging(2, 0, PLAIN, &printable(&place.finding));
    }
    view.observations.iter().for_each(|seen| parts.next().say(PLAIN, &printable(seen)));
    match &view.trace {
        Some(steps) if args.trace => trace::whole(parts.next(), steps),
        // Values with nothing to set beside them say little.
        Some(steps) if steps.steps.iter().all(|it| it.right.is_none()) => {
            let can_be_told = args.form.is_none()
                && checked.game.is_some_and(|game| game.table.is_some())
                && view.verdict == Verdict::Wrong;
            if can_be_told && view.findings.is_empty() {
                parts.next().say(
                    PLAIN,
                    "It is not clear what your cells or calls hold. Use --trace to see them. Add \
                     --as margin or --as total to see the correct values next to them.",
                );
            } else if args.form.is_some() {
                trace::brief(parts.next(), steps);
            }
        }
        Some(steps) if view.verdict == Verdict::Wrong || args.form.is_some() => {
            trace::brief(parts.next(), steps)
        }
        None if args.trace || args.form.is_some() => parts.next().say(PLAIN, &trace::none()),
        _ => {}
    }
    if !view.is_unfinished {
        mistakes(&mut parts, view);
    }
    prints(&mut parts, view, MOST_PRINTS[usize::from(args.input.is_some())]);
    if let Some(game) = view.perfect_game.as_ref().filter(|_| view.findings.is_empty()) {
        perfect(parts.next(), game);
    }
    for note in &view.notes {
        parts.next().hanging(0, 6, PLAIN, &format!("Note: {}", printable(note)));
    }
    next_steps::all(&mut parts, checked, args);
}

/// A sheet whose opening may have been printed already, and that so always needs an empty line.
pub struct Parts<'a>(&'a mut Sheet);

impl Parts<'_> {
    pub fn next(&mut self) -> &mut Sheet {
        self.0.verbatim(0, PLAIN, "");
        self.0
    }
}

fn mistakes(parts: &mut Parts, view: &ReportView) {
    for (index, mistake) in view.mistakes.iter().enumerate() {
        let NamedMistake { name, summary, is_seen, evidence, advice } = mistake;
        let heading = match (index, is_seen) {
            (0, true) => format!("The mistake is `{name}`. {summary}"),
            (0, false) => format!("Your answers match the mistake `{name}`."),
            (_, true) => format!("Your code also has the mistake `{name}`. {summary}"),
            (_, false) => format!("Your answers also match the mistake `{name}`."),
        };
        if index > 0 {
            parts.0.say(STRONG, &heading);
            continue;
        }
        let sheet = parts.next();
        sheet.say(STRONG, &heading);
        if let Some(evidence) = evidence {
            sheet.hanging(2, 10, PLAIN, &format!("Evidence  {}", printable(evidence)));
        }
        advice
            .iter()
            .for_each(|advice| sheet.hanging(2, 10, PLAIN, &format!("Advice    {advice}")));
    }
    // Beside a line and its cause, a pattern would only fill the screen.
    let has_cause = !view.mistakes.is_empty() || !view.after.is_empty();
    if !view.patterns.is_empty() && (view.findings.is_empty() || !has_cause) {
        parts
            .next()
            .say(PLAIN, &format!("Pattern in the short tests: {}", view.patterns.join(" ")));
    }
    if let Some(unnamed) = &view.unnamed {
        parts.next().say(PLAIN, unnamed);
    }
}

fn prints(parts: &mut Parts, view: &ReportView, most: usize) {
    let lines: Vec<&str> = view.output.lines().collect();
    if lines.is_empty() {
        return;
    }
    let sheet = parts.next();
    sheet.say(STRONG, "Your code printed:");
    for line in lines.iter().take(most) {
        sheet.verbatim(2, PLAIN, &excerpt(&line.replace('\t', "  "), WIDEST));
    }
    if lines.len() > most {
        sheet.verbatim(
            2,
            PLAIN,
            &format!(
                "… and {}; --json shows them",
                counted((lines.len() - most) as u64, "more line")
            ),
        );
    }
}

fn perfect(sheet: &mut Sheet, game: &PerfectGame) {
    sheet.say(STRONG, &format!("The perfect game on {}:", excerpt(&game.input, 50)));
    let row = |index: Option<usize>| match index {
        Some(index) => Row::new(&game.moves[index], PLAIN),
        None => Row::new(["…"], PLAIN),
    };
    sheet.columns(
        2,
        &ends_of(game.moves.len(), MOST_MOVES).into_iter().map(row).collect::<Vec<_>>(),
    );
    sheet.hanging(2, 0, PLAIN, &game.result);
}

/// A diff as it is, so that it can be applied, but for characters that a terminal would obey.
pub fn patch(diff: &str) -> String {
    let is_harmless = |letter: char| !letter.is_control() || matches!(letter, '\n' | '\r' | '\t');
    let shown = |letter: char| {
        if is_harmless(letter) { letter.to_string() } else { letter.escape_default().to_string() }
    };
    format!("\n{}", diff.chars().map(shown).collect::<String>())
}
