//! What the right values show, where a solution's steps have a clear meaning.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Evidence, Finding};
use crate::diagnose::scene::Weight;
use crate::diagnose::trace::board::Family;
use crate::diagnose::trace::recording::Event;
use crate::diagnose::trace::study::{Page, Study};
use crate::diagnose::trace::value::Value;
use crate::diagnose::trace::view::right_text;
use crate::diagnose::trace::work::{Kind, Step};
use crate::game::mistakes::MistakeKind;
use crate::syntax::instrument::{Action, Site};

/// The first wrong step on the first input that fails through one.
fn first_slip<'a>(study: &'a Study<'a>) -> Option<(&'a Page<'a>, usize)> {
    let mut pages = study.pages.iter().filter(|page| page.work.run.recording.is_wrong());
    pages.find_map(|page| Some((page, study.first_wrong(page)?)))
}

fn should_be(study: &Study, page: &Page, index: usize) -> Option<String> {
    let right = right_text(&page.work.steps[index], page.marks[index]?.right);
    Some(format!("Read as {}, it should be {right}.", study.meaning?.words()))
}

/// A best value starts at 0, and every move is worse.
pub fn starts_at_zero(evidence: &Evidence) -> Option<Finding> {
    let study = evidence.study?;
    let (page, index) = first_slip(study)?;
    let line = zero_start(study, page, index)?;
    let words = format!(
        "line {line} starts a best value at 0, and `{}` never moves from it. {}",
        page.work.steps[index].label,
        should_be(study, page, index)?,
    );
    let finding = evidence.found(page.work.run.recording, line, Weight::Cause, &words);
    Some(finding.proving(MistakeKind::ZeroStart))
}

/// The first value that is wrong, where nothing says more about why.
pub fn first_wrong(evidence: &Evidence) -> Option<Finding> {
    let study = evidence.study?;
    let (page, index) = first_slip(study)?;
    let step @ Step { label, value, site, .. } = &page.work.steps[index];
    let doubts = ingredients_in_doubt(study, site);
    let is_base = doubts.is_none() && is_base_case(study, page, index);
    let (line, words) = match step.kind {
        Kind::Unwritten => (
            site.line,
            format!("reads `{label}`, which still holds the {value} that it started with"),
        ),
        Kind::Recalled(read) => (
            read.site.line,
            format!("answers `{label}` with the {value} that it finds in `{}`", read.label()),
        ),
        Kind::Call | Kind::Written { .. } => {
            (site.line, format!("gives `{label}` the value {value}"))
        }
    };
    let words = format!(
        "line {line} {words}. {} This is the first value that is wrong.{}",
        should_be(study, page, index)?,
        doubts.unwrap_or_default(),
    );
    let finding = evidence.found(page.work.run.recording, line, Weight::Hint, &words);
    Some(finding.proving(is_base.then_some(MistakeKind::BaseCase)))
}

/// A sentence on what a site takes from other lines, unless all of that is known to be right.
pub fn ingredients_in_doubt(study: &Study, site: &Site) -> Option<String> {
    let doubt = |(name, set_on): &(String, Option<usize>)| {
        let events = study.pages.iter().flat_map(|page| &page.work.run.recording.events);
        let written = events.into_iter().rfind(|it| it.is_write() && it.site.name == *name);
        let line = written.map(|it| it.site.line).or(*set_on).filter(|&it| it != site.line)?;
        let is_cleared = study.subject.names().contains(&&**name) || holds_sums(study, name);
        (!is_cleared).then(|| format!("`{name}` from line {line}"))
    };
    let doubts: Vec<String> = site.origins.ingredients.iter().filter_map(doubt).collect();
    (!doubts.is_empty()).then(|| format!(" It takes {}.", doubts.join(" and ")))
}

/// Whether the table of this name gives the stones, or their sums from one end, wherever a step
/// reads it.
fn holds_sums(study: &Study, name: &str) -> bool {
    let spans: [fn(usize, usize) -> Range<usize>; 5] =
        [|at, _| at..at + 1, |at, _| 0..at, |at, _| 0..at + 1, |at, n| at..n, |at, n| at + 1..n];
    let mut reads = Vec::new();
    for page in &study.pages {
        let row = page.work.run.recording.attempt.input.row();
        let is_it = |event: &&&Event| event.is_read() && event.site.name == name;
        // The table may have been filled on the way to the first step.
        for step in page.work.steps.iter().filter(|step| step.kind != Kind::Unwritten) {
            let filled = step.seen.iter().rposition(|it| it.is_write() && it.site.name == name);
            reads.extend(step.seen[filled.unwrap_or(0)..].iter().filter(is_it).map(|it| (row, it)));
        }
    }
    let fits = |span: &fn(usize, usize) -> Range<usize>| {
        reads.iter().all(|(row, read)| {
            let [key] = &read.keys[..] else { return false };
            let at = key.value.number().and_then(|at| usize::try_from(at).ok());
            let stones = at.and_then(|at| row.get(span(at, row.len())));
            stones.is_some_and(|stones| read.value.number() == Some(stones.iter().sum()))
        })
    };
    !reads.is_empty() && spans.iter().any(fits)
}

/// Every step, on any input, that is wrong in itself and not through what it read.
pub fn slips<'a>(study: &'a Study) -> impl Iterator<Item = (&'a Page<'a>, usize)> {
    study.pages.iter().flat_map(|page| {
        let wrong = study.wrong(page);
        let is_own =
            move |&step: &usize| wrong[step] && page.marks[step].is_some_and(|it| !it.follows);
        (0..page.marks.len()).filter(is_own).map(move |step| (page, step))
    })
}

/// The line that starts the best value at 0, if every slip is a 0 that the right value is beyond.
fn zero_start(study: &Study, page: &Page, index: usize) -> Option<usize> {
    let (step, mark) = (&page.work.steps[index], page.marks[index]?);
    let is_zero = |page: &Page, step: usize| page.work.steps[step].value == Value::Number(0);
    let is_beyond = mark.right * mark.sign < 0 && study.meaning?.family != Family::TakeASquare;
    if !is_zero(page, index) || !is_beyond || !slips(study).all(|(page, step)| is_zero(page, step))
    {
        return None;
    }
    let origins = &step.site.origins;
    origins.zero.or(origins.name.filter(|_| step.kind == Kind::Written { from_zero: true }))
}

/// Whether this slip and all the others are in positions that need no other.
fn is_base_case(study: &Study, page: &Page, index: usize) -> bool {
    let is_base = |page: &Page, step: usize| {
        let is_simple = page
            .board
            .as_ref()
            .zip(page.marks[step])
            .is_some_and(|(it, mark)| it.is_simple(mark.spot));
        is_simple && page.work.steps[step].reads.is_empty()
    };
    is_base(page, index) && slips(study).all(|(page, step)| is_base(page, step))
}

/// Every value is right on every input, so the fault lies in what is made of them.
pub fn last_step(evidence: &Evidence) -> Option<Finding> {
    let study = evidence.study?;
    let page =
        study.pages.first().filter(|it| it.board.is_some() && it.work.run.recording.is_wrong())?;
    let is_sound = |page: &Page| {
        page.work.answers.iter().all(|&step| page.marks[step].is_some_and(|it| it.is_right))
    };
    if study.pages.iter().any(|page| study.first_wrong(page).is_some()) || !is_sound(page) {
        return None;
    }
    let (work, name) = (&page.work, study.name());
    let recording = work.run.recording;
    let is_decisive = |event: &&Event| match event.site.action {
        Action::Return => event.site.name != "main",
        action => action == Action::Compare,
    };
    let after = || recording.events[work.end..].iter();
    let Some(&answer) = work.answers.last() else {
        let line = after().rfind(is_decisive).filter(|_| work.steps.is_empty())?.site.line;
        let words = format!(
            "line {line} gives the wrong answer without using {name}, which is right wherever it is used."
        );
        return Some(evidence.found(recording, line, Weight::Symptom, &words));
    };
    let (step, meaning) = (&work.steps[answer], study.meaning?.words());
    let Step { label, value, .. } = step;
    let asked = after().take(2).find(|it| matches!(it.site.action, Action::Read | Action::Call));
    let start = page.board.as_ref()?.start();
    let is_whole = page.marks[answer]?.spot.is_like(start);
    if let (false, [_], Some(asked)) = (is_whole, &work.answers[..], asked) {
        let line = asked.site.line;
        let words = format!(
            "line {line} takes the answer from `{label}`. Its value, {value}, is right when read as {meaning}, but it is not the position that the game starts from."
        );
        return Some(evidence.found(recording, line, Weight::Symptom, &words));
    }
    // The last comparison has chosen the way to the return.
    let compared = after().rfind(|it| it.site.action == Action::Compare);
    let line = compared.or(after().find(is_decisive)).or(asked)?.site.line;
    let lines: BTreeSet<usize> = after().filter(is_decisive).map(|it| it.site.line).collect();
    let lead = match (lines.first(), lines.last()) {
        (Some(first), Some(last)) if first < last => format!("lines {first} to {last} make"),
        _ => format!("line {line} makes"),
    };
    let words = format!(
        "{lead} the wrong answer out of `{label}`, which is {value}. That is right, read as {meaning}, and so is every value that it rests on."
    );
    Some(evidence.found(recording, line, Weight::Hint, &words))
}
