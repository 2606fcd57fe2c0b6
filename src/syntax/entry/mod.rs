//! Finds the function that a judge would call, and from its name the game.

mod choice;
mod file;
mod sites;
#[cfg(all(test, feature = "cli"))]
mod tests;
#[cfg(all(feature = "cli", unix))]
mod variation;

use std::ops::Range;

use choice::{Candidate, SOLUTION};
use file::File;
use sites::{GFG, Purpose};
#[cfg(all(feature = "cli", unix))]
pub use variation::variation_entry_points;

use super::outline::{Definition, DefinitionKind};
use super::source::Source;
use super::tree::{Function as NamedFunction, Tag};
use crate::cases::Task;
use crate::game::AnyGame;
use crate::game::info::Takes;
use crate::game::judge::Judge;
use crate::games::CATALOGUE;

/// More solutions than this in one file are left out, with a note.
const MOST_SOLUTIONS: usize = 12;

/// One solution in a file. Its methods also take any rewriting of the file that keeps its lines.
#[derive(Clone, Debug)]
pub struct EntryPoint {
    /// The function to call.
    pub function: Definition,
    /// The classes and modules around the function, outermost first.
    pub holders: Vec<Definition>,
    /// The line of the function's name.
    pub line: usize,
    /// Where the function takes its row's length, if it does.
    pub length: Option<Length>,
    /// Whether the function has LeetCode's name for its game, and so must have LeetCode's types.
    pub has_fixed_types: bool,
    /// What a user should know about how it was chosen.
    pub notes: Vec<String>,
    task: Task,
    /// The names and lines of other solutions' definitions that clash with this one's.
    rivals: Vec<(String, usize)>,
}

/// Where a length goes, beside its row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    /// `(n, row)`.
    Before,
    /// `(row, n)`.
    After,
}

/// Why a file has nothing to call.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NoEntry {
    /// No function has a judge's name, or the arguments of the game that was asked for.
    #[error("has no function with a known name, such as `{expected}`")]
    NoSolution {
        /// The name to give it.
        expected: &'static str,
    },
    /// A solution to a variation has nothing that can be given a row.
    #[cfg(all(feature = "cli", unix))]
    #[error(
        "has no function whose only argument is a list of numbers{}",
        .broken_at.map_or(String::new(), |line| format!("; a syntax error near line {line} may hide it"))
    )]
    NoFunctionOfARow {
        /// The first line that cannot be parsed.
        broken_at: Option<usize>,
    },
    /// The name may be that of another problem.
    #[error("defines `{name}`, a name that other problems use too")]
    SharedName {
        /// The function's name.
        name: String,
    },
    /// A LeetCode solution, where another judge was asked for.
    #[error(
        "defines `{name}`, which is LeetCode's function. That function does not return Player 1's \
         score"
    )]
    OtherJudge {
        /// The function's name.
        name: String,
    },
    /// A solution to another game, which cannot even be given the input.
    #[error("defines `{name}`, which solves {answers} and cannot take the input of {wanted}")]
    Arguments {
        /// The function's name.
        name: String,
        /// The title of its own game.
        answers: &'static str,
        /// The title of the game that was asked for.
        wanted: &'static str,
    },
    /// Several functions could be meant.
    #[error("has several functions that could be the solution (`{}`); rename your solution to \
         `{expected}`", names.join("`, `"))]
    Several {
        /// The first few.
        names: Vec<String>,
        /// The name to give it.
        expected: &'static str,
    },
}

impl EntryPoint {
    /// The game, judge and limits that it is held to.
    pub fn task(&self) -> Task {
        self.task.clone()
    }

    /// The names that lead to the function, ending with its own.
    pub fn path(&self) -> Vec<&str> {
        self.holders.iter().chain([&self.function]).map(|part| part.name.as_str()).collect()
    }

    /// Whether the function is a method.
    pub fn has_class(&self) -> bool {
        self.holders.last().is_some_and(|holder| holder.kind != DefinitionKind::Module)
    }

    /// How a harness is told what to pass.
    pub fn argument_kind(&self) -> &'static str {
        match self.length {
            _ if self.task.takes() == Takes::Number => "number",
            Some(Length::Before) => "length,row",
            Some(Length::After) => "row,length",
            None => "rows",
        }
    }

    /// The file with the other solutions that clash with this one blank.
    pub fn isolated(&self, source: &Source) -> Source {
        if self.rivals.is_empty() {
            return source.clone();
        }
        let file = File::new(source);
        let rivals = self.rivals.iter().filter_map(|(name, line)| file.find(name, *line));
        source.with(rivals.map(|rival| source.blank(file.all[rival].span.clone())))
    }

    /// Where the function is, and the definitions that it names, directly or through others.
    /// They are in order, and none is inside another.
    pub fn used(&self, source: &Source) -> Vec<Range<usize>> {
        let mut spans: Vec<_> = self.split_by_use(source).0.into_iter().map(|it| it.span).collect();
        spans.dedup_by(|inner, outer| inner.end <= outer.end);
        spans
    }

    /// The definitions that the function uses, and those that it neither uses nor is inside.
    pub fn split_by_use(&self, source: &Source) -> (Vec<Definition>, Vec<Definition>) {
        let source = self.isolated(source);
        let file = File::new(&source);
        // A fix may have moved it by a few lines.
        let named = (0..file.all.len()).filter(|&one| file.all[one].name == self.function.name);
        let Some(function) = named.min_by_key(|&one| file.line(one).abs_diff(self.line)) else {
            return Default::default();
        };
        let (reached, holders) = (file.reach(function), file.lineage(function).collect::<Vec<_>>());
        let is_unused = |one: &usize| !reached.contains(one) && !holders.contains(one);
        let unused = (0..file.all.len()).filter(is_unused).map(|one| file.all[one].clone());
        (reached.iter().map(|&one| file.all[one].clone()).collect(), unused.collect())
    }
}

/// All of a whole program but the functions that nothing names, as in a template for contests.
pub fn used_by_a_program(source: &Source) -> Vec<Range<usize>> {
    let is_unused = |it: &NamedFunction| {
        let is_named = source.root().uses_of(it.name).any(|name| !it.node.contains(name));
        !is_named && !it.node.is(Tag::Lambda) && !matches!(it.name, "main" | "run")
    };
    let (mut spans, mut start) = (Vec::new(), 0);
    for unused in
        source.nodes().filter_map(NamedFunction::of).filter(is_unused).map(|it| it.node.span())
    {
        spans.extend((start < unused.start).then_some(start..unused.start));
        start = start.max(unused.end);
    }
    spans.push(start..source.text().len());
    spans
}

/// Every solution in the file. A `wanted` game or a `judge` overrules what their names say.
pub fn entry_points(
    source: &Source,
    wanted: Option<&'static AnyGame>,
    judge: Option<Judge>,
) -> Result<Vec<EntryPoint>, NoEntry> {
    let file = File::with_hidden_definitions(source);
    let asked = if judge == Some(Judge::Gfg) {
        Some(Purpose::Score(&GFG))
    } else {
        wanted.map(Purpose::Leetcode)
    };
    let mut notes = Vec::new();
    let mut found = choose(&file, asked, &mut notes)?;
    if file.leaves_the_choice_to_the_preprocessor(&found) {
        notes.push("We checked the solution that the file's #if lines choose.".into());
        found.truncate(1);
    }
    let functions: Vec<usize> = found.iter().map(|&(_, function)| function).collect();
    if found.len() > MOST_SOLUTIONS {
        notes.push(format!("Only the first {MOST_SOLUTIONS} solutions in the file were checked."));
        found.truncate(MOST_SOLUTIONS);
    }
    notes.extend(file.note_on_lookalikes(&functions));
    Ok(found.into_iter().map(|one| entry_point(&file, one, &functions, notes.clone())).collect())
}

fn choose(
    file: &File,
    asked: Option<Purpose>,
    notes: &mut Vec<String>,
) -> Result<Vec<Candidate>, NoEntry> {
    let mut named = file.named();
    let name = |one: usize| file.all[one].name.clone();
    // Java's `countMaximum` is this game's only in GeeksforGeeks' own class.
    let is_sure = |&(purpose, one): &Candidate| {
        !matches!(purpose, Purpose::Score(site) if site.is_shared)
            || file.owner_name(one) == Some("solve")
    };
    let is_meant = |candidate: &Candidate| match asked {
        None => is_sure(candidate),
        Some(Purpose::Score(_)) => candidate.0.is_score(),
        Some(Purpose::Leetcode(game)) => std::ptr::eq(candidate.0.game(), game),
    };
    let mut meant: Vec<Candidate> = named.iter().copied().filter(is_meant).collect();
    file.keep_solutions(&mut named);
    // A helper that has the name that was asked for is no solution to it.
    meant.retain(|&(_, one)| asked.is_none() || named.iter().any(|&(_, kept)| kept == one));
    file.keep_solutions(&mut meant);
    let expected = match asked.unwrap_or(Purpose::Leetcode(&CATALOGUE[0])) {
        Purpose::Score(_) => "maximumAmount",
        Purpose::Leetcode(game) if file.source.grammar().has_snake_case => {
            game.info.signature.rust_name
        }
        Purpose::Leetcode(game) => game.info.signature.names[0],
    };
    match (asked, named.first().copied()) {
        _ if !meant.is_empty() => Ok(meant),
        (None, None) => Err(NoEntry::NoSolution { expected }),
        (None, Some((_, one))) => Err(NoEntry::SharedName { name: name(one) }),
        (Some(Purpose::Score(_)), Some((_, one))) => Err(NoEntry::OtherJudge { name: name(one) }),
        (Some(purpose), Some((own, one))) => {
            let (answers, wanted) = (own.game().info.title, purpose.game().info.title);
            named.retain(|&(own, one)| {
                own.game().info.signature.takes == purpose.game().info.signature.takes
                    && file.takes_arguments_of(one, purpose)
            });
            let Some(&(own, first)) = named.first() else {
                return Err(NoEntry::Arguments { name: name(one), answers, wanted });
            };
            let (first, answers) = (name(first), own.game().info.title);
            notes.push(format!(
                "`{first}` is the function name for {answers}, but we checked it as a \
                     solution to {wanted}."
            ));
            Ok(named.into_iter().map(|(_, one)| (purpose, one)).collect())
        }
        (Some(purpose), None) => match &file.outermost_callers(purpose)[..] {
            [] => Err(NoEntry::NoSolution { expected }),
            &[only] => {
                notes.push(format!("We assumed that `{}` is your solution.", name(only.1)));
                Ok(vec![only])
            }
            several => {
                let names = several.iter().take(5).map(|&(_, one)| name(one)).collect();
                Err(NoEntry::Several { names, expected })
            }
        },
    }
}

fn entry_point(
    file: &File,
    (purpose, one): Candidate,
    functions: &[usize],
    notes: Vec<String>,
) -> EntryPoint {
    let function = file.all[one].clone();
    let length = match function.parameters() {
        [first, second] if purpose.is_score() => Some(if is_length(first) && !is_length(second) {
            Length::Before
        } else {
            Length::After
        }),
        _ => file.source.grammar().passes_lengths.then_some(Length::After),
    };
    let mut task = purpose.task(length.is_some());
    let own = Purpose::named(&function.name);
    // Another game's number must not pass for this one's `true`.
    task.is_lenient = own.is_none_or(|own| own.task(false).returns() == task.returns());
    let has_fixed_types = matches!(own, Some(Purpose::Leetcode(_)));
    let lines: Vec<usize> = file.lineage(one).map(|it| file.line(it)).collect();
    let rivals = (file.rivals(one, functions).into_iter())
        .map(|rival| (file.all[rival].name.clone(), file.line(rival)))
        .filter(|(_, line)| !lines.contains(line))
        .collect();
    EntryPoint {
        function,
        holders: holders(file, one, functions),
        line: lines[0],
        length,
        has_fixed_types,
        notes,
        task,
        rivals,
    }
}

/// The holders of a function, or those of the `Solution` that inherits it.
fn holders(file: &File, function: usize, functions: &[usize]) -> Vec<Definition> {
    let inherits = |&class: &usize| {
        file.all[class].name == SOLUTION
            && file.owner_name(function).is_some_and(|base| file.derives_from(class, base))
            && functions.iter().all(|&other| file.owner(other) != Some(class))
    };
    let class = (0..file.all.len()).find(inherits).or(file.owner(function));
    let lineage = class.into_iter().flat_map(|class| file.lineage(class));
    let mut holders: Vec<_> = lineage.map(|holder| file.all[holder].clone()).collect();
    holders.reverse();
    holders
}

/// Whether a parameter is declared or named as a count, and not as a row.
fn is_length(parameter: &str) -> bool {
    let parameter = parameter.to_lowercase();
    let is_count = |word| ["n", "size", "len", "length", "int"].contains(&word);
    !parameter.contains(['[', '*', '<']) && parameter.split([' ', ':', '&']).any(is_count)
}

/// Whether the file defines a function with a judge's name.
pub fn has_entry_point(source: &Source) -> bool {
    !matches!(entry_points(source, None, None), Err(NoEntry::NoSolution { .. }))
}

/// Whether the file looks like a whole program, which reads its own input.
pub fn reads_input(source: &Source) -> bool {
    let signs = ["main", "input", "raw_input", "stdin", "open", "readFileSync", "readline"];
    signs.iter().any(|name| source.mentions(name))
}
