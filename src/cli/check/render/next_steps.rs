//! The end of a full report: commands to try, the hints, and an offer of more help.

use std::path::Path;

use super::printable;
use super::text::Parts;
use crate::cli::check::args::CheckArgs;
use crate::cli::check::submission::Checked;
use crate::cli::command_line::command;
use crate::cli::explain::sheet::PLAIN;
use crate::cli::output::STRONG;
use crate::cli::start::shell_word;
use crate::diagnose::hints::Hint;
use crate::diagnose::verdict::Verdict;
use crate::diagnose::view::{ReportView, Suggestion};
use crate::game::AnyGame;
use crate::lang::Language;

pub fn all(parts: &mut Parts, checked: &Checked, args: &CheckArgs) {
    let Checked { view, game, .. } = checked;
    if view.case.as_ref().is_some_and(|case| case.input.is_cut) && view.figures.is_empty() {
        parts.next().say(PLAIN, "--json prints the whole input.");
    }
    let steps: Vec<_> =
        view.suggestions.iter().filter_map(|it| Some(step(it, (*game)?, view, args))).collect();
    if !steps.is_empty() {
        let sheet = parts.next();
        let lead = match (view.verdict, &view.suggestions[..]) {
            _ if view.is_unfinished || view.is_not_started => {
                "To get started, play a game, and then see it solved step by step:"
            }
            (Verdict::Passed, _) => "What to try next:",
            (_, [Suggestion::Judge { .. }]) => "Check your code for that judge:",
            (_, [.., Suggestion::Play { .. }]) => "See an explanation, or play this input:",
            _ => "See an explanation:",
        };
        sheet.say(STRONG, lead);
        for (purpose, command) in steps {
            purpose.iter().for_each(|purpose| sheet.hanging(2, 0, PLAIN, purpose));
            sheet.verbatim(if purpose.is_some() { 4 } else { 2 }, PLAIN, &command);
        }
    }
    for (number, Hint { text, code }) in (1..).zip(super::hints(view, args)) {
        let sheet = parts.next();
        sheet.say(STRONG, &format!("Hint {number}"));
        for (index, paragraph) in text.split("\n\n").enumerate() {
            if index > 0 {
                sheet.gap();
            }
            sheet.hanging(2, 0, PLAIN, &printable(paragraph));
        }
        if let Some(code) = code {
            sheet.gap();
            code.lines().for_each(|line| sheet.verbatim(4, PLAIN, &printable(line)));
        }
    }
    match (args.fix, view.fix) {
        (true, Some(result)) => {
            parts.next().say(STRONG, &format!("{result} Your file was not changed."))
        }
        _ => more_help(view, args).iter().for_each(|offer| parts.next().say(PLAIN, offer)),
    }
}

/// Offers the next hint, and only then the fix.
fn more_help(view: &ReportView, args: &CheckArgs) -> Option<String> {
    let next = usize::from(args.hint.unwrap_or(0)) + 1;
    let hint = (next <= view.hints.len()).then(|| {
        format!(
            "If you are stuck, --hint {next} gives {} hint.",
            ["a first", "the next", "the last"][next - 1]
        )
    });
    let fix = match view.fix {
        Some(_) if hint.is_some() => Some("--fix shows the change."),
        Some(_) => Some("If you are still stuck, --fix shows the change."),
        None => None,
    };
    let none = (args.fix && view.verdict != Verdict::Passed)
        .then_some("We found no small change that fixes your code.");
    let offers: Vec<&str> = none.into_iter().chain(hint.as_deref()).chain(fix).collect();
    (!offers.is_empty()).then(|| offers.join(" "))
}

/// A command to paste, and what it is for unless that is plain.
fn step(
    suggestion: &Suggestion,
    game: &AnyGame,
    view: &ReportView,
    args: &CheckArgs,
) -> (Option<String>, String) {
    match suggestion {
        Suggestion::Explain { input, mistake, formulation } => {
            let mut line = command("explain", game);
            line.extend(mistake.iter().map(|mistake| format!(" --mistake {mistake}")));
            line.extend(formulation.iter().map(|formulation| format!(" --as {formulation}")));
            line.extend(input.iter().map(|input| format!(" {}", typed(input))));
            let purpose =
                "See your form of the table step by step, and how it relates to the margin:";
            ((view.verdict == Verdict::Passed).then(|| purpose.into()), line)
        }
        Suggestion::Play { input } => (None, format!("{} {}", command("play", game), typed(input))),
        Suggestion::Judge { judge } => {
            let words = args.command.iter().map(|word| shell_word(Path::new(word)));
            let what = match args.command.is_empty() {
                true => shell_word(Path::new(&view.file)),
                false => format!("-- {}", words.collect::<Vec<_>>().join(" ")),
            };
            (None, format!("ptw check --judge {judge} {what}"))
        }
        Suggestion::LessSpace { stage } => {
            let code =
                format!("{} --code {} --stage {stage}", command("explain", game), view.language);
            (Some("Solve it in O(n) space, and then compare your code with this:".into()), code)
        }
        Suggestion::Stages { input } => {
            let mut line =
                format!("{} --stages --code {}", command("explain", game), view.language);
            line.extend(input.iter().map(|input| format!(" {}", typed(input))));
            (None, line)
        }
        Suggestion::Variations { input } => (
            Some("See what an interviewer may ask next, and some variations to try:".into()),
            format!("{} --follow-ups {}", command("explain", game), typed(input)),
        ),
        Suggestion::NextGame { number, slug, title } => {
            let language = Language::named(view.language).filter(|&it| it != Language::usual());
            let name = slug.replace('-', "_");
            let file = language.map_or(String::new(), |it| format!(" {name}.{}", it.extension()));
            (Some(format!("Continue with {title}:")), format!("ptw start{file} --game {number}"))
        }
    }
}

/// An input as arguments to a command. Only a pair of rows needs its brackets.
fn typed(input: &str) -> String {
    match input.split_once(' ') {
        Some((first, second)) => format!("\"{first}\" \"{second}\""),
        None => input.trim_matches(['[', ']']).replace(',', " "),
    }
}
