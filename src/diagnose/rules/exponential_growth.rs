//! The answers are right, and the cost grows by a factor for each 1 added to n.

#[cfg(test)]
use super::example::Example;
use super::rule::{Diagnostic, Rule};
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::hints::Topic;
use crate::diagnose::verdict::growth::Pace;
use crate::diagnose::verdict::{Judgement, Verdict};
use crate::game::mistakes::MistakeKind;

#[derive(Debug, thiserror::Error)]
#[error("{rate}")]
pub struct ExponentialGrowth {
    rate: String,
}

impl Rule for ExponentialGrowth {
    const ID: &str = "exponential-growth";
    const NEEDS: Option<Experiment> = None;
    const VERDICTS: &[Verdict] = &[Verdict::Slow];
    const TOPIC: Option<Topic> = Some(Topic::Memo);

    fn check(evidence: &Evidence) -> Option<Diagnostic> {
        let Judgement::Slow(growth) = evidence.judgement else { return None };
        let facts = Self { rate: growth.evidence(evidence.task) };
        (growth.pace == Pace::Exponential).then(|| Diagnostic::naming(MistakeKind::NoMemo, facts))
    }

    #[cfg(test)]
    const EXAMPLE: Example = Example {
        code: "\
def stoneGameVIII(stones):
    def margin(i):
        if i == len(stones) - 1:
            return sum(stones)
        return max(margin(i + 1), sum(stones[: i + 1]) - margin(i + 1))
    return margin(1)",
        says: "Adding 1 to n multiplies the number of steps by about 2.00. The judge tests up to \
            n = 100,000.",
        proves: Some(MistakeKind::NoMemo),
        near_miss: &[
            ["    def margin", "    @cache\n    def margin"],
            ["sum(stones[: i + 1])", "sum(x for x in stones[: i + 1])"],
        ],
        ..Example::PYTHON
    };
}
