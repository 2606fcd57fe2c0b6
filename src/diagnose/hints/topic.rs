//! Which fault the hints are about.

use super::change;
use crate::diagnose::evidence::Evidence;
use crate::diagnose::evidence::mutants::NeededChange;
use crate::diagnose::rank::Ranked;
use crate::diagnose::rules::Diagnostic;
use crate::diagnose::runner::Response;
use crate::diagnose::trial::{Attempt, is_modest, is_short};
use crate::diagnose::verdict::growth::{Pace, Series};
use crate::diagnose::verdict::{Judgement, Provenance, Verdict};
use crate::game::mistakes::MistakeKind;
use crate::model::rules::Contest;
use crate::syntax::edits::EditKind;

/// A kind of fault that has its own hints. Several rules may share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Nothing has been written yet.
    Start,
    /// It does not search the game, or does so in a game that needs no search.
    Method,
    /// It carries the scores so far.
    Scores,
    /// It is a power of n too slow.
    Power,
    /// It searches, but what its values mean is not clear.
    Unclear,
    /// A cell or a call is wrong.
    Values,
    /// The last step is wrong.
    Answer,
    /// Nothing is known but the change that fixes it.
    Change,
    /// A starting value that stands for infinity becomes the answer.
    Infinity,
    /// The opponent does not play their best.
    Opponent,
    /// It returns early, wrongly.
    Shortcut,
    /// It has no memo.
    Memo,
    /// What it stores is not there later.
    LostMemo,
    /// Two calls share a key.
    Key,
    /// A result is taken for "not yet known", or the other way round.
    Marker,
    /// A cell is read too early.
    Order,
    /// A cell is never written.
    Unfilled,
    /// The rows of a table are one.
    Rows,
    /// An index is out of range.
    Index,
    /// A value is left from an earlier test.
    Leftover,
    /// A variable has no value.
    Unset,
    /// A number overflows.
    Width,
    /// A function returns nothing.
    Return,
    /// A recursion never ends.
    EndlessRecursion,
    /// A loop never ends.
    EndlessLoop,
    /// A recursion ends, but goes too deep.
    Depth,
    /// It uses too much memory.
    Memory,
    /// A program prints the wrong thing.
    Print,
    /// It does not build.
    Build,
    /// It breaks a rule of its language as it runs.
    Language,
    /// It stops on any other error.
    Crash,
}

impl Topic {
    /// That of the report's first line, or else of the first thing that it says.
    pub(super) fn of(evidence: &Evidence, ranked: &Ranked) -> Self {
        if evidence.answers.is_stub || evidence.is_not_started() {
            return Self::Start;
        }
        let own = |it: &Diagnostic| it.topic.or(it.mistake.map(Self::of_mistake));
        let first = ranked.findings.first().and_then(|it| it.diagnostics.iter().find_map(own));
        let has_a_wrong_value =
            evidence.trace.analysis.is_some_and(|it| it.first_fault().is_some());
        let rest = ranked.observations.iter().chain(ranked.mistakes.iter().map(|it| &it.proof));
        let topic = first.unwrap_or_else(|| match change::leading(evidence, ranked) {
            // The rest of the report may be about another fault than the one that this change fixes.
            Some(change) if !matches!(change.kind, EditKind::Memo | EditKind::Width) => {
                if has_a_wrong_value && concerns_values(evidence, change) {
                    Self::Values
                } else {
                    Self::Change
                }
            }
            _ => rest.into_iter().find_map(own).unwrap_or(Self::of_verdict(evidence)),
        });
        let is_solo = evidence.task.game.is_some_and(|it| it.contest == Contest::Solo);
        match topic {
            // In such a game, a small slip in the code is most often a large one in the idea.
            Self::Change
                if evidence.task.needs_no_table()
                    && evidence.judgement.verdict() == Verdict::Wrong =>
            {
                Self::Method
            }
            Self::Answer if has_a_wrong_value && change::leading(evidence, ranked).is_none() => {
                Self::Values
            }
            // Its ties are between two parts of the row, and not in the answer.
            Self::Answer if is_solo && !ranked.mistakes.is_empty() => Self::Unclear,
            Self::Memo if is_defeated_by_its_marker(evidence.judgement) => Self::Marker,
            Self::Memo | Self::Memory if evidence.task.needs_no_table() => Self::Method,
            Self::Method | Self::Opponent | Self::Unclear if has_a_wrong_value => Self::Values,
            Self::Values if has_a_wrong_value => Self::Values,
            Self::Values if change::leading(evidence, ranked).is_some() => Self::Change,
            Self::Values | Self::Unclear if evidence.task.needs_no_table() => Self::Method,
            Self::Values | Self::Unclear if evidence.carried_scores().is_some() => Self::Scores,
            Self::Values => Self::Unclear,
            other => other,
        }
    }

    fn of_mistake(kind: MistakeKind) -> Self {
        use MistakeKind::*;
        match kind {
            Greedy | NoSearch | Parity | BalancedCut | NegativeStones | MissingRemainder => {
                Self::Method
            }
            Recurrence | BaseCase | ZeroStart | ShrinkingM => Self::Values,
            Tie | RoundedHalf => Self::Answer,
            Constant => Self::Start,
            NoMemo => Self::Memo,
            CarriesScores => Self::Scores,
            MemoKey => Self::Key,
            LoopOrder => Self::Order,
            WeakOpponent => Self::Opponent,
            Overflow => Self::Width,
        }
    }

    fn of_verdict(evidence: &Evidence) -> Self {
        let failure = match evidence.judgement {
            Judgement::Failed(failure) => failure,
            Judgement::Slow(growth) if growth.pace == Pace::Exponential => return Self::Memo,
            Judgement::Slow(_) => return Self::Power,
            _ => return Self::Build,
        };
        let is_misprint =
            evidence.answers.comparison.as_ref().is_some_and(|it| it.misprint.is_some());
        match (&failure.provenance, evidence.judgement.verdict()) {
            (Provenance::After(_), _) => Self::Leftover,
            (Provenance::Unrepeatable, _) => Self::Unset,
            _ if failure.attempt.response == Response::OutOfMemory => Self::Memory,
            (_, Verdict::Slow) if is_short(&failure.attempt.input) => Self::EndlessLoop,
            (_, Verdict::Slow) => Self::Power,
            (_, Verdict::Crashed) => Self::Crash,
            _ if is_misprint => Self::Print,
            _ if is_an_infinity(&failure.attempt) => Self::Infinity,
            _ if evidence.anatomy.is_some_and(|it| it.keeps_a_table()) => Self::Unclear,
            _ if evidence.trace.analysis.is_some() => Self::Unclear,
            _ => Self::Method,
        }
    }
}

/// Whether a wrong value is this change's own doing, and not that of another fault.
fn concerns_values(evidence: &Evidence, change: &NeededChange) -> bool {
    let mut faults = evidence.trace.analysis.into_iter().flat_map(|it| it.faults());
    evidence.repair.is_some_and(|it| it.changes.len() == 1)
        || faults.any(|(run, step)| run.work.steps[step].site.line == change.places[0].0)
}

fn is_an_infinity(attempt: &Attempt) -> bool {
    let number = |text: &str| text.parse::<f64>().map_or(0.0, f64::abs);
    is_modest(&attempt.input)
        && number(attempt.got().unwrap_or("")) > 1e8 * (1.0 + number(&attempt.expected) / 1e3)
}

fn is_defeated_by_its_marker(judgement: &Judgement) -> bool {
    matches!(judgement, Judgement::Slow(growth) if matches!(growth.series, Series::Worth(..)))
}
