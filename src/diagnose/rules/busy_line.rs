//! As n grows, a line runs more often than the usual method for the game would need.

use std::collections::BTreeMap;

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::diagnose::evidence::trace::recording::Recording;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::diagnose::verdict::growth::Pace;
use crate::diagnose::verdict::{Judgement, Verdict};
use crate::model::words::grouped;

#[derive(Debug, thiserror::Error)]
#[error(
    "Line {line} runs {} times at n = {}, and {}{} times at n = {}. This count grows faster than \
     this game needs.",
    grouped(.counts[0]),
    .sizes[0],
    if *.is_cut { "over " } else { "" },
    grouped(.counts[1]),
    .sizes[1]
)]
pub struct BusyLine {
    line: usize,
    sizes: [u64; 2],
    counts: [u64; 2],
    is_cut: bool,
}

/// Terms of a lower order can add this much to the power that is measured on short inputs.
const SLACK: f64 = 0.7;

impl Rule for BusyLine {
    const ID: &str = "busy-line";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);
    const VERDICTS: &[Verdict] = &[Verdict::Slow];
    const TOPIC: Option<Topic> = Some(Topic::Power);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        // In a search that is exponential, every line is busy, and none is the cause.
        if matches!(evidence.judgement, Judgement::Slow(it) if it.pace == Pace::Exponential) {
            return None;
        }
        let [.., small, large] = evidence.trace.runs else { return None };
        let [small, large] = [small.recording, large.recording];
        let counts = |recording: &Recording| {
            let mut counts = BTreeMap::new();
            for event in &recording.events {
                *counts
                    .entry((event.site.line, std::ptr::from_ref(event.site)))
                    .or_insert(0_u64) += 1;
            }
            counts
        };
        let (site, often) = counts(large).into_iter().max_by_key(|&(_, count)| count)?;
        let (before, sizes) =
            (*counts(small).get(&site)?, [small, large].map(|it| it.attempt.input.size()));

        let usual_power = evidence.task.game?.table.map_or(1.0, |table| table.power);
        let power = (often as f64 / before as f64).log(sizes[1] as f64 / sizes[0] as f64);
        let facts = Self { line: site.0, sizes, counts: [before, often], is_cut: large.is_cut };
        (!small.is_cut && sizes[0] < sizes[1] && power > usual_power + SLACK)
            .then(|| Diagnostic::at(site.0, Certainty::Symptom, facts).showing(large))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def stoneGameVIII(stones):
    best = sum(stones)
    for i in range(len(stones) - 2, 0, -1):
        prefix = 0
        for k in range(i + 1):
            prefix += stones[k]  # <-
        best = max(best, prefix - best)
    return best",
        says: "Line 6 runs 44 times at n = 10, and 189 times at n = 20. This count grows faster \
            than this game needs.",
        near_miss: &[
            ["stones[k]", "stones[i] if k == i else 0"],
            ["prefix = 0", "prefix = sum(stones[:i])"],
        ],
        ..Example::PYTHON
    };
}
