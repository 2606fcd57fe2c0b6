//! Many files: a line for each, then the files grouped by mistake.

use textwrap::core::display_width;

use super::{names, printable};
use crate::cli::check::files::Found;
use crate::cli::check::submission::{Checked, FileResult, Unchecked};
use crate::cli::explain::sheet::{PLAIN, Sheet};
use crate::cli::output::{BAD, GOOD, STRONG};
use crate::diagnose::verdict::Verdict;
use crate::game::AnyGame;
use crate::model::words::{counted, excerpt};

const WIDEST_NAME: usize = 40;
const WIDEST_INPUT: usize = 24;
const LEFTOVER: &str = "leftover state";
const NOT_STARTED: &str = "not started";
const UNCHECKED: &str = "not checked";

pub struct Roll {
    name_width: usize,
    solutions: u64,
    passed: u64,
    games: Vec<(&'static AnyGame, u64)>,
    groups: Vec<FileGroup>,
}

struct FileGroup {
    title: &'static str,
    meaning: &'static str,
    files: Vec<String>,
}

impl Roll {
    pub fn new(found: &[Found]) -> Self {
        let widths = found.iter().map(|one| display_width(&printable(&one.path.to_string_lossy())));
        let name_width = widths.max().unwrap_or(0).min(WIDEST_NAME);
        Self { name_width, solutions: 0, passed: 0, games: Vec::new(), groups: Vec::new() }
    }

    pub fn add(&mut self, sheet: &mut Sheet, record: &FileResult) {
        match record {
            Ok(checked) => self.add_checked(sheet, checked),
            Err(Unchecked { file, game, reason, is_submission, .. }) => {
                let (name, verdict) =
                    (printable(file), if *is_submission { UNCHECKED } else { "skipped" });
                self.line(sheet, &name, *game, verdict, &printable(reason));
                if *is_submission {
                    self.solutions += 1;
                    self.group(UNCHECKED, "The list above gives the reason for each file.", &name);
                }
            }
        }
    }

    fn add_checked(&mut self, sheet: &mut Sheet, Checked { view, game, solution, .. }: &Checked) {
        let mut name = printable(&view.file);
        name.extend(solution.iter().map(|solution| format!(" ({})", printable(solution))));
        self.solutions += 1;
        if view.is_not_started {
            self.line(sheet, &name, *game, NOT_STARTED, "");
            return self.group(NOT_STARTED, "Nothing has been written yet.", &name);
        }
        let (has_passed, is_leftover) = (view.verdict == Verdict::Passed, !view.after.is_empty());
        let failing = view
            .case
            .as_ref()
            .filter(|_| view.figures.is_empty() && !is_leftover && !view.is_unfinished);
        let details = [
            has_passed.then(|| counted(view.tests, "test")),
            view.is_unfinished.then(|| "unfinished:".into()),
            is_leftover.then(|| LEFTOVER.into()),
            (!view.mistakes.is_empty()).then(|| names(view).join(", ")),
            view.findings.first().map(|place| format!("at line {}", place.line)),
            failing.map(|case| format!("on {}", excerpt(&case.input.text, WIDEST_INPUT))),
        ];
        let details: Vec<_> = details.into_iter().flatten().collect();
        self.line(sheet, &name, *game, view.verdict.name(), &details.join(" "));
        self.passed += u64::from(has_passed);
        for mistake in &view.mistakes {
            self.group(mistake.name.name(), mistake.summary, &name);
        }
        if is_leftover {
            self.group(LEFTOVER, "Correct on an input alone, but wrong after other inputs.", &name);
        } else if view.mistakes.is_empty() && !has_passed {
            let meaning = match view.verdict {
                Verdict::Wrong if game.is_some() => "No known mistake matches.",
                Verdict::Slow => "Too slow, or hung.",
                _ => "",
            };
            self.group(view.verdict.name(), meaning, &name);
        }
    }

    pub fn conclude(&self, sheet: &mut Sheet) {
        sheet.say(
            STRONG,
            &format!("{} of {} passed.", self.passed, counted(self.solutions, "solution")),
        );
        if self.games.len() > 1 {
            let games = self.games.iter().map(|(game, count)| {
                format!("{count} to {} ({})", game.info.title, game.info.number)
            });
            sheet.paragraph(&format!(
                "These are solutions to different games: {}. The name of each function decided \
                 which game it was checked for. Use --game to check them all for one game.",
                games.collect::<Vec<_>>().join(", ")
            ));
        }
        let mut groups: Vec<&FileGroup> = self.groups.iter().collect();
        groups.sort_by_key(|group| (std::cmp::Reverse(group.files.len()), group.title));
        for FileGroup { title, meaning, files } in groups {
            sheet.gap();
            let colon = if meaning.is_empty() { "" } else { ": " };
            sheet.hanging(0, 2, STRONG, &format!("{title} ({}){colon}{meaning}", files.len()));
            files.iter().for_each(|file| sheet.verbatim(2, PLAIN, file));
        }
        if self.passed < self.solutions {
            sheet.gap();
            sheet.say(PLAIN, "To see a full report, check one file alone.");
        }
    }

    fn line(
        &mut self,
        sheet: &mut Sheet,
        name: &str,
        game: Option<&'static AnyGame>,
        verdict: &str,
        details: &str,
    ) {
        if let Some(game) = game {
            match self.games.iter_mut().find(|(known, _)| known.info.number == game.info.number) {
                Some((_, count)) => *count += 1,
                None => self.games.push((game, 1)),
            }
        }
        let padding = " ".repeat(self.name_width.saturating_sub(display_width(name)));
        let game = game.map_or("-".into(), |game| game.info.number.to_string());
        let style = match verdict {
            "passed" => GOOD,
            "skipped" => PLAIN,
            _ => BAD,
        };
        let line = format!("{name}{padding}  {game:>4}  {style}{verdict:12}{style:#}  {details}");
        sheet.verbatim(0, PLAIN, &line);
    }

    fn group(&mut self, title: &'static str, meaning: &'static str, file: &str) {
        match self.groups.iter_mut().find(|group| group.title == title) {
            Some(group) => {
                // Games word the same mistake differently.
                if group.meaning != meaning {
                    group.meaning = "";
                }
                group.files.push(file.to_owned());
            }
            None => self.groups.push(FileGroup { title, meaning, files: vec![file.to_owned()] }),
        }
    }
}
