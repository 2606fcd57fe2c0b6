//! Facts about a table that hold whatever its cells mean.

use std::collections::{BTreeMap, BTreeSet};

use super::{Evidence, Finding};
use crate::diagnose::scene::{Clue, Weight};
use crate::diagnose::trace::recording::{Event, Recording, cell_label};
use crate::diagnose::trace::study::Page;
use crate::diagnose::trace::value::Value;
use crate::diagnose::trace::work::{Kind, Step};
use crate::game::mistakes::MistakeKind;
use crate::syntax::instrument::{Action, Overrun};

/// Two rows are one, and a read gets what was written to the other.
pub fn aliased(evidence: &Evidence) -> Option<Finding> {
    evidence.wrong_runs().find_map(|run| {
        let (mut by_place, mut by_name) = (BTreeMap::new(), BTreeMap::new());
        for event in run.recording.events.iter().filter(|it| it.keys.len() > 1) {
            let Some((last, row)) = event.keys.last().and_then(|it| Some((it, it.within?))) else {
                continue;
            };
            let place = (event.table(), row.identity, &last.value);
            if event.is_write() {
                by_place.insert(place, event);
                by_name.insert(event.cell(), &event.value);
            } else if let Some(write) = by_place.get(&place).filter(|_| event.is_read())
                && write.cell() != event.cell()
                && write.value == event.value
                && by_name.get(&event.cell()).map_or(!event.value.is_blank(), |&own| *own != event.value)
            {
                let line = event.site.origins.name.unwrap_or(write.site.line);
                let words = format!(
                    "line {line} makes rows of `{}` that are one and the same. Line {} writes {} to \
                     `{}`, and line {} then finds it in `{}`.",
                    event.site.name,
                    write.site.line,
                    write.value,
                    write.label(),
                    event.site.line,
                    event.label(),
                );
                return Some(evidence.found(run.recording, line, Weight::Cause, &words));
            }
        }
        None
    })
}

/// An index is outside its table, and the run stops there or is the worse for it.
pub fn out_of_range(evidence: &Evidence) -> Option<Finding> {
    let recording = evidence.runs.first()?.recording;
    let spoils = |&(index, event): &(usize, &Event)| match evidence.overrun {
        Overrun::Unchecked => true,
        // Right code looks past the end too, but then puts a number in the place of `undefined`.
        Overrun::Undefined => {
            let mut later = recording.events[index..].iter();
            let used = later.find(|it| it.is_write() || it.site.action == Action::Return);
            event.is_read() && used.is_some_and(|it| it.value.is_nan())
        }
        Overrun::Wraps | Overrun::Stops => false,
    };
    let finished = recording.events.iter().enumerate().filter(|(_, it)| overrun(it).is_some());
    let fatal = recording.unfinished.iter().filter(|_| recording.attempt.answer.is_none());
    let mut events = finished.filter(spoils).map(|(_, event)| event).chain(fatal);
    let (event, (depth, length)) = events.find_map(|event| Some((event, overrun(event)?)))?;
    let (keys, line) = (event.key_values(), event.site.line);
    let words = format!(
        "line {line} uses `{}`, but {} `{}` {}.",
        cell_label(&event.site.name, &keys[..=depth]),
        if length == 0 { "the table" } else { "the indices of" },
        cell_label(&event.site.name, &keys[..depth]),
        if length == 0 { "is empty".into() } else { format!("run from 0 to {}", length - 1) },
    );
    Some(evidence.found(recording, line, Weight::Cause, &words))
}

/// Which key is out of range, and the length of its table.
fn overrun(event: &Event) -> Option<(usize, i64)> {
    event.keys.iter().enumerate().find_map(|(depth, key)| {
        let (Value::Number(index), length) = (&key.value, key.within?.length?) else { return None };
        (!(0..length).contains(index)).then_some((depth, length))
    })
}

/// The pages with a wrong answer, but for those whose values are known to be right.
fn suspect_pages<'a>(evidence: &Evidence<'a>) -> impl Iterator<Item = &'a Page<'a>> {
    evidence.study.into_iter().flat_map(|study| {
        let is_cleared = |page: &Page| {
            let mut answers = page.work.answers.iter().map(|&step| page.marks[step]);
            answers.all(|mark| mark.is_some_and(|it| it.is_right))
        };
        study
            .pages
            .iter()
            .filter(move |page| page.work.run.recording.is_wrong() && !is_cleared(page))
    })
}

/// The answer rests on a cell that was read before it was worked out.
pub fn read_too_early(evidence: &Evidence) -> Option<Finding> {
    let study = evidence.study?;
    if study.pages.iter().any(|page| page.work.reuses_cells()) {
        return None;
    }
    suspect_pages(evidence).find_map(|page| {
        let (steps, bears) = (&page.work.steps, page.work.bearing());
        let readers = (0..steps.len()).filter(|&reader| bears[reader]);
        let mut reads =
            readers.flat_map(|reader| steps[reader].reads.iter().map(move |&it| (reader, it)));
        let (reader, early, later) = reads.find_map(|(reader, read)| {
            let later = steps[read].successor.filter(|&later| later > reader)?;
            let marks = page.board.as_ref().zip(page.marks[reader]).zip(page.marks[read]);
            // Where no move leads to the cell, the index is at fault and not the order.
            let is_excused = marks.is_some_and(|((board, reader), read)| {
                reader.is_right || !board.is_near(reader.spot, read.spot)
            });
            (steps[later].value != steps[read].value && !is_excused)
                .then_some((reader, read, later))
        })?;
        let is_needed = page.marks[reader].and(page.marks[early]).is_some();
        let (_, asked) = steps[reader].asks.iter().find(|&&(read, _)| read == early)?;
        let [reader, early, later] = [reader, early, later].map(|step| &steps[step]);
        let line = asked.line;
        let words = format!(
            "line {line} reads `{}` before line {} has written it. It still holds {} when \
             `{}` needs it, and becomes {} only afterwards.",
            early.label, later.site.line, early.value, reader.label, later.value,
        );
        let finding = evidence.found(page.work.run.recording, line, Weight::Cause, &words);
        Some(finding.proving(is_needed.then_some(MistakeKind::LoopOrder)))
    })
}

/// On every input, the answer is drawn from a cell that nothing wrote.
pub fn answer_unwritten(evidence: &Evidence) -> Option<Finding> {
    let pages = &evidence.study?.pages;
    let unwritten = |page: &Page| match page.work.answers[..] {
        [only] => {
            page.work.steps[only].kind == Kind::Unwritten && page.work.steps[only].value.is_blank()
        }
        _ => false,
    };
    let is_worked = |page: &&Page| page.work.branches() && page.work.run.recording.is_finished();
    // A table of wins is often written only where the answer is yes.
    let values = pages.iter().flat_map(|page| &page.work.steps).map(|step| &step.value);
    if values.collect::<BTreeSet<_>>().len() <= 3 || !pages.iter().filter(is_worked).all(unwritten)
    {
        return None;
    }
    pages.iter().find(is_worked)?;
    let page = suspect_pages(evidence).find(|page| unwritten(page))?;
    let step = &page.work.steps[page.work.answers[0]];
    let words = format!(
        "line {} takes the answer from `{}`, which was never written: it still holds {}.",
        step.site.line, step.label, step.value,
    );
    Some(evidence.found(page.work.run.recording, step.site.line, Weight::Hint, &words))
}

/// The loops that fill the table pass over a cell that the answer needs.
pub fn never_reached(evidence: &Evidence) -> Option<Finding> {
    let study = evidence.study.filter(|it| it.meaning.is_some_and(|it| !it.is_outcome()))?;
    let missed = |page: &Page| -> Vec<usize> {
        let is_needed = |&index: &usize| {
            let Some((board, mark)) = page.board.as_ref().zip(page.marks[index]) else {
                return false;
            };
            let mut readers =
                (0..page.marks.len()).filter(|&it| page.work.steps[it].reads.contains(&index));
            mark.spot == board.start()
                || readers
                    .any(|it| page.marks[it].is_some_and(|it| board.is_near(it.spot, mark.spot)))
        };
        let is_missed = |&index: &usize| {
            // The last stone is a base case, which no loop need reach.
            let is_last = page.marks[index].is_some_and(|it| it.spot.size() <= 1);
            page.work.steps[index].kind == Kind::Unwritten && !is_last
        };
        let wrong = study.wrong(page);
        (0..wrong.len()).filter(|&it| wrong[it]).filter(is_missed).filter(is_needed).collect()
    };
    let page = suspect_pages(evidence).find(|page| study.first_wrong(page).is_some())?;
    let cell = &page.work.steps[study.first_wrong(page).filter(|it| missed(page).contains(it))?];
    let largest = study.pages.iter().max_by_key(|page| page.work.steps.len())?;
    let written: Vec<&Step> = largest.work.steps.iter().filter(|it| !it.reads.is_empty()).collect();
    let writer = written.last()?.site;
    // The outer loop holds one of these still: the row, the column or the diagonal.
    let lines: [fn(i64, i64) -> i64; 3] =
        [|row, _| row, |_, column| column, |row, column| column - row];
    let along = |line: fn(i64, i64) -> i64, step: &Step| {
        Some(line(step.keys.first()?.number()?, step.keys.get(1)?.number()?))
    };
    let changes = |&line: &_| {
        written.windows(2).filter(|it| along(line, it[0]) != along(line, it[1])).count()
    };
    let outer = lines.into_iter().min_by_key(changes)?;
    let is_begun = |&index: &usize| {
        let line = along(outer, &largest.work.steps[index]);
        line.is_some() && written.iter().any(|step| along(outer, step) == line)
    };
    let depth = usize::from(missed(largest).iter().any(is_begun));
    let line = *writer.origins.loops.iter().rev().nth(depth)?;
    let words = format!(
        "the loop on line {line} never has line {} write `{}`. Line {} needs that cell, and gets the {} that it started with.",
        writer.line, cell.label, cell.site.line, cell.value,
    );
    Some(evidence.found(page.work.run.recording, line, Weight::Hint, &words))
}

/// Where a run that follows other tests first parts from the same run in a fresh process.
pub fn leftover(alone: &Recording, after_others: &Recording) -> Option<Clue> {
    // What the file's top level does comes first in a fresh process.
    let first = after_others.events.first()?;
    let start = alone
        .events
        .iter()
        .rposition(|event| event.is_like(first) && event.site.action == Action::Enter)?;
    let mut pairs = alone.events[start..].iter().zip(&after_others.events);
    let (_, stale) = pairs.find(|(fresh, stale)| !fresh.is_like(stale))?;
    let (name, line) = (&stale.site.name, stale.site.origins.name?);
    let seen = match stale.site.action {
        Action::Read => format!("finds {} in `{}`", stale.value, stale.label()),
        Action::Call => format!("gets {} from its cache", stale.value),
        _ => return None,
    };
    let finding = format!(
        "Line {line} makes one `{name}` for all the tests. Line {} {seen}, left there by an earlier one.",
        stale.site.line,
    );
    Some(Clue { line, finding, weight: Weight::Cause })
}
