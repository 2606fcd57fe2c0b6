//! Every answer is `true` in this game, so a solution passes though its value for the game is wrong.

#[cfg(test)]
use super::example::Example;
use super::rule::{Certainty, Diagnostic, Rule};
use crate::Score;
use crate::diagnose::evidence::trace::observed::Observed;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::verdict::Verdict;
use crate::model::words::signed;

#[derive(Debug, thiserror::Error)]
#[error(
    "Your code passes because the answer is always true. On {input}, it takes its answer from \
     `{label}`, which is {}. With perfect play, Alice scores {} and Bob {}, a margin of {}. If \
     `{label}` is meant to be one of those numbers, it is wrong. To test your method, use it on \
     Predict the Winner (486).",
    signed(*.value), .scores[0], .scores[1], .scores[0] - .scores[1]
)]
pub struct PassesByLuck {
    input: String,
    label: String,
    value: Score,
    scores: [Score; 2],
}

impl Rule for PassesByLuck {
    const ID: &str = "passes-by-luck";
    const NEEDS: Option<Experiment> = Some(Experiment::Tracing);
    const VERDICTS: &[Verdict] = &[Verdict::Passed];

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let analysis =
            evidence.trace.analysis.filter(|_| evidence.task.limits.even_length_odd_total)?;
        analysis.graded.iter().filter(|run| run.recording().is_finished()).find_map(|run| {
            let [answer] = run.work.answers[..] else { return None };
            let step = &run.work.steps[answer];
            let Observed::Number(value) = step.value else { return None };
            let scores @ [alice, bob] = evidence.task.ending(run.input())?.scores?;
            let (input, label, value) =
                (run.recording().input_text(), step.label.clone(), Score::from(value));
            // A 0 or a 1 may stand for a loss or a win.
            let is_right = [alice, bob, alice - bob, 0, 1].contains(&value.abs());
            (!is_right).then(|| {
                Diagnostic::at(None, Certainty::Guess, Self { input, label, value, scores })
            })
        })
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def stoneGame(piles):
    dp = piles[:]
    for i in range(len(piles) - 2, -1, -1):
        for j in range(i + 1, len(piles)):
            dp[j] = max(piles[i] + dp[j], piles[j] + dp[j - 1])
    return dp[-1] > 0",
        says: "Your code passes because the answer is always true. On [..], it takes its answer \
            from `dp[3]`, which is [..]. With perfect play, Alice scores [..]",
        near_miss: &[["+ dp", "- dp"]],
        ..Example::PYTHON
    };
}
