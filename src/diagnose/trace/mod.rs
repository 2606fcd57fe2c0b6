//! Watches a solution run, and says what went wrong in its own table or calls.
//!
//! A copy with [probes](crate::syntax::instrument) is asked a few short inputs. All the rest is a pure
//! function of what it printed:
//!
//! ```text
//! marks → recording → frames → work (steps) → meaning → study → findings, view
//! ```

mod board;
mod filling;
mod findings;
mod fit;
mod frames;
mod meaning;
mod naming;
mod recording;
mod samples;
mod study;
#[cfg(test)]
mod tests;
mod value;
mod view;
mod work;

use std::ops::Range;
use std::time::Duration;

pub use self::view::{TraceStep, TraceView};

use self::board::Family;
use self::findings::{Evidence, Finding};
use self::recording::{BUDGET, Recording};
use self::study::{Page, Study};
use self::work::Run;
use super::runner::{Question, Rewrite};
use super::scene::{Clue, Scene, Trouble};
use super::trial::Trial;
use crate::game::lesson::Formulation;
use crate::game::mistakes::MistakeKind;
use crate::model::input::Input;
use crate::syntax::Source;
use crate::syntax::instrument::{Instrumented, Overrun, instrument, method};

/// The budget of marks ends a run long before this, unless it loops where there is no probe.
const TIME: Duration = Duration::from_secs(2);
/// Leftover state is watched if it shows after no more tests than this.
const MOST_BEFORE: usize = 8;
const NO_SEARCH: &str = "It gave a wrong answer, and nothing that it works out about the rest of \
    the game ever goes into a choice.";

/// What watching showed. An instrumented copy that cannot be built, or answers otherwise, shows nothing.
#[derive(Default)]
pub struct Watched {
    pub clues: Vec<Clue>,
    /// The mistake that the runs prove.
    pub mistake: Option<MistakeKind>,
    /// Why, in a sentence.
    pub evidence: String,
    /// The form of the lesson's table that the solution uses.
    pub form: Option<Formulation>,
    pub view: Option<TraceView>,
    /// The input of that view.
    input: Option<Input>,
}

/// Watches the code in the spans of `source` that are `used`.
pub fn watch(scene: &Scene, source: &Source, used: &[Range<usize>]) -> Watched {
    let instrumented = instrument(source, used);
    let recordings = instrumented.as_ref().and_then(|it| record(scene, it)).unwrap_or_default();
    if let ([alone, after_others], false) = (&recordings[..], scene.after.is_empty()) {
        let clues = Vec::from_iter(findings::leftover(alone, after_others));
        return Watched { clues, ..Watched::default() };
    }
    let runs: Vec<Run> = recordings.iter().map(Run::new).collect();
    let mut study = Study::of(Family::of(scene.task.game), &runs);
    // Distinct values teach more than zeros and ones, where they are not many more.
    let telling = scene.telling.filter(|it| it.size() <= scene.input.size() + 1);
    study
        .iter_mut()
        .for_each(|study| study.pages.sort_by_key(|page| Some(page.input()) != telling));
    let (method, overrun) =
        (&method(source, used), instrumented.as_ref().map_or(Overrun::Stops, |it| it.overrun));
    let evidence =
        Evidence { task: scene.task, method, overrun, runs: &runs, study: study.as_ref() };
    let mut watched = analyse(&evidence, scene.trouble);
    if scene.trouble == Trouble::Wrong
        && scene.after.is_empty()
        && watched.clues.is_empty()
        && scene.answered.iter().all(|attempt| attempt.got() != Some("null"))
        && scene.task.mistake(MistakeKind::NoSearch).is_some()
        && let Some(clue) = findings::no_search(method, &runs)
        // Stone Game I can be settled without play, so only playing it by a rule is a fault.
        && (clue.is_some() || !scene.task.limits.even_length_odd_total)
    {
        watched.clues.extend(clue);
        watched.mistake = Some(MistakeKind::NoSearch);
        watched.evidence = NO_SEARCH.into();
    }
    watched
}

/// Where the steps have no clear meaning, the `mended` code shows what they should have been.
pub fn compare(watched: &mut Watched, scene: &Scene, mended: &Source, used: &[Range<usize>]) {
    let (Some(view), Some(input)) = (&mut watched.view, &watched.input) else { return };
    if scene.trouble != Trouble::Wrong || view.has_right_values() {
        return;
    }
    let scene = Scene { trouble: Trouble::None, input, telling: None, answered: &[], ..*scene };
    let right = watch(&scene, mended, used);
    if let Some(mended) = right.view.filter(|_| right.input.as_ref() == Some(input)) {
        view.set_beside(&mended);
    }
    watched.form = watched.form.or(right.form);
}

/// The runs of an instrumented copy, the scene's own input first.
fn record<'a>(scene: &Scene, instrumented: &'a Instrumented) -> Option<Vec<Recording<'a>>> {
    let rewrite = Rewrite { text: &instrumented.text, prelude: Some(instrumented.runtime) };
    let mut copy = scene.runner.rewritten(rewrite).ok()?;
    let mut trial = Trial::new(scene.task, &mut *copy, scene.time_limit);
    let run = |trial: &mut Trial, input: &Input| {
        let (attempt, printed) =
            trial.capture_switched(Question { input, switch: BUDGET }, TIME).ok()?;
        Some(Recording::new(instrumented, attempt, &printed))
    };
    let first = run(&mut trial, scene.input)?;
    if !scene.after.is_empty() {
        trial.restart();
        for input in Some(scene.after).filter(|it| it.len() <= MOST_BEFORE)? {
            run(&mut trial, input)?;
        }
        let again = run(&mut trial, scene.input).filter(|it| !it.attempt.is_right())?;
        return first.attempt.is_right().then_some(vec![first, again]);
    }
    let answers_alike = |recording: &Recording| {
        let plain = scene.answered.iter().find(|it| it.input == recording.attempt.input);
        !recording.is_finished() || plain.is_none_or(|it| it.answer == recording.attempt.answer)
    };
    let fails_alike = match scene.trouble {
        // An index out of range in C++ need not end the same way twice.
        _ if first.is_cut
            || instrumented.overrun == Overrun::Unchecked && first.attempt.answer.is_none() =>
        {
            true
        }
        Trouble::Wrong => first.is_wrong() && answers_alike(&first),
        Trouble::Crashed => {
            first.attempt.answer.is_none() || instrumented.overrun == Overrun::Unchecked
        }
        Trouble::Slow | Trouble::None => !first.is_wrong(),
    };
    let is_stuck = first.attempt.is_out_of_time();
    let mut recordings = fails_alike.then_some(vec![first])?;
    for input in samples::samples(scene).iter().filter(|_| !is_stuck) {
        let recording = run(&mut trial, input)?;
        if recording.attempt.is_out_of_time() {
            break;
        }
        recordings.extend(answers_alike(&recording).then_some(recording));
    }
    Some(recordings)
}

fn analyse(evidence: &Evidence, trouble: Trouble) -> Watched {
    let (mut watched, mut spoken_of) = (Watched::default(), None);
    if let Some(Finding { clue, mistake, input }) = evidence.finding(trouble) {
        watched.mistake = mistake.filter(|&kind| evidence.task.mistake(kind).is_some());
        watched.evidence = clue.finding.clone();
        watched.clues.push(clue);
        spoken_of = Some(input);
    }
    let Some(study) = evidence.study else { return watched };
    let is_whole = |page: &&Page| !page.work.steps.is_empty() && !page.work.run.recording.is_cut;
    // What a wrong solution does on an input that it gets right would only mislead.
    let is_apt = |page: &&Page| trouble != Trouble::Wrong || page.work.run.recording.is_wrong();
    let pages = study.pages.iter().filter(is_whole).filter(is_apt);
    let page = pages.min_by_key(|page| Some(page.input()) != spoken_of.as_ref());
    watched.view = page.map(|page| TraceView::new(study, page, trouble != Trouble::Wrong));
    watched.input = page.map(|page| page.input().clone());
    watched.form = study.formulation();
    watched
}
