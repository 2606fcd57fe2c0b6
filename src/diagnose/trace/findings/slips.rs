//! Which part of a formula is at fault, in a step that is wrong though all that it read is right.

use super::values::{ingredients_in_doubt, slips};
use super::{Evidence, Finding};
use crate::diagnose::scene::Weight;
use crate::diagnose::trace::board::{Board, Family, Move, Spot};
use crate::diagnose::trace::meaning::{Mark, Meaning};
use crate::diagnose::trace::recording::Event;
use crate::diagnose::trace::study::{Page, Study};
use crate::diagnose::trace::value::{Value, listed};
use crate::diagnose::trace::view::right_text;
use crate::diagnose::trace::work::Step;
use crate::game::mistakes::MistakeKind;
use crate::syntax::instrument::{Action, Site};

/// A sum must have become a step's value this often to be taken for what a move is worth.
const TIMES_CHOSEN: usize = 3;
const MOST_LISTED: usize = 4;

struct Slip<'a> {
    evidence: &'a Evidence<'a>,
    study: &'a Study<'a>,
    meaning: Meaning,
    page: &'a Page<'a>,
    board: &'a Board,
    step: &'a Step<'a>,
    mark: Mark,
    looks_one_move_on: bool,
}

/// Each kind is looked for on every failing input before the next, since zeros and ones hide some.
pub fn in_a_formula(evidence: &Evidence) -> Option<Finding> {
    let study = evidence.study?;
    let looks_one_move_on = study.looks_one_move_on();
    let slip = |(page, index): (_, usize)| {
        let page: &Page = page;
        let (step, meaning, board) =
            (&page.work.steps[index], study.meaning?, page.board.as_ref()?);
        let slip = Slip {
            evidence,
            study,
            meaning,
            page,
            board,
            step,
            mark: page.marks[index]?,
            looks_one_move_on,
        };
        let is_sound = |&read: &usize| match page.marks[read] {
            Some(mark) => mark.is_right || slip.is_stray(mark.spot),
            None => page.work.steps[read].value == Value::Number(0),
        };
        let counts = page.work.run.recording.is_wrong() && !step.reads.is_empty();
        (counts && step.reads.iter().all(is_sound)).then_some(slip)
    };
    let slips: Vec<Slip> = slips(study).filter_map(slip).collect();
    let kinds = [Slip::stray_read, Slip::wrong_worth, Slip::missed_move, Slip::wrong_choice];
    kinds.iter().find_map(|kind| slips.iter().find_map(kind))
}

impl<'a> Slip<'a> {
    fn is_stray(&self, read: Spot) -> bool {
        let spot = self.mark.spot;
        let may_skip = matches!(self.board.family, Family::Cut | Family::Merge);
        match self.looks_one_move_on && !may_skip {
            _ if read.size() == 0 || read == spot && self.page.has_both_sides(spot) => false,
            true => !self.board.moves(spot).iter().any(|it| it.next.is_like(read)),
            false => !self.board.is_near(spot, read),
        }
    }

    /// It uses a position that no move leads to.
    fn stray_read(&self) -> Option<Finding> {
        // A glance at a position does no harm, unless it takes the place of one that is needed.
        if self.has_weighed_all() {
            return None;
        }
        let (read, _, site) = self.reads().find(|&(_, read, _)| self.is_stray(read))?;
        let words = format!(
            "uses `{}` to work out `{}`, but no move leads from the one position to the other.",
            read.label, self.step.label,
        );
        Some(self.found(site.line, Weight::Symptom, &words))
    }

    /// A sum that stands for a move is what no move is worth.
    fn wrong_worth(&self) -> Option<Finding> {
        let worths = self.worths();
        let is_sound = |value: i64| worths.contains(&value) || self.other_sides().contains(&value);
        let term = self.terms().find(|it| it.value.number().is_some_and(|it| !is_sound(it)))?;
        let value = &term.value;
        let doubts = ingredients_in_doubt(self.study, term.site);
        let worth = match &worths[..] {
            [only] => format!("its only move is worth {only}"),
            _ if worths.len() <= MOST_LISTED => format!("its moves are worth {}", listed(&worths)),
            _ => "none of its moves is worth that".into(),
        };
        let words = format!(
            "gets {value} for a move from `{}`, but {worth}.{}",
            self.step.label,
            doubts.as_deref().unwrap_or_default()
        );
        let weight = if doubts.is_some() { Weight::Hint } else { Weight::Symptom };
        let is_formula = (doubts.is_none() || self.is_only_a_sign()) && self.is_small();
        Some(
            self.found(term.site.line, weight, &words)
                .proving(is_formula.then_some(MistakeKind::Recurrence)),
        )
    }

    /// It takes the best of the moves that its loop tries, and a better one is not among them.
    fn missed_move(&self) -> Option<Finding> {
        let moves = self.board.moves(self.mark.spot);
        let tried: Vec<&Move> = moves.iter().filter(|it| self.has_weighed(it)).collect();
        let best = tried.iter().map(|it| self.board.worth(it)).max()?;
        let (_, _, site) = self.reads().find(|&(_, read, _)| read != self.mark.spot)?;
        if self.step.value.number() != Some(self.written(best)) || !self.looks_one_move_on {
            return None;
        }
        // A loop that only goes from cell to cell tries no moves.
        let is_repeated = |step: &Step| {
            let mut asked = step.asks.iter().filter(|(_, it)| std::ptr::eq(*it, site));
            asked.next().is_some_and(|(first, _)| asked.any(|(other, _)| other != first))
        };
        let repeats = self.study.pages.iter().flat_map(|it| &it.work.steps).any(is_repeated);
        let words = format!(
            "leads to only {} of the {} moves from `{}`, and the best is not among them.",
            tried.len(),
            moves.len(),
            self.step.label,
        );
        Some(self.found(*site.origins.loops.first().filter(|_| repeats)?, Weight::Hint, &words))
    }

    /// It has seen where every move leads, and keeps one that is not the best.
    fn wrong_choice(&self) -> Option<Finding> {
        let worths = self.worths();
        let has_them_all =
            worths.iter().all(|&it| self.terms().any(|term| term.value.number() == Some(it)));
        let is_a_move = worths.contains(&self.step.value.number()?);
        if !self.has_weighed_all() || !has_them_all || !is_a_move {
            return None;
        }
        let last = self.step.seen.iter().rposition(|event| self.is_a_move(event))?;
        let choice = self.step.seen[last..].iter().find(|it| it.site.action == Action::Compare);
        let words = format!(
            "has every move from `{}` rightly valued, and does not keep the best.",
            self.step.label
        );
        let line = choice.map_or(self.step.site.line, |it| it.site.line);
        Some(self.found(line, Weight::Hint, &words).proving(MistakeKind::Recurrence))
    }

    fn found(&self, line: usize, weight: Weight, words: &str) -> Finding {
        let Step { label, value, .. } = self.step;
        let words = format!(
            "line {line} {words} `{label}` becomes {value}. Read as {}, it should be {}.",
            self.meaning.words(),
            right_text(self.step, self.mark.right),
        );
        self.evidence.found(self.page.work.run.recording, line, weight, &words)
    }

    /// The steps that it read, where they are, and where it asked for them.
    fn reads(&self) -> impl Iterator<Item = (&'a Step<'a>, Spot, &'a Site)> {
        let page = self.page;
        let asks = self.step.asks.iter();
        asks.filter_map(move |&(it, site)| Some((&page.work.steps[it], page.marks[it]?.spot, site)))
    }

    fn has_weighed(&self, one: &Move) -> bool {
        self.reads().any(|(_, spot, _)| spot.is_like(one.next))
    }

    fn has_weighed_all(&self) -> bool {
        self.board
            .moves(self.mark.spot)
            .iter()
            .all(|it| self.has_weighed(it) || it.next.size() == 0)
    }

    /// The mover's margin, as this step would hold it.
    fn written(&self, margin: i64) -> i64 {
        self.meaning.written(self.board, self.mark.spot, self.mark.sign * margin)
    }

    fn worths(&self) -> Vec<i64> {
        let moves = self.board.moves(self.mark.spot);
        moves.iter().map(|it| self.written(self.board.worth(it))).collect()
    }

    /// The same for the other player, where the solution keeps both.
    fn other_sides(&self) -> Vec<i64> {
        let moves = self.board.moves(self.mark.spot).into_iter();
        let moves = moves.filter(|_| self.page.has_both_sides(self.mark.spot));
        moves.map(|it| self.written(-self.board.worth(&it))).collect()
    }

    fn terms(&self) -> impl Iterator<Item = &'a Event<'a>> {
        self.step.seen.iter().copied().filter(|event| self.is_a_move(event))
    }

    /// Whether it is a sum that uses the table or the recursion, and that often becomes a step.
    fn is_a_move(&self, event: &Event) -> bool {
        let is_ours = |(name, _): &(String, _)| self.study.subject.names().contains(&&**name);
        let is_kept = |step: &&Step| {
            let mut same = step.seen.iter().filter(|it| std::ptr::eq(it.site, event.site));
            !step.value.is_blank() && same.any(|it| it.value == step.value)
        };
        let steps = self.study.pages.iter().flat_map(|page| &page.work.steps);
        event.site.action == Action::Term
            && event.site.origins.ingredients.iter().any(is_ours)
            && steps.filter(is_kept).nth(TIMES_CHOSEN - 1).is_some()
    }

    /// Whether every slip is a move's true gain, plus or minus the step that it leads to.
    fn is_only_a_sign(&self) -> bool {
        let is_explained = |&(page, index): &(&Page, usize)| {
            let (Some(board), Some(mark)) = (&page.board, page.marks[index]) else { return false };
            let step = &page.work.steps[index];
            let gives = |one: &Move| {
                let mut reads = step
                    .reads
                    .iter()
                    .filter(|&&it| page.marks[it].is_some_and(|it| it.spot.is_like(one.next)));
                let later = reads.find_map(|&it| page.work.steps[it].value.number()).unwrap_or(0);
                [1, -1].map(|sign| Some(one.gain + sign * later)).contains(&step.value.number())
            };
            board.moves(mark.spot).iter().any(gives)
        };
        slips(self.study).all(|slip| is_explained(&slip))
    }

    /// Large numbers may have overflowed instead.
    fn is_small(&self) -> bool {
        let row = self.page.work.run.recording.attempt.input.row();
        row.iter().map(|stone| stone.abs()).sum::<i64>() < 1 << 30
    }
}
