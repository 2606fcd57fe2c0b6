//! Solutions in the fenced blocks of a Markdown note.

use std::ops::Range;

use crate::lang::Language;
use crate::syntax::{Source, Tag, has_entry_point, outline, reads_input};

struct FencedBlock {
    /// From 0, without the fences.
    lines: Range<usize>,
    code: Source,
}

/// A source for each block that holds a solution, in which every other line is empty, except
/// those of blocks that define what it names.
pub fn fenced_solutions(text: &str) -> Vec<Source> {
    let lines: Vec<&str> = text.lines().collect();
    let blocks = blocks(&lines);
    let has_functions = blocks.iter().any(|block| has_entry_point(&block.code));
    let is_solution = if has_functions { has_entry_point } else { reads_input };
    let (solutions, others): (Vec<_>, Vec<_>) = blocks.iter().partition(|it| is_solution(&it.code));
    let source = |solution: &&FencedBlock| {
        let helpers = others.iter().filter(|other| supplies(&other.code, &solution.code));
        let mut kept = vec![""; lines.len()];
        for block in helpers.chain([solution]) {
            kept[block.lines.clone()].copy_from_slice(&lines[block.lines.clone()]);
        }
        Source::new(solution.code.grammar(), kept.join("\n") + "\n")
    };
    solutions.iter().map(source).collect()
}

/// Whether `helper` defines something that `solution` names and lacks.
fn supplies(helper: &Source, solution: &Source) -> bool {
    if Language::of(helper) != Language::of(solution) || helper.root().has_error() {
        return false;
    }
    let own = outline(solution);
    let is_needed = |name: &str| {
        let first = solution.root().uses_of(name).next();
        own.iter().all(|one| one.name != name) && first.is_some_and(|it| !it.is_in(Tag::Function))
    };
    outline(helper).iter().any(|one| one.parent.is_none() && is_needed(&one.name))
}

fn blocks(lines: &[&str]) -> Vec<FencedBlock> {
    let mut blocks = Vec::new();
    let mut open: Option<(usize, &str, &str)> = None;
    // The end of the note closes a fence too.
    for (number, line) in lines.iter().map(|line| Some(line.trim())).chain([None]).enumerate() {
        let label = line.unwrap_or_default().trim_start_matches(['`', '~']);
        let fence = line.map_or("", |line| &line[..line.len() - label.len()]);
        match open {
            None if fence.len() >= 3 && !label.contains('`') => {
                open = Some((number + 1, fence, label))
            }
            Some((first, opening, name))
                if line.is_none() || fence.starts_with(opening) && label.is_empty() =>
            {
                let code = parsed(name, lines[first..number].join("\n") + "\n");
                blocks.extend(code.map(|code| FencedBlock { lines: first..number, code }));
                open = None;
            }
            _ => {}
        }
    }
    blocks
}

/// A block with no label is in the first language in which it is a valid solution.
fn parsed(label: &str, code: String) -> Option<Source> {
    let name = label
        .split(|it: char| !it.is_alphanumeric() && it != '+' && it != '#')
        .find(|it| !it.is_empty());
    let Some(name) = name else {
        let mut readings = Language::to_guess_from().map(|language| language.parse(&*code));
        return readings.find(|source| !source.root().has_error() && has_entry_point(source));
    };
    Some(Language::labelled(name)?.parse(code))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_solution_keeps_its_lines_and_the_helpers_that_it_names() {
        let note = "# Notes\n```py\ndef even(a): return True\n```\n```py\ndp[i] = ?\n```\n\
            ~~~Python3 []\ndef stoneGame(a): return even(a)\n~~~\n```text\nstoneGame(a)\n```\n\
            ```\nclass Solution { boolean stoneGame(int[] a) { return true; } }";
        let found = fenced_solutions(note);
        let languages: Vec<_> = found.iter().map(|it| Language::of(it).name).collect();
        assert_eq!(languages, ["python", "java"]);
        let used = |source: &Source| -> Vec<usize> {
            (1..=15).filter(|&line| source.line(line) != Some("")).collect()
        };
        assert_eq!([used(&found[0]), used(&found[1])], [vec![3, 9], vec![15]]);
        assert!(fenced_solutions("Run:\n```sh\nptw check\n```\n").is_empty());
    }
}
